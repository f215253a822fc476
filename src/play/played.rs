use super::{Action, LineUp, Move, Outcome, Phase, Position};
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
    /// The other units of that kind that could have made the move. Short notation tells them apart.
    pub rivals: Vec<Square>,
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
            rivals: Vec::new(),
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

impl Position {
    /// The other units like the one that a move takes, which could legally make it in its place.
    pub fn rivals(&self, chosen: Move) -> Vec<Square> {
        let Move::Normal { from, to, promotion } = chosen else { return Vec::new() };
        let board = self.board();
        let is_rival = |&other: &Square| {
            other != from
                && board.unit_at(other) == board.unit_at(from)
                && self.check(&Action::Move(Move::Normal { from: other, to, promotion })).is_ok()
        };
        let mut rivals =
            Vec::from_iter(board.occupied(self.turn()).iter().copied().filter(is_rival));
        rivals.sort_unstable();
        rivals
    }
}
