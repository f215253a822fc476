use std::path::PathBuf;
use std::sync::LazyLock;

use gochess::{
    Action, Atoms, Color, Diagram, Form, Game, Kind, Phase, Piece, Position, PositionError, Rules,
    Square, Unit,
};

static STANDARD: LazyLock<Rules> = LazyLock::new(Rules::default);

/// A built-in kind's row of the chart.
pub fn chart(kind: Kind) -> &'static Piece {
    &STANDARD.catalogue()[kind]
}

pub fn kind_of(code: &str) -> Kind {
    STANDARD.catalogue().find(code).unwrap()
}

pub fn position(rules: &str, text: &str) -> Position {
    Position::from_text(rules.parse().unwrap(), text)
        .unwrap_or_else(|error| panic!("{rules}: {text}: {error}"))
}

/// A position from a list such as `K@e1 nw@d3 2W1F@c3` (Black in lower case), and the fields
/// that follow the board in its text.
#[track_caller]
pub fn setup(rules: &str, units: &str, fields: &str) -> Position {
    try_setup(rules, units, fields).unwrap_or_else(|error| panic!("{units} {fields}: {error}"))
}

pub fn try_setup(rules: &str, units: &str, fields: &str) -> Result<Position, PositionError> {
    let rules: Rules = rules.parse().unwrap();
    let units = units.split_whitespace().map(|unit| placed_unit(unit, &rules)).collect();
    let diagram = Diagram { size: rules.size(), units, turn: Color::White, phase: Phase::Drop };
    let text = rules.catalogue().spell(&diagram).to_string().replace("w drop", fields);
    Position::from_text(rules, &text)
}

fn placed_unit(text: &str, rules: &Rules) -> (Square, Unit) {
    let (code, square) = text.split_once('@').unwrap();
    let color = if code == code.to_uppercase() { Color::White } else { Color::Black };
    let count = |letter| {
        let (before, _) = code.split_once([letter, char::to_ascii_lowercase(&letter)])?;
        before.rsplit(char::is_alphabetic).next()?.parse().ok()
    };
    let pile = Form::Pile(Atoms::new(count('W').unwrap_or(0), count('F').unwrap_or(0)));
    (
        square.parse().unwrap(),
        Unit { color, form: rules.catalogue().find(code).map_or(pile, Form::Kind) },
    )
}

/// The units as [`setup`] takes them, in the order of their squares.
pub fn units(position: &Position) -> String {
    let listed = position.board().units().map(|(square, unit)| format!("{unit}@{square}"));
    listed.collect::<Vec<_>>().join(" ").replace(['{', '}'], "")
}

/// The codes of some kinds, separated by spaces.
pub fn codes(kinds: impl IntoIterator<Item = Kind>) -> String {
    kinds.into_iter().map(|kind| chart(kind).code()).collect::<Vec<_>>().join(" ")
}

/// Such as "White wins (checkmate)", or "goes on".
pub fn ending(position: &Position) -> String {
    position.outcome().map_or("goes on".to_owned(), |outcome| outcome.to_string())
}

pub fn action(text: &str) -> Action {
    text.parse().unwrap()
}

pub fn squares(text: &str) -> Vec<Square> {
    text.split_whitespace().map(|square| square.parse().unwrap()).collect()
}

/// Plays space-separated actions.
pub fn after(mut position: Position, actions: &str) -> Position {
    for text in actions.split_whitespace() {
        position.play(&action(text)).unwrap_or_else(|error| panic!("{text}: {error}"));
    }
    position
}

pub fn game(rules: &str, actions: &str) -> Game {
    let mut game = Game::new(rules.parse().unwrap());
    for text in actions.split_whitespace() {
        game.play(&action(text)).unwrap_or_else(|error| panic!("{text}: {error}"));
    }
    game
}

/// The code of the refusal, or "legal".
pub fn verdict(position: &Position, text: &str) -> &'static str {
    position.check(&action(text)).map_or_else(|refusal| refusal.code(), |()| "legal")
}

/// Asserts the verdict on each of some space-separated actions.
#[track_caller]
pub fn expect(position: &Position, actions: &str, expected: &str) {
    for text in actions.split_whitespace() {
        assert_eq!(verdict(position, text), expected, "{text} in {position}");
    }
}

/// The legal moves from one square, separated by spaces.
pub fn moves_from(position: &Position, from: &str) -> String {
    let moves =
        position.legal_moves().into_iter().filter(|legal| legal.from() == from.parse().ok());
    moves.map(|legal| legal.to_string()).collect::<Vec<_>>().join(" ")
}

/// A folder of other people's data, which is not part of the project. A variable names it.
pub fn folder_in(variable: &str) -> PathBuf {
    std::env::var_os(variable).unwrap_or_else(|| panic!("{variable} must name a folder")).into()
}
