//! How much of a clock's time one action may take.

use crate::play::{Phase, Position};

/// What is kept back for each action still to be made, since an answer takes time to arrive.
const OVERHEAD_MS: f64 = 15.0;
/// An action before chess gets this part of the time of one in chess.
const EARLY_SHARE: f64 = 0.3;
/// A search that keeps changing its mind may take so many times its share.
const STRETCH: f64 = 3.0;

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

/// The time that an action should take, and the most that it may.
pub(super) struct Allowance {
    pub usual: f64,
    pub most: f64,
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

    pub(super) fn allowance(&self, position: &Position) -> Allowance {
        let (early, chess) = actions_to_come(position);
        let stones = if position.next_stone() == Some(crate::NextStone::First) { 2.0 } else { 1.0 };
        let (actions, share) = match self.turns.map(f64::from) {
            Some(turns) if turns < early + chess => (turns * stones, 1.0 / (turns * stones + 0.3)),
            _ => {
                let weight = if position.phase().is_before_chess() { EARLY_SHARE } else { 1.0 };
                (early + chess, weight / (early * EARLY_SHARE + chess))
            }
        };
        let increment = self.increment / stones;
        let reserve = OVERHEAD_MS + (OVERHEAD_MS - increment).max(0.0) * (actions - 1.0);
        let spare = (self.left - reserve).max(0.0);
        let cap = spare * share.max(0.4);
        let usual = (spare * share + 0.7 * increment).min(cap).max(1.0);
        Allowance { usual, most: (STRETCH * usual).min(cap).max(1.0) }
    }
}

/// About how many actions the side to move still has before chess, and in it.
fn actions_to_come(position: &Position) -> (f64, f64) {
    let (rules, board, us) = (position.rules(), position.board(), position.turn());
    let stones = match position.drops_are_open() {
        true => {
            let empty = board.squares().filter(|&square| board.is_empty(square)).count() as u32;
            position.stones_left().map_or(empty, |left| left.min(2 * empty)) / 2
        }
        false => 0,
    };
    let atoms = stones + u32::from(position.atoms(us).total());
    let building = match position.phase() {
        Phase::Drop => rules.combine_turns.unwrap_or(atoms),
        Phase::Combine => position.turns_left(us).unwrap_or(0),
        Phase::Together => board.occupied(us).len() as u32 / 4 + stones / 4,
        Phase::Chess => 0,
    };
    (f64::from(stones + building.min(2 * atoms)), 10.0 + 2.5 * f64::from(board.size()))
}
