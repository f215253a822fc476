//! The kinds of one game. A piece's moves, diagram, description and worth derive from its Betza text.

mod atoms;
mod betza;
mod betza_error;
mod clauses;
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) mod grid;
mod kind;
mod mobility;
mod movement;
mod piece;
mod shogi;
mod spell;
mod table;
mod words;
mod worth;

use std::ops::Index;
use std::sync::{Arc, LazyLock};

pub use atoms::Atoms;
pub use betza_error::{BetzaError, BetzaFault};
pub use kind::KindSet;
pub(crate) use mobility::Mobility;
pub use movement::{Manner, Path, Vector};
pub(crate) use movement::{Mode, Movement, Passage, Ray, Way};
pub(crate) use piece::own_code;
pub use piece::{CodeFault, Piece, PieceName};
pub use spell::Spell;
pub use table::Kind;

/// What each [`Kind`] means under some rules: the built-in pieces, then the own ones by code, then
/// the shogi set.
///
/// ```
/// # use gochess::{Kind, Rules};
/// let rules = Rules::default();
/// let hero = rules.catalogue().find("h").unwrap();
/// assert_eq!(hero, Kind::Hero);
/// assert_eq!(rules.catalogue()[hero].betza(), "[W?D][D?W]");
/// ```
#[derive(Clone, Debug)]
pub struct Catalogue {
    /// The built-in pieces and the own ones.
    pieces: Arc<Vec<Piece>>,
    /// The codes of the other set are known too.
    pub(crate) set: PieceSet,
}

/// The pieces that stones can become, besides the king and the own ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum PieceSet {
    Chess,
    Shogi,
}

static BUILT_IN: LazyLock<Catalogue> = LazyLock::new(|| Catalogue {
    pieces: Arc::new(table::ROWS.iter().map(Piece::built_in).collect()),
    set: PieceSet::Chess,
});

impl Catalogue {
    /// The most own pieces that a game may have.
    pub const MAX_OWN: usize = Kind::ShogiPawn as usize - Kind::BUILT_IN.len();

    /// That of all rules without own pieces.
    pub(crate) fn built_in() -> &'static Catalogue {
        &BUILT_IN
    }

    /// The kind with this code, in either letter case.
    pub fn find(&self, code: &str) -> Option<Kind> {
        self.known().iter().find(|&kind| self[kind].code().eq_ignore_ascii_case(code))
    }

    /// Every kind of its set, and the own ones.
    pub fn kinds(&self) -> KindSet {
        let other_set = match self.set {
            PieceSet::Chess => KindSet::SHOGI,
            PieceSet::Shogi => KindSet::BUILT_IN.without(KindSet::ATOMS.with(Kind::King)),
        };
        self.known().without(other_set)
    }

    /// The kinds that the rules have added.
    pub fn own_kinds(&self) -> KindSet {
        KindSet::first(self.pieces.len()).without(KindSet::BUILT_IN)
    }

    /// Every kind that has a code, whichever the set.
    pub(crate) fn known(&self) -> KindSet {
        KindSet::first(self.pieces.len()).union(KindSet::SHOGI)
    }

    pub(crate) fn name_of(&self, kind: Kind) -> PieceName {
        self[kind].piece_name()
    }

    /// Some kinds' codes, in order, with `joint` between them.
    pub(crate) fn codes(&self, kinds: KindSet, joint: &str) -> String {
        kinds.iter().map(|kind| self[kind].code()).collect::<Vec<_>>().join(joint)
    }

    /// Adds an own piece with a new code, and tells whether there was room. Those with later codes
    /// move up, so that equal rules have equal catalogues.
    pub(crate) fn insert(&mut self, piece: Piece) -> bool {
        if self.pieces.len() == Kind::BUILT_IN.len() + Catalogue::MAX_OWN {
            return false;
        }
        let earlier = self.own_kinds().iter().filter(|&own| self[own].code() < piece.code());
        let place = Kind::BUILT_IN.len() + earlier.count();
        Arc::make_mut(&mut self.pieces).insert(place, piece);
        true
    }

    pub(crate) fn remove(&mut self, own: Kind) {
        Arc::make_mut(&mut self.pieces).remove(own as usize);
    }

    pub(crate) fn piece_mut(&mut self, own: Kind) -> &mut Piece {
        &mut Arc::make_mut(&mut self.pieces)[own as usize]
    }
}

/// An own kind of other rules gets a nameless piece without moves.
impl Index<Kind> for Catalogue {
    type Output = Piece;

    fn index(&self, kind: Kind) -> &Piece {
        static UNKNOWN: LazyLock<Piece> = LazyLock::new(Piece::unknown);
        match kind.shogi_row() {
            Some(row) => &shogi::PIECES[row],
            None => self.pieces.get(kind as usize).unwrap_or_else(|| &UNKNOWN),
        }
    }
}
