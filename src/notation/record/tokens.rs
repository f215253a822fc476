//! Cuts a record into tags, comments, actions, parentheses and results.

use crate::board::Square;
use crate::catalogue::Kind;
use crate::game::{RESULTS, is_tag_name_char};
use crate::notation::ReadError;
use crate::notation::scan::{
    add, add_char, cut, ends_with_one_of, is_one_of, keep, parts, skip, starts_with_one_of,
    strip_one_of, take, until,
};
use crate::notation::text::{excerpt, plain, plain_char};
use crate::play::{Action, Ply};

pub const DOUBLE_QUOTES: &str = "\"“”„«»＂";
const OPENING: &str = "(（";
const CLOSING: &str = ")）";
const SINGLE_QUOTES: &str = "'‘’";
/// More than any action takes, even with a space around each sign.
const MAX_WORD: usize = 1_000;

pub enum Token<'a> {
    Tag(&'a str, String),
    Comment(String),
    /// With any `!` and `?` that follow it.
    Action(Ply, String),
    Result(&'static str),
    /// The parentheses around a variation.
    Open,
    Close,
    /// `--`: the variations that follow replace no action, but begin where the line ends.
    LineEnd,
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
#[inline(never)]
pub fn result_in(text: &str) -> Option<&'static str> {
    let text = keep(&plain(text), |c| c != ' ');
    let is_draw = matches!(text.as_str(), "½-½" | "1/2" | "½" | "0.5-0.5");
    RESULTS.into_iter().find(|&result| result == text).or(is_draw.then_some(RESULTS[2]))
}

fn is_gap(c: char) -> bool {
    matches!(plain_char(c), None | Some(' ' | '\n' | ','))
}

fn is_opinion(c: char) -> bool {
    c == '!' || c == '?'
}

fn ends_word(c: char) -> bool {
    matches!(plain_char(c), Some(' ' | '\n' | ',')) || matches!(c, '{' | '[' | ';' | '$')
}

fn is_parenthesis(c: char) -> bool {
    matches!(plain_char(c), Some('(' | ')'))
}

/// What follows a catalyst: a lone square in parentheses. Any others enclose a variation.
fn after_catalyst(text: &str) -> Option<&str> {
    let (inner, rest) = take(strip_one_of(text, OPENING)?, |c| !is_parenthesis(c));
    strip_one_of(rest, CLOSING).filter(|_| inner.parse::<Square>().is_ok())
}

/// A text's first word as it stands, and what follows.
fn split_word(text: &str) -> (&str, &str) {
    let mut rest = strip_one_of(text, "$").unwrap_or(text);
    loop {
        rest = skip(rest, |c| !ends_word(c) && !is_parenthesis(c));
        match after_catalyst(rest) {
            Some(after) => rest = after,
            None => return text.split_at(text.len() - rest.len()),
        }
    }
}

/// What follows a move number: `12.`, `12...`, `12)`, or `12` by itself.
fn after_number(text: &str) -> Option<&str> {
    let after_digits = skip(text, |c| matches!(plain_char(c), Some('0'..='9')));
    let has_digits = after_digits.len() < text.len();
    let rest = skip(after_digits, |c| matches!(plain_char(c), Some('.' | '…')));
    let rest = strip_one_of(rest, "):").filter(|_| has_digits).unwrap_or(rest);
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
    #[inline(never)]
    pub fn line(&self) -> usize {
        let before = &self.text.as_bytes()[..self.text.len() - self.last.len()];
        let is_line_end = |&at: &usize| match before[at] {
            b'\r' => before.get(at + 1) != Some(&b'\n'),
            byte => byte == b'\n',
        };
        1 + (0..before.len()).filter(is_line_end).count()
    }

    pub fn next(&mut self) -> Result<Option<Token<'a>>, ReadError> {
        self.rest = skip(self.rest, is_gap);
        while let Some(rest) = after_number(self.rest) {
            self.rest = skip(rest, is_gap);
        }
        let Some(first) = self.rest.chars().next() else { return Ok(None) };
        self.last = self.rest;
        let inner = self.rest.get(1..).unwrap_or_default();
        Ok(Some(match first {
            '[' => self.tag(inner)?,
            '{' => {
                let (comment, rest) = unescape(inner, "\\}", &|text| text.strip_prefix('}'))
                    .ok_or_else(|| syntax("A comment begins with “{”, but no “}” ends it."))?;
                self.rest = rest;
                Token::Comment(comment)
            }
            ';' | '%' => {
                let comment;
                (comment, self.rest) = take(inner, |c| c != '\r' && c != '\n');
                Token::Comment(comment.to_owned())
            }
            _ if is_parenthesis(first) && after_catalyst(self.rest).is_none() => {
                self.rest = &self.rest[first.len_utf8()..];
                if is_one_of(first, OPENING) { Token::Open } else { Token::Close }
            }
            _ => self.word()?,
        }))
    }

    fn tag(&mut self, inner: &'a str) -> Result<Token<'a>, ReadError> {
        let (name, after_name) = take(skip(inner, is_gap), is_tag_name_char);
        let value = skip(after_name, |c| is_gap(c) || c == ':' || c == '=');
        let quotes = [DOUBLE_QUOTES, SINGLE_QUOTES]
            .into_iter()
            .find_map(|quotes| Some((quotes, strip_one_of(value, quotes)?)));
        let read = match quotes {
            Some((quotes, value)) => unescape(value, "\\\"]", &|text| {
                skip(strip_one_of(text, quotes)?, char::is_whitespace).strip_prefix(']')
            }),
            None => cut(value, "]").map(|(value, rest)| (value.trim().to_owned(), rest)),
        };
        // A value may be wrapped, but one that runs into the next tag has lost its end.
        let is_whole =
            |value: &str| !parts(value, "\r\n").skip(1).any(|line| line.starts_with('['));
        let (value, rest) =
            read.filter(|(value, _)| !name.is_empty() && is_whole(value)).ok_or_else(|| {
                let line = until(self.rest, "\r\n");
                syntax(format!("“{}” is not a tag such as [White \"Name\"].", excerpt(line)))
            })?;
        self.rest = rest;
        Ok(Token::Tag(name, value))
    }

    #[inline(never)]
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
        let is_glyph = text
            .strip_prefix('$')
            .is_some_and(|number| skip(number, |c| c.is_ascii_digit()).is_empty());
        if is_glyph || !text.is_empty() && skip(&text, is_opinion).is_empty() {
            return Ok(Token::Comment(text));
        }
        // Word processors turn two hyphens into one dash.
        if matches!(text.as_str(), "--" | "-") {
            return match starts_with_one_of(skip(self.rest, is_gap), OPENING) {
                true => Ok(Token::LineEnd),
                false => {
                    Err(syntax("“--” stands only before a variation. A pass is written pass."))
                }
            };
        }

        let mut action = text.parse::<Ply>();
        while text.len() < MAX_WORD {
            let mut ahead = self.clone();
            ahead.rest = skip(ahead.rest, is_gap);
            let next = ahead.take_word();
            if !continues(&text, action.as_ref().ok().map(Ply::action), &next) {
                break;
            }
            self.rest = ahead.rest;
            add(&mut text, &[" ", &next]);
            action = text.parse();
        }
        Ok(Token::Action(action?, keep(&text, is_opinion)))
    }
}

