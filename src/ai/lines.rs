//! The best few drops. The drop search proves only that the others are no better than its first,
//! so each gets a search of its own.

use std::cmp::Reverse;

use super::go::DropSearcher;
use super::{DECISIVE, SearchContext, SearchResult, choose, final_score};
use crate::play::{Action, Position};

/// The part of the budget that goes on finding which drops to score.
const SHORTLISTING: f64 = 0.4;

pub(super) fn best_drops(
    position: &Position,
    count: usize,
    context: &mut SearchContext,
) -> Vec<SearchResult> {
    context.budget.allow(SHORTLISTING);
    let shortlist = DropSearcher::new(position, context).ranked_drops();
    let mut actions: Vec<_> = shortlist.iter().map(|result| result.line[0].clone()).collect();
    if actions.len() < count {
        add_nearby_drops(position, &mut actions, context);
    }
    actions.truncate(count);
    best_of(position, &actions, context)
}

/// Gives each action a search of its own, and puts the best first.
pub(super) fn best_of(
    position: &Position,
    actions: &[Action],
    context: &mut SearchContext,
) -> Vec<SearchResult> {
    let mut results = Vec::new();
    let lines = context.lines.take();
    for (index, action) in actions.iter().enumerate() {
        let parts = actions.len() - index;
        results.extend(context.within(parts, |context| search_after(position, action, context)));
    }
    context.lines = lines;
    results.sort_by_key(|result| Reverse(result.score));
    results
}

/// Adds every other legal drop, those nearest to the best one first.
fn add_nearby_drops(position: &Position, actions: &mut Vec<Action>, context: &SearchContext) {
    let mut points: Vec<_> =
        position.drops().legal().filter(|&point| !actions.contains(&Action::Drop(point))).collect();
    if let Some(&Action::Drop(best)) = actions.first() {
        points.sort_by_key(|&point| context.evaluator.distance(best, point));
    }
    actions.extend(points.into_iter().map(Action::Drop));
}

/// What `action` leads to, scored for the side that plays it.
fn search_after(
    position: &Position,
    action: &Action,
    context: &mut SearchContext,
) -> Option<SearchResult> {
    let us = position.turn();
    let mut after = position.clone();
    after.play(action).ok()?;
    if let Some(score) = final_score(&after, us, 1) {
        return Some(SearchResult { line: vec![action.clone()], score, depth: 1 });
    }
    let mut result = choose::choose(&after, context).pop()?;
    result.line.insert(0, action.clone());
    result.depth += 1;
    // A forced result is now one action further off.
    if result.score.abs() > DECISIVE {
        result.score -= result.score.signum();
    }
    if after.turn() != us {
        result.score = -result.score;
    }
    Some(result)
}
