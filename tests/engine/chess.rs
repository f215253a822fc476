//! The chess phase: check, pins, atoms, pawns, late combining, and the endings.

use gochess::{Color, Position};

use crate::support::*;

fn chess(rules: &str, units: &str) -> Position {
    setup(&format!("size=8,{rules}"), units, "w chess")
}

#[test]
fn there_is_no_passing_and_no_castling() {
    let position = chess("", "K@e1 R@h1 k@e8");
    expect(&position, "pass", "no-passing");
    expect(&position, "e1-g1", "out-of-reach");
}

#[test]
fn the_middle_square_of_two_legs_must_be_empty() {
    expect(&chess("", "K@h1 k@h8 NW@a1 f@a2"), "a1-b3", "blocked");
    expect(&chess("", "K@h1 k@h8 NF@a1 f@a2"), "a1-b3", "legal");
    expect(&chess("", "K@h1 k@h8 NF@a1 f@b2"), "a1-b3 a1-c2", "blocked");
    expect(&chess("", "K@h1 k@h8 H@a1 f@a2"), "a1-a4", "legal");
    expect(&chess("", "K@h1 k@h8 H@a1 f@a2 f@a3"), "a1-a4", "blocked");
    expect(&chess("", "K@h1 k@h8 FN@d4"), "d4-d4", "out-of-reach");
}

#[test]
fn a_unit_that_lames_a_knight_is_pinned() {
    assert_eq!(moves_from(&chess("", "K@e1 R@d2 nw@d3 k@e8"), "d2"), "d2-d3");
}

#[test]
fn a_bent_hero_checks_unless_both_its_paths_are_shut() {
    let is_check = |blockers| chess("", &format!("K@e6 bh@d4 k@a1 {blockers}")).is_check();
    assert_eq!(["", "W@e4", "W@d6", "W@e4 W@d6"].map(is_check), [true, true, true, false]);
    let position = setup("size=8", "K@h8 bh@d4 k@a1", "b chess");
    assert_eq!(moves_from(&position, "d4").matches("d4-e6").count(), 1);
}

#[test]
fn in_grace_neither_side_gives_check() {
    let start = |grace| {
        let rules = format!("size=8,grace={grace}");
        after(setup(&rules, "K@a1 R@b2 k@h8 r@g7", "w combine"), "pass pass")
    };
    expect(&start(0), "b2-b8", "legal");
    expect(&start(1), "b2-b8", "grace");
    expect(&after(start(1), "b2-b3"), "g7-g1", "grace");
    expect(&after(start(1), "b2-b3 g7-g6"), "b3-b8", "legal");
    assert_eq!(after(start(2), "b2-b3 g7-g6").grace_left(Color::White), 1);
}

#[test]
fn passive_atoms_block_and_are_captured_but_do_no_harm() {
    let position = chess("", "K@a1 w@a2 W@d4 r@d5 R@h1 f@h4 k@h8");
    assert!(!position.is_check());
    expect(&position, "d4-d5", "passive-atom");
    expect(&position, "d4-c4 h1-h4 a1-b2", "legal");
}

#[test]
fn capturing_atoms_are_like_any_piece() {
    let position = chess("atoms=capture", "K@a1 w@a2 W@a3 k@h8");
    assert_eq!(position.checkers(), squares("a2"));
    expect(&position, "a3-a2", "legal");
    expect(&position, "a1-b2", "king-in-check");
}

#[test]
fn an_atom_retaliates_at_once_or_not_at_all() {
    let position = chess("atoms=retaliate", "K@a1 R@d1 w@d5 f@e6 w@c6 k@h8 n@g1");
    let provoked = after(position.clone(), "d1-d5");
    assert_eq!(provoked.retaliation(), Some(squares("d5")[0]));
    expect(&provoked, "e6-d5", "legal");
    expect(&after(provoked, "h8-h7 a1-a2"), "e6-d5", "no-retaliation");
    // Taking a piece provokes nothing.
    let position = chess("atoms=retaliate", "K@a1 R@d1 n@d5 f@e6 k@h8");
    expect(&after(position, "d1-d5"), "e6-d5", "no-retaliation");
}

#[test]
fn a_king_may_not_take_an_atom_that_another_could_avenge_even_if_pinned() {
    let position = chess("atoms=retaliate", "K@d4 w@d5 f@e6 k@e8 R@e1 n@c4 w@b4");
    expect(&position, "d4-d5", "king-open-to-retaliation");
    expect(&position, "d4-c4", "legal");
}

