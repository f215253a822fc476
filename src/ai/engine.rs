//! A computer player that lives as long as a game.

use super::search::Search;
use super::{Advice, Memory, SearchError, SearchOptions, Tuning};
use crate::play::{Action, Position};

/// This near the quiet limit, in actions, a score depends on the count, which no key holds.
const QUIET_HORIZON: u32 = 24;

/// Searches in short steps, and keeps what it learns for the next move.
///
/// To stop a search, stop calling [`think`](Self::think). Any position may follow any other: the
/// engine forgets what no longer holds.
///
/// ```
/// # use gochess::{Engine, Position, SearchOptions};
/// let start = std::time::Instant::now();
/// let clock = || start.elapsed().as_secs_f64() * 1000.0;
/// let mut engine = Engine::new(&clock);
/// let position = Position::from_text("size=5".parse()?, "k4/5/1K3/5/4R w chess")?;
/// engine.start(&position, &SearchOptions::default())?;
/// let last = std::iter::from_fn(|| engine.think()).last().unwrap();
/// assert_eq!((last.is_finished, last.advice.mate), (true, Some(1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Engine<'c> {
    clock: &'c dyn Fn() -> f64,
    tuning: Tuning<'c>,
    search: Option<Search<'c>>,
}

/// How far a search has got.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// What it would play if it were stopped now.
    pub advice: Advice,
    /// The part of its time or its nodes that has gone, from 0 to 1.
    pub spent: f64,
    /// Whether this was the last step.
    pub is_finished: bool,
}

impl<'c> Engine<'c> {
    /// An engine that knows nothing yet. `clock` tells the time in milliseconds.
    pub fn new(clock: &'c dyn Fn() -> f64) -> Engine<'c> {
        Engine::tuned(Tuning::default(), clock)
    }

    pub(super) fn tuned(tuning: Tuning<'c>, clock: &'c dyn Fn() -> f64) -> Engine<'c> {
        Engine { clock, tuning, search: None }
    }

    /// Begins a search in place of the one before. Its time runs from now.
    pub fn start(
        &mut self,
        position: &Position,
        options: &SearchOptions,
    ) -> Result<(), SearchError> {
        self.replace(Search::new(position, self.tuning, options, self.clock)?);
        Ok(())
    }

    /// The same, but it chooses among these actions alone.
    pub fn start_among(
        &mut self,
        position: &Position,
        actions: &[Action],
        options: &SearchOptions,
    ) -> Result<(), SearchError> {
        self.replace(Search::new(position, self.tuning, options, self.clock)?.among(actions)?);
        Ok(())
    }

    fn replace(&mut self, mut search: Search<'c>) {
        if let Some(last) = self.search.take().filter(|last| is_same_player(last, &search)) {
            let tables_hold = tables_hold(&last.position, &search.position);
            let Memory { tree, sketches, tables } = last.into_memory();
            let tables = if tables_hold { tables.aged() } else { Default::default() };
            search.context.memory = Memory { tree, sketches, tables };
        }
        self.search = Some(search);
    }

    /// Searches for one step. `None` if no search is under way.
    pub fn think(&mut self) -> Option<Progress> {
        let search = self.search.as_mut().filter(|search| !search.is_finished)?;
        search.step();
        let spent = search.context.budget.share_spent();
        Some(Progress { advice: search.advice()?, spent, is_finished: search.is_finished })
    }
}

impl std::fmt::Debug for Engine<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}

/// Whether one search may build on another. A weak level makes other mistakes in each.
fn is_same_player(last: &Search, next: &Search) -> bool {
    let level = next.context.level;
    last.position.rules() == next.position.rules()
        && last.context.level == level
        && level.oversight == 0
}

/// Whether what the chess search learned in one position is true in the next.
fn tables_hold(before: &Position, now: &Position) -> bool {
    continues(before, now) && now.schedule().quiet + QUIET_HORIZON < 2 * now.rules().quiet_turns
}

/// Whether the game has gone on from `before`, with nothing taken back. The tables depend on that,
/// since a return to an earlier position was scored as a draw.
fn continues(before: &Position, now: &Position) -> bool {
    let earlier_keys = before.memory().positions.sorted_keys();
    let seen = &now.memory().positions;
    let progress_before = (earlier_keys.len(), before.schedule().quiet);
    let progress_now = (seen.sorted_keys().len(), now.schedule().quiet);
    earlier_keys.iter().all(|&key| seen.count(key) > 0) && progress_now >= progress_before
}
