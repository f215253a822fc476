//! The units that a side can build with, and how many turns lie between them.

use crate::ai::Evaluator;
use crate::board::{Board, CELLS, Cell, Square, SquareSet};
use crate::catalogue::{Atoms, Kind};
use crate::play::Position;

/// A unit's walks are followed from this many squares, the nearest ones.
const SQUARES_PER_UNIT: usize = 70;
/// The most catalysts that link one pair of inputs.
const MAX_LINKS: u8 = 2;

#[derive(Clone, Copy)]
pub(super) struct Stock {
    pub square: Square,
    pub kind: Option<Kind>,
    pub atoms: Atoms,
    pub worth: i32,
}

/// The shortest way for one unit to join another that stands still.
#[derive(Clone, Copy)]
pub(super) struct Way {
    pub turns: u8,
    /// Where its first move goes.
    pub first: Square,
}

impl Way {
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

pub(super) struct Yard {
    pub units: Vec<Stock>,
    /// For each method and each unit that stands still, every unit's way to it.
    ways: [Vec<Way>; 2],
    places: [Option<u16>; CELLS],
}

impl Yard {
    /// The units of the side to move. Walks of more than `max_walk` moves are left out.
    pub fn new(position: &Position, evaluator: &Evaluator, max_walk: u8) -> Yard {
        let (board, rules, us) = (position.board(), position.rules(), position.turn());
        let mut yard = Yard { units: Vec::new(), ways: Default::default(), places: [None; _] };
        for (square, unit) in board.units() {
            if unit.color == us && unit.kind() != Some(Kind::King) {
                yard.places[square.index()] = Some(yard.units.len() as u16);
                let (atoms, worth) = (rules.atoms_in(unit.form), evaluator.worth(unit.into()));
                yard.units.push(Stock { square, kind: unit.kind(), atoms, worth });
            }
        }
        let Some(any) = yard.units.first() else { return yard };
        let no_way = Way { turns: Way::NONE, first: any.square };
        yard.ways = std::array::from_fn(|_| vec![no_way; yard.units.len().pow(2)]);
        for walker in 0..yard.units.len() {
            yard.link(position, walker);
            yard.walk(position, walker, max_walk);
        }
        yard
    }

    /// Every unit's way to `host`.
    pub fn ways_to(&self, method: Method, host: usize) -> &[Way] {
        &self.ways[method as usize][host * self.units.len()..][..self.units.len()]
    }

    fn note(&mut self, method: Method, walker: usize, host: Square, way: Way) {
        if let Some(host) =
            self.places[host.index()].map(usize::from).filter(|&host| host != walker)
        {
            let known = &mut self.ways[method as usize][host * self.units.len() + walker];
            if way.turns < known.turns {
                *known = way;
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
                self.note(Method::Chain, unit, host, Way { turns: 0, first: start });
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
        let mut reached = vec![(start, Way { turns: 0, first: start })];
        let mut explored = 0;
        while let Some(&(from, so_far)) = reached.get(explored).filter(|_| explored < limit) {
            explored += 1;
            position.rules().routes.moves(unit).each_target(board, from, &mut |to, mode| {
                if !mode.moves {
                    return;
                }
                let first = if so_far.turns == 0 { to } else { so_far.first };
                let way = Way { turns: so_far.turns + 1, first };
                if !board.is_empty(to) {
                    self.note(Method::Stack, walker, to, way);
                } else if way.turns <= max_walk
                    && seen.insert(to)
                    && (!position.phase().is_before_chess() || position.chess().may_march(unit, to))
                    && !breaks_truce(position, unit, to)
                {
                    reached.push((to, way));
                    for &step in position.rules().touch {
                        self.note(Method::Chain, walker, to + step, way);
                    }
                }
            });
        }
    }
}

fn breaks_truce(position: &Position, unit: Cell, square: Square) -> bool {
    let (board, us) = (position.board(), position.turn());
    position.schedule().forbids_check()
        && unit.is_in(position.attacks().armed_kinds(us))
        && board
            .king(!us)
            .is_some_and(|king| position.rules().routes.covers(board, unit, square, king))
}
