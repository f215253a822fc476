//! The shogi set, and what promotes to what.

use std::sync::LazyLock;

use super::Kind::{
    DragonHorse, DragonKing, Lance, PromotedKnight, PromotedLance, PromotedSilver, ShogiBishop,
    ShogiKnight, ShogiPawn, ShogiRook, Silver, Tokin,
};
use super::table::SHOGI_ROWS;
use super::{Kind, KindSet, Piece};

pub(super) static PIECES: LazyLock<Vec<Piece>> =
    LazyLock::new(|| SHOGI_ROWS.iter().map(Piece::estimated).collect());

impl KindSet {
    pub(crate) const SHOGI: KindSet = KindSet::of(&Kind::SHOGI);
    /// The kinds that could not move from the last rank.
    pub(crate) const FORWARD_ONLY: KindSet = KindSet::of(&[ShogiPawn, Lance, ShogiKnight]);
    pub(crate) const PROMOTABLE: KindSet =
        KindSet::of(&[ShogiPawn, Lance, ShogiKnight, Silver, ShogiBishop, ShogiRook]);
    /// The kinds that lose no move by promoting.
    pub(crate) const ALWAYS_PROMOTED: KindSet = KindSet::of(&[ShogiPawn, ShogiBishop, ShogiRook]);
    pub(crate) const PROMOTED: KindSet = KindSet::of(&[
        Tokin,
        PromotedLance,
        PromotedKnight,
        PromotedSilver,
        DragonHorse,
        DragonKing,
    ]);
}

impl Kind {
    /// What a shogi piece becomes when it promotes.
    pub const fn promoted(self) -> Option<Kind> {
        match self {
            ShogiPawn => Some(Tokin),
            Lance => Some(PromotedLance),
            ShogiKnight => Some(PromotedKnight),
            Silver => Some(PromotedSilver),
            ShogiBishop => Some(DragonHorse),
            ShogiRook => Some(DragonKing),
            _ => None,
        }
    }

    /// What a shogi piece was before it promoted. Any other kind stays as it is.
    pub const fn plain(self) -> Kind {
        match self {
            Tokin => ShogiPawn,
            PromotedLance => Lance,
            PromotedKnight => ShogiKnight,
            PromotedSilver => Silver,
            DragonHorse => ShogiBishop,
            DragonKing => ShogiRook,
            other => other,
        }
    }

    /// Its row of the shogi set.
    pub(crate) fn shogi_row(self) -> Option<usize> {
        (self as usize).checked_sub(ShogiPawn as usize)
    }
}
