//! Castling: who still may, and whether they can now.

use super::illegal::{IllegalAction, require};
use super::{Move, Phase, Position};
use crate::board::{Cell, Color, Offset, Square, SquareSet, Unit};
use crate::catalogue::Kind;
use crate::routes::between;

/// The king needs two squares of its own, short of the Rook.
pub(crate) const LEAST_FILES_APART: u8 = 3;

/// One file toward `to`.
fn step_toward(from: Square, to: Square) -> Offset {
    Offset::new((if to.file() > from.file() { 1 } else { -1 }, 0))
}

/// Whether a move goes two squares along a rank.
pub(super) fn is_castling_shaped(Move { from, to, .. }: Move) -> bool {
    from.rank() == to.rank() && from.file().abs_diff(to.file()) == 2
}

impl Position {
    /// The Rook's part in a move, if that is castling.
    pub fn castling_rook(&self, chosen @ Move { from, to, .. }: Move) -> Option<Move> {
        let unit = self.board.cell(from);
        if !unit.is(Kind::King) || !is_castling_shaped(chosen) {
            return None;
        }
        let step = step_toward(from, to);
        let is_beyond = |&rook: &Square| step_toward(from, rook) == step;
        let rooks = self.castling_rooks(unit.owner()).filter(is_beyond);
        let nearest = rooks.min_by_key(|rook| rook.file().abs_diff(from.file()))?;
        Some(Move::new(nearest, from + step))
    }

    /// The king's move of castling toward the later files or the earlier ones, legal or not.
    pub(crate) fn castling_move(&self, toward_later_files: bool) -> Option<Move> {
        let king = self.board.king(self.turn())?;
        let to = king + Offset::new((if toward_later_files { 2 } else { -2 }, 0));
        self.board.contains(to).then_some(Move::new(king, to))
    }

    /// The Rooks with which a side's king may still castle, now or later.
    fn castling_rooks(&self, color: Color) -> impl Iterator<Item = Square> {
        let king = self.board.king(color).filter(|&king| self.state.unmoved.contains(king));
        king.into_iter().flat_map(move |king| {
            let files = (0..self.board.size())
                .filter(move |file| file.abs_diff(king.file()) >= LEAST_FILES_APART);
            files
                .filter_map(move |file| Square::new(file, king.rank()))
                .filter(move |&square| self.is_unmoved_rook(color, square))
        })
    }

    fn is_unmoved_rook(&self, color: Color, square: Square) -> bool {
        self.state.unmoved.contains(square)
            && self.board.cell(square) == Cell::of(color, Kind::Rook)
    }

    /// What positions and repetition know of castling: the Rooks that still may. While pieces can
    /// be made in one phase, an unmoved king that waits for a Rook stands for itself.
    pub(crate) fn castling_rights(&self) -> Vec<Square> {
        let mut rights = Vec::new();
        for color in Color::ALL {
            let known = rights.len();
            match self.board.king(color) {
                Some(king) => {
                    rights.extend(self.castling_rooks(color));
                    let waits = self.phase() == Phase::Together && rights.len() == known;
                    rights.extend((waits && self.state.unmoved.contains(king)).then_some(king));
                }
                None => rights.extend(
                    self.board
                        .occupied(color)
                        .iter()
                        .filter(|&&at| self.is_unmoved_rook(color, at)),
                ),
            }
        }
        rights.sort_unstable();
        rights
    }

    /// Makes `rights` the only ones. Whether each is possible shows in [`Self::castling_rights`].
    pub(super) fn set_castling_rights(&mut self, rights: &[Square]) {
        let kings = rights.iter().filter_map(|&at| self.board.king(self.board.unit_at(at)?.color));
        self.state.unmoved = rights.iter().copied().chain(kings).collect();
    }

    /// Counts the units that `arrived` as unmoved and not those that `left`, then forgets all
    /// that gives no right.
    pub(super) fn settle_castling(&mut self, left: &[(Square, Unit)], arrived: &[(Square, Unit)]) {
        if !self.rules.castling {
            return;
        }
        for &(square, _) in left {
            self.state.unmoved.remove(square);
        }
        for &(square, _) in arrived {
            self.state.unmoved.insert(square);
        }
        self.set_castling_rights(&self.castling_rights());
    }

    /// The rights' share of a repetition key.
    #[inline]
    pub(super) fn castling_key(&self) -> u64 {
        if !self.rules.castling || self.state.unmoved == SquareSet::default() {
            return 0;
        }
        let mix = |key: u64, square: &Square| {
            (key + 1 + square.index() as u64).wrapping_mul(0xd6e8_feb8_6659_fd93) >> 1
        };
        self.castling_rights().iter().fold(0, mix)
    }

    /// Judges the way of a king's move of two squares along its rank. Where it ends is judged as
    /// for any move.
    pub(super) fn check_castling(&self, candidate: Move) -> Result<(), IllegalAction> {
        let rook = self.castling_rook(candidate).ok_or(IllegalAction::NoCastlingRight)?;
        let (king, passed) = (candidate.from, rook.to);
        let mut way = between(king, rook.from, step_toward(king, passed));
        let is_clear = way.all(|square| self.board.is_empty(square));
        require(is_clear, IllegalAction::Blocked(king, rook.from))?;
        require(!self.is_check(), IllegalAction::CastlingInCheck)?;

        let mut halfway = self.board.clone();
        halfway.relocate(king, passed, self.board.cell(king));
        let is_safe = self.king_attackers(&halfway, self.turn()).next().is_none();
        require(is_safe, IllegalAction::CastlingThroughCheck(passed))
    }

    #[cold]
    pub(super) fn each_castling(&self, emit: &mut dyn FnMut(Move)) {
        for candidate in [false, true].into_iter().filter_map(|side| self.castling_move(side)) {
            if self.board.is_empty(candidate.to) && self.check_move(candidate).is_ok() {
                emit(candidate);
            }
        }
    }
}
