//! What holds in every game, under any mixture of options.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use gochess::{Action, Atoms, Color, Form, Game, Kind, Move, Phase, Played, Position, Rules};
use gochess::{SearchOptions, Settings, Source, Square, Unit};

use crate::random::*;
use crate::support::position;

/// Most games begin on the empty board, some among pieces, and a few between two rows of pawns
/// or with the right to castle.
static GAMES: LazyLock<Vec<Game>> = LazyLock::new(|| {
    let play = |seed| {
        let rng = &mut seeded(seed);
        let rules = random_rules(rng);
        let start = match seed % 10 {
            class @ (0 | 4) => {
                let phase = if Position::new(rules.clone()).phase() == Phase::Drop {
                    "chess"
                } else {
                    "together"
                };
                if class == 4 {
                    let text =
                        format!("r2k2r/2f1w2/7/7/7/2W1F2/R2K2R w {phase} castle=a1,a7,g1,g7");
                    let start =
                        position(&format!("{rules},set=chess,size=7,home=2,castling=yes"), &text);
                    return random_game(rng, start, 60);
                }
                let rules = format!("{rules},set=chess,size=6,home=2,pawn-steps=3");
                position(&rules, &format!("kn4/pppppp/6/6/PPPPPP/4NK w {phase}"))
            }
            1..=3 => random_position(rng, &rules, 7),
            _ => Position::new(rules),
        };
        random_game(rng, start, 160)
    };
    (0..450).map(play).collect()
});

/// Visits the positions before and after each action of each game.
fn each_step(mut visit: impl FnMut(&Position, &Played, &Position)) {
    for game in GAMES.iter() {
        let mut position = game.start().clone();
        for played in game.history() {
            let before = position.clone();
            position.play(&played.action).unwrap();
            visit(&before, played, &position);
        }
    }
}

fn context(position: &Position) -> String {
    format!("{}: {position}", position.rules())
}

#[test]
fn the_random_games_reach_every_part_of_the_rules() {
    let mut seen = BTreeSet::new();
    each_step(|before, played, after| {
        let text = after.to_string();
        let fields = text.split(' ').filter_map(|field| Some(field.split_once('=')?.0.to_owned()));
        seen.extend(fields);
        seen.extend(played.outcome.map(|outcome| outcome.reason.to_string()));
        seen.extend(played.new_phase.map(|phase| format!("{phase} begins")));
        match &played.action {
            Action::Combine(combination) => {
                let (source, outputs) = (combination.source(), combination.outputs().len());
                let sort = ["pile", "fusion", "fission"][outputs.min(2)];
                seen.insert(format!("{sort} in {}", before.phase()));
                seen.extend(matches!(source, Source::Stack { .. }).then(|| "stack".into()));
                seen.extend(source.catalysts().first().map(|_| "catalyst".into()));
            }
            Action::Move(chosen) => seen.extend(chosen.promotion().map(|_| "promotion".into())),
            _ => {}
        }
    });
    let expected = "turns,stones,auto,passes,quiet,pair,ko,new-ko,grace,ep,retaliate,army,boards,end,\
        checkmate,stalemate,material,quiet,resignation,agreement,no-king,combine begins,chess begins,\
        fusion in drop,fusion in combine,fusion in chess,fusion in together,fission in drop,\
        fission in combine,fission in chess,fission in together,pile in combine,stack,catalyst,promotion";
    let missing: Vec<_> = expected.split(',').filter(|part| !seen.contains(*part)).collect();
    assert_eq!(missing, [""; 0]);
}

#[test]
fn there_is_always_a_legal_action_or_an_outcome_and_never_both() {
    each_step(|_, _, after| {
        assert_eq!(
            after.legal_actions().is_empty(),
            after.outcome().is_some(),
            "{}",
            context(after)
        );
    });
}

#[test]
fn no_king_is_captured_or_used_up() {
    each_step(|before, played, after| {
        for color in Color::ALL.into_iter().filter(|&color| before.board().king(color).is_some()) {
            assert!(
                after.board().king(color).is_some(),
                "{} in {}",
                played.action,
                context(before)
            );
        }
    });
}

