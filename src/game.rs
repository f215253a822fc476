mod line;
mod notes;
mod paths;
mod variations;

pub use notes::NoteError;
pub(crate) use notes::{MAX_NOTE_BYTES, NOTES_TOO_LONG, RESULTS, is_tag_name_char};
pub use paths::EditError;
pub use variations::{Variation, VariationError};

use self::line::Fork;
use crate::play::{Action, IllegalAction, Played, Position, Undo};
use crate::rules::Rules;

/// A position with its history, its tags, its comments and its [variations](Game::variations).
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
    /// The variations at each point of the line: one more than there are actions.
    forks: Vec<Fork>,
    /// How many actions the line and the variations hold together.
    actions: usize,
    notes: notes::Notes,
}

impl Game {
    /// The most actions that a game may have, those of its variations included.
    /// Whatever can be played can also be stored.
    pub const MAX_ACTIONS: usize = 50_000;
    /// The most actions that may be tried from one point of a game.
    pub const MAX_CONTINUATIONS: usize = 1_000;
    /// How deeply variations may be nested.
    pub const MAX_NESTING: usize = 100;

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
        self.find_place(action)?;
        self.position.check(action)
    }

    /// Plays an action. A refused one changes nothing.
    ///
    /// If a variation at the end of the line begins with it, that action and its comment join the
    /// line, and the rest becomes the first variation at the new end.
    pub fn play(&mut self, action: &Action) -> Result<&Played, IllegalAction> {
        let index = self.history.len();
        if let Some(place) = self.find_place(action)? {
            self.step_into(place);
        } else {
            let done = self.position.play_undoably(action)?;
            self.advance(done, String::new(), Fork::new());
            self.actions += 1;
        }
        Ok(&self.history[index].0)
    }

    /// Takes back the last action, if there is one, and drops its comment.
    /// If variations begin after it, it is kept with them, as by [`Game::branch`].
    pub fn undo(&mut self) -> Option<Played> {
        if !self.end().is_empty() {
            let played = self.history.last()?.0.clone();
            self.rewind_keeping(self.history.len() - 1, usize::MAX);
            return Some(played);
        }
        let (played, comment, _) = self.retreat()?;
        self.actions -= 1;
        self.notes.release(comment.len());
        Some(played)
    }

    /// Which variation at the end begins with an action.
    fn place_of(&self, action: &Action) -> Option<usize> {
        self.end().iter().position(|line| line.begins_with(action))
    }

    /// The same, but if none does, there must be room for it.
    fn find_place(&self, action: &Action) -> Result<Option<usize>, IllegalAction> {
        match self.place_of(action) {
            None if self.actions == Game::MAX_ACTIONS => {
                Err(IllegalAction::GameTooLong { limit: Game::MAX_ACTIONS })
            }
            None if self.end().len() == Game::MAX_CONTINUATIONS => {
                Err(IllegalAction::TooManyVariations { limit: Game::MAX_CONTINUATIONS })
            }
            place => Ok(place),
        }
    }

    /// Adds to the line what the position has just played.
    fn advance(&mut self, done: (Played, Undo), comment: String, fork: Fork) {
        self.history.push(done);
        self.notes.add_action(comment);
        self.forks.push(fork);
    }

    /// Takes the last action off the line, with its comment and the variations after it.
    fn retreat(&mut self) -> Option<(Played, String, Fork)> {
        let (played, undo) = self.history.pop()?;
        self.position.undo(&undo);
        Some((played, self.notes.remove_action(), self.forks.pop()?))
    }
}

impl From<Position> for Game {
    fn from(start: Position) -> Game {
        Game {
            position: start.clone(),
            start,
            history: Vec::new(),
            forks: vec![Fork::new()],
            actions: 0,
            notes: notes::Notes::new(),
        }
    }
}
