//! The squares that decide whether a unit reaches one target.

use arrayvec::ArrayVec;

use crate::board::{Color, Offset, Square};
use crate::catalogue::{Ray, Way};

pub(crate) enum Route<'a> {
    Leap,
    /// Every square from here to the target, in these steps, must be empty.
    Slide(Offset),
    /// Any one of these must be open.
    Passings(&'a [Passing]),
}

/// One way to a target, by the squares that it passes.
#[derive(Clone)]
pub(crate) struct Passing {
    to: Offset,
    /// Where its first leg ends.
    pub via: Option<Offset>,
    between: ArrayVec<Offset, { Ray::ENDLESS as usize }>,
    /// Exactly one of so many last squares between must hold a unit. All others must be empty.
    screens: u8,
}

impl<'a> Route<'a> {
    /// The passings of a table from [`Passing::table`] that lead to `to`.
    pub(super) fn among(table: &'a [Passing], to: Offset) -> Option<Route<'a>> {
        let rest = &table[table.partition_point(|passing| passing.to.index() < to.index())..];
        let count = rest.iter().take_while(|passing| passing.to == to).count();
        (count > 0).then(|| Route::Passings(&rest[..count]))
    }

    #[inline]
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
            Route::Passings(passings) => any_is_open(passings, from, is_empty),
        }
    }

    pub fn passings(&self) -> &'a [Passing] {
        if let Route::Passings(passings) = self { passings } else { &[] }
    }
}

fn any_is_open(passings: &[Passing], from: Square, is_empty: impl Fn(Square) -> bool) -> bool {
    passings.iter().any(|passing| passing.is_open(from, &is_empty))
}

impl Passing {
    /// Some ways as a side takes them, in the order of their targets.
    pub(super) fn table(ways: &[&Way], color: Color) -> Vec<Passing> {
        let turned = |vector| Offset::new(vector) * color.forward();
        let passing = |way: &&Way| Passing {
            to: turned(way.path.to),
            via: way.path.via.map(turned),
            between: way.between.iter().copied().map(turned).collect(),
            screens: way.screens as u8,
        };
        let mut table: Vec<_> = ways.iter().map(passing).collect();
        table.sort_by_key(|passing| passing.to.index());
        table
    }

    pub fn needs_screen(&self) -> bool {
        self.screens > 0
    }

    #[inline]
    pub fn squares(&self, from: Square) -> impl Iterator<Item = Square> {
        self.between.iter().map(move |&offset| from + offset)
    }

    #[inline]
    pub fn is_open(&self, from: Square, is_empty: impl Fn(Square) -> bool) -> bool {
        let first_screen = self.between.len() - usize::from(self.screens);
        let mut lacks_screen = self.needs_screen();
        for (place, square) in self.squares(from).enumerate() {
            if is_empty(square) {
                continue;
            }
            if place < first_screen || !lacks_screen {
                return false;
            }
            lacks_screen = false;
        }
        !lacks_screen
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
