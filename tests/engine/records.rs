use gochess::{Game, NoteError, Rules};
use rand::{Rng, SeedableRng, rngs::SmallRng, seq::IndexedRandom};

use crate::links::vector_games;
use crate::released::actions;
use crate::support::{action, game};

const RECORD: &str = r#"[GoChess "1"]
[White "Zoë"]
[Date "2026.12.25"]
[Rules "size=7,stones=4"]
[Result "1-0"]

1. @d7 @d6 {A wazir.} @d1 @d2
2. d1+d2=K@d1 d6+d7=K@d7
3. pass resign
1-0
"#;

fn sample() -> Game {
    let mut game = game("size=7,stones=4", "@d7 @d6 @d1 @d2 d1+d2=K@d1 d6+d7=K@d7 pass resign");
    game.set_tag("White", Some("Zoë")).unwrap();
    game.set_tag("Date", Some("2026.12.25")).unwrap();
    game.set_comment(2, "A wazir.").unwrap();
    game
}

fn tags(game: &Game) -> Vec<(&str, &str)> {
    game.tags().collect()
}

#[test]
fn a_record_has_one_written_form() {
    assert_eq!(sample().record(), RECORD);
}

#[test]
fn games_come_back_from_records() {
    for game in vector_games() {
        assert_eq!(Game::from_record(&game.record()).unwrap(), game);
    }
}

#[test]
fn any_tag_and_comment_survives() {
    let alphabet: Vec<_> =
        "a \t\r\n\\\"'“”»[]{}();%$*é黒\0\u{feff}\u{a0}\u{2028}–".chars().collect();
    let mut rng = SmallRng::seed_from_u64(1);
    let mut text = || -> String {
        (0..rng.random_range(0..7)).map(|_| alphabet.choose(&mut rng).unwrap()).collect()
    };
    for round in 0..5_000 {
        let mut game = sample();
        game.set_tag("Some_tag-2", Some(&text())).unwrap();
        game.set_comment(round % 9, &text()).unwrap();
        let record = game.record();
        assert_eq!(Game::open(record.as_bytes(), &Rules::default()), Ok(game), "{record:?}");
    }
}

#[test]
fn records_open_as_people_type_and_save_them() {
    for text in [
        RECORD.replace('\n', "\r\n"),
        RECORD.replace('\n', "\r"),
        RECORD.replace('\n', " "),
        format!("\u{feff}\n\n{RECORD}\u{1a}"),
        RECORD.replace(" \"", " “").replace("\"]", "” ]").replace('-', "–"),
        RECORD.replace('"', "'"),
        RECORD.replace('"', ""),
        RECORD.replace(" @", "\u{a0}\t@").replace("White", "white").replace("K@d", "k@D"),
        RECORD.replace(". ", ".").replace("{A wazir.}", "; A wazir.\n1..."),
        RECORD.replace(". ", ") ").replace("+d", " + d").replace("=K@", " = K @ "),
        "[White Zoë][Date 2026.12.25][Rules size=7, stones=4]\
         @d7,@d6{ A wazir. }@d1,@d2,d1+d2=K@d1,d6+d7=K@d7,pass,resign"
            .to_owned(),
    ] {
        assert_eq!(Game::from_record(&text), Ok(sample()), "{text}");
        assert_eq!(Game::open(text.as_bytes(), &Rules::default()), Ok(sample()), "{text}");
    }
    assert_eq!(Game::from_record("@k17 @k16"), Ok(game("", "@k17 @k16")));
}

#[test]
fn annotations_are_kept_as_comments() {
    let text = "% A title\n[FEN \"k7/8/8/8/8/8/8/1R5K w - - 0 1\"]\n\
                {Go.} 1. b1-a1+!? $5 {Check.} a8-b8 ?? 2. a1-b1 + * {More to come.}";
    let game = Game::from_record(text).unwrap();
    assert_eq!(actions(&game), "b1-a1 a8-b8 a1-b1");
    assert_eq!(game.comments(), ["A title\nGo.", "!?\n$5\nCheck.", "??", "More to come."]);
}

#[test]
fn a_catalyst_is_not_a_variation() {
    let head = "[Rules \"size=5,catalyst=yes\"][Position \"2k2/5/5/WWW2/4K w combine\"]\n";
    let open = |actions: &str| Game::from_record(&format!("{head}{actions}"));
    assert_eq!(actions(&open("(b2)+a2+c2=WM@a2").unwrap()), "a2+(b2)+c2=WM@a2");
    for (text, variation) in [
        ("a2-a3 (a2a1)", "a2-a1"),
        ("a2-a3 ( 1. pass )", "pass"),
        ("a2-a3(pass)", "pass"),
        ("a2-a3 ((b2)+a2+c2=WM@a2)", "a2+(b2)+c2=WM@a2"),
        ("a2-a3（a2 + ( b2 ) + c2 = WM@a2）", "a2+(b2)+c2=WM@a2"),
    ] {
        let game = open(text).expect(text);
        let played: Vec<_> = game.variations()[0].actions().map(|played| &played.action).collect();
        assert_eq!((actions(&game).as_str(), played), ("a2-a3", vec![&action(variation)]));
    }
}

