//! The computer player as a whole: legal, repeatable and within its budget.

use std::cell::Cell;

use gochess::{
    Action, Advice, Color, Diagram, Game, PRESETS, Phase, Position, Rules, SearchError,
    SearchOptions, Square, Unit,
};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use crate::support::{action, after, game, position};

pub fn options(level: u8, nodes: u32, seed: u64) -> SearchOptions {
    let mut options = SearchOptions::default();
    options.level = level;
    options.nodes = Some(nodes);
    options.seed = seed;
    options
}

pub fn advise(position: &Position, nodes: u32) -> Advice {
    position.search(&options(8, nodes, 1), &|| 0.0).unwrap()
}

/// Lets the computer play both sides for as long as `goes_on`.
pub fn play_on(
    mut position: Position,
    nodes: u32,
    goes_on: impl Fn(&Position) -> bool,
) -> Position {
    while position.outcome().is_none() && goes_on(&position) {
        position.play(&advise(&position, nodes).action).unwrap();
    }
    position
}

fn random_rules(rng: &mut SmallRng) -> Rules {
    const CHOICES: &[&[&str]] = &[
        &["size=5", "size=6", "size=7", "size=9"],
        &["stones=3", "stones=11", "stones=24", "stones=40", "stones=none"],
        &["", "", "drop-turns=5"],
        &["", "drops=single"],
        &["", "enemy-home=closed"],
        &["", "mark=any"],
        &["", "ko=superko"],
        &["", "combine=stacking", "combine=both"],
        &["", "touch=orthogonal"],
        &["", "combine-turns=0", "combine-turns=2", "combine-turns=8"],
        &["", "fission=free", "fission=split", "fission=exchange+spill", "fission=regroup"],
        &["", "catalyst=yes"],
        &["", "build-order=ladder"],
        &["", "sliders=nine"],
        &["", "", "cost.K=2W2F", "cost.K=2F", "cost.Q=1W1F", "max.N=1,max.G=0"],
        &["", "atoms=retaliate", "atoms=capture", "atoms=removed"],
        &["", "pawn-steps=3,cost.N=6W6F,max.G=0,max.NW=0,max.NF=0,promotion=any"],
        &["", "grace=0", "grace=5"],
        &["", "", "schedule=together", "combine-from=4", "combine-until=always,chess-fission=yes"],
        &[
            "",
            "",
            "territory=filled",
            "cap=1,march=none",
            "march=half,extra-stones=2,extra-turns=2",
        ],
        &["", "", "atoms=removed,home=2,line-up=yes", "cap=1,shared-caps=yes"],
        &["quiet-turns=8"],
    ];
    loop {
        let chosen = CHOICES.iter().map(|values| *values.choose(rng).unwrap());
        if let Ok(rules) =
            chosen.filter(|value| !value.is_empty()).collect::<Vec<_>>().join(",").parse()
        {
            return rules;
        }
    }
}

#[test]
fn its_actions_and_lines_are_legal_under_any_rules() {
    let mut rng = SmallRng::seed_from_u64(5);
    let mut reached_chess = 0;
    for _ in 0..150 {
        let mut position = Position::new(random_rules(&mut rng));
        for turn in 0.. {
            assert!(turn < 3000, "{}: the game does not end: {position}", position.rules());
            if position.outcome().is_some() {
                break;
            }
            let nodes = *[1, 30, 600].choose(&mut rng).unwrap();
            let advice =
                position.search(&options(rng.random_range(1..=8), nodes, rng.random()), &|| 0.0);
            let advice =
                advice.unwrap_or_else(|error| panic!("{}: {position}: {error}", position.rules()));
            assert!(advice.nodes <= nodes.into(), "{}: {position}: {advice:?}", position.rules());
            assert!(!matches!(advice.action, Action::Resign | Action::Draw));
            assert_eq!(
                advice.line.first(),
                Some(&advice.action),
                "{}: {position}",
                position.rules()
            );
            let mut ahead = position.clone();
            assert!(advice.line.iter().all(|action| ahead.play(action).is_ok()));

            // Random actions lead to positions that it would never make for itself.
            let stray = position.legal_actions().choose(&mut rng).cloned();
            position
                .play(&stray.filter(|_| rng.random_ratio(1, 8)).unwrap_or(advice.action))
                .unwrap();
        }
        reached_chess += u32::from(position.phase() == Phase::Chess);
    }
    assert!(reached_chess > 50, "{reached_chess}");
}

#[test]
fn every_level_has_a_king_in_time_in_every_preset() {
    for (preset, level) in PRESETS.iter().flat_map(|preset| [(preset, 1), (preset, 4), (preset, 8)])
    {
        let mut position =
            Position::new(format!("{},size=9,home=3,stones=32", preset.name).parse().unwrap());
        while position.phase().is_before_chess() || position.drops_are_open() {
            assert_eq!(position.outcome(), None, "{}, level {level}", preset.name);
            position
                .play(&position.search(&options(level, 300, 3), &|| 0.0).unwrap().action)
                .unwrap();
        }
        assert!(Color::ALL.iter().all(|&color| position.board().king(color).is_some()));
    }
}

