use std::collections::BTreeMap;

use gochess::{Action, Game, NoteError, Played, Position, Rules, Variation, VariationError};
use rand::prelude::*;

use crate::random::{random_action, random_rules, seeded};
use crate::released::{VARIATIONS, actions};
use crate::support::action;

/// Two wazirs that can walk about for ever.
const ENDLESS: &str = "[Rules \"size=5\"][Position \"2k2/w4/5/W4/4K w combine auto=1000000\"]";
const WALK: [&str; 4] = ["a2-a1", "a4-b4", "a1-a2", "b4-a4"];

fn describe<'a>(line: impl Iterator<Item = (&'a Played, &'a str)>, inner: &[Variation]) -> String {
    let steps = line.map(|(played, comment)| format!("{}{{{comment}}}", played.action));
    let inner = inner.iter().map(|variation| {
        let line = variation.actions().zip(variation.comments());
        format!("[{}: {}]", variation.at(), describe(line, &variation.variations()))
    });
    steps.chain(inner).collect::<Vec<_>>().join(" ").replace("{}", "")
}

/// The line, then each variation as `[at: its line]`.
pub fn outline(game: &Game) -> String {
    let comments = game.comments()[1..].iter().map(String::as_str);
    describe(game.history().zip(comments), &game.variations())
}

/// A game of single drops, so that any order of them is legal.
fn open(text: &str) -> Game {
    Game::from_record(&format!("[Rules \"drops=single\"] {text}")).expect(text)
}

/// Every sequence of actions that a game holds, with the comment on its last.
fn contents(game: &Game) -> BTreeMap<Vec<Action>, String> {
    fn add(all: &mut BTreeMap<Vec<Action>, String>, parent: &[Action], variation: Variation) {
        let mut path = parent[..variation.at()].to_vec();
        for (played, comment) in variation.actions().zip(variation.comments()) {
            path.push(played.action.clone());
            assert_eq!(all.insert(path.clone(), comment.to_owned()), None, "held twice");
        }
        variation.variations().into_iter().for_each(|inner| add(all, &path, inner));
    }
    let path = line(game);
    let mut all =
        (0..=path.len()).map(|n| (path[..n].to_vec(), game.comments()[n].clone())).collect();
    game.variations().into_iter().for_each(|variation| add(&mut all, &path, variation));
    all
}

fn line(game: &Game) -> Vec<Action> {
    game.history().map(|played| played.action.clone()).collect()
}

fn nesting(variations: Vec<Variation>) -> usize {
    variations.iter().map(|variation| 1 + nesting(variation.variations())).max().unwrap_or(0)
}

#[test]
fn variations_have_one_written_form() {
    assert_eq!(Game::from_record(VARIATIONS).unwrap().record(), VARIATIONS);
}

#[test]
fn branching_keeps_what_followed_and_playing_steps_back_into_it() {
    let original = open("@a1 @b1 {b} (@b2) @c1 {c} (@c2) @d1");
    let mut game = original.clone();
    game.branch(4).unwrap();
    assert_eq!(game, original);
    game.branch(1).unwrap();
    assert_eq!(outline(&game), "@a1 [1: @b2] [1: @b1{b} @c1{c} @d1 [2: @c2]]");
    assert_eq!(game.link(), open("@a1").link());
    game.play(&action("@b1")).unwrap();
    assert_eq!(outline(&game), "@a1 @b1{b} [1: @b2] [2: @c1{c} @d1] [2: @c2]");
    game.play(&action("@c1")).unwrap();
    game.play(&action("@d1")).unwrap();
    assert_eq!(game, original);
}

#[test]
fn following_swaps_a_variation_with_the_line() {
    let mut game = open("@a1 (@a2) @b1 {b} (@b2 {x} @c2 (@c3)) (@b3) @c1 (@c4)");
    game.follow(1).unwrap();
    assert_eq!(
        outline(&game),
        "@a1 @b2{x} @c2 [0: @a2] [1: @b3] [1: @b1{b} @c1 [2: @c4]] [2: @c3]"
    );
    game.remove_variation(2).unwrap();
    assert_eq!(game, open("@a1 (@a2) @b2 {x} (@b3) @c2 (@c3)"));
}

#[test]
fn undo_keeps_an_action_only_for_the_variations_after_it() {
    let mut game = open("@a1 @b1 {b} (@b2)");
    game.undo();
    assert_eq!(outline(&game), "@a1 [1: @b2]");
    assert_eq!(game.undo().unwrap().action, action("@a1"));
    assert_eq!(outline(&game), "[0: @a1 @b2]");
    assert_eq!(game.undo(), None);
    assert_eq!(
        Game::open(b"-- (@k17)", &Rules::default()).map(|game| outline(&game)).unwrap(),
        "[0: @k17]"
    );
}

