//! The main search: principal variation, null move, pruning and reductions.

use arrayvec::ArrayVec;

use super::exchange::exchange;
use super::ordering::{KILLER, LOSING, Ranked};
use super::picker::MovePicker;
use super::table::Bound;
use super::{INFINITE, MAX_PLY, Searcher, Technique};
use crate::ai::{DECISIVE, WIN};
use crate::catalogue::Kind;
use crate::play::Move;

/// For each ply left: the lead that is trusted without a search, and the most that a quiet move is
/// expected to gain.
const REVERSE_FUTILITY_MARGIN: i32 = 75;
const QUIET_GAIN: i32 = 90;
/// What the evaluation gains when a side gets the turn.
const TURN_WORTH: i32 = 16;

/// What is known of a node before its moves are tried.
#[derive(Clone, Copy)]
struct Node {
    ply: usize,
    depth: i32,
    standing: i32,
    in_check: bool,
    is_principal: bool,
    /// Whether the side to move stands better than on its last turn.
    is_improving: bool,
    /// Whether the table's move gets one more ply, since no other comes near it.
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
        if let Some(score) = self.enter(ply).or(self.context.budget.is_spent().then_some(0)) {
            return score;
        }
        let is_principal = beta - alpha > 1;
        let (alpha, beta) = (alpha.max(ply as i32 - WIN), beta.min(WIN - ply as i32 - 1));
        if alpha >= beta {
            return alpha;
        }
        let entry = self
            .context
            .tables
            .scores
            .get(self.table_key(ply), ply)
            .filter(|_| self.uses(Technique::Table));
        if let Some(entry) = entry
            && !is_principal
            && i32::from(entry.depth) >= depth
            && entry.settles(alpha, beta)
        {
            return entry.score;
        }

        let (standing, in_check) = self.static_eval(alpha, beta, ply);
        let remembered = entry.and_then(|entry| entry.best);
        self.frames[ply + 1].killer = None;
        let is_improving = self.uses(Technique::Improving)
            && !in_check
            && (ply < 3 || standing > self.frames[ply - 2].standing);
        if !is_principal && !in_check && beta.abs() < DECISIVE {
            let guess = entry
                .filter(|entry| entry.settles(standing, standing) && entry.score.abs() < DECISIVE);
            let guess = guess.map_or(standing, |entry| entry.score);
            if self.uses(Technique::ReverseFutility)
                && depth <= 7
                && guess - REVERSE_FUTILITY_MARGIN * (depth - 1)
                    + i32::from(is_improving && depth > 1) * 35
                    - 10
                    >= beta
            {
                return (guess + beta) / 2;
            }
            if self.uses(Technique::NullMove)
                && depth >= 2
                && guess >= beta
                && self.survives_skipping(beta, guess, depth, ply)
            {
                return beta;
            }
        }

