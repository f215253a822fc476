//! One search, made at once or in steps.

use super::budget::Budget;
use super::chess::{Candidate, Root, Searcher, Tables};
use super::clock::TimeLimits;
use super::eval::Evaluator;
use super::level::Level;
use super::{
    Advice, DEFAULT_MS, MAX_MS, ScoredLine, SearchContext, SearchError, SearchOptions,
    SearchResult, Style, Tuning, choose, lines,
};
use crate::board::ByColor;
use crate::catalogue::KindSet;
use crate::play::{Action, Phase, Position};

/// The nodes of one step in chess. It grows with the search, as does the cost of resuming.
const MIN_STEP_NODES: u64 = 40_000;
const MAX_STEP_NODES: u64 = 1_000_000;
/// Before chess each step starts afresh, with so many times the nodes of the one before.
const RESTART_GROWTH: usize = 8;
const MIN_RESTART_NODES: u64 = 80_000;

pub(super) struct Search<'c> {
    pub position: Position,
    pub context: SearchContext<'c>,
    /// The only first actions to consider. Empty for all.
    only: Vec<Action>,
    /// Where the chess search has got to.
    root: Option<Root>,
    /// Before chess, the next step gets one of so many parts of the budget.
    parts: usize,
    results: Vec<SearchResult>,
    pub is_finished: bool,
}

impl<'c> Search<'c> {
    pub fn new(
        position: &Position,
        Tuning { weights, disabled }: Tuning,
        options: &SearchOptions,
        clock: &'c dyn Fn() -> f64,
    ) -> Result<Search<'c>, SearchError> {
        let SearchOptions { level, ms, nodes, seed, lines, style, builds, clock: time } = *options;
        let level = Level::numbered(level).ok_or(SearchError::BadLevel)?;
        if ms.is_some_and(|ms| !(ms > 0.0 && ms <= MAX_MS.into())) {
            return Err(SearchError::BadTime);
        } else if nodes == Some(0) {
            return Err(SearchError::BadNodes);
        } else if lines == Some(0) {
            return Err(SearchError::BadLines);
        } else if time.is_some_and(|time| !time.is_valid()) {
            return Err(SearchError::BadClock);
        } else if position.outcome().is_some() {
            return Err(SearchError::GameOver);
        }
        let budget = match time.map(|time| time.limits(position)) {
            None if ms.is_none() && nodes.is_none() => Budget::start(clock, Some(DEFAULT_MS), None),
            None => Budget::start(clock, ms, nodes),
            // Only the chess search knows when it has thought enough.
            Some(TimeLimits { soft, hard }) => {
                let hard = if position.phase() == Phase::Chess { hard } else { soft };
                let hard = hard.min(ms.unwrap_or(MAX_MS.into()));
                Budget::start(clock, Some(hard), nodes).with_soft_limit(soft)
            }
        };
        let mut parts = 1;
        while budget.expected_nodes() / (parts * RESTART_GROWTH) as u64 >= MIN_RESTART_NODES {
            parts *= RESTART_GROWTH;
        }
        let position = position.canonical();
        let evaluator = Evaluator::new(&position, weights);
        let prices = ByColor::from_fn(|color| match color == position.turn() {
            true => style.prices(&position, color, &evaluator, builds.unwrap_or(KindSet::ALL)),
            false => Style::Classic.prices(&position, color, &evaluator, KindSet::ALL),
        });
        let context = SearchContext {
            level,
            budget,
            // With the board mixed in, one seed does not make the same mistake on every turn.
            rng: fastrand::Rng::with_seed(seed ^ position.board().hash()),
            evaluator,
            style,
            prices,
            disabled,
            lines: lines.map(|lines| lines as usize),
            tables: Tables::default(),
        };
        Ok(Search {
            position,
            context,
            only: Vec::new(),
            root: None,
            parts,
            results: Vec::new(),
            is_finished: false,
        })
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

    pub fn run(&mut self) -> Option<Advice> {
        self.results = choose::choose(&self.position, &mut self.context);
        self.advice()
    }

    /// Steps are counted in nodes, so that the clock has no say in a search without `ms`.
    pub fn step(&mut self) {
        let Search { position, context, only, .. } = self;
        if position.phase().is_before_chess() {
            // Each restart makes the same mistakes.
            let rng = context.rng.clone();
            self.results = context.within(self.parts, |context| match only.is_empty() {
                true => choose::choose(position, context),
                false => lines::best_of(position, only, context),
            });
            context.rng = rng;
            self.parts /= RESTART_GROWTH;
            self.is_finished = self.parts == 0;
        } else {
            let root = self.root.get_or_insert_with(|| {
                if only.is_empty() {
                    return choose::chess_root(position, context);
                }
                let candidate = |action: &Action| Candidate::new(position, action.clone(), 0);
                Searcher::new(position, context).root(only.iter().filter_map(candidate).collect())
            });
            let nodes = (context.budget.nodes() / 16).clamp(MIN_STEP_NODES, MAX_STEP_NODES);
            context.budget.pause_after(nodes);
            self.is_finished = Searcher::new(position, context).deepen(root);
            self.results = root.results.clone();
        }
    }

    /// What the search has found so far.
    pub fn advice(&self) -> Option<Advice> {
        let depth = self.results.first()?.depth;
        let nodes = self.context.budget.nodes();
        let mut lines: Vec<_> =
            self.results.iter().map(|result| result.to_scored_line(&self.position)).collect();
        let ScoredLine { action, score, mate, line } = lines[0].clone();
        lines.truncate(self.context.lines.unwrap_or(0));
        let scale = self.context.evaluator.scale(self.position.board());
        let odds_against = (-score as f32 / scale).exp();
        let chances = (100.0 / (1.0 + odds_against)).round() as u8;
        Some(Advice { action, score, mate, chances, depth, nodes, line, lines })
    }
}
