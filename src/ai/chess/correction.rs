//! Correction history: how far the static evaluation has been from the search's score in positions
//! like this one. It makes up for some of what the weights do not know about a board or a piece.

use super::table::Bound;
use super::{FIBONACCI_64, Searcher, Technique, params};
use crate::ai::DECISIVE;

/// The entries of the table: so many that two hashes seldom get the same one.
const SIZE: usize = 1 << 15;

/// One table for all four hashes of a position: see [`Searcher::correction_indices`].
#[derive(Default)]
pub(super) struct Corrections(Vec<i16>);

impl Corrections {
    pub fn new() -> Corrections {
        Corrections(vec![0; SIZE])
    }
}

impl Searcher<'_, '_> {
    /// The entries for a position's pawns, for each side's other units, and for the last two moves.
    #[inline]
    fn correction_indices(&self, ply: usize) -> [usize; 4] {
        let [white, black, pawns] = self.position.board().partial_hashes();
        let last = self.frames[ply - 1].piece_to as u64;
        let before_last = self.frames[ply.saturating_sub(2)].piece_to as u64;
        let moves = (last << 20 | before_last).wrapping_mul(FIBONACCI_64) >> 40;
        let turn = self.position.turn() as usize;
        [pawns, white, black, moves].map(|hash| (hash as usize ^ turn) % SIZE)
    }

    /// What to add to the static evaluation.
    #[inline]
    pub(super) fn correction(&self, ply: usize) -> i32 {
        if !self.uses(Technique::CorrectionHistory) {
            return 0;
        }
        let entries = &self.context.memory.tables.corrections.0[..SIZE];
        let [pawns, white, black, moves] =
            self.correction_indices(ply).map(|index| i32::from(entries[index]));
        (2 * pawns + white + black + moves) / params::CORRECTION_DIVISOR
    }

    /// Learns from a node whose best move, if it has one, is quiet.
    pub(super) fn update_correction(&mut self, score: i32, bound: Bound, depth: i32, ply: usize) {
        let frame = &self.frames[ply];
        let error = score - frame.static_eval;
        let shows_error = match bound {
            Bound::Lower => error > 0,
            Bound::Upper => error < 0,
            _ => true,
        };
        if !shows_error || !frame.is_evaluated || score.abs() > DECISIVE {
            return;
        }
        let most = params::CORRECTION_MAX_BONUS;
        let bonus = (error * depth / params::CORRECTION_BONUS_DIVISOR).clamp(-most, most);
        for index in self.correction_indices(ply) {
            let entry = &mut self.context.memory.tables.corrections.0[index];
            super::history::add_with_gravity(entry, bonus, params::CORRECTION_MAX);
        }
    }
}
