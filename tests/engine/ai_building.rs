//! The computer before chess: its drops and its army.

use gochess::{Action, Color, Kind, Phase, Position};

use crate::ai::{advise, options, play_on};
use crate::support::{after, position};

const SINGLE: &str = "size=9,drops=single,stones=60";

fn best(rules: &str, text: &str) -> String {
    advise(&position(rules, text), 20_000).action.to_string()
}

/// White's actions for the rest of the phase, against a Black who passes, and the board they leave.
fn build(rules: &str, text: &str) -> (Vec<Action>, Position) {
    let mut actions = Vec::new();
    let mut position = position(rules, text);
    while position.phase() == Phase::Combine && position.outcome().is_none() {
        if position.turn() == Color::White {
            actions.push(advise(&position, 20_000).action);
            position.play(actions.last().unwrap()).unwrap();
        } else {
            position.play(&Action::Pass).unwrap();
        }
    }
    (actions, position)
}

fn army(position: &Position) -> Vec<Kind> {
    let units = position.board().units().filter(|(_, unit)| unit.color == Color::White);
    let mut kinds: Vec<_> = units.filter_map(|(_, unit)| unit.kind()).collect();
    kinds.sort();
    kinds
}

#[test]
fn it_captures_a_group_in_atari() {
    assert_eq!(best(SINGLE, "9/9/9/3FW4/2Ffw1f2/3FW4/9/9/9 w drop"), "@f5");
}

#[test]
fn it_saves_its_own_group() {
    assert_eq!(best(SINGLE, "9/9/9/3fw4/2fFW4/3fw4/9/9/9 w drop"), "@f5");
}

#[test]
fn it_runs_from_a_ladder_only_if_a_stone_breaks_it() {
    let rules = "size=13,drops=single,stones=70";
    let board = |far| format!("13/13/{far}/13/13/13/13/13/2f10/1fW10/1fWf9/2f10/13 w drop");
    assert_ne!(best(rules, &board("13")), "@d4");
    assert_eq!(best(rules, &board("8FWW2")), "@d4");
}

#[test]
fn its_last_stone_is_the_atom_that_its_king_lacks() {
    let start = position("size=7,drops=single,stones=7", "fwww3/7/7/7/7/7/F1F4 w drop");
    let end = play_on(start, 500, |position| position.phase() == Phase::Drop);
    assert_eq!((end.outcome(), end.phase()), (None, Phase::Combine));
}

#[test]
fn a_game_of_go_without_a_limit_comes_to_an_end() {
    for first in ["@d4", "@c4", "@c3", "@b4", "@d2"] {
        let mut game = after(Position::new("original,size=7".parse().unwrap()), first);
        // After three boardfuls of stones the computer offers to stop, and accepts.
        for _ in 0..4 * 49 {
            if game.drops_are_open() {
                game.play(&advise(&game, 1500).action).unwrap();
            }
        }
        assert!(!game.drops_are_open(), "{first}: {game}");
    }
}

#[test]
fn it_passes_rather_than_fill_one_of_its_two_eyes() {
    let board = "1w1fwww/wwwwwww/wwwwwww/wwwwwww/WWWWWWW/WWWWWWW/1W1FWWW";
    for side in ["w", "b"] {
        let start = position("original,size=7", &format!("{board} {side} drop"));
        assert_eq!(advise(&start, 1500).action, Action::Pass, "{side}");
    }
}

#[test]
fn in_an_endless_game_of_go_it_accepts_a_pass_but_still_defends() {
    let rules = "size=9,drops=single,stones=none";
    let text = "9/9/9/3fw4/2fFW4/3fw4/9/9/9 w drop stones=300";
    assert_ne!(best(rules, text), "pass");
    assert_eq!(best(rules, &format!("{text} passes=1")), "pass");
}

#[test]
fn it_walks_atoms_together_for_a_king_and_for_a_piece() {
    let (_, end) = build("size=9,combine-turns=20", "k8/9/9/9/9/9/9/W7W/F3W4 w combine");
    assert_eq!(end.phase(), Phase::Chess);
    assert!(army(&end).iter().all(|kind| !kind.is_atom()), "{end}");
}

