use super::Chess;
use crate::board::{Board, Cell, Square};
use crate::catalogue::Kind;
use crate::play::Move;

/// What a move does to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::play) struct Change {
    pub from: Square,
    pub to: Square,
    /// Empty for a drop from hand.
    pub mover: Cell,
    pub arrival: Cell,
    /// Differs from `to` only en passant.
    pub victim_square: Square,
    pub victim: Cell,
    /// The Rook's part in castling.
    pub rook: Option<Move>,
    has_hands: bool,
}

impl Change {
    #[inline(always)]
    pub fn apply(&self, board: &mut Board) {
        if self.has_hands {
            return self.apply_with_hands(board);
        }
        if !self.victim.is_empty() {
            board.take(self.victim_square);
        }
        board.relocate(self.from, self.to, self.arrival);
        if let Some(Move { from, to, .. }) = self.rook {
            board.relocate(from, to, board.cell(from));
        }
    }

    #[inline(always)]
    pub fn revert(&self, board: &mut Board) {
        if self.has_hands {
            return self.revert_with_hands(board);
        }
        if let Some(Move { from, to, .. }) = self.rook {
            board.relocate(to, from, board.cell(to));
        }
        board.relocate(self.to, self.from, self.mover);
        if !self.victim.is_empty() {
            board.put(self.victim_square, self.victim);
        }
    }
}

impl Chess<'_> {
    /// Where the unit stands that a move would take. Only en passant makes it another than its target.
    #[inline(always)]
    pub fn victim_square(&self, Move { from, to, .. }: Move) -> Square {
        match self.state.long_advance {
            Some((_, pawn))
                if self.board.cell(from).is(Kind::Pawn)
                    && from.file() != to.file()
                    && self.board.is_empty(to) =>
            {
                pawn
            }
            _ => to,
        }
    }

    /// The unit that makes a move, be it on the board or in hand.
    #[inline(always)]
    pub fn mover(&self, Move { from, promotion, .. }: Move) -> Cell {
        match (self.board.cell(from), promotion) {
            (Cell::EMPTY, Some(kind)) => Cell::of(self.schedule.turn, kind),
            (unit, _) => unit,
        }
    }

    #[inline]
    pub(in crate::play) fn change_of(&self, chosen @ Move { from, to, promotion }: Move) -> Change {
        let mover = self.board.cell(from);
        let victim_square = self.victim_square(chosen);
        let arrival = promotion.map_or(mover, |kind| Cell::of(self.schedule.turn, kind));
        let victim = self.board.cell(victim_square);
        let rook = if self.rules.castling && mover.is(Kind::King) {
            self.castling_rook(chosen)
        } else {
            None
        };
        Change {
            from,
            to,
            mover,
            arrival,
            victim_square,
            victim,
            rook,
            has_hands: self.rules.shogi,
        }
    }
}
