//! Shares the budget among the drop player, the army planner and the chess search.

use super::army::{self, Deployment, Step};
use super::chess::{Candidate, Root, Searcher};
use super::go::Dropper;
use super::{Choice, DECISIVE, SearchContext, lines, sort_best_first};
use crate::play::{Action, Phase, Position};

/// A move before chess must gain this much, or passing is as good.
const RESTLESSNESS: i32 = 13;
/// The most that a rehearsal adds to the score, and the gain still to be built that halves this.
const MOST_REHEARSED: i32 = 1000;
const HALF_TRUSTED: i32 = 120;
/// While it has more turns than this, building comes before moving pieces about.
const LAST_TURNS: u32 = 2;
/// How many moves before chess get a glance at their captures.
const MOVES_GLANCED: usize = 24;
/// How many moves before chess, and how many drops in the midst of chess, are searched deeply.
const MOVES_SEARCHED: usize = 8;
const DROPS_SEARCHED: usize = 5;
/// How many turns ahead it plans combinations in the midst of chess.
const TURNS_IN_CHESS: u32 = 12;

/// The best actions, best first. A game that goes on has at least one.
pub(super) fn choose(position: &Position, context: &mut SearchContext) -> Vec<Choice> {
    match position.phase() {
        Phase::Drop => in_drop_phase(position, context),
        Phase::Combine => in_combine_phase(position, context),
        Phase::Chess | Phase::Together => {
            let mut root = chess_root(position, context);
            Searcher::new(position, context).deepen(&mut root);
            root.choices
        }
    }
}

fn in_drop_phase(position: &Position, context: &mut SearchContext) -> Vec<Choice> {
    // An early combination costs a turn of drops, so it pays only if later turns will be short.
    let (us, later_turns) = (position.turn(), position.rules().combine_turns);
    let units = position.board().occupied(us).len() as u32;
    let is_pressed = later_turns.is_some_and(|turns| turns <= units / 4);
    let mut step = None;
    if is_pressed && position.check_combining_is_open().is_ok() {
        context.budget.allow(0.3);
        step = army::outlook(position, TURNS_IN_CHESS, context).steps.into_iter().next();
    }
    context.budget.allow(1.0);
    let mut choices = match context.lines {
        None => Vec::from_iter(Dropper::new(position, context).best()),
        Some(count) => lines::best_drops(position, count, context),
    };
    if let Some(step) = step.filter(|step| step.is_for_king || step.realised > 0)
        && let Some(&Choice { score, depth, .. }) = choices.first()
    {
        choices.insert(0, Choice { line: vec![step.action], score, depth });
    }
    choices
}

