//! Finding squares for a combination's outputs.
//!
//! Taking the inputs away may open a line to a king, and an output may attack one. Each such
//! attack is a demand: that one of certain squares be filled. The search seats the outputs by
//! bipartite matching, and branches only on a demand that the seating leaves unmet.
//! A hopper's attack depends on the whole seating, and so does any attack after a line-up. Those
//! are looked for last, on a board.

use std::cell::OnceCell;

use arrayvec::ArrayVec;

use super::{Combiner, StepLimit};
use crate::board::{Board, Cell, Color, Square};
use crate::catalogue::Kind;
use crate::play::{Attacks, Combination, Source};
use crate::routes::{Route, between};
use crate::rules::AtomFate;

/// Some of a room's squares, a bit for each. Twelve inputs and their neighbours are 108 at most.
type Seats = u128;

/// Some seats for each output.
type Seating = ArrayVec<Seats, { Combination::MAX_UNITS }>;

/// One seating costs about as much as this many steps of the other searches.
const STEPS_PER_SEATING: u32 = 4;

/// The squares that one source's outputs may take, and what the kings ask of them.
pub(super) struct Room<'a> {
    combiner: &'a Combiner<'a>,
    source: &'a Source,
    /// Those that any number of outputs may use come first.
    squares: Vec<Square>,
    /// How many those are.
    centres: usize,
    /// The board without the inputs.
    vacated: Board,
    /// What the units that stay demand.
    demands: Vec<Seats>,
    fits: [OnceCell<Fit>; Kind::COUNT],
}

/// Where one kind could stand.
#[derive(Default)]
struct Fit {
    seats: Seats,
    /// A seat, and what the kind demands if it stands there.
    demands: Vec<(Seats, Seats)>,
}

/// A demand that a seating does not meet.
struct Unmet {
    seats: Seats,
    /// Whether any unit will do, or only one that blocks a line.
    any_unit: bool,
    /// The outputs that make the demand, and their seats. None, if it holds in any case.
    causes: Vec<(Kind, Seats)>,
}

