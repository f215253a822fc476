//! Where the pawns stand, as a set of ranks for each file.

use crate::board::{Color, Square};

/// A bit for each rank beyond `rank`, as `color` advances.
pub(in crate::ai) fn ranks_beyond(color: Color, rank: u8) -> u32 {
    if color == Color::White { !1 << rank } else { (1 << rank) - 1 }
}

#[derive(Clone, Default)]
pub(in crate::ai) struct PawnFiles {
    /// For each colour and file, from the one left of the board on, a bit for each rank with a pawn.
    ranks: [[u32; Square::MAX_SIDE as usize + 2]; 2],
    /// For each colour, a bit for each file with a pawn.
    files: [u32; 2],
}

impl PawnFiles {
    pub(super) fn clear(&mut self, file: u8) {
        for color in [0, 1] {
            self.ranks[color][usize::from(file) + 1] = 0;
            self.files[color] &= !(1 << file);
        }
    }

    pub(super) fn add(&mut self, color: Color, file: u8, rank: u8) {
        self.ranks[color as usize][usize::from(file) + 1] |= 1 << rank;
        self.files[color as usize] |= 1 << file;
    }

    pub fn any(&self, color: Color) -> bool {
        self.files[color as usize] != 0
    }

    /// Whether a file has no pawn of `color`.
    pub fn is_half_open(&self, color: Color, file: u8) -> bool {
        self.files[color as usize] >> file & 1 == 0
    }

    /// The files that have a pawn of `color`.
    pub fn files(&self, color: Color) -> impl Iterator<Item = u8> + use<> {
        set_bits(self.files[color as usize])
    }

    /// The ranks of a side's pawns on a file.
    pub fn ranks(&self, color: Color, file: u8) -> impl Iterator<Item = u8> + use<> {
        set_bits(self.on(color, file))
    }

    /// A bit for each rank on which a file has a pawn of `color`.
    pub fn on(&self, color: Color, file: u8) -> u32 {
        self.ranks[color as usize][index_of(file)]
    }

    /// The same for the two files beside it.
    pub fn beside(&self, color: Color, file: u8) -> u32 {
        let ranks = &self.ranks[color as usize];
        ranks[index_of(file) - 1] | ranks[index_of(file) + 1]
    }

    /// Whether a pawn of `color` could come to attack a square by advancing.
    pub fn may_attack(&self, color: Color, file: u8, rank: u8) -> bool {
        self.beside(color, file) & ranks_beyond(!color, rank) != 0
    }

    /// How many ranks from `rank` the nearest pawn of `owner` stands, as `color` advances.
    pub fn gap_ahead(&self, owner: Color, color: Color, file: u8, rank: u8) -> usize {
        let pawns = self.on(owner, file);
        let gap = match color {
            Color::White => (pawns >> rank).trailing_zeros(),
            Color::Black => (pawns << (31 - rank)).leading_zeros(),
        };
        gap as usize
    }
}

/// The limit spares the bounds checks.
fn index_of(file: u8) -> usize {
    usize::from(file.min(Square::MAX_SIDE - 1)) + 1
}

/// The places of the bits that are set, lowest first.
pub(in crate::ai) fn set_bits(mut bits: u32) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros() as u8)?;
        bits &= bits - 1;
        Some(lowest)
    })
}
