//! The actions with which the best plan can go on, for the chess search to choose among.
//!
//! It judges each by a rehearsal: the chess that would begin from the board that the action leaves.
//! That shows which square is safe for a new piece, and what a spare turn is best spent on.

use super::contest::Contest;
use super::deployment::Deployment;
use super::plan::Plan;
use super::planner::Planner;
use super::project::Project;
use crate::ai::SearchContext;
use crate::ai::chess::{Candidate, Searcher};
use crate::ai::rank::best_first;
use crate::catalogue::Kind;
use crate::play::{Action, Position};

/// Unless their order matters, so many projects have their next actions proposed.
const PROJECTS_PROPOSED: usize = 4;
/// A move must gain this much, or passing is as good.
const MIN_MOVE_GAIN: i32 = 13;
/// While a side has more turns than this, building comes before moving pieces about.
const LAST_TURNS: u32 = 2;
/// How many moves get a quiescence search, and how many of those a deep one.
const MOVES_SHORTLISTED: usize = 24;
const MOVES_SEARCHED: usize = 8;
/// What an action that only makes up the number of lines must gain to be chosen.
const FILLER_HANDICAP: i32 = 3000;

/// A legal action that follows a plan, or a drop that supplies one.
pub(in crate::ai) struct Step {
    pub action: Action,
    /// What its project gains for each turn that it takes.
    pub gain_per_turn: i32,
    /// Whether it finishes its project.
    pub is_last: bool,
    pub is_for_king: bool,
}

/// The next actions of the first few projects of a side's best plan.
pub(super) fn steps(planner: &Planner, context: &SearchContext) -> Vec<Step> {
    steps_of(planner.best(), planner, context)
}

fn steps_of(plan: &Plan, planner: &Planner, context: &SearchContext) -> Vec<Step> {
    let position = &planner.drafter.position;
    let lacks_king = position.board().king(position.turn()).is_none();
    let is_ordered = position.rules().shared_caps;
    let mut projects = Vec::from_iter(&plan.projects);
    // A pile is worth nothing until it is finished, and the next search might plan its atoms away.
    // For the same reason, what can be made at once comes before what needs a walk.
    if !is_ordered {
        best_first(&mut projects, |project| {
            2 * i32::from(project.is_half_built()) + i32::from(project.is_ready(position))
        });
    }
    let mut steps = Vec::new();
    let mut proposed = 0;
    for project in projects.into_iter().filter(|project| project.is_for_king() == lacks_king) {
        if proposed >= PROJECTS_PROPOSED || !steps.is_empty() && !project.is_ready(position) {
            break;
        }
        let known = steps.len();
        steps.extend(legal_steps(project, planner, context));
        if steps.len() > known {
            proposed += if is_ordered || project.is_half_built() { PROJECTS_PROPOSED } else { 1 };
        }
    }
    steps
}

fn legal_steps(project: &Project, planner: &Planner, context: &SearchContext) -> Vec<Step> {
    let position = &planner.drafter.position;
    let squares = project.squares(&planner.drafter.graph);
    let actions = project.steps(&squares, position, &context.evaluator, &mut context.rng.clone());
    let step = |action| Step {
        action,
        gain_per_turn: project.gain / project.turns,
        is_last: project.turns == 1,
        is_for_king: project.is_for_king(),
    };
    actions.into_iter().filter(|action| position.check(action).is_ok()).map(step).collect()
}

/// The plan's next steps. A hasty plan may have no king ready on the last turn, when any will do.
fn next_actions(position: &Position, planner: &Planner, context: &SearchContext) -> Vec<Action> {
    let us = position.turn();
    let planned = Vec::from_iter(steps(planner, context).into_iter().map(|step| step.action));
    let builds = planned.iter().any(|action| matches!(action, Action::Combine(_)));
    let is_last_chance = position.board().king(us).is_none() && position.turns_left(us) == Some(1);
    if builds || !is_last_chance {
        return planned;
    }
    let king = position.ways_to_build(Kind::King).into_iter().next();
    king.map_or(planned, |king| vec![Action::Combine(king)])
}

