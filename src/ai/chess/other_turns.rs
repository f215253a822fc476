//! Drops and builds below the root, where the phases mix. Each side has a short list of them, which
//! it tries on the first plies beside its moves. That list is made at the root, so the drops that
//! capture are found anew in each position.

use super::{INFINITE, Searcher, params, schedule_key};
use crate::ai::drops::capturing_drops;
use crate::play::{Action, Position, Undo};

/// Plays an action without judging any ending, and ends the turn. The second stone of a pair captures
/// if it can, and is otherwise the first of `seconds` that is legal. Returns what undoes it all, last
/// first, or nothing if it is illegal.
pub(super) fn make_turn(position: &mut Position, action: &Action, seconds: &[Action]) -> Vec<Undo> {
    let Some(first) = position.make_action(action) else { return Vec::new() };
    if !position.schedule().is_mid_pair() {
        return vec![first];
    }
    let captures = capturing_drops(position);
    let second = captures.iter().chain(seconds).find_map(|second| position.make_action(second));
    vec![second.unwrap_or_else(|| position.make_null_move()), first]
}

impl Searcher<'_, '_> {
    /// The best score that the side to move gets by a drop or a build.
    pub(super) fn search_other_turns(
        &mut self,
        mut alpha: i32,
        beta: i32,
        depth: i32,
        ply: usize,
    ) -> i32 {
        let listed = self.context.other_turns[self.position.turn()].clone();
        let captures = capturing_drops(&self.position);
        let key = self.schedule_key;
        let mut best_score = -INFINITE;
        for action in captures.iter().chain(&listed) {
            if alpha >= beta || !self.context.budget.affords(params::OTHER_TURN_NODES) {
                break;
            }
            let undos = make_turn(&mut self.position, action, &listed);
            if undos.is_empty() {
                continue;
            }
            self.context.budget.spend(params::OTHER_TURN_NODES);
            self.frames[ply].target = None;
            self.frames[ply].child_estimate = None;
            self.schedule_key = schedule_key(&self.position);
            let score = self.search_child(alpha, beta, depth - 1, 0, false, ply + 1);
            self.schedule_key = key;
            undos.iter().for_each(|undo| self.position.undo(undo));
            best_score = best_score.max(score);
            alpha = alpha.max(score);
        }
        best_score
    }
}
