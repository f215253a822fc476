//! Which squares each side attacks or defends, and with what.

use super::pawns::Pawns;
use super::terms::{PIECE_ROLES, Role};
use crate::board::{CELLS, Color, Square};

/// The bits of a square: one for each role of piece, then one for each class, weakest first, and
/// one for "more than once".
pub(super) const ROLES: u16 = (1 << PIECE_ROLES) - 1;
pub(super) const PAWN: u16 = 1 << 8;
pub(super) const KING: u16 = 1 << 14;
pub(super) const TWICE: u16 = 1 << 15;

/// What a unit leaves on the squares that it covers. Pieces of one class are of much the same worth.
pub(super) fn mark_of(role: Role, squares_reached: f32) -> u16 {
    let class = [4.2, 7.8, 12.5, 22.0].iter().filter(|&&step| squares_reached > step).count();
    match role {
        Role::Pawn => PAWN,
        Role::King => KING,
        _ => PAWN << (1 + class) | 1 << role as u16,
    }
}

#[derive(Clone)]
pub(in crate::ai) struct Cover {
    squares: [[u16; 2]; CELLS],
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
    pub(super) fn at(&self, color: Color, square: Square) -> u16 {
        self.squares[square.index()][color as usize]
    }

    #[inline]
    pub(super) fn add(&mut self, color: Color, square: Square, mark: u16) {
        let bits = &mut self.squares[square.index()][color as usize];
        // The sum carries into the top bit exactly when a mark is there already.
        *bits |= mark | bits.wrapping_add(!TWICE) & TWICE;
    }

    #[inline]
    pub fn by(&self, color: Color, square: Square) -> bool {
        self.at(color, square) != 0
    }

    #[inline]
    pub fn twice_by(&self, color: Color, square: Square) -> bool {
        self.at(color, square) & TWICE != 0
    }

    /// Whether `color` covers a square with something weaker than what leaves `mark`.
    #[inline]
    pub fn by_weaker(&self, color: Color, square: Square, mark: u16) -> bool {
        self.at(color, square) & (mark & !ROLES).saturating_sub(PAWN) != 0
    }
}