/// Each action that is worth a rehearsal, with how far ahead the side is in the end if it plays it.
pub(super) fn options(
    position: &Position,
    contest: &Contest,
    context: &mut SearchContext,
) -> Vec<(Candidate, i32)> {
    let us = position.turn();
    let planner = &contest.ours;
    let lead = contest.lead(context);
    let turns = position.turns_left(us).unwrap_or(0);
    let has_king = position.board().king(us).is_some();
    let minds_placement = context.level.depth > 1;
    let mut deployment = Deployment::new(position, context);

    context.budget.allow(0.75);
    let mut options = Vec::new();
    for action in next_actions(position, planner, context) {
        let gain = if minds_placement {
            deployment.positional_gain(position, &action, context)
        } else {
            0
        };
        options.extend(rehearsal(position, action, lead, gain / 2, context));
    }
    let is_idle = options.is_empty();
    if is_idle {
        // With no king and no plan for one, any move leaves more hope than a pass.
        let moves = if has_king { Vec::new() } else { position.legal_moves() };
        let action = context.rng.choice(moves).map_or(Action::Pass, Action::Move);
        options.extend(rehearsal(position, action, lead, 0, context));
    }

    let lead_after_waiting = lead_with_a_turn_less(planner, context);
    if has_king && minds_placement && !position.rules().lines_up && (is_idle || turns <= LAST_TURNS)
    {
        let mut moves = position.legal_moves();
        let graph = &planner.drafter.graph;
        let is_needed =
            |square| graph.place_of(square).is_some_and(|unit| planner.best().taken[unit]);
        moves.retain(|mv| is_idle || !mv.from().is_some_and(is_needed));
        context.rng.shuffle(&mut moves);
        context.budget.allow(if is_idle { 0.55 } else { 0.8 });
        let mut ranked = deployment.rank(&moves, turns, context);
        ranked.truncate(MOVES_SHORTLISTED);
        let min_gain = MIN_MOVE_GAIN + context.level.score_noise;
        let candidates = Vec::from_iter(ranked.into_iter().filter_map(|(mv, gain)| {
            Some(
                rehearsal(
                    position,
                    Action::Move(mv),
                    lead_after_waiting,
                    gain - min_gain,
                    context,
                )?
                .0,
            )
        }));
        context.budget.allow(0.85);
        let shortlist = Searcher::new(position, context).shortlist(candidates, MOVES_SEARCHED);
        options.extend(shortlist.into_iter().map(|candidate| (candidate, lead_after_waiting)));
    }

    // Where more lines are wanted, the other plans come next, and then whatever is legal.
    let wanted = context.lines.unwrap_or(0);
    let mut fillers = Vec::new();
    for plan in planner.plans().skip(1).filter(|_| options.len() < wanted) {
        let lead = planner.lead(plan, context);
        fillers.extend(steps_of(plan, planner, context).pop().map(|step| (step.action, lead)));
    }
    if options.len() < wanted {
        fillers.extend(
            position.legal_actions().into_iter().rev().map(|action| (action, lead_after_waiting)),
        );
    }
    for (action, lead) in fillers {
        if options.len() < wanted && options.iter().all(|(known, _)| known.action != action) {
            options.extend(rehearsal(position, action, lead, -FILLER_HANDICAP, context));
        }
    }
    options
}

/// The same for actions whose leads are known.
pub(super) fn named(
    position: &Position,
    leads: &[(Action, i32)],
    context: &SearchContext,
) -> Vec<(Candidate, i32)> {
    let option =
        |(action, lead): &(Action, i32)| rehearsal(position, action.clone(), *lead, 0, context);
    let mut options = Vec::from_iter(leads.iter().filter_map(option));
    best_first(&mut options, |&(_, lead)| lead);
    options
}

fn rehearsal(
    position: &Position,
    action: Action,
    lead: i32,
    bias: i32,
    context: &SearchContext,
) -> Option<(Candidate, i32)> {
    Some((Candidate::rehearsal(position, action, lead, context)?.with_bias(bias), lead))
}

/// The lead if this turn goes on something else. A plan that needs every turn loses a project.
fn lead_with_a_turn_less(planner: &Planner, context: &SearchContext) -> i32 {
    let mut plan = planner.best().clone();
    if plan.turns >= planner.drafter.turns
        && plan.army.count(Kind::King) > 0
        && let Some(last) = plan.projects.pop()
    {
        last.apply(planner.drafter.position.rules(), &mut plan.army, -1);
    }
    planner.lead(&plan, context)
}
