//! Forecasts of the drops, whole plans, and searches that heed what the opponent drops and builds.

use gochess::{Action, Color, Engine, Forecast, ForecastOptions, Kind, Part, Phase, Position};

use crate::ai::{advise, options, play_on};
use crate::support::{after, codes, position, setup};

fn forecast(position: &Position, nodes: u32) -> Option<Forecast> {
    let mut options = ForecastOptions::default();
    options.nodes = Some(nodes);
    position.forecast(&options, &|| 0.0).unwrap()
}

fn owner(forecast: &Forecast, name: &str) -> f32 {
    forecast.owners.iter().find(|(square, _)| square.to_string() == name).unwrap().1
}

#[test]
fn one_stone_does_not_take_the_board_in_a_forecast() {
    let forecast = forecast(&after(Position::new("draft".parse().unwrap()), "@e5"), 1).unwrap();
    let [white, black] = Color::ALL.map(|color| forecast.atoms(color));
    assert!((30.0..48.0).contains(&white) && (30.0..48.0).contains(&black), "{white} to {black}");
    assert!(owner(&forecast, "a1") > 0.9 && owner(&forecast, "i9") < -0.9);
    let owned: f32 = forecast.owners.iter().map(|(_, owner)| owner).sum();
    assert!((owned - (white - black)).abs() < 0.1);
}

#[test]
fn a_forecast_gives_dead_stones_to_their_captor() {
    let rules = "size=7,drops=single,stones=60,territory=filled";
    let forecast = forecast(&position(rules, "7/wwwwwww/WWWWWWW/7/2FW3/2FfF2/7 w drop"), 3000);
    let forecast = forecast.unwrap();
    assert!(owner(&forecast, "d2") > 0.5 && owner(&forecast, "d6") < 0.0, "{forecast:?}");
}

#[test]
fn a_forecast_of_the_last_stone_is_exact_and_then_there_is_none() {
    let start = Position::new("size=7,drops=single,stones=9,territory=filled".parse().unwrap());
    let last = play_on(start, 200, |position| position.stones_left() > Some(1));
    let forecast_then = forecast(&last, 20_000).unwrap();
    assert!(forecast_then.owners.iter().all(|(_, owner)| owner.fract() == 0.0));
    let end = play_on(last, 20_000, |position| position.phase() == Phase::Drop);
    let lead = |atoms: &dyn Fn(Color) -> f32| atoms(Color::White) - atoms(Color::Black);
    let error =
        lead(&|color| forecast_then.atoms(color)) - lead(&|color| end.atoms(color).total().into());
    assert!(error.abs() <= 2.0, "{error}");
    assert_eq!(forecast(&end, 100), None);
}

#[test]
fn an_engine_keeps_its_tree_for_the_next_stone() {
    let mut game = after(Position::new("starter".parse().unwrap()), "@d5 @e4");
    let mut engine = Engine::new(&|| 0.0);
    let mut think = |position: &Position, nodes| {
        engine.start(position, &options(8, nodes, 1)).unwrap();
        std::iter::from_fn(|| engine.think()).last().unwrap().advice
    };
    let line = think(&game, 40_000).line;
    game.play(&line[0]).unwrap();
    game.play(&line[1]).unwrap();
    // With no simulation of its own, only the kept tree can give it a line.
    assert!(think(&game, 1).line.len() > 1);
    assert_eq!(advise(&game, 1).line.len(), 1);
}

