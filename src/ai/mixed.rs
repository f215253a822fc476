//! Turns on which the phases mix. The best few drops and builds of both sides join the moves of the
//! chess search, and before chess the best builds join the drops of the tree search.

use super::army::{self, Step};
use super::chess::{Candidate, Root, Searcher};
use super::drops::{DropSearch, EarlyBuild};
use super::{SearchContext, SearchResult};
use crate::board::{ByColor, Color};
use crate::play::{Action, Position};

/// How many drops are searched at the root, and how many of each side's drops and builds below it.
const ROOT_DROPS: usize = 5;
const LATER_DROPS: usize = 3;
const LATER_BUILDS: usize = 4;
/// A pair's second stone may have to go home, so the best home drops are looked for among so many.
const DROPS_LISTED: usize = 40;
/// The shares of the budget at which the search of the drops and the planning end.
const DROPS_SHARE: f64 = 0.15;
const PLANNING_SHARE: f64 = 0.3;
/// And the most nodes that they take together, since they cannot pause.
const MOST_NODES: u64 = 60_000;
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
    context.other_turns = ByColor::from_fn(|color| {
        let builds =
            steps[color].iter().filter(|step| step.is_last).map(|step| step.action.clone());
        let drops = Vec::from_iter(drops[color].iter().map(|result| result.line[0].clone()));
        let is_home = |action: &&Action| matches!(action, &&Action::Drop(point) if position.is_home(color, point));
        let at_home = drops.iter().skip(LATER_DROPS).filter(is_home).take(1);
        builds
            .take(LATER_BUILDS)
            .chain(drops.iter().take(LATER_DROPS).chain(at_home).cloned())
            .collect()
    });

    let mut candidates = Vec::new();
    if only.is_empty() {
        let has_king = position.board().king(us).is_some();
        // Without a king a side can neither capture nor build, and soon it loses.
        if has_king || steps[us].is_empty() {
            candidates.extend(drop_candidates(position, &drops[us], context));
        }
        candidates
            .extend(steps[us].iter().filter_map(|step| step_candidate(position, step, context)));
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

/// What a step finishes, the search sees for itself. It leans to one that only brings a piece nearer.
fn step_candidate(position: &Position, step: &Step, context: &SearchContext) -> Option<Candidate> {
    let bias = if step.is_last || step.is_for_king { 0 } else { step.gain_per_turn / 2 };
    Some(Candidate::new(position, step.action.clone(), context)?.with_bias(bias))
}

/// Each side's build that may be worth a turn of the drop phase. It is only if later turns will be short.
pub(super) fn early_builds(
    position: &Position,
    context: &mut SearchContext,
) -> ByColor<Option<EarlyBuild>> {
    let lacks_turns = |color| {
        let pieces_to_come = position.board().occupied(color).len() as u32 / ATOMS_PER_PIECE;
        position.rules().combine_turns.is_some_and(|turns| turns <= pieces_to_come)
    };
    if position.check_combining_is_open().is_err() || !Color::ALL.into_iter().any(lacks_turns) {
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
