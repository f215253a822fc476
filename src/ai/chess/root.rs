//! Iterative deepening over actions of any sort.

use super::{INFINITE, Searcher, Technique};
use crate::ai::{Choice, DECISIVE, WIN, final_score, sort_best_first};
use crate::board::Color;
use crate::play::{Action, Phase, Position};

/// The first window around the last depth's score.
const ASPIRATION: i32 = 20;

/// An action that the search may choose.
pub(in crate::ai) struct Candidate {
    pub action: Action,
    /// What it is worth beyond what the search can see.
    bonus: i32,
    /// The chess position that it leads to. A move in chess needs none.
    after: Option<Box<Position>>,
    /// Whether the search's line from there is how the game would go on.
    is_real: bool,
    /// A liking for it, and a weak level's misjudgement. These sway the choice but not the score.
    bias: i32,
    rank: i32,
}

impl Candidate {
    /// `None` if the action is illegal. Where it does not lead to chess with the opponent to move,
    /// the search looks at the chess that would begin from its board. White begins chess, so Black
    /// has one more free move after White's, unless it has taken to passing.
    pub fn new(position: &Position, action: Action, bonus: i32) -> Option<Candidate> {
        let mut after = Box::new(position.clone());
        after.play(&action).ok()?;
        let is_real = !after.phase().is_before_chess() && !after.schedule().is_mid_pair();
        if !is_real && after.outcome().is_none() {
            if after.phase().is_before_chess() {
                let has_reply = position.turn() == Color::White && position.schedule().passes == 0;
                after.rehearse_chess(if has_reply { Color::Black } else { Color::White });
            } else {
                after.make_null_move();
            }
        }
        Some(Candidate { action, bonus, after: Some(after), is_real, bias: 0, rank: 0 })
    }

    pub fn liked(self, bias: i32) -> Candidate {
        Candidate { bias, ..self }
    }
}

/// All that is needed, besides the tables, to go on with a search.
pub(in crate::ai) struct Root {
    candidates: Vec<Candidate>,
    /// The best so far, best first. Empty only if there is no candidate.
    pub choices: Vec<Choice>,
    /// The depth to search next.
    depth: u32,
    /// How many depths in a row have chosen the same action.
    agreeing: u32,
    first_node: u64,
    blind_spots: u32,
}

