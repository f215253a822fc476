use std::fmt;

use super::Kind;

impl Kind {
    /// The length of a table that has a place for every kind.
    pub(crate) const COUNT: usize = Kind::ALL.len();

    /// Whether it is a wazir or a ferz.
    pub const fn is_atom(self) -> bool {
        KindSet::ATOMS.contains(self)
    }
}

/// A set of kinds.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct KindSet(u64);

impl KindSet {
    pub(crate) const NONE: KindSet = KindSet(0);
    pub(crate) const ALL: KindSet = KindSet::first(Kind::COUNT);
    pub(crate) const BUILT_IN: KindSet = KindSet::first(Kind::BUILT_IN.len());
    pub(crate) const ATOMS: KindSet = KindSet::of(&[Kind::Wazir, Kind::Ferz]);
    pub(crate) const PAWNS: KindSet = KindSet::of(&[Kind::Pawn, Kind::ShogiPawn]);
    pub(crate) const PIECES: KindSet = KindSet::ALL.without(KindSet::ATOMS);
    pub(crate) const NINE_SQUARE: KindSet = KindSet::of(&[Kind::Bishop9, Kind::Rook9]);
    pub(crate) const PROMOTIONS: KindSet =
        KindSet::PIECES.without(KindSet::SHOGI.with(Kind::King).with(Kind::Pawn));

    /// Whether `kind` is in the set.
    pub const fn contains(self, kind: Kind) -> bool {
        self.contains_index(kind as u8)
    }

    /// Whether the set has no kind in it.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The kinds, in the catalogue's order.
    pub fn iter(self) -> impl Iterator<Item = Kind> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let kind = Kind::ALL.get(rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(*kind)
        })
    }

    /// The first so many kinds.
    pub(super) const fn first(count: usize) -> KindSet {
        KindSet((1 << count) - 1)
    }

    pub(crate) const fn of(kinds: &[Kind]) -> KindSet {
        match kinds {
            [] => KindSet::NONE,
            [first, rest @ ..] => KindSet::of(rest).with(*first),
        }
    }

    pub(crate) const fn contains_index(self, index: u8) -> bool {
        self.0 >> (index & 63) & 1 != 0
    }

    pub(crate) const fn with(self, kind: Kind) -> KindSet {
        self.with_index(kind as u8)
    }

    #[inline]
    pub(crate) const fn with_index(self, index: u8) -> KindSet {
        KindSet(self.0 | 1 << (index & 63))
    }

    pub(crate) const fn without(self, other: KindSet) -> KindSet {
        KindSet(self.0 & !other.0)
    }

    pub(crate) const fn intersection(self, other: KindSet) -> KindSet {
        KindSet(self.0 & other.0)
    }

    pub(crate) const fn union(self, other: KindSet) -> KindSet {
        KindSet(self.0 | other.0)
    }
}

impl fmt::Debug for KindSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl FromIterator<Kind> for KindSet {
    fn from_iter<I: IntoIterator<Item = Kind>>(kinds: I) -> KindSet {
        kinds.into_iter().fold(KindSet::NONE, KindSet::with)
    }
}