#[test]
fn a_bad_index_changes_nothing() {
    let mut game = open("@a1 (@a2) @b1");
    assert_eq!(game.branch(3), Err(VariationError::BranchIndex { last: 2 }));
    assert_eq!(game.follow(1), Err(VariationError::VariationIndex { count: 1 }));
    assert_eq!(game.remove_variation(usize::MAX), Err(VariationError::VariationIndex { count: 1 }));
    assert_eq!(game, open("@a1 (@a2) @b1"));
}

#[test]
fn variations_open_as_people_type_them() {
    for (text, expected) in [
        ("1.@a1(1.@a2!$1)1...@b1", "@a1 @b1 [0: @a2{!\n$1}]"),
        ("@a1 {x} ({Or} @a2 {y}) {z}", "@a1{x\nz} [0: @a2{Or\ny}]"),
        ("@a1 (@a2 ; why (not)\n)", "@a1 [0: @a2{why (not)}]"),
        ("@a1 (@a2 (@a3) @b2) (@a4)", "@a1 [0: @a2 @b2] [0: @a3] [0: @a4]"),
        ("@a1 (@a1 @b2) @b1", "@a1 @b1 [1: @b2]"),
        ("@a1 —(@b1)(@b2)", "@a1 [1: @b1] [1: @b2]"),
        ("@a1 (@a2 -- (@b1) (@b2))", "@a1 [0: @a2 @b1 [1: @b2]]"),
        ("@a1 -- (@b1) * @b2 (@b3)", "@a1 @b2 [1: @b1] [1: @b3]"),
        ("@a1 resign (@b1) 0-1", "@a1 resign [1: @b1]"),
    ] {
        assert_eq!(outline(&open(text)), expected, "{text}");
    }
    let linked = Game::from_link("(see #rules=drops=single&actions=@a1_(@a2_@b1_(@b2)))").unwrap();
    assert_eq!(outline(&linked), "@a1 [0: @a2 @b1 [1: @b2]]");
}

#[test]
fn a_fault_in_a_variation_names_its_line_and_reason() {
    for (text, code, words) in [
        ("@k17 @k16 (\n@k17)\n@a1", "illegal-action", "@k17 is illegal. There is already a unit"),
        ("@k17 (@k16\n@k15 (e4))", "action-syntax", "“(e4)” cannot be read"),
        ("@k17 (@k16\n@k15", "record-syntax", "no “)” ends it"),
        ("@k17 (@k16\n1-0)", "record-syntax", "no “)” ends it"),
        ("@k17\n@k16)", "record-syntax", "no “(” began one"),
        ("@k17\n( )", "record-syntax", "must have an action"),
        ("{Start.}\n(@k17)", "record-syntax", "must follow the action"),
        ("@k17 (\n(@k16) @k15)", "record-syntax", "must follow the action"),
        ("@k17\n-- @k16", "record-syntax", "only before a variation"),
        ("@k17 1-0\n(@k16)", "record-syntax", "after the result"),
    ] {
        let error = Game::from_record(text).unwrap_err();
        assert_eq!((error.code(), error.line()), (code, Some(2)), "{error}");
        assert!(error.to_string().contains(words), "{error}");
    }
    for end in 0..VARIATIONS.len() - 1 {
        assert!(Game::from_record(&VARIATIONS[..end]).is_err(), "{}", &VARIATIONS[..end]);
    }
}

#[test]
fn any_edits_lose_nothing_and_survive_a_record() {
    let mut deepest = 0;
    for seed in 0..150 {
        let rng = &mut seeded(seed);
        let mut game = Game::new(random_rules(rng));
        for _ in 0..80 {
            let (before, mut expected, path) = (game.clone(), contents(&game), line(&game));
            let variations = before.variations();
            let index = rng.random_range(0..variations.len().max(1));
            let chosen = variations.get(index).map(|variation| {
                let own = variation.actions().map(|played| played.action.clone());
                (
                    variation.at(),
                    path[..variation.at()].iter().cloned().chain(own).collect::<Vec<_>>(),
                )
            });
            match (rng.random_range(0..24), chosen) {
                (0..3, _) => {
                    let at = path.len().saturating_sub(rng.random_range(0..6));
                    game.branch(at).unwrap();
                    assert_eq!(line(&game), path[..at]);
                    let mut replayed = game.clone();
                    path[at..]
                        .iter()
                        .for_each(|action| drop(replayed.play(action).unwrap().clone()));
                    assert_eq!(replayed, before);
                }
                (3..5, Some((_, whole))) => {
                    game.follow(index).unwrap();
                    assert_eq!(line(&game), whole);
                }
                (5, Some((at, whole))) => {
                    game.remove_variation(index).unwrap();
                    expected.retain(|held, _| !held.starts_with(&whole[..=at]));
                }
                (6..8, _) => {
                    let leads_on = variations.iter().any(|variation| variation.at() == path.len());
                    if game.undo().is_some() && !leads_on {
                        expected.remove(&path);
                    }
                }
                (8..11, _) => {
                    let text = *["(", ")", "}", "--", "a\nb", ""].choose(rng).unwrap();
                    game.set_comment(path.len(), text).unwrap();
                    expected.insert(path, text.to_owned());
                }
                _ if game.position().outcome().is_none() => {
                    game.play(&random_action(rng, game.position())).unwrap();
                    expected.entry(line(&game)).or_default();
                }
                _ => {}
            }
            assert_eq!(contents(&game), expected, "seed {seed}");
            assert_eq!(Game::from_record(&game.record()).as_ref(), Ok(&game), "seed {seed}");
        }
        deepest = deepest.max(nesting(game.variations()));
    }
    assert!(deepest >= 4, "variations nested only {deepest} deep");
}

