//! Building an army: plans the combinations, and proposes the plan's next actions.

mod build_graph;
mod deployment;
mod ideal;
mod improvement;
mod planner;
mod project;
mod shelter;

pub(super) use deployment::Deployment;
pub(super) use ideal::IdealArmies;

use std::cmp::Reverse;

use super::SearchContext;
use crate::board::Square;
use crate::catalogue::Kind;
use crate::play::{Action, Position};
use planner::{KING_GAIN, Planner};
use project::Project;

/// How many projects have their next actions proposed.
const PROJECTS_PROPOSED: usize = 4;

/// A legal action that follows the plan.
pub(super) struct Step {
    pub action: Action,
    /// The material that it gains at once. A stack on its way to a piece may lose some.
    pub immediate_gain: i32,
    /// What its project gains for each turn that it takes.
    pub gain_per_turn: i32,
    pub is_for_king: bool,
}

/// What a side can still make of its units.
pub(super) struct PlanSummary {
    pub steps: Vec<Step>,
    /// The material that the whole plan gains.
    pub gain: i32,
    /// What a better plan would probably gain besides.
    pub expected_improvement: i32,
    /// What the plan would lose by having one turn less.
    pub turn_worth: i32,
    /// The units that the plan needs.
    pub reserved: Vec<Square>,
}

/// Plans `turns` turns for the side to move, until the budget is spent.
pub(super) fn plan(position: &Position, turns: u32, context: &mut SearchContext) -> PlanSummary {
    let mut planner = Planner::new(position, turns, context);
    let mut plan = planner.plan(context);
    // A pile is worth nothing until it is finished, and the next search might plan its atoms away.
    // For the same reason, what can be made at once comes before what needs a walk.
    let is_half_built = |project: &Project| planner.graph.units[project.members[0]].kind.is_none();
    plan.projects.sort_by_key(|project| {
        let urgency = 4 * i32::from(is_half_built(project)) + i32::from(project.is_ready(position));
        Reverse(project.gain / project.turns + urgency * KING_GAIN / 100)
    });

    let (board, us) = (position.board(), position.turn());
    let material = context.evaluator.material(board, us);
    let mut summary = PlanSummary {
        steps: Vec::new(),
        gain: 0,
        expected_improvement: 0,
        turn_worth: 0,
        reserved: Vec::new(),
    };
    let (mut proposed, mut least_gain) = (0, KING_GAIN);
    for project in &plan.projects {
        let units = project.members.iter().map(|&member| planner.graph.units[member]);
        let squares: Vec<_> = units.clone().map(|unit| unit.square).collect();
        let made: i32 =
            project.outputs.iter().map(|&kind| context.evaluator.kind_worth(kind)).sum();
        let gain = made - units.map(|unit| unit.worth).sum::<i32>();
        let is_for_king = project.outputs[0] == Kind::King;
        summary.gain += gain;
        summary.reserved.extend(&squares);
        least_gain = least_gain.min(project.gain);

        let is_its_turn = project.is_ready(position) || summary.steps.is_empty();
        if proposed < PROJECTS_PROPOSED && is_its_turn && is_for_king == board.king(us).is_none() {
            let known = summary.steps.len();
            for action in project.steps(&squares, position, &context.evaluator, &mut context.rng) {
                let mut after = position.clone();
                if after.play(&action).is_ok() {
                    let immediate_gain = context.evaluator.material(after.board(), us) - material;
                    summary.steps.push(Step {
                        action,
                        immediate_gain,
                        gain_per_turn: gain / project.turns,
                        is_for_king,
                    });
                }
            }
            if summary.steps.len() > known {
                proposed += if is_half_built(project) { PROJECTS_PROPOSED } else { 1 };
            }
        }
    }
    summary.turn_worth = if plan.turns >= turns as i32 && plan.turns > 0 { least_gain } else { 0 };
    let spare_turns = turns as i32 - plan.projects.len() as i32;
    summary.expected_improvement = improvement::expected_improvement(
        position,
        &planner.graph,
        &context.evaluator,
        summary.gain,
        spare_turns,
    );
    summary
}
