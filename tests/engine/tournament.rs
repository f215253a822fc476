//! The options behind the preset `tournament`, and handicaps.

use gochess::{Color, Game, Kind, NextStone, Phase, Position, Rules};

use crate::support::{action, after, ending, expect, game, moves_from, position, setup, units};

fn territory(position: &Position) -> String {
    let atoms = position.territory().into_iter().map(|(square, unit)| format!("{unit}@{square}"));
    atoms.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_point_goes_to_the_nearer_side_by_way_of_empty_points() {
    let owners = |text| {
        let position = position("size=5,territory=filled", text);
        let count =
            |color| position.territory().iter().filter(|(_, unit)| unit.color == color).count();
        (count(Color::White), count(Color::Black))
    };
    // The middle rank is as near to both.
    assert_eq!(owners("2f2/5/5/5/2F2 w drop"), (9, 9));
    // What a side has surrounded is its own.
    let walled = position("size=5,territory=filled", "Ff3/1F3/F4/5/5 w drop");
    assert!(territory(&walled).contains("W@a4") && territory(&walled).contains("w@c5"));
    assert_eq!(owners("5/5/fffff/WWWWW/5 w drop"), (5, 10));
    assert_eq!(owners("5/5/5/5/5 b drop"), (0, 0));
}

#[test]
fn territory_is_filled_as_the_drops_end_and_undone_with_them() {
    let mut game = game("size=5,drops=single,stones=2,territory=filled", "@c5");
    let before = game.position().clone();
    let played = game.play(&action("@c1")).unwrap().clone();
    assert_eq!((played.filled.len(), played.new_phase), (18, Some(Phase::Combine)));
    // Each is marked by the stones alone, and those wazirs are enough for a king.
    assert_eq!(game.position().diagram().to_string(), "fwfwf/ffwff/5/FFWFF/FWFWF w combine");
    assert_eq!(territory(game.position()), "");
    game.undo();
    assert_eq!(game.position(), &before);

    let plain = after(Position::new("size=5,drops=single,stones=2".parse().unwrap()), "@c5");
    assert_eq!(territory(&plain), "");
    assert!(ending(&after(plain, "@c1")).contains("no-king"));
}

#[test]
fn territory_leaves_out_an_atom_that_would_break_the_truce() {
    // An atom on b5 would be the cannon's screen.
    let rules = "size=5,territory=filled,piece.X=mRcpR,cost.X=2W";
    let start = position(rules, "{X}2k1/F4/5/5/4K w drop");
    assert!(territory(&start).contains("W@b5"));
    let end = after(start, "pass pass");
    assert_eq!(end.phase(), Phase::Combine);
    let is_empty = |square: &str| end.board().unit_at(square.parse().unwrap()).is_none();
    assert!(is_empty("b5") && is_empty("c5") && !is_empty("a1"), "{end}");
}

#[test]
fn a_cap_holds_for_every_kind_without_one_of_its_own() {
    let rules: Rules = "size=9,cap=1,max.G=2,max.NW=0".parse().unwrap();
    let caps = [Kind::Knight, Kind::Guard, Kind::King, Kind::Wazir].map(|kind| rules.cap(kind));
    assert_eq!(caps, [Some(1), Some(2), None, None]);
    assert_eq!(rules.to_string(), "size=9,cap=1,max.NW=0,max.G=2");
    let start = position(&rules.to_string(), "k8/9/9/9/9/9/9/NG7/K2WF4 w combine");
    expect(&start, "d1+e1=N@d1", "cap-reached");
    expect(&start, "d1+e1=G@d1 d1+e1=P@d1", "legal");
}

#[test]
fn march_holds_pieces_back_until_chess_but_not_atoms() {
    let board = |march, phase| {
        position(&format!("size=7,march={march}"), &format!("6k/7/1G3W1/7/R6/7/4K2 w {phase}"))
    };
    let half = board("half", "combine");
    expect(&half, "a3-a1 a3-f3 f5-f6", "legal");
    expect(&half, "a3-a4 b5-b4 b5-b6", "march-zone");
    assert_eq!(moves_from(&half, "b5"), "");
    assert!(half.reach("a3".parse().unwrap()).moves.iter().all(|square| square.rank() < 3));
    let none = board("none", "combine");
    expect(&none, "a3-a1 b5-b4", "piece-must-wait");
    expect(&none, "f5-f6", "legal");
    expect(&board("anywhere", "combine"), "a3-a4 b5-b6", "legal");
    expect(&board("none", "chess"), "a3-a4 b5-b6", "legal");
    // Stacking is a combination, and no march.
    expect(
        &setup("size=7,march=none,combine=stacking", "K@a1 k@g7 WM@c2 W@c4", "w combine"),
        "c2>c4=H",
        "legal",
    );
}

#[test]
fn extra_stones_come_before_blacks_first_turn_and_are_not_taken_from_the_rest() {
    let start = Position::new("size=9,stones=8,extra-stones=2".parse().unwrap());
    assert_eq!((start.next_stone(), start.stones_left()), (Some(NextStone::Extra), Some(10)));
    // They need not go home.
    let placed = after(start.clone(), "@a1 @c1");
    assert_eq!((placed.turn(), placed.next_stone()), (Color::Black, Some(NextStone::First)));
    let end = after(placed, "@a9 @b9 @e1 @e2 @c9 @d9 @f1 @f2");
    assert_eq!(end.phase(), Phase::Combine);
    assert_eq!([Color::White, Color::Black].map(|color| end.atoms(color).total()), [4, 6]);
    // A pass gives them up.
    assert_eq!(after(start, "@a1 pass @e1 @e2").next_stone(), Some(NextStone::First));
}

#[test]
fn extra_turns_come_first_and_whites_are_as_many_as_ever() {
    let rules = "size=7,stones=4,combine-turns=2,extra-turns=2";
    let mut game = game(rules, "@d7 @d6 @d1 @d2");
    let mut turns = String::new();
    for text in ["pass", "pass", "d1+d2=K@d1", "d6+d7=K@d7", "pass", "pass"] {
        assert_eq!(game.position().phase(), Phase::Combine, "{}", units(game.position()));
        turns += &game.position().turn().to_string()[..1];
        game.play(&action(text)).unwrap();
        assert_eq!(Game::from_link(&game.link()).unwrap().position(), game.position());
    }
    assert_eq!((turns.as_str(), game.position().phase()), ("BBWBWB", Phase::Chess));
}

#[test]
fn what_belongs_before_chess_is_refused_all_at_once() {
    for option in ["territory=filled", "march=none", "extra-stones=1", "extra-turns=1"] {
        let refusal = format!("chaos,{option}").parse::<Rules>().unwrap_err();
        assert_eq!(refusal.keys(), ["schedule", option.split('=').next().unwrap()]);
    }
}

#[test]
fn a_tournament_game_has_sixty_turns_at_most_before_chess() {
    for name in ["tournament", "sprint", "grand"] {
        let rules: Rules = name.parse().unwrap();
        let number = |key| rules.settings().get(key).unwrap().parse::<u32>().unwrap();
        let per_round = if rules.settings().get("drops").unwrap() == "paired" { 4 } else { 2 };
        assert!(number("stones") / per_round + number("combine-turns") <= 60, "{name}");
    }
}
