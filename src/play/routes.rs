//! The catalogue's paths as offsets into the padded board, derived once.

use std::sync::LazyLock;

use arrayvec::ArrayVec;

use crate::board::{Board, Cell, Color, Offset, Square};
use crate::catalogue::{Gait, Kind, KindSet, Manner};

/// A square reached in two legs. It is open if any one of its gates is empty.
pub(crate) struct Gated {
    pub to: Offset,
    pub gates: ArrayVec<Offset, 8>,
}

/// How one kind moves. The pawn's leaps are its captures.
#[derive(Default)]
pub(crate) struct Moves {
    /// As White makes them; Black's are turned half way round.
    pub leaps: Vec<Offset>,
    pub slides: Vec<Offset>,
    pub range: u8,
    pub gated: Vec<Gated>,
}

/// How White's kinds cover one displacement on an empty board.
#[derive(Clone, Copy, Default)]
struct Aim {
    leaping: KindSet,
    sliding: KindSet,
    step: Offset,
}

/// The squares whose contents decide whether a unit reaches a target.
pub(crate) enum Route<'a> {
    Leap,
    /// Every square from here to the target, in these steps, must be empty.
    Slide(Offset),
    /// One of these squares must be empty.
    Gates(&'a [Offset]),
}

pub(crate) struct Routes {
    moves: [Moves; 64],
    /// For each colour, the kinds that cover a displacement. Most questions end here.
    reaching: Box<[[KindSet; Offset::TABLE]; 2]>,
    aims: Box<[Aim; Offset::TABLE]>,
    /// The kinds of either colour that cover a displacement or one of its neighbours.
    near: Box<[KindSet; Offset::TABLE]>,
}

pub(crate) static ROUTES: LazyLock<Routes> = LazyLock::new(Routes::derive);

impl Routes {
    fn derive() -> Routes {
        let mut routes = Routes {
            moves: std::array::from_fn(|_| Moves::default()),
            reaching: Box::new([[KindSet::NONE; _]; _]),
            aims: Box::new([Aim::default(); _]),
            near: Box::new([KindSet::NONE; _]),
        };
        Kind::ALL.into_iter().for_each(|kind| routes.add(kind));
        routes
    }

    fn add(&mut self, kind: Kind) {
        let moves = &mut self.moves[kind as usize];
        for gait in kind.gaits() {
            if let Gait::Slide(lines, range) = *gait {
                moves
                    .slides
                    .extend(lines.directions().iter().map(|&direction| Offset::new(direction)));
                moves.range = range;
            }
        }
        for path in kind.paths().into_iter().filter(|path| path.manner != Manner::MoveOnly) {
            let to = Offset::new(path.to);
            let aim = &mut self.aims[to.index()];
            for color in Color::ALL {
                let kinds = &mut self.reaching[color as usize][(to * color.forward()).index()];
                *kinds = kinds.with(kind);
            }
            if let Some(via) = path.via {
                if moves.gated.iter().all(|gated| gated.to != to) {
                    moves.gated.push(Gated { to, gates: ArrayVec::new() });
                }
                for gated in moves.gated.iter_mut().filter(|gated| gated.to == to) {
                    gated.gates.push(Offset::new(via));
                }
            } else if path.manner == Manner::Slide {
                aim.sliding = aim.sliding.with(kind);
                aim.step = Offset::new((path.to.0.signum(), path.to.1.signum()));
            } else {
                aim.leaping = aim.leaping.with(kind);
                moves.leaps.push(to);
            }
            for (files, ranks) in (-1..=1).flat_map(|x| (-1..=1).map(move |y| (x, y))) {
                let beside = Offset::new((path.to.0 + files, path.to.1 + ranks));
                for index in [beside.index(), (beside * -1).index()] {
                    self.near[index] = self.near[index].with(kind);
                }
            }
        }
    }

    /// No moves at all for a pile.
    #[inline]
    pub fn moves(&self, unit: Cell) -> &Moves {
        &self.moves[usize::from(unit.kind_index())]
    }

    /// The kinds that, from `from`, might attack `target` or a square beside it.
    #[inline]
    pub fn near(&self, from: Square, target: Square) -> KindSet {
        self.near[Offset::between(from, target).index()]
    }

    /// Whether `unit` would cover `to` from `from` on an empty board.
    #[inline(always)]
    pub fn aims_at(&self, unit: Cell, color: Color, from: Square, to: Square) -> bool {
        unit.is_in(self.reaching[color as usize][Offset::between(from, to).index()])
    }

    /// The one attack test: whether `unit` on `from` would cover `to`, if just the squares that
    /// pass `is_empty` were empty.
    #[inline(always)]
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
    #[inline(always)]
    pub fn covers(&self, board: &Board, unit: Cell, from: Square, to: Square) -> bool {
        self.attacks(unit, from, to, |square| board.is_empty(square))
    }

    /// How `unit` would capture on `to` from `from`, if it could on an empty board.
    #[inline(always)]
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
            let gated = self.moves(unit).gated.iter().find(|gated| gated.to == offset)?;
            Some(Route::Gates(&gated.gates))
        }
    }
}

impl Moves {
    /// Visits every square that a unit on `from` covers, whatever stands there, padding included.
    #[inline(always)]
    pub fn each_target(
        &self,
        board: &Board,
        color: Color,
        from: Square,
        mut visit: impl FnMut(Square),
    ) {
        for &leap in &self.leaps {
            visit(from + leap * color.forward());
        }
        for &step in &self.slides {
            let (mut to, mut range) = (from, self.range);
            loop {
                (to, range) = (to + step, range - 1);
                visit(to);
                if !board.is_empty(to) || range == 0 {
                    break;
                }
            }
        }
        for gated in &self.gated {
            if gated.gates.iter().any(|&gate| board.is_empty(from + gate)) {
                visit(from + gated.to);
            }
        }
    }
}

impl Route<'_> {
    #[inline(always)]
    pub fn is_open(&self, from: Square, to: Square, is_empty: impl Fn(Square) -> bool) -> bool {
        match *self {
            Route::Leap => true,
            Route::Slide(step) => {
                let mut square = from + step;
                while square != to && is_empty(square) {
                    square = square + step;
                }
                square == to
            }
            Route::Gates(gates) => gates.iter().any(|&gate| is_empty(from + gate)),
        }
    }
}

/// Visits the squares that pass a test. Testing them all first, without a branch, spares the
/// processor a wrong guess at each one that passes.
#[inline(always)]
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

/// The squares strictly between two that lie on a line of such steps.
#[inline]
pub(crate) fn between(from: Square, to: Square, step: Offset) -> impl Iterator<Item = Square> {
    let mut square = from;
    std::iter::from_fn(move || {
        square = square + step;
        (square != to).then_some(square)
    })
}
