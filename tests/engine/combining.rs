//! The combination phase: moves, fusion, stacking, fission, limits on building, and the truce.

use gochess::{Color, Kind, Phase, Position};

use crate::support::*;

/// White to combine on 9x9, with the kings out of the way.
fn workshop(rules: &str, units: &str) -> Position {
    setup(&format!("size=9,{rules}"), &format!("K@i1 k@h9 {units}"), "w combine")
}

#[test]
fn units_move_to_empty_squares_and_the_king_waits() {
    let position = workshop("", "R@a1 f@a4 W@c1 2W@e5");
    assert_eq!(moves_from(&position, "a1"), "a1-a2 a1-a3 a1-b1");
    expect(&position, "a1-a4", "no-capture-yet");
    expect(&position, "i1-i2", "king-must-wait");
    expect(&position, "e5-e6", "pile-cannot-move");
}

#[test]
fn a_pawn_takes_single_steps_and_keeps_to_its_zone() {
    let position = workshop("pawn-steps=3", "P@a1 P@b4 P@c5");
    assert_eq!(moves_from(&position, "a1"), "a1-a2");
    expect(&position, "b4-b5", "legal");
    expect(&position, "c5-c6", "pawn-zone");
    let anywhere = workshop("pawn-zone=anywhere", "P@c5 P@a8");
    expect(&anywhere, "c5-c6", "legal");
    expect(&anywhere, "a8-a9", "pawn-on-last-rank");
}

#[test]
fn a_pawn_is_built_only_in_its_zone() {
    let units = "W@a5 F@a6 W@c8 F@c9";
    expect(&workshop("", units), "a5+a6=P@a5", "legal");
    expect(&workshop("", units), "a5+a6=P@a6", "pawn-zone");
    expect(&workshop("pawn-zone=anywhere", units), "c8+c9=P@c8", "legal");
    expect(&workshop("pawn-zone=anywhere", units), "c8+c9=P@c9", "pawn-on-last-rank");
}

#[test]
fn a_touching_chain_fuses_on_any_of_its_squares() {
    let position = workshop("", "W@c3 W@c4 W@d5 W@f5");
    expect(&position, "c3+c4+d5=R3@c3 d5+c3+c4=H@d5", "legal");
    expect(&position, "c3+c4+d5=R3@d4", "bad-placement");
    expect(&position, "c3+d5=D@c3 c3+c4+d5+f5=R@c3", "not-touching");
    expect(&position, "c3+c4=E@c3 c3+c4+d5=D@c3 c3+c4=R3@c3", "atoms-mismatch");
    assert_eq!(units(&after(position, "c3+c4+d5=R3@c4")), "R3@c4 W@f5 k@h9 K@i1");
}

#[test]
fn orthogonal_touch_leaves_out_the_diagonals() {
    let position = workshop("touch=orthogonal,fission=split", "W@c3 W@c4 W@d5 D@a1");
    expect(&position, "c3+c4=D@c3 a1=W@a1+W@a2", "legal");
    expect(&position, "c4+d5=D@c4", "not-touching");
    expect(&position, "a1=W@a1+W@b2", "bad-placement");
}

#[test]
fn pieces_fuse_into_larger_ones() {
    expect(&workshop("", "R@b1 B@b2 N@c3"), "b1+b2=Q@b1 b1+b2+c3=AM@b1 b2+c3=AB@c3", "legal");
}

#[test]
fn the_king_comes_first_and_once() {
    let position = setup("size=9,fission=free", "W@a1 F@a2 W@b1 F@b2", "w combine");
    expect(&position, "a1+a2=N@a1 a1+a2+b1+b2=K@a1+N@b1", "king-first");
    expect(&position, "a1+a2+b1+b2=K@a1+K@b1", "second-king");
    expect(&position, "a1+a2=K@a1 a1+a2+b1=K@a1+W@b1", "legal");
    let position = after(position, "a1+a2=K@a1 pass");
    expect(&position, "b1+b2=K@b1", "second-king");
    expect(&position, "a1+b1+b2=JG@a1", "king-cannot-combine");
}

#[test]
fn catalysts_link_a_chain_and_stay() {
    let position = workshop("catalyst=yes", "W@c3 D@c4 F@c5 F@d5 W@h1 F@h3 w@b2 F@a1");
    expect(&position, "c3+(c4)+c5=N@c5 c3+(c4)+c5+(d5)=N@c3", "legal");
    expect(&position, "c3+(c4)+c5=N@c4", "bad-placement");
    expect(&position, "h1+(i1)+h3=N@h1", "king-cannot-combine");
    expect(&position, "a1+(b2)+c3=N@c3", "not-yours");
    assert!(units(&after(position, "c3+(c4)+c5=N@c5")).contains("D@c4 N@c5"));
}

