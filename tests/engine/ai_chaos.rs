//! The computer where all three phases are played at once.

use gochess::{Color, Engine, Kind, Position};

use crate::ai::{advise, options, play_on};
use crate::support::{after, setup};

#[test]
fn it_drops_its_stones_where_it_can_fuse_them() {
    let pieces = |position: &Position, color| {
        let units = position.board().units().filter(|(_, unit)| unit.color == color);
        units.filter(|(_, unit)| unit.kind().is_some_and(|kind| !kind.is_atom())).count()
    };
    let mut position = Position::new("chaos".parse().unwrap());
    // A king takes two turns, and a piece of six atoms four more.
    for _ in 0..2 * 6 {
        let mover = position.turn();
        position = play_on(position, 10_000, |position| position.turn() == mover);
    }
    assert!(Color::ALL.into_iter().all(|color| pieces(&position, color) >= 2), "{position}");
}

#[test]
fn it_captures_a_piece_with_a_pair_of_stones() {
    let mut position = setup("chaos,size=9", "K@e1 W@b2 k@e9 r@a2", "w together");
    for _ in 0..2 {
        let action = advise(&position, 10_000).action;
        position = after(position, &action.to_string());
    }
    assert!(
        position.board().units().all(|(_, unit)| unit.kind() != Some(Kind::Rook)),
        "{position}"
    );
}

#[test]
fn it_foresees_that_a_pair_of_stones_would_capture_its_raider() {
    let score_of_raid = |wall: &str| {
        let position = setup("chaos,size=9", &format!("K@e1 R@a1 k@h9 w@a8 {wall}"), "w together");
        let mut engine = Engine::new(&|| 0.0);
        engine.start_among(&position, &["a1-a8".parse().unwrap()], &options(8, 10_000, 1)).unwrap();
        std::iter::from_fn(|| engine.think()).last().unwrap().advice.score
    };
    // Beside a stone on b8, the rook has only the liberties a7 and a9.
    let (trapped, free) = (score_of_raid("w@b8"), score_of_raid("w@d7"));
    assert!(trapped < 0 && free > 0, "{trapped}, {free}");
}
