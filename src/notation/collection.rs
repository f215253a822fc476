//! A file as a list of games, each of which is read only when it is asked for.

use std::ops::Range;

use super::error::{Place, ReadFault, TooLong};
use super::open::{Format, open_as, recognise};
use super::{Letters, ReadError, decode_text, position_lines, record, sgf};
use crate::game::Game;
use crate::rules::Rules;

/// The games of a file: PGN, records, SGF, or lines of EPD or USI. A link is one game.
///
/// ```
/// # use gochess::{Collection, Rules};
/// let games = Collection::read(b"[White \"Ann\"] 1. e5 *\n[White \"Bo\"] 1. e4 *")?;
/// assert_eq!(games.tags(1), [("White".to_owned(), "Bo".to_owned())]);
/// assert!(games.open(0, &Rules::default()).is_err());
/// assert_eq!(games.open(1, &Rules::default())?.history().len(), 1);
/// # Ok::<(), gochess::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Collection {
    text: String,
    format: Format,
    /// Where each game is in the text. Never empty.
    games: Vec<Range<usize>>,
    letters: Letters,
}

impl Collection {
    /// The most bytes that a file may have.
    pub const MAX_BYTES: usize = 256_000_000;
    /// The most games that it may have.
    pub const MAX_GAMES: usize = 200_000;

    /// Finds the games of a file in [any usual encoding](crate::decode_text), without replaying any.
    pub fn read(bytes: &[u8]) -> Result<Collection, ReadError> {
        Collection::check_size(bytes.len())?;
        let text = decode_text(bytes);
        let format = recognise(&text)?;
        let games = game_ranges(&text, format, Collection::MAX_GAMES + 1);
        if games.len() > Collection::MAX_GAMES {
            return Err(TooLong::Games { limit: Collection::MAX_GAMES }.into());
        }
        Ok(Collection { text, format, games, letters: Letters::default() })
    }

    /// Lets its games of chess have these letters, as [`Game::from_record_in`] does.
    pub fn with_letters(self, letters: Letters) -> Collection {
        Collection { letters, ..self }
    }

    pub(crate) fn check_size(bytes: usize) -> Result<(), ReadError> {
        if bytes > Collection::MAX_BYTES {
            return Err(TooLong::FileBytes { limit: Collection::MAX_BYTES }.into());
        }
        Ok(())
    }

    /// The format of all its games.
    pub fn format(&self) -> Format {
        self.format
    }

    /// How many games it has: one at least.
    pub fn count(&self) -> usize {
        self.games.len()
    }

    /// The text of the game that `index` counts from 0.
    pub fn text(&self, index: usize) -> Result<&str, ReadError> {
        let games = self.count();
        let range = self.games.get(index).ok_or(ReadFault::NoSuchGame { games })?;
        Ok(&self.text[range.clone()])
    }

    /// The names and values by which to list a game, as far as they can be read.
    pub fn tags(&self, index: usize) -> Vec<(String, String)> {
        let text = self.text(index).unwrap_or_default();
        match self.format {
            Format::Link => Vec::new(),
            Format::Record => record::listed_tags(text),
            Format::Sgf => sgf::listed_tags(text),
            Format::Position => position_lines::listed_tags(text),
        }
    }

    /// Opens one game, as [`Game::open`] does. An error's line is counted from the top of the file.
    pub fn open(&self, index: usize, rules: &Rules) -> Result<Game, ReadError> {
        open_as(self.format, self.text(index)?, rules, self.letters).map_err(|error| {
            match error.place {
                Some(Place::Line { number }) => {
                    let first_line = record::line_after(&self.text[..self.games[index].start]);
                    error.on_line(first_line + number - 1)
                }
                _ => error,
            }
        })
    }
}

/// The text of a file's first game.
pub(super) fn first_game(text: &str, format: Format) -> &str {
    &text[game_ranges(text, format, 1).swap_remove(0)]
}

/// Where the first games of a text are, so many at most. Together they leave nothing out.
fn game_ranges(text: &str, format: Format, most: usize) -> Vec<Range<usize>> {
    let later_games: Box<dyn Iterator<Item = &str>> = match format {
        Format::Link => Box::new(std::iter::empty()),
        Format::Record => Box::new(record::later_games(text)),
        Format::Sgf => Box::new(sgf::games(text).skip(1)),
        Format::Position => Box::new(position_lines::later_positions(text)),
    };
    let ends = later_games.map(|rest| text.len() - rest.len()).chain([text.len()]);
    let mut start = 0;
    ends.take(most).map(|end| std::mem::replace(&mut start, end)..end).collect()
}