#[test]
fn a_unit_stacks_by_its_own_move() {
    let position = workshop("combine=stacking", "W@c3 F@c4 R@a1 B@a5 W@a7 P@e2 N@e3 N@f3");
    expect(&position, "c3>c4=N@c4 c3>c4 a1>a5=Q@a5 e2>e3=JG@e3", "legal");
    expect(&position, "c4>c3=N@c3 e2>f3=JG@f3", "out-of-reach");
    expect(&position, "a1>a7=FN@a7", "blocked");
    expect(&position, "c3>c4=N@c3", "meeting-square-empty");
    expect(&position, "c3+c4=N@c4", "no-adjacency");
    expect(&workshop("combine=both", "W@c3 F@c4"), "c3>c4=N@c4 c3+c4=N@c3", "legal");
}

#[test]
fn a_pile_grows_to_twelve_atoms_and_can_become_a_piece() {
    let position = after(workshop("combine=stacking", "W@c3 W@c4 W@c5"), "c3>c4 pass c5>c4 pass");
    assert_eq!(units(&position), "3W@c4 k@h9 K@i1");
    expect(&position, "c4=R3@c4", "legal");
    let position = workshop("combine=stacking", "W@a1 6W5F@a2 W@c1 6W6F@c2");
    expect(&position, "a1>a2", "legal");
    expect(&position, "c1>c2", "pile-too-large");
    expect(&position, "a2>a1", "pile-cannot-move");
}

#[test]
fn a_pawn_stacks_only_where_it_could_move() {
    expect(&workshop("combine=stacking", "P@a5 N@a6"), "a5>a6=JG@a6", "pawn-zone");
    let rules = "size=7,combine=stacking,combine-until=always";
    let units = "K@g1 k@g5 P@a6 N@a7";
    expect(&setup(rules, units, "w chess"), "a6>a7=JG@a7", "legal");
    expect(&setup(rules, units, "w chess army=-,-"), "a6>a7=JG@a7", "nothing-to-promote-to");
}

#[test]
fn each_sort_of_fission_allows_its_own_shape() {
    let shapes = [
        ("exchange", "a1+a2=R3@a1+R3@a2"),
        ("regroup", "a1+a2+a3=R3@a1+D@a2+D@a3"),
        ("spill", "a1+a2=R@a1+W@a2+W@b1"),
        ("split", "a1=D@a1+WM@b2"),
        ("nothing less than free", "a1+a2+a3=R@a1+H@a2"),
    ];
    for fission in ["none", "exchange", "regroup", "spill", "split", "spill+split", "free"] {
        let position = workshop(&format!("fission={fission}"), "R@a1 D@a2 W@a3");
        for (name, combination) in shapes {
            let is_allowed = fission == "free" || fission.contains(name);
            expect(&position, combination, if is_allowed { "legal" } else { "fission-forbidden" });
        }
    }
}

#[test]
fn a_spill_makes_exactly_one_piece() {
    let position = workshop("fission=spill", "D@a1 W@a2");
    expect(&position, "a1+a2=WM@a1+W@a2", "legal");
    expect(&position, "a1+a2=W@a1+W@a2+W@b1", "fission-forbidden");
}

#[test]
fn a_combination_must_change_something_but_not_one_piece_into_another() {
    let position = workshop("fission=free", "N@a1 W@a2");
    expect(&position, "a1+a2=W@a1+N@a2 a1=N@a1", "nothing-changes");
    expect(&position, "a1=G@a1", "piece-to-piece");
}

#[test]
fn outputs_spread_only_when_they_outnumber_the_inputs() {
    let position = workshop("fission=free", "R@c3 D@c4 W@d4");
    expect(&position, "c3+c4=H@c3+H@b3", "bad-placement");
    expect(&position, "c3+c4=D@b2+D@b3+D@b5", "legal");
    expect(&position, "c3+c4=D@b2+D@b3+D@d4 c3+c4=D@b2+D@b3+D@a3", "bad-placement");
}

