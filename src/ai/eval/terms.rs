//! What the evaluation counts. `weights.rs` says what each is worth.

use std::ops::{Add, AddAssign, Mul, Sub};

use strum::{EnumCount, VariantArray};

use crate::catalogue::Kind;

/// Counts are in sixteenths, so that a term can apply in part.
pub(super) const ONE: i32 = 16;
/// The tables of ranks and of files have so many entries, whatever the board's size.
pub(super) const RANK_BANDS: usize = 8;
pub(super) const FILE_BANDS: usize = 4;

/// Kinds that are played alike share their weights, which is how an own piece gets its own.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, EnumCount)]
pub(super) enum Role {
    #[default]
    Leaper,
    Bishop,
    Rook,
    GreatLeaper,
    Queen,
    Pawn,
    King,
}

/// The roles before the pawn's.
pub(super) const PIECE_ROLES: usize = Role::Pawn as usize;

/// Each has one weight, or a table of them: see [`Term::entries`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, EnumCount, VariantArray)]
#[doc(hidden)]
pub enum Term {
    // A kind's value, from the squares that it reaches on an average board of this size.
    Steps,
    Jumps,
    SecondLegs,
    Slides,
    LongLeaps,
    LongSlides,
    /// Many moves in one piece are worth more than the same moves in several.
    Concentration,
    /// The part of the board that it can never visit.
    Confinement,
    /// The moves that can be blocked, by how much fuller than usual the board is.
    Crowding,
    Pawn,
    PassiveAtom,

    /// For a piece of each role, by the share of each role among the enemy's pieces.
    Matchup,

    // Where a unit stands.
    Rank,
    File,
    Centre,
    Mobility,
    Cramped,
    NearEnemyKing,
    NearOwnKing,
    Outpost,
    BehindPawn,
    Defended,
    OpenFile,
    HalfOpenFile,
    BothDiagonalColours,
    PawnsOnItsColour,

    // Pawns.
    PawnAdvance,
    PawnSupported,
    PawnAbreast,
    PawnLinkedAndAdvanced,
    PawnIsolated,
    PawnBackward,
    PawnWeakOnOpenFile,
    PawnDoubled,
    PawnBlocked,
    PawnLoose,
    Passed,
    PassedAndFree,
    PassedAndBlocked,
    PassedAndEscorted,
    PassedFarFromEnemyKing,
    PassedFarFromOwnKing,
    PassedOutOfReach,

    // The king.
    Shield,
    Storm,
    Flights,
    Exposure,
    // The danger to the king, whose square is what counts.
    Danger,
    DangerToMove,
    DangerFromZone,
    DangerFromAttackers,
    DangerFromDoubleAttacks,
    DangerFromWeakSquares,
    DangerFromSafeChecks,
    DangerFromOtherChecks,
    DangerFromFlights,
    DangerFromOpenFiles,
    DangerFromDefenders,
    DangerFromExposure,
    DangerFromForce,

    // What is about to be taken: a small piece or a large one, of the side to move or the other.
    AttackedByPawn,
    AttackedByWeaker,
    Loose,
    Outnumbered,
    AttackedByPawnsAdvance,
    Forked,
    Tempo,

    /// In hundredths of each built-in kind's value.
    Correction,

    // For the builder alone: what a piece will come to beyond its value, in hundredths of that.
    PotentialOfRole,
    Potential,
}

impl Term {
    /// Where each term's weights begin, and last their number.
    const STARTS: [usize; Term::COUNT + 1] = {
        let (mut starts, mut term) = ([0; _], 0);
        while term < Term::COUNT {
            starts[term + 1] = starts[term] + Term::VARIANTS[term].entries();
            term += 1;
        }
        starts
    };

    pub const fn entries(self) -> usize {
        use Term::*;
        match self {
            Rank => Role::COUNT * RANK_BANDS,
            File => Role::COUNT * FILE_BANDS,
            Matchup => PIECE_ROLES * PIECE_ROLES,
            Centre => Role::COUNT,
            Mobility | Cramped | NearEnemyKing | NearOwnKing | Outpost | BehindPawn => PIECE_ROLES,
            DangerFromZone | DangerFromSafeChecks | PotentialOfRole => PIECE_ROLES,
            Passed => 6,
            Shield | Storm | Flights => 4,
            AttackedByPawn | AttackedByWeaker | Loose | Outnumbered => 4,
            PawnLoose | Forked => 2,
            Correction | Potential => Kind::BUILT_IN.len(),
            _ => 1,
        }
    }

    /// The place of a kind's weight in a table of kinds. An own piece has none.
    pub(super) fn place_of(self, kind: Kind) -> Option<usize> {
        ((kind as usize) < self.entries()).then(|| self.start() + kind as usize)
    }

    /// The place of its first weight.
    #[inline(always)]
    pub const fn start(self) -> usize {
        Term::STARTS[self as usize]
    }
}

pub(super) const WEIGHTS: usize = Term::STARTS[Term::COUNT];

/// Each weight on 8x8 and on 19x19, and for each of those with full armies and in an ending.
pub type Weights = [[[i16; 2]; 2]; WEIGHTS];

/// How far a board is on the way from 8x8 to 19x19. Play changes most among the small ones.
#[doc(hidden)]
pub fn largeness(size: u8) -> f32 {
    (1.0 - 8.0 / f32::from(size)).max(0.0) * 19.0 / 11.0
}

/// A score with full armies and one in an ending, packed so that one operation serves both.
#[derive(Clone, Copy, Default)]
pub(super) struct Pair(i64);

impl Pair {
    #[inline]
    pub fn new(full: i32, ending: i32) -> Pair {
        Pair((i64::from(ending) << 32) + i64::from(full))
    }

    #[inline]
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
