//! Playing out captures until the evaluation can be trusted.

use arrayvec::ArrayVec;

use super::ordering::{LOSING, Ranked};
use super::table::Bound;
use super::{INFINITE, MAX_PLY, Searcher};
use crate::ai::DECISIVE;
use crate::board::{Offset, Square};
use crate::catalogue::Kind;
use crate::play::Move;

/// How many captures are tried on each ply. After these, only the last mover may be taken.
/// This bounds the search however the armies are mingled.
const BREADTH: [usize; 6] = [5, 3, 2, 2, 1, 1];
/// The most that a capture is expected to gain besides its victim.
const POSITIONAL_GAIN: i32 = 150;

impl Searcher<'_, '_> {
    /// The score for the side to move, `captures` plies after the main search has ended.
    pub(super) fn quiesce(
        &mut self,
        mut alpha: i32,
        beta: i32,
        captures: usize,
        ply: usize,
    ) -> i32 {
        if self.enter(ply) {
            return 0;
        }
        let key = self.table_key(ply);
        let entry = self.table.get(key, ply);
        if let Some(entry) = entry.filter(|entry| beta - alpha == 1 && entry.settles(alpha, beta)) {
            return entry.score;
        }
        let (standing, in_check) = self.survey(ply);
        if ply >= MAX_PLY || !in_check && standing >= beta || self.mind.meter.is_spent() {
            return standing;
        }

        let first = self.moves.len();
        let mut best_score = if in_check { -INFINITE } else { standing };
        if in_check {
            self.generate(ply, entry.and_then(|entry| entry.best));
            if first == self.moves.len() {
                return self.score_without_moves(standing, true, ply);
            }
        } else {
            alpha = alpha.max(standing);
            self.generate_captures(alpha - standing - POSITIONAL_GAIN, captures, ply);
        }

        let (breadth, mut best) = (BREADTH.get(captures).copied().unwrap_or(1), None);
        for index in first.. {
            let Some(Ranked { action, rank }) = self.pick(index) else { break };
            if best_score > -DECISIVE {
                if index - first >= breadth
                    || rank < LOSING / 2
                    || in_check && self.is_quiet(action)
                {
                    break;
                } else if self.overlooks(action) {
                    continue;
                }
            }
            self.note_move(action, ply);
            let made = self.position.make(action);
            let score = -self.quiesce(-beta, -alpha, captures + 1, ply + 1);
            self.position.unmake(&made);
            best_score = best_score.max(score);
            if score > alpha {
                (alpha, best) = (score, Some(action));
                if score >= beta {
                    break;
                }
            }
        }
        self.moves.truncate(first);
        if captures < 2 && !self.mind.meter.is_spent() {
            let bound = if best_score >= beta { Bound::AtLeast } else { Bound::AtMost };
            self.table.put(key, ply, 0, best_score, bound, best);
        }
        best_score
    }

    /// Pushes the captures of units worth more than `needed`, and the best promotions.
    fn generate_captures(&mut self, needed: i32, captures: usize, ply: usize) {
        let (board, us) = (self.position.board(), self.position.turn());
        let (cover, last_target) = (&self.frames[ply].cover, self.frames[ply - 1].target);
        let mut targets = ArrayVec::<Square, 64>::new();
        for &square in board.occupied(!us) {
            if cover.by(us, square)
                && self.mind.evaluator.worth(board.cell(square)) > needed
                && (captures < BREADTH.len() || last_target == Some(square))
                && !board.cell(square).is(Kind::King)
            {
                let _ = targets.try_push(square);
            }
        }
        let mut moves = std::mem::take(&mut self.moves);
        let mut add = |action| moves.push(Ranked { action, rank: self.rank_capture(action) });
        self.position.each_capture(&targets, &mut add);
        if captures < 2 {
            for &from in board.occupied(us) {
                if board.cell(from).is(Kind::Pawn) && board.depth(!us, from) == 1 {
                    self.best_promotion(from).map(&mut add);
                }
            }
        }
        self.moves = moves;
    }

    #[cold]
    fn best_promotion(&self, from: Square) -> Option<Move> {
        let us = self.position.turn();
        let to = from + Offset::new((0, us.forward()));
        let kinds = self.position.promotions(us).iter();
        let promotion = kinds.max_by_key(|&kind| self.mind.evaluator.kind_worth(kind));
        Some(Move { from, to, promotion }).filter(|&action| {
            self.position.board().is_empty(to) && self.position.check_move(action).is_ok()
        })
    }
}