/// Whether the next word belongs to the same action. Spaces may stand only beside its signs.
fn continues(text: &str, so_far: Option<&Action>, next: &str) -> bool {
    let is_output = || Kind::from_code(until(next, "@")).is_some();
    match so_far {
        _ if next.is_empty() || ends_with_one_of(text, "+#") && starts_with_one_of(next, "+#") => {
            false
        }
        None => {
            ends_with_one_of(text, "+=@>-x")
                || starts_with_one_of(next, "+=>-x")
                || next.starts_with('@') && cut(text, "=").is_some()
        }
        Some(Action::Combine(_)) => {
            starts_with_one_of(next, "+=") || text.ends_with('+') && is_output()
        }
        Some(_) => next.starts_with('=') || next == "+" || next == "#",
    }
}

/// The text up to where `close` matches, and what `close` leaves.
/// A backslash makes any of `escapable` plain text, and is otherwise plain text itself.
#[inline(never)]
fn unescape<'a>(
    text: &'a str,
    escapable: &str,
    close: &dyn Fn(&'a str) -> Option<&'a str>,
) -> Option<(String, &'a str)> {
    let (mut value, mut chars) = (String::new(), text.chars());
    loop {
        if let Some(rest) = close(chars.as_str()) {
            return Some((value, rest));
        }
        let c = chars.next()?;
        let is_escape = c == '\\' && starts_with_one_of(chars.as_str(), escapable);
        add_char(&mut value, if is_escape { chars.next()? } else { c });
    }
}
