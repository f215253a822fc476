//! Moving units: in chess, and under the truce before it.

mod castling;
mod change;
mod generate;
mod legality;
mod shogi;
mod threats;

pub(crate) use castling::{CastlingRights, LEAST_FILES_APART};
pub(super) use change::Change;
pub(super) use shogi::{check_standing, is_dead_end};

use super::{Attacks, Schedule};
use crate::board::{Board, ByColor, Color, Square};
use crate::catalogue::{Kind, KindSet};
use crate::rules::{AtomFate, Rules};

/// What chess remembers from one move to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ChessState {
    /// The long pawn advance just made, as its two squares.
    pub long_advance: Option<(Square, Square)>,
    /// Where a unit has just captured an atom, under `atoms=retaliate`.
    pub retaliation: Option<Square>,
    /// The kinds that count for `promotion=army`.
    pub armies: ByColor<KindSet>,
    pub castling: CastlingRights,
}

impl ChessState {
    /// Any action ends the chances that the one before gave.
    #[inline]
    pub(super) fn let_chances_lapse(&mut self) {
        self.long_advance = None;
        self.retaliation = None;
    }

    /// Notes the chances that a move gives the opponent.
    #[inline]
    pub(super) fn note_move(&mut self, rules: &Rules, change: &Change) {
        let Change { from, to, mover, victim, .. } = *change;
        if mover.is(Kind::Pawn)
            && let Some(from) = from
            && from.rank().abs_diff(to.rank()) > 1
        {
            self.long_advance = Some((from, to));
        }
        if rules.atoms == AtomFate::Retaliate && victim.is_in(KindSet::ATOMS) {
            self.retaliation = Some(to);
        }
    }

    /// Counts a side's pieces on the board among its army.
    pub(super) fn enlist(&mut self, board: &Board, color: Color) {
        self.armies[color] =
            self.armies[color].union(board.kinds(color)).intersection(KindSet::PROMOTIONS);
    }
}

/// The rules of moving, applied to one position.
#[derive(Clone, Copy)]
pub(crate) struct Chess<'a> {
    pub(super) rules: &'a Rules,
    pub(super) board: &'a Board,
    pub(super) schedule: &'a Schedule,
    pub(super) state: &'a ChessState,
}

impl<'a> Chess<'a> {
    #[inline]
    fn attacks(&self) -> Attacks<'a> {
        Attacks { rules: self.rules, board: self.board }
    }

    /// The board, the side to move and the castling rights.
    #[inline]
    pub fn lasting_key(&self) -> u64 {
        let key = self.board.hash() ^ self.state.castling.key();
        if self.schedule.turn == Color::White { key } else { !key }
    }

    /// All that repetition compares: the lasting key, and the legal fleeting captures.
    pub fn repetition_key(&self) -> u64 {
        self.fleeting_captures().fold(self.lasting_key(), |key, (from, to)| {
            let squares = (from.index() << 10 | to.index()) as u64;
            key.wrapping_add(squares.wrapping_mul(0x9e37_79b9_7f4a_7c15))
        })
    }
}
