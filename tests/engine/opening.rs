//! Telling the formats apart, and every reader against damaged input.

use gochess::{Format, Game, Identity, Rules};
use rand::{Rng, SeedableRng, rngs::SmallRng, seq::IndexedRandom};

use crate::links::sealed;
use crate::released::{VARIATIONS, text, v1_games, v1_positions};

const FEN: &str = "r3k3/8/8/8/8/8/8/4K3 w q - 0 1";
const SGF: &str =
    "(;FF[4]CA[UTF-8]SZ[9]PB[Zoë]AB[aa:bb][gg]C[a \\] b];W[ee](;B[ed];AE[aa];W[])(;B[tt]))";

fn open(bytes: impl AsRef<[u8]>, rules: &str) -> Game {
    Game::open(bytes.as_ref(), &rules.parse().unwrap()).unwrap()
}

#[test]
fn each_format_is_recognised_even_if_it_quotes_another() {
    let link = Game::new(Rules::default()).link();
    for (text, format, castling) in [
        (format!("[my game](https://example.org/a/b/c/#{link})"), Format::Link, false),
        (format!("example.org/a/b/c/#{link}"), Format::Link, false),
        (format!("localhost/a/b/c/#{link}"), Format::Link, false),
        (format!("#position={}", FEN.replace(' ', "_")), Format::Link, true),
        (format!("[Site \"https://example.org/#{link}\"] {{(;B[aa])}}"), Format::Record, false),
        (format!("[FEN \"{FEN}\"]"), Format::Record, false),
        (format!("[FEN \"{FEN}\"] e1-e2"), Format::Record, true),
        ("{a/b/c/d} 1. @k17".to_owned(), Format::Record, false),
        (format!("(;C[https://example.org/#{link}])"), Format::Sgf, false),
        (format!("\u{feff}\n“{FEN}”\n"), Format::Position, false),
        (FEN.replace(' ', "_"), Format::Position, false),
        ("{ZG}4 / 5 / 5 / 5 / 5 b drop".to_owned(), Format::Position, false),
    ] {
        let identity = Identity::of(text.as_bytes()).expect(&text);
        assert_eq!((identity.format, identity.castling), (format, castling), "{text}");
        Game::open(text.as_bytes(), &Rules::default()).expect(&text);
    }
}

#[test]
fn anything_else_is_refused() {
    for bytes in [
        &b""[..],
        b" \n",
        b"aaa",
        b"Dear Sir (or Madam)",
        b"\x89PNG\r\n\x1a\n\0\x02(;B[aa])",
        b"{\"a\":1}",
    ] {
        assert_eq!(Identity::of(bytes).unwrap_err().code(), "unknown-format", "{bytes:?}");
    }
    assert_eq!(Identity::of(&vec![b'('; 20_000_001]).unwrap_err().code(), "input-too-long");
}

#[test]
fn a_mistyped_record_is_still_taken_for_one() {
    for (text, code) in [("1. @ e", "action-syntax"), ("[White \"A\n@a1", "record-syntax")] {
        let error = Game::open(text.as_bytes(), &Rules::default()).unwrap_err();
        assert_eq!((error.code(), error.line()), (code, Some(1)));
    }
}

#[test]
fn every_encoding_gives_the_same_game() {
    let text = "[White “Zoë”] @k17 {5 € – cheap}";
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{text}");
    for bytes in [
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        b"[White \x93Zo\xeb\x94] @k17 {5 \x80 \x96 cheap}".to_vec(),
    ] {
        let game = open(bytes, "");
        assert_eq!(game.tags().next(), Some(("White", "Zoë")));
        assert_eq!(game.comments()[1], "5 € – cheap");
    }
}

#[test]
fn utf16_needs_no_byte_order_mark() {
    let text = "[White \"Zoë 本因坊\"] @k17 {cheap}";
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(open(Vec::from_iter(text.encode_utf16().flat_map(bytes)), ""), open(text, ""));
    }
}

#[test]
fn an_accent_far_into_a_file_still_tells_its_encoding() {
    let file = [b"@k17", &b" ".repeat(300_000)[..], b"{caf\xe9}"].concat();
    assert_eq!(open(file, "").comments()[1], "café");
}

#[test]
fn a_file_is_in_one_encoding_throughout() {
    // By themselves, the bytes of `ß”` are a character of UTF-8.
    let game = open(b"[White \x93Wei\xdf\x94] @k17", "");
    assert_eq!(game.tags().next(), Some(("White", "Weiß")));
    // A shell that appends a line end knows nothing of UTF-16.
    let utf16 = "\u{feff}@k17".encode_utf16().flat_map(u16::to_le_bytes);
    assert_eq!(open(Vec::from_iter(utf16.chain(*b"\n")), ""), open("@k17", ""));
}