impl<'a> Room<'a> {
    pub fn new(combiner: &'a Combiner<'a>, source: &'a Source) -> Room<'a> {
        let mut room = Room {
            combiner,
            source,
            squares: combiner.room_for(source, usize::MAX),
            centres: combiner.room_for(source, 1).len(),
            vacated: combiner.board_without(source),
            demands: Vec::new(),
            fits: [const { OnceCell::new() }; _],
        };
        for color in combiner.schedule.guarded_kings() {
            if let Some(king) = room.vacated.king(color) {
                room.demands.extend(room.demands_of_side(!color, king));
            }
        }
        room
    }

    /// The most outputs for which there are squares.
    pub fn most_outputs(&self) -> usize {
        self.squares.len().min(Combination::MAX_UNITS)
    }

    /// How many of a kind could be among so many outputs.
    pub fn capacity(&self, kind: Kind, outputs: usize) -> usize {
        self.seats_for(kind, outputs).count_ones() as usize
    }

    /// Whether these kinds, as some of so many outputs, could each have a square.
    pub fn has_space(&self, kinds: &[Kind], outputs: usize) -> bool {
        let options: Seating = kinds.iter().map(|&kind| self.seats_for(kind, outputs)).collect();
        match_seats(&options).is_some()
    }

    /// The squares on which so many outputs may go.
    pub fn squares(&self, outputs: usize) -> &[Square] {
        if outputs > self.centres { &self.squares } else { &self.squares[..self.centres] }
    }

    /// Squares for all the outputs, the first of which are `placed`, if some are found within the limit.
    pub fn place(
        &self,
        outputs: &[Kind],
        placed: &[Square],
        limit: &mut StepLimit,
    ) -> Option<Vec<Square>> {
        let mut options: Seating =
            outputs.iter().map(|&kind| self.seats_for(kind, outputs.len())).collect();
        for (seats, &square) in options.iter_mut().zip(placed) {
            *seats &= self.seat(square);
        }
        let seating = self.solve(outputs, options, limit)?;
        Some(seating.iter().map(|seat| self.squares[seat.trailing_zeros() as usize]).collect())
    }

    fn solve(
        &self,
        kinds: &[Kind],
        mut options: Seating,
        limit: &mut StepLimit,
    ) -> Option<Seating> {
        if !limit.spend(STEPS_PER_SEATING) {
            return None;
        }
        let seating = match_seats(&options)?;
        let Some(unmet) = self.first_unmet(kinds, &seating) else { return Some(seating) };

        // Either what makes the demand stands elsewhere...
        for (cause, seat) in unmet.causes {
            let avoid = |(&kind, &seats)| if kind == cause { seats & !seat } else { seats };
            let elsewhere = kinds.iter().zip(&options).map(avoid).collect();
            if let Some(seating) = self.solve(kinds, elsewhere, limit) {
                return Some(seating);
            }
        }
        // ...or some output meets it.
        for index in (0..kinds.len()).filter(|&index| unmet.any_unit || self.blocks(kinds[index])) {
            let before = options[index];
            if before & unmet.seats == 0 {
                continue;
            }
            let mut meeting_it = options.clone();
            meeting_it[index] &= unmet.seats;
            if let Some(seating) = self.solve(kinds, meeting_it, limit) {
                return Some(seating);
            }
            // Its twins would fail in the same way.
            for (&kind, seats) in kinds.iter().zip(&mut options) {
                if kind == kinds[index] && *seats == before {
                    *seats &= !unmet.seats;
                }
            }
        }
        None
    }

    fn first_unmet(&self, kinds: &[Kind], seating: &Seating) -> Option<Unmet> {
        let seated = || kinds.iter().copied().zip(seating.iter().copied());
        let blocked =
            seated().filter(|&(kind, _)| self.blocks(kind)).fold(0, |all, (_, seat)| all | seat);
        if let Some(&seats) = self.demands.iter().find(|&&seats| seats & blocked == 0) {
            return Some(Unmet { seats, any_unit: false, causes: Vec::new() });
        }
        // A stack's meeting square is its room's first.
        if matches!(self.source, Source::Stack { .. }) && !seating.contains(&1) {
            return Some(Unmet { seats: 1, any_unit: true, causes: Vec::new() });
        }
        let by_output = seated().find_map(|(kind, seat)| {
            let mut demands = self.fit(kind).demands.iter();
            let &(_, seats) =
                demands.find(|&&(from, seats)| from == seat && seats & blocked == 0)?;
            Some(Unmet { seats, any_unit: false, causes: vec![(kind, seat)] })
        });
        by_output.or_else(|| self.doubled_pawns(kinds, seating)).or_else(|| {
            match self.combiner.rules.lines_up {
                true => self.attack_after_line_up(kinds, seating),
                false => self.hopper_attack(kinds, seating),
            }
        })
    }

    fn board_with(&self, kinds: &[Kind], seating: &Seating) -> Board {
        let mut board = self.vacated.clone();
        for (&kind, seat) in kinds.iter().zip(seating) {
            let square = self.squares[seat.trailing_zeros() as usize];
            board.put(square, Cell::of(self.combiner.schedule.turn, kind));
        }
        board
    }

    /// Moving any of the new pieces might end it.
    fn attack_after_line_up(&self, kinds: &[Kind], seating: &Seating) -> Option<Unmet> {
        self.attacks(&self.board_with(kinds, seating)).check_kings(self.combiner.schedule).err()?;
        let seated = kinds.iter().copied().zip(seating.iter().copied());
        let causes = seated.filter(|(kind, _)| !kind.is_atom()).collect();
        Some(Unmet { seats: 0, any_unit: false, causes })
    }

    /// Two new shogi pawns on one file. Nothing mends that but moving either.
    fn doubled_pawns(&self, kinds: &[Kind], seating: &Seating) -> Option<Unmet> {
        let file = |seat: Seats| self.squares[seat.trailing_zeros() as usize].file();
        let mut seen = [0; Square::MAX_SIDE as usize];
        kinds.iter().zip(seating).find_map(|(&kind, &seat)| {
            let slot = (kind == Kind::ShogiPawn).then(|| &mut seen[usize::from(file(seat))])?;
            let other = std::mem::replace(slot, seat);
            (other != 0).then(|| Unmet {
                seats: 0,
                any_unit: false,
                causes: vec![(kind, seat), (kind, other)],
            })
        })
    }

    /// A second screen would end it, and so might moving the hopper, the screen or the king.
    fn hopper_attack(&self, kinds: &[Kind], seating: &Seating) -> Option<Unmet> {
        let combiner = self.combiner;
        let routes = &self.combiner.rules.routes;
        let board = routes.has_hoppers.then(|| self.board_with(kinds, seating))?;
        let seated = || kinds.iter().copied().zip(seating.iter().copied());
        let (from, king) = combiner.schedule.guarded_kings().find_map(|color| {
            Some((self.attacks(&board).checkers(color).next()?, board.king(color)?))
        })?;
        let hopper = board.cell(from);
        let is_clear = |square| self.attacks(&board).is_clear(square);
        let passings = routes.route(hopper, hopper.owner(), from, king)?.passings();
        let passing = passings.iter().find(|passing| passing.is_open(from, is_clear))?;
        let involved = self.seats_among(passing.squares(from).chain([from, king]));
        Some(Unmet {
            seats: self.seats_among(passing.squares(from).filter(|&square| is_clear(square))),
            any_unit: false,
            causes: seated().filter(|(_, seat)| seat & involved != 0).collect(),
        })
    }

    fn attacks<'b>(&'b self, board: &'b Board) -> Attacks<'b> {
        Attacks { rules: self.combiner.rules, board }
    }

    fn seats_among(&self, squares: impl Iterator<Item = Square>) -> Seats {
        squares.fold(0, |all, square| all | self.seat(square))
    }

    fn seat(&self, square: Square) -> Seats {
        self.squares.iter().position(|&own| own == square).map_or(0, |index| 1 << index)
    }

    fn seats_for(&self, kind: Kind, outputs: usize) -> Seats {
        let open: Seats = (1 << self.squares(outputs).len()) - 1;
        let is_hopeless = self.demands.iter().any(|demand| demand & open == 0);
        if is_hopeless { 0 } else { self.fit(kind).seats & open }
    }

    fn fit(&self, kind: Kind) -> &Fit {
        self.fits[kind as usize].get_or_init(|| {
            let combiner = self.combiner;
            let us = self.combiner.schedule.turn;
            let guarded_enemy =
                self.vacated.king(!us).filter(|_| combiner.schedule.forbids_check());
            let mut fit = Fit::default();
            for (index, &square) in self.squares.iter().enumerate() {
                let mut demands = guarded_enemy.map_or_else(Vec::new, |king| {
                    self.demands_of(Cell::of(us, kind), square, king)
                });
                if kind == Kind::King {
                    demands.extend(self.demands_of_side(!us, square));
                }
                if !demands.contains(&0)
                    && combiner.chess.check_site(&self.vacated, kind, square).is_ok()
                {
                    fit.seats |= 1 << index;
                    fit.demands.extend(demands.into_iter().map(|seats| (1 << index, seats)));
                }
            }
            fit
        })
    }

    /// Under `atoms=removed` the truce sees through atoms and piles.
    fn blocks(&self, kind: Kind) -> bool {
        self.combiner.rules.atoms != AtomFate::Removed || !kind.is_atom()
    }

    fn demands_of_side(&self, attacker: Color, king: Square) -> Vec<Seats> {
        let units = self.vacated.occupied(attacker).iter();
        units.flat_map(|&from| self.demands_of(self.vacated.cell(from), from, king)).collect()
    }

    /// What would keep a unit from attacking `king`. A demand of no seats cannot be met.
    fn demands_of(&self, unit: Cell, from: Square, king: Square) -> Vec<Seats> {
        let is_clear = |square| self.attacks(&self.vacated).is_clear(square);
        let is_armed = unit.is_in(self.attacks(&self.vacated).armed_kinds(unit.owner()));
        if !is_armed || self.combiner.rules.lines_up {
            return Vec::new();
        }
        let route = self.combiner.rules.routes.route(unit, unit.owner(), from, king);
        match route.filter(|route| route.is_open(from, king, is_clear)) {
            None => Vec::new(),
            Some(Route::Leap) => vec![0],
            Some(Route::Slide(step)) => vec![self.seats_among(between(from, king, step))],
            Some(Route::Passings(passings)) => {
                let open = passings
                    .iter()
                    .filter(|passing| !passing.needs_screen() && passing.is_open(from, is_clear));
                open.map(|passing| self.seats_among(passing.squares(from))).collect()
            }
        }
    }
}

/// A seat of its own for each output, from among its options and the earliest where it can.
fn match_seats(options: &Seating) -> Option<Seating> {
    let mut seating: Seating = options.iter().map(|_| 0).collect();
    (0..options.len())
        .all(|index| find_seat(index, options, &mut seating, &mut 0))
        .then_some(seating)
}

/// Seats one output, moving others if need be. `asked` are the seats whose holders have tried.
fn find_seat(index: usize, options: &Seating, seating: &mut Seating, asked: &mut Seats) -> bool {
    let free = seating.iter().fold(options[index], |free, taken| free & !taken);
    if free != 0 {
        seating[index] = 1 << free.trailing_zeros();
        return true;
    }
    for holder in 0..seating.len() {
        let seat = seating[holder];
        if seat & options[index] & !*asked != 0 {
            *asked |= seat;
            if find_seat(holder, options, seating, asked) {
                seating[index] = seat;
                return true;
            }
        }
    }
    false
}
