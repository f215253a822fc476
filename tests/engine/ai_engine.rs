//! The engine that lives as long as a game.

use std::cell::Cell;

use gochess::{Advice, Engine, Position, Progress, SearchOptions};

use crate::ai::options;
use crate::support::position;

const RULES: &str = "size=8,home=2,pawn-steps=2";
const OPEN_GAME: &str = "r1bqkb1r/pppp1ppp/2n2n2/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w chess";

fn engine() -> Engine<'static> {
    Engine::new(&|| 0.0)
}

fn steps(engine: &mut Engine, position: &Position, options: SearchOptions) -> Vec<Progress> {
    engine.start(position, &options).unwrap();
    std::iter::from_fn(|| engine.think()).collect()
}

fn advice(engine: &mut Engine, position: &Position, options: SearchOptions) -> Advice {
    steps(engine, position, options).pop().unwrap().advice
}

fn after(position: &Position, actions: &str) -> Position {
    let mut position = position.clone();
    for action in actions.split(' ') {
        position.play(&action.parse().unwrap()).unwrap();
    }
    position
}

#[test]
fn steps_report_progress_repeat_and_lose_little() {
    let start = position(RULES, OPEN_GAME);
    let options = options(8, 200_000, 1);
    let reports = steps(&mut engine(), &start, options);
    let (last, earlier) = reports.split_last().unwrap();
    assert!(earlier.len() >= 3 && earlier.iter().all(|report| !report.is_finished));
    assert!(reports.is_sorted_by_key(|report| (report.advice.depth, report.spent)));
    assert!(reports.iter().all(|report| start.check(&report.advice.action).is_ok()));
    assert_eq!((last.is_finished, last.spent), (true, 1.0));
    assert!(last.advice.depth + 1 >= start.search(&options, &|| 0.0).unwrap().depth);
    assert_eq!(reports, steps(&mut engine(), &start, options));
}

#[test]
fn a_long_search_before_chess_takes_a_short_look_first() {
    let start = Position::new("quick".parse().unwrap());
    let mut engine = engine();
    engine.start(&start, &options(8, 700_000, 1)).unwrap();
    let first = engine.think().unwrap();
    assert!(!first.is_finished && first.spent < 0.2 && start.check(&first.advice.action).is_ok());
}

#[test]
fn slow_nodes_shorten_a_step_unless_the_nodes_are_limited() {
    // Each reading of this clock takes a millisecond.
    let now = Cell::new(0.0);
    let clock = || now.replace(now.get() + 1.0);
    let start = position(RULES, OPEN_GAME);
    let first_step = |engine: &mut Engine, options: &SearchOptions| {
        engine.start(&start, options).unwrap();
        engine.think().unwrap()
    };
    let mut timed = SearchOptions::default();
    timed.ms = Some(10_000.0);
    assert!(!first_step(&mut Engine::new(&clock), &timed).is_finished);
    assert!(now.get() < 200.0, "{}", now.get());

    let counted = options(8, 200_000, 1);
    assert_eq!(first_step(&mut Engine::new(&clock), &counted), first_step(&mut engine(), &counted));
}

#[test]
fn what_it_keeps_takes_the_next_search_deeper() {
    // In any one position the two may reach the same depth, so it is the average that must gain.
    const MOVES: u32 = 4;
    let mut position = position(RULES, OPEN_GAME);
    let brief = options(8, 10_000, 1);
    let (mut kept_depths, mut fresh_depths) = (0, 0);
    for _ in 0..MOVES {
        let mut kept = engine();
        position.play(&advice(&mut kept, &position, options(8, 300_000, 1)).action).unwrap();
        kept_depths += advice(&mut kept, &position, brief).depth;
        fresh_depths += advice(&mut engine(), &position, brief).depth;
    }
    assert!(kept_depths >= fresh_depths + MOVES, "{kept_depths}, {fresh_depths}");
}

#[test]
fn it_forgets_after_an_undo_or_a_change_of_game_rules_or_level() {
    let start = position(RULES, OPEN_GAME);
    let strong = options(8, 5000, 1);
    let weak = options(5, 5000, 1);
    for (before, level) in [
        (after(&start, "f3-g1 f6-g8"), strong),
        (position(RULES, &OPEN_GAME.replace(" w ", " b ")), strong),
        (position("size=8,home=2,pawn-steps=1", OPEN_GAME), strong),
        (start.clone(), options(7, 5000, 1)),
        (start.clone(), weak),
    ] {
        for options in [strong, weak] {
            let mut used = engine();
            advice(&mut used, &before, level);
            let fresh = start.search(&options, &|| 0.0).unwrap();
            assert_eq!(advice(&mut used, &start, options), fresh, "{before}");
        }
    }
}

#[test]
fn a_search_can_be_left_for_another() {
    let mut engine = engine();
    assert_eq!(engine.think(), None);
    engine.start(&position(RULES, OPEN_GAME), &options(8, u32::MAX, 1)).unwrap();
    assert!(!engine.think().unwrap().is_finished);
    let ladder = position(RULES, "7k/8/8/8/8/8/R7/1R2K3 w chess");
    assert_eq!(advice(&mut engine, &ladder, options(8, 20_000, 1)).mate, Some(2));
}
