//! The build graph: the units that a side can build with, and how many turns lie between them.

use crate::board::{Board, CELLS, Cell, Form, Square, SquareSet};
use crate::catalogue::{Atoms, Kind};
use crate::play::Position;

/// A unit's walks are followed from this many squares, the nearest ones.
const SQUARES_PER_UNIT: usize = 70;
/// The most catalysts that link one pair of inputs.
const MAX_LINKS: u8 = 2;

/// A unit that can go into a combination.
#[derive(Clone, Copy)]
pub(super) struct BuildUnit {
    pub square: Square,
    pub form: Form,
    pub atoms: Atoms,
}

impl BuildUnit {
    /// Whether it is an atom or a pile.
    pub fn is_loose(&self) -> bool {
        !matches!(self.form, Form::Kind(kind) if !kind.is_atom())
    }
}

/// The shortest way for one unit to join another that stands still.
#[derive(Clone, Copy)]
pub(super) struct Approach {
    pub turns: u8,
    /// Where its first move goes.
    pub first: Square,
}

impl Approach {
    pub const NONE: u8 = u8::MAX;
}

/// How units come together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Method {
    /// They touch, and one more turn fuses them.
    Chain,
    /// Each lands on the first.
    Stack,
}

pub(super) struct BuildGraph {
    pub units: Vec<BuildUnit>,
    /// For each method and each unit that stands still, every unit's approach to it.
    approaches: [Vec<Approach>; 2],
    places: [Option<u16>; CELLS],
}

impl BuildGraph {
    /// The units of the side to move. Walks of more than `max_walk` moves are left out.
    pub fn new(position: &Position, max_walk: u8) -> BuildGraph {
        let board = position.board();
        let rules = position.rules();
        let us = position.turn();
        let mut graph =
            BuildGraph { units: Vec::new(), approaches: Default::default(), places: [None; _] };
        for (square, unit) in board.units() {
            if unit.color == us && unit.kind() != Some(Kind::King) {
                graph.places[square.index()] = Some(graph.units.len() as u16);
                let atoms = rules.atoms_in(unit.form);
                graph.units.push(BuildUnit { square, form: unit.form, atoms });
            }
        }
        let Some(any) = graph.units.first() else { return graph };
        let unreachable = Approach { turns: Approach::NONE, first: any.square };
        graph.approaches = std::array::from_fn(|_| vec![unreachable; graph.units.len().pow(2)]);
        for walker in 0..graph.units.len() {
            graph.link(position, walker);
            graph.walk(position, walker, max_walk);
        }
        graph
    }

    /// The place among the units of the one on a square.
    pub fn place_of(&self, square: Square) -> Option<usize> {
        self.places[square.index()].map(usize::from)
    }

    /// Every unit's approach to `host`.
    pub fn approaches_to(&self, method: Method, host: usize) -> &[Approach] {
        &self.approaches[method as usize][host * self.units.len()..][..self.units.len()]
    }

    fn note(&mut self, method: Method, walker: usize, host: Square, approach: Approach) {
        if let Some(host) = self.place_of(host).filter(|&host| host != walker) {
            let known = &mut self.approaches[method as usize][host * self.units.len() + walker];
            if approach.turns < known.turns {
                *known = approach;
            }
        }
    }

    /// Notes the units that one touches already, itself or through catalysts.
    fn link(&mut self, position: &Position, unit: usize) {
        let (rules, start) = (position.rules(), self.units[unit].square);
        let mut seen = SquareSet::from_iter([start]);
        let mut ring = vec![start];
        for _ in 0..=if rules.catalysts { MAX_LINKS } else { 0 } {
            let around =
                ring.iter().flat_map(|&square| rules.touch.iter().map(move |&step| square + step));
            ring = around
                .filter(|&next| self.places[next.index()].is_some() && seen.insert(next))
                .collect();
            for &host in &ring {
                self.note(Method::Chain, unit, host, Approach { turns: 0, first: start });
            }
        }
    }

    /// Follows one unit's moves outward, with every other unit standing still.
    fn walk(&mut self, position: &Position, walker: usize, max_walk: u8) {
        let (board, us, start) = (position.board(), position.turn(), self.units[walker].square);
        let unit = board.cell(start);
        // A pawn is too slow to plan with, and has rules of its own.
        if unit.is(Kind::Pawn) {
            return;
        }
        let limit = if board.king(us).is_some() { SQUARES_PER_UNIT } else { Board::MAX_SQUARES };
        let mut seen = SquareSet::from_iter([start]);
        let mut reached = vec![(start, Approach { turns: 0, first: start })];
        let mut explored = 0;
        while let Some(&(from, so_far)) = reached.get(explored).filter(|_| explored < limit) {
            explored += 1;
            position.rules().routes.moves(unit).each_target(board, from, &mut |to, mode| {
                if !mode.moves {
                    return;
                }
                let first = if so_far.turns == 0 { to } else { so_far.first };
                let approach = Approach { turns: so_far.turns + 1, first };
                if !board.is_empty(to) {
                    self.note(Method::Stack, walker, to, approach);
                } else if approach.turns <= max_walk
                    && seen.insert(to)
                    && (!position.phase().is_before_chess() || position.chess().may_march(unit, to))
                    && !gives_forbidden_check(position, unit, to)
                {
                    reached.push((to, approach));
                    for &step in position.rules().touch {
                        self.note(Method::Chain, walker, to + step, approach);
                    }
                }
            });
        }
    }
}

fn gives_forbidden_check(position: &Position, unit: Cell, square: Square) -> bool {
    let (board, us) = (position.board(), position.turn());
    position.schedule().forbids_check()
        && !position.rules().lines_up
        && unit.is_in(position.attacks().armed_kinds(us))
        && board
            .king(!us)
            .is_some_and(|king| position.rules().routes.covers(board, unit, square, king))
}