        // Where the table has no move, the last depth did not find this node worth a search.
        let is_unknown = self.uses(Technique::UnknownNodes) && depth >= 4 && remembered.is_none();
        let is_forced =
            self.uses(Technique::CheckExtension) && in_check && (ply as i32) < 3 * self.root_depth;
        let depth = depth - i32::from(is_unknown && !in_check) + i32::from(is_forced);
        let mut node = Node {
            ply,
            depth,
            standing,
            in_check,
            is_principal,
            is_improving,
            is_singular: false,
            excluded: None,
        };
        if self.uses(Technique::Singular)
            && let Some(entry) = entry.filter(|_| depth >= 6 && remembered.is_some())
            && entry.bound != Bound::AtMost
            && i32::from(entry.depth) >= depth - 3
            && entry.score.abs() < DECISIVE
            && (ply as i32) < 2 * self.root_depth
        {
            let bar = entry.score - 2 * depth;
            let others =
                Node { depth: (depth - 1) / 2, is_principal: false, excluded: remembered, ..node };
            node.is_singular = self.try_moves(others, remembered, bar - 1, bar).0 < bar;
            if !node.is_singular && bar >= beta {
                return bar;
            }
        }
        let (score, best) = self.try_moves(node, remembered, alpha, beta);
        if !self.context.budget.is_spent() {
            let bound = match best {
                _ if score >= beta => Bound::AtLeast,
                Some(_) => Bound::Exact,
                None => Bound::AtMost,
            };
            let key = self.table_key(ply);
            self.context.tables.scores.put(key, ply, depth, score, bound, best);
        }
        score
    }

    /// Whether the side to move stays above `beta` even if the other moves twice.
    fn survives_skipping(&mut self, beta: i32, guess: i32, depth: i32, ply: usize) -> bool {
        let (board, us) = (self.position.board(), self.position.turn());
        // With only king and pawns, having to move is often the trouble.
        let can_wait = board.occupied(us).iter().any(|&square| {
            let unit = board.cell(square);
            !unit.is(Kind::Pawn) && !unit.is(Kind::King)
        });
        if !can_wait || self.frames[ply - 1].target.is_none() {
            return false;
        }
        let frame = &mut self.frames[ply];
        (frame.target, frame.expected) = (None, Some(TURN_WORTH - frame.standing));
        frame.arrival = 0;
        let reduction = 4 + depth / 4 + ((guess - beta) / 200).min(3);
        let undo = self.position.make_null_move();
        let score = -self.search(-beta, 1 - beta, depth - reduction, ply + 1);
        self.position.undo(&undo);
        score >= beta
    }

    /// The best score, and the move that has it if it is above `alpha`.
    fn try_moves(
        &mut self,
        node: Node,
        remembered: Option<Move>,
        mut alpha: i32,
        beta: i32,
    ) -> (i32, Option<Move>) {
        let Node { ply, depth, .. } = node;
        let patience = match self.uses(Technique::Improving) && !node.is_improving {
            true => 3 + depth * depth / 2,
            false => 3 + depth * depth,
        } + self.width / 24;
        let first = self.moves.len();
        let (mut best_score, mut best, mut tried) = (-INFINITE, None, 0);
        let mut failed = ArrayVec::<Move, 32>::new();
        let mut picker = MovePicker::new(self, remembered, node.in_check);
        picker.wants_checks = self.uses(Technique::SafeChecks);
        let hope = node.standing + QUIET_GAIN * (depth + 1);
        if self.uses(Technique::Futility)
            && !node.in_check
            && depth <= 6
            && hope <= alpha
            && alpha < DECISIVE
        {
            (best_score, picker.wants_quiet, picker.needed) =
                (hope, false, (alpha - hope - 1) >> u8::from(self.is_shogi()));
        }

        while let Some(Ranked { action, rank }) = picker.next(self, ply) {
            let quiet = self.is_quiet(action);
            if Some(action) == node.excluded
                || self.truce_ply == Some(ply) && self.breaks_truce(action)
                || best_score > -DECISIVE
                    && (self.overlooks(action)
                        || self.is_pointless(action)
                        || self.throws_away(node, action, rank))
            {
                continue;
            }
            let is_late = self.uses(Technique::LateMoveReductions) && rank <= KILLER;
            let reduction = if tried > 0 && depth >= 2 && is_late {
                let is_risky =
                    rank < LOSING || quiet && rank < KILLER && self.seems_unsafe(action, ply);
                let safe_check = !is_risky && self.gives_check(action);
                let is_followed = quiet && self.uses(Technique::FollowUps);
                let merit = if is_followed { self.history_of(action, ply) / 6000 } else { 0 };
                self.reduction(node, tried) - merit - i32::from(safe_check || rank == KILLER)
            } else {
                0
            };
            self.note_move(action, ply);
            let undo = self.position.make(action);
            let deeper = i32::from(node.is_singular && Some(action) == remembered);
            let score =
                self.search_reply(alpha, beta, depth - 1 + deeper, reduction, tried == 0, ply + 1);
            self.position.undo(&undo);
            if self.context.budget.is_spent() {
                break;
            }
            tried += 1;

            best_score = best_score.max(score);
            if score > alpha {
                (alpha, best) = (score, Some(action));
                if node.is_principal {
                    self.extend_line(action, ply);
                }
                if score >= beta {
                    self.learn(node, action, &failed);
                    break;
                }
            }
            if quiet {
                let _ = failed.try_push(action);
            }
            picker.wants_quiet &= !self.uses(Technique::LateMovePruning)
                || tried < patience
                || best_score < -DECISIVE;
        }
        self.moves.truncate(first);
        if best_score == -INFINITE && node.excluded.is_none() && !self.context.budget.is_spent() {
            best_score = match self.truce_ply == Some(ply) {
                true => node.standing,
                false => self.score_without_moves(node.standing, node.in_check, ply),
            };
        }
        (best_score, best)
    }

    fn breaks_truce(&self, action: Move) -> bool {
        self.is_capture(action) || self.position.chess().mover(action).is(Kind::King)
    }

    /// Whether a late move near the leaves gives away more than the plies left could win back.
    #[inline]
    fn throws_away(
        &self,
        Node { ply, depth, in_check, .. }: Node,
        action: Move,
        rank: i32,
    ) -> bool {
        if !self.uses(Technique::UnsafePruning) || depth > 5 || in_check || rank >= KILLER {
            false
        } else if rank < LOSING {
            LOSING - rank > 90 * depth && !self.gives_check(action)
        } else {
            self.seems_unsafe(action, ply)
                && exchange(&self.position, &self.context.evaluator, action) < -20 * depth * depth
        }
    }

    /// The mover's score after a move. Any but the first is expected to fail, and tested cheaply.
    pub(super) fn search_reply(
        &mut self,
        alpha: i32,
        beta: i32,
        depth: i32,
        reduction: i32,
        is_first: bool,
        ply: usize,
    ) -> i32 {
        if !is_first {
            let reduced = (depth - reduction.max(0)).max(depth.min(1));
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

    /// By how many plies the search of a late move is cut short.
    #[inline]
    fn reduction(&self, node: Node, tried: i32) -> i32 {
        let log = |number: i32| self.logarithms[number.clamp(0, 63) as usize];
        (0.7 + log(node.depth) * log(tried + 1) / 2.3) as i32 - i32::from(node.is_principal)
    }

    fn extend_line(&mut self, action: Move, ply: usize) {
        if let [frame, next, ..] = &mut self.frames[ply..] {
            frame.line.clear();
            frame.line.push(action);
            frame.line.extend(&next.line);
        }
    }

    /// Remembers a refutation, and the quiet moves that were tried before it in vain.
    fn learn(&mut self, Node { ply, depth, .. }: Node, refutation: Move, failed: &[Move]) {
        if !self.is_quiet(refutation) {
            return;
        }
        self.frames[ply].killer = Some(refutation).filter(|_| self.uses(Technique::Killer));
        let bonus = (160 * depth - 60).min(1400);
        for (action, bonus) in
            failed.iter().map(|action| (action, -bonus)).chain([(&refutation, bonus)])
        {
            self.reward(*action, ply, bonus);
        }
    }
}
