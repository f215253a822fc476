//! Records: a whole game as PGN-like text.

mod actions;
mod marks;
mod notes;
mod numbering;
mod split;
mod tokens;
mod write;

use self::actions::Reader;
pub(super) use self::actions::check_undrawn;
use self::numbering::NumberCheck;
pub(super) use self::split::{later_games, listed_tags};
pub(super) use self::tokens::line_after;
use self::tokens::{Cursor, Token, Tokens, result_in};
use super::encoding::check_size;
use super::error::{Place, ReadFault, RecordSyntax};
use super::san::Written;
use super::text::{excerpt, plain};
use super::{Letters, ReadError, fit};
use crate::game::{Game, MAX_NOTE_BYTES, NOTES_TOO_LONG, NoteError};
use crate::play::Position;

const VERSION: &str = "1";
/// Above what a game may hold, to leave room for the tags that it does not keep.
const MAX_TAGS: usize = 250;
/// The values of PGN's tag `Variant` that name a game which is played here.
const VARIANTS: [&str; 9] = [
    "",
    "standard",
    "chess",
    "normal",
    "regular",
    "orthodox",
    "classical",
    "from position",
    "gochess",
];

struct Tag<'a> {
    name: &'a str,
    value: String,
    /// Whether it is the tag `Position` under PGN's name for it.
    is_fen: bool,
    place: Cursor<'a>,
}

/// What stands before the first action.
struct Header<'a>(Vec<Tag<'a>>);

impl Game {
    /// Opens a record, written by [`Game::record`] or by hand, or the PGN of a game of chess.
    ///
    /// ```
    /// # use gochess::Game;
    /// let game = Game::from_record("[Rules \"quick\"]\n@e8 @e7 {A wazir.}")?;
    /// assert_eq!(game.comments(), ["", "", "A wazir."]);
    ///
    /// let refusal = Game::from_record("@k17\n@k17").unwrap_err();
    /// assert_eq!(refusal.to_string(), "Line 2: @k17 is illegal. There is already a unit on k17.");
    /// # Ok::<(), gochess::ReadError>(())
    /// ```
    pub fn from_record(text: &str) -> Result<Game, ReadError> {
        Game::from_record_in(text, Letters::default())
    }

    /// As [`Game::from_record`], but a game of chess may have these letters in place of the
    /// English ones, throughout. One that is legal both ways, as two different games, is refused.
    ///
    /// ```
    /// # use gochess::{Game, Letters};
    /// let french = Game::from_record_in("1. e4 Cf6 2. Re2", Letters::of("fr"))?;
    /// let english = Game::from_record_in("1. e4 Nf6 2. Ke2", Letters::of("fr"))?;
    /// assert_eq!(french.link(), english.link());
    /// # Ok::<(), gochess::ReadError>(())
    /// ```
    pub fn from_record_in(text: &str, letters: Letters) -> Result<Game, ReadError> {
        check_size(text.len())?;
        let mut tokens = Tokens::new(text);
        let mut comment = String::new();
        let header = Header::read(&mut tokens, &mut comment)?;
        if header.0.is_empty() && tokens.clone().next()?.is_none() {
            return Err(RecordSyntax::Empty.into());
        }
        header.check_variant()?;
        let mut translated = tokens.clone();
        translated.letters = Some(letters);
        let words = || tokens.clone().written_actions();
        let may_be_translated = letters != Letters::default()
            && header.is_chess(translated.clone())
            && words().all(|word| letters.suffice_for(&word));
        if !may_be_translated {
            return header.open(&comment, tokens);
        }
        if !words().all(|word| Letters::default().suffice_for(&word)) {
            return header.open(&comment, translated);
        }
        // Both have all of its letters, as English and French have R.
        let in_english = header.open(&comment, tokens.clone());
        let Some(text) = words().find(|word| letters.translate(word).text != *word) else {
            return in_english;
        };
        match (in_english, header.open(&comment, translated)) {
            (Ok(one), Ok(other)) if one.record() != other.record() => {
                Err(RecordSyntax::AmbiguousLetters { text: excerpt(&text) }.into())
            }
            (Err(_), Ok(game)) => Ok(game),
            (in_english, _) => in_english,
        }
    }
}

/// Whether a text begins as a record does.
pub(super) fn is_record(text: &str) -> bool {
    let mut tokens = Tokens::new(text);
    loop {
        match tokens.next() {
            Ok(Some(Token::Comment(_))) => {}
            // A Markdown link begins with words in brackets too.
            Ok(Some(Token::Tag(..))) => return !tokens.rest().starts_with("(h"),
            Ok(Some(Token::Action(written, _))) => return written.ours.is_ok(),
            _ => return false,
        }
    }
}

