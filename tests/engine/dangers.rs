//! The aids for a crowded board.

use gochess::{Color, Position};

use crate::support::{action, setup, squares};

fn paths(position: &Position) -> Vec<String> {
    let checks = position.checks().into_iter();
    let mut paths: Vec<_> = checks
        .map(|check| match check.via {
            Some(via) => format!("{} {via} {}", check.from, check.to),
            None => format!("{} {}", check.from, check.to),
        })
        .collect();
    paths.sort();
    paths
}

#[test]
fn a_check_lists_each_open_path() {
    let with = |blockers: &str| setup("size=9", &format!("K@e6 k@a9 bh@d4 {blockers}"), "w chess");
    assert_eq!(paths(&with("")), ["d4 d6 e6", "d4 e4 e6"]);
    assert_eq!(paths(&with("W@e4")), ["d4 d6 e6"]);
    assert_eq!(paths(&with("W@e4 w@d6")), [""; 0]);
    assert_eq!(paths(&with("W@e4 w@d6 r@i6")), ["i6 e6"]);
}

#[test]
fn a_two_leg_move_tells_the_square_that_it_went_through() {
    let via = |blockers: &str, text: &str| {
        let mut position = setup("size=9", &format!("K@a1 k@a9 BH@d4 {blockers}"), "w chess");
        position.play(&action(text)).unwrap().via.map(|square| square.to_string())
    };
    assert_eq!(via("W@e4", "d4-e6").as_deref(), Some("d6"));
    assert_eq!(via("W@d6", "d4-e6").as_deref(), Some("e4"));
    assert_eq!(via("", "d4-d5"), None);
}

#[test]
fn attacked_squares_are_those_of_captures_and_not_of_moves() {
    let position = setup("size=5", "K@a1 k@e5 p@c4 w@d5 w@a4", "w chess");
    let mut expected = squares("b3 d3 d4 e4");
    expected.sort();
    assert_eq!(position.dangers(Color::White).attacked, expected);
}

#[test]
fn a_piece_hangs_if_it_is_loose_or_a_cheaper_one_attacks_it() {
    let hanging = |units: &str| {
        setup("size=9", &format!("K@a1 k@i9 {units}"), "w chess").dangers(Color::White).hanging
    };
    assert_eq!(hanging("R@e4 r@e8"), squares("e4"));
    assert_eq!(hanging("R@e4 r@e8 R@b4"), []);
    assert_eq!(hanging("R@e4 p@d5 R@b4"), squares("e4"));
    assert_eq!(hanging("W@e4 r@e8"), [], "an atom is no piece");
    assert_eq!(hanging("R@e4 r@e6 R@e8"), [], "each guards through the attacker");
    assert_eq!(hanging("N@h8"), squares("h8"));
    assert_eq!(hanging("N@h8 R@h1"), [], "a king cannot take what is guarded");
}

#[test]
fn before_chess_atoms_that_will_leave_shield_nothing() {
    let hanging =
        |rules| setup(rules, "K@a1 k@i9 R@e4 W@e5 r@e8", "w combine").dangers(Color::White).hanging;
    assert_eq!(hanging("size=9"), []);
    assert_eq!(hanging("size=9,atoms=removed"), squares("e4"));
}

#[test]
fn a_group_with_one_liberty_is_in_atari_only_while_stones_fall() {
    let units = "F@a1 W@a2 f@b1 w@b2 F@e5 K@i1 k@i9";
    let dropping = setup("size=9,combine-from=0", units, "w drop");
    assert_eq!(dropping.dangers(Color::White).atari, squares("a1 a2"));
    assert_eq!(dropping.dangers(Color::Black).atari, []);
    assert_eq!(setup("size=9", units, "w chess").dangers(Color::White).atari, []);
}
