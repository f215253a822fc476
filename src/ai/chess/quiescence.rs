//! Playing out captures until the evaluation can be trusted.

use super::ordering::Ranked;
use super::table::Bound;
use super::{INFINITE, MAX_PLY, Searcher, Technique};
use crate::ai::DECISIVE;

/// How many captures are tried on each ply. After these, only the last mover may be taken.
/// This bounds the search however the armies are mingled.
const BREADTH: [usize; 6] = [5, 3, 2, 2, 1, 1];
const MAX_CAPTURES: usize = 12;

impl Searcher<'_, '_> {
    /// The score for the side to move, `captures` plies after the main search has ended.
    pub(super) fn quiesce(
        &mut self,
        mut alpha: i32,
        beta: i32,
        captures: usize,
        ply: usize,
    ) -> i32 {
        if let Some(score) = self.enter(ply) {
            return score;
        }
        let key = self.table_key(ply);
        // Deeper in, a look at the table takes longer than it saves.
        let is_tabled = captures == 0 && self.uses(Technique::QuiescenceTable);
        let entry = if is_tabled { self.context.tables.scores.get(key, ply) } else { None };
        if let Some(entry) = entry.filter(|entry| beta - alpha == 1 && entry.settles(alpha, beta)) {
            return entry.score;
        }
        let (standing, in_check) = self.static_eval(alpha, beta, ply);
        if ply >= MAX_PLY
            || captures >= MAX_CAPTURES
            || !in_check && standing >= beta
            || self.context.budget.is_spent()
        {
            return standing;
        }

        let is_bounded = self.uses(Technique::QuiescenceBreadth);
        let first = self.moves.len();
        let mut best_score = if in_check { -INFINITE } else { standing };
        if in_check {
            self.list_moves(true, ply);
            if first == self.moves.len() {
                return self.score_without_moves(standing, true, ply);
            }
        } else {
            alpha = alpha.max(standing);
            let only =
                self.frames[ply - 1].target.filter(|_| is_bounded && captures >= BREADTH.len());
            self.list_captures(-1, only, ply);
            if self.is_shogi() && captures == 0 {
                self.list_drop_checks(ply);
            } else if captures < 2 {
                self.list_promotions();
            }
        }

        let (mut breadth, mut best) = (BREADTH.get(captures).copied().unwrap_or(1), None);
        for index in first.. {
            let Some(Ranked { action, .. }) = self.pick(index) else { break };
            if best_score > -DECISIVE {
                if is_bounded && breadth == 0 || in_check && self.is_quiet(action) {
                    break;
                } else if self.overlooks(action)
                    || self.is_pointless(action)
                    || self.uses(Technique::SoundCapturesOnly)
                        && self.loss_by(action, ply).is_some()
                {
                    continue;
                }
            }
            breadth = breadth.saturating_sub(1);
            self.note_move(action, ply);
            let undo = self.position.make(action);
            let score = -self.quiesce(-beta, -alpha, captures + 1, ply + 1);
            self.position.undo(&undo);
            best_score = best_score.max(score);
            if score > alpha {
                (alpha, best) = (score, Some(action));
                if score >= beta {
                    break;
                }
            }
        }
        self.moves.truncate(first);
        if is_tabled && !self.context.budget.is_spent() {
            let bound = if best_score >= beta { Bound::AtLeast } else { Bound::AtMost };
            self.context.tables.scores.put(key, ply, 0, best_score, bound, best);
        }
        best_score
    }
}
