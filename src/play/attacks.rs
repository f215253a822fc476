//! Who attacks what on one board: check, the truce and grace.

use super::{IllegalAction, LineUp, Phase, Schedule};
use crate::board::{Board, Color, Square};
use crate::catalogue::{Kind, KindSet};
use crate::rules::{AtomFate, Rules};

/// A position's board, or one that might follow it.
#[derive(Clone, Copy)]
pub(crate) struct Attacks<'a> {
    pub rules: &'a Rules,
    pub board: &'a Board,
}

impl Attacks<'_> {
    /// The kinds with which a side attacks.
    #[inline]
    pub fn armed_kinds(self, color: Color) -> KindSet {
        if self.rules.together && self.board.king(color).is_none() {
            KindSet::NONE
        } else if self.rules.atoms == AtomFate::Capture {
            KindSet::ALL
        } else {
            KindSet::PIECES
        }
    }

    /// The units of `color` that could capture on `target`, if just the squares that pass
    /// `is_empty` were empty.
    pub fn attackers(
        self,
        color: Color,
        target: Square,
        is_empty: impl Fn(Square) -> bool + Copy,
    ) -> impl Iterator<Item = Square> {
        let armed = self.armed_kinds(color);
        self.board.occupied(color).iter().copied().filter(move |&from| {
            let unit = self.board.cell(from);
            unit.is_in(armed) && self.rules.routes.attacks(unit, from, target, is_empty)
        })
    }

    /// Whether an attack on a king passes through a square. The truce looks ahead to the board on
    /// which chess will begin.
    #[inline]
    pub fn is_clear(self, square: Square) -> bool {
        let cell = self.board.cell(square);
        cell.is_empty() || self.rules.atoms == AtomFate::Removed && cell.is_atom_or_pile()
    }

    /// The units that attack the king of `color`.
    pub fn checkers(self, color: Color) -> impl Iterator<Item = Square> {
        let king = self.board.king(color).into_iter();
        king.flat_map(move |king| self.attackers(!color, king, move |at| self.is_clear(at)))
    }

    pub fn is_in_check(self, color: Color) -> bool {
        self.checkers(color).next().is_some()
    }

    /// The first unit that attacks the king of `color`. Before a line-up only the lined-up board
    /// counts, and the square is the one from which the attacker would go there.
    pub fn first_checker(self, color: Color, phase: Phase) -> Option<(Square, Kind)> {
        self.board.king(color)?;
        if !(self.rules.lines_up && phase.is_before_chess()) {
            let square = self.checkers(color).min()?;
            return Some((square, self.board.cell(square).kind()?));
        }
        let line_up = LineUp::of(self.rules, self.board);
        let lined_up = Attacks { board: &line_up.board(self.rules), ..self };
        let (square, kind) = lined_up.first_checker(color, Phase::Chess)?;
        // No pawn reaches a camp, so the attacker is a piece.
        Some((line_up.origin(square)?, kind))
    }

    /// Judges the board as one that an action of the side to move would leave.
    pub fn check_kings(self, schedule: &Schedule) -> Result<(), IllegalAction> {
        for king in schedule.guarded_kings() {
            let Some((square, kind)) = self.first_checker(king, schedule.phase) else { continue };
            let piece = self.rules.name_of(kind);
            return Err(if schedule.phase.is_before_chess() {
                IllegalAction::Truce { piece, square, king, lined_up: self.rules.lines_up }
            } else if king == schedule.turn {
                IllegalAction::KingInCheck { piece, square }
            } else {
                IllegalAction::Grace
            });
        }
        Ok(())
    }
}
