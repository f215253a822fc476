//! One combination that a side means to make, and the actions that lead to it.

use arrayvec::ArrayVec;

use super::build_graph::{BuildGraph, Method};
use super::model::Army;
use crate::ai::Evaluator;
use crate::board::{Form, Square};
use crate::catalogue::{Atoms, Kind, KindSet};
use crate::play::{Action, Combination, Move, Position, Source};
use crate::rules::Rules;

pub(super) type Few<T> = ArrayVec<T, { Combination::MAX_UNITS }>;

/// How many ways of placing the outputs of a fission are put to the search.
const PLACEMENTS: usize = 4;

#[derive(Clone)]
pub(super) struct Project {
    /// Places among the units of the build graph. Under stacking the first stands still.
    pub members: Few<usize>,
    /// What the members are.
    pub inputs: Few<Form>,
    pub outputs: Few<Kind>,
    pub method: Method,
    /// The first move of each member that must move.
    pub walks: Few<Move>,
    pub turns: i32,
    /// What the player would pay for the outputs, beyond the members.
    pub gain: i32,
    /// Its part of [`Plan::liking`](super::plan::Plan::liking).
    pub liking: i32,
}

/// What is left of a project when the position changes: its units' squares, and its aim.
pub(in crate::ai) struct Sketch {
    pub(super) squares: Few<Square>,
    pub(super) outputs: Few<Kind>,
    pub(super) method: Method,
}

impl Project {
    pub fn squares(&self, graph: &BuildGraph) -> Few<Square> {
        self.members.iter().map(|&member| graph.units[member].square).collect()
    }

    pub fn sketch(&self, graph: &BuildGraph) -> Sketch {
        Sketch { squares: self.squares(graph), outputs: self.outputs.clone(), method: self.method }
    }

    pub fn is_for_king(&self) -> bool {
        self.outputs[0] == Kind::King
    }

    pub fn is_half_built(&self) -> bool {
        matches!(self.inputs[0], Form::Pile(_))
    }

    /// The more urgent project comes earlier in a new plan.
    pub fn urgency(&self) -> (bool, i32) {
        (self.is_for_king(), self.gain / self.turns)
    }

    /// The kinds of piece that it takes or makes.
    pub fn pieces(&self) -> KindSet {
        let kind = |form: &Form| if let Form::Kind(kind) = form { Some(*kind) } else { None };
        let kinds = self.inputs.iter().filter_map(kind).chain(self.outputs.iter().copied());
        kinds.collect::<KindSet>().without(KindSet::ATOMS)
    }

    /// Changes an army as the project would or, with a `sign` of -1, changes it back.
    pub fn apply(&self, rules: &Rules, army: &mut Army, sign: i16) {
        self.inputs.iter().for_each(|&form| army.change(rules, form, -sign));
        self.outputs.iter().for_each(|&kind| army.change(rules, Form::Kind(kind), sign));
    }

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
