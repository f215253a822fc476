//! The root of the search: iterative deepening over actions of any sort.

use super::ordering::RankedMove;
use super::other_turns::make_turn;
use super::{INFINITE, Searcher, Technique, params};
use crate::ai::army::Army;
use crate::ai::rank::best_first;
use crate::ai::{DECISIVE, SearchContext, SearchResult, WIN, final_score};
use crate::board::Color;
use crate::play::{Action, Move, Phase, Position};

/// An action that the search may choose.
pub(in crate::ai) struct Candidate {
    pub action: Action,
    /// The chess position that it leads to. A move in chess needs none.
    after: Option<Box<Position>>,
    /// Whether the search's line from there is how the game would go on.
    is_real: bool,
    /// In a rehearsal, the side's lead in what is still to be built.
    unbuilt: i32,
    /// A preference for it, and a weak level's misjudgement. These sway the choice but not the score.
    bias: i32,
}

impl Candidate {
    /// An action of a phase in which chess is played. `None` if it is illegal.
    pub fn new(position: &Position, action: Action, context: &SearchContext) -> Option<Candidate> {
        let mut after = Box::new(position.clone());
        after.play(&action).ok()?;
        let is_real = !after.schedule().is_mid_pair();
        // A position that has been played counts as seen, and would pass for a repetition.
        if after.outcome().is_none() && action != Action::Pass {
            *after = position.clone();
            make_turn(&mut after, &action, &context.other_turns[position.turn()]);
        }
        Some(Candidate { action, after: Some(after), is_real, unbuilt: 0, bias: 0 })
    }

    /// An action of the combination phase, after which the side expects a `lead` in armies. Unless
    /// it ends the phase, the search looks at the chess that would begin from its board. White
    /// begins chess, so Black has one more free move after White's, if it still moves its pieces.
    pub fn rehearsal(
        position: &Position,
        action: Action,
        lead: i32,
        context: &SearchContext,
    ) -> Option<Candidate> {
        let us = position.turn();
        let mut after = Box::new(position.clone());
        after.play(&action).ok()?;
        let is_real = !after.phase().is_before_chess() || after.outcome().is_some();
        if !is_real {
            let may_move = position.schedule().passes == 0 && !position.rules().lines_up;
            after.rehearse_chess(if us == Color::White && may_move {
                Color::Black
            } else {
                Color::White
            });
        }
        let material = |color| context.evaluator.material(after.board(), color);
        let beyond_material = |lead| lead - (material(us) - material(!us));
        // Once chess has begun its score is the truth, and the model only keeps the choice fair.
        let (unbuilt, bias) = match is_real {
            true => (
                0,
                beyond_material(context.armies.lead(&Army::of(&after, us), &Army::of(&after, !us))),
            ),
            false => (beyond_material(lead), 0),
        };
        Some(Candidate { action, after: Some(after), is_real, unbuilt, bias })
    }

    fn of_move(mv: Move) -> Candidate {
        Candidate { action: Action::Move(mv), after: None, is_real: true, unbuilt: 0, bias: 0 }
    }

    pub fn with_bias(self, bias: i32) -> Candidate {
        Candidate { bias: self.bias + bias, ..self }
    }
}

/// All that is needed, besides the tables, to go on with a search.
pub(in crate::ai) struct Root {
    candidates: Vec<Candidate>,
    /// The best so far, best first. Empty only if there is no candidate.
    pub results: Vec<SearchResult>,
    /// The depth to search next.
    depth: u32,
    /// The best move's stability: how many depths in a row have chosen the same action.
    stability: u32,
    first_node: u64,
    oversight_seed: u32,
    /// Whether there is only one action, in all the parts of the search together.
    is_forced: bool,
}

impl Root {
    /// Whether a deeper search could not change the choice.
    fn is_settled(&self) -> bool {
        // Pruning may hide a shorter mate, so the depth must be twice the mate's length.
        let is_proven = |result: &SearchResult| WIN - result.score.abs() <= self.depth as i32 / 2;
        let is_forced = self.is_forced && self.depth >= params::ONLY_ACTION_DEPTH;
        is_forced || self.results.iter().all(is_proven)
    }
}

