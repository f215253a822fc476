//! The shogi set: its rules, its texts, and the computer at it.

use gochess::{Action, Color, Game, Kind, Move, Phase, Position, Rules, SearchOptions};

use crate::support::{after, ending, expect, moves_from, position, setup, try_setup};

const SHOGI: &str = "size=9,home=3,set=shogi";
const MIDDLE: &str = "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1";

fn open(text: &str) -> Game {
    Game::open(text.as_bytes(), &Rules::default()).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn hand(position: &Position, color: Color) -> Vec<(Kind, u16)> {
    position.board().hands().unwrap().of(color).collect()
}

#[test]
fn the_published_counts_match() {
    let counts: [(&str, &[u64]); 3] = [
        (
            "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1",
            &[30, 900, 25470, 719731, 19861490],
        ),
        (MIDDLE, &[207, 28684]),
        ("R8/2K1S1SSk/4B4/9/9/9/9/9/1L1L1L3 b RBGSNLP3g3n17p 1", &[593, 105677, 53393368]),
    ];
    for (sfen, expected) in counts {
        let start = position(SHOGI, sfen);
        assert_eq!(
            Vec::from_iter((1..=expected.len()).map(|depth| start.perft(depth as u32).unwrap())),
            expected
        );
    }
}

#[test]
fn captured_pieces_go_to_the_hand_unpromoted_and_atoms_leave() {
    let rules = format!("{SHOGI},piece.X=N,cost.X=4W,cap=1");
    let start = setup(&rules, "K@a1 HI@e1 KI@a3 k@i9 ry@e2 x@e3 w@e4 2w1f@e5 ki@e6", "w chess");
    let end = after(start, "e1-e2 i9-i8 e2-e3 i8-i9 e3-e4 i9-i8 e4-e5 i8-i9 e5-e6 i9-i8");
    assert!(end.to_string().contains(" hands=X.KI.HI,-"), "{end}");
    expect(&end, "HI@c5 KI@c5", "legal");
    expect(&end, "RY@c5 FU@c5", "not-in-hand");
    expect(&end, "HI@a1", "occupied");
    assert!(end.check(&end.parse_action("x @ C5").unwrap()).is_ok());
}

#[test]
fn promotion_is_open_in_the_zone_and_forced_at_a_dead_end() {
    let start =
        setup(SHOGI, "K@a1 FU@b8 FU@c6 FU@d5 KE@f6 GI@h7 KI@a6 k@i1", "w chess hands=FU.KY.KE,-");
    assert_eq!(moves_from(&start, "b8"), "b8-b9=TO");
    assert_eq!(moves_from(&start, "c6"), "c6-c7 c6-c7=TO");
    assert_eq!(moves_from(&start, "f6"), "f6-e8=NK f6-g8=NK");
    expect(&start, "h7-g6=NG KE@e7 KY@e8 FU@e8", "legal");
    expect(&start, "b8-b9 f6-e8 FU@e9 KY@e9 KE@e8", "dead-end");
    expect(&start, "d5-d6=TO", "outside-zone");
    expect(&start, "a6-a7=TO c6-c7=RY", "wrong-promotion");
}

#[test]
fn the_two_pawn_rules_hold() {
    let start = setup(SHOGI, "K@a1 FU@c2 TO@d2 KI@h7 k@i9 ke@h9", "w chess hands=FU.KY,-");
    expect(&start, "FU@c5", "two-pawns");
    expect(&start, "FU@d5 KY@i8", "legal");
    expect(&start, "FU@i8", "pawn-drop-mate");
    assert_eq!(ending(&after(start, "KY@i8")), "White wins (checkmate)");
    let moved = setup(SHOGI, "K@a1 FU@i7 KI@h7 k@i9 ke@h9", "w chess");
    assert_eq!(ending(&after(moved, "i7-i8")), "White wins (checkmate)");
}

#[test]
fn building_heeds_the_pawn_rules_and_dead_ends() {
    let rules = format!("{SHOGI},fission=free,cost.FU=2W,cost.KE=1W1F");
    let start =
        setup(&rules, "K@a1 FU@c5 W@c1 W@c2 W@d1 W@d2 W@e6 W@f6 W@h8 F@h7 k@a9", "w combine");
    expect(&start, "c1+d1=FU@d1 h7+h8=KE@h7 c1+d1+d2+c2=FU@d1+W@c1+W@c2", "legal");
    expect(&start, "c1+d1=FU@c1 c1+c2+d1+d2=FU@d1+FU@d2", "two-pawns");
    expect(&start, "e6+f6=FU@e6 c5-c6", "pawn-zone");
    expect(&start, "h7+h8=KE@h8", "dead-end");
    expect(&start, "c1+d1=TO@d1 c1+d1=D@d1", "not-in-this-game");
}

#[test]
fn a_promoted_piece_counts_as_its_plain_kind() {
    let rules = format!("{SHOGI},combine-until=always,cost.FU=2W,cost.KY=3W,max.FU=1,needs.KY=FU");
    let start = setup(&rules, "K@a1 TO@e4 W@d4 W@c1 W@c2 W@c3 k@a9", "w chess");
    expect(&start, "c1+c2=FU@c1", "cap-reached");
    expect(&start, "c1+c2+c3=KY@c1 d4+e4=KY@e4", "legal");
}

#[test]
fn the_endings_are_those_of_shogi() {
    let stuck = setup(SHOGI, "K@a1 KI@h6 k@i9 HI@a2", "w chess");
    assert_eq!(ending(&after(stuck, "h6-h7 i9-h9 a2-g2 h9-i9 g2-g9=RY")), "White wins (checkmate)");
    assert_eq!(ending(&setup(SHOGI, "K@a1 KI@h7 KI@g8 k@i9", "b chess")), "White wins (stalemate)");
    assert_eq!(ending(&setup(SHOGI, "K@a1 k@i9", "w chess")), "Draw (material)");
    assert_eq!(ending(&setup(SHOGI, "K@a1 k@i9", "w chess hands=-,FU")), "goes on");

    let start = setup(SHOGI, "K@a1 HI@h2 k@i5", "w chess");
    let twice = after(start.clone(), &"a1-b1 i5-i6 b1-a1 i6-i5 ".repeat(2));
    assert_eq!(ending(&twice), "goes on");
    assert_eq!(ending(&after(twice, "a1-b1 i5-i6 b1-a1 i6-i5")), "Draw (repetition)");
    // Whoever checks loses, be it their move or the other's that completes the repetition.
    let chased = after(start, &"h2-i2 i5-h5 i2-h2 h5-i5 ".repeat(3));
    let checked =
        after(setup(SHOGI, "K@a1 HI@i2 k@i5", "b chess"), &"i5-h5 i2-h2 h5-i5 h2-i2 ".repeat(3));
    for end in [chased, checked] {
        assert_eq!(ending(&end), "Black wins (perpetual-check)");
        assert_eq!(position(SHOGI, &end.to_string()).outcome(), end.outcome());
    }
}

#[test]
fn impossible_positions_and_rules_are_refused() {
    for (units, fields, code) in [
        ("KE@c8", "w chess", "dead-piece"),
        ("fu@c4 fu@c6", "w chess", "doubled-pawns"),
        ("TO@c4", "w combine", "early-promotion"),
        ("Q@c4", "w chess", "position-syntax"),
        ("", "w chess hands=TO,-", "impossible-field"),
        ("", "w chess hands=-,1000FU", "impossible-field"),
        ("", "w combine hands=FU,-", "impossible-field"),
        ("", "w chess hands=FU", "position-syntax"),
    ] {
        let refusal = try_setup(SHOGI, &format!("K@a1 k@i9 {units}"), fields).unwrap_err();
        assert_eq!(refusal.code(), code, "{units} {fields}");
    }
    assert!(
        try_setup("size=9", "K@a1 k@i9 FU@c4", "w chess")
            .unwrap_err()
            .to_string()
            .contains("set=shogi")
    );
    for option in [
        "schedule=together",
        "castling=yes",
        "sliders=nine",
        "pawn-steps=2",
        "promotion=any",
        "needs.HI=Q",
    ] {
        assert_eq!(
            format!("set=shogi,{option}").parse::<Rules>().unwrap_err().code(),
            "conflicting-options"
        );
    }
    assert!("tournament,set=shogi".parse::<Rules>().is_ok());
}

#[test]
fn sfen_and_usi_are_read_as_people_paste_them() {
    let plain = open(MIDDLE);
    assert_eq!(plain.position().rules().to_string(), SHOGI);
    assert_eq!(
        (plain.position().turn(), hand(plain.position(), Color::White)),
        (Color::Black, vec![(Kind::Gold, 1), (Kind::ShogiRook, 1)])
    );
    let cut = MIDDLE.trim_end_matches(" 1");
    for text in [
        format!("\u{feff} sfen {MIDDLE}\r\n"),
        format!("position sfen {MIDDLE}"),
        MIDDLE.replace(' ', "_"),
        cut.to_owned(),
    ] {
        assert_eq!(open(&text).position(), plain.position(), "{text}");
    }

    let game = open("position startpos moves 7g7f 3c3d 8h2b+ 3a2b B*4e");
    let line = Vec::from_iter(game.history().map(|played| played.action.to_string()));
    assert_eq!(line, ["c3-c4", "g7-g6", "b2-h8=UM", "g9-h8", "KA@f5"]);
    for (text, words) in [
        ("position startpos moves 7g7f 7g7f", "Move 2"),
        ("position startpos moves 7g7j", "no such square"),
        ("sfen 4k4/9/9/9/9/9/9/9/4+K4 b - 1", "no piece “+K”"),
        ("sfen 4k4/9/9/9/9/9/9/9/4K4 b 2 1", "number without a piece"),
    ] {
        let refusal = Game::open(text.as_bytes(), &Rules::default()).unwrap_err().to_string();
        assert!(refusal.contains(words), "{refusal}");
    }
    let chess = Game::open(b"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1", &SHOGI.parse().unwrap()).unwrap();
    assert_eq!(chess.position().rules().to_string(), "size=8,pawn-steps=2");
}

#[test]
fn the_computer_solves_problems_in_which_it_has_no_king() {
    for (sfen, turns, keys) in [
        ("4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1", 1, "KI@e8"),
        ("3sks3/9/4S4/9/9/8B/9/9/9 b S2rb4g4n4l18p 1", 2, "i4-e8=UM"),
        ("4k4/9/9/4P4/9/9/9/9/9 b 2G 1", 2, "KI@e7 e6-e7=TO"),
    ] {
        let start = open(sfen).position().clone();
        let mut options = SearchOptions::default();
        options.nodes = Some(60_000);
        let advice = start.search(&options, &|| 0.0).unwrap();
        assert_eq!(advice.mate, Some(turns), "{sfen}");
        assert!(keys.split(' ').any(|key| key == advice.action.to_string()), "{sfen}");
    }
}

/// Every move that could be written for the side to move.
pub fn conceivable(position: &Position) -> Vec<Move> {
    let (board, mut moves) = (position.board(), Vec::new());
    for to in board.squares() {
        moves
            .extend(position.rules().catalogue().kinds().iter().map(|kind| Move::Put { kind, to }));
        for (from, unit) in
            board.units().filter(|&(from, unit)| unit.color == position.turn() && from != to)
        {
            let promoted = unit.kind().and_then(Kind::promoted);
            moves.push(Move::new(from, to));
            moves.extend(promoted.map(|_| Move::Normal { from, to, promotion: promoted }));
        }
    }
    moves.sort_unstable();
    moves
}

#[test]
fn random_games_agree_with_the_check_and_survive_every_text() {
    let options = [
        "grace=20",
        "atoms=retaliate,combine-until=always,fission=free,chess-fission=yes",
        "atoms=capture,combine=both,combine-from=4",
        "piece.X=mRcpR,piece.Y=gQ,cost.X=2W,cost.Y=2F,atoms=removed",
    ];
    let (mut drops, mut promotions) = (0, 0);
    for seed in 0..64 {
        let (size, option) = (5 + seed % 3, options[seed as usize % options.len()]);
        let rules = format!(
            "set=shogi,size={size},home=2,stones={},combine-turns=12,{option}",
            size * size * 2 / 3
        );
        let mut game = Game::new(rules.parse().unwrap());
        while let Some(action) =
            game.position().random_action(seed).filter(|_| game.history().len() < 170)
        {
            let now = game.position().clone();
            let mut legal = conceivable(&now);
            legal.retain(|&candidate| now.check(&Action::Move(candidate)).is_ok());
            assert_eq!(now.legal_moves(), legal, "{rules}: {now}");
            assert_eq!(position(&rules, &now.to_string()).to_string(), now.to_string());
            if let Action::Move(chosen) = action {
                assert!(
                    matches!(chosen, Move::Normal { promotion: None, .. })
                        || now.phase() == Phase::Chess
                );
                drops += usize::from(matches!(chosen, Move::Put { .. }));
                promotions += usize::from(chosen.promotion().is_some());
            }
            game.play(&action).unwrap();
            game.undo();
            assert_eq!(*game.position(), now);
            game.play(&action).unwrap();
        }
        assert_eq!(Game::from_link(&game.link()).unwrap().position(), game.position());
        assert_eq!(Game::from_record(&game.record()).unwrap().position(), game.position());
    }
    assert!(drops > 100 && promotions > 20, "{drops} {promotions}");
}
