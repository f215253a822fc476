//! The drop search. A whole game of Go is played out, in `mcts`. A few stones on an open board, or
//! little time, call for alpha-beta over the likeliest drops, with ladders read at the leaves.

mod eval;
mod groups;
mod mcts;

use std::cmp::Reverse;

use super::{DECISIVE, SearchContext, SearchResult, WIN, final_score};
use crate::catalogue::{Atoms, Kind};
use crate::play::{Action, NextStone, Phase, Position};
use eval::{ATOM, GoEvaluator};
use groups::Groups;

/// How many drops are judged at the root, how many of those are searched, and how many replies.
const ROOT_DROPS: usize = 60;
const SEARCHED: usize = 10;
const REPLIES: usize = 5;
/// Looking further than this among so few drops would only compound the guesses.
const MAX_DEPTH: u32 = 12;
/// After this many boardfuls of stones the fights are going round in circles. It then answers a pass
/// with a pass, and offers one every so many stones. Always passing would give up its groups.
const BOARDFULS: usize = 3;
const PASS_EVERY: usize = 32;

/// Playouts take over where at least 71% of the empty points are still to be filled, and there is
/// time for so many.
const LEAST_CROWDING: i32 = 50;
const LEAST_PLAYOUTS: u64 = 200;

/// A first action, with the best line found after it.
struct Branch {
    line: Vec<Action>,
    score: i32,
    noise: i32,
}

pub(super) struct DropSearcher<'m, 'c> {
    context: &'m mut SearchContext<'c>,
    position: Position,
    eval: GoEvaluator,
}

impl<'m, 'c> DropSearcher<'m, 'c> {
    pub fn new(position: &Position, context: &'m mut SearchContext<'c>) -> DropSearcher<'m, 'c> {
        DropSearcher {
            eval: GoEvaluator::new(position, context),
            position: position.clone(),
            context,
        }
    }

    /// What one more atom is worth, in the units of chess.
    pub fn atom_worth(&self) -> i32 {
        self.eval.atom_worth
    }

    /// The best action, with a score that does not depend on whose stone ends its line.
    pub fn best(&mut self) -> Option<SearchResult> {
        let mut result = self.ranked_drops().into_iter().next()?;
        let mut end = self.position.clone();
        if result.score.abs() < DECISIVE
            && !self.suits_playouts()
            && result.line.iter().all(|action| end.play(action).is_ok())
        {
            let sign = if end.turn() == self.position.turn() { 1 } else { -1 };
            result.score += sign * eval::uncounted(&end) * self.eval.atom_worth / ATOM;
        }
        Some(result)
    }

    /// Whether this is a game of Go to the end, with time enough to play it out.
    fn suits_playouts(&self) -> bool {
        let (position, board) = (&self.position, self.position.board());
        let nodes = self.context.budget.expected_nodes().min(self.context.level.nodes);
        position.phase() == Phase::Drop
            && self.eval.crowding >= LEAST_CROWDING
            && nodes >= LEAST_PLAYOUTS * mcts::playout_cost(position)
            && !self.is_endless()
            && position.next_stone() != Some(NextStone::Extra)
            && board.units().all(|(_, unit)| unit.kind().is_some_and(Kind::is_atom))
    }

    fn is_endless(&self) -> bool {
        let stones = self.position.schedule().stones as usize;
        self.position.rules().stones.is_none() && stones > BOARDFULS * self.eval.squares.len()
    }

    /// Drops and passes, best first. Scores are in the units of chess.
    pub fn ranked_drops(&mut self) -> Vec<SearchResult> {
        if self.suits_playouts() {
            return mcts::ranked_drops(&self.position, &self.eval, self.context);
        }
        let level = self.context.level;
        let mut branches = Vec::new();
        for action in self.likely_actions(ROOT_DROPS, true) {
            // A weak level often fails to notice a point at all.
            if !branches.is_empty() && self.context.rng.u32(..256) < level.oversight {
                continue;
            }
            let noise = level.misjudge(&mut self.context.rng) / 2 + self.context.rng.i32(0..3);
            let mut line = Vec::new();
            if let Some(score) = self.score_after(&action, -WIN, WIN, 0, 1, &mut line) {
                branches.push(Branch { line, score, noise });
            }
            if self.context.budget.is_spent()
                && branches.iter().any(|branch| branch.score > -DECISIVE)
            {
                break;
            }
        }
        branches.sort_by_key(|branch| Reverse(branch.score + branch.noise));
        branches.truncate(SEARCHED);

        let mut depth = 1;
        while depth < level.depth.min(MAX_DEPTH)
            && branches.len() > 1
            && self.context.budget.nodes() < level.nodes
            && self.deepen(&mut branches, depth)
        {
            depth += 1;
        }
        let in_chess_units = |score: i32| {
            if score.abs() > DECISIVE { score } else { score * self.eval.atom_worth / ATOM }
        };
        let result =
            |Branch { line, score, .. }| SearchResult { line, score: in_chess_units(score), depth };
        branches.into_iter().map(result).collect()
    }

