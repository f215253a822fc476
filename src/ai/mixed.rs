//! Turns on which the phases mix. The best few drops and builds of both sides join the moves of the
//! chess search, and before chess the best builds join the drops of the tree search.

use super::army::{self, Step};
use super::chess::{Candidate, Root, Searcher};
use super::drops::{DropSearch, EarlyBuild, capturing_drops};
use super::{SearchContext, SearchResult};
use crate::board::{ByColor, Color};
use crate::play::{Action, Position};

/// How many of the network's drops are searched at the root.
const ROOT_DROPS: usize = 4;
/// How many of those drops, and how many builds, each side has below the root.
const LATER_DROPS: usize = 2;
const LATER_BUILDS: usize = 4;
/// A pair's second stone may have to go home, so the best home drops are looked for among so many.
const DROPS_LISTED: usize = 40;
/// The shares of the budget at which the search of the drops and the planning end.
const DROPS_SHARE: f64 = 0.15;
const PLANNING_SHARE: f64 = 0.3;
/// And the most nodes that they take together, since they cannot pause.
const MOST_NODES: u64 = 60_000;
/// The most that the search may give up to follow a plan.
const MOST_STEP_BIAS: i32 = 250;
/// The size of a usual piece.
const ATOMS_PER_PIECE: u32 = 4;

/// What the chess search is to choose among: `only`, or else all that seems worth it.
pub(super) fn chess_root(
    position: &Position,
    only: &[Action],
    context: &mut SearchContext,
) -> Root {
    let us = position.turn();
    let (drops, steps) =
        context.within(1.0, (MOST_NODES as f64 / PLANNING_SHARE) as u64, |context| {
            let drops = ByColor::from_fn(|color| best_drops(position, color, context));
            let may_build =
                |&color: &Color| position.schedule().may_combine(position.rules(), color);
            let steps = match Color::ALL.iter().any(may_build) {
                true => army::steps_amid_play(position, DROPS_SHARE, PLANNING_SHARE, context),
                false => ByColor::default(),
            };
            (drops, steps)
        });
    context.other_turns =
        ByColor::from_fn(|color| later_turns(position, color, &steps[color], &drops[color]));

    let mut candidates = Vec::new();
    if only.is_empty() {
        let has_king = position.board().king(us).is_some();
        // Without a king a side can neither capture nor build, and soon it loses.
        if has_king || steps[us].is_empty() {
            candidates.extend(drop_candidates(position, &drops[us], context));
        }
        candidates
            .extend(steps[us].iter().filter_map(|step| step_candidate(position, step, context)));
        if has_king {
            let captures = capturing_drops(position).into_iter();
            candidates.extend(captures.filter_map(|drop| Candidate::new(position, drop, context)));
        }
        if has_king || candidates.is_empty() {
            candidates.extend(Searcher::new(position, context).moves_as_candidates());
        }
    } else {
        candidates.extend(
            only.iter().filter_map(|action| Candidate::new(position, action.clone(), context)),
        );
    }
    Searcher::new(position, context).root(candidates)
}

/// The builds and drops that a side tries below the root.
fn later_turns(
    position: &Position,
    color: Color,
    steps: &[Step],
    drops: &[SearchResult],
) -> Vec<Action> {
    let builds = steps.iter().filter(|step| step.is_last).take(LATER_BUILDS);
    let supplies = steps.iter().filter(|step| matches!(step.action, Action::Drop(_)));
    let planned = builds.chain(supplies).map(|step| &step.action);
    let drops = drops.iter().map(|result| &result.line[0]);
    let is_home = |action: &&Action| matches!(**action, Action::Drop(point) if position.is_home(color, point));
    let at_home = drops.clone().skip(LATER_DROPS).find(is_home);
    planned.chain(drops.take(LATER_DROPS)).chain(at_home).cloned().collect()
}

/// A side's drops, best first. Those of the side that waits are only the network's first guess.
fn best_drops(position: &Position, color: Color, context: &mut SearchContext) -> Vec<SearchResult> {
    if !position.drops_are_open() {
        return Vec::new();
    }
    let mut position = position.clone();
    let is_to_move = position.turn() == color;
    if !is_to_move {
        position.make_null_move();
    }
    let mut search = DropSearch::new(&position, &[], ByColor::default(), context);
    if is_to_move {
        context.budget.allow(DROPS_SHARE);
        search.advance(context);
    }
    search.results(DROPS_LISTED.max(context.lines.unwrap_or(0)))
}

/// The chess search knows little of Go, so it leans to the drops that the network prefers.
fn drop_candidates(
    position: &Position,
    drops: &[SearchResult],
    context: &SearchContext,
) -> Vec<Candidate> {
    let best = drops.first().map_or(0, |result| result.score);
    let candidate = |(rank, result): (usize, &SearchResult)| {
        let behind_best = (best - result.score).clamp(rank as i32, 500);
        Some(Candidate::new(position, result.line[0].clone(), context)?.with_bias(-behind_best))
    };
    let count = ROOT_DROPS.max(context.lines.unwrap_or(0));
    drops.iter().take(count).enumerate().filter_map(candidate).collect()
}

/// The search leans to a step that brings a piece nearer, since it cannot see that far. It leans to
/// a last step too, which it would otherwise always put off for another.
fn step_candidate(position: &Position, step: &Step, context: &SearchContext) -> Option<Candidate> {
    let bias = (step.gain_per_turn / 2).min(MOST_STEP_BIAS);
    Some(Candidate::new(position, step.action.clone(), context)?.with_bias(bias))
}

/// Each side's build that may be worth a turn of the drop phase. It is only if later turns will be short,
/// and not if the caller has named nothing but stones in `only`.
pub(super) fn early_builds(
    position: &Position,
    only: &[Action],
    context: &mut SearchContext,
) -> ByColor<Option<EarlyBuild>> {
    let lacks_turns = |color| {
        let pieces_to_come = position.board().occupied(color).len() as u32 / ATOMS_PER_PIECE;
        position.rules().combine_turns.is_some_and(|turns| turns <= pieces_to_come)
    };
    let is_stone = |action: &Action| matches!(action, Action::Drop(_) | Action::Pass);
    let may_build = (only.is_empty() || !only.iter().all(is_stone))
        && position.check_combining_is_open().is_ok();
    if !may_build || !Color::ALL.into_iter().any(lacks_turns) {
        return ByColor::default();
    }
    let steps = context
        .within(3.0, MOST_NODES, |context| army::steps_amid_play(position, 0.0, 1.0, context));
    ByColor::from_fn(|color| {
        let first = steps[color].first().filter(|step| step.is_for_king || step.is_last)?;
        let build = EarlyBuild { action: first.action.clone(), gain: first.gain_per_turn };
        lacks_turns(color).then_some(build)
    })
}
