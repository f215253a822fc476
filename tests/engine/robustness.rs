//! No input makes the library panic, and whatever it accepts, it can write and read again.

use gochess::{Action, Atoms, Color, Combination, Diagram, Form, Kind, Move, OPTIONS, Phase};
use gochess::{Position, Rules, Settings, Source, Square, Unit};
use rand::prelude::*;

use crate::random::*;

const SCRAPS: &str = "0|1|9|19|255|256|65536|4294967296|99999999999999999999|-|+|=|,|.|/|{|}|(|)|@|>| |\n|\
    \0|é|𝔸|\u{feff}|K|k|P|p|w|f|{ZG}|{99W}|a1|a19|s1|s19|t1|none|chess|together| ep=a1-a3| ep=c4-c2|\
     ko=a1-s19| retaliate=s19| pair=away| passes=2| grace=255,255| turns=1000000,1000000| auto=0|\
     stones=1000000| quiet=1000000| army=K.P.W,R9| boards=0| end=repetition| - a1| - s19";

fn mutated(rng: &mut SmallRng, text: &str) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    for _ in 0..rng.random_range(1..=2) {
        let start =
            if rng.random_bool(0.3) { letters.len() } else { rng.random_range(0..=letters.len()) };
        let end = letters.len().min(start + rng.random_range(0..=2));
        let scrap = SCRAPS.split('|').choose(rng).filter(|_| rng.random_bool(0.8));
        letters.splice(start..end, scrap.unwrap_or_default().chars());
    }
    letters.into_iter().collect()
}

fn any_square(rng: &mut SmallRng, position: &Position) -> Square {
    let side = if rng.random_bool(0.9) { position.board().size() } else { Square::MAX_SIDE };
    Square::new(rng.random_range(0..side), rng.random_range(0..side)).unwrap()
}

fn any_squares(rng: &mut SmallRng, position: &Position) -> Vec<Square> {
    let mut squares = random_selection(rng, position, 5);
    let strays = *[0, 0, 0, 1, 2, 13, 400].choose(rng).unwrap();
    squares.extend((0..strays).map(|_| any_square(rng, position)).collect::<Vec<_>>());
    squares.split_off(if rng.random_bool(0.2) { squares.len() } else { 0 })
}

/// Calls every query with odd arguments, and plays whatever odd action turns out to be legal.
fn probe(rng: &mut SmallRng, position: &Position) {
    let (from, to) = (any_square(rng, position), any_square(rng, position));
    let (inputs, others) = (any_squares(rng, position), any_squares(rng, position));
    let kinds: Vec<_> = others.iter().map(|_| *Kind::BUILT_IN.choose(rng).unwrap()).collect();
    let _ =
        (position.mark_at(from), position.is_home(Color::Black, from), position.check_drop(from));
    let _ = (position.reach(from), position.legal_moves_from(from), position.stack_targets(from));
    let _ = (position.sources(&inputs), position.extensions(&inputs), position.buildable_now());
    let _ =
        (position.pass_risk(), position.retaliation(), position.next_stone(), position.perft(1));
    let _ = (position.stones_left(), position.turns_left(Color::White), position.homes_matter());

    let promotion = kinds.first().copied();
    let mut actions =
        vec![Action::Drop(to), Action::Move(Move::Normal { from, to, promotion }), Action::Pass];
    let chain = Source::Chain { inputs: inputs.clone(), catalysts: others.clone() };
    for source in [position.chain_of(&inputs), chain, Source::Stack { from, to }] {
        let _ = (position.offers(&source), position.allows_fission(&source));
        let _ = position.workbench(&source, &kinds, &inputs);
        if let Some(built) = random_build(rng, position, &source) {
            let outputs: Vec<_> = built.outputs().iter().map(|&(_, kind)| kind).collect();
            let _ =
                position.workbench(&source, &outputs, &others[..others.len().min(outputs.len())]);
        }
        let outputs = others.iter().copied().zip(kinds.iter().copied()).collect();
        actions.push(Action::Combine(Combination::new(source, outputs)));
    }
    for action in actions {
        let mut next = position.clone();
        match next.play(&action) {
            Ok(_) => assert_eq!(action.to_string().parse(), Ok(action)),
            Err(refusal) => assert!(next == *position, "{action}: {refusal}"),
        }
    }
}

#[test]
fn mutated_positions_are_refused_or_can_be_played_and_reloaded() {
    let mut accepted = 0;
    for seed in 0..300 {
        let rng = &mut seeded(seed);
        let rules = random_rules(rng);
        let start = if seed % 2 == 0 {
            random_position(rng, &rules, 6)
        } else {
            Position::new(rules.clone())
        };
        let length = rng.random_range(0..30);
        let original = random_game(rng, start, length).position().to_string();
        for _ in 0..60 {
            let text = mutated(rng, &original);
            let _ = (
                Position::text_has_castling(&text),
                text.parse::<Diagram>().map(|read| read.to_string()),
            );
            let Ok(position) = Position::from_text(rules.clone(), &text) else { continue };
            accepted += 1;
            probe(rng, &position);
            for position in [random_game(rng, position.clone(), 3).position(), &position] {
                let reloaded = Position::from_text(rules.clone(), &position.to_string());
                assert_eq!(
                    reloaded.map(|read| read.to_string()),
                    Ok(position.to_string()),
                    "{rules}: {text}"
                );
            }
        }
    }
    assert!(accepted > 1_000, "only {accepted} texts were accepted");
}

#[test]
fn mutated_rules_and_actions_are_refused_or_round_trip() {
    let rng = &mut seeded(0);
    let actions = ["@k10", "e18-e19=Q", "c3+(c4)+c5=N@c5+F@c3", "c3>c4=N@c4", "pass"];
    for _ in 0..3_000 {
        let original = random_settings(rng).to_string();
        if let Ok(rules) = mutated(rng, &original).parse::<Rules>() {
            assert_eq!(rules.to_string().parse(), Ok(rules));
        }
        for original in actions {
            if let Ok(action) = mutated(rng, original).parse::<Action>() {
                assert_eq!(action.to_string().parse(), Ok(action));
            }
        }
    }
}

#[test]
fn absurd_diagrams_are_refused() {
    let corner = Square::new(0, 0).unwrap();
    let huge = Unit { color: Color::White, form: Form::Pile(Atoms::new(u16::MAX, u16::MAX)) };
    let ferz = Unit::new(Color::White, Kind::Ferz);
    for (size, units, code) in [
        (0, vec![], "wrong-size"),
        (255, vec![(corner, ferz)], "wrong-size"),
        (19, vec![(corner, huge); 70_000], "bad-pile"),
        (19, vec![(corner, ferz); 500], "bad-square"),
    ] {
        let diagram = Diagram { size, units, turn: Color::White, phase: Phase::Drop };
        let _ = diagram.to_string();
        assert_eq!(Position::from_diagram(Rules::default(), diagram).unwrap_err().code(), code);
    }
}

#[test]
fn every_value_of_every_option_has_a_finished_sentence() {
    for settings in
        (0..200).map(|seed| random_settings(&mut seeded(seed))).chain([Settings::default()])
    {
        for option in OPTIONS {
            let sentence = settings.sentence(option);
            assert!(
                sentence.ends_with('.') && !sentence.contains('#'),
                "{}: {sentence}",
                option.key
            );
        }
    }
}
