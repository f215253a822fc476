//! Quiescence search: playing out captures until the evaluation can be trusted.

use super::ordering::RankedMove;
use super::params::{QUIESCENCE_BREADTH, QUIESCENCE_MAX_PLIES, QUIESCENCE_PROMOTION_PLIES};
use super::picker::NONE_FUTILE;
use super::table::Bound;
use super::{INFINITE, MAX_PLY, Searcher, Technique};
use crate::ai::DECISIVE;

impl Searcher<'_, '_> {
    /// The score for the side to move, `q_ply` plies after the main search has ended.
    pub(super) fn quiesce(&mut self, mut alpha: i32, beta: i32, q_ply: usize, ply: usize) -> i32 {
        if let Some(score) = self.enter(ply) {
            return score;
        }
        let key = self.tt_key(ply);
        // Deeper in, a look at the table takes longer than it saves.
        let uses_table = q_ply == 0 && self.uses(Technique::QuiescenceTable);
        if uses_table
            && beta - alpha == 1
            && let Some(entry) = self.context.memory.tables.transpositions.get(key, ply)
            && entry.cuts_off(alpha, beta)
        {
            return entry.score;
        }
        let eval = self.static_eval(alpha, beta, 0, ply);
        let stands_pat = !eval.in_check && eval.score >= beta;
        let is_too_deep = ply >= MAX_PLY || q_ply >= QUIESCENCE_MAX_PLIES;
        if stands_pat || is_too_deep || self.context.budget.is_spent() {
            return eval.score;
        }

        let first = self.moves.len();
        let mut best_score = -INFINITE;
        if eval.in_check {
            self.list_moves(true, ply);
            if self.moves.len() == first {
                return self.score_without_moves(eval, ply);
            }
        } else {
            best_score = eval.score;
            alpha = alpha.max(eval.score);
            self.list_tactical_moves(q_ply, ply);
        }

        let mut moves_left = match self.uses(Technique::QuiescenceBreadth) {
            true => QUIESCENCE_BREADTH.get(q_ply).copied().unwrap_or(1),
            false => usize::MAX,
        };
        let mut best = None;
        for index in first.. {
            let Some(RankedMove { mv, .. }) = self.select_best(index) else { break };
            // Nothing is pruned until some move has been seen to escape mate.
            if best_score > -DECISIVE {
                if moves_left == 0 || (eval.in_check && self.is_quiet(mv)) {
                    break;
                }
                let loses_material = || {
                    self.uses(Technique::QuiescenceSeePruning) && self.see_loss(mv, ply).is_some()
                };
                if self.overlooks(mv) || self.declines_free_promotion(mv) || loses_material() {
                    continue;
                }
            }
            moves_left = moves_left.saturating_sub(1);
            self.note_move(mv, ply);
            let undo = self.position.make(mv);
            let score = -self.quiesce(-beta, -alpha, q_ply + 1, ply + 1);
            self.position.undo(&undo);
            if self.context.budget.is_spent() {
                break;
            }
            best_score = best_score.max(score);
            if score > alpha {
                alpha = score;
                best = Some(mv);
                if score >= beta {
                    break;
                }
            }
        }
        self.moves.truncate(first);
        if uses_table && !self.context.budget.is_spent() {
            let bound = if best_score >= beta { Bound::Lower } else { Bound::Upper };
            self.context.memory.tables.transpositions.put(key, ply, 0, best_score, bound, best);
        }
        best_score
    }

    /// Pushes what the quiescence search tries for a side that is not in check.
    fn list_tactical_moves(&mut self, q_ply: usize, ply: usize) {
        let only_recaptures =
            self.uses(Technique::QuiescenceBreadth) && q_ply >= QUIESCENCE_BREADTH.len();
        let only = self.frames[ply - 1].target.filter(|_| only_recaptures);
        self.list_captures(NONE_FUTILE, only, ply);
        if self.is_shogi() && q_ply == 0 {
            self.list_checking_puts(ply);
        } else if q_ply < QUIESCENCE_PROMOTION_PLIES {
            self.list_promotions();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::search::Search;
    use crate::ai::{SearchOptions, Tuning};
    use crate::play::Position;

    #[test]
    fn mingled_armies_do_not_stall_it() {
        let queens = ["QqQqQqQqQqQqQ", "qQqQqQqQqQqQq"].repeat(3).join("/");
        let text = format!("k12/ppppppppppppp/13/{queens}/13/13/PPPPPPPPPPPPP/K12 w chess");
        let position = Position::from_text("size=13".parse().unwrap(), &text).unwrap();
        // The size of the whole tree, were nothing ever cut off.
        let mut most_nodes = 0;
        let mut width = 1;
        for q_ply in 0..QUIESCENCE_MAX_PLIES {
            width *= QUIESCENCE_BREADTH.get(q_ply).unwrap_or(&1);
            most_nodes += width as u64;
        }

        let options = SearchOptions { nodes: Some(1_000_000), ..SearchOptions::default() };
        let mut search = Search::new(&position, Tuning::default(), &options, &|| 0.0).unwrap();
        Searcher::new(&position, &mut search.context).quiesce(-INFINITE, INFINITE, 0, 1);
        let nodes = search.context.budget.nodes();
        assert!((1..=most_nodes).contains(&nodes), "{nodes} nodes, against {most_nodes}");
    }
}
