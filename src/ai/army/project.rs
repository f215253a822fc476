//! One combination that a side means to make, and the actions that lead to it.

use arrayvec::ArrayVec;

use super::build_graph::Method;
use crate::ai::Evaluator;
use crate::board::Square;
use crate::catalogue::{Atoms, Kind};
use crate::play::{Action, Combination, Move, Position, Source};

pub(super) type Few<T> = ArrayVec<T, { Combination::MAX_UNITS }>;

/// How many ways of placing the outputs of a fission are put to the search.
const PLACEMENTS: usize = 4;

#[derive(Clone)]
pub(super) struct Project {
    /// Places among the units of the build graph. Under stacking the first stands still.
    pub members: Few<usize>,
    pub outputs: Few<Kind>,
    pub method: Method,
    /// The first move of each member that must move.
    pub walks: Few<Move>,
    pub turns: i32,
    /// What the outputs are worth beyond the members.
    pub gain: i32,
}

impl Project {
    /// Whether it takes a combination next, rather than a move.
    pub fn is_ready(&self, position: &Position) -> bool {
        self.walks.is_empty() || self.walks.iter().any(|walk| !position.board().is_empty(walk.to()))
    }

    /// Actions that each bring it one turn nearer. They have yet to pass the legality check.
    pub fn steps(
        &self,
        squares: &[Square],
        position: &Position,
        evaluator: &Evaluator,
        rng: &mut fastrand::Rng,
    ) -> Vec<Action> {
        let board = position.board();
        if !self.is_ready(position) {
            return self.walks.iter().map(|&walk| Action::Move(walk)).collect();
        }
        let mut stacks = self
            .walks
            .iter()
            .filter_map(|walk| Some((walk.from()?, walk.to())))
            .filter(|&(_, to)| !board.is_empty(to))
            .peekable();
        let Some(&(from, to)) = stacks.peek() else {
            return placements(position, &position.chain_of(squares), &self.outputs, rng);
        };
        if self.members.len() == 2 {
            return placements(position, &Source::Stack { from, to }, &self.outputs, rng);
        }
        // On the way to a larger piece, a smaller one is better than a pile, should plans change.
        let rules = position.rules();
        let mut best = (0, Combination::new(Source::Stack { from, to }, Vec::new()));
        for (from, to) in stacks {
            let units = [from, to].into_iter().filter_map(|square| board.unit_at(square));
            let pool: Atoms = units.map(|unit| rules.atoms_in(unit.form)).sum();
            for kind in rules.buildable().iter().filter(|&kind| rules.cost(kind) == pool) {
                let stack = Combination::new(Source::Stack { from, to }, vec![(to, kind)]);
                let worth = evaluator.kind_worth(kind);
                if worth > best.0 && position.check(&Action::Combine(stack.clone())).is_ok() {
                    best = (worth, stack);
                }
            }
        }
        vec![Action::Combine(best.1)]
    }
}

/// A single output on each square that it may take, or several outputs in a few random ways.
fn placements(
    position: &Position,
    source: &Source,
    outputs: &[Kind],
    rng: &mut fastrand::Rng,
) -> Vec<Action> {
    let mut room = position.combiner().room_for(source, outputs.len());
    let combine = |squares: &[Square]| {
        let placed = squares.iter().copied().zip(outputs.iter().copied()).collect();
        Action::Combine(Combination::new(source.clone(), placed))
    };
    if outputs.len() == 1 {
        return room.chunks(1).map(combine).collect();
    }
    // A stack's meeting square comes first in its room, and must be filled.
    let fixed = usize::from(matches!(source, Source::Stack { .. }));
    let shuffled = |_| {
        rng.shuffle(&mut room[fixed..]);
        combine(&room)
    };
    (0..PLACEMENTS).map(shuffled).collect()
}
