//! The computer at chess.

use gochess::{Color, Position, Reason};

use crate::ai::{advise, options, play_on};
use crate::support::{after, position};

const CHESS: &str = "size=8,home=2,pawn-steps=2";
const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1";

fn best(rules: &str, text: &str) -> String {
    advise(&position(rules, text), 30_000).action.to_string()
}

#[test]
fn it_counts_the_turns_to_a_mate_for_either_side() {
    let ladder = position(CHESS, "7k/8/8/8/8/8/R7/1R2K3 w chess");
    let advice = advise(&ladder, 30_000);
    assert_eq!((advice.mate, advice.line.len()), (Some(2), 3));
    let losing = after(ladder, &advice.action.to_string());
    assert_eq!(advise(&losing, 30_000).mate, Some(-1));
    assert_eq!(advise(&position(CHESS, START), 3000).mate, None);
}

#[test]
fn it_claims_no_mate_that_a_drop_might_prevent() {
    let rules = "size=8,home=2,schedule=together";
    let ladder = advise(&position(rules, "7k/8/8/8/8/8/R7/1R2K3 w together"), 30_000);
    assert_eq!(ladder.mate, None);
    assert!(ladder.score > 500 && ladder.score <= 5000, "{}", ladder.score);
    let contact = advise(&position(rules, "7k/Q7/6K1/8/8/8/8/8 w together"), 30_000);
    assert_eq!(contact.mate, Some(1));
}

#[test]
fn it_gives_up_its_queen_for_a_smothered_mate() {
    let advice = advise(&position(CHESS, "3r3k/6pp/7N/8/2Q5/8/5PPP/6K1 w chess"), 30_000);
    assert_eq!((advice.action.to_string().as_str(), advice.mate), ("c4-g8", Some(2)));
}

#[test]
fn winning_material_does_not_blind_it_to_a_quiet_mate() {
    // Taking the queen allows the rook to mate on the first rank.
    let start = position(CHESS, "1r4k1/5ppp/8/q7/8/8/5PPP/R5K1 w chess");
    let mated = after(start.clone(), "a1-a5 b8-b1");
    assert_eq!(mated.outcome().map(|outcome| outcome.reason), Some(Reason::Checkmate));
    assert_ne!(advise(&start, 1000).action.to_string(), "a1-a5");
}

#[test]
fn it_forks_with_a_bent_piece() {
    assert_eq!(best("size=9", "q3k4/9/9/2{BH}6/9/9/9/7P1/7K1 w chess"), "c6-c8");
}

#[test]
fn it_promotes_to_a_knight_when_that_wins_the_queen() {
    assert_eq!(best(CHESS, "8/2q1P1k1/8/8/8/8/P7/K7 w - - 0 1"), "e7-e8=N");
}

#[test]
fn it_takes_en_passant_and_retaliates() {
    let only_chance = after(position(CHESS, "8/8/8/8/1p6/8/P7/K6k w - - 0 1"), "a2-a4");
    assert_eq!(advise(&only_chance, 30_000).action.to_string(), "b4-a3");

    let provoked =
        after(position("size=7,atoms=retaliate", "k2r3/7/7/7/2WW3/7/6K b chess"), "d7-d3");
    assert_eq!(advise(&provoked, 3000).action.to_string(), "c3-d3");
}

#[test]
fn it_repeats_when_behind_and_not_when_ahead() {
    let start = position(CHESS, "6nk/8/8/8/8/8/8/KQR5 w chess");
    let behind = after(start.clone(), "a1-a2 g8-f6 a2-a1 f6-g8 a1-a2 g8-f6 a2-a1");
    let advice = advise(&behind, 10_000);
    assert_eq!((advice.action.to_string().as_str(), advice.score), ("f6-g8", 0));

    let ahead = after(start, "a1-a2 g8-f6 a2-a1 f6-g8 a1-a2 g8-f6");
    for seed in 0..20 {
        let advice = ahead.search(&options(3, 2000, seed), &|| 0.0).unwrap();
        assert_ne!(advice.action.to_string(), "a2-a1");
    }
}

#[test]
fn it_mates_a_bare_king_on_the_largest_board() {
    for pieces in ["QR", "RR"] {
        let text =
            format!("19/19/19/19/19/19/19/19/19/9k9/19/19/19/19/19/19/19/19/K{pieces}16 w chess");
        let outcome = play_on(position("", &text), 8000, |_| true).outcome().unwrap();
        assert_eq!((outcome.winner, outcome.reason), (Some(Color::White), Reason::Checkmate));
    }
}

#[test]
fn it_combines_and_drops_in_the_midst_of_chess() {
    assert!(best("alchemy,size=7", "k6/7/7/7/7/WWWW3/6K w chess").contains('@'));
    assert!(best("chaos,size=7", "k6/7/7/7/7/7/6K w together").starts_with('@'));
    // Only a drop can stop the check.
    assert_eq!(best("chaos,size=5", "k4/5/5/4r/K1r2 w together"), "@b1");
}

#[test]
fn level_one_misses_what_level_eight_sees_but_is_not_random() {
    let count = |start: &Position, level, action: &str| {
        let chosen = |seed| start.search(&options(level, 5000, seed), &|| 0.0).unwrap().action;
        (0..60).filter(|&seed| chosen(seed).to_string() == action).count()
    };
    let free_rook = position(CHESS, "6k1/5pp1/7p/r7/8/8/3Q1PPP/6K1 w chess");
    assert!(count(&free_rook, 1, "d2-a5") >= 45);

    // Only failing to see the capture can explain leaving a queen.
    let free_queen = position(CHESS, "rnb1kbnr/pppp1ppp/8/4p2q/4P3/8/PPPP1PPP/RNBQKBNR w chess");
    assert!((20..55).contains(&count(&free_queen, 1, "d1-h5")));
    assert_eq!(count(&free_queen, 7, "d1-h5"), 60);

    // Taking the pawn loses the queen to a distant bishop.
    let trap = position(CHESS, "b5k1/5pp1/7p/8/8/5p2/5P1P/3Q2K1 w chess");
    assert!(count(&trap, 1, "d1-f3") > 0);
    assert_eq!(count(&trap, 6, "d1-f3"), 0);
}
