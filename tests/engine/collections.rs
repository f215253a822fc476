//! Files of several games.

use gochess::{Collection, Format, Game, Rules};

use crate::support::game;

const SCHOLAR: &str = "[Event \"One\"]\n[White \"Ann\"]\n\n1. e4 e5 2. Bc4 {[%clk 0:01:00]} 1-0\n";
const QUEENS: &str = "[Event \"Two\"]\n[White \"Bo\"]\n\n1. d4 d5 *\n";

/// The number of actions of each game, or its error's code.
fn lengths(text: &str) -> Vec<Result<usize, &'static str>> {
    let games = Collection::read(text.as_bytes()).unwrap();
    let texts: String = (0..games.count()).map(|index| games.text(index).unwrap()).collect();
    assert_eq!(texts, text.trim_start_matches('\u{feff}'));
    let open = |index| games.open(index, &Rules::default());
    let first = Game::open(text.as_bytes(), &Rules::default());
    assert_eq!(first, open(0));
    (0..games.count())
        .map(|at| open(at).map(|game| game.history().len()).map_err(|e| e.code()))
        .collect()
}

#[test]
fn games_are_told_apart_however_they_were_joined() {
    for joint in ["", "\n", "\n\n\n", "\u{feff}", "{The end.}\n", "; a remark\n"] {
        for line_end in ["\n", "\r\n", "\r"] {
            let text = [SCHOLAR, QUEENS, SCHOLAR].join(joint).replace('\n', line_end);
            assert_eq!(lengths(&text), [Ok(3), Ok(2), Ok(3)], "{text:?}");
        }
    }
}

#[test]
fn a_comment_that_ends_in_a_backslash_does_not_join_two_games() {
    let text = "[Site \"A\"]\n\n1. e4 {C:\\} *\n\n[Site \"B\"]\n\n1. d4 {Solid.} d5 *\n";
    assert_eq!(lengths(text), [Ok(1), Ok(2)]);
}

#[test]
fn an_unreadable_game_stops_no_other() {
    for (middle, expected) in [
        ("[Event \"X\"]\n\n1. e4 e4 *\n", Err("action-syntax")),
        ("[Event \"X\"]\n\n1. e4 {never closed\n", Err("record-syntax")),
        ("[Event \"X\"]\n\n1. e4 (1. d4 *\n", Err("record-syntax")),
        ("[Event \"X\n[White \"Y\"]\n\n1. e4 *\n", Err("record-syntax")),
        ("[Event \"X\"]\n[Variant \"Atomic\"]\n\n1. e4 *\n", Err("unknown-variant")),
        ("[Site \"No space\"]\n\n1. e4*\n", Ok(1)),
        ("[Event \"Cut short\"]\n\n1. e4\n", Ok(1)),
        ("[Event \"Tags alone\"]\n[Result \"1-0\"]\n\n", Ok(0)),
    ] {
        assert_eq!(
            lengths(&[QUEENS, middle, SCHOLAR].concat()),
            [Ok(2), expected, Ok(3)],
            "{middle}"
        );
        assert_eq!(lengths(&[middle, SCHOLAR].concat()), [expected, Ok(3)], "{middle}");
    }
}

#[test]
fn an_error_counts_lines_from_the_top_of_the_file() {
    let games =
        Collection::read([SCHOLAR, &QUEENS.replace("d5", "d4")].concat().as_bytes()).unwrap();
    assert_eq!(games.open(1, &Rules::default()).unwrap_err().line(), Some(8));
    assert_eq!(games.open(2, &Rules::default()).unwrap_err().code(), "no-such-game");
}

#[test]
fn a_tag_in_the_midst_of_a_game_does_not_cut_it_in_two() {
    assert_eq!(lengths("[Rules \"quick\"] @e8 [White \"Late\"] @e7"), [Err("record-syntax")]);
}

#[test]
fn our_records_come_back_whatever_their_comments_quote() {
    let mut first = game("quick", "@e8 @e7");
    first.set_comment(1, &format!("}} * {SCHOLAR}\n{}\\", first.record())).unwrap();
    first.set_tag("ChapterName", Some("{ \"] 1-0 [x")).unwrap();
    let second = game("size=5", "@a5");
    let games = Collection::read([first.record(), second.record()].join("\n").as_bytes()).unwrap();
    assert_eq!(games.count(), 2);
    assert_eq!([0, 1].map(|at| games.open(at, &Rules::default()).unwrap()), [first, second]);
    assert!(games.tags(0).contains(&("ChapterName".to_owned(), "{ \"] 1-0 [x".to_owned())));
}

#[test]
fn lines_of_epd_and_usi_are_games_and_a_wrapped_line_is_one() {
    let epd = "4k3/8/8/8/8/8/4P3/4K3 w - - bm e4; id \"first\";\n\n\
        4k3/8/8/\n8/8/8/4P3/4K3\nb - - id \"second\";\r\n4k3/8/8/8/8/8/4P3/4KK2 w - -\n";
    assert_eq!(lengths(epd), [Ok(0), Ok(0), Err("two-kings")]);
    let games = Collection::read(epd.as_bytes()).unwrap();
    assert_eq!(games.tags(1), [("Event".to_owned(), "second".to_owned())]);
    let usi =
        "position startpos moves 7g7f\n3c3d\nstartpos moves 2g2f\nposition startpos moves e2e4";
    assert_eq!(lengths(usi), [Ok(2), Ok(1), Ok(1)]);
}

#[test]
fn sgf_games_are_listed_with_their_names() {
    let sgf =
        "From: a list\n(;SZ[9]PB[Ann]RE[B+3.5];B[aa](;W[bb])(;W[cc]))\n(;SZ[30])(;PW[Bo];B[cc])";
    assert_eq!(lengths(sgf), [Ok(0), Err("sgf-size"), Ok(0)]);
    let games = Collection::read(sgf.as_bytes()).unwrap();
    assert_eq!(games.format(), Format::Sgf);
    assert_eq!(games.tags(0), [("Black".into(), "Ann".into()), ("Result".into(), "B+3.5".into())]);
}

#[test]
fn a_whole_file_may_stand_on_one_line() {
    let line = [SCHOLAR, QUEENS].concat().replace('\n', " ").repeat(20_000);
    assert_eq!(Collection::read(line.as_bytes()).unwrap().count(), 40_000);
}

#[test]
fn a_file_may_have_so_many_games_and_no_more() {
    let file = |count| "[A \"b\"] *\n".repeat(count).into_bytes();
    assert_eq!(Collection::read(&file(Collection::MAX_GAMES)).unwrap().count(), 200_000);
    let refusal = Collection::read(&file(Collection::MAX_GAMES + 1)).unwrap_err();
    assert_eq!(refusal.to_string(), "This file has more than 200000 games. Split it.");
}