#[test]
fn a_stack_spreads_around_its_meeting_square_and_may_use_the_square_just_left() {
    let position = workshop("combine=stacking,fission=exchange", "R@c3 D@c4 D@f3");
    expect(&position, "c3>c4=H@c3+H@c4 c3>f3=H@f3+H@g4", "legal");
    expect(&position, "c3>f3=H@f3+H@c3", "bad-placement");
}

#[test]
fn bans_and_caps_count_what_the_side_would_have() {
    let position = workshop("max.D=0,max.WM=1,fission=free", "W@a1 W@a2 WM@c1 D@c2 wm@a9");
    expect(&position, "a1+a2=D@a1", "not-in-this-game");
    expect(&position, "a1+a2=WM@a1", "cap-reached");
    expect(&position, "c1+c2=WM@c1+W@c2+W@c3", "legal");
}

#[test]
fn costs_can_be_changed() {
    let position = workshop("cost.Q=2W", "W@a1 W@a2 R@c1 B@c2");
    expect(&position, "a1+a2=Q@a1", "legal");
    expect(&position, "c1+c2=Q@c1", "atoms-mismatch");
}

#[test]
fn nine_square_sliders_take_the_place_of_the_cheap_ones() {
    let units = "D@a1 D@a2 W@a3";
    expect(&workshop("", units), "a1+a2=R9@a1", "not-in-this-game");
    expect(&workshop("sliders=nine", units), "a1+a2=R9@a1 a1+a2+a3=R@a1", "legal");
    let rules: gochess::Rules = "sliders=nine".parse().unwrap();
    let costs =
        ["B", "R", "AB", "C", "Q", "AM", "PG"].map(|code| rules.cost(kind_of(code)).to_string());
    assert_eq!(costs, ["5F", "5W", "1W6F", "6W1F", "5W5F", "6W6F", "4W4F"]);
}

#[test]
fn the_ladder_asks_for_a_piece_of_the_next_smaller_size() {
    let wazirs = "W@a1 W@a2 W@a3 W@a4";
    let ladder = |more: &str, rules: &str| {
        workshop(&format!("build-order=ladder,{rules}"), &format!("{wazirs} {more}"))
    };
    expect(&ladder("", ""), "a1+a2=D@a1", "legal");
    expect(&ladder("3W@e1", ""), "a1+a2+a3=H@a1", "ladder");
    expect(&ladder("N@e1", ""), "a1+a2+a3=H@a1", "legal");
    expect(&ladder("N@e1", ""), "a1+a2+a3+a4=R@a1", "ladder");
    expect(&ladder("B@e1", ""), "a1+a2+a3+a4=R@a1", "legal");
    // An input counts, and a size that nothing can be built in is no rung.
    expect(&ladder("D@b1", ""), "a1+b1=H@a1", "legal");
    expect(&ladder("N@e1", "max.H=0,max.R3=0,max.S=0,max.B3=0"), "a1+a2+a3+a4=R@a1", "legal");
}

#[test]
fn the_truce_forbids_every_attack_on_either_king() {
    expect(&workshop("", "R@a1"), "a1-a9 a1-h1", "truce");
    expect(&workshop("", "D@h1 D@g1"), "g1+h1=R@h1", "truce");
    expect(&workshop("", "R@h1 W@h5"), "h5-g5", "truce");
    expect(&workshop("", "r@a1 W@c1"), "c1-c2", "truce");
    expect(&setup("size=9", "r@a9 W@a1 F@b1", "w combine"), "a1+b1=K@a1", "truce");
}

#[test]
fn a_drop_may_not_break_the_truce() {
    expect(&setup("size=7,atoms=capture", "k@d4", "w drop"), "@c3", "truce");
    expect(&setup("size=7", "k@d4", "w drop"), "@c3", "legal");
    expect(&setup("size=7", "K@a2 nw@b4 F@b3 f@a3 f@c3", "b drop"), "@b2", "truce");
}

#[test]
fn the_truce_sees_through_atoms_that_will_be_removed() {
    expect(&workshop("", "R@a1 W@h5"), "a1-h1", "legal");
    expect(&workshop("atoms=removed", "R@a1 W@h5"), "a1-h1", "truce");
}

#[test]
fn the_phase_lasts_half_as_long_again_as_blacks_drop_turns() {
    let turns = |rules, actions| game(rules, actions).position().turns_left(Color::White);
    assert_eq!(turns("size=7,stones=4", "@d7 @d6 @d1 @d2"), Some(2));
    assert_eq!(turns("size=7", "@d7 @d6 @d1 @d2 pass pass"), Some(3));
    assert_eq!(turns("size=7,stones=4,combine-turns=9", "@d7 @d6 @d1 @d2"), Some(9));
}

