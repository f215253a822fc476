//! Shares the budget among the drop search, the army planner and the chess search.
//!
//! Before chess, the chess search judges an action by a rehearsal: it plays the chess that would
//! begin from the board that the action leaves.

use std::cmp::Reverse;

use super::army::{self, Deployment, PlanSummary, Step};
use super::chess::{Candidate, Root, Searcher};
use super::go::DropSearcher;
use super::{DECISIVE, SearchContext, SearchResult, lines};
use crate::play::{Action, NextStone, Phase, Position};

/// A move before chess must gain this much, or passing is as good.
const MIN_MOVE_GAIN: i32 = 13;
/// The most that a rehearsal adds to the score.
const MAX_REHEARSAL_SCORE: i32 = 1000;
/// With this much material still to be built, a rehearsal may add half as much.
const HALVING_UNBUILT_GAIN: i32 = 120;
/// While a side has more turns than this, building comes before moving pieces about.
const LAST_TURNS: u32 = 2;
/// How many moves before chess get a quiescence search, and how many of those a deep one.
const MOVES_SHORTLISTED: usize = 24;
const MOVES_SEARCHED: usize = 8;
/// How many drops in the midst of chess are searched.
const DROPS_SEARCHED: usize = 5;
/// How many turns ahead combinations are planned in the midst of chess.
const TURNS_IN_CHESS: u32 = 12;

/// The best actions, best first. A game that goes on has at least one.
pub(super) fn choose(position: &Position, context: &mut SearchContext) -> Vec<SearchResult> {
    match position.phase() {
        Phase::Drop => in_drop_phase(position, context),
        Phase::Combine => in_combine_phase(position, context),
        Phase::Chess | Phase::Together => {
            let mut root = chess_root(position, context);
            Searcher::new(position, context).deepen(&mut root);
            root.results
        }
    }
}

fn in_drop_phase(position: &Position, context: &mut SearchContext) -> Vec<SearchResult> {
    // An early combination costs a turn of drops, so it pays only if later turns will be short.
    let units = position.board().occupied(position.turn()).len() as u32;
    let lacks_turns = position.rules().combine_turns.is_some_and(|turns| turns <= units / 4);
    let mut step = None;
    if lacks_turns && position.check_combining_is_open().is_ok() {
        context.budget.allow(0.3);
        step = army::plan(position, TURNS_IN_CHESS, context).steps.into_iter().next();
    }
    context.budget.allow(1.0);
    let mut results = match context.lines {
        None => Vec::from_iter(DropSearcher::new(position, context).best()),
        Some(count) => lines::best_drops(position, count, context),
    };
    if let Some(step) = step.filter(|step| step.is_for_king || step.immediate_gain > 0)
        && let Some(&SearchResult { score, depth, .. }) = results.first()
    {
        results.insert(0, SearchResult { line: vec![step.action], score, depth });
    }
    results
}

fn in_combine_phase(position: &Position, context: &mut SearchContext) -> Vec<SearchResult> {
    let us = position.turn();
    let turns = |color| position.turns_left(color).unwrap_or(0);
    let mut their_turn = position.clone();
    their_turn.make_null_move();
    context.budget.allow(0.1);
    let their_plan = army::plan(&their_turn, turns(!us), context);
    context.budget.allow(0.6);
    let our_plan = army::plan(position, turns(us), context);

    // Each bonus is what the plans still promise after the action, so that scores can be compared.
    let planned_lead = our_plan.gain - their_plan.gain;
    let mut deployment = Deployment::new(position, context);
    let minds_placement = context.level.depth > 1;
    let candidate_for = |step: &Step| {
        let positional_gain = match minds_placement {
            true => deployment.positional_gain(position, &step.action, context),
            false => 0,
        };
        let bonus = planned_lead - step.immediate_gain;
        Some(Candidate::new(position, step.action.clone(), bonus)?.with_bias(positional_gain / 2))
    };
    let mut candidates: Vec<_> = our_plan.steps.iter().filter_map(candidate_for).collect();
    let is_idle = candidates.is_empty();
    let has_king = position.board().king(us).is_some();
    if is_idle {
        // With no king and no plan for one, any move leaves more hope than a pass.
        let moves = if has_king { Vec::new() } else { position.legal_moves() };
        let action = context.rng.choice(moves).map_or(Action::Pass, Action::Move);
        candidates.extend(Candidate::new(position, action, planned_lead));
    }

    context.budget.allow(if is_idle { 0.55 } else { 0.75 });
    let may_move = has_king && minds_placement && (is_idle || turns(us) <= LAST_TURNS);
    let mut moves = if may_move { position.legal_moves() } else { Vec::new() };
    if !is_idle {
        moves.retain(|mv| mv.from().is_none_or(|from| !our_plan.reserved.contains(&from)));
    }
    context.rng.shuffle(&mut moves);
    let moves = deployment.rank(&moves, turns(us), context);

    context.budget.allow(0.8);
    let wanted = context.lines.unwrap_or(0);
    let min_gain = MIN_MOVE_GAIN + context.level.score_noise;
    let lead_after_waiting = planned_lead - our_plan.turn_worth;
    let mut searcher = Searcher::new(position, context);
    let moves = moves.into_iter().take(MOVES_SHORTLISTED).filter_map(|(mv, positional_gain)| {
        let candidate = Candidate::new(position, Action::Move(mv), lead_after_waiting)?;
        Some(candidate.with_bias(positional_gain - min_gain))
    });
    candidates.extend(searcher.shortlist(moves, MOVES_SEARCHED));
    // Where the plan leaves fewer actions than lines are wanted, waiting makes up the number.
    let mut waiting = Vec::new();
    if candidates.len() < wanted {
        let actions = position.legal_actions().into_iter();
        let spare = actions
            .filter(|action| candidates.iter().all(|known| known.action != *action))
            .filter_map(|action| Candidate::new(position, action, lead_after_waiting));
        let spare = searcher.shortlist(spare, wanted - candidates.len());
        waiting.extend(spare.iter().map(|candidate| candidate.action.clone()));
        candidates.extend(spare);
    }
    let mut root = searcher.root(candidates);
    searcher.deepen(&mut root);

    let mut results = root.results;
    temper_rehearsals(&mut results, position, [&our_plan, &their_plan], is_idle, context);
    demote_waiting(&mut results, &waiting);
    results.sort_by_key(|result| Reverse(result.score));
    results
}