#[test]
fn nesting_has_a_limit_that_no_edit_passes() {
    let nested = |depth: usize| {
        let opened = (0..depth).map(|n| format!(" pass ({}", WALK[n % 4]));
        format!("{ENDLESS}{}{}", opened.collect::<String>(), ")".repeat(depth))
    };
    for depth in [Game::MAX_NESTING + 1, 1_000_000] {
        assert_eq!(Game::from_record(&nested(depth)).unwrap_err().code(), "variation-too-deep");
    }
    let mut game = Game::from_record(&nested(Game::MAX_NESTING)).unwrap();
    assert_eq!(nesting(game.variations()), Game::MAX_NESTING);
    assert_eq!(Game::from_record(&game.record()).as_ref(), Ok(&game));

    // Each undo puts all that follows behind an older alternative, and so one level deeper.
    let walk: String = (0..300).map(|n| format!(" {} (pass)", WALK[n % 4])).collect();
    game = Game::from_record(&format!("{ENDLESS}{walk} -- (pass)")).unwrap();
    let expected = contents(&game);
    while game.undo().is_some() {
        assert!(nesting(game.variations()) <= Game::MAX_NESTING);
    }
    assert_eq!(contents(&game), expected);
    assert_eq!(Game::from_record(&game.record()).as_ref(), Ok(&game));
}

#[test]
fn variations_count_towards_a_games_limits() {
    let walk = |step: &str| -> String {
        (0..Game::MAX_ACTIONS / 2).map(|n| format!(" {} {step}", WALK[n % 4])).collect()
    };
    let mut game = Game::from_record(&format!("{ENDLESS}{}", walk("(pass)"))).unwrap();
    assert_eq!(game.check(&action("pass")).unwrap_err().code(), "game-too-long");
    game.set_comment(9, &"x".repeat(2_000_000)).unwrap();
    game.branch(0).unwrap();
    assert_eq!(Game::from_record(&game.record()).as_ref(), Ok(&game));
    assert_eq!(
        game.set_comment(0, "x"),
        Err(NoteError::NotesTooLong { tags: 200, bytes: 2_000_000 })
    );
    game.play(&action("pass")).unwrap();
    game.remove_variation(0).unwrap();
    assert_eq!(game, Game::from_record(&format!("{ENDLESS} pass")).unwrap());

    let repeats = format!("{ENDLESS} a2-a1{}", " (pass)".repeat(Game::MAX_ACTIONS));
    assert!(Game::from_record(&repeats).unwrap_err().to_string().contains("50000 actions at most"));
}

/// A game that has tried all it may from its start, and a legal action that it has not tried.
pub fn full_fork() -> (Game, Action) {
    let ranks = format!("{}1/19/19/", "1{ZG}".repeat(9)).repeat(4);
    let board = format!("18k/19/19/19/19/{ranks}19/K18 w combine");
    let mut game = Game::from(Position::from_text(Rules::default(), &board).unwrap());
    let legal = game.position().legal_actions();
    for action in &legal[..Game::MAX_CONTINUATIONS] {
        game.play(action).unwrap();
        game.branch(0).unwrap();
    }
    (game, legal[Game::MAX_CONTINUATIONS].clone())
}

#[test]
fn one_position_has_a_limit_of_continuations() {
    let (mut game, untried) = full_fork();
    assert_eq!(game.play(&untried).unwrap_err().code(), "too-many-variations");
    let tried = game.position().legal_actions().remove(0);
    game.play(&tried).unwrap();
    assert_eq!(actions(&game), tried.to_string());
    assert_eq!(Game::from_record(&game.record()).as_ref(), Ok(&game));
}
