//! What a hasty plan has missed. Without this, the score would jump with each plan's luck.

use super::IdealArmies;
use super::yard::Yard;
use crate::ai::Evaluator;
use crate::catalogue::{Atoms, Kind};
use crate::play::Position;

/// The hundredths of the shortfall from a perfect army that later plans make up.
const MADE_UP: i32 = 80;
/// The most that one spare turn adds.
const PER_TURN: i32 = 150;

/// How much more than `gain` the loose atoms are likely to yield.
pub(super) fn hope(
    position: &Position,
    yard: &Yard,
    evaluator: &Evaluator,
    gain: i32,
    spare_turns: i32,
) -> i32 {
    let rules = position.rules();
    let (mut atoms, mut worth) = (Atoms::default(), 0);
    for unit in yard.units.iter().filter(|unit| unit.kind.is_none_or(|kind| kind.is_atom())) {
        (atoms, worth) = (atoms + unit.atoms, worth + unit.worth);
    }
    if position.board().king(position.turn()).is_none() {
        atoms = atoms.checked_sub(rules.cost(Kind::King)).unwrap_or_default();
    }
    let owned = |kind| yard.units.iter().filter(|unit| unit.kind == Some(kind)).count();
    let ideal = IdealArmies::new(rules, atoms, &|kind| evaluator.kind_worth(kind), &owned);
    let shortfall = ideal.worth(atoms.wazirs.into(), atoms.ferzes.into()) - worth - gain;
    (shortfall * MADE_UP / 100).min(spare_turns * PER_TURN).max(0)
}