#[test]
fn plans_differ_and_each_builds_the_army_that_it_names() {
    let rules = [
        "starter",
        "draft",
        "shogi",
        "quick,combine-turns=12",
        "quick,combine=stacking,combine-turns=20",
    ];
    for rules in rules {
        let start =
            play_on(Position::new(rules.parse().unwrap()), 1, |at| at.phase() == Phase::Drop);
        let plans = start.plans(&options(8, 8000, 1), &|| 0.0).unwrap();
        assert_eq!(plans.len(), 3, "{rules}");
        assert!(plans.is_sorted_by_key(|plan| -plan.score) && plans[0].army != plans[1].army);
        for plan in plans {
            let mut game = start.clone();
            for action in &plan.actions {
                game.play(action).unwrap_or_else(|why| panic!("{rules}: {plan:?}: {why}"));
                game.play(&Action::Pass).unwrap();
            }
            let units = game.board().units().filter(|(_, unit)| unit.color == Color::White);
            let mut army = Vec::from_iter(units.filter_map(|(_, unit)| unit.kind()));
            army.retain(|kind| !kind.is_atom());
            let pawns = game.line_up().into_iter().flat_map(|line_up| line_up.pawns);
            army.extend(
                pawns
                    .filter(|(_, unit)| unit.color == Color::White)
                    .filter_map(|(_, unit)| unit.kind()),
            );
            army.sort();
            assert_eq!(codes(army), codes(plan.army), "{rules}");
        }
    }
}

#[test]
fn in_a_draft_it_first_takes_the_piece_that_the_opponent_could_build() {
    let rules = "size=9,combine-turns=3,atoms=removed,cap=1,shared-caps=yes";
    let white = "K@a1 W@c1 W@d1 W@e1 W@f1 F@c2 F@d2 F@e2 F@f2 W@h1 F@i1";
    let mut options = options(8, 5000, 1);
    // Only White has the atoms for the Queen, so that can wait. Black could build the Knight.
    options.builds = Some([Kind::Queen, Kind::Knight].into_iter().collect());
    let bans = "max.P=0,max.HO=0,max.NW=0,max.NF=0,max.G=0";
    let start = setup(&format!("{rules},{bans}"), &format!("{white} k@b9 w@h9 f@i9"), "w combine");
    let action = start.search(&options, &|| 0.0).unwrap().action.to_string();
    assert!(action.contains("=N@"), "{action}");
}

#[test]
fn before_a_line_up_it_keeps_the_atoms_that_are_worth_more_as_pawns() {
    let rules = "size=8,home=2,combine-turns=5,atoms=removed,line-up=yes,cost.N=3W3F";
    let start = setup(rules, "K@a1 W@c1 W@d1 W@e1 F@c2 F@d2 F@e2 k@h8 w@h7", "w combine");
    let mut options = options(8, 5000, 1);
    options.builds = Some([Kind::Knight].into_iter().collect());
    assert_eq!(start.search(&options, &|| 0.0).unwrap().action, Action::Pass);
}

#[test]
fn all_at_once_it_sees_that_the_opponent_would_mate_by_building() {
    // Black's four wazirs become a rook on the first rank. The knight could take a pawn instead.
    let rules = "size=9,schedule=together,stones=1,max.BH=0,max.LW=0,max.H=0,max.R3=0,max.WM=0";
    let units = "K@a1 P@a2 P@b2 P@c2 N@b6 p@c8 k@i9 w@h1 w@h2 w@i1 w@i2";
    let mut game = setup(rules, units, "w together");
    let mut options = options(8, 20_000, 1);
    options.lines = Some(100);
    let lines = game.search(&options, &|| 0.0).unwrap().lines;
    let greedy = lines.iter().find(|line| line.action.to_string() == "b6-c8").unwrap();
    assert_eq!(greedy.mate, Some(-1));
    game.play(&lines[0].action).unwrap();
    assert_eq!(advise(&game, 2000).mate, None);
}

#[test]
fn the_parts_of_a_search_share_out_the_actions() {
    let chess = position("size=8", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w chess");
    let mut seen = Vec::new();
    for index in 0..3 {
        let mut options = options(8, 300, 1);
        options.lines = Some(100);
        options.part = Part::new(index, 3);
        let lines = chess.search(&options, &|| 0.0).unwrap().lines;
        assert!(lines.len() >= 2);
        seen.extend(lines.into_iter().map(|line| line.action.to_string()));
    }
    let mut all = Vec::from_iter(chess.legal_actions().iter().map(Action::to_string));
    seen.sort();
    all.sort();
    assert_eq!(seen, all);
}
