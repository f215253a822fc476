//! All phases at once.

use gochess::{Color, Position};

use crate::support::*;

fn chaos(rules: &str, units: &str, fields: &str) -> Position {
    setup(&format!("chaos,size=8,{rules}"), units, &format!("w together {fields}"))
}

#[test]
fn a_turn_drops_moves_or_combines_but_never_passes() {
    let position = game("chaos,size=8", "@d8 @d7 @d1 @d2").position().clone();
    expect(&position, "@a8 d7-d6 d7+d8=K@d8", "legal");
    expect(&position, "pass", "no-passing");
    expect(&after(position.clone(), "@a8"), "pass", "legal");
    expect(&after(position, "d7+d8=K@d8 d2-d3"), "d8-c8", "legal");
}

#[test]
fn there_is_no_truce_and_no_grace() {
    assert!(after(chaos("", "K@a1 R@b2 k@h8", ""), "b2-b8").is_check());
}

#[test]
fn a_side_without_a_king_attacks_nothing_but_captures_as_in_go() {
    let position = chaos("atoms=capture", "R@h1 W@b1 f@a1 f@h4 k@e1", "");
    expect(&position, "h1-h4 h1-e1", "kingless-capture");
    assert_eq!(position.check_drop(squares("a2")[0]), Ok(squares("a1")));
}

#[test]
fn building_a_king_arms_the_side_and_must_not_put_it_in_check() {
    let position = chaos("", "W@a1 F@b1 R@h1 k@h8 r@a8", "");
    expect(&position, "a1+b1=K@a1", "king-in-check");
    assert!(after(position, "a1+b1=K@b1").is_check());
}

#[test]
fn the_first_stone_of_a_pair_must_already_answer_check() {
    let position = chaos("", "K@a1 r@a8 k@h8", "");
    expect(&position, "@h1", "king-in-check");
    expect(&position, "@a4", "legal");
}

#[test]
fn a_legal_drop_is_a_way_out_of_mate() {
    let end = |stones| ending(&chaos("stones=50", "K@a1 r@a8 r@b8 k@h8", stones));
    assert_eq!([end("stones=49"), end("stones=50")], ["goes on", "Black wins (checkmate)"]);
}

#[test]
fn a_side_without_a_king_loses_when_the_drops_end() {
    let position = chaos("stones=5", "W@a1 F@b1 k@h8", "");
    assert_eq!(ending(&after(position, "@c1")), "Black wins (no-king)");
    // Turns of every sort count.
    let position = chaos("drop-turns=1", "W@a1 F@b1 w@h8", "");
    assert_eq!(ending(&after(position, "a1+b1=K@a1 h8-h7")), "White wins (no-king)");
}

#[test]
fn fission_always_holds() {
    expect(&chaos("fission=split", "K@a1 R@c1 k@h8", ""), "c1=D@c1+D@c2", "legal");
}

#[test]
fn the_army_is_every_kind_that_the_side_has_had() {
    let position = after(chaos("", "K@a1 D@c1 W@c2 k@h8", ""), "c1+c2=H@c1");
    assert_eq!(codes(position.promotions(Color::White).iter()), "D H");
}

#[test]
fn material_is_lacking_only_with_bare_kings_and_no_stones_left() {
    let end = |units, stones| ending(&chaos("stones=50", units, stones));
    assert_eq!(end("K@a1 k@h8", "stones=49"), "goes on");
    assert_eq!(end("K@a1 W@c1 k@h8", "stones=50"), "goes on");
    assert_eq!(end("K@a1 k@h8", "stones=50"), "Draw (material)");
}
