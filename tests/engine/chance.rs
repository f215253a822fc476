//! `Position::random_action`.

use std::collections::BTreeSet;

use gochess::{Action, PRESETS, Position, Reason, Source};

use crate::random::{random_rules, seeded};
use crate::support::position;

/// Plays with one seed throughout, which must not lead in a circle.
fn play_out(mut position: Position, seed: u64, mut note: impl FnMut(&Action)) -> Reason {
    for _ in 0..20_000 {
        let Some(action) = position.random_action(seed) else { break };
        note(&action);
        position.play(&action).unwrap_or_else(|why| panic!("{position}: {action:?}: {why:?}"));
    }
    position.outcome().unwrap_or_else(|| panic!("{}: it goes on", position.rules())).reason
}

fn sort_of(action: &Action) -> &'static str {
    match action {
        Action::Drop(_) => "drop",
        Action::Move(chosen) if chosen.promotion().is_some() => "promotion",
        Action::Move(_) => "move",
        Action::Pass => "pass",
        Action::Combine(combination) => match (combination.source(), combination.outputs().len()) {
            (_, 0) => "pile",
            (_, 2..) => "fission",
            (Source::Stack { .. }, _) => "stack",
            (source, _) if source.catalysts().is_empty() => "chain",
            _ => "catalyst",
        },
        Action::Resign
        | Action::ResignAs(_)
        | Action::Timeout
        | Action::TimeoutDraw
        | Action::Draw => {
            panic!("{action:?} is no way to play")
        }
    }
}

#[test]
fn games_reach_chess_and_end_under_every_preset() {
    for preset in PRESETS {
        let start = Position::new(preset.rules.parse().unwrap());
        let endings = [1, 2, 3].map(|seed| play_out(start.clone(), seed, |_| {}));
        let kingless = endings.iter().filter(|&&reason| reason == Reason::NoKing);
        assert!(kingless.count() <= 1, "{}: {endings:?}", preset.name);
    }
}

#[test]
fn every_sort_of_action_is_played_and_is_legal_under_any_rules() {
    let (mut rng, mut sorts) = (seeded(1), BTreeSet::new());
    for seed in 0..300 {
        let start = Position::new(random_rules(&mut rng));
        play_out(start, seed, |action| sorts.extend([sort_of(action)]));
    }
    let all =
        ["catalyst", "chain", "drop", "fission", "move", "pass", "pile", "promotion", "stack"];
    assert_eq!(sorts, all.into());
}

#[test]
fn a_king_is_likely_but_not_forced() {
    let start = position("size=5", "4k/5/5/5/WF3 w combine");
    let actions = Vec::from_iter((0..1000).filter_map(|seed| start.random_action(seed)));
    assert!(actions.iter().filter(|action| sort_of(action) == "chain").count() > 800);
    assert!(start.legal_actions().iter().all(|action| actions.contains(action)));
}

#[test]
fn the_way_to_a_position_makes_no_difference() {
    let mut played = Position::new("size=7,stones=24,fission=free".parse().unwrap());
    while let Some(action) = played.random_action(4) {
        let read = Position::from_text(played.rules().clone(), &played.to_string()).unwrap();
        assert_eq!(read.random_action(4).as_ref(), Some(&action), "{played}");
        played.play(&action).unwrap();
    }
}
