//! What the search does differently in shogi.

use super::Searcher;
use super::ordering::{KILLER, Ranked};
use crate::ai::DECISIVE;
use crate::board::{Cell, Offset};
use crate::catalogue::{Kind, KindSet};
use crate::play::Move;

/// How many plies back a repetition is looked for. Captures and drops may be part of one.
const LONGEST_CYCLE: usize = 16;

impl Searcher<'_, '_> {
    /// The score of a position that has come up before. Whoever keeps checking must find another way.
    pub(super) fn shogi_repetition(&self, ply: usize) -> Option<i32> {
        let (key, memory) = (self.frames[ply].key, self.position.memory());
        let mut earlier = self.frames[..ply]
            .iter()
            .rev()
            .take(LONGEST_CYCLE)
            .take_while(|frame| frame.target.is_some());
        let is_repeated =
            earlier.any(|frame| frame.key == key) || ply <= 4 && memory.positions.count(key) > 0;
        (ply > 0 && is_repeated).then(|| match (self.is_check(), self.frames[ply - 1].in_check) {
            (true, false) => DECISIVE / 2,
            (false, true) => -DECISIVE / 2,
            _ => 0,
        })
    }

    /// A capture takes a piece from one side and gives it to the other.
    pub(super) fn shogi_gain(&self, action: Move) -> i32 {
        let Move::Normal { from, to, promotion } = action else { return 0 };
        let (board, evaluator) = (self.position.board(), &self.context.evaluator);
        let victim = board.cell(to);
        evaluator.worth(victim)
            + victim.prize().map_or(0, |kind| evaluator.kind_worth(kind))
            + promotion
                .map_or(0, |kind| evaluator.kind_worth(kind) - evaluator.worth(board.cell(from)))
    }

    /// Whether a move declines a promotion that would lose nothing.
    #[inline]
    pub(super) fn is_pointless(&self, action: Move) -> bool {
        let Move::Normal { from, to, promotion: None } = action else { return false };
        self.position.board().cell(from).is_in(KindSet::ALWAYS_PROMOTED)
            && self.position.chess().shogi().is_some_and(|shogi| shogi.touches_zone(from, to))
    }

    /// Pushes the drops with which most mates end: a check from beside the king, on a square that
    /// is covered and that only the king guards. The side to move is not in check.
    pub(super) fn list_drop_checks(&mut self, ply: usize) {
        let (us, schedule) = (self.position.turn(), self.position.schedule());
        let kinds = self.position.board().kinds_in_hand(us).without(KindSet::FORWARD_ONLY);
        let Some(king) = self.position.board().king(!us) else { return };
        if kinds.is_empty() || schedule.forbids_check() || self.routes().has_hoppers {
            return;
        }
        self.need_cover(ply);
        let (board, cover) = (self.position.board(), &self.frames[ply].cover);
        for to in Offset::STEPS.map(|step| king + step) {
            if board.is_empty(to) && cover.by(us, to) && !cover.twice_by(!us, to) {
                let routes = &self.position.rules().routes;
                let checks = |&kind: &Kind| routes.covers(board, Cell::of(us, kind), to, king);
                let drops = kinds.iter().filter(checks).map(|kind| Move::Put { kind, to });
                self.moves.extend(drops.map(|action| Ranked { action, rank: KILLER }));
            }
        }
    }
}
