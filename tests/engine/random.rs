//! Seeded random rules, positions and games.

use gochess::{
    Action, Atoms, Color, Combination, Diagram, Domain, Form, Game, Kind, Move, OPTIONS, Phase,
    Position, Rules, Settings, Source, Square, Unit,
};
use rand::prelude::*;

pub fn seeded(seed: u64) -> SmallRng {
    SmallRng::seed_from_u64(seed)
}

/// A valid mixture of all the options, on a small board and with short phases.
pub fn random_rules(rng: &mut SmallRng) -> Rules {
    loop {
        if let Ok(rules) = Rules::new(random_settings(rng)) {
            return rules;
        }
    }
}

/// These would nearly always rule out `schedule=together`.
const BEFORE_CHESS: [&str; 4] = ["territory", "march", "extra-stones", "extra-turns"];

/// These are set last, and then with all that they need, which chance would seldom give.
const DEMANDING: [(&str, &[(&str, &str)]); 2] = [
    ("line-up", &[("atoms", "removed"), ("combine-until", "0"), ("home", "2")]),
    ("safe-home", &[("territory", "filled"), ("enemy-home", "closed")]),
];

/// Values that are valid each by itself.
pub fn random_settings(rng: &mut SmallRng) -> Settings {
    let mut settings = Settings::default();
    for option in OPTIONS {
        let is_together = settings.get("schedule").unwrap() == "together";
        let word = option.words.choose(rng).map(|word| word.value.to_owned());
        let value = match option.domain {
            _ if DEMANDING.iter().any(|(key, _)| *key == option.key) => continue,
            _ if option.key.starts_with("combine-") && rng.random_bool(0.4) => continue,
            _ if BEFORE_CHESS.contains(&option.key) && (is_together || rng.random_bool(0.5)) => {
                continue;
            }
            Domain::Number { min, max, .. } if word.is_none() || rng.random_bool(0.6) => {
                let range = match option.key {
                    "size" => 5..=8,
                    "stones" => 12..=50,
                    "drop-turns" => 6..=30,
                    "quiet-turns" => 3..=20,
                    "combine-turns" | "combine-from" | "combine-until" => 0..=12,
                    _ => min..=max.min(3),
                };
                rng.random_range(range).to_string()
            }
            Domain::Flags(flags) if rng.random_bool(0.5) => {
                let count = rng.random_range(1..=flags.len());
                let chosen = flags.choose_multiple(rng, count).map(|flag| flag.value);
                chosen.collect::<Vec<_>>().join("+")
            }
            _ => word.unwrap(),
        };
        settings.set(option.key, &value).unwrap();
    }
    for (key, needs) in DEMANDING {
        if settings.get("schedule").unwrap() == "phases" && rng.random_bool(0.25) {
            settings.set(key, "yes").unwrap();
            needs.iter().for_each(|(key, value)| settings.set(key, value).unwrap());
        }
    }
    if rng.random_bool(0.4) {
        for code in ["X", "J2", "NR"] {
            settings.set(&format!("piece.{code}"), &crate::betza::random_parts(rng).0).unwrap();
            let cost = ["2W", "1W1F", "2F", "2W1F"].choose(rng).unwrap();
            settings.set(&format!("cost.{code}"), cost).unwrap();
        }
    }
    let catalogue = settings.catalogue().clone();
    let is_built = |kind: Kind| {
        !kind.is_atom() && catalogue.kinds().iter().all(|other| other.promoted() != Some(kind))
    };
    let pieces: Vec<_> = settings.kinds().iter().filter(|&kind| is_built(kind)).collect();
    for &kind in &pieces {
        if rng.random_bool(0.1) {
            let size = rng.random_range(2..=4);
            let wazirs = rng.random_range(0..=size);
            let cost = Atoms::new(wazirs, size - wazirs);
            settings.set(&format!("cost.{}", catalogue[kind].code()), &cost.to_string()).unwrap();
        }
        if kind != Kind::King && rng.random_bool(0.15) {
            let cap = rng.random_range(0..=2).to_string();
            settings.set(&format!("max.{}", catalogue[kind].code()), &cap).unwrap();
        }
        if ![Kind::King, Kind::Guard].contains(&kind) && rng.random_bool(0.03) {
            settings.set(&format!("needs.{}", catalogue[kind].code()), "G").unwrap();
        }
    }
    settings
}

