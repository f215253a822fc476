//! The piece letters of other languages, in typed actions and in PGN.

use gochess::{Collection, Game, Letters, Position, Rules};

/// The action, or the reason for refusing it.
fn typed(diagram: &str, language: &str, text: &str) -> String {
    let position = Position::from_text("size=8,promotion=any".parse().unwrap(), diagram).unwrap();
    match position.parse_action_in(text, Letters::of(language)) {
        Ok(action) => action.to_string(),
        Err(error) => error.fault.to_string(),
    }
}

fn opened(language: &str, text: &str) -> Result<String, String> {
    let games = Collection::read(text.as_bytes()).unwrap().with_letters(Letters::of(language));
    games.open(0, &Rules::default()).map(|game| game.link()).map_err(|error| error.to_string())
}

#[test]
fn each_language_moves_each_piece_by_its_letter() {
    let diagram = "4k3/8/8/8/8/8/8/RNBQK3 w chess";
    for (language, texts) in [
        ("en", "Kf1 Qd4 Ra5 Bg5 Nc3"),
        ("ja", "Ｋｆ１ Ｑｄ４ Ra5 Bg5 Nc3"),
        ("de", "Kf1 Dd4 Ta1-a5 Lg5 Sc3"),
        ("de", "Kf1 Qd4 Ra5 Bg5 Nc3"),
        ("fr", "Rf1 Dd4 Ta5 Fg5 Cc3"),
        ("es", "Rf1 Dd4 Ta5 Ag5 Cc3"),
        ("pt-BR", "Rf1 Dd4 Ta5 Bg5 Cc3"),
        ("ru", "Крf1 Фd4 Ла5 Сg5 Кс3"),
        ("ru", "Kf1 Qd4 Ra5 Cg5 Nc3"),
        ("zh-Hans", "王f1 后d4 车a5 象g5 马c3"),
    ] {
        let actions: Vec<_> = texts.split(' ').map(|text| typed(diagram, language, text)).collect();
        assert_eq!(actions, ["e1-f1", "d1-d4", "a1-a5", "c1-g5", "b1-c3"], "{texts}");
    }
}

#[test]
fn a_typed_letter_never_moves_another_piece() {
    let rook = "4k3/8/8/8/8/8/R7/4K1N1 w chess";
    assert!(typed(rook, "fr", "Re2").ends_with("may mean e1-e2 or a2-e2"));
    assert_eq!(typed(rook, "fr", "Ra5"), "White has no King that reaches a5");
    assert!(typed(rook, "ru", "Ke2").ends_with("may mean g1-e2 or e1-e2"));
    assert_eq!(typed(rook, "ru", "Kf3"), "White has no King that reaches f3");
    assert_eq!(typed(rook, "ru", "Kpe2"), "e1-e2");

    let shaman = "4k3/8/8/8/8/8/4S3/4K1N1 w chess";
    assert!(typed(shaman, "de", "Sf3").ends_with("may mean g1-f3 or e2-f3"));
    assert_eq!(typed(shaman, "de", "Sd3"), "White has no Knight that reaches d3");
    assert_eq!(typed(shaman, "de", "Sh3"), "g1-h3");
}

#[test]
fn our_notation_keeps_its_codes_where_nothing_else_can_be_meant() {
    let stones = "4k3/8/8/8/8/8/WWWW4/4K3 w combine";
    assert_eq!(typed(stones, "fr", "a2+b2+c2+d2=R@a2"), "a2+b2+c2+d2=R@a2");
    assert_eq!(typed(stones, "fr", "a2+b2+c2+d2=T@a2"), "a2+b2+c2+d2=R@a2");
    assert_eq!(typed(stones, "de", "A2+B2=D@A2"), "a2+b2=D@a2");
    assert_eq!(typed(stones, "fr", "a2+b2+c2=R3@a2"), "a2+b2+c2=R3@a2");
    assert_eq!(typed(stones, "fr", "pass"), "pass");

    let pawn = "7k/P7/8/8/8/8/8/4K3 w chess";
    assert_eq!(typed(pawn, "de", "a8=T"), "a7-a8=R");
    assert_eq!(typed(pawn, "fr", "a7-a8=R"), "a7-a8=R");
    for text in ["a8=D", "a7-a8=D", "a7a8d"] {
        assert!(typed(pawn, "de", text).ends_with("may mean a7-a8=Q or a7-a8=D"), "{text}");
    }
}

#[test]
fn a_game_of_chess_is_read_in_one_language_throughout() {
    let english = "1. e4 d5 2. exd5 Nf6 3. Bb5+ c6 4. dxc6 Qd6 5. cxb7+ Kd8 6. bxa8=Q Rg8 7. Ke2 *";
    let link = Game::from_record(english).unwrap().link();
    for (language, letters) in [
        ("de", ["K", "D", "T", "L", "S"]),
        ("fr", ["R", "D", "T", "F", "C"]),
        ("es", ["R", "D", "T", "A", "C"]),
        ("pt", ["R", "D", "T", "B", "C"]),
        ("ru", ["Кр", "Ф", "Л", "С", "К"]),
    ] {
        let letter = |c: char| "KQRBN".find(c).map_or(c.to_string(), |at| letters[at].to_owned());
        let translated: String = english.chars().map(letter).collect();
        assert_eq!(opened(language, &translated), Ok(link.clone()), "{translated}");
        assert_eq!(opened(language, english), Ok(link.clone()), "{language}");
        assert!(opened("en", &translated).unwrap_err().contains("another language"));
    }
    assert_eq!(opened("zh", "1. 马f3 d5").unwrap(), opened("en", "1. Nf3 d5").unwrap());
    assert!(opened("de", "1. Sf3 Nf6").unwrap_err().contains("another language"));
    assert!(opened("de", "1. Sf3 Sf6 2. Sf5").unwrap_err().contains("no Knight"));
}

#[test]
fn a_game_whose_only_letter_is_r_opens_unless_it_is_two_games() {
    let game = |moves| format!("[FEN \"4k3/8/8/8/8/8/R7/4K3 w - - 0 1\"] {moves}");
    assert_eq!(opened("fr", &game("1. Ra5")).unwrap(), opened("en", &game("1. Ra5")).unwrap());
    assert_eq!(opened("fr", &game("1. Rf1")).unwrap(), opened("en", &game("1. Kf1")).unwrap());
    assert!(opened("fr", &game("1. Rd2")).unwrap_err().contains("two different moves"));
    let ours = "[Rules \"size=8\"] [Position \"4k3/8/8/8/8/8/R7/4K3 w chess\"] Rd2";
    assert_eq!(opened("fr", ours).unwrap(), opened("en", ours).unwrap());
}
