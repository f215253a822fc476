//! The best few actions.

use gochess::{Advice, Phase, Position};

use crate::ai::{advise, options};
use crate::support::position;

fn best(position: &Position, level: u8, nodes: u32, lines: u32) -> Advice {
    let mut options = options(level, nodes, 1);
    options.lines = Some(lines);
    position.search(&options, &|| 0.0).unwrap()
}

#[test]
fn lines_are_distinct_legal_and_best_first_in_every_phase() {
    for rules in ["quick,stones=20", "size=9,stones=20,schedule=together"] {
        let mut position = Position::new(rules.parse().unwrap());
        for turn in 0..60 {
            let advice = best(&position, [8, 3][turn % 2], [1500, 1500, 1][turn % 3], 3);
            let lines = &advice.lines;
            let first = &advice.lines[0];
            assert_eq!((&first.line, first.score), (&advice.line, advice.score));
            assert!(lines.is_sorted_by_key(|line| -line.score), "{position}: {lines:?}");
            if position.phase() == Phase::Drop || position.phase() == Phase::Chess {
                assert_eq!(lines.len(), position.legal_actions().len().min(3), "{position}");
            } else if position.phase() == Phase::Combine {
                assert_eq!(lines.len(), 3, "{position}");
            }
            for (index, line) in lines.iter().enumerate() {
                assert!(lines[..index].iter().all(|other| other.action != line.action));
                assert_eq!(line.line[0], line.action);
                let mut ahead = position.clone();
                assert!(line.line.iter().all(|action| ahead.play(action).is_ok()));
            }
            if position.play(&advice.action).unwrap().outcome.is_some() {
                break;
            }
        }
    }
}

#[test]
fn each_line_has_its_own_score() {
    // The pawn may take a queen or a knight.
    let fork = position("size=8", "7k/7p/8/2q1n3/3P4/8/PP6/1K1R4 w chess");
    let lines = best(&fork, 8, 20_000, 100).lines;
    assert_eq!(lines.len(), fork.legal_moves().len());
    assert_eq!(lines[0].action.to_string(), "d4-c5");
    for line in &lines[..4] {
        let mut after = fork.clone();
        after.play(&line.action).unwrap();
        assert!((line.score + advise(&after, 3000).score).abs() < 200, "{line:?}");
    }
    assert!(advise(&fork, 100).lines.is_empty());
}

#[test]
fn more_drops_can_be_asked_for_than_it_would_consider() {
    assert_eq!(best(&Position::new("quick".parse().unwrap()), 8, 3000, 14).lines.len(), 14);
}
