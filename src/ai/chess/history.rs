//! The history heuristic and continuation history: how often each quiet move has caused a cutoff.

use super::params::{self, HISTORY_MAX};
use super::{FIBONACCI_32, Searcher, Technique};
use crate::board::{CELLS, Cell, Square};
use crate::play::Move;

const SIZE: usize = 1 << 17;

/// The values of quiet moves by their [`piece_to`]: anywhere, and after each of the last two moves.
/// The three share one table, in which clashes are rare.
#[derive(Default)]
pub(super) struct History(Vec<i16>);

/// The index of a kind of one colour arriving on a square.
pub(super) fn piece_to(unit: Cell, to: Square) -> usize {
    // An odd stride keeps the kinds from sharing lines of the cache.
    const STRIDE: usize = CELLS - 11;
    let piece = usize::from(unit.kind_index()) * 2 + unit.owner() as usize;
    piece * STRIDE + to.index()
}

impl History {
    pub fn new() -> History {
        History(vec![0; SIZE])
    }

    fn get(&self, index: usize) -> i32 {
        // With the length known, a loop over moves checks the bounds only once.
        self.0[..SIZE][index % SIZE].into()
    }

    pub fn decay(&mut self) {
        for value in &mut self.0 {
            *value -= *value / params::HISTORY_DECAY_DIVISOR;
        }
    }

    fn add(&mut self, index: usize, bonus: i32) {
        add_with_gravity(&mut self.0[index % SIZE], bonus, HISTORY_MAX);
    }
}

/// History gravity: a value moves less the nearer it is to its limit, which it never passes.
pub(super) fn add_with_gravity(value: &mut i16, bonus: i32, limit: i32) {
    *value += (bonus - i32::from(*value) * bonus.abs() / limit) as i16;
}

impl Searcher<'_, '_> {
    /// Where the [`History`] has a move: alone, after the last move, and after the one before.
    #[inline(always)]
    fn history_indices(&self, mv: Move, ply: usize) -> [usize; 3] {
        let alone = piece_to(self.position.chess().mover(mv), mv.to());
        let after = |plies_back: usize, salt: usize| {
            let earlier = self.frames[ply.saturating_sub(plies_back)].piece_to;
            let hash = (earlier + salt).wrapping_mul(FIBONACCI_32 as usize) >> 12;
            alone + hash % SIZE
        };
        [alone, after(1, 1), after(2, SIZE)]
    }

    /// Inlined so that a loop over moves hashes the earlier ones only once.
    #[inline(always)]
    pub(super) fn history_of(&self, mv: Move, ply: usize) -> i32 {
        let history = &self.context.memory.tables.history;
        let [alone, counter_move, follow_up] = self.history_indices(mv, ply);
        match self.uses(Technique::ContinuationHistory) {
            true => history.get(alone) + history.get(counter_move) + history.get(follow_up),
            false => 2 * history.get(alone),
        }
    }

    /// Rewards a quiet move that caused a cutoff, and penalises those tried before it in vain.
    pub(super) fn update_history(&mut self, best: Move, tried: &[Move], depth: i32, ply: usize) {
        let bonus = params::HISTORY_BONUS_PER_PLY * depth + params::HISTORY_BONUS_OFFSET;
        let bonus = bonus.min(params::HISTORY_MAX_BONUS);
        for &mv in tried {
            self.add_history(mv, -bonus, ply);
        }
        self.add_history(best, bonus, ply);
    }

    fn add_history(&mut self, mv: Move, bonus: i32, ply: usize) {
        let count = if self.uses(Technique::ContinuationHistory) { 3 } else { 1 };
        for &index in &self.history_indices(mv, ply)[..count] {
            self.context.memory.tables.history.add(index, bonus);
        }
    }
}
