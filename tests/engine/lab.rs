//! The playtest lab: its games, what it measures in them, and how trials merge.

use std::collections::HashSet;

use gochess::Color::{Black, White};
use gochess::reason::Difference;
use gochess::{
    Action, Challenger, Game, GameId, Kind, LabError, Manner, Measures, PRESETS, Path, Players,
    Rules, Trial, Vector,
};
use rand::{SeedableRng, rngs::SmallRng, seq::IndexedRandom};
use strum::VariantNames;

use crate::support::{chart, game};

const SMALL: &str = "size=7,stones=20,quiet-turns=15";
const MANUAL: &str = include_str!("../../docs/lab.md");

fn players(nodes: u32, challenger: Option<(u8, &str)>) -> Players {
    let mut players = Players::default();
    players.nodes = nodes;
    players.challenger = challenger.map(|(level, builds)| {
        Challenger::new(level, builds, Rules::default().catalogue()).unwrap()
    });
    players
}

fn trial(rules: &str, players: Players) -> Trial {
    Trial::new(rules.parse::<Rules>().unwrap(), players).unwrap()
}

fn id(seed: u32, index: u32) -> GameId {
    GameId { seed, index }
}

fn played(mut trial: Trial, seed: u32, indices: impl IntoIterator<Item = u32>) -> Trial {
    for index in indices {
        trial.add(id(seed, index), &trial.play(id(seed, index))).unwrap();
    }
    trial
}

/// A trial of games given as their actions.
fn scripted(rules: &str, games: &[&str]) -> Trial {
    let mut trial = trial(rules, Players::default());
    for (index, actions) in (0..).zip(games) {
        trial.add(id(0, index), &game(rules, actions)).unwrap();
    }
    trial
}

fn measured(rules: &str, actions: &str) -> Measures {
    scripted(rules, &[actions]).games().next().unwrap().clone()
}

fn figure(trial: &Trial, key: &str) -> Option<(f64, usize)> {
    let figure = trial.figures().into_iter().find(|figure| figure.key == key)?;
    Some((figure.estimate.value, figure.estimate.games))
}

#[test]
fn a_game_is_measured_phase_by_phase() {
    let rules = "size=5,drops=single,stones=14,combine-turns=5,atoms=removed,grace=0";
    let game = measured(
        rules,
        "@a5 @c1 @b5 @c2 @a1 @c3 @a2 @d3 @b1 @e3 @b2 @e2 @a3 @e1 \
         c1+c2=K@c2 a5+b5=K@a5 e1+e2=WM@e1 pass e1-e2 pass d3+e2+e3=R@e3 pass c3-c4 pass \
         c2-b3 a5-b5 e3-e4 b5-a5 e4-e5",
    );
    assert_eq!(
        (game.winner(), game.ending(), game.is_early_mate),
        (Some(White), "checkmate", true)
    );
    assert_eq!(
        [game.drop_turns, game.combine_turns, game.last_build_turn, game.chess_turns],
        [7, 5, 4, 3].map(Some)
    );
    let (white, black) = (game.side(White), game.side(Black));
    assert_eq!(Vec::from_iter(white.army()), [(Kind::Rook, 1)], "the Warmachine was used up");
    assert_eq!((white.built(Kind::King), black.army().count()), (1, 0));
    assert_eq!((white.dropped, white.lost, white.left_over), (7, 0, Some(1)));
    assert_eq!((black.dropped, black.lost, black.left_over), (7, 0, Some(5)));
    assert!(!game.is_wipe_out());
}

const CORNER: &str = "size=5,drops=single,stones=6";
/// Black takes two of White's three stones.
const WIPE_OUT: &str = "@a2 @a1 @b2 @b1 @c1 @e1";
const PEACE: &str = "@a5 @a1 @b5 @b1 @c5 @c1 a1+b1=K@a1 a5+b5=K@a5 pass pass";

#[test]
fn a_wipe_out_ends_before_the_later_phases() {
    let game = measured(CORNER, WIPE_OUT);
    assert_eq!((game.winner(), game.ending(), game.is_early_mate), (Some(Black), "no-king", false));
    assert_eq!([game.drop_turns, game.combine_turns, game.chess_turns], [Some(3), None, None]);
    assert_eq!((game.side(White).lost, game.side(White).left_over), (2, None));
    assert!(game.is_wipe_out() && !game.side(Black).is_wiped_out());
}

