//! What chess players and their programs write: PGN, short algebraic notation and EPD.

use gochess::{Format, Game, Identity, Rules};

use crate::support::*;

const ORTHODOX: &str = "size=8,pawn-steps=2,castling=yes";

fn open(text: &str) -> Game {
    Game::open(text.as_bytes(), &Rules::default()).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn result(game: &Game) -> String {
    game.record().split_whitespace().last().unwrap().to_owned()
}

fn line(game: &Game) -> String {
    Vec::from_iter(game.history().map(|played| played.action.to_string())).join(" ")
}

#[test]
fn a_pgn_opens_as_orthodox_chess_and_is_kept_as_any_game_is() {
    let game = open(
        "[Event \"Paris\"]\n[White \"Morphy\"]\n[Result \"1-0\"]\n\n\
         1.e4 e5 2.Nf3 d6 3.d4 Bg4?! {[%clk 0:03:00]} 4.dxe5 Bxf3 (4...Nd7 5.exd6) 5.Qxf3 dxe5 \
         6.Bc4 Nf6 7.Qb3 Qe7 8.Nc3 c6 9.Bg5 b5 $2 10.Nxb5! cxb5 11.Bxb5+ Nbd7 12.O-O-O Rd8 \
         13.Rxd7 Rxd7 14.Rd1 Qe6 15.Bxd7+ Nxd7 16.Qb8+ Nxb8 17.Rd8# 1-0",
    );
    assert_eq!(game.position().rules().to_string(), ORTHODOX);
    assert_eq!((game.history().len(), game.variations().len()), (33, 1));
    assert_eq!(ending(game.position()), "White wins (checkmate)");
    assert_eq!(open(&game.record()).record(), game.record());
    assert_eq!(open(&game.link()).position(), game.position());
}

#[test]
fn every_spelling_gives_the_same_moves() {
    for text in [
        "1. e4 d5 2. Nf3 d4 3. c4 dxc3 4. Be2 cxb2 5. O-O bxa1=Q",
        "e4 d5 ♘f3 d4 c4 dxc3 e.p. ♗e2 cxb2 0-0 bxa1Q",
        "1. e2-e4 d7-d5 2. Ng1-f3 d5-d4 3. c2-c4 d4xc3e.p. 4. Bf1-e2 c3:b2 5. O–O b2xa1=Q",
        "e2e4 d7d5 g1f3 d5d4 c2c4 d4c3 f1e2 c3b2 e1g1 b2a1q",
        "1. e4 = d5 +- 2. Nf3± d4 ⩲ 3. c4 +/= dc3 ep 4. Be2-+ cxb2 ∞ 5. o-o! bxa1=Q 0:1",
    ] {
        let expected = "e2-e4 d7-d5 g1-f3 d5-d4 c2-c4 d4-c3 f1-e2 c3-b2 e1-g1 b2-a1=Q";
        assert_eq!(line(&open(text)), expected, "{text}");
    }
}

#[test]
fn a_pgn_with_a_start_of_its_own_keeps_its_castling_rights() {
    let start = "[FEN \"4k3/8/8/8/8/8/8/4K2R w K - 0 1\"]";
    let identity = Identity::of(format!("{start} 1. O-O").as_bytes()).unwrap();
    assert_eq!((identity.format, identity.castling), (Format::Record, false));
    assert_eq!(line(&open(&format!("{start} 1. O-O"))), "e1-g1");
    // Records in our own notation keep the rules under which they were played.
    let ours = open(&format!("{start} 1. h1-h2"));
    assert_eq!(ours.position().rules().to_string(), "size=8,pawn-steps=2");
}

#[test]
fn a_rank_before_the_square_is_no_file_in_a_pgn() {
    let start = "[FEN \"7k/8/3B4/2p5/1P1B4/8/8/K7 b - - 0 1\"]";
    assert_eq!(line(&open(&format!("{start} Kh7 B4xc5"))), "h8-h7 d4-c5");
    assert_eq!(line(&open(&format!("{start} h8-h7 B4xc5"))), "h8-h7 b4-c5");
}

#[test]
fn a_move_that_does_not_fit_says_why() {
    for (text, words) in [
        ("1. e4 e5\n2. Nf4", "Line 2: “Nf4” cannot be read: White has no Knight that reaches f4."),
        ("1. d4 e5 2. Nf3 e4 3. Nd2", "it may mean b1-d2 or f3-d2"),
        ("1. e4 e5 2. O-O", "e1-g1 is illegal. The way from e1 to h1 is blocked."),
        ("1. d4 e6 2. c4 Bb4+ 3. Nf3", "Your king would be in check"),
        ("[Rules \"size=8\"][FEN \"4k3/8/8/8/8/8/8/4K2R w K\"] O-O", "do not say castling=yes"),
    ] {
        let refusal = Game::open(text.as_bytes(), &Rules::default()).unwrap_err().to_string();
        assert!(refusal.contains(words), "{refusal}");
    }
}

#[test]
fn judgments_become_comments_and_results_may_have_a_colon() {
    let game = open("[Result \"1:0\"] @k17 ± @k16+- @a1 = @b1 += 1:0");
    assert_eq!(game.comments(), ["", "±", "+-", "=", "+="]);
    assert_eq!(result(&game), "1-0");
    assert_eq!(result(&open("@k17 ½:½")), "1/2-1/2");
    assert_eq!(result(&open("@k17 0:1")), "0-1");
}

#[test]
fn a_backslash_at_the_end_of_a_hand_written_comment_is_text() {
    for (text, comments) in [
        (r"@k17 {see C:\} @k16 {ok}", &["", r"see C:\", "ok"][..]),
        (r"@k17 {see C:\}", &["", r"see C:\"]),
        (r"@k17 {a \} b}", &["", "a } b"]),
        (r"@k17 {{a\} and {b\}}", &["", "{a} and {b}"]),
        (r#"[GoChess "1"] @k17 {a \} @k16 {b} *"#, &["", "a } @k16 {b"]),
    ] {
        assert_eq!(open(text).comments(), comments, "{text}");
    }
}

#[test]
fn an_epd_line_is_its_position() {
    let board = "4k3/8/8/3pP3/8/8/8/4K2R w K d6";
    let read = |rest| {
        let game =
            Game::open(format!("{board}{rest}").as_bytes(), &"castling=yes".parse().unwrap());
        game.unwrap().position().to_string()
    };
    assert!(read("").contains("ep=d7-d5 castle=h1"));
    for operations in
        [" bm Rh8#; id \"x y\";", "; id \"x\"", " 0 1; D1 5; D2 25", " ;D1 5", " 0 9 bm O-O;"]
    {
        assert_eq!(read(operations), read(""), "{operations}");
    }
    assert_eq!(read(" hmvc 7; fmvn 30;"), read(" 7 30"));
}
