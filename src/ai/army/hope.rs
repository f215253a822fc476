//! What a hasty plan has missed. Without this, the score would jump with each plan's luck.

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
    // The best army from so many wazirs and ferzes, wherever they stand.
    let counts = |atoms: Atoms| (usize::from(atoms.wazirs), usize::from(atoms.ferzes));
    let (all_wazirs, all_ferzes) = counts(atoms);
    let row = all_ferzes + 1;
    let mut best = vec![0; (all_wazirs + 1) * row];
    for kind in rules.buildable().iter().filter(|&kind| rules.settings().cap(kind).is_none()) {
        let ((wazirs, ferzes), made) = (counts(rules.cost(kind)), evaluator.kind_worth(kind));
        for w in wazirs..=all_wazirs {
            for place in w * row + ferzes..(w + 1) * row {
                best[place] = best[place].max(best[place - wazirs * row - ferzes] + made);
            }
        }
    }
    let shortfall = best[best.len() - 1] - worth - gain;
    (shortfall * MADE_UP / 100).min(spare_turns * PER_TURN).max(0)
}
