use std::fmt;
use std::ops::{Add, Mul};

use crate::catalogue::Vector;

/// Files lie this far apart, so that no two displacements on a 19x19 board share an offset.
const STRIDE: i16 = 40;

/// The size of the padded array. Indices wrap, and whatever leaves the board lands on padding.
pub(crate) const CELLS: usize = 1024;

/// A square from `a1` to `s19`. Squares are ordered by file, then by rank.
///
/// ```
/// # use gochess::Square;
/// let square: Square = "k10".parse()?;
/// assert_eq!((square.file(), square.rank()), (10, 9));
/// # Ok::<(), gochess::ParseActionError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(i16);

impl Square {
    /// The side of the largest board.
    pub const MAX_SIDE: u8 = 19;

    /// The square on this file and rank, both counted from 0, if the largest board has it.
    pub const fn new(file: u8, rank: u8) -> Option<Square> {
        if file < Square::MAX_SIDE && rank < Square::MAX_SIDE {
            Some(Square(file as i16 * STRIDE + rank as i16))
        } else {
            None
        }
    }

    /// The file, counted from 0.
    pub const fn file(self) -> u8 {
        (self.0 / STRIDE) as u8
    }

    /// The rank, counted from 0.
    pub const fn rank(self) -> u8 {
        (self.0 % STRIDE) as u8
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize % CELLS
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a'.wrapping_add(self.file())), u16::from(self.rank()) + 1)
    }
}

impl serde::Serialize for Square {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The distance between two squares in the padded array.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Offset(i16);

impl Offset {
    /// The size of a table that has a place for every offset.
    pub const TABLE: usize = 2048;

    /// The four orthogonal steps, then the four diagonal ones.
    pub const STEPS: [Offset; 8] = [
        Offset(1),
        Offset(STRIDE),
        Offset(-1),
        Offset(-STRIDE),
        Offset(STRIDE + 1),
        Offset(STRIDE - 1),
        Offset(-STRIDE - 1),
        Offset(-STRIDE + 1),
    ];
    pub const ORTHOGONAL: &[Offset] = Offset::STEPS.split_at(4).0;

    pub const fn new((files, ranks): Vector) -> Offset {
        Offset(files as i16 * STRIDE + ranks as i16)
    }

    pub const fn between(from: Square, to: Square) -> Offset {
        Offset(to.0 - from.0)
    }

    pub const fn index(self) -> usize {
        self.0 as usize % Offset::TABLE
    }
}

impl Add<Offset> for Square {
    type Output = Square;

    fn add(self, offset: Offset) -> Square {
        Square(self.0 + offset.0)
    }
}

impl Mul<i8> for Offset {
    type Output = Offset;

    fn mul(self, factor: i8) -> Offset {
        Offset(self.0 * i16::from(factor))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SquareSet([u64; CELLS / 64]);

impl SquareSet {
    pub fn contains(&self, square: Square) -> bool {
        self.0[square.index() / 64] >> (square.index() % 64) & 1 != 0
    }

    /// Adds a square, and tells whether it was new.
    pub fn insert(&mut self, square: Square) -> bool {
        let new = !self.contains(square);
        self.0[square.index() / 64] |= 1 << (square.index() % 64);
        new
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> SquareSet {
        let mut set = SquareSet::default();
        for square in squares {
            set.insert(square);
        }
        set
    }
}