/// Whether a text begins with a first move of chess.
pub(super) fn is_bare_chess(text: &str) -> bool {
    Header(Vec::new()).is_chess(Tokens::new(text))
}

/// Whether a record starts from a FEN with castling rights, and drops them.
pub(super) fn has_castling(text: &str) -> bool {
    let mut tokens = Tokens::new(text);
    Header::read(&mut tokens, &mut String::new()).is_ok_and(|header| {
        header.get("Position").is_some_and(|tag| Position::text_has_castling(&tag.value))
            && header.start(header.is_chess(tokens)).is_ok_and(|start| !start.rules().castling)
    })
}

/// Whether a PGN has a null move.
pub(super) fn has_null_moves(text: &str) -> bool {
    let mut tokens = Tokens::new(text);
    let is_chess = (text.contains("--") || text.contains("Z0"))
        && Header::read(&mut tokens, &mut String::new())
            .is_ok_and(|header| header.is_chess(tokens.clone()));
    let mut tokens = std::iter::from_fn(|| tokens.next().ok()?);
    is_chess && tokens.any(|token| matches!(token, Token::NullMove | Token::LineEnd))
}

/// Plays what would follow a record's tags.
pub(super) fn play_actions(game: &mut Game, text: &str) -> Result<(), ReadError> {
    let catalogue = game.start().rules().catalogue().clone();
    let mut tokens = Tokens::new(text);
    tokens.catalogue = &catalogue;
    let mut reader = Reader::new(game);
    // A link loses the parentheses at its end, which may belong to the sentence around it.
    let read = reader.read(&mut tokens).and_then(|()| reader.close_all());
    read.map_err(|error| error.at(Place::Action { number: game.history().len() + 1 }))
}