#[test]
fn a_figure_counts_only_the_games_that_it_applies_to() {
    let trial = scripted(CORNER, &[WIPE_OUT, PEACE, PEACE, PEACE]);
    for (key, expected) in [
        ("white-wins", Some((0.0, 4))),
        ("black-wins", Some((0.25, 4))),
        ("draws", Some((0.75, 4))),
        ("white-points", Some((0.375, 4))),
        ("material", Some((0.75, 4))),
        ("stones-lost", Some((0.25, 4))),
        ("wipe-outs", Some((0.25, 4))),
        ("combine-turns", Some((2.0, 3))),
        ("chess-turns", Some((0.0, 3))),
        ("atoms-left-over", Some((1.0, 3))),
        ("commonest-kind", None),
        ("challenger-points", None),
    ] {
        assert_eq!(figure(&trial, key), expected, "{key}");
    }
    assert_eq!(trial.pieces(), []);
}

#[test]
fn an_endless_game_is_left_unfinished_and_counts_as_a_draw() {
    let mut trial = trial("size=5,drops=single,stones=none", Players::default());
    let (mut game, mut rng) = (Game::new(trial.rules().clone()), SmallRng::seed_from_u64(1));
    while game.history().len() < Trial::MAX_ACTIONS {
        if game.history().len() == Trial::MAX_ACTIONS - 1 {
            assert_eq!(trial.add(id(0, 0), &game).unwrap_err().code(), "foreign-game");
        }
        let mut drops = game.position().legal_actions();
        drops.retain(|action| *action != Action::Pass);
        game.play(drops.choose(&mut rng).unwrap_or(&Action::Pass)).unwrap();
    }
    trial.add(id(0, 0), &game).unwrap();
    assert_eq!([figure(&trial, "unfinished"), figure(&trial, "draws")], [Some((1.0, 1)); 2]);
}

#[test]
fn every_preset_is_played_to_its_end() {
    for preset in PRESETS {
        let rules = format!("{},size=7,home=2,stones=24,quiet-turns=15", preset.name);
        let trial = played(trial(&rules, players(200, None)), 1, 0..2);
        assert!(trial.games().all(|game| game.outcome.is_some()), "{}", preset.name);
    }
}

#[test]
fn games_differ_and_repeat() {
    let trial = trial(SMALL, players(300, None));
    let ids = (0..4).flat_map(|seed| (0..10).map(move |index| id(seed, index)));
    let links: Vec<_> = ids.map(|id| trial.play(id).link()).collect();
    assert_eq!(HashSet::<&String>::from_iter(&links).len(), 40);
    assert_eq!(trial.play(id(3, 9)).link(), links[39]);
}

#[test]
fn neither_order_nor_merging_changes_a_trial() {
    let empty = trial(SMALL, players(100, None));
    let whole = played(played(empty.clone(), 1, 0..4), 2, 0..4);
    let mut merged = played(played(empty.clone(), 2, [3, 0]), 1, [2]);
    merged.merge(played(played(empty, 2, [2, 1]), 1, [3, 1, 0])).unwrap();
    assert_eq!(merged, whole);
}

#[test]
fn unlike_or_repeated_games_are_refused_and_change_nothing() {
    let mut ours = played(trial(SMALL, players(100, None)), 1, 1..3);
    let before = ours.clone();
    let mut weaker = players(100, None);
    weaker.level = 7;
    for (theirs, expected) in [
        (trial("size=7,stones=20", players(100, None)), Difference::Rules.into()),
        (trial(SMALL, players(101, None)), Difference::Strength.into()),
        (trial(SMALL, weaker), Difference::Strength.into()),
        (trial(SMALL, players(100, Some((8, "N")))), Difference::Challenger.into()),
        (trial(SMALL, players(100, None)), LabError::RepeatedGame { seed: 1, index: 1 }),
    ] {
        assert_eq!(ours.merge(played(theirs, 1, 0..2)), Err(expected));
    }
    assert_eq!(ours.add(id(1, 2), &ours.play(id(1, 2))).unwrap_err().code(), "repeated-game");
    assert_eq!(ours.add(id(1, 9), &game(CORNER, WIPE_OUT)).unwrap_err().code(), "foreign-game");
    assert_eq!(ours, before);
}

