//! Castling: who still may, and whether they can now.

use super::Chess;
use crate::board::{Board, ByColor, Color, Offset, Square};
use crate::catalogue::Kind;
use crate::play::illegal::{IllegalAction, require};
use crate::play::{Attacks, Move};
use crate::routes::between;
use crate::rules::Rules;

/// The king needs two squares of its own, short of the Rook.
pub(crate) const LEAST_FILES_APART: u8 = 3;

/// One file toward `to`.
fn step_toward(from: Square, to: Square) -> Offset {
    Offset::new((if to.file() > from.file() { 1 } else { -1 }, 0))
}

/// Whether a move goes two squares along a rank.
pub(super) fn is_castling_shaped(from: Square, to: Square) -> bool {
    from.rank() == to.rank() && from.file().abs_diff(to.file()) == 2
}

/// For each side, a bit for the file of each Rook that may still castle, and [`OPEN`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CastlingRights(ByColor<u32>);

/// Set while the king has not moved and a Rook that is yet to be made would gain the right, which
/// happens only under `schedule=together`.
const OPEN: u32 = 1 << 31;

impl CastlingRights {
    /// The rights if the kings have not moved, and of the Rooks just those on `squares`.
    /// A side counts only if one of those squares is its own.
    pub fn of(rules: &Rules, board: &Board, squares: &[Square]) -> CastlingRights {
        let mut rights = CastlingRights::default();
        let open = if rules.together { OPEN } else { 0 };
        for &square in squares.iter().filter(|_| rules.castling) {
            let Some(unit) = board.unit_at(square) else { continue };
            if board.king(unit.color).is_some() {
                rights.0[unit.color] |= rook_bit(board, square) | open;
            }
        }
        rights
    }

    /// The rights if nothing has moved.
    pub fn all(rules: &Rules, board: &Board) -> CastlingRights {
        CastlingRights::of(rules, board, &Vec::from_iter(board.squares()))
    }

    /// The Rooks that still may, in order. A king that waits for a Rook stands for itself.
    pub fn squares(self, board: &Board) -> Vec<Square> {
        let mut squares = Vec::new();
        for color in Color::ALL {
            squares.extend(self.rooks(board, color));
            squares.extend(board.king(color).filter(|_| self.0[color] == OPEN));
        }
        squares.sort_unstable();
        squares
    }

    #[inline]
    pub(super) fn has_rook(self, color: Color) -> bool {
        self.0[color] & !OPEN != 0
    }

    fn rooks(self, board: &Board, color: Color) -> impl Iterator<Item = Square> {
        let files = (0..board.size()).filter(move |file| self.0[color] >> file & 1 != 0);
        files.filter_map(move |file| Square::new(file, board.king(color)?.rank()))
    }

    /// Notes a unit that has just been made under `schedule=together`.
    pub(in crate::play) fn admit(&mut self, board: &Board, square: Square) {
        let unit = board.cell(square);
        match &mut self.0[unit.owner()] {
            rights if unit.is(Kind::King) => *rights = OPEN,
            rights if *rights != 0 => *rights |= rook_bit(board, square),
            _ => {}
        }
    }

    /// Notes that whatever stands on a square is about to leave it.
    #[cold]
    pub(in crate::play) fn forget(&mut self, board: &Board, square: Square) {
        for color in Color::ALL {
            match board.king(color) {
                Some(king) if king == square => self.0[color] = 0,
                Some(king) if king.rank() == square.rank() => {
                    self.0[color] &= !(1 << square.file())
                }
                _ => {}
            }
        }
    }

    /// Their share of a repetition key.
    #[inline]
    pub(super) fn key(self) -> u64 {
        let bits = u64::from(self.0[Color::White]) << 32 | u64::from(self.0[Color::Black]);
        (bits ^ bits >> 29).wrapping_mul(0xd6e8_feb8_6659_fd93)
    }
}

/// The bit of the unit on a square, if that is a Rook placed for castling.
fn rook_bit(board: &Board, square: Square) -> u32 {
    let is_placed = |king: Square| {
        king.rank() == square.rank() && king.file().abs_diff(square.file()) >= LEAST_FILES_APART
    };
    let unit = board.cell(square);
    let may_castle = unit.is(Kind::Rook) && board.king(unit.owner()).is_some_and(is_placed);
    if may_castle { 1 << square.file() } else { 0 }
}

impl Chess<'_> {
    /// The square that the Rook leaves and the one that it goes to, if a move is castling.
    pub fn castling_rook(&self, chosen: Move) -> Option<(Square, Square)> {
        let Move::Normal { from, to, .. } = chosen else { return None };
        let unit = self.board.cell(from);
        if !unit.is(Kind::King) || !is_castling_shaped(from, to) {
            return None;
        }
        let step = step_toward(from, to);
        let is_beyond = |&rook: &Square| step_toward(from, rook) == step;
        let rooks = self.state.castling.rooks(self.board, unit.owner()).filter(is_beyond);
        let nearest = rooks.min_by_key(|rook| rook.file().abs_diff(from.file()))?;
        Some((nearest, from + step))
    }

    /// The king's move of castling toward the later files or the earlier ones, legal or not.
    pub fn castling_move(&self, toward_later_files: bool) -> Option<Move> {
        let king = self.board.king(self.schedule.turn)?;
        let to = king + Offset::new((if toward_later_files { 2 } else { -2 }, 0));
        self.board.contains(to).then_some(Move::new(king, to))
    }

    /// Judges the way of a king's move of two squares along its rank. Where it ends is judged as
    /// for any move.
    pub(super) fn check_castling(&self, king: Square, to: Square) -> Result<(), IllegalAction> {
        let (rook, passed) =
            self.castling_rook(Move::new(king, to)).ok_or(IllegalAction::NoCastlingRight)?;
        let is_clear = between(king, rook, step_toward(king, passed))
            .all(|square| self.board.is_empty(square));
        require(is_clear, IllegalAction::Blocked { from: king, to: rook })?;
        require(!self.attacks().is_in_check(self.schedule.turn), IllegalAction::CastlingInCheck)?;

        let mut halfway = self.board.clone();
        halfway.relocate(king, passed, self.board.cell(king));
        let is_safe =
            !Attacks { rules: self.rules, board: &halfway }.is_in_check(self.schedule.turn);
        require(is_safe, IllegalAction::CastlingThroughCheck { square: passed })
    }

    #[cold]
    pub(super) fn each_castling(&self, emit: &mut dyn FnMut(Move)) {
        for candidate in [false, true].into_iter().filter_map(|side| self.castling_move(side)) {
            if self.board.is_empty(candidate.to()) && self.check(candidate).is_ok() {
                emit(candidate);
            }
        }
    }
}
