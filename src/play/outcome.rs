use std::fmt;

use crate::board::Color;

/// Why a game ended.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    serde::Serialize,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[non_exhaustive]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// In check, with no legal move.
    Checkmate,
    /// Not in check, with no legal move. In shogi that loses.
    Stalemate,
    /// Nothing is left that could give check.
    Material,
    /// The same position for the third time, or in shogi the fourth.
    Repetition,
    /// Too long without a capture, a pawn move or a drop.
    Quiet,
    /// A side gave up.
    Resignation,
    /// The players agreed a draw.
    Agreement,
    /// A side had no king in time.
    NoKing,
    /// The side to move ran out of time. Against a bare king that draws.
    Time,
    /// In shogi, a side repeated the position by giving check with every move, and lost.
    PerpetualCheck,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Outcome {
    /// `None` in a draw.
    pub winner: Option<Color>,
    /// Why.
    pub reason: Reason,
}

impl Outcome {
    pub(crate) const fn win(winner: Color, reason: Reason) -> Outcome {
        Outcome { winner: Some(winner), reason }
    }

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