/// A possible, unfinished position after the drops, with about so many units a side besides the kings.
pub fn random_position(rng: &mut SmallRng, rules: &Rules, units_a_side: usize) -> Position {
    let empty = Position::new(rules.clone());
    let mut squares: Vec<_> = empty.board().squares().collect();
    let kinds: Vec<_> = rules.buildable().iter().filter(|&kind| kind != Kind::King).collect();
    let own: Vec<_> = rules.catalogue().own_kinds().iter().collect();
    let is_pawn_game = rng.random_bool(0.25);
    let mut attempts = 0;
    loop {
        // Under a few rules, hardly any crowded board is legal.
        let count = 2 * units_a_side.saturating_sub(attempts / 2000) + 2;
        attempts += 1;
        squares.shuffle(rng);
        let mut units = Vec::new();
        for (index, &square) in squares.iter().take(count).enumerate() {
            let form = match rng.random_range(0..20) {
                _ if index < 2 && rng.random_bool(0.85) => Form::Kind(Kind::King),
                0 => Form::Pile(Atoms::new(rng.random_range(1..=2), rng.random_range(1..=2))),
                1..=2 => Form::Kind(Kind::Pawn),
                12.. if is_pawn_game => Form::Kind(Kind::Pawn),
                3..=6 if !own.is_empty() => Form::Kind(*own.choose(rng).unwrap()),
                3..=7 => Form::Kind(*kinds.choose(rng).unwrap()),
                _ => Form::Kind(*[Kind::Wazir, Kind::Ferz].choose(rng).unwrap()),
            };
            units.push((square, Unit { color: Color::ALL[index % 2], form }));
        }
        let phase = match empty.phase() {
            Phase::Together => Phase::Together,
            _ => *[Phase::Combine, Phase::Chess].choose(rng).unwrap(),
        };
        let diagram =
            Diagram { size: rules.size(), units, turn: *Color::ALL.choose(rng).unwrap(), phase };
        let mut text = rules.catalogue().spell(&diagram).to_string();
        match phase {
            Phase::Chess if rng.random_bool(0.3) => text += " grace=2,2",
            Phase::Together => text += " stones=0",
            _ => {}
        }
        match Position::from_text(rules.clone(), &text) {
            Ok(position) if position.outcome().is_none() => return position,
            _ => {}
        }
    }
}

/// Up to `most` units of the side to move, each near an earlier one.
pub fn random_selection(rng: &mut SmallRng, position: &Position, most: usize) -> Vec<Square> {
    let is_own = |unit: Unit| unit.color == position.turn() && unit.kind() != Some(Kind::King);
    let mut own: Vec<_> =
        position.board().units().filter(|&(_, unit)| is_own(unit)).map(|(at, _)| at).collect();
    own.shuffle(rng);
    let mut selection = Vec::from_iter(own.pop());
    for _ in 1..rng.random_range(1..=most) {
        let range = if rng.random_bool(0.8) { 1 } else { 3 };
        let is_near =
            |&unit: &Square| selection.iter().any(|&other| distance(unit, other) <= range);
        if let Some(index) = own.iter().position(is_near) {
            selection.push(own.remove(index));
        }
    }
    selection
}

/// In king's steps.
pub fn distance(a: Square, b: Square) -> u8 {
    a.file().abs_diff(b.file()).max(a.rank().abs_diff(b.rank()))
}

/// Follows random choices of the workbench to their end.
pub fn random_build(
    rng: &mut SmallRng,
    position: &Position,
    source: &Source,
) -> Option<Combination> {
    let (mut outputs, mut placed) = (Vec::new(), Vec::new());
    loop {
        let bench = position.workbench(source, &outputs, &placed).ok()?;
        match (bench.choices.iter().choose(rng), bench.squares.choose(rng)) {
            (Some(kind), _) => outputs.push(kind),
            (_, Some(&square)) => placed.push(square),
            _ => return bench.combination,
        }
    }
}

fn random_combination(rng: &mut SmallRng, position: &Position) -> Option<Combination> {
    let needs_king = position.board().king(position.turn()).is_none();
    let sources = match needs_king.then(|| position.sites(Kind::King)) {
        Some(sites) if !sites.is_empty() => sites,
        _ => position.sources(&random_selection(rng, position, 4)).ok()?,
    };
    let source = sources.choose(rng)?;
    if rng.random_bool(0.3) {
        return random_build(rng, position, source);
    }
    let offers = position.offers(source).ok()?;
    let offer = if needs_king { offers.first() } else { offers.choose(rng) };
    offer?.combinations.choose(rng).cloned()
}

/// A legal action, with a taste for kings, combinations and captures so that games get somewhere.
pub fn random_action(rng: &mut SmallRng, position: &Position) -> Action {
    let has_king = position.board().king(position.turn()).is_some();
    if rng.random_bool(if has_king { 0.5 } else { 0.9 })
        && let Some(combination) = random_combination(rng, position)
    {
        return Action::Combine(combination);
    }
    let actions = position.legal_actions();
    let captures = |action: &&Action| match action {
        Action::Drop(square) => !position.check_drop(*square).unwrap().is_empty(),
        Action::Move(chosen) => position.board().unit_at(chosen.to()).is_some(),
        _ => false,
    };
    let is_pawn_move = |action: &&Action| {
        matches!(action, Action::Move(Move::Normal { from, .. })
            if position.board().unit_at(*from).is_some_and(|unit| unit.kind() == Some(Kind::Pawn)))
    };
    let favourite = match rng.random_range(0..1000) {
        0 => [Action::Resign, Action::Draw].choose(rng),
        1..400 => actions.iter().filter(captures).choose(rng),
        400..550 => actions.iter().filter(is_pawn_move).choose(rng),
        550..800 => actions.iter().filter(|action| matches!(action, Action::Drop(_))).choose(rng),
        _ => None,
    };
    favourite.or(actions.choose(rng)).expect("an unfinished game has a legal action").clone()
}

/// Plays on until the game ends or has `most_actions`.
pub fn random_game(rng: &mut SmallRng, start: Position, most_actions: usize) -> Game {
    let mut game = Game::from(start);
    while game.position().outcome().is_none() && game.history().len() < most_actions {
        let action = random_action(rng, game.position());
        game.play(&action).unwrap();
    }
    game
}
