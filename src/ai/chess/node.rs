//! One node of the main search: principal variation search, with its pruning, reductions and
//! extensions.

use arrayvec::ArrayVec;

use super::ordering::{KILLER, LOSING_CAPTURE, RankedMove};
use super::picker::MovePicker;
use super::table::{Bound, Entry, StaticEval};
use super::{INFINITE, MAX_PLY, Searcher, Technique, params, see};
use crate::ai::{DECISIVE, WIN};
use crate::catalogue::Kind;
use crate::play::Move;

/// What is known of a node before its moves are tried.
#[derive(Clone, Copy)]
struct Node {
    ply: usize,
    depth: i32,
    eval: StaticEval,
    tt_move: Option<Move>,
    /// Whether it has an open window, and so may be on the principal variation.
    is_pv: bool,
    /// Whether the side to move stands better than on its last turn.
    is_improving: bool,
    /// Whether `tt_move` gets one more ply, since no other move comes near it.
    is_singular: bool,
    /// A move to leave out, to see how good the others are.
    excluded: Option<Move>,
}

impl Searcher<'_, '_> {
    /// The score for the side to move. It means nothing once the budget is spent.
    pub(super) fn search(&mut self, alpha: i32, beta: i32, depth: i32, ply: usize) -> i32 {
        if depth <= 0 || ply >= MAX_PLY {
            return self.quiesce(alpha, beta, 0, ply);
        }
        if let Some(score) = self.enter(ply) {
            return score;
        }
        if self.context.budget.is_spent() {
            return 0;
        }
        let is_pv = beta - alpha > 1;

        // Mate distance pruning.
        let alpha = alpha.max(ply as i32 - WIN);
        let beta = beta.min(WIN - ply as i32 - 1);
        if alpha >= beta {
            return alpha;
        }

        let entry = match self.uses(Technique::TranspositionTable) {
            true => self.context.memory.tables.transpositions.get(self.tt_key(ply), ply),
            false => None,
        };
        if let Some(entry) = entry
            && !is_pv
            && i32::from(entry.depth) >= depth
            && entry.cuts_off(alpha, beta)
        {
            return entry.score;
        }

        let eval = self.static_eval(alpha, beta, depth, ply);
        self.frames[ply + 1].killer = None;
        let mut node = Node {
            ply,
            depth,
            eval,
            tt_move: entry.and_then(|entry| entry.best),
            is_pv,
            is_improving: self.is_improving(eval, ply),
            is_singular: false,
            excluded: None,
        };

        if !is_pv && !eval.in_check && beta.abs() < DECISIVE {
            let estimate = refined(eval.score, entry);
            if self.reverse_futility_prunes(&node, estimate, beta) {
                return (estimate + beta) / 2;
            }
            if self.null_move_prunes(&node, estimate, beta) {
                return beta;
            }
        }

        node.depth += self.depth_adjustment(&node);
        if let Some(entry) = entry
            && self.may_be_singular(&node, &entry)
        {
            let singular_beta = entry.score - params::singular_margin(node.depth);
            node.is_singular = self.other_moves_fail_low(&node, singular_beta);
            // Multi-cut: the table's move and at least one other reach beta.
            if !node.is_singular && singular_beta >= beta {
                return singular_beta;
            }
        }

        let (mut score, best) = self.search_moves(&node, alpha, beta);
        if ply < params::OTHER_TURN_PLIES && score < beta {
            let by_other_turn = self.search_other_turns(alpha.max(score), beta, node.depth, ply);
            if by_other_turn > score {
                score = by_other_turn;
                self.frames[ply].pv.clear();
            }
        }
        if !self.context.budget.is_spent() {
            let bound = if score >= beta {
                Bound::Lower
            } else if score > alpha {
                Bound::Exact
            } else {
                Bound::Upper
            };
            if best.is_none_or(|mv| self.is_quiet(mv)) {
                self.update_correction(score, bound, depth, ply);
            }
            let key = self.tt_key(ply);
            self.context.memory.tables.transpositions.put(key, ply, node.depth, score, bound, best);
        }
        score
    }

    fn is_improving(&self, eval: StaticEval, ply: usize) -> bool {
        // The root has no static evaluation to compare with.
        self.uses(Technique::Improving)
            && !eval.in_check
            && (ply < 3 || eval.score > self.frames[ply - 2].static_eval)
    }

    /// Reverse futility pruning: near the leaves, a large lead is trusted without a search.
    fn reverse_futility_prunes(&self, node: &Node, estimate: i32, beta: i32) -> bool {
        let mut margin = params::RFP_MARGIN + params::RFP_MARGIN_PER_PLY * (node.depth - 1);
        if node.is_improving && node.depth > 1 {
            margin -= params::RFP_IMPROVING_DISCOUNT;
        }
        self.uses(Technique::ReverseFutility)
            && node.depth <= params::RFP_MAX_DEPTH
            && estimate - margin >= beta
    }

