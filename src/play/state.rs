use std::fmt;

use crate::board::{ByColor, Color, Square, SquareSet};
use crate::catalogue::KindSet;

/// A stage of the game.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Phase {
    /// Stones are dropped as in Go.
    Drop,
    /// Stones are fused into pieces.
    Combine,
    /// The armies play chess.
    Chess,
    /// The only phase of `schedule=together`.
    Together,
}

impl Phase {
    /// Whether the truce holds: moves capture nothing, and kings stand still.
    pub const fn is_before_chess(self) -> bool {
        matches!(self, Phase::Drop | Phase::Combine)
    }
}

/// Why a game ended.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Reason {
    /// In check, with no legal move.
    Checkmate,
    /// Not in check, with no legal move.
    Stalemate,
    /// Nothing is left that could give check.
    Material,
    /// The same position for the third time.
    Repetition,
    /// Too long without a capture, a pawn move or a drop.
    Quiet,
    /// The side to move gave up.
    Resignation,
    /// The players agreed a draw.
    Agreement,
    /// A side had no king in time.
    NoKing,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// `None` in a draw.
    pub winner: Option<Color>,
    /// Why.
    pub reason: Reason,
}

impl Outcome {
    pub(crate) const fn draw(reason: Reason) -> Outcome {
        Outcome { winner: None, reason }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.winner {
            Some(winner) => write!(f, "{winner} wins ({})", self.reason),
            None => write!(f, "Draw ({})", self.reason),
        }
    }
}

/// Where the first stone of a pair went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum FirstStone {
    Home,
    Away,
}

/// A drop on `point` that would remove `stone` and nothing else is forbidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ko {
    pub point: Square,
    pub stone: Square,
}

/// Everything about a position but its board and its past.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct State {
    pub phase: Phase,
    pub turn: Color,
    pub outcome: Option<Outcome>,
    /// Turns finished in this phase.
    pub turns: ByColor<u32>,
    /// Stones dropped, captured ones included.
    pub stones: u32,
    /// Whole turns passed in a row.
    pub passes: u8,
    /// Turns in a row without a drop, or in chess also without a capture or a pawn move.
    pub quiet: u32,
    /// Set between the two stones of a pair.
    pub first_stone: Option<FirstStone>,
    /// The kos that bind the side to move.
    pub kos: [Option<Ko>; 2],
    /// The kos made in this turn, which will bind the opponent.
    pub new_kos: [Option<Ko>; 2],
    /// What `combine-turns=auto` comes to, once that is known.
    pub auto_turns: Option<u32>,
    /// Turns in which each side still may not give check.
    pub grace: ByColor<u8>,
    /// The long pawn advance just made, as its two squares.
    pub long_advance: Option<(Square, Square)>,
    /// Where a unit has just captured an atom, under `atoms=retaliate`.
    pub retaliation: Option<Square>,
    /// The kinds that count for `promotion=army`.
    pub armies: ByColor<KindSet>,
    /// Under `castling=yes`, where the kings and Rooks stand that have not moved.
    pub unmoved: SquareSet,
}

impl State {
    /// A phase that has just begun.
    pub fn new(phase: Phase, turn: Color) -> State {
        State {
            phase,
            turn,
            outcome: None,
            turns: ByColor::default(),
            stones: 0,
            passes: 0,
            quiet: 0,
            first_stone: None,
            kos: [None; 2],
            new_kos: [None; 2],
            auto_turns: None,
            grace: ByColor::default(),
            long_advance: None,
            retaliation: None,
            armies: ByColor::default(),
            unmoved: SquareSet::default(),
        }
    }
}
