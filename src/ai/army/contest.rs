//! Both sides' plans. Each side in turn improves its own against all that the other has come up
//! with so far, as in fictitious play.

use super::planner::Planner;
use super::project::Sketch;
use crate::ai::SearchContext;
use crate::board::{ByColor, Color};
use crate::play::Position;

/// For each stage: whether it is the opponent's, and the share of the planning at which it ends.
/// Under shared caps a plan must answer the opponent's. Otherwise it only has to suit its army,
/// and the two get equal shares so that the score leans to neither.
const DRAFT_STAGES: &[(bool, f64)] = &[
    (false, 0.1),
    (true, 0.25),
    (false, 0.4),
    (true, 0.55),
    (false, 0.7),
    (true, 0.8),
    (false, 1.0),
];
const PLAIN_STAGES: &[(bool, f64)] = &[(true, 0.5), (false, 1.0)];

pub(super) struct Contest {
    pub ours: Planner,
    pub theirs: Planner,
    us: Color,
    /// Those that have not ended.
    stages: &'static [(bool, f64)],
}

impl Contest {
    /// Plans for the side to move and for its opponent, each with so many turns.
    pub fn new(position: &Position, turns: ByColor<u32>, context: &mut SearchContext) -> Contest {
        let us = position.turn();
        let earlier = std::mem::take(&mut context.memory.sketches);
        let [mut ours, mut theirs] = [us, !us]
            .map(|color| Planner::new(position, color, turns[color], &earlier[color], context));
        ours.expect(theirs.best(), context);
        theirs.expect(ours.best(), context);
        let stages = if position.rules().shared_caps { DRAFT_STAGES } else { PLAIN_STAGES };
        Contest { ours, theirs, us, stages }
    }

    /// Plans until the budget pauses, or has gone from the share `from` to the share `to`. Returns
    /// whether it has finished.
    pub fn advance(&mut self, from: f64, to: f64, context: &mut SearchContext) -> bool {
        while let Some((&(is_theirs, end), later)) = self.stages.split_first() {
            let (planner, other) = match is_theirs {
                true => (&mut self.theirs, &mut self.ours),
                false => (&mut self.ours, &mut self.theirs),
            };
            context.budget.allow(from + (to - from) * end);
            planner.improve(context);
            if context.budget.is_paused() {
                return false;
            }
            if !later.is_empty() {
                other.expect(planner.best(), context);
            }
            self.stages = later;
        }
        context.memory.sketches[self.us] = sketches(&self.ours);
        context.memory.sketches[!self.us] = sketches(&self.theirs);
        true
    }

    /// How far the side to move is ahead once the best plans are done.
    pub fn lead(&self, context: &SearchContext) -> i32 {
        self.ours.lead(self.ours.best(), context)
    }
}

fn sketches(planner: &Planner) -> Vec<Sketch> {
    planner.best().projects.iter().map(|project| project.sketch(&planner.drafter.graph)).collect()
}
