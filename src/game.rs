mod notes;

pub use notes::NoteError;
pub(crate) use notes::{MAX_NOTE_BYTES, RESULTS, is_tag_name_char};

use crate::play::{Action, IllegalAction, Played, Position, Undo};
use crate::rules::Rules;

/// A position with its history, its tags and its comments.
///
/// ```
/// # use gochess::{Game, Rules};
/// let mut game = Game::new(Rules::default());
/// game.play(&"@k10".parse()?)?;
///
/// let refusal = game.play(&"@k11".parse()?).unwrap_err();
/// assert_eq!(refusal.to_string(), "One stone of each pair must go in your home rows.");
///
/// game.undo();
/// assert_eq!(game.position(), game.start());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    position: Position,
    history: Vec<(Played, Undo)>,
    notes: notes::Notes,
}

impl Game {
    /// The most actions that a game may have. Whatever can be played can also be stored.
    pub const MAX_ACTIONS: usize = 50_000;

    /// A game on the empty board.
    pub fn new(rules: Rules) -> Game {
        Game::from(Position::new(rules))
    }

    /// The position from which the game began.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// What has been played, first action first.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = &Played> + ExactSizeIterator {
        self.history.iter().map(|(played, _)| played)
    }

    /// Whether an action may be played, and if not, why.
    pub fn check(&self, action: &Action) -> Result<(), IllegalAction> {
        self.check_length()?;
        self.position.check(action)
    }

    /// Plays an action. A refused one changes nothing.
    pub fn play(&mut self, action: &Action) -> Result<&Played, IllegalAction> {
        self.check_length()?;
        let index = self.history.len();
        self.history.push(self.position.play_undoably(action)?);
        self.notes.add_action();
        Ok(&self.history[index].0)
    }

    /// Takes back the last action, if there is one, and drops its comment.
    pub fn undo(&mut self) -> Option<Played> {
        let (played, undo) = self.history.pop()?;
        self.position.take_back(&played, &undo);
        self.notes.remove_action();
        Some(played)
    }

    fn check_length(&self) -> Result<(), IllegalAction> {
        if self.history.len() < Game::MAX_ACTIONS {
            Ok(())
        } else {
            Err(IllegalAction::GameTooLong(Game::MAX_ACTIONS))
        }
    }
}

impl From<Position> for Game {
    fn from(start: Position) -> Game {
        Game { position: start.clone(), start, history: Vec::new(), notes: notes::Notes::new() }
    }
}