#[test]
fn a_fault_names_its_line_and_reason() {
    for (from, to, code, line, words) in [
        (
            "d6+d7=K@d7",
            "d6+d7=N@d7",
            "illegal-action",
            8,
            "d6+d7=N@d7 is illegal. Your first piece",
        ),
        ("pass", "e4", "action-syntax", 9, "a drop is written @e4"),
        ("size=7", "size=77", "bad-value", 4, "“77”"),
        ("[Date \"2026.12.25\"]", "[Position \"7/7\"]", "position-syntax", 3, "5 to 19 ranks"),
        ("\"1\"", "\"2\"", "record-version", 1, "version 2"),
        ("Zoë\"]", "Zoë", "record-syntax", 2, "is not a tag"),
        ("[Date", "[White", "record-syntax", 3, "two values"),
        ("wazir.}", "wazir.", "record-syntax", 7, "no “}”"),
        ("\"1-0\"", "\"0-1\"", "wrong-result", 5, "given as 0-1"),
        ("\"1-0\"", "\"won\"", "bad-result", 5, "1/2-1/2"),
        ("\n1-0", "\n½-½", "wrong-result", 10, "ended 1-0"),
        ("\n1-0", "\n1-0 pass", "record-syntax", 10, "after the result"),
        ("\n1-0", "\n[Round \"1\"]\n1-0", "record-syntax", 10, "one game"),
        ("\n1-0", "", "record-truncated", 9, "cut short"),
    ] {
        for line_end in ["\n", "\r\n", "\r"] {
            let text = RECORD.replacen(from, to, 1).replace('\n', line_end);
            let error = Game::open(text.as_bytes(), &Rules::default()).unwrap_err();
            assert_eq!((error.code(), error.line()), (code, Some(line)), "{error}");
            assert!(error.to_string().starts_with(&format!("Line {line}: ")), "{error}");
            assert!(error.to_string().contains(words), "{error}");
        }
    }
}

#[test]
fn a_saved_record_that_is_cut_short_is_never_another_game() {
    let ends = RECORD.char_indices().map(|(end, _)| end).filter(|&end| end < RECORD.len() - 1);
    for end in ends {
        assert!(Game::from_record(&RECORD[..end]).is_err(), "{}", &RECORD[..end]);
    }
}

#[test]
fn a_saved_game_may_be_carried_on_by_hand() {
    let text = game("", "@k17").record() + "@k16\n";
    assert_eq!(Game::from_record(&text), Ok(game("", "@k17 @k16")));
}

#[test]
fn a_result_that_the_actions_do_not_show_is_kept_until_they_change() {
    let mut game = Game::from_record("@k17 @k16 0-1").unwrap();
    assert_eq!(game.position().outcome(), None);
    assert_eq!(tags(&game), [("Result", "0-1")]);
    assert_eq!(Game::from_record(&game.record()).as_ref(), Ok(&game));
    game.play(&action("@a1")).unwrap();
    assert_eq!(tags(&game), []);
}

#[test]
fn undo_drops_the_comment_of_its_action_alone() {
    let mut game = sample();
    game.set_comment(7, "Kept.").unwrap();
    game.set_comment(8, "Dropped.").unwrap();
    game.undo();
    game.play(&action("draw")).unwrap();
    assert_eq!(game.comments()[7..], ["Kept.", ""]);
}

#[test]
fn a_refused_tag_or_comment_changes_nothing() {
    let mut game = sample();
    let huge = "x".repeat(2_000_000);
    assert_eq!(game.set_tag("two words", Some("x")), Err(NoteError::TagName { limit: 64 }));
    assert_eq!(game.set_tag("fen", Some("x")), Err(NoteError::ReservedTag { name: "FEN" }));
    assert_eq!(
        game.set_tag("White", Some(&huge)),
        Err(NoteError::NotesTooLong { tags: 200, bytes: 2_000_000 })
    );
    assert_eq!(
        game.set_comment(2, &huge),
        Err(NoteError::NotesTooLong { tags: 200, bytes: 2_000_000 })
    );
    assert_eq!(game.set_comment(9, "x"), Err(NoteError::CommentIndex { last: 8 }));
    assert_eq!(game, sample());
}

#[test]
fn a_game_at_every_limit_is_stored_and_no_longer_one_opens() {
    let head = "[Rules \"size=5\"][Position \"2k2/f4/5/W4/4K w combine auto=1000000\"]";
    let text = head.to_owned() + &" a2-a1 a4-b5 a1-a2 b5-a4".repeat(Game::MAX_ACTIONS / 4);
    let mut game = Game::from_record(&text).unwrap();
    assert_eq!(Game::from_link(&game.link()).as_ref(), Ok(&game));

    (0..200).for_each(|tag| game.set_tag(&format!("T{tag}"), Some("")).unwrap());
    assert_eq!(
        game.set_tag("More", Some("")),
        Err(NoteError::NotesTooLong { tags: 200, bytes: 2_000_000 })
    );
    (0..Game::MAX_ACTIONS).for_each(|index| game.set_comment(index, &"}".repeat(40)).unwrap());
    assert_eq!(Game::from_record(&game.record()).as_ref(), Ok(&game));

    let error = Game::from_record(&(text + " pass")).unwrap_err();
    assert!(error.to_string().contains("50000 actions at most"), "{error}");
}

#[test]
fn a_record_has_a_limit_on_words_of_every_sort() {
    for word in ["ep ", "1. ", "{}", "* "] {
        let read = |count| Game::from_record(&format!("@a1 {}", word.repeat(count)));
        assert_eq!(read(499_999).unwrap().history().len(), 1, "{word}");
        assert_eq!(read(500_000).unwrap_err().code(), "input-too-long", "{word}");
    }
}

#[test]
fn notes_that_are_too_long_are_not_taken_for_unclosed() {
    for (start, end) in [("{", "} @a1"), ("[A \"", "\"] @a1")] {
        let code = |length, end: &str| {
            Game::from_record(&[start, &"a".repeat(length), end].concat()).unwrap_err().code()
        };
        assert_eq!([code(3_000_000, end), code(7_000_000, end)], ["notes-too-long"; 2]);
        assert_eq!(code(1_000, ""), "record-syntax");
    }
}