fn in_combine_phase(position: &Position, context: &mut SearchContext) -> Vec<Choice> {
    let us = position.turn();
    let turns = |color| position.turns_left(color).unwrap_or(0);
    let mut theirs = position.clone();
    theirs.make_null_move();
    context.budget.allow(0.1);
    let their_outlook = army::outlook(&theirs, turns(!us), context);
    context.budget.allow(0.6);
    let outlook = army::outlook(position, turns(us), context);

    // Each bonus is what the plans still promise after the action, so that scores can be compared.
    let lead = outlook.gain - their_outlook.gain;
    let mut deployment = Deployment::new(position, context);
    let is_careful = context.level.depth > 1;
    let follow = |step: &Step| {
        let liking =
            if is_careful { deployment.liking(position, &step.action, context) } else { 0 };
        Some(Candidate::new(position, step.action.clone(), lead - step.realised)?.liked(liking / 2))
    };
    let mut candidates: Vec<_> = outlook.steps.iter().filter_map(follow).collect();
    let is_idle = candidates.is_empty();
    let has_king = position.board().king(us).is_some();
    if is_idle {
        // With no king and no plan for one, any move leaves more hope than a pass.
        let moves = if has_king { Vec::new() } else { position.legal_moves() };
        let action = context.rng.choice(moves).map_or(Action::Pass, Action::Move);
        candidates.extend(Candidate::new(position, action, lead));
    }

    context.budget.allow(if is_idle { 0.55 } else { 0.75 });
    let reluctance = RESTLESSNESS + context.level.error;
    let may_move = has_king && is_careful && (is_idle || turns(us) <= LAST_TURNS);
    let mut moves = if may_move { position.legal_moves() } else { Vec::new() };
    moves.retain(|legal| {
        is_idle || legal.from().is_none_or(|from| !outlook.reserved.contains(&from))
    });
    context.rng.shuffle(&mut moves);
    let moves = deployment.rank(&moves, turns(us), context);
    context.budget.allow(0.8);
    let wanted = context.lines.unwrap_or(0);
    let mut searcher = Searcher::new(position, context);
    let moves = moves.into_iter().take(MOVES_GLANCED).filter_map(|(legal, liking)| {
        let candidate = Candidate::new(position, Action::Move(legal), lead - outlook.turn_worth)?;
        Some(candidate.liked(liking - reluctance))
    });
    candidates.extend(searcher.shortlist(moves, MOVES_SEARCHED));
    // Where the plan leaves fewer choices than lines are wanted, waiting makes up the number.
    let mut waiting = Vec::new();
    if candidates.len() < wanted {
        let actions = position.legal_actions().into_iter();
        let spare = actions
            .filter(|action| candidates.iter().all(|known| known.action != *action))
            .filter_map(|action| Candidate::new(position, action, lead - outlook.turn_worth));
        let spare = searcher.shortlist(spare, wanted - candidates.len());
        waiting.extend(spare.iter().map(|candidate| candidate.action.clone()));
        candidates.extend(spare);
    }
    let mut root = searcher.root(candidates);
    searcher.deepen(&mut root);
    let mut choices = root.choices;

    // Chess between half-built armies says little, and a mate in it is only a danger or a hope.
    let material = |color| context.evaluator.material(position.board(), color);
    let planned = material(us) - material(!us) + lead;
    let unbuilt = (outlook.gain + their_outlook.gain).max(0);
    let trust = MOST_REHEARSED * HALF_TRUSTED / (HALF_TRUSTED + unbuilt);
    // A side that passes has no more hopes.
    let hopes = i32::from(!is_idle) * outlook.hope
        - i32::from(position.schedule().passes == 0) * their_outlook.hope;
    for choice in &mut choices {
        let Ok(played) = position.clone().play(&choice.line[0]) else { continue };
        if played.outcome.is_none() && played.new_phase.is_none() {
            choice.score = planned + hopes + (choice.score - planned).clamp(-trust, trust);
        } else if played.action == Action::Pass && choice.score.abs() < DECISIVE {
            choice.score -= lead;
        }
    }
    // What waiting gains in a rehearsal can still be had after building.
    let is_waiting = |choice: &Choice| waiting.contains(&choice.line[0]);
    let best = choices.iter().find(|choice| !is_waiting(choice)).map_or(0, |best| best.score);
    for choice in &mut choices {
        if is_waiting(choice) && choice.score.max(-best) < DECISIVE {
            choice.score = choice.score.min(best - RESTLESSNESS);
        }
    }
    sort_best_first(&mut choices, |choice| choice.score);
    choices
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
        let steps = army::outlook(position, TURNS_IN_CHESS, context).steps;
        // Without a king a side can neither capture nor build, and soon it loses.
        if !has_king && !steps.is_empty() {
            candidates.clear();
        }
        for step in steps {
            // Whatever it gains at once, the search sees for itself.
            let promise = if step.realised > 0 { 0 } else { step.rate / 2 - step.realised };
            candidates.extend(Candidate::new(position, step.action, promise));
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
    let mut dropper = Dropper::new(position, context);
    let (choices, atom) = (dropper.choices(), dropper.atom_worth());
    let best = choices.first().map_or(0, |choice| choice.score);
    let second_stone = position.next_stone() == Some(crate::NextStone::First);
    let promise = atom / 4 + i32::from(second_stone) * atom / 2;
    let candidate = |(rank, choice): (usize, &Choice)| {
        let bonus = promise - (best - choice.score).clamp(rank as i32, 4 * atom);
        Candidate::new(position, choice.line[0].clone(), bonus)
    };
    choices.iter().take(count).enumerate().filter_map(candidate).collect()
}
