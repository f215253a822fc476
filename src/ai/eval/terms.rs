//! What the evaluation counts. `weights.rs` says what each is worth.

use strum::{EnumCount, VariantArray};

use crate::catalogue::Kind;

/// Counts are in sixteenths, so that a term can apply in part.
pub(super) const ONE: i32 = 16;
/// The tables of ranks and of files have so many entries, whatever the board's size.
pub(super) const RANK_BANDS: usize = 8;
pub(super) const FILE_BANDS: usize = 4;
/// How many kinds the shogi set has besides the king.
pub(super) const SHOGI_ROWS: usize = 13;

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
pub(in crate::ai) const PIECE_ROLES: usize = Role::Pawn as usize;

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
    /// The part of the board that the kind can never visit.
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
    BishopPair,
    PawnsOnItsColour,

    // Pawns.
    PawnAdvance,
    PawnSupported,
    PawnPhalanx,
    PawnConnectedAndAdvanced,
    PawnIsolated,
    PawnBackward,
    PawnWeakOnOpenFile,
    PawnDoubled,
    PawnBlocked,
    PawnHanging,
    Passed,
    PassedAndFree,
    PassedAndBlocked,
    PassedAndSupported,
    PassedFarFromEnemyKing,
    PassedFarFromOwnKing,
    PassedUnstoppable,

    // The king.
    PawnShield,
    PawnStorm,
    FlightSquares,
    Exposure,
    // King danger. These terms are summed, and the king's side loses the square of the sum.
    Danger,
    DangerToMove,
    DangerFromZone,
    DangerFromAttackers,
    DangerFromDoubleAttacks,
    DangerFromWeakSquares,
    DangerFromSafeChecks,
    DangerFromOtherChecks,
    DangerFromFlightSquares,
    DangerFromOpenFiles,
    DangerFromDefenders,
    DangerFromExposure,
    DangerFromGreatPiece,

    // Threats: against a small piece or a large one, of the side to move or the other.
    AttackedByPawn,
    AttackedByWeaker,
    Hanging,
    Outnumbered,
    AttackedByPawnPush,
    Forked,
    Tempo,

    /// In hundredths of each built-in kind's value.
    Correction,

    // Shogi, which uses only these, and only their weights for the middlegame.
    /// For each row of the set, on 9x9. A capture counts twice, so these are lower than in chess.
    ShogiWorth,
    /// The hundredths that the first of a kind gains by being in hand, and each further one.
    ShogiInHand,
    /// In quarters, for attacking a square at each distance from a king.
    ShogiNearOwnKing,
    ShogiNearEnemyKing,
    /// What a king loses: by its ranks from its edge, by the generals beside it, and in the centre.
    ShogiExposure,
    ShogiUnguarded,
    ShogiCentralKing,
    /// In hundredths of the pressure on a king.
    ShogiPressure,
    /// In thousandths of a piece's worth: undefended; the worst threat and the second against the
    /// side to move; and the worst against the other.
    ShogiThreat,
    ShogiTempo,

    // The model of whole armies: what their pieces will come to beyond their worth, in hundredths.
    ArmyRole,
    ArmyRoleAmongPawns,
    /// For each role, by the share of each role in the enemy's army.
    ArmyMatchup,
    ArmyDuplicates,
    /// For each piece, in hundredths of 100.
    ArmyNumbers,
    ArmyPawnsAgainstPieces,
    ArmyPawnsTogether,
    /// For pawns, by the best piece that they could become.
    ArmyPromotion,
    ArmyKind,
    ArmyShogiKind,
}

impl Term {
    /// Where each term's weights begin, and last their number.
    const STARTS: [usize; Term::COUNT + 1] = {
        let mut starts = [0; _];
        let mut term = 0;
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
            Matchup | ArmyMatchup => PIECE_ROLES * PIECE_ROLES,
            Centre => Role::COUNT,
            Mobility | Cramped | NearEnemyKing | NearOwnKing | Outpost | BehindPawn => PIECE_ROLES,
            DangerFromZone | DangerFromSafeChecks | ArmyRole | ArmyRoleAmongPawns => PIECE_ROLES,
            ShogiWorth | ArmyShogiKind => SHOGI_ROWS,
            Passed | ShogiNearOwnKing | ShogiNearEnemyKing => 6,
            ShogiExposure => 5,
            ShogiUnguarded | ShogiThreat => 4,
            PawnShield | PawnStorm | FlightSquares => 4,
            AttackedByPawn | AttackedByWeaker | Hanging | Outnumbered => 4,
            PawnHanging | Forked | ShogiInHand => 2,
            Correction | ArmyKind => Kind::BUILT_IN.len(),
            _ => 1,
        }
    }

    /// The place of a kind's weight in a table of kinds. An own piece has none.
    pub(in crate::ai) fn place_of(self, kind: Kind) -> Option<usize> {
        ((kind as usize) < self.entries()).then(|| self.start() + kind as usize)
    }

    /// The place of its first weight.
    pub const fn start(self) -> usize {
        Term::STARTS[self as usize]
    }
}

pub(super) const WEIGHTS: usize = Term::STARTS[Term::COUNT];

/// Each weight on 8x8 and on 19x19, and for each of those in the middlegame and in the endgame.
pub type Weights = [[[i16; 2]; 2]; WEIGHTS];

/// How far a board is on the way from 8x8 to 19x19. Play changes most among the small ones.
#[doc(hidden)]
pub fn largeness(size: u8) -> f32 {
    (1.0 - 8.0 / f32::from(size)).max(0.0) * 19.0 / 11.0
}
