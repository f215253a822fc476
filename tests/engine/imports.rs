//! Other programs' files open as the game that they hold, or say why not.

use gochess::{Action, Game, Identity, Outcome, Reason, Rules};

use crate::ai::options;
use crate::support::{action, game, position, setup, verdict};

const CHESS: &str = "size=8,home=2,pawn-steps=2,castling=yes";
const SHUFFLE: &str = "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8";

fn open(text: &str) -> Game {
    let game =
        Game::open(text.as_bytes(), &Rules::default()).unwrap_or_else(|e| panic!("{text}: {e}"));
    assert_eq!(Game::from_record(&game.record()).unwrap().record(), game.record());
    game
}

fn refusal(text: &str) -> String {
    Game::open(text.as_bytes(), &Rules::default())
        .map(|game| game.record())
        .unwrap_err()
        .to_string()
}

fn rules_of(game: &Game) -> Rules {
    game.start().rules().clone()
}

#[test]
fn a_variant_that_is_not_played_here_is_refused_by_name() {
    for variant in ["Atomic", "Chess960", "Three-check", "wild/fr", "Crazyhouse"] {
        let expected = format!("Line 1: This is a game of {variant}, which goChess does not play.");
        assert_eq!(refusal(&format!("[Variant \"{variant}\"] 1. e4")), expected);
    }
    let untagged = "[FEN \"rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R w KQkq - 0 1\"] 1. O-O";
    assert!(refusal(untagged).contains("Chess960"));
    for tags in ["[Variant \"Standard\"]", "[Variant \"From Position\"]"] {
        assert_eq!(open(&format!("{tags} 1. e4")).history().len(), 1);
    }
    // An earlier release opened such files, and saved them with the tag.
    assert_eq!(open("[GoChess \"1\"] [Variant \"Atomic\"] *").tags().count(), 1);
}

#[test]
fn a_pgn_without_moves_is_chess() {
    let forfeit = open("[Event \"Club\"] [Result \"1-0\"] 1-0");
    assert_eq!(forfeit.start(), open("1. e4").start());
    assert_eq!(forfeit.tags().last(), Some(("Result", "1-0")));
    let fen = "r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1";
    for text in [fen.to_owned(), format!("[FEN \"{fen}\"] *"), format!("position fen {fen}")] {
        assert!(open(&text).position().to_string().contains("castle=a8,h1"), "{text}");
    }
}

#[test]
fn a_pgn_whose_first_move_is_wrong_is_told_so_in_terms_of_chess() {
    assert!(refusal("[Event \"Club\"] 1. e5 *").contains("White has no Pawn that reaches e5"));
}

#[test]
fn startpos_is_chess_or_shogi_as_its_moves_say() {
    assert_eq!(open("position startpos moves e2e4 e7e5").link(), open("1. e4 e5").link());
    assert_eq!(rules_of(&open("position startpos moves 7g7f")).size(), 9);
    let castled = open("position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1 moves e1g1");
    assert!(castled.position().to_string().starts_with("4k3/8/8/8/8/8/8/5RK1 b"));
}

#[test]
fn a_lost_line_is_noticed() {
    let lost = "Line 2: The numbers jump from 1 to 3, so a line seems to be lost.";
    assert_eq!(refusal("[Rules \"quick\"] 1. @e8 @f6\n3. @e4 @d4"), lost);
    assert_eq!(refusal("1. e4 e5\n3. Nf3 Nc6"), lost);

    let record = game("size=9,drops=single", "@a1 @b2 @c3 @d4 @e5 @f6 @g7 @h8").record();
    for number in ["1.", "2.", "3."] {
        let rest = Vec::from_iter(record.lines().filter(|line| !line.starts_with(number)));
        assert!(refusal(&rest.join("\n")).contains("seems to be lost"), "{number}");
    }
    for sparse in [
        "1. e4 e5 Nf3 Nc6 3. Bb5",
        "1. e4 2. e5 3. Nf3 4. Nc6 5. Bb5",
        "7. e4 e5 8. Nf3 (12. d4) 8... Nc6 9. Bb5",
    ] {
        assert_eq!(open(sparse).history().len(), 5, "{sparse}");
    }
}

#[test]
fn a_position_that_is_cut_within_its_phase_is_refused() {
    for phase in ["drop", "combine", "chess", "together"] {
        for length in 0..phase.len() {
            let text = format!("2k2/5/5/WF3/4K b {}", &phase[..length]);
            assert!(refusal(&text).contains("phase"), "{text}");
        }
    }
}

#[test]
fn play_goes_on_past_a_draw_that_nobody_claimed() {
    let past = open(&format!("{SHUFFLE} 5. e4 1-0"));
    assert_eq!((past.history().len(), past.tags().last()), (9, Some(("Result", "1-0"))));
    assert_eq!(Game::from_link(&past.link()).unwrap().position(), past.position());
    for text in [format!("{SHUFFLE} 0-1"), format!("[Result \"0-1\"] {SHUFFLE}")] {
        assert_eq!(open(&text).tags().last(), Some(("Result", "0-1")));
    }
    let quiet = "[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 199 120\"] 120. Ra2 Kd7 121. Ra3 *";
    assert_eq!(open(quiet).history().len(), 3);
    let bare = "[FEN \"8/r7/1K6/3k4/8/8/8/8 w - - 0 74\"] 74. Kxa7 Ke5 1/2-1/2";
    assert_eq!(open(bare).history().len(), 2);
    let uci = "position startpos moves g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8 e2e4";
    assert_eq!(open(uci).position(), past.position());

    let claimed = open(&format!("{SHUFFLE} 1/2-1/2"));
    assert_eq!(claimed.position().outcome().unwrap().reason, Reason::Repetition);
    assert_eq!(rules_of(&claimed), CHESS.parse().unwrap());
}

