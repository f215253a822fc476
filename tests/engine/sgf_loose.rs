//! SGF files as Go servers really write them.

use gochess::{Game, Rules, SgfGame};

fn import(file: impl AsRef<[u8]>) -> Game {
    Game::from_sgf(file.as_ref(), 0, &Rules::default(), None).unwrap()
}

fn stones(file: &str) -> Result<usize, String> {
    let game = Game::from_sgf(file.as_bytes(), 0, &Rules::default(), None);
    game.map(|game| game.position().board().units().count()).map_err(|error| error.to_string())
}

const COMMENTS: [&str; 17] = [
    "played by (ann [3k]) today",
    "(ann [3k]) and (bob [2d]) met",
    "ann [3k] Bob [2d]: hi",
    "ann [3k]: hi\nbob [2d]: [sic]; bye",
    "ann [3k]",
    "ends in a backslash\\",
    "C:\\go\\",
    "smile :] ok",
    "smile :]) ok",
    "frown :[",
    "try ;W[aa] instead",
    "ann [3k\\]: escaped",
    "quoted ;B[aa\\];W[bb\\] line",
    "quoted AB[aa\\]AW[bb\\] stones",
    "two backslashes\\\\",
    "[[deep]] er",
    "(see [1\\]) ok",
];

#[test]
fn no_comment_costs_a_move_wherever_it_stands() {
    for comment in COMMENTS {
        for file in [
            format!("(;SZ[9]C[{comment}];B[cc];W[gg];B[cg])"),
            format!("(;SZ[9];B[cc]C[{comment}];W[gg];B[cg])"),
            format!("(;SZ[9];B[cc]C[{comment}]\n;W[gg]C[{comment}]\n;B[cg])\n"),
            format!("(;SZ[9];C[{comment}]B[cc];W[gg];B[cg])"),
            format!("(;SZ[9];B[cc]C[{comment}](;W[gg];B[cg])(;W[aa]))"),
            format!("(;SZ[9];B[cc];W[gg];B[cg]C[{comment}])"),
        ] {
            assert_eq!(stones(&file), Ok(3), "{file}");
            let twice = SgfGame::of(file.repeat(2).as_bytes(), 1).unwrap();
            assert_eq!((twice.games.len(), twice.moves), (2, 3), "{file}");
        }
    }
}

#[test]
fn after_very_many_doubts_only_escapes_keep_a_value_open() {
    let file = |lines, last: &str| {
        format!("(;SZ[9]{};B[cc]C[{last}];W[gg])", ";C[ann [3k]: hi]".repeat(lines))
    };
    assert_eq!(stones(&file(10_000, "bob [2d]: bye")), Ok(2));
    assert!(stones(&file(100_000, "bye")).unwrap_err().contains("in place of a property"));
    let escaped = format!("(;C[{}];B[cc]C[a \\] b];W[gg])", "\\] ".repeat(1_000_000));
    assert_eq!(stones(&escaped), Ok(2));
}

#[test]
fn words_after_the_game_are_no_part_of_it() {
    for words in ["\n-- \nAnn [3k] :]", " [snip] bye", ")"] {
        assert_eq!(stones(&format!("(;B[aa]C[hi]){words}")), Ok(1), "{words}");
    }
}

#[test]
fn a_line_that_cannot_come_through_whole_says_where_it_stops() {
    for (file, words) in [
        (
            "(;B[aa];W[bb]C[no end;B[cc];W[dd])",
            "After move 2: This SGF file has no “]” to end C[no",
        ),
        ("(;B[aa]);W[bb];B[cc])", "After move 1: This SGF file has a “)” in the middle"),
        ("(;B[aa]C[a [3k])[];W[bb])", "After move 1: This SGF file has a “)” in the middle"),
        ("(;B[aa];W[bb];B[c", "After move 2: This SGF file is cut short"),
    ] {
        assert!(stones(file).unwrap_err().starts_with(words), "{:?}", stones(file));
    }
}

#[test]
fn names_keep_their_brackets_and_survive_a_cut_character() {
    let names = |file: &[u8]| Vec::from_iter(import(file).tags().map(|(_, name)| name.to_owned()));
    assert_eq!(names(b"(;PB[ann[3k]]PW[bob];B[aa])"), ["bob", "ann[3k]"]);
    let cut = ["(;PW[李昌鎬]PB[".as_bytes(), &"曺薰鉉".as_bytes()[..8], b"];B[aa])"].concat();
    assert_eq!(names(String::from_utf8_lossy(&cut).as_bytes()), ["李昌鎬", "曺薰"]);
    assert_eq!(names(b"(;PW[Ren\xe9]PB[Jos\xe9];B[aa])"), ["René", "José"]);
}

#[test]
fn a_game_with_a_suicide_is_offered_up_to_there() {
    let file = b"(;RU[NZ]SZ[5];B[aa];W[ca];B[ee];W[ab];B[ed];W[bb];B[ba];W[dd])";
    let about = SgfGame::of(file, 0).unwrap();
    assert_eq!((about.moves, about.playable), (8, 6));
    assert!(
        about.notes[0].to_string().starts_with("Move 7 (Black): [ba] is illegal."),
        "{:?}",
        about.notes
    );
    let game = Game::from_sgf(file, 0, &Rules::default(), Some(about.playable)).unwrap();
    assert_eq!(game.position().board().units().count(), 6);
}

#[test]
fn a_handicap_without_its_stones_is_mentioned() {
    let notes = |file: &str| SgfGame::of(file.as_bytes(), 0).unwrap().notes;
    assert!(notes("(;HA[4];W[aa];B[bb])")[0].to_string().contains("handicap of 4 stones"));
    for file in ["(;HA[2]AB[dd][pp];W[aa])", "(;HA[2];B[dd];W[];B[pp];W[aa])", "(;HA[0];B[aa])"] {
        assert_eq!(notes(file), [], "{file}");
    }
}

#[test]
fn any_game_of_a_collection_can_be_chosen() {
    let file = b"(;PB[Ann]PW[Bo]DT[1999](;B[aa])(;B[bb]))\n\n(;GM[3])(;SZ[9];B[aa];W[bb])";
    let about = SgfGame::of(file, 2).unwrap();
    assert_eq!(about.games, ["1. Ann – Bo, 1999", "2. Black – White", "3. Black – White"]);
    let open = |index| Game::from_sgf(file, index, &Rules::default(), None);
    assert_eq!(open(2).unwrap().position().board().size(), 9);
    assert_eq!(
        [1, 3].map(|index| open(index).unwrap_err().code()),
        ["sgf-not-go", "sgf-no-such-game"]
    );
}
