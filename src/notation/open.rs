//! Opening a text or a file without being told what it is.

use super::encoding::decode_game;
use super::error::{Place, UnknownFormat, Unplayable};
use super::fit::fitted_position;
use super::link::Fragment;
use super::text::{excerpt, head, plain, skip_blanks, until};
use super::{ReadError, record, sfen, sgf};
use crate::game::Game;
use crate::play::Position;
use crate::rules::Rules;

/// A format must show within so many bytes, so that a large stray file is refused at once.
const HEAD_LENGTH: usize = 20_000;

/// A kind of text that holds a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// A link's fragment, or its whole URL.
    Link,
    /// A goChess record, or the PGN of a game of chess.
    Record,
    /// A record of Go.
    Sgf,
    /// A position's text, a chess FEN or EPD line, or an SFEN, perhaps with USI moves.
    Position,
}

/// What a text or a file is, which does not yet say that it will open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Identity {
    /// Its format.
    #[serde(rename = "kind")]
    pub format: Format,
    /// How many moves an SGF file's main line has, passes included.
    pub moves: Option<usize>,
    /// Whether it has a FEN with castling rights, which opening it drops. A bare FEN keeps them
    /// under rules with `castling=yes`.
    pub castling: bool,
}

impl Identity {
    /// Tells what [`Game::open`] takes these bytes for.
    pub fn of(bytes: &[u8]) -> Result<Identity, ReadError> {
        let text = &decode_game(bytes)?;
        let format = recognise(text)?;
        let (moves, castling) = match format {
            Format::Link => (None, Fragment::find(text)?.is_some_and(|link| link.has_castling())),
            Format::Record => (None, record::has_castling(text)),
            Format::Sgf => (Some(sgf::count_moves(text)?), false),
            Format::Position => (None, Position::text_has_castling(&position_text(text))),
        };
        Ok(Identity { format, moves, castling })
    }
}

impl Game {
    /// Opens a link, a record, an SGF file, a position or a FEN, in [any usual encoding](crate::decode_text).
    ///
    /// `rules` are for SGF files and positions, and are fitted to their size and phase.
    /// An 8×8 FEN gets orthodox chess instead, with castling if `rules` have it.
    ///
    /// ```
    /// # use gochess::{Game, Rules};
    /// let game = Game::open(b"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1", &Rules::default())?;
    /// assert_eq!(game.position().rules().to_string(), "size=8,pawn-steps=2");
    /// # Ok::<(), gochess::ReadError>(())
    /// ```
    pub fn open(bytes: &[u8], rules: &Rules) -> Result<Game, ReadError> {
        let text = &decode_game(bytes)?;
        match recognise(text)? {
            Format::Link => Game::from_link(text),
            Format::Record => Game::from_record(text),
            Format::Sgf => sgf::read(text, 0, rules, None),
            Format::Position => {
                let text = plain(&position_text(text));
                let (position, moves) = sfen::split_moves(&text);
                let mut game = Game::from(fitted_position(position.trim(), rules)?);
                for word in moves.split_whitespace() {
                    let number = game.history().len() + 1;
                    game.play_word(word).map_err(|error| error.at(Place::Move { number }))?;
                }
                Ok(game)
            }
        }
    }

    fn play_word(&mut self, word: &str) -> Result<(), ReadError> {
        let action = self.position().parse_action(word)?;
        self.play(&action).map_err(|why| Unplayable::Illegal { action: excerpt(word), why })?;
        Ok(())
    }
}

/// A format that shows at the start comes first, as any other may be quoted in its comments.
fn recognise(text: &str) -> Result<Format, ReadError> {
    let text = head(skip_blanks(text), HEAD_LENGTH);
    let start = &*plain(text);
    let has_sgf = || sgf::find_game(text).is_some();
    Ok(if start.starts_with('(') && has_sgf() {
        Format::Sgf
    } else if sfen::is_announced(start)
        || starts_with_board(start) && !until(start, &[' ']).contains('#')
    {
        Format::Position
    } else if record::is_record(text) {
        Format::Record
    } else if start.bytes().any(|byte| byte < b'\t') {
        return Err(UnknownFormat::NotText.into());
    } else if has_sgf() {
        Format::Sgf
    } else if start.starts_with("[GoChess") {
        Format::Record
    } else if Fragment::find(text)?.is_some() || start.starts_with("http") {
        Format::Link
    } else if start.starts_with('[')
        || start.starts_with('@')
        || start.starts_with("1.")
        || start.starts_with("-- (")
        || record::is_bare_chess(text)
    {
        // Its first tag or action is mistyped, and the record's reader can say how.
        Format::Record
    } else {
        return Err(match excerpt(until(start, &['\n'])) {
            text if text.is_empty() => UnknownFormat::Empty.into(),
            text => UnknownFormat::OtherText { text }.into(),
        });
    })
}

/// Whether three ranks or more come before anything that a board cannot hold.
fn starts_with_board(text: &str) -> bool {
    let is_rank = |rank: &str| {
        let rank = rank.trim();
        !rank.is_empty()
            && rank.chars().all(|c| c.is_ascii_alphanumeric() || "{}+".contains(c))
            && rank.matches('{').count() == rank.matches('}').count()
    };
    text.trim_start_matches('"').split('/').take(3).filter(|rank| is_rank(rank)).count() == 3
}

/// A position copied out of a URL has `_` for each space.
fn position_text(text: &str) -> String {
    text.replace('_', " ")
}
