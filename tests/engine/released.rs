//! Whatever a release has written opens for ever. Never change these tests to make them pass.

use gochess::{Game, Position, Rules};
use serde_json::{Value, json};

use crate::variations::outline;

const GAMES: &str = include_str!("../released/v1/games.jsonl");
const POSITIONS: &str = include_str!("../released/v1/positions.jsonl");
pub const VARIATIONS: &str = include_str!("../released/v1/variations.txt");

fn samples(file: &str) -> Vec<Value> {
    file.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn v1_games() -> Vec<Value> {
    samples(GAMES)
}

pub fn v1_positions() -> Vec<Value> {
    samples(POSITIONS)
}

pub fn text<'a>(sample: &'a Value, key: &str) -> &'a str {
    sample[key].as_str().unwrap()
}

pub fn actions(game: &Game) -> String {
    game.history().map(|played| played.action.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_v1_samples_have_not_been_edited() {
    let fnv1a = |text: &str| {
        text.bytes()
            .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
    };
    assert_eq!([GAMES, POSITIONS].map(fnv1a), [0xd5dc_03b3, 0xd901_0419]);
    assert_eq!(fnv1a(VARIATIONS), 0x1fd0_4d70);
}

#[test]
fn v1_links_and_records_open_whole() {
    for sample in v1_games() {
        for form in ["link", "record"] {
            let name = format!("the {form} of {}", sample["name"]);
            let game = Game::open(text(&sample, form).as_bytes(), &Rules::default()).expect(&name);
            // The sample spells out every option and cost, so a changed default shows here.
            assert_eq!(game.start().rules(), &text(&sample, "rules").parse().unwrap(), "{name}");
            assert_eq!(game.start().to_string(), sample["start"], "{name}");
            assert_eq!(actions(&game), sample["actions"], "{name}");
            assert_eq!(game.position().to_string(), sample["end"], "{name}");
        }
    }
}

#[test]
fn v1_records_keep_their_tags_and_comments() {
    for sample in v1_games() {
        let game = Game::from_record(text(&sample, "record")).unwrap();
        let comments = game.comments().iter().enumerate().filter(|(_, text)| !text.is_empty());
        assert_eq!(json!(comments.collect::<Vec<_>>()), sample["comments"]);
        assert_eq!(json!(game.tags().collect::<Vec<_>>()), sample["tags"]);
    }
}

#[test]
fn v1_variations_open_whole() {
    let game = Game::open(VARIATIONS.as_bytes(), &Rules::default()).unwrap();
    assert_eq!(
        outline(&game),
        "@d7 @d6 @d1 @d2 d1+d2=K@d1 \
         [1: @c6{A ferz.} @d1 @d2 [3: @e2{Or (here).}]] [1: pass] \
         [4: d1+d2=K@d2] [5: d6+d7=K@d7 pass [6: draw]] [5: resign]"
    );
}

#[test]
fn v1_positions_open_whole() {
    for sample in v1_positions() {
        let rules = text(&sample, "rules").parse().unwrap();
        let position = Position::from_text(rules, text(&sample, "position")).unwrap();
        assert_eq!(position.to_string(), sample["position"]);
        assert_eq!(position.legal_actions().len(), sample["legal"], "{position}");
        for form in ["link", "readable"] {
            assert_eq!(Game::from_link(text(&sample, form)).unwrap().position(), &position);
        }
    }
}
