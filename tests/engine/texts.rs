//! Rules, positions and actions as text: forgiving readers and exact writers.

use gochess::{Action, Color, OPTIONS, Phase, Position, Rules, Settings};

use crate::support::*;

fn rewritten_rules(text: &str) -> String {
    text.parse::<Rules>().unwrap_or_else(|error| panic!("{text}: {error}")).to_string()
}

#[test]
fn rules_are_written_as_their_differences_from_the_defaults() {
    for (text, written) in [
        ("", ""),
        ("standard,size=19,home=5,cost.Q=4W4F,max.Q=none", ""),
        ("chaos", "schedule=together"),
        ("medium,size=19,quiet-turns=100", "stones=56"),
        ("size=9,size=11", "size=11"),
        ("home=2,size=9", "size=9"),
        ("fission=split+exchange+split", "fission=exchange+split"),
        ("max.P=0,cost.K=2F2W,atoms=capture", "atoms=capture,cost.K=2W2F,max.P=0"),
        ("cost.R=4W,sliders=nine", "sliders=nine,cost.R=4W"),
    ] {
        assert_eq!(rewritten_rules(text), written);
    }
}

#[test]
fn rules_are_read_as_people_type_them() {
    for text in [
        "\u{feff} Medium , Enemy\u{2013}Home = CLOSED , cost.k = 2w 1f ,\r\n",
        "medium\r\nenemy-home=closed\rCOST.K=2W1F",
        "medium；enemy\u{2011}home＝closed;\u{a0}cost . K=1F2W",
    ] {
        assert_eq!(rewritten_rules(text), rewritten_rules("medium,enemy-home=closed,cost.K=2W1F"));
    }
}

#[test]
fn rules_that_only_look_contradictory_are_accepted() {
    for text in ["original,fission=free", "chaos,combine-turns=0", "chaos,stones=none,drop-turns=9"]
    {
        assert!(text.parse::<Rules>().is_ok(), "{text}");
    }
}

#[test]
fn the_home_follows_the_size() {
    let home = |size| format!("size={size}").parse::<Rules>().unwrap().home();
    assert_eq!([5, 6, 8, 9, 10, 13, 14, 17, 18, 19].map(home), [1, 2, 2, 2, 3, 3, 4, 4, 5, 5]);
}

