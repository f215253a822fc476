use super::{Action, Outcome, Phase};
use crate::board::{Color, Square, Unit};

/// What an action did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// The action.
    pub action: Action,
    /// Who played it.
    pub color: Color,
    /// The phase in which it was played.
    pub phase: Phase,
    /// The unit that moved, as it was before any promotion.
    pub moved: Option<Unit>,
    /// Where the first leg of a two-leg move ended. Of several open paths, it is any one.
    pub via: Option<Square>,
    /// New units: a stone, a combination's outputs, or what a pawn became.
    pub placed: Vec<(Square, Unit)>,
    /// A combination's inputs.
    pub used: Vec<(Square, Unit)>,
    /// Enemy units taken by a move or by a drop.
    pub captured: Vec<(Square, Unit)>,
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
    pub(super) fn nothing_yet(action: Action, color: Color, phase: Phase) -> Played {
        Played {
            action,
            color,
            phase,
            moved: None,
            via: None,
            placed: Vec::new(),
            used: Vec::new(),
            captured: Vec::new(),
            cleared: Vec::new(),
            new_phase: None,
            check: false,
            outcome: None,
        }
    }
}
