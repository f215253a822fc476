//! A catalogue's moves as offsets into the padded board, derived when the rules are checked.

mod moves;
mod route;

use std::sync::{Arc, LazyLock};

pub(crate) use moves::Moves;
pub(crate) use route::{Passing, Route, between};

use crate::board::{Board, Cell, Color, Offset, Square};
use crate::catalogue::{Catalogue, Kind, KindSet, Manner, Mode, Movement, Way};

/// Which kinds of one colour capture across one displacement in the two plainest ways.
#[derive(Clone, Copy, Default)]
struct Aim {
    leaping: KindSet,
    sliding: KindSet,
    step: Offset,
}

#[derive(Clone)]
pub(crate) struct Routes {
    /// By [`Cell::unit_index`].
    moves: [Moves; 128],
    /// For each colour, the kinds that may capture across a displacement. Most questions end here.
    reaching: Box<[[KindSet; Offset::TABLE]; 2]>,
    /// As White aims. Black's are turned half way round.
    aims: Box<[Aim; Offset::TABLE]>,
    /// The kinds of either colour that may capture across a displacement or one of its neighbours.
    near: Box<[KindSet; Offset::TABLE]>,
    /// Whether a unit that arrives somewhere can open an attack, as a screen.
    pub has_hoppers: bool,
}

impl Routes {
    pub fn of(catalogue: &Catalogue) -> Arc<Routes> {
        static BUILT_IN: LazyLock<Arc<Routes>> = LazyLock::new(|| {
            let mut routes = Routes {
                moves: std::array::from_fn(|_| Moves::default()),
                reaching: Box::new([[KindSet::NONE; _]; _]),
                aims: Box::new([Aim::default(); _]),
                near: Box::new([KindSet::NONE; _]),
                has_hoppers: false,
            };
            for kind in Kind::BUILT_IN {
                routes.add(kind, Catalogue::built_in()[kind].movement());
            }
            Arc::new(routes)
        });
        let mut routes = BUILT_IN.clone();
        for kind in catalogue.kinds().without(KindSet::BUILT_IN).iter() {
            Arc::make_mut(&mut routes).add(kind, catalogue[kind].movement());
        }
        routes
    }

    fn add(&mut self, kind: Kind, movement: &Movement) {
        let captures = || movement.ways().iter().filter(|way| way.path.captures);
        let mut ways_to = [0_u8; Offset::TABLE];
        captures().for_each(|way| ways_to[Offset::new(way.path.to).index()] += 1);
        let mut others = Vec::new();
        for way @ Way { path, ray, .. } in captures() {
            let to = Offset::new(path.to);
            let aim = &mut self.aims[to.index()];
            let is_only = ways_to[to.index()] == 1;
            if way.between.is_empty() {
                aim.leaping = aim.leaping.with(kind);
            } else if is_only && path.manner == Manner::Slide {
                aim.sliding = aim.sliding.with(kind);
                aim.step = Offset::new(ray.step);
            } else {
                others.push(way);
            }
            for color in Color::ALL {
                let kinds = &mut self.reaching[color as usize][(to * color.forward()).index()];
                *kinds = kinds.with(kind);
            }
            for (files, ranks) in (-1..=1).flat_map(|x| (-1..=1).map(move |y| (x, y))) {
                let beside = Offset::new((path.to.0 + files, path.to.1 + ranks));
                for index in [beside.index(), (beside * -1).index()] {
                    self.near[index] = self.near[index].with(kind);
                }
            }
            self.has_hoppers |= ray.hops();
        }
        for color in Color::ALL {
            self.moves[Cell::of(color, kind).unit_index()] = Moves::new(movement, &others, color);
        }
    }

    /// No moves at all for a pile.
    #[inline]
    pub fn moves(&self, unit: Cell) -> &Moves {
        &self.moves[unit.unit_index()]
    }

    /// The kinds that, from `from`, might attack `target` or a square beside it.
    #[inline]
    pub fn near(&self, from: Square, target: Square) -> KindSet {
        self.near[Offset::between(from, target).index()]
    }

    /// Whether `unit` would capture on `to` from `from` if the squares between allowed it.
    #[inline]
    pub fn aims_at(&self, unit: Cell, color: Color, from: Square, to: Square) -> bool {
        unit.is_in(self.reaching[color as usize][Offset::between(from, to).index()])
    }

    /// The one attack test: whether `unit` on `from` could capture on `to`, if just the squares
    /// that pass `is_empty` were empty.
    #[inline]
    pub fn attacks(
        &self,
        unit: Cell,
        from: Square,
        to: Square,
        is_empty: impl Fn(Square) -> bool,
    ) -> bool {
        self.route(unit, unit.owner(), from, to)
            .is_some_and(|route| route.is_open(from, to, is_empty))
    }

    /// The same on a board as it is, but for `unit` standing on `from`.
    #[inline]
    pub fn covers(&self, board: &Board, unit: Cell, from: Square, to: Square) -> bool {
        self.attacks(unit, from, to, |square| board.is_empty(square))
    }

    /// How `unit` would capture on `to` from `from`, if it ever could.
    #[inline]
    pub fn route(&self, unit: Cell, color: Color, from: Square, to: Square) -> Option<Route<'_>> {
        let offset = Offset::between(from, to);
        let aim = &self.aims[(offset * color.forward()).index()];
        if !self.aims_at(unit, color, from, to) {
            None
        } else if unit.is_in(aim.sliding) {
            Some(Route::Slide(aim.step * color.forward()))
        } else if unit.is_in(aim.leaping) {
            Some(Route::Leap)
        } else {
            Route::among(&self.moves(unit).captures, offset)
        }
    }

    /// How `unit` would capture on `to`, or go there if it were empty, as `mode` says.
    #[inline]
    pub fn route_for(&self, mode: Mode, unit: Cell, from: Square, to: Square) -> Option<Route<'_>> {
        match &self.moves(unit).quiet {
            Some(quiet) if mode == Mode::MOVE => Route::among(quiet, Offset::between(from, to)),
            _ => self.route(unit, unit.owner(), from, to),
        }
    }
}

/// Visits the squares that pass a test. Testing them all first, without a branch, spares the
/// processor a wrong guess at each one that passes.
#[inline]
pub(crate) fn each_where(
    squares: &[Square],
    test: impl Fn(Square) -> bool,
    mut visit: impl FnMut(Square),
) {
    for chunk in squares.chunks(32) {
        let mut passed = 0_u32;
        for &square in chunk.iter().rev() {
            passed = passed << 1 | u32::from(test(square));
        }
        while let Some(&square) = chunk.get(passed.trailing_zeros() as usize) {
            passed &= passed - 1;
            visit(square);
        }
    }
}