#[test]
fn an_option_has_no_effect_where_the_others_leave_it_nothing_to_do() {
    let idle = |text: &str| {
        let settings: Settings = text.parse().unwrap();
        let idle = OPTIONS.iter().filter(|option| !settings.has_effect(option));
        idle.map(|option| option.key).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(idle("alchemy,cap=3"), "");
    assert_eq!(idle("original"), "home touch catalyst chess-fission shared-caps");
    assert_eq!(
        idle("chaos"),
        "combine-turns grace combine-from combine-until chess-fission territory march extra-stones extra-turns line-up shared-caps safe-home"
    );
    assert_eq!(idle("alchemy,max.P=0"), "pawn-steps pawn-zone promotion shared-caps");
    assert_eq!(idle("draft"), "pawn-zone chess-fission");
}

#[test]
fn an_error_quotes_only_the_start_of_a_long_text() {
    let long = "x".repeat(900);
    for text in [long.clone(), format!("{long}=1"), format!("size={long}")] {
        assert!(text.parse::<Rules>().unwrap_err().to_string().len() < 150);
    }
    assert!(long.parse::<Action>().unwrap_err().to_string().len() < 200);
}

#[test]
fn actions_are_read_in_many_forms_and_written_in_one() {
    for (written, forms) in [
        ("@k10", &["@K10", " @ k10\r\n", "\u{feff}＠k10"][..]),
        ("e2-e4", &["e2e4", "E2xE4", "e2 – e4", "e2×e4+", "e2-e4#"]),
        ("e18-e19=Q", &["e18e19q", "e18xe19 = q"]),
        ("e18-e19=B3", &["e18e19b3"]),
        ("c3+c4+d4=R3@c4", &["d4 + C3 + c4 = r3 @ c4"]),
        ("c3+c4=N@c3+F@c4", &["c4+c3=f@c4+n@c3"]),
        ("c3=WM@c3+WM@d3", &["c3=wm@d3+wm@c3"]),
        ("c3+(c4)+c5=N@c5", &["( c4 )+c5+c3=N@c5"]),
        ("c3>c4=N@c4", &["c3 > c4 = n", "c3->c4=N@c4"]),
        ("c3>c4", &["C3>C4"]),
        ("pass", &["PASS\n"]),
        ("resign", &["Resign"]),
        ("draw", &[" draw "]),
    ] {
        for text in forms.iter().chain([&written]) {
            assert_eq!(action(text).to_string(), written);
        }
    }
}

#[test]
fn an_unreadable_action_says_what_is_wrong() {
    for (text, part) in [
        ("", "a square such as c3 is missing"),
        ("k10", "a drop is written @k10"),
        ("@t1", "there is no square t1"),
        ("@a0", "there is no square a0"),
        ("@a99999999999", "from a1 to s19"),
        ("c3+c4", "“=” and what the units become is missing"),
        ("c3+c4=X@c3", "no piece has the code X"),
        ("c3+c4=N", "“@” and a square is missing"),
        ("c3+(c4=N@c3", "expected “)”"),
        ("passing", "expected the end"),
        (&"a1+".repeat(500), "longer than"),
    ] {
        let error = text.parse::<Action>().unwrap_err();
        assert_eq!(error.code(), "action-syntax");
        assert!(error.to_string().contains(part), "{error}");
    }
}

const BOARD: &str = "k{zg}{3f}2/5/5/w{b3}3/{2W1F}3K";

#[test]
fn a_position_is_read_as_people_paste_it() {
    let written = format!("{BOARD} b chess quiet=3");
    for text in [
        written.clone(),
        format!("\u{feff}  {BOARD}\tB   Chess  QUIET = 3\r\n"),
        format!("“{BOARD} black chess quiet=3 v=1”"),
        format!("{} b chess quiet=3", BOARD.replace('/', "/\r\n").replace("2W1F", "1F2W")),
    ] {
        assert_eq!(position("size=5", &text).to_string(), written);
    }
}

#[test]
fn missing_counters_mean_a_phase_that_has_just_begun() {
    assert_eq!(setup("", "Q@a1 2w1f@c3 f@d4", "b drop").stones_left(), Some(120 - 12));
    assert_eq!(setup("", "", "b combine").turns_left(Color::White), Some(45));
    let ended = after(setup("", "K@a1 k@s19", "b drop"), "pass pass");
    assert_eq!(ended.turns_left(Color::White), Some(45));

    let chess = setup("atoms=removed", "K@a1 R@b1 W@c1 2f@c3 k@s19", "b chess");
    assert_eq!(units(&chess), "K@a1 R@b1 k@s19");
    assert_eq!(codes(chess.promotions(Color::White).iter()), "R");
    assert_eq!(chess.grace_left(Color::Black), 0);
}

#[test]
fn the_fields_of_version_one_are_written_exactly() {
    let fields = |position: Position| position.to_string().split_once(' ').unwrap().1.to_owned();
    let ko = setup("size=7,ko=superko", "F@a2 F@b1 f@b2 f@c1", "b drop turns=2,2");
    assert_eq!(fields(Position::new(Rules::default())), "b drop turns=0,0");
    assert_eq!(
        fields(after(ko.clone(), "@a1")),
        "b drop turns=2,2 stones=5 pair=away new-ko=b1-a1 boards=4fa611b5e78f"
    );
    assert_eq!(
        fields(after(ko, "@a1 @g7 resign")),
        "w drop turns=2,3 stones=6 ko=b1-a1 end=resignation"
    );

    let start =
        setup("size=7,pawn-steps=2,grace=2", "K@g1 k@g7 P@b2 p@a4 N@d1", "w combine auto=9");
    assert_eq!(fields(after(start.clone(), "pass")), "b combine turns=1,0 auto=9 passes=1");
    assert_eq!(fields(after(start, "pass pass b2-b4")), "b chess turns=1,0 grace=1,2 ep=b2-b4");

    let start = setup("size=7,atoms=retaliate", "K@g1 k@g7 R@a1 w@a4 w@b4", "w chess");
    assert_eq!(fields(after(start.clone(), "a1-a4")), "b chess turns=1,0 retaliate=a4");
    assert_eq!(fields(after(start, "a1-a4 b4-a4")), "w chess turns=1,1 army=R,-");
}

#[test]
fn a_counter_at_its_limit_can_still_be_written_and_read() {
    let played = after(setup("size=7", "K@a1 R@b1 k@g7", "w chess turns=1000000,0"), "a1-a2");
    assert_eq!(position("size=7", &played.to_string()).to_string(), played.to_string());
}

#[test]
fn half_a_pair_may_have_given_check() {
    let text =
        after(setup("chaos,size=7,atoms=capture", "K@a1 k@g7", "w together"), "@f6").to_string();
    assert_eq!(position("chaos,size=7,atoms=capture", &text).to_string(), text);
}

const ORTHODOX: &str = "size=8,home=2,pawn-steps=2";

#[test]
fn a_fen_loads_with_its_en_passant_square_its_clock_and_the_orthodox_army() {
    let fen = "4k3/8/8/3pP3/8/8/8/4K2R w K d6 7 30";
    let loaded = position(ORTHODOX, fen);
    assert_eq!(loaded.phase(), Phase::Chess);
    assert_eq!(
        loaded.to_string(),
        "4k3/8/8/3pP3/8/8/8/4K2R w chess quiet=7 ep=d7-d5 army=B.R.N.Q,B.R.N.Q"
    );
    expect(&loaded, "e5-d6", "legal");
    assert!(Position::text_has_castling(fen));
    assert!(!Position::text_has_castling(&fen.replace(" K ", " - ")));
}

#[test]
fn a_fen_may_lack_its_counters() {
    for rest in ["b", "b -", "b – –", "b - - 0"] {
        let loaded = position(ORTHODOX, &format!("4k3/8/8/8/8/8/8/4K2R {rest}"));
        assert_eq!(loaded, position(ORTHODOX, "4k3/8/8/8/8/8/8/4K2R b - - 0 1"));
    }
}
