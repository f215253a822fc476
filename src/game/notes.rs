//! What a game carries besides its actions: tags and comments.

use super::Game;
use crate::board::Color;
use crate::message::coded_error;

const MAX_TAGS: usize = 200;
const MAX_NAME: usize = 64;
/// For all tag values and comments together, so that every game's record can be read back.
pub(crate) const MAX_NOTE_BYTES: usize = 2_000_000;

/// White wins, Black wins, a draw, and no result yet.
pub(crate) const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];
/// The tags that are spelled this way in whatever case they are given.
const ROSTER: [&str; 7] = ["Event", "Site", "Date", "Round", "White", "Black", "Result"];
/// The tags that a record derives from the game itself.
const RESERVED: [&str; 4] = ["GoChess", "Rules", "Position", "FEN"];

coded_error! {
    /// Why a tag or a comment was refused.
    pub enum NoteError {
        #[error("A tag's name is a letter, then letters, digits, “_” or “-”: {limit} at most.")]
        TagName { limit: usize },
        #[error("The tag {name} follows from the game itself, and cannot be set.")]
        ReservedTag { name: &'static str },
        #[error("A result is 1-0, 0-1, 1/2-1/2 or *.")]
        BadResult,
        #[error("The result is given as {claimed}, but the game ended {actual}.")]
        WrongResult { claimed: &'static str, actual: &'static str },
        #[error("Comments are numbered 0 to {last} in this game.")]
        CommentIndex { last: usize },
        #[error("A game may have {tags} tags, and {bytes} bytes of tags and comments.")]
        NotesTooLong { tags: usize, bytes: usize },
    }
}

pub(crate) const NOTES_TOO_LONG: NoteError =
    NoteError::NotesTooLong { tags: MAX_TAGS, bytes: MAX_NOTE_BYTES };

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Notes {
    tags: Vec<(String, String)>,
    /// One more than there are actions.
    comments: Vec<String>,
    /// A result that the actions do not show, such as a loss on time.
    pub claimed_result: Option<&'static str>,
    /// Of the tag values and all comments, those in variations too.
    bytes: usize,
}

impl Notes {
    pub fn new() -> Notes {
        Notes { tags: Vec::new(), comments: vec![String::new()], claimed_result: None, bytes: 0 }
    }

    /// The comment is one that is counted already.
    pub fn add_action(&mut self, comment: String) {
        self.comments.push(comment);
        self.claimed_result = None;
    }

    /// The comment stays counted until it is released.
    pub fn remove_action(&mut self) -> String {
        self.claimed_result = None;
        self.comments.pop().unwrap_or_default()
    }

    pub fn release(&mut self, bytes: usize) {
        self.bytes -= bytes;
    }

    pub fn make_room(&mut self, old: usize, new: usize) -> Result<(), NoteError> {
        let bytes = self.bytes - old + new;
        if bytes > MAX_NOTE_BYTES {
            return Err(NOTES_TOO_LONG);
        }
        self.bytes = bytes;
        Ok(())
    }
}

pub(crate) fn is_tag_name_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || c == '-'
}

/// Turns CR LF, CR and LF alike into `line_end`.
fn with_line_ends(text: &str, line_end: &str) -> String {
    text.replace("\r\n", "\n").replace(['\r', '\n'], line_end)
}

impl Game {
    /// The names and values of the tags, such as `White`, `Black` and `Date`, oldest first.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        let tags = self.notes.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        tags.chain(self.notes.claimed_result.map(|result| ("Result", result)))
    }

    /// Sets or removes a tag. Letter case does not tell names apart, and line ends become spaces.
    ///
    /// `Result` holds only a result that the actions do not show, such as a loss on time, and
    /// lapses when the line changes.
    pub fn set_tag(&mut self, name: &str, value: Option<&str>) -> Result<(), NoteError> {
        let is_named = |other: &&str| other.eq_ignore_ascii_case(name);
        let starts_well = name.starts_with(|c: char| c.is_ascii_alphabetic());
        if !starts_well || name.len() > MAX_NAME || !name.chars().all(is_tag_name_char) {
            return Err(NoteError::TagName { limit: MAX_NAME });
        }
        if let Some(reserved) = RESERVED.into_iter().find(is_named) {
            return Err(NoteError::ReservedTag { name: reserved });
        }
        let name = ROSTER.into_iter().find(is_named).unwrap_or(name);
        if name == "Result" {
            return self.claim_result(value.unwrap_or("*"));
        }

        let notes = &mut self.notes;
        let index = notes.tags.iter().position(|(other, _)| is_named(&other.as_str()));
        let value = value.map(|value| with_line_ends(value, " "));
        if index.is_none() && value.is_some() && notes.tags.len() == MAX_TAGS {
            return Err(NOTES_TOO_LONG);
        }
        let old = index.map_or(0, |index| notes.tags[index].1.len());
        notes.make_room(old, value.as_ref().map_or(0, String::len))?;
        match (index, value) {
            (Some(index), Some(value)) => notes.tags[index].1 = value,
            (Some(index), None) => drop(notes.tags.remove(index)),
            (None, Some(value)) => notes.tags.push((name.to_owned(), value)),
            (None, None) => {}
        }
        Ok(())
    }

    /// The comment before the first action, then the one after each action. Most are empty.
    pub fn comments(&self) -> &[String] {
        &self.notes.comments
    }

    /// Replaces one of [`Game::comments`]. The text is trimmed, and its line ends become `\n`.
    pub fn set_comment(&mut self, index: usize, text: &str) -> Result<(), NoteError> {
        let old = self
            .notes
            .comments
            .get(index)
            .ok_or(NoteError::CommentIndex { last: self.history.len() })?;
        let text = with_line_ends(text.trim(), "\n");
        self.notes.make_room(old.len(), text.len())?;
        self.notes.comments[index] = text;
        Ok(())
    }

    /// Adds a line to the last comment.
    pub(crate) fn add_comment(&mut self, text: &str) -> Result<(), NoteError> {
        let index = self.history.len();
        let mut text = with_line_ends(text.trim(), "\n");
        if !text.is_empty() && !self.notes.comments[index].is_empty() {
            text.insert(0, '\n');
        }
        self.notes.make_room(0, text.len())?;
        self.notes.comments[index].push_str(&text);
        Ok(())
    }

    /// One of [`RESULTS`].
    pub(crate) fn result(&self) -> &'static str {
        match self.position.outcome().map(|outcome| outcome.winner) {
            Some(Some(Color::White)) => RESULTS[0],
            Some(Some(Color::Black)) => RESULTS[1],
            Some(None) => RESULTS[2],
            None => self.notes.claimed_result.unwrap_or(RESULTS[3]),
        }
    }

    fn claim_result(&mut self, text: &str) -> Result<(), NoteError> {
        let result = RESULTS.into_iter().find(|&result| result == text);
        let claim = Some(result.ok_or(NoteError::BadResult)?).filter(|&result| result != "*");
        match (self.position.outcome(), claim) {
            (None, _) => self.notes.claimed_result = claim,
            (Some(_), Some(claimed)) if claimed != self.result() => {
                return Err(NoteError::WrongResult { claimed, actual: self.result() });
            }
            (Some(_), _) => {}
        }
        Ok(())
    }
}
