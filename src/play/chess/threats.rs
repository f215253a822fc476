//! Checks, pins and screens around one king.

use std::ops::BitOr;

use arrayvec::ArrayVec;

use crate::board::{Board, Color, Square};
use crate::catalogue::KindSet;
use crate::routes::{Route, Routes, between, each_where};

type Squares = ArrayVec<Square, { Board::MAX_SQUARES }>;

#[inline]
fn pin_bit(square: Square) -> u64 {
    1 << (square.index() % 64)
}

/// What the enemy can do to one king, found in a single pass over the enemy's units.
/// With it, a move is judged without being played.
pub(super) struct Threats<'a> {
    board: &'a Board,
    routes: &'a Routes,
    enemy: Color,
    king: Square,
    /// Enemies that might attack a square beside the king.
    near: Squares,
    /// Enemies that give check, or would after some move of ours.
    aiming: Squares,
    /// A bit for each pinned unit, and in check for all. Squares share bits, which only costs a needless test.
    pinned: u64,
    /// Bits as above for the squares on which a unit might become a hopper's screen.
    screens: u64,
    /// Bits as above for the squares on which a move might end every check. All, without check.
    remedies: u64,
    /// Bits as above for the units whose moves must be judged one by one.
    restrained: u64,
}

impl<'a> Threats<'a> {
    /// No threats yet. The lists are large, so [`Threats::scan`] fills them in place.
    #[inline]
    pub fn new(board: &'a Board, routes: &'a Routes, king: Square, enemy: Color) -> Threats<'a> {
        Threats {
            board,
            routes,
            enemy,
            king,
            near: Squares::new(),
            aiming: Squares::new(),
            pinned: 0,
            screens: 0,
            remedies: !0,
            restrained: 0,
        }
    }

    #[inline]
    pub fn scan(&mut self, armed: KindSet) {
        let board = self.board;
        let routes = self.routes;
        let king = self.king;
        let is_near = |from| board.cell(from).is_in(routes.near(from, king).intersection(armed));
        each_where(board.occupied(self.enemy), is_near, |from| {
            self.near.push(from);
            if let Some(route) = routes.route(board.cell(from), self.enemy, from, king) {
                self.trace(from, &route);
            }
        });
    }

    fn trace(&mut self, from: Square, route: &Route) {
        let board = self.board;
        let us = !self.enemy;
        let mut aims = route.is_open(from, self.king, |square| board.is_empty(square));
        if aims {
            let blocks = match *route {
                Route::Leap => 0,
                Route::Slide(step) => {
                    between(from, self.king, step).map(pin_bit).fold(0, BitOr::bitor)
                }
                Route::Passings(_) => !0,
            };
            self.pinned = !0;
            self.remedies &= pin_bit(from) | blocks;
        }
        for passing in route.passings().iter().filter(|passing| passing.needs_screen()) {
            if passing.squares(from).all(|square| board.is_empty(square)) {
                self.screens |= passing.squares(from).map(pin_bit).fold(0, BitOr::bitor);
                self.restrained = !0;
                aims = true;
            }
        }
        let mut pin = |square| {
            if board.cell(square).belongs_to(us) {
                self.pinned |= pin_bit(square);
                aims = true;
            }
        };
        match *route {
            Route::Leap => {}
            Route::Slide(step) => {
                let mut blockers =
                    between(from, self.king, step).filter(|&square| !board.is_empty(square));
                if let (Some(only), None) = (blockers.next(), blockers.next()) {
                    pin(only);
                }
            }
            // These are short or rare, so any unit on one may count as the last thing shutting it.
            Route::Passings(passings) => {
                passings.iter().flat_map(|passing| passing.squares(from)).for_each(pin)
            }
        }
        if aims {
            self.aiming.push(from);
            self.restrained |= self.pinned;
        }
    }

    /// Whether the moves of the unit on `from`, not the king, need [`Threats::allows`].
    #[inline]
    pub fn restrains(&self, from: Square) -> bool {
        self.restrained & pin_bit(from) != 0
    }

    /// Whether the king is safe after another unit's move.
    #[inline]
    pub fn allows(&self, from: Square, to: Square) -> bool {
        let may_end_checks = self.remedies & pin_bit(to) != 0;
        let may_open_attack = self.pinned & pin_bit(from) != 0 || self.screens & pin_bit(to) != 0;
        may_end_checks && (!may_open_attack || self.is_safe_after(from, to))
    }

    /// Whether the king is safe after a piece from hand has been put on a square.
    pub fn allows_put(&self, to: Square) -> bool {
        // No square is left, and the king's own is one that no attack passes through.
        !self.restrains(self.king) || self.allows(self.king, to)
    }

    fn is_safe_after(&self, from: Square, to: Square) -> bool {
        let is_empty = |square| square == from || square != to && self.board.is_empty(square);
        !self.any_reaches(&self.aiming, self.king, to, is_empty)
    }

    /// Whether the king would be safe on a square beside it.
    #[inline]
    pub fn allows_king(&self, to: Square) -> bool {
        !self.any_reaches(&self.near, to, to, |square| {
            square == self.king || self.board.is_empty(square)
        })
    }

    #[inline]
    fn any_reaches(
        &self,
        enemies: &[Square],
        target: Square,
        captured: Square,
        is_empty: impl Fn(Square) -> bool,
    ) -> bool {
        enemies.iter().any(|&from| {
            self.routes.attacks(self.board.cell(from), from, target, &is_empty) && from != captured
        })
    }
}