impl Searcher<'_, '_> {
    /// Every legal move of a position in which chess is played, likeliest first.
    pub fn moves_as_candidates(&mut self) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        self.enter(0);
        self.frames[0].in_check = self.is_check();
        if self.position.check_moving_is_open().is_ok() {
            self.list_moves(true, 0);
            while let Some(ranked) = self.pick(candidates.len()) {
                // A weak level misses its own captures too, half as often as the replies.
                let is_missed = self.overlooks(ranked.action) && self.context.rng.bool();
                let bias = if is_missed { -self.material_gain(ranked.action) } else { 0 };
                let action = Action::Move(ranked.action);
                candidates.push(Candidate {
                    action,
                    bonus: 0,
                    after: None,
                    is_real: true,
                    bias,
                    rank: 0,
                });
            }
            self.moves.clear();
        }
        candidates
    }

    /// Keeps the `count` candidates that look best once captures are played out, best first.
    pub fn shortlist(
        &mut self,
        candidates: impl Iterator<Item = Candidate>,
        count: usize,
    ) -> Vec<Candidate> {
        let mut list: Vec<Candidate> = Vec::new();
        for mut candidate in candidates {
            let floor = list.get(count - 1).map_or(-INFINITE, |last| last.rank);
            candidate.rank = self.try_candidate(&mut candidate, floor, INFINITE, 1, true);
            let is_short = self.context.lines.is_some() && list.len() < count;
            if self.context.budget.is_spent() && !is_short {
                break;
            }
            list.push(candidate);
            sort_best_first(&mut list, |candidate| candidate.rank);
            list.truncate(count);
        }
        list
    }

    pub fn root(&mut self, mut candidates: Vec<Candidate>) -> Root {
        for candidate in &mut candidates {
            candidate.bias += self.context.level.misjudge(&mut self.context.rng);
        }
        self.frames[0].key = self.repetition_key();
        let standing = self.survey(0).0;
        let choices = Vec::from_iter(candidates.first().map(|first| Choice {
            line: vec![first.action.clone()],
            score: standing + first.bonus,
            depth: 0,
        }));
        let (first_node, blind_spots) = (self.context.budget.nodes(), self.blind_spots);
        Root { candidates, choices, depth: 1, agreeing: 0, first_node, blind_spots }
    }

    /// Searches ever deeper, and returns whether it has finished. After a pause it begins the
    /// same depth again, and the table soon brings it back to where it was.
    pub fn deepen(&mut self, root: &mut Root) -> bool {
        let Root { candidates, choices, depth, agreeing, first_node, blind_spots } = root;
        let level = self.context.level;
        self.context.budget.allow(1.0);
        self.frames[0].key = self.repetition_key();
        self.blind_spots = *blind_spots;

        while *depth <= level.depth && !candidates.is_empty() {
            (self.root_depth, self.width) = (*depth as i32, candidates.len() as i32);
            let favourite = candidates[0].action.clone();
            let is_whole = match self.context.lines {
                None => self.aspire(candidates, &mut choices[0]),
                Some(count) => self.rank(candidates, count, choices),
            };
            if !is_whole {
                return !self.context.budget.is_paused();
            }
            choices[0].depth = *depth;
            let is_proven = |choice: &Choice| WIN - choice.score.abs() <= *depth as i32 / 2;
            let is_settled = choices.iter().all(is_proven) || candidates.len() == 1 && *depth >= 4;
            *agreeing = if candidates[0].action == favourite { *agreeing + 1 } else { 0 };
            if is_settled
                || self.context.budget.has_had_enough(*agreeing)
                || self.context.budget.nodes() - *first_node >= level.nodes
            {
                break;
            }
            *depth += 1;
        }
        true
    }

    /// Searches one depth for the true scores of the best `count`. Scores from different depths
    /// cannot be compared, so `choices` changes only if it finishes, as the first depth always does.
    fn rank(
        &mut self,
        candidates: &mut [Candidate],
        count: usize,
        choices: &mut Vec<Choice>,
    ) -> bool {
        if self.root_depth == 1 {
            self.context.budget.allow(f64::INFINITY);
        }
        let mut best: Vec<Choice> = Vec::new();
        for index in 0..candidates.len() {
            let candidate = &mut candidates[index];
            // A step of a plan may be among the moves as well.
            if best.iter().any(|choice| choice.line[0] == candidate.action) {
                continue;
            }
            let floor = best.get(count - 1).map_or(-INFINITE, |last| last.score);
            let score =
                self.try_candidate(candidate, floor, INFINITE, self.root_depth, best.len() < count);
            if self.context.budget.is_spent() {
                return false;
            } else if score > floor {
                let place = best.partition_point(|better| better.score >= score);
                let depth = self.root_depth as u32;
                best.insert(place, Choice { line: self.line_of(candidate), score, depth });
                best.truncate(count);
                candidates[place..=index].rotate_right(1);
            }
        }
        for choice in &mut best {
            choice.score = shifted(choice.score, -candidates[0].bias);
        }
        *choices = best;
        self.context.budget.allow(1.0);
        true
    }

    /// The line of the candidate that was tried last.
    fn line_of(&self, candidate: &Candidate) -> Vec<Action> {
        let mut line = vec![candidate.action.clone()];
        if candidate.is_real {
            line.extend(self.frames[1].line.iter().map(|&reply| Action::Move(reply)));
        }
        line
    }

    /// Searches one depth in a narrow window, widening it until the score fits. False if cut short.
    fn aspire(&mut self, candidates: &mut [Candidate], choice: &mut Choice) -> bool {
        let mut margin = if self.uses(Technique::Aspiration)
            && self.root_depth >= 4
            && choice.score.abs() < DECISIVE
        {
            ASPIRATION
        } else {
            INFINITE
        };
        let guess = choice.score + candidates[0].bias;
        let (mut alpha, mut beta) = (guess - margin, guess + margin);
        loop {
            let score = self.try_candidates(candidates, alpha, beta, choice);
            margin = if margin > 400 { INFINITE } else { margin * 3 };
            if self.context.budget.is_spent() || alpha < score && score < beta {
                return !self.context.budget.is_spent();
            } else if score <= alpha {
                alpha = score - margin;
            } else {
                beta = score + margin;
            }
        }
    }

    /// Brings each candidate that beats `alpha` to the front, and notes it in `choice`.
    fn try_candidates(
        &mut self,
        candidates: &mut [Candidate],
        mut alpha: i32,
        beta: i32,
        choice: &mut Choice,
    ) -> i32 {
        let mut best_score = -INFINITE;
        for index in 0..candidates.len() {
            let candidate = &mut candidates[index];
            // A late quiet move must first show something at a lesser depth.
            let is_quiet =
                matches!(candidate.action, Action::Move(action) if self.is_quiet(action));
            let is_late = self.uses(Technique::RootReductions) && is_quiet && index >= 4;
            let log = |number: usize| self.logarithms[number.min(63)];
            let cut = (log(self.root_depth as usize) * log(index) / 3.0) as i32;
            let shallow = (self.root_depth - i32::from(is_late) * cut).max(2);
            let mut score = INFINITE;
            if shallow < self.root_depth {
                score = self.try_candidate(candidate, alpha, alpha + 1, shallow, false);
            }
            if score > alpha {
                score = self.try_candidate(candidate, alpha, beta, self.root_depth, index == 0);
            }
            if self.context.budget.is_spent() {
                break;
            }
            best_score = best_score.max(score);
            if score > alpha {
                alpha = score;
                choice.score = shifted(score, -candidate.bias);
                choice.line = self.line_of(candidate);
                candidates[..=index].rotate_right(1);
                if score >= beta {
                    break;
                }
            }
        }
        best_score
    }

    fn try_candidate(
        &mut self,
        candidate: &mut Candidate,
        alpha: i32,
        beta: i32,
        depth: i32,
        is_first: bool,
    ) -> i32 {
        let (us, extra) = (self.position.turn(), candidate.bonus + candidate.bias);
        let (alpha, beta) = (shifted(alpha, -extra), shifted(beta, -extra));
        self.frames[1].line.clear();
        let score = match (&mut candidate.after, &candidate.action) {
            (None, &Action::Move(action)) => {
                self.note_move(action, 0);
                let undo = self.position.make(action);
                let score = self.search_reply(alpha, beta, depth - 1, 0, is_first, 1);
                self.position.undo(&undo);
                score
            }
            (Some(after), _) => {
                let is_free = !candidate.is_real && self.position.phase() == Phase::Combine;
                self.truce_ply = (is_free && after.turn() == Color::Black).then_some(1);
                self.swap_position(after);
                let score = self.score_branch(us, alpha, beta, depth - 1, is_first);
                self.swap_position(after);
                score
            }
            (None, _) => -INFINITE,
        };
        shifted(score, extra)
    }

    fn score_branch(
        &mut self,
        us: Color,
        alpha: i32,
        beta: i32,
        depth: i32,
        is_first: bool,
    ) -> i32 {
        let frame = &mut self.frames[0];
        (frame.target, frame.expected) = (None, None);
        // Copying a position costs several nodes' time.
        self.context.budget.spend(4);
        match final_score(&self.position, us, 1) {
            Some(score) => score,
            None if self.position.turn() == us => self.search(alpha, beta, depth, 1),
            None => self.search_reply(alpha, beta, depth, 0, is_first, 1),
        }
    }
}

/// A forced result stays what it is.
fn shifted(score: i32, by: i32) -> i32 {
    if score.abs() > DECISIVE { score } else { score + by }
}
