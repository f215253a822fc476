//! Opening a text or a file without being told what it is.

use super::collection::first_game;
use super::encoding::{check_size, decode_game};
use super::error::UnknownFormat;
use super::link::Fragment;
use super::text::{excerpt, head, plain, skip_blanks, until};
use super::{Letters, ReadError, position_lines, record, sgf};
use crate::game::Game;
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
    /// A position's text, a chess FEN or EPD line, or an SFEN, perhaps with UCI's or USI's moves.
    Position,
}

/// What a text or a file is, which does not yet say that it will open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Identity {
    /// Its format.
    #[serde(rename = "kind")]
    pub format: Format,
    /// How many moves an SGF file's main line has, passes included.
    pub moves: Option<usize>,
    /// Whether it has a FEN with castling rights, which opening it drops: only a link or a record
    /// whose rules have no castling does that.
    pub castling: bool,
    /// Whether a side line of a PGN has a null move, from which on it becomes a comment.
    pub null_moves: bool,
}

impl Identity {
    /// Tells what [`Game::open`] takes these bytes for.
    pub fn of(bytes: &[u8]) -> Result<Identity, ReadError> {
        let file = &decode_game(bytes)?;
        let format = recognise(file)?;
        let text = first_game(file, format);
        let mut identity = Identity { format, moves: None, castling: false, null_moves: false };
        match format {
            Format::Link => {
                identity.castling = Fragment::find(text)?.is_some_and(|link| link.has_castling());
            }
            Format::Record => {
                identity.castling = record::has_castling(text);
                identity.null_moves = record::has_null_moves(text);
            }
            Format::Sgf => identity.moves = Some(sgf::count_moves(text)?),
            Format::Position => {}
        }
        Ok(identity)
    }
}

impl Game {
    /// Opens a link, a record, an SGF file, a position or a FEN, in [any usual encoding](crate::decode_text).
    /// Of several games it opens the first, and a [`Collection`](crate::Collection) any.
    ///
    /// `rules` are for SGF files and positions, and are fitted to their size and phase.
    /// An 8×8 FEN gets orthodox chess instead, with castling if it or `rules` have that.
    ///
    /// ```
    /// # use gochess::{Game, Rules};
    /// let game = Game::open(b"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1", &Rules::default())?;
    /// assert_eq!(game.position().rules().to_string(), "size=8,pawn-steps=2");
    /// # Ok::<(), gochess::ReadError>(())
    /// ```
    pub fn open(bytes: &[u8], rules: &Rules) -> Result<Game, ReadError> {
        let file = &decode_game(bytes)?;
        let format = recognise(file)?;
        open_as(format, first_game(file, format), rules, Letters::default())
    }
}

/// Opens the text of one game.
pub(super) fn open_as(
    format: Format,
    text: &str,
    rules: &Rules,
    letters: Letters,
) -> Result<Game, ReadError> {
    check_size(text.len())?;
    match format {
        Format::Link => Game::from_link(text),
        Format::Record => Game::from_record_in(text, letters),
        Format::Sgf => sgf::read(text, 0, rules, None),
        Format::Position => position_lines::open(text, rules),
    }
}

/// A format that shows at the start comes first, as any other may be quoted in its comments.
pub(super) fn recognise(text: &str) -> Result<Format, ReadError> {
    let text = head(skip_blanks(text), HEAD_LENGTH);
    let start = &*plain(text);
    let has_sgf = || sgf::find_game(text).is_some();
    Ok(if start.starts_with('(') && has_sgf() {
        Format::Sgf
    } else if position_lines::begins_position(start) {
        Format::Position
    } else if record::is_record(text) {
        Format::Record
    } else if let Some(format) = shogi_format(start).filter(|_| !has_sgf()) {
        return Err(UnknownFormat::Shogi { format }.into());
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

/// The name of a format for shogi games that the text is in.
fn shogi_format(text: &str) -> Option<&'static str> {
    const KIF: [&str; 5] = ["#KIF", "手数--", "手合割", "先手:", "開始日時"];
    const CSA: [&str; 5] = ["V2", "N+", "PI", "P1-", "P1 *"];
    let has = |starts: [&str; 5]| {
        text.lines().any(|line| starts.iter().any(|start| line.starts_with(start)))
    };
    let has_csa_turn = text.lines().any(|line| matches!(line.trim(), "+" | "-"));
    has(KIF).then_some("KIF").or((has(CSA) && has_csa_turn).then_some("CSA"))
}