#[test]
fn rules_are_fitted_to_a_bare_position() {
    for (position, rules, fitted) in [
        (FEN, "quick", "size=8,pawn-steps=2,castling=yes"),
        ("k7/8/8/8/8/8/8/K7 w - - 0 1", "quick", "size=8,pawn-steps=2"),
        ("k7/8/8/8/8/8/8/K7 w chess", "atoms=capture", "size=8,atoms=capture"),
        ("k4/5/5/5/K4 w - - 0 1", "home=2", "size=5,home=2"),
        ("5/5/5/5/5 b drop", "chaos,home=9,combine-turns=0", "size=5"),
        (
            "5/5/5/5/5 b together",
            "atoms=removed,stones=none,combine-from=3,max.P=0",
            "size=5,schedule=together,max.P=0",
        ),
    ] {
        assert_eq!(open(position, rules).position().rules().to_string(), fitted);
    }
}

fn mutate(bytes: &mut Vec<u8>, rng: &mut SmallRng) {
    const SIGNS: &str = "[]{}();:@+=->/\\\"“#&%_*$.,! \n0919aAsWKé\u{feff}";
    let at = rng.random_range(0..=bytes.len());
    let end = bytes.len().min(at + rng.random_range(1..12));
    let sign = SIGNS.chars().nth(rng.random_range(0..SIGNS.chars().count())).unwrap().to_string();
    let (replaced, new) = match rng.random_range(0..6) {
        0 => (at..end, Vec::new()),
        1 => (at..at, bytes[at..end].to_vec()),
        2 => (at..at, sign.into_bytes()),
        3 => (at..end.min(at + 1), sign.into_bytes()),
        4 => (at..end.min(at + 1), vec![rng.random()]),
        _ => (at..bytes.len(), Vec::new()),
    };
    bytes.splice(replaced, new);
}

/// Whatever opens must survive being stored again.
fn check_stores(game: &Game) {
    // Not `==`: a start's text leaves out an en passant square that no pawn can use.
    let seen =
        |game: &Game| (game.link(), game.position().to_string(), game.position().legal_actions());
    let from_record = Game::from_record(&game.record()).unwrap();
    assert!(from_record.tags().eq(game.tags()) && from_record.comments() == game.comments());
    assert_eq!(from_record.variations(), game.variations());
    assert_eq!(seen(&from_record), seen(game));
    assert_eq!(seen(&Game::from_link(&game.link()).unwrap()), seen(game));
}

fn rounds() -> usize {
    std::env::var("FUZZ_ROUNDS").map_or(20_000, |rounds| rounds.parse().unwrap())
}

#[test]
fn no_damaged_text_panics_a_reader() {
    let mut seeds = vec![SGF.to_owned(), FEN.to_owned()];
    for sample in v1_games().iter().filter(|sample| text(sample, "actions").len() < 600) {
        seeds.extend([text(sample, "record"), text(sample, "link"), SGF].map(str::to_owned));
        let [rules, start, actions] = ["rules", "start", "actions"].map(|key| text(sample, key));
        seeds.push(format!("#rules={rules}&position={start}&actions={actions}"));
    }
    seeds.extend(std::iter::repeat_n(VARIATIONS.to_owned(), 8));
    for sample in v1_positions().iter().filter(|sample| text(sample, "position").len() < 200) {
        seeds.extend([text(sample, "position"), text(sample, "readable")].map(str::to_owned));
    }
    let (rules, mut rng, mut opened) = (Rules::default(), SmallRng::seed_from_u64(1), 0);
    for _ in 0..rounds() {
        let mut bytes = seeds.choose(&mut rng).unwrap().clone().into_bytes();
        (0..rng.random_range(1..4)).for_each(|_| mutate(&mut bytes, &mut rng));
        let text = String::from_utf8_lossy(&bytes);
        let game = Game::open(&bytes, &rules);
        assert!(game.is_err() || Identity::of(&bytes).is_ok(), "{text}");
        let others = [
            Game::from_link(&text),
            Game::from_record(&text),
            Game::from_sgf(&bytes, 0, &rules, Some(2)),
        ];
        for game in others.iter().chain([&game]).flatten() {
            check_stores(game);
            opened += 1;
        }
    }
    assert!(opened > rounds() / 20, "only {opened} opened");
}

#[test]
fn no_link_with_a_good_checksum_panics_the_reader() {
    let samples = [v1_games(), v1_positions()].concat();
    let digits: Vec<_> = (b'0'..=b'z').filter(u8::is_ascii_alphanumeric).collect();
    let (mut rng, mut opened) = (SmallRng::seed_from_u64(1), 0);
    for _ in 0..rounds() {
        let link = text(samples.choose(&mut rng).unwrap(), "link");
        let mut bytes = link.as_bytes()[..link.len() - 6].to_vec();
        for _ in 0..rng.random_range(1..3) {
            let at = rng.random_range(2..bytes.len());
            bytes[at] = *digits.choose(&mut rng).unwrap();
        }
        if let Ok(game) = Game::from_link(&sealed(str::from_utf8(&bytes).unwrap())) {
            check_stores(&game);
            opened += 1;
        }
    }
    assert!(opened > rounds() / 50, "only {opened} opened");
}