#[test]
fn a_challenger_changes_colour_and_builds_only_what_it_may() {
    for rules in [
        "quick",
        "chaos,size=7,stones=24,quiet-turns=15",
        "alchemy,size=7,stones=24,quiet-turns=15",
    ] {
        let trial = played(trial(rules, players(300, Some((8, "wm")))), 1, 0..6);
        let mut built = [0, 0];
        for game in trial.games() {
            let challenger = [White, Black][game.id.index as usize % 2];
            assert_eq!(game.challenger, Some(challenger));
            assert!(
                game.side(challenger).army().all(|(kind, _)| kind == Kind::Warmachine),
                "{rules}"
            );
            built[0] += game.side(challenger).army().count();
            built[1] +=
                game.side(!challenger).army().filter(|&(kind, _)| kind != Kind::Warmachine).count();
        }
        assert!(built[0] > 0 && built[1] > 0, "{rules}: {built:?}");
    }
}

#[test]
fn a_weak_challenger_loses_with_either_colour() {
    let trial = played(trial("quick", players(500, Some((1, "any")))), 1, 0..20);
    assert!(figure(&trial, "challenger-points").unwrap().0 < 0.25);
}

#[test]
fn builds_are_read_forgivingly_and_written_one_way() {
    let written = |text| {
        Challenger::new(8, text, Rules::default().catalogue()).map(|challenger| challenger.builds())
    };
    for (text, expected) in [
        (" q + fn ", "FN+Q"),
        ("Q,FN,K", "FN+Q"),
        ("K", "none"),
        ("None", "none"),
        ("ANY", "any"),
        ("Not–zg+FN", "not-FN+ZG"),
    ] {
        assert_eq!(written(text).as_deref(), Ok(expected));
    }
    for text in ["", "W", "FN+", "rook", "not-"] {
        assert_eq!(written(text).unwrap_err().code(), "unknown-piece", "{text}");
    }
}

#[test]
fn impossible_players_are_refused() {
    let code = |rules: &str, players| {
        Trial::new(rules.parse::<Rules>().unwrap(), players).unwrap_err().code()
    };
    assert_eq!(code("", players(0, None)), "bad-nodes");
    assert_eq!(code("", players(1, Some((9, "any")))), "bad-level");
    assert_eq!(code("quick", players(1, Some((8, "ZG")))), "unbuildable-piece");
    assert_eq!(code("build-order=ladder", players(1, Some((8, "N")))), "limited-ladder");
}

#[test]
fn it_measures_how_chess_opens_and_what_the_armies_share() {
    let rules = "size=6,home=2,stones=1,atoms=removed,line-up=yes,grace=2";
    let start = crate::support::position(rules, "2n2g/kw4/6/5F/WWW3/K1N1R1 b drop stones=0");
    let mut game = Game::from(start.clone());
    for text in "@f5 pass pass e1-e4 f6-e5 e4-e5 c6-e5 resign".split(' ') {
        game.play(&text.parse().unwrap()).unwrap_or_else(|why| panic!("{text}: {why}"));
    }
    let mut trial = Trial::new(start, Players::default()).unwrap();
    trial.add(id(0, 0), &game).unwrap();
    let figures = trial.figures();
    for (key, expected) in [
        ("opens-with-capture", 0.0),
        ("opening-captures", 2.0),
        ("pawns", 3.0),
        ("atoms-left-over", 3.0),
        ("shared-kinds", 0.3333),
        ("more-atoms-wins", 0.0),
        ("mates-in-fifteen", 0.0),
    ] {
        let figure = figures.iter().find(|figure| figure.key == key).unwrap();
        assert_eq!(figure.estimate.value, expected, "{key}");
    }
}

