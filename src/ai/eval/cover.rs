//! Which squares each side attacks or defends, and with what.

use super::pawns::Pawns;
use crate::board::{CELLS, Color, Square};
use crate::catalogue::Kind;

/// The bits of a square: one for each class of piece, weakest first, and one for "more than once".
pub(super) const PAWN: u8 = 1;
pub(super) const KING: u8 = 1 << 6;
pub(super) const TWICE: u8 = 1 << 7;

/// Pieces of one class are of much the same worth.
pub(super) fn class_of(kind: Kind, squares_reached: f32) -> u8 {
    match kind {
        Kind::Pawn => PAWN,
        Kind::King => KING,
        _ => 2 << [4.2, 7.8, 12.5, 22.0].iter().filter(|&&step| squares_reached > step).count(),
    }
}

#[derive(Clone)]
pub(in crate::ai) struct Cover {
    squares: [[u8; 2]; CELLS],
    /// Kept here to be cleared file by file. Clearing all at once is a slow call out of the wasm.
    pub(super) pawns: Pawns,
}

impl Cover {
    pub const NONE: Cover = Cover { squares: [[0; 2]; CELLS], pawns: Pawns::NONE };

    /// Clears a board of this size. What is written on the padding is never read.
    #[inline]
    pub(super) fn clear(&mut self, size: u8) {
        for file in 0..size {
            let Some(square) = Square::new(file, 0) else { break };
            self.squares[square.index()..][..Square::MAX_SIDE as usize + 1].fill([0; 2]);
            self.pawns.clear(file);
        }
    }

    /// Takes over another's squares, for a board of this size.
    #[inline]
    pub fn copy(&mut self, other: &Cover, size: u8) {
        for square in (0..size).filter_map(|file| Square::new(file, 0)) {
            let file = square.index()..square.index() + Square::MAX_SIDE as usize + 1;
            self.squares[file.clone()].copy_from_slice(&other.squares[file]);
        }
    }

    #[inline]
    pub(super) fn at(&self, color: Color, square: Square) -> u8 {
        self.squares[square.index()][color as usize]
    }

    #[inline]
    pub(super) fn add(&mut self, color: Color, square: Square, class: u8) {
        let bits = &mut self.squares[square.index()][color as usize];
        // Adding 127 carries into the top bit exactly when a class is there already.
        *bits |= class | bits.wrapping_add(!TWICE) & TWICE;
    }

    #[inline]
    pub fn by(&self, color: Color, square: Square) -> bool {
        self.at(color, square) != 0
    }

    #[inline]
    pub fn twice_by(&self, color: Color, square: Square) -> bool {
        self.at(color, square) & TWICE != 0
    }

    /// Whether `color` covers a square with something weaker than `class`.
    #[inline]
    pub fn by_weaker(&self, color: Color, square: Square, class: u8) -> bool {
        self.at(color, square) & class.saturating_sub(1) != 0
    }
}
