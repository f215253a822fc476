use gochess::{Color, Game, Identity, Phase, ReadError, Rules, Square};
use serde_json::{Value, json};

use crate::support::{folder_in, game};

fn import(file: impl AsRef<[u8]>, rules: &str, moves: Option<usize>) -> Result<Game, ReadError> {
    Game::from_sgf(file.as_ref(), 0, &rules.parse().unwrap(), moves)
}

fn opened(file: &str) -> String {
    import(file, "", None).unwrap().position().to_string()
}

#[test]
#[ignore = "needs SGF_GAMES, a folder of Go records with their expected.json"]
fn real_games_give_the_expected_boards() {
    let folder = folder_in("SGF_GAMES");
    let expected: Value =
        serde_json::from_slice(&std::fs::read(folder.join("expected.json")).unwrap()).unwrap();
    assert_eq!(expected.as_object().unwrap().len(), 15);
    for (name, expected) in expected.as_object().unwrap() {
        let bytes = std::fs::read(folder.join(name)).unwrap();
        let game = Game::open(&bytes, &Rules::default()).expect(name);
        let (position, size) = (game.position(), game.position().rules().size());
        let stone = |file, rank| match position.board().unit_at(Square::new(file, rank).unwrap()) {
            Some(unit) if unit.color == Color::Black => 'X',
            Some(_) => 'O',
            None => '.',
        };
        let rows: Vec<String> =
            (0..size).rev().map(|rank| (0..size).map(|file| stone(file, rank)).collect()).collect();
        assert_eq!(json!(rows), expected["final_rows_top_first"], "{name}");
        assert_eq!(json!(Identity::of(&bytes).unwrap().moves), expected["moves_including_passes"]);
        assert_eq!((position.phase(), position.turn()), (Phase::Combine, Color::White), "{name}");
        assert_eq!(position.outcome(), None, "{name}");
        assert_eq!(Game::from_link(&game.link()).unwrap().position(), position, "{name}");
        assert_eq!(Game::from_record(&game.record()).unwrap(), game, "{name}");
        println!("{name}: {} characters, {:?}", game.link().len(), game.tags().collect::<Vec<_>>());
    }
}

#[test]
fn small_and_odd_records_load() {
    let empty = |ranks| "/19".repeat(ranks);
    for (file, position) in [
        ("(;SZ[9];B[tt];W[])", "9/9/9/9/9/9/9/9/9 w combine auto=2".to_owned()),
        ("(;HA[1]AB[pd];W[dd])", format!("19/19/19/3F11f3{} w combine", empty(15))),
        ("(;AB[aa:cc])", format!("fww16/www16/www16{} w combine", empty(16))),
        ("(;B[dd])", format!("19/19/19/3f15{} w combine auto=2", empty(15))),
        ("(;)", format!("19{} w combine", empty(18))),
    ] {
        assert_eq!(opened(file), position, "{file}");
        assert_eq!(import(file, "", None).unwrap().position().outcome(), None, "{file}");
    }
}

#[test]
fn stones_are_marked_and_captured_as_in_a_game() {
    let moves = ";B[ba];W[aa];B[bb];W[ab];B[ac];W[ee];B[ab];W[ed]";
    for mark in ["friends", "any"] {
        let rules = format!("size=5,drops=single,stones=8,mark={mark}");
        let played = game(&rules, "@b5 @a5 @b4 @a4 @a3 @e1 @a4 @e2");
        let imported = import(format!("(;SZ[5]{moves})"), &rules, None).unwrap();
        assert_eq!(
            imported.position().diagram().to_string(),
            played.position().diagram().to_string()
        );
        assert_eq!(imported.position().turns_left(Color::White), Some(6));
    }
}

#[test]
fn set_up_stones_are_marked_in_file_order_and_capture_nothing() {
    assert_eq!(opened("(;AB[ba][aa]SZ[5])"), "wf3/5/5/5/5 w combine");
    assert_eq!(opened("(;SZ[5]AW[aa]AB[ba][ab])"), "Ff3/f4/5/5/5 w combine");
    assert_eq!(opened("(;SZ[5]AB[aa:ca];AE[aa]AW[ca])"), "1wF2/5/5/5/5 w combine");
}

#[test]
fn the_drops_go_on_past_passes_and_whatever_the_rules_limit() {
    let file = "(;SZ[5];B[ae];W[];B[];W[];B[be];B[ce];W[aa])";
    let game =
        import(file, "size=13,home=6,stones=1,drop-turns=1,enemy-home=closed", None).unwrap();
    assert_eq!(game.position().to_string(), "F4/5/5/5/fww2 w combine auto=6");
    let rules = game.position().rules().to_string();
    assert_eq!(rules, "size=5,enemy-home=closed,stones=1,drop-turns=1");
    for rules in ["chaos", "combine-from=0,combine-turns=0", "quick", "original"] {
        let game = import(file, rules, None).unwrap();
        assert_eq!((game.position().phase(), game.position().outcome()), (Phase::Combine, None));
    }
}

#[test]
fn the_drops_may_end_at_any_move() {
    let file = "(;SZ[5]AB[aa];W[ee];B[];AW[ea];W[ee])";
    let after = |moves| import(file, "", Some(moves)).map(|game| game.position().to_string());
    assert_eq!(after(0).unwrap(), "f4/5/5/5/5 w combine");
    assert_eq!(after(2).unwrap(), "f4/5/5/5/4F w combine auto=2");
    assert_eq!(after(3).unwrap_err().code(), "illegal-action");
    assert_eq!(after(4).unwrap_err().code(), "sgf-no-such-move");
}

