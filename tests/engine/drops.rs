//! The drop phase: marks, captures, ko, pairs, and its ends.

use gochess::{Color, NextStone, PassRisk, Phase, Position};

use crate::support::*;

const GO: &str = "size=7,drops=single";

fn played(rules: &str, actions: &str) -> Position {
    game(rules, actions).position().clone()
}

#[test]
fn a_stone_is_a_wazir_only_beside_a_friend() {
    assert_eq!(units(&played(GO, "@c3 @c4 @d3 @d5 @e4")), "f@c3 F@c4 w@d3 F@d5 f@e4");
}

#[test]
fn with_mark_any_an_enemy_makes_a_wazir_too() {
    assert_eq!(units(&played(&format!("{GO},mark=any"), "@c3 @c4 @d5")), "f@c3 W@c4 f@d5");
}

#[test]
fn a_stone_is_marked_before_it_captures() {
    let position = setup(&format!("{GO},mark=any"), "F@a1 f@b1", "b drop");
    assert_eq!(units(&after(position, "@a2")), "w@a2 f@b1");
}

#[test]
fn a_drop_removes_every_smothered_group_beside_it() {
    let position = setup(GO, "F@a1 W@a2 F@c1 f@a3 f@b2 f@c2 f@d1", "b drop");
    assert_eq!(position.check_drop("b1".parse().unwrap()), Ok(squares("a1 a2 c1")));
    assert_eq!(units(&after(position, "@b1")), "f@a3 w@b1 f@b2 f@c2 f@d1");
}

#[test]
fn pieces_and_piles_are_captured_like_stones_but_a_king_stays() {
    let position = setup(GO, "K@a1 D@a2 2W@a3 f@b1 f@b2 f@b3", "b drop");
    assert_eq!(units(&after(position, "@a4")), "K@a1 f@a4 f@b1 f@b2 f@b3");
}

#[test]
fn only_a_drop_captures_by_surrounding() {
    let position = setup(&format!("{GO},combine-from=0"), "F@a1 f@b1 w@a3", "b drop");
    assert_eq!(units(&after(position, "a3-a2")), "F@a1 w@a2 f@b1");
}

#[test]
fn suicide_is_illegal_unless_it_captures() {
    expect(&setup(GO, "F@a2 F@b1", "b drop"), "@a1", "suicide");
    expect(&setup(GO, "f@a2 F@a3 F@b2 F@b1", "b drop"), "@a1", "suicide");
    expect(&setup(GO, "F@a2 F@b1 f@b2 f@c1", "b drop"), "@a1", "legal");
    // A king is not removed, so smothering it gains no liberty.
    expect(&setup(GO, "F@a2 K@b1 f@b2 f@c1", "b drop"), "@a1", "suicide");
}

/// Black takes b1 from a1.
const KO: &str = "F@a2 F@b1 f@b2 f@c1";

#[test]
fn a_ko_may_be_retaken_only_after_a_turn() {
    let taken = after(setup(GO, KO, "b drop"), "@a1");
    expect(&taken, "@b1", "ko");
    expect(&after(taken, "@g1 @g7"), "@b1", "legal");
}

#[test]
fn a_ko_capture_can_be_undone_and_played_again() {
    let mut game = gochess::Game::from(setup(&format!("{GO},ko=superko"), KO, "b drop"));
    game.play(&action("@a1")).unwrap();
    game.undo();
    assert_eq!(game.play(&action("@a1")).unwrap().captured.len(), 1);
}

#[test]
fn a_snapback_is_legal() {
    let position = setup(GO, "f@a2 f@b2 f@c1 F@a3 F@b3 F@c2 F@d1", "w drop");
    let position = after(position, "@a1 @b1");
    assert_eq!(position.check_drop("a1".parse().unwrap()), Ok(squares("a2 b1 b2 c1")));
}

#[test]
fn both_kos_of_a_pair_bind_for_the_whole_next_turn() {
    let position = setup("size=7", &format!("{KO} F@a6 F@b7 f@b6 f@c7"), "b drop");
    let position = after(position, "@a1 @a7");
    expect(&position, "@b1 @b7", "ko");
    expect(&after(position, "@g1"), "@b1 @b7", "ko");
}

#[test]
fn superko_forbids_an_earlier_board_even_after_the_ko_has_lapsed() {
    for (ko, verdict) in [("simple", "legal"), ("superko", "superko")] {
        // White moves away and back, so the colours are as before whatever the marks.
        let rules = format!("{GO},combine-from=0,ko={ko}");
        let position = setup(&rules, &format!("{KO} W@g1"), "b drop");
        expect(&after(position, "@a1 g1-g2 pass g2-g1 pass"), "@b1", verdict);
    }
}