#[test]
fn a_side_line_becomes_a_comment_from_its_null_move_on() {
    for null in ["--", "Z0"] {
        let text = format!("1. e4 e5 2. Bc4 Nc6 3. Qh5 g6 (3... {null} 4. Qxf7# (4. a3)) 4. Qf3 *");
        assert!(Identity::of(text.as_bytes()).unwrap().null_moves);
        let game = open(&text);
        assert_eq!((game.history().len(), game.variations().len()), (7, 0));
        assert_eq!(game.comments()[6], format!("{null} 4. Qxf7# (4. a3)"));

        let later = open(&format!("1. e4 (1. d4 {null} 2. c4) 1... e5"));
        assert_eq!(later.variations()[0].comments().collect::<Vec<_>>(), [format!("{null} 2. c4")]);
        assert!(refusal(&format!("1. e4 {null} 2. d4")).contains("null move"));
    }
    assert!(!Identity::of(b"1. e4 {good -- or not} e5").unwrap().null_moves);
}

#[test]
fn a_variation_that_is_only_a_comment_is_that_comment() {
    let game = open("1. e4 {Best.} ({Or any other.}) 1... e5");
    assert_eq!(game.comments(), ["", "Best.\nOr any other.", ""]);
    assert!(game.variations().is_empty());
}

#[test]
fn other_letters_and_shogi_formats_are_named() {
    for text in [
        "1. e4 e5 2. Sf3",
        "[Event \"x\"] 1. Sf3",
        "1. Sf3 d5",
        "1. e4 e5 2. Lc4",
        "1. e4 d5 2. exd5 Dxd5",
    ] {
        assert!(refusal(text).contains("such as German"), "{text}");
    }
    let kif =
        "開始日時：2020/01/01\n手合割：平手\n手数----指手---------消費時間--\n   1 ７六歩(77)\n";
    assert!(refusal(kif).contains("shogi in KIF"));
    assert!(refusal("'a remark\nV2.2\nN+Ann\nN-Bo\nPI\n+\n+7776FU\n").contains("shogi in CSA"));
}

#[test]
fn time_that_runs_out_against_a_bare_king_is_a_draw() {
    let mut game = Game::from(setup("size=8", "K@a1 Q@b1 k@h8", "w chess"));
    assert_eq!(game.position().timeout(), Action::TimeoutDraw);
    game.play(&action("timeout-draw")).unwrap();
    let draw = Some(Outcome { winner: None, reason: Reason::Time });
    assert_eq!(Game::from_link(&game.link()).unwrap().position().outcome(), draw);
    assert_eq!(open(&game.record()).position().outcome(), draw);
    assert_eq!(position("size=8", &game.position().to_string()).outcome(), draw);

    for (rules, units, fields) in [
        ("size=8", "K@a1 Q@b1 k@h8", "b chess"),
        ("size=8,atoms=capture", "K@a1 Q@b1 k@h8 w@h5", "w chess"),
        ("size=8", "K@a1 W@b1 k@h8", "w combine"),
        ("size=9,home=3,set=shogi", "K@a1 k@i9", "w chess hands=-,FU"),
    ] {
        let start = setup(rules, units, fields);
        assert_eq!(start.timeout(), Action::Timeout, "{start}");
        assert_eq!(verdict(&start, "timeout-draw"), "not-bare-king");
    }
}

#[test]
fn a_search_can_be_held_to_some_actions() {
    for (start, only, best) in [
        (position("size=5", "k4/5/1K3/5/4R w chess"), ["e1-d1", "e1-e5"], Some("e1-e5")),
        (position("size=5", "k4/5/1K3/5/4R w chess"), ["e1-d1", "e1-e2"], None),
        (game("quick", "").position().clone(), ["@a1", "@i9"], None),
    ] {
        let mut engine = gochess::Engine::new(&|| 0.0);
        engine.start_among(&start, &only.map(action), &options(8, 5000, 1)).unwrap();
        let chosen =
            std::iter::from_fn(|| engine.think()).last().unwrap().advice.action.to_string();
        assert!(only.contains(&&*chosen) && best.is_none_or(|best| best == chosen), "{chosen}");
        for bad in [&[][..], &[action("a1-e4")], &[Action::Resign]] {
            let refused = engine.start_among(&start, bad, &options(8, 5000, 1));
            assert_eq!(refused.unwrap_err().code(), "bad-actions");
        }
    }
}

#[test]
fn betza_has_two_letters_for_the_camel_and_the_zebra() {
    let paths = |betza: &str| {
        let rules: Rules = format!("piece.X={betza},cost.X=2W").parse().unwrap();
        let catalogue = rules.catalogue();
        catalogue[catalogue.find("X").unwrap()].paths()
    };
    assert_eq!(["L", "fJ", "LL"].map(paths), ["C", "fZ", "CC"].map(paths));
}