    /// Searches every branch with so many replies. False if the budget ran out first.
    fn deepen(&mut self, branches: &mut [Branch], replies: u32) -> bool {
        let mut alpha = -2 * WIN;
        for index in 0..branches.len() {
            let (branch, mut line) = (&mut branches[index], Vec::new());
            let score =
                self.score_after(&branch.line[0], alpha - branch.noise, WIN, replies, 1, &mut line);
            let Some(score) = score.filter(|_| !self.context.budget.is_spent()) else {
                return false;
            };
            (branch.score, branch.line) = (score, line);
            if score + branch.noise > alpha {
                alpha = score + branch.noise;
                branches[..=index].rotate_right(1);
            }
        }
        true
    }

    /// The mover's score after an action, or `None` if it is illegal. `line` gets the best play.
    fn score_after(
        &mut self,
        action: &Action,
        alpha: i32,
        beta: i32,
        depth: u32,
        ply: usize,
        line: &mut Vec<Action>,
    ) -> Option<i32> {
        let us = self.position.turn();
        let (_, undo) = self.position.play_undoably(action).ok()?;
        let score = match final_score(&self.position, us, ply) {
            Some(score) => score,
            None if self.position.turn() == us => self.search(alpha, beta, depth, ply, line),
            None => -self.search(-beta, -alpha, depth, ply, line),
        };
        self.position.undo(&undo);
        line.insert(0, action.clone());
        Some(score)
    }

    fn search(
        &mut self,
        mut alpha: i32,
        beta: i32,
        depth: u32,
        ply: usize,
        line: &mut Vec<Action>,
    ) -> i32 {
        let mut best = None;
        if depth > 0 && self.position.drops_are_open() {
            for action in self.likely_actions(REPLIES, false) {
                let mut rest = Vec::new();
                let score = self.score_after(&action, alpha, beta, depth - 1, ply + 1, &mut rest);
                if score > best {
                    (best, *line) = (score, rest);
                    alpha = alpha.max(score.unwrap_or(alpha));
                }
                if alpha >= beta || self.context.budget.is_spent() {
                    break;
                }
            }
        }
        best.unwrap_or_else(|| {
            let (score, nodes) = self.eval.score(&self.position);
            self.context.budget.spend(nodes);
            score
        })
    }

    /// Up to `count` legal drops, likeliest first, and a pass where that may be best.
    fn likely_actions(&mut self, count: usize, at_root: bool) -> Vec<Action> {
        let (position, eval) = (&self.position, &self.eval);
        let (board, us) = (position.board(), position.turn());
        let may_pass = position.check(&Action::Pass).is_ok();
        let has_king_atoms = position.king_shortfall(us).total() == 0;
        let (stones, passes) = (position.schedule().stones as usize, position.schedule().passes);
        if may_pass
            && has_king_atoms
            && self.is_endless()
            && (passes > 0 || stones % PASS_EVERY < 2)
        {
            return vec![Action::Pass];
        }

        let (groups, atoms) = (Groups::of(board), position.atoms(us));
        let marks = [Atoms::new(0, 1), Atoms::new(1, 0)]
            .map(|atom| eval.army_worth_with_king(position, us, atoms + atom));
        let mut best = Vec::with_capacity(count + 1);
        for &point in eval.squares.iter().filter(|&&point| board.is_empty(point)) {
            if position.schedule().owes_home_stone() && !position.is_home(us, point) {
                continue;
            }
            let forced = (!may_pass || !has_king_atoms).then_some(-WIN);
            let Some(guess) = eval.rank_drop(position, &groups, marks, point).or(forced) else {
                continue;
            };
            let guess = guess + if at_root { self.context.rng.i32(0..8) } else { 0 };
            if best.get(count - 1).is_none_or(|&(worst, _)| guess > worst)
                && position.check_drop(point).is_ok()
            {
                best.insert(best.partition_point(|&(better, _)| better >= guess), (guess, point));
                best.truncate(count);
            }
        }
        self.context.budget.spend(eval.squares.len() as u64 / 12);
        let mut actions: Vec<_> = best.iter().map(|&(_, point)| Action::Drop(point)).collect();
        let is_no_gain = best.first().is_none_or(|&(guess, _)| guess < marks[0].min(marks[1]));
        if may_pass && (is_no_gain || at_root && actions.len() < count) {
            actions.push(Action::Pass);
        }
        actions
    }
}
