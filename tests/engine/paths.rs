//! Editing a game's tree by path, merging copies of it, and resigning out of turn.

use std::collections::BTreeMap;

use gochess::{Action, Color, Game, Position, Variation};
use rand::prelude::*;

fn game(record: &str) -> Game {
    Game::from_record(record).unwrap()
}

fn path(text: &str) -> Vec<Action> {
    text.split_whitespace().map(|action| action.parse().unwrap()).collect()
}

fn main_line(game: &Game) -> Vec<Action> {
    game.history().map(|played| played.action.clone()).collect()
}

/// Every line of a game, with the comment at its end.
fn lines(game: &Game) -> BTreeMap<String, String> {
    fn walk(stem: &[String], variation: Variation, found: &mut BTreeMap<String, String>) {
        let mut line = stem[..variation.at()].to_vec();
        for (played, comment) in variation.actions().zip(variation.comments()) {
            line.push(played.action.to_string());
            found.insert(line.join(" "), comment.to_owned());
        }
        variation.variations().into_iter().for_each(|inner| walk(&line, inner, found));
    }
    let mut whole = game.clone();
    whole.branch(0).unwrap();
    let mut found = BTreeMap::new();
    whole.variations().into_iter().for_each(|variation| walk(&[], variation, &mut found));
    found
}

/// A game with a few dozen lines, some of them commented.
fn random_tree(rng: &mut SmallRng) -> Game {
    let mut tree = Game::new("size=5,drops=single".parse().unwrap());
    for step in 0..40 {
        let known = lines(&tree);
        let stem = known.keys().choose(rng).map_or(Vec::new(), |line| path(line));
        let actions = tree.at(&stem).unwrap().position().legal_actions();
        let Some(action) = actions.into_iter().take(3).choose(rng) else { continue };
        let line = [stem, vec![action]].concat();
        let comment = rng.random_bool(0.3).then(|| format!("<{step}>"));
        tree.add_line(&line, comment.as_deref()).unwrap();
        if rng.random_bool(0.2) {
            tree.follow_line(&line).unwrap();
        }
    }
    tree
}

#[test]
fn a_line_is_added_without_changing_the_game_its_result_or_the_order_of_its_variations() {
    let mut tree = game("@k17 (@a19 @b19 (@c19)) (@b19) @k16 1-0");
    tree.add_line(&path("@a19 @c19 @a1"), Some("Deep.")).unwrap();
    tree.add_line(&path("@k17 @k16 @k3"), None).unwrap();
    let expected = game("@k17 (@a19 @b19 (@c19 @a1 {Deep.})) (@b19) @k16 -- (@k3) 1-0");
    assert_eq!(tree.record(), expected.record());
}

#[test]
fn a_refused_edit_changes_nothing() {
    let mut tree = game("@k17 (@a19) @k16");
    let before = tree.clone();
    let codes = [
        tree.add_line(&path("@b19 @b19"), None).unwrap_err().code(),
        tree.add_line(&path("@b19"), Some(&"x".repeat(2_000_001))).unwrap_err().code(),
        tree.follow_line(&path("@a19 @a19")).unwrap_err().code(),
        tree.cut_line(&path("@k17")).unwrap_err().code(),
        tree.cut_line(&path("@b19 @c19")).unwrap_err().code(),
        tree.merge(&game("[Rules \"quick\"] @a9")).unwrap_err().code(),
    ];
    let expected =
        "occupied notes-too-long occupied not-a-variation not-a-variation different-start";
    assert_eq!((codes.join(" ").as_str(), &tree), (expected, &before));
}

#[test]
fn merging_keeps_both_comments_and_the_games_own_tags() {
    let mut tree = game("[White \"Ada\"] @k17 {Mine.} @k16 {Short}");
    tree.merge(&game("[White \"Kim\"] [Black \"Lee\"] @k17 {Yours.} @k16 {Short, and more.}"))
        .unwrap();
    assert_eq!(tree.comments(), ["", "Mine.\nYours.", "Short, and more."]);
    assert_eq!(Vec::from_iter(tree.tags()), [("White", "Ada"), ("Black", "Lee")]);
}

#[test]
fn a_merge_has_every_line_and_comment_of_both_and_no_other() {
    for seed in 0..40 {
        let rng = &mut SmallRng::seed_from_u64(seed);
        let (ours, theirs) = (random_tree(rng), random_tree(rng));
        let mut both = ours.clone();
        both.merge(&theirs).unwrap();
        let mut expected = lines(&ours);
        expected.extend(lines(&theirs));
        let merged = lines(&both);
        assert!(merged.keys().eq(expected.keys()), "seed {seed}");
        for (line, comment) in lines(&ours).into_iter().chain(lines(&theirs)) {
            assert!(merged[&line].contains(&comment), "seed {seed}: {line}");
        }
        assert_eq!(main_line(&both), main_line(&ours));

        let once = both.clone();
        both.merge(&theirs).unwrap();
        assert_eq!(both, once, "seed {seed}");
        assert_eq!(game(&both.record()), both, "seed {seed}");
    }
}

#[test]
fn what_is_cut_is_gone_and_can_be_put_back() {
    for seed in 0..40 {
        let rng = &mut SmallRng::seed_from_u64(seed);
        let mut tree = random_tree(rng);
        let (before, main) = (lines(&tree), main_line(&tree));
        let doomed =
            before.keys().filter(|line| !main.starts_with(&path(line))).choose(rng).unwrap();
        let cutting = tree.cut_line(&path(doomed)).unwrap();
        let mut left = before.clone();
        left.retain(|line, _| !path(line).starts_with(&path(doomed)));
        assert_eq!(lines(&tree), left, "seed {seed}");
        assert_eq!(game(&tree.record()), tree, "seed {seed}");
        tree.merge(&game(&cutting.record())).unwrap();
        assert_eq!(lines(&tree), before, "seed {seed}");
    }
}

#[test]
fn a_resignation_out_of_turn_goes_through_every_text() {
    let resigned = game("@k17 @k16 Resign-Black (resign)");
    let position = resigned.position();
    assert_eq!(position.outcome().unwrap().winner, Some(Color::White));
    assert_eq!(position.turn(), Color::White);
    assert!(resigned.record().ends_with("1. @k17 @k16 resign-black (1... resign)\n1-0\n"));

    let linked = Game::from_link(&resigned.link()).unwrap();
    let typed = Position::from_text(position.rules().clone(), &position.to_string()).unwrap();
    let alone = Game::from_link(&Game::from(typed).link()).unwrap();
    for reopened in [game(&resigned.record()), linked, alone] {
        assert_eq!(reopened.position().outcome(), position.outcome());
    }
}

#[test]
fn a_resignation_in_turn_is_written_as_ever() {
    assert_eq!(game("@k17 resign-black"), game("@k17 resign"));
    assert_eq!("resign-red".parse::<Action>().unwrap_err().code(), "action-syntax");
}
