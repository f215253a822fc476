//! Estimates how much better an army later plans will find than the present one, which was made in
//! little time. Without this, the score would jump with each plan's luck.

use super::IdealArmies;
use super::build_graph::BuildGraph;
use crate::ai::Evaluator;
use crate::catalogue::{Atoms, Kind};
use crate::play::Position;

/// The hundredths of the shortfall from a perfect army that later plans make up.
const MADE_UP: i32 = 80;
/// The most that one spare turn adds.
const PER_TURN: i32 = 150;

/// How much more than `gain` the loose atoms are likely to yield.
pub(super) fn expected_improvement(
    position: &Position,
    graph: &BuildGraph,
    evaluator: &Evaluator,
    gain: i32,
    spare_turns: i32,
) -> i32 {
    let rules = position.rules();
    let (mut atoms, mut worth) = (Atoms::default(), 0);
    for unit in graph.units.iter().filter(|unit| unit.kind.is_none_or(|kind| kind.is_atom())) {
        (atoms, worth) = (atoms + unit.atoms, worth + unit.worth);
    }
    if position.board().king(position.turn()).is_none() {
        atoms = atoms.checked_sub(rules.cost(Kind::King)).unwrap_or_default();
    }
    let owned = |kind| graph.units.iter().filter(|unit| unit.kind == Some(kind)).count();
    let ideal = IdealArmies::new(rules, atoms, |kind| evaluator.kind_worth(kind), owned);
    let shortfall = ideal.worth(atoms.wazirs.into(), atoms.ferzes.into()) - worth - gain;
    (shortfall * MADE_UP / 100).min(spare_turns * PER_TURN).max(0)
}