/// Draws the scores towards what the plans promise. Chess between half-built armies says little,
/// and a mate in it is only a danger or a hope.
fn temper_rehearsals(
    results: &mut [SearchResult],
    position: &Position,
    [our_plan, their_plan]: [&PlanSummary; 2],
    is_idle: bool,
    context: &SearchContext,
) {
    let us = position.turn();
    let material = |color| context.evaluator.material(position.board(), color);
    let planned_lead = our_plan.gain - their_plan.gain;
    let planned_score = material(us) - material(!us) + planned_lead;
    let unbuilt = (our_plan.gain + their_plan.gain).max(0);
    let limit = MAX_REHEARSAL_SCORE * HALVING_UNBUILT_GAIN / (HALVING_UNBUILT_GAIN + unbuilt);
    // A side that passes will not improve on its plan.
    let our_extra = if is_idle { 0 } else { our_plan.expected_improvement };
    let they_passed = position.schedule().passes > 0;
    let their_extra = if they_passed { 0 } else { their_plan.expected_improvement };
    for result in results {
        let Ok(played) = position.clone().play(&result.line[0]) else { continue };
        if played.outcome.is_none() && played.new_phase.is_none() {
            let from_rehearsal = (result.score - planned_score).clamp(-limit, limit);
            result.score = planned_score + our_extra - their_extra + from_rehearsal;
        } else if played.action == Action::Pass && result.score.abs() < DECISIVE {
            // The pass ends the phase, and both plans with it.
            result.score -= planned_lead;
        }
    }
}

/// Ranks the actions that only wait below the best other. What waiting gains in a rehearsal can
/// still be had after building.
fn demote_waiting(results: &mut [SearchResult], waiting: &[Action]) {
    let is_waiting = |result: &SearchResult| waiting.contains(&result.line[0]);
    let best = results.iter().find(|result| !is_waiting(result)).map_or(0, |best| best.score);
    for result in results {
        if is_waiting(result) && result.score < DECISIVE && best > -DECISIVE {
            result.score = result.score.min(best - MIN_MOVE_GAIN);
        }
    }
}

/// What the chess search is to choose among.
pub(super) fn chess_root(position: &Position, context: &mut SearchContext) -> Root {
    let has_king = position.board().king(position.turn()).is_some();
    let mut candidates = Vec::new();
    if position.drops_are_open() {
        context.budget.allow(0.25);
        candidates.extend(drops_in_chess(position, context));
    }
    if position.check_combining_is_open().is_ok() {
        context.budget.allow(if candidates.is_empty() { 0.15 } else { 0.4 });
        let steps = army::plan(position, TURNS_IN_CHESS, context).steps;
        // Without a king a side can neither capture nor build, and soon it loses.
        if !has_king && !steps.is_empty() {
            candidates.clear();
        }
        for step in steps {
            // Whatever a step gains at once, the search sees for itself.
            let bonus = match step.immediate_gain > 0 {
                true => 0,
                false => step.gain_per_turn / 2 - step.immediate_gain,
            };
            candidates.extend(Candidate::new(position, step.action, bonus));
        }
    }
    let mut searcher = Searcher::new(position, context);
    if has_king || candidates.is_empty() {
        candidates.extend(searcher.moves_as_candidates());
    }
    searcher.root(candidates)
}

/// The best few drops, each with what the chess search cannot see in it.
fn drops_in_chess(position: &Position, context: &mut SearchContext) -> Vec<Candidate> {
    let count = DROPS_SEARCHED.max(context.lines.unwrap_or(0));
    let mut searcher = DropSearcher::new(position, context);
    let results = searcher.ranked_drops();
    let atom = searcher.atom_worth();
    let best = results.first().map_or(0, |result| result.score);
    let has_second_stone = position.next_stone() == Some(NextStone::First);
    let best_bonus = atom / 4 + if has_second_stone { atom / 2 } else { 0 };
    let candidate = |(rank, result): (usize, &SearchResult)| {
        let behind_best = (best - result.score).clamp(rank as i32, 4 * atom);
        Candidate::new(position, result.line[0].clone(), best_bonus - behind_best)
    };
    results.iter().take(count).enumerate().filter_map(candidate).collect()
}
