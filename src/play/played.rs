use super::{Action, Move, Outcome, Phase, Ply, Reason};
use crate::board::{Color, Square, Unit};

/// What an action did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// The action. A loss on time has [`Action::Resign`], and its own [`Played::ply`].
    pub action: Action,
    /// Who played it.
    pub color: Color,
    /// Whether it is a resignation by the side that was not to move.
    pub out_of_turn: bool,
    /// Whether it is the second stone of a pair, or the pass that gives that stone up.
    pub ends_pair: bool,
    /// The phase in which it was played.
    pub phase: Phase,
    /// The unit that moved, as it was before any promotion.
    pub moved: Option<Unit>,
    /// Where the first leg of a two-leg move ended. Of several open paths, it is any one.
    pub via: Option<Square>,
    /// The Rook's move, in castling.
    pub rook: Option<Move>,
    /// New units: a stone, a combination's outputs, a piece from hand, or what a unit promoted to.
    pub placed: Vec<(Square, Unit)>,
    /// A combination's inputs.
    pub used: Vec<(Square, Unit)>,
    /// Enemy units taken by a move or by a drop.
    pub captured: Vec<(Square, Unit)>,
    /// Atoms that arrived as the drops ended, under `territory=filled`.
    pub filled: Vec<(Square, Unit)>,
    /// Atoms and piles that left as chess began, under `atoms=removed`.
    pub cleared: Vec<(Square, Unit)>,
    /// The phase that began, if one did.
    pub new_phase: Option<Phase>,
    /// Whether it left the opponent in check.
    pub check: bool,
    /// How the game ended, if it did.
    pub outcome: Option<Outcome>,
}

impl Played {
    /// What to play in order to repeat it.
    pub fn ply(&self) -> Ply {
        match self.out_of_turn {
            true => Ply::Resignation(self.color),
            false if self.is_timeout() => Ply::Timeout,
            false => self.action.clone().into(),
        }
    }

    /// Whether `ply`, played in its place, would be the same.
    pub(crate) fn is(&self, ply: &Ply) -> bool {
        match ply {
            _ if self.is_timeout() => *ply == Ply::Timeout,
            Ply::Action(action) => !self.out_of_turn && self.action == *action,
            Ply::Resignation(color) => self.action == Action::Resign && self.color == *color,
            Ply::Timeout => false,
        }
    }

    pub(crate) fn is_timeout(&self) -> bool {
        self.outcome.is_some_and(|outcome| outcome.reason == Reason::Time)
    }

    pub(super) fn nothing_yet(action: Action, color: Color, phase: Phase) -> Played {
        Played {
            action,
            color,
            out_of_turn: false,
            ends_pair: false,
            phase,
            moved: None,
            via: None,
            rook: None,
            placed: Vec::new(),
            used: Vec::new(),
            captured: Vec::new(),
            filled: Vec::new(),
            cleared: Vec::new(),
            new_phase: None,
            check: false,
            outcome: None,
        }
    }
}
