//! The best few drops. The drop player proves only that the others are no better than its first,
//! so each gets a search of its own.

use super::go::Dropper;
use super::{Choice, DECISIVE, SearchContext, choose, final_score, sort_best_first};
use crate::play::{Action, Position};

/// The part of the budget that goes on finding which drops to score.
const SHORTLISTING: f64 = 0.4;

pub(super) fn best_drops(
    position: &Position,
    count: usize,
    context: &mut SearchContext,
) -> Vec<Choice> {
    context.budget.allow(SHORTLISTING);
    let shortlist = Dropper::new(position, context).choices();
    let mut actions: Vec<_> = shortlist.iter().map(|choice| choice.line[0].clone()).collect();
    if actions.len() < count {
        add_nearby_drops(position, &mut actions, context);
    }
    actions.truncate(count);

    let mut choices = Vec::new();
    context.lines = None;
    for (index, action) in actions.iter().enumerate() {
        let parts = actions.len() - index;
        choices.extend(context.within(parts, |context| follow(position, action, context)));
    }
    context.lines = Some(count);
    sort_best_first(&mut choices, |choice| choice.score);
    choices
}

/// Adds every other legal drop, those nearest to the best one first.
fn add_nearby_drops(position: &Position, actions: &mut Vec<Action>, context: &SearchContext) {
    let mut points: Vec<_> =
        position.drops().legal().filter(|&point| !actions.contains(&Action::Drop(point))).collect();
    if let Some(&Action::Drop(best)) = actions.first() {
        sort_best_first(&mut points, |&point| -i32::from(context.evaluator.distance(best, point)));
    }
    actions.extend(points.into_iter().map(Action::Drop));
}

/// What `action` leads to, scored for the side that plays it.
fn follow(position: &Position, action: &Action, context: &mut SearchContext) -> Option<Choice> {
    let (us, mut after) = (position.turn(), position.clone());
    after.play(action).ok()?;
    if let Some(score) = final_score(&after, us, 1) {
        return Some(Choice { line: vec![action.clone()], score, depth: 1 });
    }
    let mut choice = choose::choose(&after, context).pop()?;
    choice.line.insert(0, action.clone());
    choice.depth += 1;
    if choice.score.abs() > DECISIVE {
        choice.score -= choice.score.signum();
    }
    if after.turn() != us {
        choice.score = -choice.score;
    }
    Some(choice)
}
