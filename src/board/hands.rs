use super::{ByColor, Color};
use crate::catalogue::{Kind, KindSet};

/// Only own and shogi pieces are ever in hand, and their numbers differ in the last five bits.
const SLOTS: usize = 32;

fn slot(kind: Kind) -> usize {
    kind as usize % SLOTS
}

/// What shogi adds to a board: the pieces that each side has captured, and may put back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hands {
    counts: ByColor<[u16; SLOTS]>,
    /// The kinds whose count is not zero.
    kinds: ByColor<KindSet>,
}

impl Hands {
    /// The kinds of which a side has any.
    pub fn kinds(&self, color: Color) -> KindSet {
        self.kinds[color]
    }

    /// How many of a kind a side has.
    pub fn count(&self, color: Color, kind: Kind) -> u16 {
        if self.kinds[color].contains(kind) { self.counts[color][slot(kind)] } else { 0 }
    }

    /// The kinds that a side has, in the catalogue's order, and how many of each.
    pub fn of(&self, color: Color) -> impl Iterator<Item = (Kind, u16)> {
        self.kinds[color].iter().map(move |kind| (kind, self.counts[color][slot(kind)]))
    }

    pub(super) fn set(&mut self, color: Color, kind: Kind, count: u16) {
        self.counts[color][slot(kind)] = count;
        let others = self.kinds[color].without(KindSet::NONE.with(kind));
        self.kinds[color] = if count > 0 { others.with(kind) } else { others };
    }
}
