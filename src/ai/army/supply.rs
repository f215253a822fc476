//! Drops that supply a piece with the atoms that it lacks, for when all phases are played at once.
//!
//! The network spreads its stones, as if there would be turns to gather them later. Here each such
//! turn lets the opponent build, so a stone should land where it will be fused.

use super::drafter::{Drafter, KING_GAIN};
use super::placement::Step;
use crate::ai::SearchContext;
use crate::ai::rank::best_first;
use crate::board::{Square, SquareSet};
use crate::catalogue::{Atoms, Kind};
use crate::play::{Action, Position};

/// How many are proposed.
const DROPS_PROPOSED: usize = 3;

/// The drops that lead to the most gain for each turn, best first. Of equal ones, those that are
/// nearest the king come first, since they are the safest and also shelter it.
pub(super) fn drops(drafter: &Drafter, context: &SearchContext) -> Vec<Step> {
    let position = &drafter.position;
    let (board, us) = (position.board(), position.turn());
    let wanted = drafter.next_pieces();
    let remoteness = |point| match board.king(us) {
        Some(king) => context.evaluator.distance(king, point),
        None => context.evaluator.distance(first_shelter(position), point),
    };
    let mut steps = Vec::new();
    let mut points = Vec::from_iter(position.drops().legal());
    best_first(&mut points, |&point| -i32::from(remoteness(point)));
    for point in points {
        let chain = atoms_touching(position, point);
        let stone = position.rules().cost(position.mark_at(point));
        let gain = |&kind: &Kind| gain_per_turn(drafter, kind, chain, stone);
        if let Some(gain_per_turn) = wanted.iter().filter_map(gain).max() {
            let is_for_king = board.king(us).is_none();
            steps.push(Step {
                action: Action::Drop(point),
                gain_per_turn,
                is_last: false,
                is_for_king,
            });
        }
    }
    best_first(&mut steps, |step| step.gain_per_turn);
    steps.truncate(DROPS_PROPOSED);
    steps
}

/// Where a side without a king begins: off the edge, so that the king has room to build round it.
fn first_shelter(position: &Position) -> Square {
    let board = position.board();
    board.rank(position.turn(), 1).nth(usize::from(board.size() / 2)).expect("a rank has a middle")
}

/// What a piece gains over its atoms, for each turn that it takes to add to the `chain` and fuse it.
/// `None` if the piece has no use for the `stone`.
fn gain_per_turn(drafter: &Drafter, kind: Kind, chain: Atoms, stone: Atoms) -> Option<i32> {
    let rules = drafter.position.rules();
    let cost = rules.cost(kind);
    let lacking = chain.shortfall(cost);
    lacking.checked_sub(stone)?;
    let price = |kind: Kind| drafter.prices[kind as usize];
    let as_atoms =
        i32::from(cost.wazirs) * price(Kind::Wazir) + i32::from(cost.ferzes) * price(Kind::Ferz);
    let gain = if kind == Kind::King { KING_GAIN } else { price(kind) - as_atoms };
    let stones_per_turn = if rules.paired_drops { 2 } else { 1 };
    let stones_and_fusing = i32::from(lacking.total()) + stones_per_turn;
    (gain > 0).then(|| gain * stones_per_turn / stones_and_fusing)
}

/// The loose atoms of the side to move that a stone on this point would be in one chain with.
fn atoms_touching(position: &Position, point: Square) -> Atoms {
    let board = position.board();
    let is_loose = |square| {
        let unit = board.cell(square);
        unit.belongs_to(position.turn()) && unit.is_atom_or_pile()
    };
    let mut seen = SquareSet::from_iter([point]);
    let mut chain = vec![point];
    let mut explored = 0;
    while let Some(&square) = chain.get(explored) {
        explored += 1;
        let around = position.rules().touch.iter().map(|&step| square + step);
        chain.extend(around.filter(|&next| is_loose(next) && seen.insert(next)));
    }
    position.combiner().atoms_on(&chain)
}
