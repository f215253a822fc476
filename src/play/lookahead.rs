//! What-ifs for the computer player. None of these is an action of the game.

use super::{Position, State};
use crate::board::Color;

impl Position {
    /// An equal position whose moves are generated in an order that does not depend on its past.
    pub(crate) fn canonical(&self) -> Position {
        let mut position = self.clone();
        position.board.sort_units();
        position
    }

    /// Hands the turn over with the board unchanged. [`Position::restore`] takes that back.
    #[inline]
    pub(crate) fn skip_turn(&mut self) -> State {
        let before = self.state;
        self.hand_over(true);
        before
    }

    #[inline]
    pub(crate) fn restore(&mut self, state: State) {
        self.state = state;
    }

    /// Begins chess on the board as it stands, with `first` to move.
    pub(crate) fn rehearse_chess(&mut self, first: Color) {
        self.begin_chess();
        self.state.turn = first;
    }

    /// The repetition key of a position that has no fleeting capture.
    #[inline]
    pub(crate) fn lasting_key(&self) -> u64 {
        let key = self.board.hash() ^ self.castling_key();
        if self.turn() == Color::White { key } else { !key }
    }

    /// Whether the game has been through the position with this repetition key.
    pub(crate) fn has_seen(&self, key: u64) -> bool {
        self.memory.positions.count(key) > 0
    }
}