#[test]
fn removed_atoms_leave_as_chess_begins() {
    let mut position =
        setup("size=8,atoms=removed", "K@a1 N@b1 W@c1 2f@c8 k@h8", "w combine passes=1");
    assert_eq!(position.play(&action("pass")).unwrap().cleared.len(), 2);
    assert_eq!(units(&position), "K@a1 N@b1 k@h8");
}

#[test]
fn a_pawn_advances_far_whenever_it_stands_at_home() {
    let position = chess("home=3,pawn-steps=3", "K@h1 k@h8 P@a1 P@b3 P@c4 P@d2 f@d4");
    assert_eq!(moves_from(&position, "a1"), "a1-a2 a1-a3 a1-a4");
    assert_eq!(moves_from(&position, "c4"), "c4-c5");
    assert_eq!(moves_from(&position, "d2"), "d2-d3");
    expect(&position, "c4-d5", "pawn-needs-victim");
    expect(&after(position, "a1-a3 h8-h7"), "a3-a6", "legal");
}

#[test]
fn en_passant_takes_on_any_square_passed_but_only_at_once() {
    let position = after(chess("pawn-steps=3", "K@h1 k@h8 P@b2 p@a4 p@c5"), "b2-b5");
    expect(&position, "a4-b3 c5-b4", "legal");
    assert_eq!(units(&after(position.clone(), "a4-b3")), "p@b3 p@c5 K@h1 k@h8");
    expect(&after(position, "h8-h7 h1-h2"), "a4-b3", "pawn-needs-victim");
}

#[test]
fn en_passant_takes_a_pawn_that_promoted_by_its_advance() {
    let position = setup("size=5,home=2,pawn-steps=3", "K@e1 N@d1 k@e5 P@a2 p@b4", "w chess");
    assert_eq!(units(&after(position, "a2-a5=N b4-a3")), "p@a3 N@d1 K@e1 k@e5");
}

#[test]
fn a_pawn_promotes_to_what_its_army_had_as_chess_began() {
    let position = setup("size=8", "K@h1 P@a7 N@c1 W@d1 r@c8 k@h6", "w combine");
    let position = after(position, "pass pass h1-h2 c8-c1");
    assert_eq!(moves_from(&position, "a7"), "a7-a8=N");
    expect(&position, "a7-a8", "promotion-needed");
    expect(&position, "a7-a8=R a7-a8=K a7-a8=P a7-a8=W", "bad-promotion");
}

#[test]
fn promotion_to_any_piece_heeds_bans_but_not_caps() {
    let position = chess("promotion=any,max.Q=0,max.N=1", "K@h1 P@a7 N@c1 k@h6");
    expect(&position, "a7-a8=ZG a7-a8=N", "legal");
    expect(&position, "a7-a8=Q a7-a8=R9 a7-a8=K", "bad-promotion");
}

#[test]
fn a_pawn_with_nothing_to_become_stays_but_gives_check() {
    expect(&chess("", "K@h1 P@a7 k@h6"), "a7-a8", "nothing-to-promote-to");
    let position = setup("size=8", "K@h1 P@a7 k@b8", "b chess");
    assert_eq!(position.checkers(), squares("a7"));
}

#[test]
fn a_horse_never_promotes() {
    expect(&chess("", "K@h1 HO@a6 N@c1 k@h6"), "a6-b8=N", "not-a-promotion");
}

#[test]
fn combining_goes_on_for_so_many_turns_of_chess() {
    let units = "K@h1 W@a1 W@a2 R@c3 k@h8";
    expect(&chess("", units), "a1+a2=D@a1", "combining-over");
    let position = chess("combine-until=1", units);
    expect(&position, "a1+a2=D@a1", "legal");
    expect(&after(position, "h1-h2 h8-h7"), "a1+a2=D@a1", "combining-over");
}

#[test]
fn fission_in_chess_needs_its_own_option() {
    let rules = "combine=both,combine-until=always,fission=free";
    let units = "K@h1 R@a1 D@a2 k@h8";
    expect(&chess(rules, units), "a1=D@a1+D@b1", "fission-forbidden");
    expect(&chess(&format!("{rules},chess-fission=yes"), units), "a1=D@a1+D@b1", "legal");
    let removed = chess(&format!("{rules},chess-fission=yes,atoms=removed"), units);
    expect(&removed, "a1=H@a1+W@b1 a1>a2", "atoms-removed");
}