impl Searcher<'_, '_> {
    /// Every legal move of a position in which chess is played, likeliest first.
    pub fn moves_as_candidates(&mut self) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        self.enter(0);
        self.frames[0].in_check = self.is_check();
        if self.position.check_moving_is_open().is_ok() {
            self.list_moves(true, 0);
            while let Some(RankedMove { mv, .. }) = self.select_best(candidates.len()) {
                // A weak level misses its own captures too, half as often as the replies.
                let is_missed = self.overlooks(mv) && self.context.rng.bool();
                let bias = if is_missed { -self.material_gain(mv) } else { 0 };
                candidates.push(Candidate::of_move(mv).with_bias(bias));
            }
            self.moves.clear();
        }
        candidates
    }

    /// Keeps the `count` candidates that look best once captures are played out, best first.
    pub fn shortlist(&mut self, candidates: Vec<Candidate>, count: usize) -> Vec<Candidate> {
        let mut scored: Vec<(i32, Candidate)> = Vec::new();
        for mut candidate in candidates {
            let alpha = scored.get(count - 1).map_or(-INFINITE, |&(score, _)| score);
            let score = self.search_candidate(&mut candidate, alpha, INFINITE, 1, true);
            if self.context.budget.is_spent() {
                break;
            }
            scored.push((score, candidate));
            best_first(&mut scored, |&(score, _)| score);
            scored.truncate(count);
        }
        scored.into_iter().map(|(_, candidate)| candidate).collect()
    }

    pub fn root(&mut self, mut candidates: Vec<Candidate>) -> Root {
        let is_forced = candidates.len() == 1;
        if !self.position.phase().is_before_chess() {
            self.context.part.keep_own(&mut candidates, |candidate| &candidate.action);
        }
        for candidate in &mut candidates {
            candidate.bias += self.context.level.misjudge(&mut self.context.rng);
        }
        self.frames[0].key = self.repetition_key();
        let static_eval = self.evaluate(0).score;
        // These stand if the budget ends before the first depth does.
        let mut results: Vec<SearchResult> = Vec::new();
        for Candidate { action, unbuilt, .. } in &candidates {
            let is_wanted = results.len() < self.context.lines.unwrap_or(1);
            if is_wanted && results.iter().all(|result| result.line[0] != *action) {
                let score = static_eval + unbuilt;
                results.push(SearchResult { line: vec![action.clone()], score, depth: 0 });
            }
        }
        Root {
            candidates,
            results,
            is_forced,
            depth: 1,
            stability: 0,
            first_node: self.context.budget.nodes(),
            oversight_seed: self.oversight_seed,
        }
    }

    /// Searches ever deeper, and returns whether it has finished. After a pause it begins the
    /// same depth again, and the table soon brings it back to where it was.
    pub fn deepen(&mut self, root: &mut Root) -> bool {
        let level = self.context.level;
        self.context.budget.allow(1.0);
        self.frames[0].key = self.repetition_key();
        self.oversight_seed = root.oversight_seed;

        while root.depth <= level.depth && !root.candidates.is_empty() {
            self.root_depth = root.depth as i32;
            self.root_width = root.candidates.len() as i32;
            let last_best = root.candidates[0].action.clone();
            let is_complete = match self.context.lines {
                None => self.search_aspirated(&mut root.candidates, &mut root.results[0]),
                Some(count) => self.search_multi_pv(&mut root.candidates, count, &mut root.results),
            };
            if !is_complete {
                return !self.context.budget.is_paused();
            }
            root.results[0].depth = root.depth;
            let is_stable = root.candidates[0].action == last_best;
            root.stability = if is_stable { root.stability + 1 } else { 0 };
            if root.is_settled()
                || self.context.budget.is_past_soft_limit(root.stability)
                || self.context.budget.nodes() - root.first_node >= level.nodes
            {
                break;
            }
            root.depth += 1;
        }
        true
    }

    /// Searches one depth for the true scores of the best `count`, and returns whether it finished.
    /// Scores from different depths cannot be compared, so `results` changes only then.
    fn search_multi_pv(
        &mut self,
        candidates: &mut [Candidate],
        count: usize,
        results: &mut Vec<SearchResult>,
    ) -> bool {
        let depth = self.root_depth;
        let mut best: Vec<SearchResult> = Vec::new();
        for index in 0..candidates.len() {
            let candidate = &mut candidates[index];
            // A step of a plan may be among the moves as well.
            if best.iter().any(|result| result.line[0] == candidate.action) {
                continue;
            }
            let alpha = best.get(count - 1).map_or(-INFINITE, |last| last.score);
            let score =
                self.search_candidate(candidate, alpha, INFINITE, depth, best.len() < count);
            if self.context.budget.is_spent() {
                return false;
            }
            if score > alpha {
                let place = best.partition_point(|better| better.score >= score);
                let line = self.line_of(candidate);
                best.insert(place, SearchResult { line, score, depth: depth as u32 });
                best.truncate(count);
                candidates[place..=index].rotate_right(1);
            }
        }
        for (result, candidate) in best.iter_mut().zip(candidates) {
            result.score = shifted(result.score, -candidate.bias);
        }
        *results = best;
        true
    }

    /// The line of the candidate that was searched last.
    fn line_of(&self, candidate: &Candidate) -> Vec<Action> {
        let mut line = vec![candidate.action.clone()];
        if candidate.is_real {
            line.extend(self.frames[1].pv.iter().map(|&reply| Action::Move(reply)));
        }
        line
    }

    /// Searches one depth in an aspiration window, which it widens until the score fits. Returns
    /// whether it finished.
    fn search_aspirated(&mut self, candidates: &mut [Candidate], best: &mut SearchResult) -> bool {
        let is_narrow = self.uses(Technique::Aspiration)
            && self.root_depth >= params::ASPIRATION_MIN_DEPTH
            && best.score.abs() < DECISIVE;
        let mut margin = if is_narrow { params::ASPIRATION_MARGIN } else { INFINITE };
        let guess = best.score + candidates[0].bias;
        let (mut alpha, mut beta) = (guess - margin, guess + margin);
        loop {
            let score = self.search_candidates(candidates, alpha, beta, best);
            if self.context.budget.is_spent() {
                return false;
            }
            margin = match margin > params::ASPIRATION_MAX_MARGIN {
                true => INFINITE,
                false => margin * params::ASPIRATION_GROWTH,
            };
            if score <= alpha {
                alpha = score - margin;
            } else if score >= beta {
                beta = score + margin;
            } else {
                return true;
            }
        }
    }

    /// Brings each candidate that beats `alpha` to the front, and notes it in `best`.
    fn search_candidates(
        &mut self,
        candidates: &mut [Candidate],
        mut alpha: i32,
        beta: i32,
        best: &mut SearchResult,
    ) -> i32 {
        let mut best_score = -INFINITE;
        for index in 0..candidates.len() {
            let candidate = &mut candidates[index];
            let mut score = INFINITE;
            let reduced_depth = self.reduced_root_depth(candidate, index);
            if reduced_depth < self.root_depth {
                score = self.search_candidate(candidate, alpha, alpha + 1, reduced_depth, false);
            }
            if score > alpha {
                score = self.search_candidate(candidate, alpha, beta, self.root_depth, index == 0);
            }
            if self.context.budget.is_spent() {
                break;
            }
            best_score = best_score.max(score);
            if score > alpha {
                alpha = score;
                best.score = shifted(score, -candidate.bias);
                best.line = self.line_of(candidate);
                candidates[..=index].rotate_right(1);
                if score >= beta {
                    break;
                }
            }
        }
        best_score
    }

    /// Late move reductions: the depth at which a late quiet move must first beat alpha.
    fn reduced_root_depth(&self, candidate: &Candidate, index: usize) -> i32 {
        let is_quiet = matches!(candidate.action, Action::Move(mv) if self.is_quiet(mv));
        let is_late = index >= params::ROOT_LMR_FULL_DEPTH_MOVES;
        if !self.uses(Technique::RootReductions) || !is_quiet || !is_late {
            return self.root_depth;
        }
        let reduction = self.ln(self.root_depth) * self.ln(index as i32) / params::ROOT_LMR_DIVISOR;
        (self.root_depth - reduction as i32).max(params::ROOT_LMR_MIN_DEPTH)
    }

    /// A candidate's score, with what is unbuilt and with its bias.
    fn search_candidate(
        &mut self,
        candidate: &mut Candidate,
        alpha: i32,
        beta: i32,
        depth: i32,
        is_first: bool,
    ) -> i32 {
        if self.context.budget.is_spent() {
            return -INFINITE;
        }
        let us = self.position.turn();
        let extra = candidate.unbuilt + candidate.bias;
        let (alpha, beta) = (shifted(alpha, -extra), shifted(beta, -extra));
        self.frames[1].pv.clear();
        let score = match (&mut candidate.after, &candidate.action) {
            (None, &Action::Move(mv)) => {
                self.note_move(mv, 0);
                let undo = self.position.make(mv);
                let score = self.search_child(alpha, beta, depth - 1, 0, is_first, 1);
                self.position.undo(&undo);
                score
            }
            (Some(after), _) => {
                let is_rehearsal = !candidate.is_real && self.position.phase() == Phase::Combine;
                let has_free_reply = is_rehearsal && after.turn() == Color::Black;
                self.combine_phase_ply = has_free_reply.then_some(1);
                self.swap_position(after);
                let score = self.search_swapped_in(us, alpha, beta, depth - 1, is_first);
                self.swap_position(after);
                score
            }
            (None, _) => -INFINITE,
        };
        shifted(score, extra)
    }

    /// The score for `us` of a candidate's own position, which has taken the place of the root's.
    fn search_swapped_in(
        &mut self,
        us: Color,
        alpha: i32,
        beta: i32,
        depth: i32,
        is_first: bool,
    ) -> i32 {
        self.frames[0].target = None;
        self.frames[0].child_estimate = None;
        self.context.budget.spend(1);
        match final_score(&self.position, us, 1) {
            Some(score) => score,
            None if self.position.turn() == us => self.search(alpha, beta, depth, 1),
            None => self.search_child(alpha, beta, depth, 0, is_first, 1),
        }
    }
}

/// Adds to a score, unless it is that of a forced result.
fn shifted(score: i32, by: i32) -> i32 {
    if score.abs() > DECISIVE { score } else { score + by }
}
