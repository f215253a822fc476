use super::Chess;
use crate::board::{Board, Cell, Square};
use crate::catalogue::Kind;
use crate::play::Move;

/// What a move does to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::play) struct Change {
    /// `None` for a piece from hand.
    pub from: Option<Square>,
    pub to: Square,
    pub mover: Cell,
    /// The mover, after any promotion.
    pub arrival: Cell,
    /// Differs from `to` only en passant.
    pub victim_square: Square,
    pub victim: Cell,
    /// The Rook's two squares in castling.
    pub rook: Option<(Square, Square)>,
}

impl Change {
    #[inline]
    pub fn apply(&self, board: &mut Board) {
        let Some(from) = self.from else {
            board.change_hand(self.mover.owner(), self.mover, -1);
            board.put(self.to, self.mover);
            return;
        };
        if !self.victim.is_empty() {
            board.capture(self.victim_square);
        }
        board.relocate(from, self.to, self.arrival);
        if let Some((from, to)) = self.rook {
            board.relocate(from, to, board.cell(from));
        }
    }

    #[inline]
    pub fn revert(&self, board: &mut Board) {
        let Some(from) = self.from else {
            board.take(self.to);
            board.change_hand(self.mover.owner(), self.mover, 1);
            return;
        };
        if let Some((from, to)) = self.rook {
            board.relocate(to, from, board.cell(to));
        }
        board.relocate(self.to, from, self.mover);
        if !self.victim.is_empty() {
            board.uncapture(self.victim_square, self.victim);
        }
    }
}

impl Chess<'_> {
    /// Where the unit stands that a move would take. That is its target, except en passant.
    #[inline]
    pub fn victim_square(&self, chosen: Move) -> Square {
        match (self.state.long_advance, chosen) {
            (Some((_, pawn)), Move::Normal { from, to, .. })
                if self.board.cell(from).is(Kind::Pawn)
                    && from.file() != to.file()
                    && self.board.is_empty(to) =>
            {
                pawn
            }
            _ => chosen.to(),
        }
    }

    /// The unit that makes a move, be it on the board or in hand.
    #[inline]
    pub fn mover(&self, chosen: Move) -> Cell {
        match chosen {
            Move::Normal { from, .. } => self.board.cell(from),
            Move::Put { kind, .. } => Cell::of(self.schedule.turn, kind),
        }
    }

    #[inline]
    pub(in crate::play) fn change_of(&self, chosen: Move) -> Change {
        let mover = self.mover(chosen);
        let victim_square = self.victim_square(chosen);
        let may_castle = self.rules.castling && mover.is(Kind::King);
        Change {
            from: chosen.from(),
            to: chosen.to(),
            mover,
            arrival: chosen.promotion().map_or(mover, |kind| Cell::of(self.schedule.turn, kind)),
            victim_square,
            victim: self.board.cell(victim_square),
            rook: if may_castle { self.castling_rook(chosen) } else { None },
        }
    }
}
