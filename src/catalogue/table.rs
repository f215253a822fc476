use super::Atoms;
use super::gait::Course::{Bent, Straight};
use super::gait::Gait::{self, *};
use super::gait::Lines::{Any, Diagonal, Orthogonal};
use super::gait::UNLIMITED;

pub(super) struct Entry {
    pub code: &'static str,
    pub name: &'static str,
    pub cost: Atoms,
    pub gaits: &'static [Gait],
}

macro_rules! catalogue {
    ($($kind:ident $code:literal $name:literal ($wazirs:literal, $ferzes:literal) $gaits:expr;)*) => {
        /// A kind of atom or piece.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Kind {
            $(#[doc = concat!($name, ", written `", $code, "`.")] $kind,)*
        }

        impl Kind {
            /// Every kind, in the catalogue's order.
            pub const ALL: [Kind; 37] = [$(Kind::$kind,)*];
        }

        pub(super) static ENTRIES: [Entry; 37] = [$(
            Entry { code: $code, name: $name, cost: Atoms::new($wazirs, $ferzes), gaits: &$gaits },
        )*];
    };
}

// Kind, code, name, cost as (wazirs, ferzes), ways of moving.
catalogue! {
    Ferz "F" "Ferz" (0, 1) [Step(Diagonal)];
    Wazir "W" "Wazir" (1, 0) [Step(Orthogonal)];

    Alfil "A" "Alfil" (0, 2) [Jump(Diagonal)];
    Elephant "E" "Elephant" (0, 2) [StepOrJump(Diagonal)];
    Bishop3 "B3" "Three-square Bishop" (0, 3) [Slide(Diagonal, 3)];
    Shaman "S" "Shaman" (0, 3) [StepAndJump(Diagonal, Straight)];
    Bishop "B" "Bishop" (0, 4) [Slide(Diagonal, UNLIMITED)];
    BentShaman "BS" "Bent Shaman" (0, 4) [StepAndJump(Diagonal, Bent)];
    Oliphant "O" "Oliphant" (0, 4) [Twice(Diagonal, Straight)];
    TwistedKnight "TN" "Twisted Knight" (0, 5) [Twice(Diagonal, Bent)];
    Bishop9 "B9" "Nine-square Bishop" (0, 4) [Slide(Diagonal, 9)];

    Dabbabah "D" "Dabbabah" (2, 0) [Jump(Orthogonal)];
    Warmachine "WM" "Warmachine" (2, 0) [StepOrJump(Orthogonal)];
    Rook3 "R3" "Three-square Rook" (3, 0) [Slide(Orthogonal, 3)];
    Hero "H" "Hero" (3, 0) [StepAndJump(Orthogonal, Straight)];
    Rook "R" "Rook" (4, 0) [Slide(Orthogonal, UNLIMITED)];
    BentHero "BH" "Bent Hero" (4, 0) [StepAndJump(Orthogonal, Bent)];
    LightningWarmachine "LW" "Lightning Warmachine" (4, 0) [Twice(Orthogonal, Straight)];
    FlexibleKnight "FN" "Flexible Knight" (5, 0) [Twice(Orthogonal, Bent)];
    Rook9 "R9" "Nine-square Rook" (4, 0) [Slide(Orthogonal, 9)];

    Pawn "P" "Pawn" (1, 1) [PawnAdvance];
    Horse "HO" "Horse" (1, 1) [ForwardKnightLeap];
    WazirFirstKnight "NW" "Lame Knight (wazir first)" (1, 1) [LameKnight(Orthogonal)];
    FerzFirstKnight "NF" "Lame Knight (ferz first)" (1, 1) [LameKnight(Diagonal)];
    Knight "N" "Knight" (1, 1) [KnightLeap];
    Guard "G" "Guard" (1, 1) [Step(Any)];
    King "K" "King" (1, 1) [Step(Any)];

    HighPriestess "HP" "High Priestess" (1, 3) [KnightLeap, StepOrJump(Diagonal)];
    Minister "M" "Minister" (3, 1) [KnightLeap, StepOrJump(Orthogonal)];
    WarElephant "WE" "War Elephant" (2, 2) [StepOrJump(Diagonal), Jump(Orthogonal)];
    JumpingGeneral "JG" "Jumping General" (2, 2) [StepOrJump(Any)];
    Archbishop "AB" "Archbishop" (1, 5) [KnightLeap, Slide(Diagonal, UNLIMITED)];
    Chancellor "C" "Chancellor" (5, 1) [KnightLeap, Slide(Orthogonal, UNLIMITED)];
    Queen "Q" "Queen" (4, 4) [Slide(Any, UNLIMITED)];
    ParallelGeneral "PG" "Parallel General" (4, 4) [Twice(Any, Straight)];
    Amazon "AM" "Amazon" (5, 5) [KnightLeap, Slide(Any, UNLIMITED)];
    ZigzagGeneral "ZG" "Zigzag General" (5, 5) [Twice(Any, Bent)];
}
