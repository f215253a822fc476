//! The built-in pieces, as rows of data.

use super::Atoms;

pub(super) struct Row {
    pub code: &'static str,
    pub name: &'static str,
    pub cost: Atoms,
    /// In hundredths, as `node benches/worth.mjs` measured it; 0 for the king and the atoms.
    pub worth: u16,
    pub betza: &'static str,
}

macro_rules! kinds {
    (
        $($kind:ident $code:literal $name:literal ($w:literal, $f:literal) $worth:literal $betza:literal;)*
        + $($own:ident)*
        + $($shogi:ident $shogi_code:literal $shogi_name:literal ($shogi_w:literal, $shogi_f:literal) $shogi_betza:literal;)*
    ) => {
        /// A kind of atom or piece: a place in a [`Catalogue`](super::Catalogue).
        ///
        /// The built-in kinds and the shogi set have the same places in every catalogue. Between
        /// them lie twelve places for own pieces, whose meaning the rules give.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Kind {
            $(#[doc = concat!($name, ", written `", $code, "`.")] $kind,)*
            $(#[doc(hidden)] $own,)*
            $(#[doc = concat!("Shogi's ", $shogi_name, ", written `", $shogi_code, "`.")] $shogi,)*
        }

        impl Kind {
            /// The atoms and the chess set, in the catalogue's order.
            pub const BUILT_IN: [Kind; 37] = [$(Kind::$kind,)*];

            /// The shogi set, but for the king.
            pub(super) const SHOGI: [Kind; 13] = [$(Kind::$shogi,)*];

            /// Every place that a catalogue can have.
            pub(crate) const ALL: &[Kind] = &[$(Kind::$kind,)* $(Kind::$own,)* $(Kind::$shogi,)*];
        }

        pub(super) static ROWS: [Row; 37] = [$(
            Row { code: $code, name: $name, cost: Atoms::new($w, $f), worth: $worth, betza: $betza },
        )*];

        pub(super) static SHOGI_ROWS: [Row; 13] = [$(Row {
            code: $shogi_code,
            name: $shogi_name,
            cost: Atoms::new($shogi_w, $shogi_f),
            worth: 0,
            betza: $shogi_betza,
        },)*];
    };
}

// Kind, code, name, cost as (wazirs, ferzes), worth, move.
kinds! {
    Ferz "F" "Ferz" (0, 1) 0 "F";
    Wazir "W" "Wazir" (1, 0) 0 "W";

    Alfil "A" "Alfil" (0, 2) 19 "A";
    Elephant "E" "Elephant" (0, 2) 58 "FA";
    Bishop3 "B3" "Three-square Bishop" (0, 3) 86 "B3";
    Shaman "S" "Shaman" (0, 3) 89 "[F?A][A?F]";
    Bishop "B" "Bishop" (0, 4) 240 "B";
    BentShaman "BS" "Bent Shaman" (0, 4) 210 "[F?aA][A?aF]";
    Oliphant "O" "Oliphant" (0, 4) 130 "[F?A][A?F][A-A]";
    TwistedKnight "TN" "Twisted Knight" (0, 5) 460 "[F?aF][F?aA][A?aF][A?aA]";
    Bishop9 "B9" "Nine-square Bishop" (0, 4) 230 "B9";

    Dabbabah "D" "Dabbabah" (2, 0) 27 "D";
    Warmachine "WM" "Warmachine" (2, 0) 77 "WD";
    Rook3 "R3" "Three-square Rook" (3, 0) 110 "R3";
    Hero "H" "Hero" (3, 0) 130 "[W?D][D?W]";
    Rook "R" "Rook" (4, 0) 500 "R";
    BentHero "BH" "Bent Hero" (4, 0) 300 "[W?aD][D?aW]";
    LightningWarmachine "LW" "Lightning Warmachine" (4, 0) 200 "[W?D][D?W][D-D]";
    FlexibleKnight "FN" "Flexible Knight" (5, 0) 790 "[W?aW][W?aD][D?aW][D?aD]";
    Rook9 "R9" "Nine-square Rook" (4, 0) 390 "R9";

    Pawn "P" "Pawn" (1, 1) 22 "fmWfcF";
    Horse "HO" "Horse" (1, 1) 15 "ffN";
    WazirFirstKnight "NW" "Lame Knight (wazir first)" (1, 1) 44 "[W-F]";
    FerzFirstKnight "NF" "Lame Knight (ferz first)" (1, 1) 58 "[F-W]";
    Knight "N" "Knight" (1, 1) 79 "N";
    Guard "G" "Guard" (1, 1) 57 "K";
    King "K" "King" (1, 1) 0 "K";

    HighPriestess "HP" "High Priestess" (1, 3) 230 "NFA";
    Minister "M" "Minister" (3, 1) 190 "NWD";
    WarElephant "WE" "War Elephant" (2, 2) 140 "FAD";
    JumpingGeneral "JG" "Jumping General" (2, 2) 230 "KDA";
    Archbishop "AB" "Archbishop" (1, 5) 600 "NB";
    Chancellor "C" "Chancellor" (5, 1) 1000 "NR";
    Queen "Q" "Queen" (4, 4) 1300 "Q";
    ParallelGeneral "PG" "Parallel General" (4, 4) 650 "[W?D][F?A][D?W][A?F][D-D][A-A]";
    Amazon "AM" "Amazon" (5, 5) 1900 "NQ";
    ZigzagGeneral "ZG" "Zigzag General" (5, 5) 1800 "[K?aK][K?aD][K?aA][D?aK][A?aK][D-aD][A-aA][D-A][A-D]";

    + Own1 Own2 Own3 Own4 Own5 Own6 Own7 Own8 Own9 Own10 Own11 Own12

    // A promoted piece costs what its plain kind does.
    + ShogiPawn "FU" "Pawn" (1, 1) "fW";
    Lance "KY" "Lance" (2, 0) "fR";
    ShogiKnight "KE" "Knight" (1, 2) "ffN";
    Silver "GI" "Silver General" (1, 3) "FfW";
    Gold "KI" "Gold General" (3, 1) "WfF";
    ShogiBishop "KA" "Bishop" (0, 6) "B";
    ShogiRook "HI" "Rook" (7, 0) "R";
    Tokin "TO" "Tokin" (0, 0) "WfF";
    PromotedLance "NY" "Promoted Lance" (0, 0) "WfF";
    PromotedKnight "NK" "Promoted Knight" (0, 0) "WfF";
    PromotedSilver "NG" "Promoted Silver" (0, 0) "WfF";
    DragonHorse "UM" "Dragon Horse" (0, 0) "BW";
    DragonKing "RY" "Dragon King" (0, 0) "RF";
}