#[test]
fn chess_begins_after_the_last_turn_or_two_passes() {
    let position = after(workshop("combine-turns=1", "R@a1 w@a9"), "a1-a2");
    assert_eq!(position.phase(), Phase::Combine);
    let position = after(position, "a9-a8");
    assert_eq!((position.phase(), position.turn()), (Phase::Chess, Color::White));
    assert_eq!(after(workshop("", "R@a1"), "a1-a2 pass pass").phase(), Phase::Chess);
}

#[test]
fn with_no_combining_turns_chess_follows_the_drops() {
    let position = setup("size=7,combine-turns=0,combine-from=0", "K@a1 R@b1 k@g7", "b drop");
    assert_eq!(after(position, "pass pass").phase(), Phase::Chess);
}

#[test]
fn a_side_that_has_built_no_king_loses() {
    let end = |units| ending(&after(setup("size=7", units, "w combine"), "pass pass"));
    assert_eq!(end("K@a1 w@a7 f@b7"), "White wins (no-king)");
    assert_eq!(end("W@a1 F@b1 w@a7 f@b7"), "Draw (no-king)");
}

#[test]
fn the_workbench_offers_no_kind_that_has_no_square() {
    let position = workshop("fission=free", "W@a8 F@a9");
    let chain = position.chain_of(&squares("a8 a9"));
    assert_eq!(codes(position.workbench(&chain, &[], &[]).unwrap().choices.iter()), "HO NW NF N G");
}

#[test]
fn the_workbench_keeps_a_line_to_the_king_shut() {
    // Of the nine squares around e1, one on the first rank must stay filled.
    let position = workshop("fission=split", "r@a1 R3@e1");
    let (rook, wazirs) = (position.chain_of(&squares("e1")), [Kind::Wazir; 3]);
    let mut last = position.workbench(&rook, &wazirs, &squares("d2 e2")).unwrap().squares;
    last.sort();
    assert_eq!(last, squares("d1 e1 f1"));
}

#[test]
fn sites_are_found_among_many_stones() {
    // A solid block of wazirs, with the only ferzes along its far edge.
    let block = (0..180).map(|index| {
        let square = gochess::Square::new(index % 18, index / 18).unwrap();
        format!("{}@{square}", if index >= 170 && index % 2 == 0 { 'F' } else { 'W' })
    });
    let units = block.collect::<Vec<_>>().join(" ");
    let position = setup("", &format!("K@s1 k@s19 {units}"), "w combine");
    let built = codes(position.buildable_now().iter());
    assert_eq!(built, "D WM R3 H R BH LW FN P HO NW NF N G M WE JG C Q PG AM ZG");
}

#[test]
fn twelve_large_pieces_can_be_rebuilt_and_thirteen_cannot() {
    let row: Vec<_> = ('a'..='m').map(|file| format!("{file}1")).collect();
    let units: Vec<_> = row.iter().map(|square| format!("ZG@{square}")).collect();
    let position = setup("fission=free", &format!("K@s1 k@s19 {}", units.join(" ")), "w combine");
    let refusal = position.sources(&squares(&row.join(" "))).unwrap_err();
    assert_eq!(refusal.code(), "unit-count");

    // Twelve outputs must hold 120 atoms, so each is one of the two largest kinds.
    let twelve = position.chain_of(&squares(&row[..12].join(" ")));
    assert_eq!(codes(position.workbench(&twelve, &[], &[]).unwrap().choices.iter()), "AM ZG");
    let last = position.workbench(&twelve, &[Kind::ZigzagGeneral; 11], &[]).unwrap();
    assert_eq!(codes(last.choices.iter()), "AM");
    // One to eleven amazons: a twelfth would stand on a1, and attack the king on s19.
    assert_eq!(position.offers(&twelve).unwrap().len(), 11);
}

#[test]
fn twelve_catalysts_are_the_most() {
    let units: Vec<_> = ('a'..='o').map(|file| format!("W@{file}1")).collect();
    let position = setup("catalyst=yes", &format!("K@s1 {}", units.join(" ")), "w combine");
    assert_eq!(position.sources(&squares("a1 n1")).unwrap()[0].catalysts().len(), 12);
    assert_eq!(position.sources(&squares("a1 o1")).unwrap_err().code(), "unit-count");
}
