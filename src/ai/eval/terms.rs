//! What the evaluation counts. `weights.rs` says what each is worth.

use std::ops::{Add, AddAssign, Mul, Sub};

use strum::EnumCount;

use crate::catalogue::Kind;

/// Counts are in sixteenths, so that a term can apply in part.
pub(super) const ONE: i32 = 16;

#[derive(Clone, Copy, EnumCount, strum::VariantNames)]
#[doc(hidden)]
pub enum Term {
    // A kind's value, from the squares that it reaches on an average board of this size.
    Steps,
    Jumps,
    SecondLegs,
    Slides,
    /// Many moves in one piece are worth more than the same moves in several.
    Concentration,
    /// The part of the board that it can never visit.
    Confinement,
    Pawn,
    PawnOnLargeBoard,
    PassiveAtom,

    // How that value grows on the largest board, in hundredths of its logarithm. As a factor, these
    // cannot make a small piece worth less than nothing.
    OnLargeBoard,
    LongLeapsOnLargeBoard,
    LongSlidesOnLargeBoard,
    ConcentrationOnLargeBoard,
    ConfinementOnLargeBoard,

    // Where a piece stands.
    LeaperMobility,
    SliderMobility,
    LeaperCentre,
    SliderCentre,
    OnFirstRank,
    LeaperNearEnemyKing,
    SliderNearEnemyKing,
    NearOwnKing,
    Defended,
    FileWithoutOwnPawn,
    BothDiagonalColours,

    // Pawns.
    PawnAdvance,
    PawnCentre,
    PawnSupported,
    PawnAbreast,
    PawnIsolated,
    PawnDoubled,
    Passed,
    PassedAndFree,
    PassedFarFromEnemyKing,
    PassedFarFromOwnKing,

    // The king.
    KingCentre,
    KingAdvance,
    KingCentralFile,
    KingShield,
    KingFlights,
    KingPressure,
    KingPressureSquared,
    KingWeakSquares,

    // What is about to be taken, by the side to move and by the other.
    ThreatToMove,
    ThreatWaiting,
    LooseToMove,
    LooseWaiting,
    Tempo,
}

/// A weight for each term, then a correction to each kind's value in hundredths.
/// Each is given for a full board and for an ending.
pub type Weights = [[i16; 2]; Term::COUNT + Kind::ALL.len()];

/// A score with full armies and one in an ending, packed so that one operation serves both.
#[derive(Clone, Copy, Default)]
pub(super) struct Pair(i64);

impl Pair {
    pub fn new(full: i32, ending: i32) -> Pair {
        Pair((i64::from(ending) << 32) + i64::from(full))
    }

    pub fn of(term: Term, weights: &Weights) -> Pair {
        let [full, ending] = weights[term as usize];
        Pair::new(full.into(), ending.into())
    }

    pub fn split(self) -> (i32, i32) {
        (self.0 as i32, ((self.0 + (1 << 31)) >> 32) as i32)
    }
}

impl Add for Pair {
    type Output = Pair;

    fn add(self, other: Pair) -> Pair {
        Pair(self.0 + other.0)
    }
}

impl AddAssign for Pair {
    fn add_assign(&mut self, other: Pair) {
        self.0 += other.0;
    }
}

impl Sub for Pair {
    type Output = Pair;

    fn sub(self, other: Pair) -> Pair {
        Pair(self.0 - other.0)
    }
}

impl Mul<i32> for Pair {
    type Output = Pair;

    fn mul(self, count: i32) -> Pair {
        Pair(self.0 * i64::from(count))
    }
}