#[test]
fn one_stone_of_a_pair_goes_home_in_either_order() {
    let away = played("", "@k10");
    assert_eq!((away.turn(), away.next_stone()), (Color::Black, Some(NextStone::SecondHome)));
    expect(&away, "@k14 @k1 pass", "home-stone-owed");
    expect(&away, "@k15 @a19 resign draw", "legal");

    let home = played("", "@k15");
    assert_eq!(home.next_stone(), Some(NextStone::Second));
    expect(&home, "@k10 @k1 @k19 pass", "legal");
    assert_eq!(after(home, "pass").turn(), Color::White);
}

#[test]
fn the_second_stone_may_be_given_up_if_no_home_drop_is_legal() {
    let position = setup("size=5", "f@a5 f@b5 f@c5 f@d5 f@e5", "b drop");
    expect(&after(position, "@c2"), "pass", "legal");
}

#[test]
fn the_home_option_sets_the_depth() {
    expect(&played("home=2", "@k10"), "@k17", "home-stone-owed");
    expect(&played("home=2", "@k10"), "@k18", "legal");
}

#[test]
fn a_closed_home_takes_no_enemy_stone() {
    expect(&played("enemy-home=closed", ""), "@a5", "enemy-home");
    expect(&played("enemy-home=closed", ""), "@a6", "legal");
}

#[test]
fn the_last_stone_ends_the_drops_even_in_the_middle_of_a_pair() {
    let position = played("size=7,stones=5", "@d7 @d6 @d1 @d2");
    assert_eq!((position.stones_left(), position.next_stone()), (Some(1), Some(NextStone::Single)));
    let position = after(position, "@a4");
    assert_eq!((position.phase(), position.turn()), (Phase::Combine, Color::White));
    expect(&position, "@a1", "drops-over");
}

#[test]
fn captured_stones_count_towards_the_limit() {
    assert_eq!(played(&format!("{GO},stones=10"), "@a2 @a1 @b1").stones_left(), Some(7));
}

#[test]
fn drops_end_after_so_many_turns_each() {
    let position = played(&format!("{GO},drop-turns=2"), "@d7 @d1 @d6");
    assert_eq!(Color::ALL.map(|color| position.turns_left(color)), [Some(1), Some(0)]);
    assert_eq!(after(position, "@d2").phase(), Phase::Combine);
}

#[test]
fn two_whole_passes_end_the_drops_but_a_stone_given_up_is_no_pass() {
    assert_eq!(played("size=7", "@d7 @d6 @d1 @d2 pass pass").phase(), Phase::Combine);
    assert_eq!(played("size=7", "@d7 @d6 @d1 @d2 @a7 pass pass").phase(), Phase::Drop);
}

#[test]
fn turns_without_a_drop_end_the_drops() {
    let rules = "size=7,combine-from=4,quiet-turns=1";
    assert_eq!(played(rules, "@d7 @d6 @d1 @d2 d6-d5").phase(), Phase::Drop);
    assert_eq!(played(rules, "@d7 @d6 @d1 @d2 d6-d5 d2-d3").phase(), Phase::Combine);
}

#[test]
fn moves_and_combinations_open_after_so_many_stones() {
    let position = played("size=7,combine-from=6", "@d7 @d6 @d1 @d2");
    expect(&position, "d6-d5 d6+d7=K@d7", "still-dropping");
    let position = after(position, "@a7 @g7");
    expect(&position, "d2-d3 d1+d2=K@d1", "legal");
    expect(&after(position, "@a1"), "d2-d3 d1+d2=K@d1", "pair-unfinished");
}

#[test]
fn a_side_without_the_atoms_for_a_king_loses_as_the_drops_end() {
    let position = played("size=7,stones=4", "@d7 @d6 @d1 @f1");
    assert_eq!(ending(&position), "Black wins (no-king)");
    assert_eq!((position.phase(), position.turn()), (Phase::Drop, Color::Black));
    assert_eq!(ending(&played("size=7", "pass pass")), "Draw (no-king)");
    // The atoms inside piles count.
    assert_eq!(ending(&after(setup(GO, "1W1F@a1 k@a7", "b drop"), "pass pass")), "goes on");
}

#[test]
fn a_side_without_a_king_is_told_what_a_pass_risks() {
    let risk = |units, fields| setup(GO, units, fields).pass_risk();
    assert_eq!(risk("F@a1 k@a7", "w drop"), Some(PassRisk::AtOpponentsMercy));
    assert_eq!(risk("F@a1 k@a7", "w drop passes=1"), Some(PassRisk::Loses));
    assert_eq!(risk("F@a1 f@a7", "w drop passes=1"), Some(PassRisk::Draws));
    assert_eq!(risk("F@a1 W@b1 k@a7", "w drop passes=1"), None);
    assert_eq!(risk("F@a1 W@b1 k@a7", "w combine passes=1"), Some(PassRisk::Loses));
    // This pass draws for lack of material, not of kings.
    assert_eq!(risk("K@a1 k@a7", "w combine passes=1"), None);
}
