//! How much of a clock's time one action may take.

use crate::play::{Phase, Position};

/// What is kept back for each action still to be made, since an answer takes time to arrive.
const OVERHEAD_MS: f64 = 15.0;
/// An action before chess gets this part of the time of one in chess.
const EARLY_SHARE: f64 = 0.3;
/// A search whose best action keeps changing may take so many times its soft limit.
const HARD_LIMIT_FACTOR: f64 = 3.0;

/// The time that the side to move has, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Clock {
    /// What is left.
    pub left: f64,
    /// What each turn adds. The two stones of a pair are one turn.
    pub increment: f64,
    /// In how many turns, this one included, the clock gets new time. `None` if it never does.
    pub turns: Option<u32>,
}

/// The time that an action should take, and the most that it may, in milliseconds.
pub(super) struct TimeLimits {
    pub soft: f64,
    pub hard: f64,
}

impl Clock {
    /// A clock with so much left for the whole game.
    pub fn new(left: f64) -> Clock {
        Clock { left, increment: 0.0, turns: None }
    }

    pub(super) fn is_valid(&self) -> bool {
        [self.left, self.increment].iter().all(|ms| (0.0..f64::INFINITY).contains(ms))
            && self.turns != Some(0)
    }

    pub(super) fn limits(&self, position: &Position) -> TimeLimits {
        let before_chess = actions_before_chess(position);
        let in_chess = 10.0 + 2.5 * f64::from(position.board().size());
        let is_pair = position.next_stone() == Some(crate::NextStone::First);
        let actions_per_turn = if is_pair { 2.0 } else { 1.0 };
        // The actions that the time must last for, and the share of it that this one gets.
        let (actions, share) = match self.turns.map(f64::from) {
            Some(turns) if turns < before_chess + in_chess => {
                let actions = turns * actions_per_turn;
                (actions, 1.0 / (actions + 0.3))
            }
            _ => {
                let weight = if position.phase().is_before_chess() { EARLY_SHARE } else { 1.0 };
                (before_chess + in_chess, weight / (before_chess * EARLY_SHARE + in_chess))
            }
        };
        let increment = self.increment / actions_per_turn;
        let reserve = OVERHEAD_MS + (OVERHEAD_MS - increment).max(0.0) * (actions - 1.0);
        let spare = (self.left - reserve).max(0.0);
        let cap = spare * share.max(0.4);
        let soft = (spare * share + 0.7 * increment).min(cap).max(1.0);
        let hard = (HARD_LIMIT_FACTOR * soft).min(cap).max(1.0);
        TimeLimits { soft, hard }
    }
}

/// About how many drops and turns of combining the side to move still has.
fn actions_before_chess(position: &Position) -> f64 {
    let board = position.board();
    let us = position.turn();
    let stones = match position.drops_are_open() {
        true => {
            let empty = board.squares().filter(|&square| board.is_empty(square)).count() as u32;
            position.stones_left().map_or(empty, |left| left.min(2 * empty)) / 2
        }
        false => 0,
    };
    let atoms = stones + u32::from(position.atoms(us).total());
    let building = match position.phase() {
        Phase::Drop => position.rules().combine_turns.unwrap_or(atoms),
        Phase::Combine => position.turns_left(us).unwrap_or(0),
        Phase::Together => board.occupied(us).len() as u32 / 4 + stones / 4,
        Phase::Chess => 0,
    };
    f64::from(stones + building.min(2 * atoms))
}
