//! Move ordering: each move gets a rank, and the highest is tried first.

use super::{Searcher, Technique, params, see};
use crate::catalogue::Kind;
use crate::play::Move;

// The bands of the ranks. Quiet moves lie around zero.
pub(super) const TT_MOVE: i32 = 4_000_000;
const CAPTURE: i32 = 2_000_000;
pub(super) const KILLER: i32 = 1_000_000;
/// A losing capture ranks below this by what it loses.
pub(super) const LOSING_CAPTURE: i32 = -2_000_000;

#[derive(Clone, Copy)]
pub(super) struct RankedMove {
    pub mv: Move,
    pub rank: i32,
}

impl Searcher<'_, '_> {
    #[inline]
    pub(super) fn is_quiet(&self, mv: Move) -> bool {
        !self.is_capture(mv) && mv.promotion().is_none()
    }

    #[inline]
    pub(super) fn is_capture(&self, mv: Move) -> bool {
        !self.position.board().is_empty(self.position.chess().victim_square(mv))
    }

    /// Whether the moved unit itself would attack the enemy king. It is asked of every quiet move,
    /// and the search is measurably slower if it is not inlined.
    #[inline(always)]
    pub(super) fn gives_check(&self, mv: Move) -> bool {
        let board = self.position.board();
        let Some(king) = board.king(!self.position.turn()) else { return false };
        let unit = self.position.chess().mover(mv);
        // Most moves fail the first test, which is one look at a table.
        self.routes().aims_at(unit, unit.owner(), mv.to(), king)
            && self.routes().covers(board, unit, mv.to(), king)
            && self.context.evaluator.can_attack(unit)
    }

    /// Whether a quiet move seems to put its unit where it can be taken at a profit.
    #[inline]
    pub(super) fn seems_unsafe(&self, mv: Move, ply: usize) -> bool {
        let to = mv.to();
        let us = self.position.turn();
        let attacks = &self.frames[ply].attacks;
        if !attacks.by(!us, to) {
            return false;
        }
        let evaluator = &self.context.evaluator;
        let unit = self.position.chess().mover(mv);
        // Most movers attack their own target, so a defender is a second unit that does.
        let attacks_own_target =
            evaluator.can_attack(unit) && !unit.is(Kind::Pawn) && mv.from().is_some();
        let is_defended =
            if attacks_own_target { attacks.twice_by(us, to) } else { attacks.by(us, to) };
        !is_defended || attacks.by_weaker(!us, to, evaluator.attack_bits(unit))
    }

    /// Whether a move takes its unit from a square where it could be taken at a profit.
    fn escapes_threat(&self, mv: Move, ply: usize) -> bool {
        let Some(from) = mv.from() else { return false };
        let us = self.position.turn();
        let attacks = &self.frames[ply].attacks;
        let bits = self.context.evaluator.attack_bits(self.position.board().cell(from));
        attacks.by(!us, from) & (!attacks.by(us, from) | attacks.by_weaker(!us, from, bits))
    }

    /// The worth of what a move takes, and of what it promotes to.
    #[inline]
    pub(super) fn material_gain(&self, mv: Move) -> i32 {
        if self.is_shogi() {
            return self.shogi_material_gain(mv);
        }
        let promotion = mv.promotion().map_or(0, |kind| self.context.evaluator.kind_worth(kind));
        self.victim_worth(mv) + promotion
    }

    fn victim_worth(&self, mv: Move) -> i32 {
        let victim = self.position.board().cell(self.position.chess().victim_square(mv));
        self.context.evaluator.worth(victim)
    }

    fn mover_worth(&self, mv: Move) -> i32 {
        self.context.evaluator.worth(self.position.chess().mover(mv))
    }

    /// MVV-LVA: the most valuable victim first, then the least valuable attacker.
    #[inline]
    pub(super) fn rank_capture(&self, mv: Move) -> i32 {
        CAPTURE + params::MVV_LVA_VICTIM_WEIGHT * self.material_gain(mv) - self.mover_worth(mv)
    }

    /// What a capture gives away, if the replies win more than it does. Most captures are never
    /// tried, so this is asked only when a capture's turn has come.
    pub(super) fn see_loss(&self, mv: Move, ply: usize) -> Option<i32> {
        let frame = &self.frames[ply];
        let may_be_defended =
            !frame.has_attacks || frame.attacks.by(!self.position.turn(), mv.to());
        let worst_loss = self.mover_worth(mv) - self.victim_worth(mv);
        if !may_be_defended || worst_loss <= params::SEE_EVEN_MARGIN {
            return None;
        }
        let loss = -see(&self.position, &self.context.evaluator, mv);
        (loss > params::SEE_EVEN_MARGIN).then_some(loss)
    }

    #[inline]
    pub(super) fn rank_quiet(&self, mv: Move, ply: usize) -> i32 {
        if Some(mv) == self.frames[ply].killer {
            return KILLER;
        }
        let evaluator = &self.context.evaluator;
        let mut rank = match mv {
            Move::Normal { from, to, .. } => {
                params::ORDER_CENTRALITY * (evaluator.centrality(to) - evaluator.centrality(from))
            }
            Move::Put { to, .. } => self.rank_put(to),
        };
        if self.uses(Technique::History) {
            rank += self.history_of(mv, ply);
        }
        if self.uses(Technique::ThreatOrdering) {
            let threat =
                params::ORDER_THREAT + params::ORDER_THREAT_PER_WORTH * self.mover_worth(mv);
            if self.seems_unsafe(mv, ply) {
                rank -= threat;
            } else {
                rank += i32::from(self.escapes_threat(mv, ply)) * threat;
                rank += i32::from(self.gives_check(mv)) * params::ORDER_CHECK;
            }
        }
        rank
    }

    /// One step of a selection sort: brings the best of the moves from `index` on to that place.
    #[inline]
    pub(super) fn select_best(&mut self, index: usize) -> Option<RankedMove> {
        let rest = self.moves.get_mut(index..)?;
        // Finding the rank first, and then its place, lets the first pass use SIMD.
        let best_rank = rest.iter().map(|ranked| ranked.rank).max()?;
        let best = rest.iter().position(|ranked| ranked.rank == best_rank)?;
        rest.swap(0, best);
        Some(rest[0])
    }
}