#[test]
fn combinations_conserve_atoms() {
    each_step(|before, played, after| {
        if matches!(played.action, Action::Combine(_)) {
            for color in Color::ALL {
                let cleared = played.cleared.iter().filter(|(_, unit)| unit.color == color);
                let cleared: Atoms =
                    cleared.map(|(_, unit)| before.rules().atoms_in(unit.form)).sum();
                let pawns = played.line_up.iter().flat_map(|line_up| &line_up.pawns);
                let pawns = pawns.filter(|(_, unit)| unit.color == color);
                let pawns: Atoms = pawns.map(|(_, unit)| before.rules().atoms_in(unit.form)).sum();
                let now = after.atoms(color) + cleared;
                let filled = played.filled.iter().filter(|(_, unit)| unit.color == color);
                let filled: Atoms =
                    filled.map(|(_, unit)| before.rules().atoms_in(unit.form)).sum();
                assert_eq!(
                    now,
                    before.atoms(color) + filled + pawns,
                    "{} in {}",
                    played.action,
                    context(before)
                );
            }
        }
    });
}

#[test]
fn what_is_reported_as_played_is_what_happened() {
    each_step(|before, played, after| {
        let mut units: Vec<(Square, Unit)> = before.board().units().collect();
        units.retain(|unit| !played.captured.contains(unit) && !played.used.contains(unit));
        if let Action::Move(Move::Normal { from, to, promotion }) = played.action {
            units.retain(|&(square, unit)| (square, Some(unit)) != (from, played.moved));
            units.extend(played.moved.filter(|_| promotion.is_none()).map(|unit| (to, unit)));
        }
        for (square, _) in &mut units {
            *square = played
                .rook
                .filter(|rook| rook.from() == Some(*square))
                .map_or(*square, |rook| rook.to());
        }
        units.extend(played.placed.iter().chain(&played.filled));
        units.retain(|unit| !played.cleared.contains(unit));
        if let Some(line_up) = &played.line_up {
            for placed in &mut units {
                let way = line_up.pieces.iter().find(|way| (way.from, way.unit) == *placed);
                placed.0 = way.expect("every piece lines up").to;
            }
            units.extend(&line_up.pawns);
        }
        units.sort_by_key(|&(square, _)| square);
        assert_eq!(units, after.diagram().units, "{} in {}", played.action, context(before));
    });
}

#[test]
fn undo_restores_everything() {
    for original in GAMES.iter() {
        let mut game = Game::from(original.start().clone());
        for played in original.history() {
            let before = game.position().clone();
            game.play(&played.action).unwrap();
            assert_eq!(game.undo().as_ref(), Some(played));
            assert!(*game.position() == before, "{} in {}", played.action, context(&before));
            game.play(&played.action).unwrap();
        }
        assert!(game == *original);
        while game.undo().is_some() {}
        assert!(game.position() == original.start());
    }
}

#[test]
fn a_position_reloaded_from_its_text_goes_on_alike() {
    let reload = |position: &Position| {
        let text = position.to_string();
        let reloaded = Position::from_text(position.rules().clone(), &text)
            .unwrap_or_else(|error| panic!("{}: {error}", context(position)));
        assert_eq!(reloaded.to_string(), text, "{}", position.rules());
        assert_eq!(reloaded.outcome(), position.outcome(), "{}", context(position));
        assert_eq!(reloaded.legal_actions(), position.legal_actions(), "{}", context(position));
        reloaded
    };
    each_step(|before, played, after| {
        let mut reloaded = reload(before);
        let replayed = reloaded.play(&played.action).unwrap();
        // The text does not hold the positions that came before.
        if !after.to_string().ends_with("end=repetition") {
            assert_eq!(replayed, *played, "{}", context(before));
            assert_eq!(reloaded.to_string(), after.to_string(), "{}", context(before));
        }
        if after.outcome().is_some() {
            reload(after);
        }
    });
}

