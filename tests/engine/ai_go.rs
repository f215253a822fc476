//! The computer in a whole game of Go.

use gochess::{Action, Color, Phase, Position};

use crate::ai::{options, play_on};
use crate::support::position;

const RULES: &str = "size=7,drops=single,stones=none";

fn advice(position: &Position, nodes: u32) -> Action {
    position.search(&options(8, nodes, 1), &|| 0.0).unwrap().action
}

#[test]
fn it_takes_the_vital_point_of_an_eye_to_kill_or_to_live() {
    // White's group has the three points a1 to c1.
    let board = "1f1w1w1/wwwwwww/w1ww1ww/wwwwwww/wwwwwww/WWFWWWw/3WWWw";
    for side in ["w", "b"] {
        let position = position(RULES, &format!("{board} {side} drop"));
        assert_eq!(advice(&position, 60_000).to_string(), "@b1", "{side}");
    }
}

#[test]
fn it_fills_its_spare_eyes_but_keeps_two() {
    let mut game =
        position(RULES, "1w1fwww/wwwwwww/wwwwwww/WWWWWWW/W1WW1WW/WWWFWWW/1WW1WW1 w drop");
    while game.phase() == Phase::Drop {
        game.play(&advice(&game, 30_000)).unwrap();
    }
    assert_eq!(Color::ALL.map(|color| game.atoms(color).total()), [26, 19]);
}

#[test]
fn with_a_search_it_beats_its_network_alone() {
    let mut lead = 0;
    let both_colors = |rules| Color::ALL.map(|color| (rules, color));
    for (rules, strong) in [RULES, "size=7,stones=none"].into_iter().flat_map(both_colors) {
        let mut game = Position::new(rules.parse().unwrap());
        while game.drops_are_open() {
            game.play(&advice(&game, if game.turn() == strong { 40_000 } else { 1 })).unwrap();
        }
        lead += i32::from(game.atoms(strong).total()) - i32::from(game.atoms(!strong).total());
    }
    assert!(lead > 8, "it led by {lead} stones in all");
}

#[test]
fn it_fills_an_eye_if_a_home_stone_is_owed_but_avoids_owing_one() {
    let rules = "size=7,home=1,stones=none";
    let board = "1f1w1w1/wwwwwww/wwwwwww/www1www/WWW1WWW/WWWWWWW/1F1WWWW w drop";
    let owing = position(rules, &format!("{board} pair=away"));
    assert_eq!(owing.check(&advice(&owing, 30_000)), Ok(()));
    assert_eq!(advice(&position(rules, board), 60_000), Action::Pass);
}

#[test]
fn it_gives_legal_actions_under_each_option_of_the_drops() {
    let options =
        ["home=1", "home=2", "enemy-home=closed", "ko=superko", "stones=24", "drop-turns=6"];
    for (seed, option) in (0..18).zip(options.iter().cycle()) {
        let mut game = Position::new(format!("size=5,stones=none,{option}").parse().unwrap());
        while game.drops_are_open() {
            let advice = game.search(&crate::ai::options(8, 8_000, seed), &|| 0.0).unwrap();
            game.play(&advice.action).unwrap_or_else(|why| panic!("{option}: {game}: {why}"));
        }
    }
}

const NO_TURNS_TO_BUILD: &str = "size=7,drops=single,stones=40,combine-from=0,combine-turns=0";

#[test]
fn with_no_later_turns_both_sides_build_during_the_drops() {
    let start = Position::new(NO_TURNS_TO_BUILD.parse().unwrap());
    let end = play_on(start, 5_000, Position::drops_are_open);
    assert_eq!(end.outcome(), None, "{end}");
    for color in Color::ALL {
        let units = end.board().units().filter(|(_, unit)| unit.color == color);
        let pieces = units.filter(|(_, unit)| unit.kind().is_some_and(|kind| !kind.is_atom()));
        assert!(pieces.count() >= 3, "{end}");
    }
}

#[test]
fn an_urgent_drop_comes_first_and_otherwise_both_sides_expect_to_build() {
    // Black's row on rank 3 has one liberty left.
    let rows = "k6/7/wwwwww1/WWWWWW1/wwwwww1/WWWWWWW/K6";
    let urgent = position(NO_TURNS_TO_BUILD, &format!("{rows} w drop stones=26"));
    assert_eq!(advice(&urgent, 40_000).to_string(), "@g3");

    let calm = position(NO_TURNS_TO_BUILD, "k6/1wwww2/7/7/7/1WWWW2/K6 w drop stones=36");
    let line = calm.search(&options(8, 40_000, 1), &|| 0.0).unwrap().line;
    // The search has one build for each side.
    assert!(matches!(line[..], [Action::Combine(_), Action::Combine(_), ..]), "{line:?}");
}

#[test]
fn the_weakest_levels_build_their_king_on_the_last_turn() {
    let text =
        "ffffffff/ffffffff/FF1fff2/FF1fff2/FF1fww2/FWw1wf2/WFWFFN2/FWFFFFWK b combine turns=2,1";
    let start = position("starter,stones=4,combine-turns=2", text);
    for (level, seed) in (1..=2).flat_map(|level| (0..20).map(move |seed| (level, seed))) {
        let action = start.search(&options(level, 3000, seed), &|| 0.0).unwrap().action;
        let mut after = start.clone();
        after.play(&action).unwrap();
        assert!(after.board().king(Color::Black).is_some(), "level {level}, seed {seed}");
    }
}
