//! One search, made at once or in steps. It hands the position to the player of its phase.

use super::army::{ArmyModel, ArmySearch};
use super::budget::Budget;
use super::chess::{Root, Searcher};
use super::clock::TimeLimits;
use super::drops::DropSearch;
use super::eval::Evaluator;
use super::level::Level;
use super::{
    Advice, DEFAULT_MS, MAX_MS, Memory, ScoredLine, SearchContext, SearchError, SearchOptions,
    SearchResult, Style, Tuning, mixed,
};
use crate::board::ByColor;
use crate::catalogue::KindSet;
use crate::play::{Action, Phase, Position};

/// The nodes of one step. After the drops it grows with the search, as does the cost of resuming.
const DROP_STEP_NODES: u64 = 15_000;
const MIN_STEP_NODES: u64 = 40_000;
const MAX_STEP_NODES: u64 = 200_000;
/// Units with this many ways to move, all together, halve the nodes of a step.
const WAYS_THAT_HALVE_A_STEP: usize = 1500;

enum Player {
    Drops(Box<DropSearch>),
    Army(Box<ArmySearch>),
    Chess(Root),
}

pub(super) struct Search<'c> {
    pub position: Position,
    pub context: SearchContext<'c>,
    /// The only first actions to consider. Empty for all.
    only: Vec<Action>,
    /// `None` until the first step.
    player: Option<Player>,
    pub is_finished: bool,
}

impl<'c> Search<'c> {
    pub fn new(
        position: &Position,
        Tuning { weights, disabled }: Tuning,
        options: &SearchOptions,
        clock: &'c dyn Fn() -> f64,
    ) -> Result<Search<'c>, SearchError> {
        options.check()?;
        let level = Level::numbered(options.level).ok_or(SearchError::BadLevel)?;
        if position.outcome().is_some() {
            return Err(SearchError::GameOver);
        }
        let budget = start_budget(position, options, clock);
        let position = position.canonical();
        let us = position.turn();
        let evaluator = Evaluator::new(&position, weights);
        let armies = ArmyModel::new(&position, &evaluator);
        let styles =
            ByColor::from_fn(|color| if color == us { options.style } else { Style::Classic });
        let prices = ByColor::from_fn(|color| {
            let builds = options.builds.filter(|_| color == us).unwrap_or(KindSet::ALL);
            styles[color].prices(position.rules(), &evaluator, &armies, builds)
        });
        // With the board mixed in, one seed does not make the same mistake on every turn.
        let seed = options.seed ^ position.board().hash() ^ u64::from(options.part.index) << 48;
        let context = SearchContext {
            level,
            budget,
            rng: fastrand::Rng::with_seed(seed),
            evaluator,
            armies,
            styles,
            prices,
            disabled,
            lines: options.lines.map(|lines| lines as usize),
            part: options.part,
            other_turns: ByColor::default(),
            memory: Memory::default(),
        };
        Ok(Search { position, context, only: Vec::new(), player: None, is_finished: false })
    }

    /// The same search, among these first actions alone.
    pub fn among(mut self, actions: &[Action]) -> Result<Search<'c>, SearchError> {
        for action in actions {
            let is_play = matches!(
                action,
                Action::Drop(_) | Action::Move(_) | Action::Combine(_) | Action::Pass
            );
            if !is_play || self.position.check(action).is_err() {
                return Err(SearchError::BadActions);
            } else if !self.only.contains(action) {
                self.only.push(action.clone());
            }
        }
        if self.only.is_empty() { Err(SearchError::BadActions) } else { Ok(self) }
    }

    /// Searches until the budget is spent or pauses.
    pub fn advance(&mut self) {
        let Search { position, context, only, .. } = self;
        let player = self.player.get_or_insert_with(|| match position.phase() {
            Phase::Drop => {
                let builds = mixed::early_builds(position, only, context);
                Player::Drops(Box::new(DropSearch::new(position, only, builds, context)))
            }
            Phase::Combine => Player::Army(Box::new(ArmySearch::new(position, only, context))),
            Phase::Chess | Phase::Together => {
                Player::Chess(mixed::chess_root(position, only, context))
            }
        });
        self.is_finished = match player {
            Player::Drops(search) => search.advance(context),
            Player::Army(search) => search.advance(context),
            Player::Chess(root) => Searcher::new(position, context).deepen(root),
        };
    }

    /// Steps are counted in nodes, so that the clock has no say in a search without `ms`.
    pub fn step(&mut self) {
        let mut nodes = DROP_STEP_NODES;
        if self.position.phase() != Phase::Drop {
            let catalogue = self.position.rules().catalogue();
            let kinds = self.position.board().units().filter_map(|(_, unit)| unit.kind());
            let ways: usize = kinds.map(|kind| catalogue[kind].movement().ways().len()).sum();
            nodes = (self.context.budget.nodes() / 16).clamp(MIN_STEP_NODES, MAX_STEP_NODES);
            nodes /= (1 + ways / WAYS_THAT_HALVE_A_STEP) as u64;
        }
        self.context.budget.pause_after(nodes);
        self.advance();
    }

    /// What the next search of the same game may use.
    pub fn into_memory(self) -> Memory {
        let mut memory = self.context.memory;
        if let Some(Player::Drops(search)) = self.player {
            memory.tree = Some(search.tree);
        }
        memory
    }

    /// What the search has found so far.
    pub fn advice(&mut self) -> Option<Advice> {
        let wanted = self.context.lines;
        let results: Vec<SearchResult> = match self.player.as_ref()? {
            Player::Drops(search) => search.results(wanted.unwrap_or(1)),
            Player::Army(search) => search.results(&self.context),
            Player::Chess(root) => root.results.clone(),
        };
        let depth = results.first()?.depth;
        let mut lines: Vec<ScoredLine> = Vec::new();
        for result in results {
            let mut line = result.to_scored_line(&self.position);
            // The order heeds more than the scores, such as the network's policy.
            line.score = lines.last().map_or(line.score, |better| line.score.min(better.score));
            lines.push(line);
        }
        let ScoredLine { action, score, mate, line } = lines[0].clone();
        lines.truncate(wanted.unwrap_or(0));
        let odds_against = (-score as f32 / self.context.evaluator.scale(&self.position)).exp();
        let chances = (100.0 / (1.0 + odds_against)).round() as u8;
        let nodes = self.context.budget.nodes();
        Some(Advice { action, score, mate, chances, depth, nodes, line, lines })
    }
}

fn start_budget<'c>(
    position: &Position,
    options: &SearchOptions,
    clock: &'c dyn Fn() -> f64,
) -> Budget<'c> {
    let SearchOptions { ms, nodes, .. } = *options;
    match options.clock.map(|time| time.limits(position)) {
        None if ms.is_none() && nodes.is_none() => Budget::start(clock, Some(DEFAULT_MS), None),
        None => Budget::start(clock, ms, nodes),
        // Only the chess search knows when it has thought enough.
        Some(TimeLimits { soft, hard }) => {
            let hard = if position.phase() == Phase::Chess { hard } else { soft };
            let hard = hard.min(ms.unwrap_or(MAX_MS.into()));
            Budget::start(clock, Some(hard), nodes).with_soft_limit(soft)
        }
    }
}
