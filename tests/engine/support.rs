use std::path::PathBuf;

use gochess::{Action, Game, Position, Square};

pub fn position(rules: &str, text: &str) -> Position {
    Position::from_text(rules.parse().unwrap(), text)
        .unwrap_or_else(|error| panic!("{rules}: {text}: {error}"))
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

/// The legal moves from one square, separated by spaces.
pub fn moves_from(position: &Position, from: &str) -> String {
    let moves = position.legal_moves().into_iter().filter(|legal| legal.from.to_string() == from);
    moves.map(|legal| legal.to_string()).collect::<Vec<_>>().join(" ")
}

/// A folder of other people's data, which is not part of the project.
pub fn public_data(name: &str) -> Option<PathBuf> {
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../shared/public").join(name);
    if !folder.is_dir() {
        // Written past the test harness, which hides what a passing test prints.
        let note = format!("skipped: there is no ../shared/public/{name}\n");
        std::io::Write::write_all(&mut std::io::stderr(), note.as_bytes()).unwrap();
    }
    folder.is_dir().then_some(folder)
}
