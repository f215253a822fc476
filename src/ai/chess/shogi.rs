//! What the search does differently in shogi.

use super::ordering::{KILLER, RankedMove};
use super::{Searcher, params};
use crate::ai::DECISIVE;
use crate::board::{Cell, Offset, Square};
use crate::catalogue::KindSet;
use crate::play::Move;

/// The score of a side whose opponent repeats a position by checking. That loses only on the fourth
/// time, so it is no proven win.
const PERPETUAL_CHECK: i32 = DECISIVE / 2;

impl Searcher<'_, '_> {
    pub(super) fn is_shogi(&self) -> bool {
        self.position.board().hands().is_some()
    }

    /// The score of a position that has come up before. Whoever keeps checking must find another way.
    pub(super) fn shogi_repetition(&self, ply: usize) -> Option<i32> {
        let parent = self.frames[..ply].last()?;
        let key = self.frames[ply].key;
        let recent = self.frames[..ply].iter().rev().take(params::SHOGI_LONGEST_CYCLE);
        let mut since_null_move = recent.take_while(|frame| frame.target.is_some());
        let is_repeated = since_null_move.any(|frame| frame.key == key)
            || (ply <= params::SHOGI_GAME_REPETITION_MAX_PLY
                && self.position.memory().positions.count(key) > 0);
        is_repeated.then(|| match (self.is_check(), parent.in_check) {
            (true, false) => PERPETUAL_CHECK,
            (false, true) => -PERPETUAL_CHECK,
            _ => 0,
        })
    }

    /// A capture takes a piece from one side and gives it to the other.
    pub(super) fn shogi_material_gain(&self, mv: Move) -> i32 {
        let Move::Normal { from, to, promotion } = mv else { return 0 };
        let board = self.position.board();
        let evaluator = &self.context.evaluator;
        let victim = board.cell(to);
        let in_hand = victim.prize().map_or(0, |kind| evaluator.kind_worth(kind));
        let by_promotion = promotion
            .map_or(0, |kind| evaluator.kind_worth(kind) - evaluator.worth(board.cell(from)));
        evaluator.worth(victim) + in_hand + by_promotion
    }

    /// The worth of a victim whose capture gains so much. In shogi a capture counts twice.
    pub(super) fn victim_worth_for(&self, gain: i32) -> i32 {
        if self.is_shogi() { gain.div_euclid(2) } else { gain }
    }

    /// Most pieces from hand do nothing, and those that matter land near a king.
    pub(super) fn rank_put(&self, to: Square) -> i32 {
        let Some(king) = self.position.board().king(!self.position.turn()) else { return 0 };
        -params::ORDER_PUT_DISTANCE * i32::from(self.context.evaluator.distance(to, king))
    }

    /// Whether a move promotes a shogi piece without capturing.
    pub(super) fn is_plain_shogi_promotion(&self, mv: Move) -> bool {
        self.is_shogi() && mv.promotion().is_some() && !self.is_capture(mv)
    }

    /// Whether a move declines a promotion that would lose nothing.
    #[inline]
    pub(super) fn declines_free_promotion(&self, mv: Move) -> bool {
        let Move::Normal { from, to, promotion: None } = mv else { return false };
        self.position.board().cell(from).is_in(KindSet::ALWAYS_PROMOTED)
            && self.position.chess().shogi().is_some_and(|shogi| shogi.touches_zone(from, to))
    }

    /// Pushes the moves from hand with which most mates end: a check from beside the king, on a
    /// square that is defended and that only the king attacks. The side to move is not in check.
    pub(super) fn list_checking_puts(&mut self, ply: usize) {
        let us = self.position.turn();
        let kinds = self.position.board().kinds_in_hand(us).without(KindSet::FORWARD_ONLY);
        let Some(king) = self.position.board().king(!us) else { return };
        let may_be_illegal = self.position.schedule().forbids_check() || self.routes().has_hoppers;
        if kinds.is_empty() || may_be_illegal {
            return;
        }
        self.ensure_attacks(ply);
        let board = self.position.board();
        let routes = &self.position.rules().routes;
        let attacks = &self.frames[ply].attacks;
        for to in Offset::STEPS.map(|step| king + step) {
            if !board.is_empty(to) || !attacks.by(us, to) || attacks.twice_by(!us, to) {
                continue;
            }
            for kind in kinds.iter() {
                if routes.covers(board, Cell::of(us, kind), to, king) {
                    self.moves.push(RankedMove { mv: Move::Put { kind, to }, rank: KILLER });
                }
            }
        }
    }
}
