use std::fmt;

use super::gait::{Gait, Lines, Path, UNLIMITED};
use super::table::{ENTRIES, Entry};
use super::{Atoms, Kind};

impl Kind {
    fn entry(self) -> &'static Entry {
        &ENTRIES[self as usize]
    }

    /// The kind with this code, in either letter case.
    ///
    /// ```
    /// # use gochess::Kind;
    /// assert_eq!(Kind::from_code("zg"), Some(Kind::ZigzagGeneral));
    /// ```
    pub fn from_code(code: &str) -> Option<Kind> {
        Kind::ALL.into_iter().find(|kind| kind.code().eq_ignore_ascii_case(code))
    }

    /// The one or two characters that stand for it in texts.
    pub fn code(self) -> &'static str {
        self.entry().code
    }

    /// Its English name.
    pub fn name(self) -> &'static str {
        self.entry().name
    }

    /// Whether it is a wazir or a ferz.
    pub const fn is_atom(self) -> bool {
        KindSet::ATOMS.contains(self)
    }

    /// Every way in which it reaches a square of an empty board, as White.
    pub fn paths(self) -> Vec<Path> {
        self.gaits().iter().flat_map(|gait| gait.paths()).collect()
    }

    /// Its move, in a sentence.
    pub fn description(self) -> String {
        let gaits: Vec<_> = self.gaits().iter().map(|gait| gait.in_words()).collect();
        let mut sentence = gaits.join(", or ") + ".";
        sentence[..1].make_ascii_uppercase();
        if self == Kind::King {
            sentence += " It must be built first, and kept out of check.";
        }
        sentence
    }

    pub(crate) fn gaits(self) -> &'static [Gait] {
        self.entry().gaits
    }

    /// The chart's cost. Where range-9 sliders exist, each unlimited slide costs an atom more.
    pub(crate) fn chart_cost(self, nine_square_sliders: bool) -> Atoms {
        let surcharge = |gait: &Gait| match *gait {
            Gait::Slide(lines, UNLIMITED) if nine_square_sliders => {
                Atoms::new((lines != Lines::Diagonal).into(), (lines != Lines::Orthogonal).into())
            }
            _ => Atoms::default(),
        };
        self.entry().cost + self.gaits().iter().map(surcharge).sum()
    }
}

/// Writes the name.
impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A set of kinds.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct KindSet(u64);

impl KindSet {
    pub(crate) const NONE: KindSet = KindSet(0);
    pub(crate) const ALL: KindSet = KindSet((1 << Kind::ALL.len()) - 1);
    pub(crate) const ATOMS: KindSet = KindSet::NONE.with(Kind::Wazir).with(Kind::Ferz);
    pub(crate) const PIECES: KindSet = KindSet::ALL.without(KindSet::ATOMS);
    pub(crate) const NINE_SQUARE: KindSet = KindSet::NONE.with(Kind::Bishop9).with(Kind::Rook9);
    pub(crate) const PROMOTIONS: KindSet =
        KindSet::PIECES.without(KindSet::NONE.with(Kind::King).with(Kind::Pawn));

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

    /// The kinds' codes, in the catalogue's order, with `joint` between them.
    pub(crate) fn codes(self, joint: &str) -> String {
        self.iter().map(Kind::code).collect::<Vec<_>>().join(joint)
    }

    pub(crate) const fn contains_index(self, index: u8) -> bool {
        self.0 >> (index & 63) & 1 != 0
    }

    pub(crate) const fn with(self, kind: Kind) -> KindSet {
        KindSet(self.0 | 1 << kind as u8)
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