#[test]
fn the_generator_and_the_validator_agree_on_every_conceivable_action() {
    let mut step = 0;
    each_step(|_, _, position| {
        step += 1;
        let is_fleeting = position.retaliation().is_some() || position.to_string().contains("ep=");
        if step % 4 != 0 && !position.is_check() && !is_fleeting {
            return;
        }
        // One file and one rank too many, for the squares off the board.
        let size = position.board().size();
        let squares =
            || (0..=size).flat_map(move |x| (0..=size).filter_map(move |y| Square::new(x, y)));
        let mut conceivable: Vec<_> = squares().map(Action::Drop).collect();
        for (from, unit) in position.board().units() {
            for to in squares() {
                conceivable.push(Action::Move(Move::new(from, to)));
                if unit.form == Form::Kind(Kind::Pawn) && to.file().abs_diff(from.file()) < 2 {
                    let promoting =
                        |kind| Action::Move(Move::Normal { from, to, promotion: Some(kind) });
                    conceivable.extend(position.rules().catalogue().kinds().iter().map(promoting));
                }
            }
        }
        if position.rules().settings().get("set").unwrap() == "shogi" {
            conceivable.retain(|action| matches!(action, Action::Drop(_)));
            conceivable.extend(crate::shogi::conceivable(position).into_iter().map(Action::Move));
        }
        conceivable.push(Action::Pass);
        conceivable.retain(|action| position.check(action).is_ok());
        assert_eq!(position.legal_actions(), conceivable, "{}", context(position));
    });
}

#[test]
fn before_chess_no_king_is_ever_attacked() {
    each_step(|_, played, after| {
        if after.phase().is_before_chess() || played.new_phase == Some(Phase::Chess) {
            let kings = Color::ALL.map(|color| after.board().king(color));
            for color in Color::ALL {
                let attacked = after.dangers(color).attacked;
                assert!(
                    !attacked.iter().any(|&at| kings.contains(&Some(at))),
                    "{}",
                    context(after)
                );
            }
            // A hopper's reach counts on screens that the truce knows will leave.
            let atoms_stay = !after.rules().to_string().contains("atoms=removed");
            for (square, _) in after.board().units().filter(|_| atoms_stay) {
                let attacks = after.reach(square).attacks;
                assert!(!attacks.iter().any(|&at| kings.contains(&Some(at))), "{}", context(after));
            }
        }
    });
}

#[test]
fn action_texts_round_trip() {
    each_step(|before, played, _| {
        let text = before.rules().catalogue().spell(&played.action).to_string();
        assert_eq!(before.parse_action(&text).as_ref(), Ok(&played.action));
        assert_eq!(before.parse_action(&text.to_uppercase()).as_ref(), Ok(&played.action));
    });
}

#[test]
fn games_round_trip_through_links_and_records() {
    for game in GAMES.iter() {
        assert!(Game::from_link(&game.link()).is_ok_and(|read| read.history().eq(game.history())));
        assert_eq!(Game::from_record(&game.record()).unwrap().link(), game.link());
    }
}

#[test]
fn the_computer_finds_a_legal_action() {
    let (mut options, mut step) = (SearchOptions::default(), 0);
    options.nodes = Some(400);
    each_step(|before, _, _| {
        step += 1;
        if step % 20 == 0 {
            let advice = before.search(&options, &|| 0.0).unwrap();
            assert_eq!(before.check(&advice.action), Ok(()), "{}", context(before));
        }
    });
}

#[test]
fn rules_texts_round_trip() {
    for seed in 0..300 {
        let settings = random_settings(&mut seeded(seed));
        let text = settings.to_string();
        let reread: Settings = text.parse().unwrap();
        assert_eq!((&reread, reread.to_string()), (&settings, text.clone()));
        let shout = |item: &str| {
            if item.starts_with("piece.") { item.to_owned() } else { item.to_uppercase() }
        };
        let shouted = text.split(',').map(shout).collect::<Vec<_>>().join(",");
        assert_eq!(shouted.parse::<Rules>(), Rules::new(settings));
    }
}
