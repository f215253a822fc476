//! Errors and descriptions carry, as data, all that their English says.

use gochess::{Game, Kind, Message, Playtest, Rules, SgfGame};
use serde_json::{Value, json};

use crate::support::*;

#[track_caller]
fn assert_says(message: Message, code: &str, args: Value) {
    assert_eq!((message.code, Value::from(message.args)), (code, args), "{}", message.message);
}

fn unopened(file: &str) -> Message {
    Game::open(file.as_bytes(), &Rules::default()).unwrap_err().to_message()
}

fn bad_rules(text: &str) -> Message {
    text.parse::<Rules>().unwrap_err().to_message()
}

#[test]
fn a_refusal_names_an_own_piece_by_code_and_name() {
    let rules = "size=7,piece.X=W,name.X=Mole,cost.X=2W";
    let position = setup(rules, "K@a1 X@c3 k@g7", "w chess");
    let refusal = position.check(&action("c3-d4")).unwrap_err();
    assert_eq!(refusal.to_string(), "The Mole on c3 does not reach d4.");
    let args = json!({ "piece": { "code": "X", "name": "Mole" }, "from": "c3", "to": "d4" });
    assert_says(refusal.to_message(), "out-of-reach", args);
}

#[test]
fn an_error_without_values_has_no_arguments() {
    let refusal = game("", "resign").check(&action("pass")).unwrap_err();
    assert_says(refusal.to_message(), "game-over", json!({}));
}

#[test]
fn a_code_with_several_sentences_gives_its_reason() {
    let values = json!({
        "key": "size", "value": "4", "reason": "values", "range": [5, 19], "words": [], "flags": []
    });
    assert_says(bad_rules("size=4"), "bad-value", values);
    let conflict = json!({ "settings": ["home=5", "size=9"], "reason": "home-too-deep" });
    assert_says(bad_rules("size=9,home=5"), "conflicting-options", conflict);
    let betza = json!({ "key": "piece.X", "place": 2, "sign": "Y", "reason": "unknown-leap" });
    assert_says(bad_rules("piece.X=NY"), "bad-betza", betza);
    let side = json!({ "reason": "bad-side", "text": "x" });
    assert_says(unopened("5/5/5/5/5 x drop"), "position-syntax", side);
    let ko = json!({ "field": "ko", "reason": "drops-over" });
    assert_says(unopened("5/5/5/5/5 w combine ko=a1-a2"), "impossible-field", ko);
}

#[test]
fn an_error_in_a_file_gives_its_place_and_the_refusal_within() {
    let message = "There is already a unit on k17.";
    let why = json!({ "code": "occupied", "args": { "square": "k17" }, "message": message });
    let at = json!({ "place": "line", "number": 2 });
    let args = json!({ "reason": "illegal", "action": "@k17", "why": why, "at": at });
    assert_says(unopened("@k17\n@k17"), "illegal-action", args);

    let at = json!({ "place": "go-move", "number": 2, "color": "white" });
    let args = json!({ "point": "zz", "size": 5, "at": at });
    assert_says(unopened("(;SZ[5];B[aa];W[zz])"), "sgf-point", args);

    let at = json!({ "place": "line", "number": 1 });
    let args = json!({ "text": "@z9", "reason": "no-such-square", "square": "z9", "at": at });
    assert_says(unopened("@k17 @z9"), "action-syntax", args);
}

#[test]
fn an_error_in_a_report_gives_its_trial() {
    let trial = json!({ "rules": "", "nodes": 1, "level": 9, "games": [] });
    let report =
        json!({ "format": "gochess-playtest", "version": 1, "release": "0", "trials": [trial] });
    let error = Playtest::from_report(&report.to_string()).unwrap_err();
    assert_says(error.to_message(), "bad-level", json!({ "at": { "place": "trial", "trial": 1 } }));
}

#[test]
fn a_note_on_an_sgf_file_is_data_too() {
    let notes = SgfGame::of(b"(;HA[4];W[aa])", 0).unwrap().notes;
    assert_says(notes[0].to_message(), "handicap-not-placed", json!({ "stones": 4 }));
}

#[test]
fn a_description_lists_its_clauses() {
    let idiom = json!({
        "code": "step-or-jump-diagonally", "args": {},
        "message": "steps one square or jumps two diagonally"
    });
    let args = json!({ "clauses": [idiom], "royal": false });
    assert_says(chart(Kind::Elephant).description(), "piece-moves", args);

    let rules: Rules = "piece.X=fmR3,cost.X=2W".parse().unwrap();
    let piece = &rules.catalogue()[rules.catalogue().find("X").unwrap()];
    let slide = json!({
        "code": "slide",
        "args": {
            "directions": ["forward"], "range": 3, "lame": false, "moves": true, "captures": false
        },
        "message": "slides up to 3 squares straight forward but never to capture"
    });
    assert_says(piece.description(), "piece-moves", json!({ "clauses": [slide], "royal": false }));
    assert_eq!(chart(Kind::King).description().args["royal"], true);
}