    /// Null-move pruning: whether the side to move reaches `beta` even if the other moves twice.
    fn null_move_prunes(&mut self, node: &Node, estimate: i32, beta: i32) -> bool {
        let Node { ply, depth, .. } = *node;
        let follows_null_move = self.frames[ply - 1].target.is_none();
        if !self.uses(Technique::NullMove)
            || depth < params::NULL_MOVE_MIN_DEPTH
            || estimate < beta
            || follows_null_move
            || self.risks_zugzwang()
        {
            return false;
        }
        let frame = &mut self.frames[ply];
        frame.target = None;
        frame.child_estimate = Some(params::TEMPO - frame.static_eval);
        frame.piece_to = 0;
        let reduction = params::null_move_reduction(depth, estimate - beta);
        let undo = self.position.make_null_move();
        let score = -self.search(-beta, 1 - beta, depth - reduction, ply + 1);
        self.position.undo(&undo);
        score >= beta
    }

    /// With only king and pawns, having to move is often the trouble.
    fn risks_zugzwang(&self) -> bool {
        let board = self.position.board();
        board.occupied(self.position.turn()).iter().all(|&square| {
            let unit = board.cell(square);
            unit.is(Kind::Pawn) || unit.is(Kind::King)
        })
    }

    /// One ply more for the check extension, or one less for internal iterative reduction: where
    /// the table has no move, the last depth did not find the node worth a search.
    fn depth_adjustment(&self, node: &Node) -> i32 {
        if node.eval.in_check {
            let last_ply = params::CHECK_EXTENSION_PLY_FACTOR * self.root_depth;
            return i32::from(self.uses(Technique::CheckExtension) && (node.ply as i32) < last_ply);
        }
        let is_reduced = self.uses(Technique::InternalIterativeReduction)
            && node.depth >= params::IIR_MIN_DEPTH
            && node.tt_move.is_none();
        -i32::from(is_reduced)
    }

    /// Whether the table's move is to be tested for a singular extension.
    fn may_be_singular(&self, node: &Node, entry: &Entry) -> bool {
        self.uses(Technique::SingularExtension)
            && node.depth >= params::SINGULAR_MIN_DEPTH
            && node.tt_move.is_some()
            && entry.bound != Bound::Upper
            && i32::from(entry.depth) >= params::singular_entry_depth(node.depth)
            && entry.score.abs() < DECISIVE
            && (node.ply as i32) < params::SINGULAR_PLY_FACTOR * self.root_depth
    }

    /// Whether every move but the table's stays below `beta` in a shallow search.
    fn other_moves_fail_low(&mut self, node: &Node, beta: i32) -> bool {
        let depth = params::singular_test_depth(node.depth);
        let others = Node { depth, is_pv: false, excluded: node.tt_move, ..*node };
        let (score, _) = self.search_moves(&others, beta - 1, beta);
        score < beta
    }

    /// The best score, and the move that has it if it is above `alpha`.
    fn search_moves(&mut self, node: &Node, mut alpha: i32, beta: i32) -> (i32, Option<Move>) {
        if self.context.budget.is_spent() {
            return (0, None);
        }
        let Node { ply, depth, eval, .. } = *node;
        let is_combine_phase = self.combine_phase_ply == Some(ply);
        let late_move_count = self.late_move_count(node);
        let first = self.moves.len();
        let mut best_score = -INFINITE;
        let mut best = None;
        let mut tried = 0;
        let mut tried_quiets = ArrayVec::<Move, { params::HISTORY_MAX_PENALISED }>::new();
        let mut picker = MovePicker::new(self, node.tt_move, eval.in_check);
        picker.wants_checks = self.uses(Technique::SafeChecks);

        // Futility pruning: far below alpha, only a check or a large enough capture can help.
        let futility_score = eval.score + params::FUTILITY_MARGIN_PER_PLY * (depth + 1);
        if self.uses(Technique::Futility)
            && !eval.in_check
            && depth <= params::FUTILITY_MAX_DEPTH
            && futility_score <= alpha
            && alpha < DECISIVE
        {
            best_score = futility_score;
            picker.wants_quiets = false;
            picker.futile_worth = self.victim_worth_for(alpha - futility_score - 1);
        }

        while let Some(ranked @ RankedMove { mv, .. }) = picker.next(self, ply) {
            if Some(mv) == node.excluded || (is_combine_phase && self.waits_for_chess(mv)) {
                continue;
            }
            // Nothing is pruned until some move has been seen to escape mate.
            if best_score > -DECISIVE
                && (self.overlooks(mv)
                    || self.declines_free_promotion(mv)
                    || self.see_prunes(node, ranked))
            {
                continue;
            }
            let is_quiet = self.is_quiet(mv);
            let reduction = self.late_move_reduction(node, ranked, is_quiet, tried);
            let extension = i32::from(node.is_singular && Some(mv) == node.tt_move);
            let child_depth = depth - 1 + extension;
            self.note_move(mv, ply);
            let undo = self.position.make(mv);
            let score = self.search_child(alpha, beta, child_depth, reduction, tried == 0, ply + 1);
            self.position.undo(&undo);
            if self.context.budget.is_spent() {
                break;
            }
            tried += 1;

            best_score = best_score.max(score);
            if score > alpha {
                alpha = score;
                best = Some(mv);
                if node.is_pv {
                    self.update_pv(mv, ply);
                }
                if score >= beta {
                    if is_quiet {
                        self.frames[ply].killer = self.uses(Technique::Killer).then_some(mv);
                        self.update_history(mv, &tried_quiets, depth, ply);
                    }
                    break;
                }
            }
            if is_quiet {
                let _ = tried_quiets.try_push(mv);
            }
            if self.uses(Technique::LateMovePruning)
                && tried >= late_move_count
                && best_score >= -DECISIVE
            {
                picker.wants_quiets = false;
            }
        }
        self.moves.truncate(first);

        if best_score == -INFINITE && node.excluded.is_none() && !self.context.budget.is_spent() {
            // Before chess, a side may pass.
            best_score = match is_combine_phase {
                true => eval.score,
                false => self.score_without_moves(eval, ply),
            };
        }
        (best_score, best)
    }