#[test]
fn it_divides_a_chain_so_that_no_atom_is_left_over() {
    // The largest piece, of four wazirs, would strand the fifth.
    let rules = "size=9,combine-turns=5,max.FN=0,max.BH=0";
    let (_, end) = build(rules, "k8/9/9/9/9/9/9/9/K1WWWWW2 w combine");
    assert!(army(&end).iter().all(|kind| !kind.is_atom()), "{end}");
}

#[test]
fn with_one_turn_it_builds_one_large_piece() {
    let (_, end) = build("size=9,combine-turns=1", "k8/9/9/9/9/9/9/4WWWWW/K3FFFFF w combine");
    assert_eq!(army(&end).len(), 2, "{end}");
}

#[test]
fn it_keeps_to_caps_and_climbs_the_ladder() {
    let rules = "size=9,combine-turns=9,build-order=ladder,max.WM=1";
    let (_, end) = build(rules, "k8/9/9/9/9/9/9/4WWWWW/K3WWWW1 w combine");
    assert!(army(&end).iter().any(|&kind| end.rules().cost(kind).total() >= 4), "{end}");
}

#[test]
fn it_stacks_its_way_to_a_piece_of_several_atoms() {
    let rules = "size=9,combine=stacking,combine-turns=9,max.WM=0,max.D=0";
    let (_, end) = build(rules, "k8/9/9/9/9/9/9/9/K2WWW3 w combine");
    assert_eq!(army(&end).len(), 2, "{end}");
}

#[test]
fn it_leaves_no_pile_unfinished() {
    let text = "k8/9/9/9/9/WFWWFWWFW/WWFW1FWWW/FWWFWWF1W/KWFWWFWWF w combine";
    let (_, end) = build("original,size=9,combine-turns=60", text);
    assert!(end.board().units().all(|(_, unit)| unit.kind().is_some()), "{end}");
}

#[test]
fn it_uses_fission_to_make_several_pieces_in_its_last_turn() {
    let (_, end) =
        build("size=9,combine-turns=1,fission=free", "k8/9/9/9/9/9/9/4WWWWW/K3WWWWW w combine");
    assert!(army(&end).iter().all(|kind| !kind.is_atom()), "{end}");
}

#[test]
fn it_builds_its_king_away_from_the_enemy() {
    let action = best("size=9", "k8/9/4ww3/4WF3/9/9/9/9/WF7 w combine");
    assert!(action.starts_with("a1+b1=K"), "{action}");
}

#[test]
fn it_moves_a_piece_that_would_hang_when_chess_begins() {
    let action = best("size=9,combine-turns=1", "k8/9/4q4/9/3N5/9/9/9/8K b combine turns=1,0");
    assert!(action.starts_with("e7-"), "{action}");
}

#[test]
fn it_passes_when_there_is_nothing_to_gain() {
    let (actions, _) = build("size=9,combine-turns=100", "kg7/9/9/9/9/9/9/9/K1WW5 w combine");
    assert!(actions.len() < 8, "{actions:?}");
    assert_eq!(actions.last(), Some(&Action::Pass));
}

#[test]
fn its_spare_turns_prepare_a_mate_against_a_lone_king_that_passes() {
    let text = "k9{fn}{fn}{fn}/13/13/13/13/13/13/13/13/13/13/13/K8{FN}1{FN}{FN} w combine";
    let (_, end) = build("size=13,combine-turns=20", text);
    assert!(advise(&end, 50_000).mate.is_some_and(|turns| turns > 0), "{end}");
}

#[test]
fn a_hasty_planner_with_one_ferz_still_gets_its_king() {
    let text = "k18/19/19/19/19/19/19/19/19/19/19/19/19/19/FW17/WWW2W2W3W6/\
        WW1WWWWWWWWWWWWWW2/WWWWWWWWWWWWWWWWWW1/1WWWWWWWWWWWWWWWWWW w combine";
    for seed in 0..8 {
        let mut position = position("combine-turns=10", text);
        while position.phase() == Phase::Combine && position.outcome().is_none() {
            let advice = position.search(&options(8, 300, seed), &|| 0.0).unwrap();
            position.play(&advice.action).unwrap();
        }
        assert!(position.board().king(Color::White).is_some(), "seed {seed}: {position}");
    }
}
