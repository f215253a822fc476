//! Looking at and editing any point of a game's tree, named by the actions that lead to it.

use super::line::Fork;
use super::{Game, NoteError, Variation};
use crate::message::coded_error;
use crate::play::{Action, IllegalAction, Played};

coded_error! {
    /// Why an edit of a game's tree was refused.
    pub enum EditError {
        #[error("{0}")]
        #[strum(transparent)]
        Illegal(#[from] IllegalAction),
        #[error("{0}")]
        #[strum(transparent)]
        Note(#[from] NoteError),
        #[error("Those actions do not lead into a variation of this game.")]
        NotAVariation,
        #[error("These games have different rules, or began from different positions.")]
        DifferentStart,
    }
}

impl Game {
    /// A game from the same start whose line is `path`, without variations, tags or comments.
    pub fn at(&self, path: &[Action]) -> Result<Game, IllegalAction> {
        let shared = self.shared_length(path);
        let mut game = Game::from(self.start.clone());
        game.position = self.position.clone();
        for (_, undo) in self.history[shared..].iter().rev() {
            game.position.undo(undo);
        }
        for done in &self.history[..shared] {
            game.advance(done.clone(), String::new(), Fork::new());
        }
        game.actions = shared;
        for action in &path[shared..] {
            game.play(action)?;
        }
        Ok(game)
    }

    /// Keeps `path` as a variation, unless the game has it already, and sets the comment at its
    /// end if one is given. The game's own line stays as it is.
    ///
    /// ```
    /// # use gochess::Game;
    /// let mut game = Game::from_record("@k17 @k16")?;
    /// game.add_line(&["@k17".parse()?, "@c3".parse()?], Some("Bolder."))?;
    /// assert!(game.record().contains("1. @k17 @k16 (1... @c3 {Bolder.})"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn add_line(&mut self, path: &[Action], comment: Option<&str>) -> Result<(), EditError> {
        self.visit(path, |game| match comment {
            Some(text) => Ok(game.set_comment(path.len(), text)?),
            None => Ok(()),
        })
    }

    /// Makes `path` the game's own line. Whatever it replaces is kept as a variation.
    pub fn follow_line(&mut self, path: &[Action]) -> Result<(), IllegalAction> {
        let mut game = self.clone();
        let shared = self.shared_length(path);
        game.rewind_keeping(shared, usize::MAX);
        for action in &path[shared..] {
            game.play(action)?;
        }
        *self = game;
        Ok(())
    }

    /// Takes the last action of `path` out of its variation, with all that follows it.
    /// [`Game::merge`] with the result puts it back.
    pub fn cut_line(&mut self, path: &[Action]) -> Result<Game, EditError> {
        let is_aside = self.shared_length(path) < path.len();
        let (last, stem) =
            path.split_last().filter(|_| is_aside).ok_or(EditError::NotAVariation)?;
        let mut cutting = self.at(stem)?;
        self.visit(stem, |game| {
            let place = game.place_of(last).ok_or(EditError::NotAVariation)?;
            let line = game.forks[stem.len()].remove(place);
            let (actions, bytes) = line.size();
            game.actions -= actions;
            game.notes.release(bytes);
            cutting.actions += actions;
            cutting.notes.make_room(0, bytes)?;
            cutting.forks[stem.len()].push(line);
            Ok(())
        })?;
        Ok(cutting)
    }

    /// Adds the lines, comments and tags of another copy of this game. The game's own line and
    /// tags stay as they are. Where two comments differ, both are kept.
    pub fn merge(&mut self, other: &Game) -> Result<(), EditError> {
        if !self.start.is_same_start(&other.start) {
            return Err(EditError::DifferentStart);
        }
        self.visit(&[], |game| {
            for (name, value) in other.tags() {
                if name != "Result" && !game.tags().any(|(own, _)| own.eq_ignore_ascii_case(name)) {
                    game.set_tag(name, Some(value))?;
                }
            }
            game.merge_comment(&other.comments()[0])?;
            let comments = other.comments()[1..].iter().map(String::as_str);
            game.absorb(&mut other.history().zip(comments), &other.variations())
        })
    }

    /// How many actions of `path` the game's own line begins with.
    pub(crate) fn shared_length(&self, path: &[Action]) -> usize {
        self.history().zip(path).take_while(|(played, action)| played.is(action)).count()
    }

    /// Runs `edit` at the end of `path`, and comes back. It works on a copy, so that a refusal
    /// changes nothing.
    fn visit(
        &mut self,
        path: &[Action],
        edit: impl FnOnce(&mut Game) -> Result<(), EditError>,
    ) -> Result<(), EditError> {
        let mut game = self.clone();
        let shared = self.shared_length(path);
        game.rewind_keeping(shared, usize::MAX);
        let places = path[shared..].iter().map(|action| game.enter(action));
        let places = places.collect::<Result<Vec<_>, _>>()?;
        edit(&mut game)?;
        for (index, place) in places.into_iter().enumerate().rev() {
            game.rewind_keeping(shared + index, place);
        }
        for played in self.history().skip(shared) {
            game.play(&played.action)?;
        }
        game.notes.claimed_result = self.notes.claimed_result;
        *self = game;
        Ok(())
    }

    /// Plays an action, and tells the place among its siblings to which it is to go back.
    fn enter(&mut self, action: &Action) -> Result<usize, IllegalAction> {
        let place = self.place_of(action).unwrap_or(usize::MAX);
        self.play(action)?;
        Ok(place)
    }

    /// Walks along a line of another game, and visits its variations on the way back.
    fn absorb(
        &mut self,
        line: &mut dyn Iterator<Item = (&Played, &str)>,
        mut variations: &[Variation],
    ) -> Result<(), EditError> {
        let mut places = Vec::new();
        for (played, comment) in line {
            places.push(self.enter(&played.action)?);
            self.merge_comment(comment)?;
        }
        loop {
            let at = self.history.len();
            let (earlier, here) =
                variations.split_at(variations.partition_point(|other| other.at() < at));
            variations = earlier;
            for other in here {
                self.absorb(&mut other.actions().zip(other.comments()), &other.variations())?;
            }
            let Some(place) = places.pop() else { return Ok(()) };
            self.rewind_keeping(at - 1, place);
        }
    }

    fn merge_comment(&mut self, text: &str) -> Result<(), NoteError> {
        let index = self.history.len();
        match self.comments()[index].as_str() {
            own if own.contains(text) => Ok(()),
            own if text.contains(own) => self.set_comment(index, text),
            _ => self.add_comment(text),
        }
    }
}
