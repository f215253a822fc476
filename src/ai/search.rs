//! One search, made at once or in steps.

use super::budget::Budget;
use super::chess::{Root, Searcher, Tables};
use super::clock::Allowance;
use super::eval::Evaluator;
use super::level::Level;
use super::{
    Advice, Choice, DEFAULT_MS, MAX_MS, ScoredLine, SearchContext, SearchError, SearchOptions,
    Style, Tuning, choose,
};
use crate::board::ByColor;
use crate::catalogue::KindSet;
use crate::play::{Phase, Position};

/// The nodes of one step in chess. It grows with the search, as does the cost of resuming.
const LEAST_SLICE: u64 = 40_000;
const MOST_SLICE: u64 = 1_000_000;
/// Before chess each step starts afresh, with so many times the nodes of the one before.
const GROWTH: usize = 8;
const LEAST_LOOK: u64 = 80_000;

pub(super) struct Search<'c> {
    pub position: Position,
    pub context: SearchContext<'c>,
    /// Where the chess search has got to.
    root: Option<Root>,
    /// Before chess, the next step gets one of so many parts of the budget.
    parts: usize,
    choices: Vec<Choice>,
    pub is_finished: bool,
}

impl<'c> Search<'c> {
    pub fn new(
        position: &Position,
        Tuning { weights, handicap }: Tuning,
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
        let budget = match time.map(|time| time.allowance(position)) {
            None => Budget::start(clock, ms.or(nodes.is_none().then_some(DEFAULT_MS)), nodes),
            // Only the chess search knows when it has thought enough.
            Some(Allowance { usual, most }) => {
                let most = if position.phase() == Phase::Chess { most } else { usual };
                let most = most.min(ms.unwrap_or(MAX_MS.into()));
                Budget::start(clock, Some(most), nodes).aiming_at(usual)
            }
        };
        let mut parts = 1;
        while budget.expected_nodes() / (parts * GROWTH) as u64 >= LEAST_LOOK {
            parts *= GROWTH;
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
            handicap,
            lines: lines.map(|lines| lines as usize),
            tables: Tables::default(),
        };
        Ok(Search { position, context, root: None, parts, choices: Vec::new(), is_finished: false })
    }

    pub fn run(&mut self) -> Option<Advice> {
        self.choices = choose::choose(&self.position, &mut self.context);
        self.advice()
    }

    /// Steps are counted in nodes, so that the clock has no say in a search without `ms`.
    pub fn step(&mut self) {
        let Search { position, context, .. } = self;
        if position.phase().is_before_chess() {
            // Each look makes the same mistakes.
            let rng = context.rng.clone();
            self.choices = context.within(self.parts, |context| choose::choose(position, context));
            context.rng = rng;
            self.parts /= GROWTH;
            self.is_finished = self.parts == 0;
        } else {
            let root = self.root.get_or_insert_with(|| choose::chess_root(position, context));
            let slice = (context.budget.nodes() / 16).clamp(LEAST_SLICE, MOST_SLICE);
            context.budget.pause_after(slice);
            self.is_finished = Searcher::new(position, context).deepen(root);
            self.choices = root.choices.clone();
        }
    }

    /// What it has found so far.
    pub fn advice(&self) -> Option<Advice> {
        let (depth, nodes) = (self.choices.first()?.depth, self.context.budget.nodes());
        let mut lines: Vec<_> =
            self.choices.iter().map(|choice| choice.scored(&self.position)).collect();
        let ScoredLine { action, score, mate, line } = lines[0].clone();
        lines.truncate(self.context.lines.unwrap_or(0));
        let odds = (-score as f32 / self.context.evaluator.scale(self.position.board())).exp();
        let chances = (100.0 / (1.0 + odds)).round() as u8;
        Some(Advice { action, score, mate, chances, depth, nodes, line, lines })
    }
}
