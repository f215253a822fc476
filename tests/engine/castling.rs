use gochess::{Diagram, Game, Position};

use crate::ai::advise;
use crate::support::*;

const ARMIES: &str = "R@a1 K@e1 R@h1 r@a8 k@e8 r@h8";
const ALL_RIGHTS: &str = "w chess castle=a1,a8,h1,h8";

fn chess(units: &str, fields: &str) -> Position {
    setup("size=8,castling=yes", units, fields)
}

fn rights(position: &Position) -> String {
    let text = position.to_string();
    text.split(' ').find_map(|field| field.strip_prefix("castle=")).unwrap_or_default().to_owned()
}

#[test]
fn the_rook_lands_on_the_square_passed_and_undo_puts_both_back() {
    let start = chess(ARMIES, ALL_RIGHTS);
    let mut game = Game::from(start.clone());
    assert_eq!(game.play(&action("e1-g1")).unwrap().rook.unwrap().to_string(), "h1-f1");
    game.play(&action("e8-c8")).unwrap();
    assert_eq!(units(game.position()), "R@a1 k@c8 r@d8 R@f1 K@g1 r@h8");
    game.undo();
    game.undo();
    assert_eq!(game.position(), &start);
}

#[test]
fn any_rank_and_any_distance_from_three_files_will_do() {
    let wide = setup("castling=yes", "R@a5 K@j5 R@m5 k@j19", "w chess castle=a5,m5");
    assert_eq!(units(&after(wide.clone(), "j5-h5")), "K@h5 R@i5 k@j19 R@m5");
    assert_eq!(units(&after(wide, "j5-l5")), "R@a5 k@j19 R@k5 K@l5");
}

#[test]
fn a_right_ends_when_either_unit_moves_or_the_rook_is_taken() {
    let start = chess(ARMIES, ALL_RIGHTS);
    assert_eq!(rights(&after(start.clone(), "h1-h2 e8-e7 h2-h1 e7-e8")), "a1");
    assert_eq!(rights(&after(start.clone(), "a1-a8")), "h1,h8");
    expect(&after(start, "h1-h2 h8-h7 h2-h1 h7-h8"), "e1-g1", "no-castling-right");
    expect(&chess(ARMIES, "w chess"), "e1-g1 e1-c1", "no-castling-right");
}

#[test]
fn the_way_must_be_clear_and_the_king_safe() {
    let with = |unit: &str| chess(&format!("R@b1 K@e1 k@h8 {unit}"), "w chess castle=b1");
    for (unit, verdict) in [
        ("r@b7", "legal"),
        ("f@c1", "blocked"),
        ("W@d1", "blocked"),
        ("r@e7", "castling-in-check"),
        ("r@d7", "castling-through-check"),
        ("r@c7", "king-in-check"),
        // The Rook had stood in its way.
        ("r@a1", "king-in-check"),
    ] {
        expect(&with(unit), "e1-c1", verdict);
        assert_eq!(moves_from(&with(unit), "e1").contains("e1-c1"), verdict == "legal", "{unit}");
    }
    expect(&chess("K@e1 R@h1 k@f8", "w chess grace=1,1 castle=h1"), "e1-g1", "grace");
}

#[test]
fn rights_begin_with_chess_and_not_for_a_rook_made_later() {
    let rules = "size=8,castling=yes,combine-until=always,grace=0";
    let building = setup(rules, "R@a2 K@e1 R@g1 D@h1 D@h2 k@e8 r@h8", "w combine");
    let begun = after(building, "a2-a1 pass pass");
    assert_eq!(rights(&begun), "a1,h8");
    assert_eq!(rights(&after(begun.clone(), "h1+h2=R@h1")), "a1,h8");
    let diagram: Diagram = begun.diagram();
    assert_eq!(rights(&Position::from_diagram(rules.parse().unwrap(), diagram).unwrap()), "a1,h8");
}

#[test]
fn in_one_phase_a_right_runs_from_when_each_was_made() {
    let rules = "size=8,castling=yes,schedule=together";
    let start = setup(rules, "W@e1 F@e2 D@h1 D@h2 k@e8", "w together");
    let crowned = after(start, "e1+e2=K@e1 e8-e7");
    assert_eq!(rights(&crowned), "e1");
    let read_back = position(rules, &crowned.to_string());
    expect(&after(read_back, "h1+h2=R@h1 e7-e8"), "e1-g1", "legal");
    let wandered = after(crowned, "e1-d1 e7-e8 d1-e1 e8-e7 h1+h2=R@h1 e7-e8");
    expect(&wandered, "e1-g1", "no-castling-right");
}

#[test]
fn repetition_compares_the_rights() {
    let shuffle = "h1-h2 h8-h7 h2-h1 h7-h8 ";
    let twice = after(chess(ARMIES, ALL_RIGHTS), &shuffle.repeat(2));
    assert_eq!(ending(&twice), "goes on");
    assert_eq!(ending(&after(twice, "h1-h2 h8-h7")), "Draw (repetition)");
}

#[test]
fn a_fen_names_the_outermost_rooks_and_only_with_the_option() {
    let read = |rules, letters| {
        rights(&position(rules, &format!("r3k3/8/8/8/8/8/8/RR2K2R w {letters} - 0 1")))
    };
    assert_eq!(read("size=8,castling=yes", "KQkq"), "a1,a8,h1");
    assert_eq!(read("size=8,castling=yes", "Ba"), "a8,b1");
    assert_eq!(read("size=8", "KQkq"), "");
}

#[test]
fn an_impossible_right_is_refused() {
    for (rules, fields) in [
        ("", "w chess castle=h1"),
        ("castling=yes", "w combine castle=h1"),
        ("castling=yes", "w chess castle=e1"),
        ("castling=yes", "w chess castle=c1"),
        ("castling=yes", "w chess castle=a2"),
        ("castling=yes", "w chess castle=s19"),
    ] {
        let refusal = try_setup(&format!("size=8,{rules}"), "K@e1 R@c1 R@h1 R@a2 k@e8", fields);
        assert_eq!(refusal.unwrap_err().code(), "impossible-field", "{fields}");
    }
}

#[test]
fn the_computer_finds_the_mate_by_castling() {
    let start = chess("R@a1 K@e1 R@h2 N@g4 k@g1 p@d3 p@e3", "w chess castle=a1");
    assert_eq!(advise(&start, 2000).action, action("e1-c1"));
}