#[test]
fn a_ko_may_be_retaken_after_two_passes_but_not_at_once() {
    let ko = "(;SZ[5]AB[ab]AW[aa][bb][ca];B[ba]".to_owned();
    assert!(import(ko.clone() + ";W[aa])", "", None).unwrap_err().to_string().contains("ko"));
    let game = import(ko + ";W[];B[];W[aa])", "ko=superko", None).unwrap();
    assert_eq!(game.position().to_string(), "F1F2/fF3/5/5/5 w combine auto=3");
}

#[test]
fn only_the_first_games_main_line_counts() {
    for file in [
        "(;SZ[5];B[aa](;W[ee](;B[ba])(;B[cc]))(;W[dd]))",
        "(;SZ[5];B[aa];W[ee];B[ba])(;SZ[9];B[cc])",
        "Subject: a game (a short one)\r\n\r\n( ; SiZe [ 5:5 ] ;Black[aa] ;w[EE]\r;B[b\na] ))",
        r"(SZ[5]C[a \] and (;B[cc\]) and \\];B[aa];W[ee];B[ba])",
    ] {
        let game = Game::open(file.as_bytes(), &Rules::default()).unwrap();
        assert_eq!(game.position().to_string(), "fw3/5/5/5/4F w combine auto=3", "{file}");
    }
}

#[test]
fn deep_nesting_costs_no_stack() {
    let file = format!("(;SZ[5]{};B[aa]{}", "(;".repeat(500_000), ")".repeat(500_001));
    assert_eq!(opened(&file), "f4/5/5/5/5 w combine auto=2");
}

#[test]
fn names_are_kept_where_they_decode() {
    let utf16: Vec<_> =
        "\u{feff}(;PB[本因坊];B[aa])".encode_utf16().flat_map(u16::to_be_bytes).collect();
    for (file, name) in [
        (&utf16[..], Some("本因坊")),
        ("(;CA[UTF-8]PB[ Lee\n Se\\\r\ndol \\[9p\\] ];B[aa])".as_bytes(), Some("Lee Sedol [9p]")),
        (b"(;PB[Concei\xe7\xe3o];B[aa])", Some("Conceição")),
        (b"(;CA[ISO-8859-2]PB[Dvo\xf8\xe1k];B[aa])", Some("Dvořák")),
        // In Shift-JIS, these characters end in the bytes of a backslash and a bracket.
        (b"(;PB[\x83\\];B[aa])", Some("ソ")),
        (b"(;PB[\x83]\x83\x93\x83r\x8c\xdc\x92i];B[aa])", Some("ゾンビ五段")),
        (b"(;PB[\xce\xe2\xc7\xe5\xd4\xb4];B[aa])", Some("吴清源")),
        ("(;PB[\u{fffd}\u{fffd}x];B[aa])".as_bytes(), None),
    ] {
        let game = import(file, "", None).unwrap();
        assert_eq!(game.tags().next(), name.map(|name| ("Black", name)));
        assert_eq!(game.position().board().units().count(), 1);
    }
}

#[test]
fn an_escaped_bracket_after_an_accent_does_not_end_its_value() {
    let clean = import("(;SZ[5];B[aa]C[(club [café\\]) ok];W[ee])", "", None).unwrap();
    assert_eq!(clean.position().board().units().count(), 2);
    assert_eq!(import(b"(;SZ[5];B[aa]C[(club [caf\xe9\\]) ok];W[ee])", "", None), Ok(clean));
}

#[test]
fn a_fault_names_its_cause_and_its_move() {
    for (file, code, words) in [
        ("aaa", "sgf-syntax", "not an SGF file"),
        ("(;B[aa];W[b", "sgf-syntax", "cut short"),
        ("(;B[aa];W[bb]", "sgf-syntax", "cut short"),
        ("(;B[aa] 2 W[bb])", "sgf-syntax", "“2 W[bb])”"),
        ("(;SZ[9]SZ[13])", "sgf-syntax", "two board sizes"),
        ("(;SZ[19:9])", "sgf-size", "SZ[19:9], is not square"),
        ("(;SZ[25])", "sgf-size", "5 to 19"),
        ("(;SZ[4])", "sgf-size", "5 to 19"),
        ("(;GM[3])", "sgf-not-go", "GM[3]"),
        ("(;SZ[9];B[aa];W[jj])", "sgf-point", "Move 2 (White): [jj]"),
        ("(;AB[a])", "sgf-point", "Set-up: [a]"),
        (
            "(;B[dd];W[];B[dd])",
            "illegal-action",
            "Move 3 (Black): [dd] is illegal. There is already a unit on d16.",
        ),
        ("(;AB[ab][ba];W[aa])", "illegal-action", "no liberty"),
        (&format!("({})", ";B[]".repeat(50_001)), "input-too-long", "50000"),
        (&format!("(;C{})", "[]".repeat(500_001)), "input-too-long", "500000"),
        (&format!("(;AB{})", "[aa:ss]".repeat(139)), "input-too-long", "50000"),
    ] {
        let error = import(file, "", None).unwrap_err();
        assert_eq!(error.code(), code, "{error}");
        assert!(error.to_string().contains(words), "{error}");
    }
}