impl<'a> Header<'a> {
    fn read(tokens: &mut Tokens<'a>, comment: &mut String) -> Result<Header<'a>, ReadError> {
        let mut header = Header(Vec::new());
        loop {
            let mut ahead = tokens.clone();
            match ahead.next() {
                Ok(Some(Token::Tag(name, value))) => {
                    let is_fen = name.eq_ignore_ascii_case("FEN");
                    let tag = Tag { name, value, is_fen, place: ahead.place() };
                    header.add(tag).map_err(|error| error.on_line(ahead.line()))?;
                }
                Ok(Some(Token::Comment(text))) => {
                    append(comment, &text).map_err(|error| error.on_line(ahead.line()))?
                }
                // A broken tag may be the one with the rules, so nothing after it can be judged.
                Err(error) => return Err(error.on_line(ahead.line())),
                Ok(_) => return Ok(header),
            }
            *tokens = ahead;
        }
    }

    fn add(&mut self, mut tag: Tag<'a>) -> Result<(), ReadError> {
        if tag.is_fen {
            tag.name = "Position";
        }
        if tag.name.eq_ignore_ascii_case("GoChess") && plain(&tag.value) != VERSION {
            return Err(ReadFault::RecordVersion { version: excerpt(&tag.value) }.into());
        }
        if self.0.len() == MAX_TAGS {
            return Err(NOTES_TOO_LONG.into());
        }
        if self.get(tag.name).is_some_and(|earlier| earlier.value != tag.value) {
            return Err(RecordSyntax::RepeatedTag { name: excerpt(tag.name) }.into());
        }
        self.0.push(tag);
        Ok(())
    }

    fn get(&self, name: &str) -> Option<&Tag<'a>> {
        self.0.iter().find(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    fn is_ours(&self) -> bool {
        self.get("GoChess").or(self.get("Rules")).is_some()
    }

    fn check_variant(&self) -> Result<(), ReadError> {
        match self.get("Variant").filter(|_| !self.is_ours()) {
            Some(tag) if !VARIANTS.contains(&&*plain(&tag.value).to_lowercase()) => {
                let fault = ReadFault::UnknownVariant { variant: excerpt(tag.value.trim()) };
                Err(ReadError::from(fault).on_line(tag.place.line()))
            }
            _ => Ok(()),
        }
    }

    /// Whether this is an ordinary game of chess. It names no rules, and shows a sign of chess.
    fn is_chess(&self, mut tokens: Tokens) -> bool {
        if self.is_ours() {
            return false;
        }
        let mut actions =
            std::iter::from_fn(|| tokens.next().ok()?).take(Game::MAX_ACTIONS).filter_map(
                |token| if let Token::Action(written, _) = token { Some(written) } else { None },
            );
        let Some(first) = actions.next() else {
            // A problem has only its FEN, and a forfeit not even that.
            return match self.get("Position") {
                Some(tag) => tag.is_fen && Position::text_has_castling(&tag.value),
                None => self.get("Event").or(self.get("Result")).is_some(),
            };
        };
        let is_only_chess = |written: &Written| {
            written.ours.is_err() && written.may_be_chess()
                || written.with_foreign_letter().is_some()
        };
        if self.fen().is_some() {
            return is_only_chess(&first) || actions.any(|written| is_only_chess(&written));
        }
        let opens_chess = |start: Position| {
            first.in_position(&start, true).is_ok_and(|action| start.check(&action).is_ok())
        };
        first.with_foreign_letter().is_some()
            || self.get("Event").is_some() && is_only_chess(&first)
            || first.may_be_chess() && fit::chess_start(None).is_ok_and(opens_chess)
    }

    fn fen(&self) -> Option<&str> {
        self.get("Position").map(|tag| tag.value.trim()).filter(|text| !text.is_empty())
    }

    fn start(&self, is_chess: bool) -> Result<Position, ReadError> {
        let rules = self.get("Rules").map(|tag| {
            tag.value.parse().map_err(|error| ReadError::from(error).on_line(tag.place.line()))
        });
        let start = match is_chess {
            true => fit::chess_start(self.fen()),
            false => fit::start(rules.transpose()?, self.fen()),
        };
        start.map_err(|error| error.on_line(self.get("Position").map_or(1, |tag| tag.place.line())))
    }

    fn open(&self, comment: &str, tokens: Tokens) -> Result<Game, ReadError> {
        let is_chess = self.is_chess(tokens.clone());
        let start = self.start(is_chess)?;
        let replay = |start| self.replay(start, comment, tokens.clone(), is_chess);
        if is_chess { fit::or_playing_on(start, replay) } else { replay(start) }
    }

    /// Plays what follows the tags. `comment` stood among them.
    fn replay(
        &self,
        start: Position,
        comment: &str,
        tokens: Tokens,
        is_chess: bool,
    ) -> Result<Game, ReadError> {
        let catalogue = start.rules().catalogue().clone();
        let mut tokens = tokens;
        tokens.catalogue = &catalogue;
        let mut game = self.tagged_game(start)?;
        game.add_comment(comment).map_err(|e| ReadError::from(e).on_line(tokens.line()))?;
        let is_written_here = self.get("GoChess").is_some();
        let mut reader = Reader::new(&mut game);
        reader.is_chess = is_chess;
        if is_written_here && self.fen().is_none() {
            reader.numbers = NumberCheck::from_one();
        }
        reader.read(&mut tokens).map_err(|error| error.on_line(tokens.line()))?;
        if reader.ending.is_none() && is_written_here {
            return Err(ReadError::from(ReadFault::RecordTruncated).on_line(tokens.line()));
        }
        reader.check_closed().map_err(|error| error.on_line(tokens.line()))?;

        if let Some(Tag { value, place, .. }) = self.get("Result") {
            let result =
                if matches!(value.trim(), "" | "?") { Some("*") } else { result_in(value) };
            let claim = result.ok_or(NoteError::BadResult.into());
            claim
                .and_then(|result| claim_result(&mut game, result))
                .map_err(|e| e.on_line(place.line()))?;
        }
        Ok(game)
    }

    fn tagged_game(&self, start: Position) -> Result<Game, ReadError> {
        let mut game = Game::from(start);
        // The result can be judged only once the actions are played.
        for tag in self.0.iter().filter(|tag| !tag.name.eq_ignore_ascii_case("Result")) {
            match game.set_tag(tag.name, Some(&tag.value)) {
                Ok(()) | Err(NoteError::ReservedTag { .. }) => {}
                Err(error) => return Err(ReadError::from(error).on_line(tag.place.line())),
            }
        }
        Ok(game)
    }
}

/// A record may state its result twice, but not two results.
fn claim_result(game: &mut Game, claimed: &'static str) -> Result<(), ReadError> {
    match (claimed, game.result()) {
        ("*", _) => Ok(()),
        (_, actual) if actual != "*" && actual != claimed => {
            Err(NoteError::WrongResult { claimed, actual }.into())
        }
        _ => Ok(game.set_tag("Result", Some(claimed))?),
    }
}

fn append(comment: &mut String, text: &str) -> Result<(), ReadError> {
    // Each line end may still be two bytes.
    if comment.len() + text.len() > 2 * MAX_NOTE_BYTES {
        return Err(NOTES_TOO_LONG.into());
    }
    let text = text.trim();
    if !comment.is_empty() && !text.is_empty() {
        comment.push('\n');
    }
    comment.push_str(text);
    Ok(())
}