#[test]
fn equal_positions_get_equal_advice_whatever_their_past() {
    let mut game = Game::new("quick".parse().unwrap());
    while game.position().outcome().is_none() && game.history().len() < 70 {
        let untouched = game.clone();
        // Taking back a capture or a combination reorders the board's lists.
        let advice = advise(game.position(), 1500);
        game.play(&advice.action).unwrap();
        game.undo();
        assert_eq!(game, untouched);
        assert_eq!(advise(game.position(), 1500), advice);
        game.play(&advice.action).unwrap();
    }
    assert_eq!(game.position().phase(), Phase::Chess);
}

#[test]
fn seeds_vary_the_game() {
    let start = Position::new("quick".parse().unwrap());
    let first_drop = |seed| start.search(&options(8, 2000, seed), &|| 0.0).unwrap().action;
    assert!((1..8).any(|seed| first_drop(seed) != first_drop(0)));
}

#[test]
fn it_stops_when_the_clock_or_the_node_count_says_so() {
    let start = Position::new(Rules::default());
    let combining = play_on(start.clone(), 1, |position| position.phase() == Phase::Drop);
    let chess = play_on(combining.clone(), 1, |position| position.phase() == Phase::Combine);
    for position in [start, combining, chess] {
        let nodes = advise(&position, 20_000).nodes;
        assert!((5_000..=20_000).contains(&nodes), "{nodes} in {}", position.phase());

        // This clock moves on a millisecond whenever it is read.
        let now = Cell::new(0.0);
        let mut options = SearchOptions::default();
        options.ms = Some(200.0);
        position.search(&options, &|| now.replace(now.get() + 1.0)).unwrap();
        assert!((200.0..210.0).contains(&now.get()), "{} in {}", now.get(), position.phase());
    }
}

#[test]
fn it_refuses_bad_options_and_finished_games() {
    let start = Position::new(Rules::default());
    let refusal = |position: &Position, options| position.search(&options, &|| 0.0).unwrap_err();
    assert_eq!(refusal(&start, options(0, 1, 0)), SearchError::BadLevel);
    assert_eq!(refusal(&start, options(9, 1, 0)), SearchError::BadLevel);
    assert_eq!(refusal(&start, options(8, 0, 0)), SearchError::BadNodes);
    for ms in [0.0, -1.0, f64::NAN, f64::INFINITY] {
        let mut timed = options(8, 1, 0);
        timed.ms = Some(ms);
        assert_eq!(refusal(&start, timed), SearchError::BadTime);
    }
    assert_eq!(refusal(game("", "resign").position(), options(8, 1, 0)).code(), "game-over");
}

#[test]
fn the_score_favours_the_side_that_is_ahead_in_every_phase() {
    for (rules, text) in [
        ("size=7,stones=20", "7/2fw3/7/7/1WFW3/1FWFW2/7 w drop"),
        ("size=7", "7/2fw3/7/7/1WFW3/1FWFW2/7 w combine"),
        ("size=7", "3k3/7/7/7/7/1R5/3K3 w chess"),
    ] {
        assert!(advise(&position(rules, text), 3000).score > 300, "{text}");
        let turned = position(rules, &text.replace(" w ", " b "));
        assert!(advise(&turned, 3000).score < -300, "{text}");
    }
}

/// The combination phase with White's stones of a position on White's half, and their mirror image
/// on Black's.
fn mirrored(position: &Position) -> Position {
    let size = position.board().size();
    let mut units = Vec::new();
    for (square, unit) in position.board().units() {
        if unit.color == Color::White && square.rank() < size / 2 {
            let opposite = Square::new(square.file(), size - 1 - square.rank()).unwrap();
            units.push((square, unit));
            units.push((opposite, Unit::new(Color::Black, unit.kind().unwrap())));
        }
    }
    let diagram = Diagram { size, units, turn: Color::White, phase: Phase::Combine };
    Position::from_diagram(position.rules().clone(), diagram).unwrap()
}

#[test]
fn the_score_favours_no_turn_during_the_drops_and_is_level_for_equal_stones() {
    let mut for_equal_stones = Vec::new();
    for rules in ["quick", "medium", "quick,drops=single"] {
        for seed in 1..=3 {
            let advise = |position: &Position, nodes| {
                position.search(&options(8, nodes, seed), &|| 0.0).unwrap()
            };
            let mut position = Position::new(rules.parse().unwrap());
            let mut scores = Vec::new();
            while position.phase() == Phase::Drop {
                let Advice { action, score, .. } = advise(&position, 4000);
                scores.push(score);
                position.play(&action).unwrap();
            }
            // A fight may give either side the lead, but having the turn must not.
            let for_the_mover = scores.iter().sum::<i32>() / scores.len() as i32;
            assert!(for_the_mover.abs() <= 80, "{rules}: {scores:?}");
            // The stones that each side really dropped may make armies of unequal worth.
            for_equal_stones.push(advise(&mirrored(&position), 20_000).score);
        }
    }
    // One plan may be luckier than the other by a whole piece, but neither side's as a rule.
    let mean = for_equal_stones.iter().sum::<i32>() / for_equal_stones.len() as i32;
    assert!(mean.abs() <= 150, "{for_equal_stones:?}");
}

#[test]
fn it_finishes_a_pair_at_home() {
    let half = after(Position::new("quick".parse().unwrap()), "@e5");
    let Action::Drop(point) = advise(&half, 500).action else { panic!("not a drop") };
    assert!(half.is_home(half.turn(), point));
    assert_ne!(Action::Drop(point), action("@e5"));
}
