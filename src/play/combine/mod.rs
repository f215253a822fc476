//! Combinations: judging one, and proposing a bounded number.
//!
//! `legality` and `recipe` hold the rules. The other files search, and whatever they propose has
//! passed their check.

mod chains;
mod divider;
mod legality;
mod offers;
mod placement;
mod recipe;
mod sites;
mod workbench;

pub use offers::{Extension, Offer};
pub use workbench::Workbench;

use super::illegal::{IllegalAction, require};
use super::{Attacks, Chess, Schedule};
use crate::board::{Board, Square};
use crate::catalogue::Atoms;
use crate::rules::Rules;

/// The rules of combining, applied to one position. They remember nothing between actions.
pub(crate) struct Combiner<'a> {
    rules: &'a Rules,
    board: &'a Board,
    schedule: &'a Schedule,
    /// A stack begins with a move.
    chess: Chess<'a>,
}

impl<'a> Combiner<'a> {
    pub(super) fn new(chess @ Chess { rules, board, schedule, .. }: Chess<'a>) -> Combiner<'a> {
        Combiner { rules, board, schedule, chess }
    }

    pub fn check_is_open(&self) -> Result<(), IllegalAction> {
        let Combiner { rules, board, schedule, .. } = *self;
        schedule.check_moving_is_open(rules)?;
        require(schedule.may_combine(rules, schedule.turn), IllegalAction::CombiningOver)?;
        require(
            schedule.phase.is_before_chess()
                || !Attacks { rules, board }.is_in_check(schedule.turn),
            IllegalAction::CombiningInCheck,
        )
    }

    pub fn atoms_on(&self, squares: &[Square]) -> Atoms {
        let units = squares.iter().filter_map(|&square| self.board.unit_at(square));
        units.map(|unit| self.rules.atoms_in(unit.form)).sum()
    }
}

/// A count of steps that keeps a search bounded on any board.
struct StepLimit(u32);

impl StepLimit {
    /// Takes so many steps, and tells whether any were left.
    fn spend(&mut self, steps: u32) -> bool {
        let left = !self.is_spent();
        self.0 = self.0.saturating_sub(steps);
        left
    }

    fn is_spent(&self) -> bool {
        self.0 == 0
    }
}