#[test]
fn a_combination_neither_answers_check_nor_exposes_the_king() {
    let rules = "combine-until=always";
    expect(&chess(rules, "K@h1 r@h5 W@a1 W@a2 k@h8"), "a1+a2=D@a1", "combining-in-check");
    let position = chess(rules, "K@h1 r@h5 W@h2 W@g2 k@h8");
    expect(&position, "g2+h2=D@g2", "king-in-check");
    expect(&position, "g2+h2=D@h2", "legal");
}

#[test]
fn checkmate_and_stalemate_end_the_game_and_hand_over_the_turn() {
    let mate = after(chess("", "K@g6 R@a1 k@h8"), "a1-a8");
    assert_eq!((ending(&mate).as_str(), mate.turn()), ("White wins (checkmate)", Color::Black));
    expect(&mate, "h8-h7 resign draw", "game-over");
    assert_eq!(ending(&after(chess("", "K@h6 R@a1 k@h8"), "a1-g1")), "Draw (stalemate)");
}

#[test]
fn a_combination_is_no_way_out_of_stalemate() {
    let position = setup("size=8,combine-until=always", "K@h6 R@g1 k@h8 2w@a8", "b chess");
    assert_eq!(ending(&position), "Draw (stalemate)");
}

#[test]
fn material_is_lacking_when_nothing_could_ever_give_check() {
    let end = |rules, units: &str| ending(&chess(rules, &format!("K@a1 k@h8 {units}")));
    assert_eq!(end("atoms=capture,combine-until=always", ""), "Draw (material)");
    assert_eq!(end("", "W@c1 2w@c8"), "Draw (material)");
    assert_eq!(end("atoms=retaliate", "W@c1"), "Draw (material)");
    assert_eq!(end("atoms=capture", "W@c1"), "goes on");
    assert_eq!(end("combine-until=1", "W@c1"), "goes on");
    assert_eq!(end("", "A@c1"), "goes on");
}

#[test]
fn the_third_occurrence_of_a_position_is_a_draw() {
    let cycle = "a1-a2 h8-h7 a2-a1 h7-h8";
    let twice = after(chess("", "K@a1 R@c3 k@h8"), cycle);
    assert_eq!(ending(&twice), "goes on");
    assert_eq!(ending(&after(twice, cycle)), "Draw (repetition)");
}

#[test]
fn a_position_with_a_legal_en_passant_capture_is_another_position() {
    let cycles = "b2-b4 h8-h7 h1-h2 h7-h8 h2-h1 h8-h7 h1-h2 h7-h8 h2-h1";
    let end =
        |pawn| ending(&after(chess("pawn-steps=2", &format!("K@h1 k@h8 P@b2 {pawn}")), cycles));
    assert_eq!([end("p@a4"), end("p@d4")], ["goes on", "Draw (repetition)"]);
}

#[test]
fn quiet_turns_draw_and_a_combination_is_quiet() {
    let position =
        chess("quiet-turns=1,combine-until=always", "K@a1 W@c1 W@c2 P@e2 R@g1 f@g4 k@h8");
    let end = |actions| ending(&after(position.clone(), actions));
    assert_eq!([end("a1-a2 h8-h7"), end("c1+c2=D@c1 h8-h7")], ["Draw (quiet)"; 2]);
    assert_eq!([end("e2-e3 h8-h7"), end("g1-g4 h8-h7")], ["goes on"; 2]);
}

#[test]
fn checkmate_comes_before_the_quiet_count() {
    let position = setup("size=8,quiet-turns=1", "K@g6 R@a1 k@h8", "w chess quiet=1");
    assert_eq!(ending(&after(position, "a1-a8")), "White wins (checkmate)");
}

#[test]
fn resigning_and_agreeing_a_draw_keep_the_turn() {
    for (word, end) in [("resign", "White wins (resignation)"), ("draw", "Draw (agreement)")] {
        let position = after(Position::new(Default::default()), word);
        assert_eq!((ending(&position).as_str(), position.turn()), (end, Color::Black));
    }
}

#[test]
fn reach_shows_either_sides_moves_and_attacks() {
    let position = setup("size=8", "K@h1 k@h8 p@b5 W@a4 F@c4 w@d4", "w combine");
    let (pawn, wazir) = (position.reach(squares("b5")[0]), position.reach(squares("d4")[0]));
    assert_eq!((pawn.moves, pawn.attacks), (vec![], squares("a4 c4")));
    assert_eq!((wazir.moves, wazir.attacks), (squares("d3 d5 e4"), vec![]));
}
