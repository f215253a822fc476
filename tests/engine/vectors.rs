//! Results computed by other implementations.

use gochess::{Color, Diagram, Game, Phase, Position, Square, Unit};
use serde_json::{Value, json};

use crate::support::*;

pub fn recorded_games() -> impl Iterator<Item = Value> {
    include_str!("../vectors/games.jsonl").lines().map(|line| serde_json::from_str(line).unwrap())
}

fn texts(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().into_iter().flatten().map(|text| text.as_str().unwrap())
}

#[test]
fn every_kind_reaches_its_squares() {
    let centre: Square = "j10".parse().unwrap();
    let blocks: Vec<_> = include_str!("../vectors/reach.txt").trim().split("\n\n").collect();
    assert!(blocks.len() >= 36);
    for block in blocks {
        let (heading, drawing) = block.split_once('\n').unwrap();
        let (code, count) = heading.split_once(": ").unwrap();
        let units = vec![(centre, Unit::new(Color::White, kind_of(code)))];
        let diagram = Diagram { size: 19, units, turn: Color::White, phase: Phase::Together };
        let position =
            Position::from_diagram("chaos,sliders=nine".parse().unwrap(), diagram).unwrap();
        let targets: Vec<_> = position.legal_moves().iter().map(|legal| legal.to()).collect();
        assert_eq!(targets.len().to_string(), count, "{code}");
        for (row, rank) in drawing.lines().zip((5..=13).rev()) {
            for (mark, file) in row.split(' ').zip(5..) {
                assert_eq!(
                    targets.contains(&Square::new(file, rank).unwrap()),
                    mark == "*",
                    "{code} {file} {rank}"
                );
            }
        }
    }
}

#[test]
fn perft_matches_on_crowded_and_large_boards() {
    let lines = include_str!("../vectors/perft.tsv")
        .lines()
        .chain(include_str!("../vectors/big-positions.tsv").lines());
    for line in lines {
        let fields: Vec<_> = line.split('\t').collect();
        let position = position(fields[0], fields[1]);
        for (expected, depth) in fields[2..].iter().zip(1..) {
            assert_eq!(
                position.perft(depth).unwrap().to_string(),
                *expected,
                "depth {depth}: {line}"
            );
        }
    }
}

#[test]
fn recorded_games_replay_exactly() {
    for (number, record) in recorded_games().enumerate() {
        let mut game = Game::new(record["rules"].as_str().unwrap().parse().unwrap());
        for step in record["steps"].as_array().unwrap() {
            let position = game.position();
            let context = format!("game {number}, {}: {position}: {step}", position.rules());
            assert_eq!(position.legal_actions().len(), step["legal"], "{context}");
            for text in texts(&step["allowed"]) {
                assert_eq!(verdict(position, text), "legal", "{text} in {context}");
            }
            for text in texts(&step["refused"]) {
                assert_ne!(verdict(position, text), "legal", "{text} in {context}");
            }
            game.play(&action(step["play"].as_str().unwrap())).expect(&context);
            if let Some(expected) = step["after"].as_str() {
                assert_eq!(game.position().diagram().to_string(), expected, "{context}");
            }
        }
        let outcome = game.position().outcome().map(|outcome| {
            let winner = outcome.winner.map(|winner| winner.to_string().to_lowercase());
            json!({ "winner": winner, "reason": outcome.reason.to_string() })
        });
        assert_eq!(json!(outcome), record["outcome"], "game {number}");
        assert_eq!(game.position().diagram().to_string(), record["end"], "game {number}");
    }
}

#[test]
#[ignore = "needs PERFT_SUITES, a folder with perft.epd and perft-ferdy-double-checks.epd"]
fn perft_matches_the_published_chess_suites() {
    const MOST_LINES: u64 = 30_000_000;
    let folder = folder_in("PERFT_SUITES");
    let mut checked = 0;
    for file in ["perft.epd", "perft-ferdy-double-checks.epd"] {
        for line in std::fs::read_to_string(folder.join(file)).unwrap().replace('\0', "").lines() {
            let Some((fen, counts)) = line.split_once(';') else { continue };
            let position = position("size=8,home=2,pawn-steps=2,castling=yes", fen);
            for (depth, expected) in
                counts.split(';').filter_map(|count| count.trim().split_once(' '))
            {
                let expected: u64 = expected.trim().parse().unwrap();
                if expected <= MOST_LINES {
                    assert_eq!(
                        position.perft(depth[1..].parse().unwrap()),
                        Ok(expected),
                        "{depth}: {fen}"
                    );
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 950, "only {checked} counts were read");
}
