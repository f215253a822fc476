//! The numbers that links give to things. Stored links depend on every one of them:
//! add to the end of a list, and never move or change an entry.

use std::sync::LazyLock;

use super::bits::{Reader, Writer, width_for};
use super::{ReadError, damaged, later_version};
use crate::board::Square;
use crate::catalogue::{Catalogue, Kind, KindSet};
use crate::play::Phase;

pub const PHASES: [Phase; 4] = [Phase::Drop, Phase::Combine, Phase::Chess, Phase::Together];

/// Up to 64. `#` stands for the next own piece, in the order of their codes.
const KINDS: [&str; 62] = [
    "F", "W", "A", "E", "B3", "S", "B", "BS", "O", "TN", "B9", "D", "WM", "R3", "H", "R", "BH",
    "LW", "FN", "R9", "P", "HO", "NW", "NF", "N", "G", "K", "HP", "M", "WE", "JG", "AB", "C", "Q",
    "PG", "AM", "ZG", "#", "#", "#", "#", "#", "#", "#", "#", "#", "#", "#", "#", "FU", "KY", "KE",
    "GI", "KI", "KA", "HI", "TO", "NY", "NK", "NG", "UM", "RY",
];

static NUMBERED: LazyLock<[Option<Kind>; KINDS.len()]> = LazyLock::new(|| {
    let mut own = KindSet::ALL.without(KindSet::BUILT_IN).iter();
    KINDS.map(|code| Catalogue::built_in().find(code).or_else(|| own.next()))
});

/// Short forms for the text of rules and fields, up to 64. The empty one ends a text.
/// Whatever has no short form is spelled out, so a new option needs no entry.
#[rustfmt::skip]
pub const WORDS: [&str; 60] = [
    "", ",size=", ",home=", ",drops=single", ",enemy-home=closed", ",mark=any", ",ko=superko",
    ",stones=", ",drop-turns=", ",combine=stacking", ",combine=both", ",touch=orthogonal",
    ",combine-turns=", ",fission=", ",catalyst=yes", ",build-order=ladder", ",sliders=nine",
    ",atoms=retaliate", ",atoms=capture", ",atoms=removed", ",pawn-steps=", ",pawn-zone=anywhere",
    ",promotion=any", ",grace=", ",schedule=together", ",combine-from=", ",combine-until=",
    ",chess-fission=yes", ",quiet-turns=", ",cost.", ",max.", "none", "always", "free",
    "exchange", "regroup", "spill", "split", " turns=", " stones=", " auto=", " passes=",
    " quiet=", " pair=home", " pair=away", " ko=", " new-ko=", " grace=", " ep=", " retaliate=",
    " army=", " boards=", " end=repetition", " end=resignation", " end=agreement",
    ",line-up=yes", ",shared-caps=yes", ",safe-home=yes",
    // The pieces of `starter` and of `draft`, which would otherwise be most of their links.
    ",max.A=0,max.E=0,max.B3=0,max.S=0,max.B=2,max.BS=0,max.O=0,max.TN=0,max.D=0,max.WM=0\
        ,max.R3=0,max.H=0,max.R=2,max.BH=0,max.LW=0,max.FN=0,max.HO=0,max.NW=0,max.NF=0,max.N=2\
        ,max.G=0,max.HP=0,max.M=0,max.WE=0,max.JG=0,max.AB=0,max.C=0,max.Q=1,max.PG=0,max.AM=0\
        ,max.ZG=0",
    ",cost.B=3F,cost.H=4W,cost.R=5W,cost.LW=6W,cost.N=2W1F,cost.G=2W1F,cost.HP=2W4F\
        ,cost.JG=3W3F,cost.AB=2W5F,cost.C=5W2F,cost.Q=5W4F,max.A=0,max.B3=0,max.BS=0,max.O=0\
        ,max.TN=0,max.D=0,max.R3=0,max.BH=0,max.FN=0,max.HO=0,max.NW=0,max.NF=0,max.M=0,max.WE=0\
        ,max.PG=0,max.AM=0,max.ZG=0",
];

/// Squares count up the a-file, then up the b-file.
pub fn square_number(square: Square, size: u8) -> usize {
    usize::from(square.file()) * usize::from(size) + usize::from(square.rank())
}

pub fn numbered_square(number: usize, size: u8) -> Result<Square, ReadError> {
    let size = usize::from(size);
    let square = Square::new((number / size) as u8, (number % size) as u8);
    square.filter(|_| number < size * size).ok_or_else(damaged)
}

impl Writer {
    pub fn square(&mut self, square: Square, size: u8) {
        self.fixed(square_number(square, size), width_for(usize::from(size).pow(2)));
    }

    pub fn kind(&mut self, kind: Kind) {
        let number = NUMBERED.iter().position(|&numbered| numbered == Some(kind));
        self.fixed(number.expect("every kind has a number"), 6);
    }
}

impl Reader<'_> {
    pub fn square(&mut self, size: u8) -> Result<Square, ReadError> {
        numbered_square(self.fixed(width_for(usize::from(size).pow(2)))?, size)
    }

    pub fn kind(&mut self) -> Result<Kind, ReadError> {
        NUMBERED.get(self.fixed(6)?).copied().flatten().ok_or_else(later_version)
    }
}
