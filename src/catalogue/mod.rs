//! The kinds of one game. A piece's moves, diagram, description and worth derive from its Betza text.

mod atoms;
mod betza;
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) mod grid;
mod kind;
mod mobility;
mod movement;
mod piece;
mod spell;
mod table;
mod words;
mod worth;

use std::ops::Index;
use std::sync::{Arc, LazyLock};

pub use atoms::Atoms;
pub use betza::BetzaError;
pub use kind::KindSet;
pub(crate) use mobility::Mobility;
pub use movement::{Manner, Path, Vector};
pub(crate) use movement::{Mode, Movement, Passage, Ray, Way};
pub use piece::Piece;
pub(crate) use piece::own_code;
pub use spell::Spell;
pub use table::Kind;

/// What each [`Kind`] means under some rules: the built-in pieces, then the own ones by code.
///
/// ```
/// # use gochess::{Kind, Rules};
/// let rules = Rules::default();
/// let hero = rules.catalogue().find("h").unwrap();
/// assert_eq!(hero, Kind::Hero);
/// assert_eq!(rules.catalogue()[hero].betza(), "[W?D][D?W]");
/// ```
#[derive(Clone, Debug)]
pub struct Catalogue(Arc<Vec<Piece>>);

static BUILT_IN: LazyLock<Catalogue> =
    LazyLock::new(|| Catalogue(Arc::new(table::ROWS.iter().map(Piece::built_in).collect())));

impl Catalogue {
    /// The most own pieces that a game may have.
    pub const MAX_OWN: usize = Kind::COUNT - Kind::ALL.len();

    /// That of all rules without own pieces.
    pub(crate) fn built_in() -> &'static Catalogue {
        &BUILT_IN
    }

    /// The kind with this code, in either letter case.
    pub fn find(&self, code: &str) -> Option<Kind> {
        let place = self.0.iter().position(|piece| piece.code().eq_ignore_ascii_case(code))?;
        Some(Kind::PLACES[place])
    }

    /// Every kind in it.
    pub fn kinds(&self) -> KindSet {
        KindSet::first(self.0.len())
    }

    /// The kinds that the rules have added.
    pub fn own_kinds(&self) -> KindSet {
        self.kinds().without(KindSet::BUILT_IN)
    }

    /// Some kinds' codes, in order, with `joint` between them.
    pub(crate) fn codes(&self, kinds: KindSet, joint: &str) -> String {
        kinds.iter().map(|kind| self[kind].code()).collect::<Vec<_>>().join(joint)
    }

    /// Adds an own piece with a new code, and tells whether there was room. Those with later codes
    /// move up, so that equal rules have equal catalogues.
    pub(crate) fn insert(&mut self, piece: Piece) -> bool {
        if self.0.len() == Kind::COUNT {
            return false;
        }
        let earlier = self.own_kinds().iter().filter(|&own| self[own].code() < piece.code());
        let place = Kind::ALL.len() + earlier.count();
        Arc::make_mut(&mut self.0).insert(place, piece);
        true
    }

    pub(crate) fn remove(&mut self, own: Kind) {
        Arc::make_mut(&mut self.0).remove(own as usize);
    }

    pub(crate) fn piece_mut(&mut self, own: Kind) -> &mut Piece {
        &mut Arc::make_mut(&mut self.0)[own as usize]
    }
}

/// An own kind of other rules gets a nameless piece without moves.
impl Index<Kind> for Catalogue {
    type Output = Piece;

    fn index(&self, kind: Kind) -> &Piece {
        static UNKNOWN: LazyLock<Piece> = LazyLock::new(Piece::unknown);
        self.0.get(kind as usize).unwrap_or_else(|| &UNKNOWN)
    }
}
