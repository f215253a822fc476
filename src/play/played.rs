use super::{Action, LineUp, Move, Outcome, Phase};
use crate::board::{Color, Square, Unit};

/// What an action did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// The action. A resignation by the side to move is always [`Action::Resign`].
    pub action: Action,
    /// Who played it.
    pub color: Color,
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
    /// How the armies lined up as chess began, under `line-up=yes`.
    pub line_up: Option<LineUp>,
    /// The phase that began, if one did.
    pub new_phase: Option<Phase>,
    /// Whether it left the opponent in check.
    pub check: bool,
    /// How the game ended, if it did.
    pub outcome: Option<Outcome>,
}

impl Played {
    /// Whether `action`, played in its place, would be the same.
    pub(crate) fn is(&self, action: &Action) -> bool {
        self.action == *action
            || self.action == Action::Resign && *action == Action::ResignAs(self.color)
    }

    pub(super) fn nothing_yet(action: Action, color: Color, phase: Phase) -> Played {
        Played {
            action,
            color,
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
            line_up: None,
            new_phase: None,
            check: false,
            outcome: None,
        }
    }
}
