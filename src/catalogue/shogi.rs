//! The shogi set's places in a catalogue, and what promotes to what. They go by number, since a
//! build without `own-pieces` has no names for them.

use std::sync::LazyLock;

use super::table::SHOGI_ROWS;
use super::{Kind, KindSet, Piece};

pub(super) const FIRST: usize = 49;

/// Each kind's promoted or plain form, counted from [`FIRST`]. The Gold General has neither.
const OTHER_FACE: [usize; 13] = [7, 8, 9, 10, 4, 11, 12, 0, 1, 2, 3, 5, 6];

pub(super) static PIECES: LazyLock<Vec<Piece>> =
    LazyLock::new(|| SHOGI_ROWS.iter().map(Piece::estimated).collect());

const fn some(bits: u64) -> KindSet {
    KindSet::from_bits(bits << FIRST).intersection(KindSet::ALL)
}

impl KindSet {
    pub(crate) const SHOGI: KindSet = some(0b111111_1111111);
    pub(crate) const SHOGI_PAWN: KindSet = some(0b1);
    /// The kinds that could not move from the last rank, and from the last two.
    pub(crate) const FORWARD_ONLY: KindSet = some(0b111);
    pub(crate) const SHOGI_KNIGHT: KindSet = some(0b100);
    pub(crate) const PROMOTABLE: KindSet = some(0b1101111);
    /// The pawn, the bishop and the rook, which lose no move by promoting.
    pub(crate) const ALWAYS_PROMOTED: KindSet = some(0b1100001);
    pub(crate) const PROMOTED: KindSet = some(0b111111_0000000);
}

impl Kind {
    /// What a shogi piece becomes when it promotes.
    pub fn promoted(self) -> Option<Kind> {
        KindSet::PROMOTABLE.contains(self).then(|| self.other_face())
    }

    /// What a shogi piece was before it promoted. Any other kind stays as it is.
    pub fn plain(self) -> Kind {
        if KindSet::PROMOTED.contains(self) { self.other_face() } else { self }
    }

    /// Its row of the shogi set.
    pub(crate) fn shogi_row(self) -> Option<usize> {
        (self as usize).checked_sub(FIRST)
    }

    fn other_face(self) -> Kind {
        Kind::PLACES[FIRST + OTHER_FACE[self as usize - FIRST]]
    }
}
