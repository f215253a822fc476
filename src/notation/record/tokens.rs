//! Cuts a record into tags, comments, actions and results.

use crate::board::Square;
use crate::catalogue::Kind;
use crate::game::{RESULTS, is_tag_name_char};
use crate::notation::ReadError;
use crate::notation::text::{excerpt, plain, plain_char};
use crate::play::Action;

pub const DOUBLE_QUOTES: [char; 7] = ['"', '“', '”', '„', '«', '»', '＂'];
const SINGLE_QUOTES: [char; 3] = ['\'', '‘', '’'];
/// More than any action takes, even with a space around each sign.
const MAX_WORD: usize = 1_000;

pub enum Token<'a> {
    Tag(&'a str, String),
    Comment(String),
    /// With any `!` and `?` that follow it.
    Action(Action, String),
    Result(&'static str),
}

#[derive(Clone)]
pub struct Tokens<'a> {
    text: &'a str,
    /// The text from the last token on.
    last: &'a str,
    rest: &'a str,
}

pub fn syntax(message: impl Into<String>) -> ReadError {
    ReadError::new("record-syntax", message)
}

/// The written form of a result.
pub fn result_in(text: &str) -> Option<&'static str> {
    let text: String = plain(text).split(' ').collect();
    let is_draw = matches!(text.as_str(), "½-½" | "1/2" | "½" | "0.5-0.5");
    RESULTS.into_iter().find(|&result| result == text).or(is_draw.then_some(RESULTS[2]))
}

fn is_gap(c: char) -> bool {
    matches!(plain_char(c), None | Some(' ' | '\n' | ','))
}

fn ends_word(c: char) -> bool {
    matches!(plain_char(c), Some(' ' | '\n' | ',' | '{' | '[' | ';' | '$'))
}

/// A text's first word as it stands, and what follows.
fn split_word(text: &str) -> (&str, &str) {
    let end = text.char_indices().skip(1).find(|&(_, c)| ends_word(c));
    text.split_at(end.map_or(text.len(), |(end, _)| end))
}

