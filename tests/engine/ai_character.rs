//! The computer's styles, its tastes and its use of a clock.

use std::cell::Cell;
use std::collections::BTreeSet;

use gochess::{Clock, Color, Kind, KindSet, Phase, Position, SearchError, SearchOptions, Style};

use crate::ai::{advise, options};
use crate::support::{chart, position};

/// The board as `phase` ends, when White has had these options and Black the usual ones.
fn after_phase(rules: &str, phase: Phase, change: impl Fn(&mut SearchOptions)) -> Position {
    let mut position = Position::new(rules.parse().unwrap());
    while position.phase() == Phase::Drop || position.phase() == phase {
        let mut options = options(8, 2000, 1);
        if position.turn() == Color::White {
            change(&mut options);
        }
        position.play(&position.search(&options, &|| 0.0).unwrap().action).unwrap();
    }
    position
}

/// White's pieces, but for its king.
fn pieces(rules: &str, change: impl Fn(&mut SearchOptions)) -> Vec<Kind> {
    let end = after_phase(rules, Phase::Combine, change);
    let units = end.board().units().filter(|(_, unit)| unit.color == Color::White);
    let kinds = units.filter_map(|(_, unit)| unit.kind());
    kinds.filter(|&kind| kind != Kind::King && !kind.is_atom()).collect()
}

#[test]
fn each_style_builds_an_army_of_its_own() {
    let army = |style| pieces("standard", |options| options.style = style);
    let variety = |army: &[Kind]| BTreeSet::from_iter(army).len();
    let slides =
        |kind: &&Kind| ["R", "B", "Q", "C", "AB", "AM", "R3", "B3"].contains(&chart(**kind).code());
    let classic = army(Style::Classic);
    let builder = army(Style::Builder);
    assert!(variety(&builder) >= variety(&classic) + 4, "{builder:?} {classic:?}");
    let cavalry = army(Style::Cavalry);
    let rules = gochess::Rules::default();
    let size = |kind: &Kind| rules.cost(*kind).total();
    assert!(cavalry.iter().map(size).sum::<u16>() > 32, "{cavalry:?}");
    assert_eq!(cavalry.iter().find(slides), None);
    assert!(classic.iter().filter(slides).map(size).sum::<u16>() > 32, "{classic:?}");
    let giants = army(Style::Giants);
    assert!(
        giants.iter().filter(|&&kind| rules.cost(kind).total() >= 8).count() >= 4,
        "{giants:?}"
    );
}

#[test]
fn a_fighter_drops_beyond_its_half_and_a_builder_does_not() {
    let abroad = |style| {
        let end = after_phase("medium", Phase::Drop, |options| options.style = style);
        end.board().units().filter(|(at, unit)| unit.color == Color::White && at.rank() > 6).count()
    };
    assert!(abroad(Style::Fighter) >= 5);
    assert_eq!(abroad(Style::Builder), 0);
}

#[test]
fn it_builds_only_what_it_is_allowed_and_drops_the_atoms_for_that() {
    let bishops = KindSet::from_iter([Kind::Bishop]);
    let army = pieces("medium", |options| options.builds = Some(bishops));
    assert!(army.len() >= 4 && army.iter().all(|&kind| kind == Kind::Bishop), "{army:?}");
    assert_eq!(pieces("quick", |options| options.builds = Some(KindSet::default())), []);
}

#[test]
fn its_chances_follow_its_score() {
    let chances = |text| advise(&position("size=9", text), 3000).chances;
    assert_eq!(chances("k8/9/9/9/9/9/9/2Q6/K8 w chess"), 100);
    assert_eq!(chances("k8/9/9/9/9/9/9/2Q6/K8 b chess"), 0);
    assert!((40..=60).contains(&chances("k6r1/9/9/9/9/9/9/9/K7R w chess")));
}

/// The time that a search takes by a clock that moves on whenever it is read.
fn time_taken(position: &Position, clock: Clock) -> f64 {
    let now = Cell::new(0.0);
    let mut options = SearchOptions::default();
    options.clock = Some(clock);
    position.search(&options, &|| now.replace(now.get() + 1.0)).unwrap();
    now.get()
}

/// Up to 170 positions of a game that has over 100. An early mate would leave any clock unused.
fn long_game(rules: &str) -> Vec<Position> {
    let game = |seed| {
        let next = |position: &Position| {
            let mut next = position.clone();
            next.play(&position.search(&options(8, 300, seed), &|| 0.0).unwrap().action).unwrap();
            next.outcome().is_none().then_some(next)
        };
        let start = Position::new(rules.parse().unwrap());
        Vec::from_iter(std::iter::successors(Some(start), next).take(170))
    };
    (1..20).map(game).find(|positions| positions.len() > 100).unwrap()
}

#[test]
fn a_clock_lasts_a_whole_game_and_is_put_to_use() {
    for (rules, start, increment) in [("quick", 8000.0, 0.0), ("medium", 300.0, 60.0)] {
        let (mut left, mut used, mut given) = ([start; 2], 0.0, 2.0 * start);
        let positions = long_game(rules);
        for (position, next) in positions.iter().zip(&positions[1..]) {
            let us = position.turn();
            let mut clock = Clock::new(0.0);
            clock.left = left[us as usize];
            clock.increment = increment;
            let taken = time_taken(position, clock);
            left[us as usize] = clock.left - taken;
            used += taken;
            assert!(left[us as usize] > 0.0, "{rules}: {position}");
            if next.turn() != us {
                left[us as usize] += increment;
                given += increment;
            }
        }
        assert!(used > given / 5.0, "{rules}: {used} of {given} ms");
    }
}

#[test]
fn it_takes_more_of_a_clock_that_is_about_to_be_refilled_but_never_all() {
    let chess = position("size=8", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w chess");
    let mut last_turn = Clock::new(1000.0);
    let mut rich = Clock::new(1000.0);
    last_turn.turns = Some(1);
    rich.increment = 60_000.0;
    assert!(time_taken(&chess, Clock::new(1000.0)) < 100.0);
    assert!((300.0..900.0).contains(&time_taken(&chess, last_turn)));
    assert!((150.0..900.0).contains(&time_taken(&chess, rich)));
    assert!(time_taken(&chess, Clock::new(0.0)) < 10.0);

    last_turn.turns = Some(0);
    for clock in [Clock::new(-1.0), Clock::new(f64::NAN), Clock::new(f64::INFINITY), last_turn] {
        let mut options = SearchOptions::default();
        options.clock = Some(clock);
        assert_eq!(chess.search(&options, &|| 0.0), Err(SearchError::BadClock));
    }
}