    /// Whether a move is one that the combination phase does not allow.
    fn waits_for_chess(&self, mv: Move) -> bool {
        self.is_capture(mv) || self.position.chess().mover(mv).is(Kind::King)
    }

    /// Late move pruning: after so many moves, the remaining quiet ones are left out.
    fn late_move_count(&self, node: &Node) -> i32 {
        let is_improving = node.is_improving || !self.uses(Technique::Improving);
        let for_wide_boards = self.root_width / params::LMP_ROOT_MOVES_PER_EXTRA;
        params::lmp_move_count(node.depth, is_improving) + for_wide_boards
    }

    /// SEE pruning: whether a late move near the leaves gives away more than the plies left could
    /// win back.
    fn see_prunes(&self, node: &Node, RankedMove { mv, rank }: RankedMove) -> bool {
        let Node { ply, depth, eval, .. } = *node;
        if !self.uses(Technique::SeePruning)
            || depth > params::SEE_PRUNING_MAX_DEPTH
            || eval.in_check
            || rank >= KILLER
        {
            return false;
        }
        if rank < LOSING_CAPTURE {
            let loss = LOSING_CAPTURE - rank;
            return loss > params::SEE_CAPTURE_MARGIN_PER_PLY * depth && !self.gives_check(mv);
        }
        self.seems_unsafe(mv, ply)
            && -see(&self.position, &self.context.evaluator, mv) > params::see_quiet_margin(depth)
    }

    /// By how many plies the search of a move is cut short, when `tried` others came before it.
    fn late_move_reduction(
        &self,
        node: &Node,
        RankedMove { mv, rank }: RankedMove,
        is_quiet: bool,
        tried: i32,
    ) -> i32 {
        if !self.uses(Technique::LateMoveReductions)
            || tried == 0
            || node.depth < params::LMR_MIN_DEPTH
            || rank > KILLER
        {
            return 0;
        }
        let lateness = self.ln(node.depth) * self.ln(tried + 1);
        let mut reduction = (params::LMR_BASE + lateness / params::LMR_DIVISOR) as i32;
        reduction -= i32::from(node.is_pv);
        reduction += i32::from(!node.is_improving && self.uses(Technique::Improving));
        if is_quiet && self.uses(Technique::ContinuationHistory) {
            reduction -= self.history_of(mv, node.ply) / params::LMR_HISTORY_PER_PLY;
        }
        let is_unsafe = || rank < LOSING_CAPTURE || (is_quiet && self.seems_unsafe(mv, node.ply));
        if rank == KILLER || (self.gives_check(mv) && !is_unsafe()) {
            reduction -= 1;
        }
        reduction.max(0)
    }

    /// The mover's score after a move. Any move but the first is expected to fail low, so it is
    /// searched with a null window, and searched again only if it does not.
    pub(super) fn search_child(
        &mut self,
        alpha: i32,
        beta: i32,
        depth: i32,
        reduction: i32,
        is_first: bool,
        ply: usize,
    ) -> i32 {
        if !is_first {
            // A reduction never leads straight into the quiescence search.
            let reduced = (depth - reduction).max(depth.min(1));
            let mut score = -self.search(-alpha - 1, -alpha, reduced, ply);
            if score > alpha && reduced < depth {
                score = -self.search(-alpha - 1, -alpha, depth, ply);
            }
            if score <= alpha || beta - alpha == 1 {
                return score;
            }
        }
        -self.search(-beta, -alpha, depth, ply)
    }

    fn update_pv(&mut self, mv: Move, ply: usize) {
        if let [frame, child, ..] = &mut self.frames[ply..] {
            frame.pv.clear();
            frame.pv.push(mv);
            frame.pv.extend(&child.pv);
        }
    }
}

/// The static evaluation, or the table's score where its bound shows that to be nearer the truth.
fn refined(static_eval: i32, entry: Option<Entry>) -> i32 {
    entry
        .filter(|entry| entry.cuts_off(static_eval, static_eval) && entry.score.abs() < DECISIVE)
        .map_or(static_eval, |entry| entry.score)
}