/// What follows a move number: `12.`, `12...`, `12)`, or `12` by itself.
fn after_number(text: &str) -> Option<&str> {
    let is = |c, test: fn(char) -> bool| plain_char(c).is_some_and(test);
    let after_digits = text.trim_start_matches(|c| is(c, |c| c.is_ascii_digit()));
    let has_digits = after_digits.len() < text.len();
    let rest = after_digits.trim_start_matches(|c| is(c, |c| c == '.' || c == '…'));
    let rest = rest.strip_prefix([')', ':']).filter(|_| has_digits).unwrap_or(rest);
    let stands_alone = has_digits && rest.chars().next().is_none_or(ends_word);
    (rest.len() < after_digits.len() && !text.starts_with("0.5-") || stands_alone).then_some(rest)
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Tokens<'a> {
        Tokens { text, last: text, rest: text }
    }

    pub fn rest(&self) -> &'a str {
        self.rest
    }

    /// The line on which the last token began.
    pub fn line(&self) -> usize {
        let before = &self.text.as_bytes()[..self.text.len() - self.last.len()];
        let is_line_end = |&at: &usize| match before[at] {
            b'\r' => before.get(at + 1) != Some(&b'\n'),
            byte => byte == b'\n',
        };
        1 + (0..before.len()).filter(is_line_end).count()
    }

    pub fn next(&mut self) -> Result<Option<Token<'a>>, ReadError> {
        self.rest = self.rest.trim_start_matches(is_gap);
        while let Some(rest) = after_number(self.rest) {
            self.rest = rest.trim_start_matches(is_gap);
        }
        let Some(first) = self.rest.chars().next() else { return Ok(None) };
        self.last = self.rest;
        let inner = &self.rest[first.len_utf8()..];
        Ok(Some(match first {
            '[' => self.tag(inner)?,
            '{' => {
                let (comment, rest) = unescape(inner, "\\}", |text| text.strip_prefix('}'))
                    .ok_or_else(|| syntax("A comment begins with “{”, but no “}” ends it."))?;
                self.rest = rest;
                Token::Comment(comment)
            }
            ';' | '%' => {
                let comment;
                (comment, self.rest) =
                    inner.split_at(inner.find(['\r', '\n']).unwrap_or(inner.len()));
                Token::Comment(comment.to_owned())
            }
            _ => self.word()?,
        }))
    }

    fn tag(&mut self, inner: &'a str) -> Result<Token<'a>, ReadError> {
        let inner = inner.trim_start();
        let after_name = inner.trim_start_matches(is_tag_name_char);
        let name = &inner[..inner.len() - after_name.len()];
        let value = after_name.trim_start_matches(|c| is_gap(c) || c == ':' || c == '=');
        let quotes = [&DOUBLE_QUOTES[..], &SINGLE_QUOTES]
            .into_iter()
            .find_map(|quotes| Some((quotes, value.strip_prefix(quotes)?)));
        let read = match quotes {
            Some((quotes, value)) => unescape(value, "\\\"]", |text| {
                text.strip_prefix(quotes)?.trim_start().strip_prefix(']')
            }),
            None => value.split_once(']').map(|(value, rest)| (value.trim().to_owned(), rest)),
        };
        // A value may be wrapped, but one that runs into the next tag has lost its end.
        let is_whole = |value: &str| !value.contains("\n[") && !value.contains("\r[");
        let (value, rest) =
            read.filter(|(value, _)| !name.is_empty() && is_whole(value)).ok_or_else(|| {
                let line = self.rest.split(['\r', '\n']).next().unwrap_or_default();
                syntax(format!("“{}” is not a tag such as [White \"Name\"].", excerpt(line)))
            })?;
        self.rest = rest;
        Ok(Token::Tag(name, value))
    }

    fn take_word(&mut self) -> String {
        let word;
        (word, self.rest) = split_word(self.rest);
        plain(word)
    }

    fn word(&mut self) -> Result<Token<'a>, ReadError> {
        let mut text = self.take_word();
        if let Some(result) = result_in(&text) {
            return Ok(Token::Result(result));
        }
        let is_glyph = text.strip_prefix('$').is_some_and(|number| number.parse::<u8>().is_ok());
        if is_glyph || !text.is_empty() && text.chars().all(|c| c == '!' || c == '?') {
            return Ok(Token::Comment(text));
        }

        let mut action = text.parse::<Action>();
        while text.len() < MAX_WORD {
            let mut ahead = self.clone();
            ahead.rest = ahead.rest.trim_start_matches(is_gap);
            if !continues(&text, action.as_ref().ok(), &ahead.take_word()) {
                break;
            }
            self.rest = self.rest.trim_start_matches(is_gap);
            text = text + " " + &self.take_word();
            action = text.parse();
        }
        match action {
            Ok(action) => {
                Ok(Token::Action(action, text.chars().filter(|c| "!?".contains(*c)).collect()))
            }
            Err(_) if opens_variation(&text) => Err(ReadError::new(
                "record-variation",
                "A “(” begins a variation, which this version of goChess cannot read.",
            )),
            Err(error) => Err(error.into()),
        }
    }
}

/// Whether the next word belongs to the same action. Spaces may stand only beside its signs.
fn continues(text: &str, so_far: Option<&Action>, next: &str) -> bool {
    let is_output = || next.split('@').next().and_then(Kind::from_code).is_some();
    match so_far {
        _ if next.is_empty() => false,
        None => {
            text.ends_with(['+', '=', '@', '>', '-', '(', 'x'])
                || next.starts_with(['+', '=', '@', '>', '-', ')', 'x'])
        }
        Some(Action::Combine(_)) => {
            next.starts_with(['+', '=']) || text.ends_with('+') && is_output()
        }
        Some(_) => next.starts_with('=') || next == "+" || next == "#",
    }
}

/// Parentheses around a lone square mark a catalyst. Any others are kept for variations.
fn opens_variation(text: &str) -> bool {
    let is_catalyst = |inner: &str| {
        inner.split(')').next().is_some_and(|square| square.parse::<Square>().is_ok())
    };
    text.split('(').skip(1).any(|inner| !is_catalyst(inner))
}

/// The text up to where `close` matches, and what `close` leaves.
/// A backslash makes any of `escapable` plain text, and is otherwise plain text itself.
fn unescape<'a>(
    text: &'a str,
    escapable: &str,
    close: impl Fn(&'a str) -> Option<&'a str>,
) -> Option<(String, &'a str)> {
    let (mut value, mut chars) = (String::new(), text.chars());
    loop {
        if let Some(rest) = close(chars.as_str()) {
            return Some((value, rest));
        }
        let c = chars.next()?;
        let is_escape = c == '\\' && chars.as_str().starts_with(|c| escapable.contains(c));
        value.push(if is_escape { chars.next()? } else { c });
    }
}