#[test]
fn the_csv_has_a_line_for_each_game() {
    let csv = Trial::csv(&[scripted(CORNER, &[WIPE_OUT, PEACE])]);
    let csv = csv.replace(&format!("\"{CORNER}\""), "quoted");
    let lines: Vec<Vec<_>> = csv.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!(Vec::from_iter(lines.iter().map(Vec::len)), [98; 3]);
    for (column, expected) in [
        ("rules", ["quoted", "quoted"]),
        ("index", ["0", "1"]),
        ("winner", ["black", ""]),
        ("ending", ["no-king", "material"]),
        ("combine_turns", ["", "2"]),
        ("wipe_out", ["1", "0"]),
        ("white_lost", ["2", "0"]),
        ("black_left_over", ["", "1"]),
        ("black_K", ["0", "1"]),
        ("black_atoms", ["", "3"]),
    ] {
        let place = lines[0].iter().position(|&heading| heading == column).unwrap();
        assert_eq!([lines[1][place], lines[2][place]], expected, "{column}");
    }
}

#[test]
fn the_manual_lists_every_figure_and_error() {
    let odd_stones = format!("{SMALL},stones=21");
    let trial = played(trial(&odd_stones, players(100, Some((7, "any")))), 1, 0..2);
    let keys = Vec::from_iter(trial.figures().iter().map(|figure| figure.key));
    assert_eq!(keys.len(), 34);
    for name in keys.iter().chain(LabError::VARIANTS) {
        assert!(MANUAL.contains(&format!("`{name}`")), "{name}");
    }
}

/// The squares that must be empty for a path to be open.
fn gates(path: &Path) -> Vec<Vector> {
    let (x, y) = path.to;
    match path.manner {
        Manner::Slide => {
            (1..x.abs().max(y.abs())).map(|n| (n * x.signum(), n * y.signum())).collect()
        }
        _ => Vec::from_iter(path.via),
    }
}

/// Whether `better` can make every move that `worse` can, on any board. A pawn also promotes.
fn covers(better: Kind, worse: Kind) -> bool {
    let is_as_open = |ours: &Path, theirs: &Path| {
        ours.to == theirs.to && gates(ours).iter().all(|gate| gates(theirs).contains(gate))
    };
    ![better, worse].contains(&Kind::Pawn)
        && chart(worse)
            .paths()
            .iter()
            .all(|theirs| chart(better).paths().iter().any(|ours| is_as_open(ours, theirs)))
}

/// Each piece whose atoms would pay for one with all its moves, or with a third more worth.
fn worse_buys(rules: &str) -> Vec<(Kind, Kind)> {
    let rules: Rules = rules.parse().unwrap();
    let pieces = rules.buildable().iter().filter(|&kind| kind != Kind::King);
    let pairs = pieces.clone().flat_map(|worse| pieces.clone().map(move |better| (worse, better)));
    let is_worse_buy = |&(worse, better): &(Kind, Kind)| {
        worse != better
            && rules.cost(worse).checked_sub(rules.cost(better)).is_some()
            && (covers(better, worse)
                || 3.0 * chart(better).worth().unwrap() > 4.0 * chart(worse).worth().unwrap())
    };
    pairs.filter(is_worse_buy).collect()
}

#[test]
fn no_piece_of_the_balanced_preset_is_simply_a_worse_buy() {
    assert_eq!(worse_buys("balanced"), []);
    let standard = worse_buys("standard");
    assert!(standard.contains(&(Kind::Rook3, Kind::Hero)), "it has fewer moves");
    assert!(standard.contains(&(Kind::LightningWarmachine, Kind::Rook)), "it has less worth");
}

#[test]
fn balanced_armies_are_more_varied() {
    let kinds = |rules| {
        let rules = format!("{rules},quiet-turns=1");
        let trial = played(trial(&rules, players(1000, None)), 1, 0..20);
        trial
            .figures()
            .iter()
            .find(|figure| figure.key == "kinds")
            .unwrap()
            .estimate
            .interval
            .unwrap()
    };
    let (standard, balanced) = (kinds("standard"), kinds("balanced"));
    assert!(balanced.0 > standard.1, "{standard:?}, {balanced:?}");
}

#[test]
fn the_study_gives_the_catalogues_worth() {
    let study = include_str!("../../docs/worth.md").replace(' ', "");
    for kind in Kind::BUILT_IN {
        let row = chart(kind).worth().map(|worth| {
            format!("|{}|{}|{worth}|", kind.name().replace(' ', ""), Rules::default().cost(kind))
        });
        assert!(row.is_none_or(|row| study.contains(&row)), "{kind}");
    }
}
