//! Cuts a record into tags, comments, actions, parentheses and results.

use super::marks::split_marks;
use super::notes::{comment, tag};
use crate::board::Square;
use crate::catalogue::Catalogue;
use crate::game::{MAX_NOTE_BYTES, NOTES_TOO_LONG, RESULTS};
use crate::notation::action::read_action;
use crate::notation::error::{RecordSyntax, TooLong};
use crate::notation::san::Written;
use crate::notation::text::{excerpt, head, plain, plain_char, split_while, strip_number, until};
use crate::notation::{Letters, ReadError};
use crate::play::Action;

const OPENING: [char; 2] = ['(', '（'];
const CLOSING: [char; 2] = [')', '）'];
/// More than any action takes, even with a space around each sign.
const MAX_WORD: usize = 1_000;
/// Ten for each action of the longest game. Numbers, marks, comments and parentheses all count.
const MAX_WORDS: usize = 500_000;
/// For the notes with every character escaped, and for the longest position.
const NOTES_ROOM: usize = 3 * MAX_NOTE_BYTES;

pub enum Token<'a> {
    Tag(&'a str, String),
    Comment(String),
    /// With any `!`, `?` and judgment that follow it.
    Action(Written, String),
    Result(&'static str),
    /// The parentheses around a variation.
    Open,
    Close,
    /// `--`: the variations that follow replace no action, but begin where the line ends.
    LineEnd,
    /// Any other `--`, or `Z0`: in a PGN, a side skips its turn.
    NullMove,
}

#[derive(Clone)]
pub struct Tokens<'a> {
    text: &'a str,
    /// The text from the last token on.
    last: &'a str,
    rest: &'a str,
    /// Whether a `GoChess` tag has come, so that every backslash was put there as an escape.
    is_ours: bool,
    /// How many words have been read.
    words: usize,
    /// How many more bytes the tags and comments may take.
    room: usize,
    /// The number, such as `12.`, that stands before the last token.
    pub number: Option<u32>,
    /// Whose codes the actions have. The tags say, so it is set once those are read.
    pub catalogue: &'a Catalogue,
    /// Those of a game of chess in another language.
    pub letters: Option<Letters>,
}

/// A point in a text. Finding its line takes a pass through the text, so that waits for an error.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    before: &'a [u8],
}

/// The number of the line on which a text ends.
pub fn line_after(text: &str) -> usize {
    Cursor { before: text.as_bytes() }.line()
}

impl Cursor<'_> {
    pub fn line(self) -> usize {
        let is_line_end = |&at: &usize| match self.before[at] {
            b'\r' => self.before.get(at + 1) != Some(&b'\n'),
            byte => byte == b'\n',
        };
        1 + (0..self.before.len()).filter(is_line_end).count()
    }
}

/// The written form of a result.
pub fn result_in(text: &str) -> Option<&'static str> {
    let text = plain(text).replace(' ', "").replace(':', "-");
    let is_draw = matches!(text.as_str(), "½-½" | "1/2" | "½" | "0.5-0.5");
    RESULTS.into_iter().find(|&result| result == text).or(is_draw.then_some(RESULTS[2]))
}

pub fn is_gap(c: char) -> bool {
    matches!(plain_char(c), None | Some(' ' | '\n' | ','))
}

fn is_opinion(c: char) -> bool {
    c == '!' || c == '?'
}

fn opinion_in(text: &str) -> String {
    text.matches(is_opinion).collect()
}

fn ends_word(c: char) -> bool {
    matches!(plain_char(c), Some(' ' | '\n' | ',')) || matches!(c, '{' | '[' | ';' | '$')
}

fn is_parenthesis(c: char) -> bool {
    matches!(plain_char(c), Some('(' | ')'))
}

/// What follows a catalyst: a lone square in parentheses. Any others enclose a variation.
fn after_catalyst(text: &str) -> Option<&str> {
    let (inner, rest) = split_while(text.strip_prefix(OPENING)?, |c| !is_parenthesis(c));
    rest.strip_prefix(CLOSING).filter(|_| inner.parse::<Square>().is_ok())
}

/// A text's first word as it stands.
fn first_word(text: &str) -> &str {
    let mut rest = text.strip_prefix('$').unwrap_or(text);
    loop {
        rest = rest.trim_start_matches(|c| !ends_word(c) && !is_parenthesis(c));
        match after_catalyst(rest) {
            Some(after) => rest = after,
            None => return &text[..text.len() - rest.len()],
        }
    }
}

/// What follows a move number: `12.`, `12...`, `12)`, or `12` by itself.
fn after_number(text: &str) -> Option<&str> {
    let after_digits = text.trim_start_matches(|c| matches!(plain_char(c), Some('0'..='9')));
    let has_digits = after_digits.len() < text.len();
    let rest = after_digits.trim_start_matches(|c| matches!(plain_char(c), Some('.' | '…')));
    let rest = rest.strip_prefix([')', ':']).filter(|_| has_digits).unwrap_or(rest);
    let stands_alone = has_digits && rest.chars().next().is_none_or(ends_word);
    let is_result = ["0.5-", "0.5:", "1:0", "0:1"].iter().any(|result| text.starts_with(result));
    (rest.len() < after_digits.len() && !is_result || stands_alone).then_some(rest)
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Tokens<'a> {
        Tokens {
            text,
            last: text,
            rest: text,
            is_ours: false,
            words: 0,
            room: NOTES_ROOM,
            number: None,
            catalogue: Catalogue::built_in(),
            letters: None,
        }
    }

    pub fn rest(&self) -> &'a str {
        self.rest
    }

    /// Where the last token began.
    pub fn place(&self) -> Cursor<'a> {
        Cursor { before: &self.text.as_bytes()[..self.text.len() - self.last.len()] }
    }

    /// The actions that follow, as they are written, up to the first thing that cannot be read.
    pub fn written_actions(mut self) -> impl Iterator<Item = String> {
        std::iter::from_fn(move || {
            while !matches!(self.next().ok()??, Token::Action(..)) {}
            Some(plain(&self.last[..self.last.len() - self.rest.len()]))
        })
    }

    pub fn line(&self) -> usize {
        self.place().line()
    }

    /// Reads up to the end of a variation, and returns its text from the last token on.
    pub fn skip_variation(&mut self) -> Result<&'a str, ReadError> {
        let first = self.last;
        let mut depth = 1;
        while depth > 0 {
            match self.next()?.ok_or(RecordSyntax::UnclosedVariation)? {
                Token::Open => depth += 1,
                Token::Close => depth -= 1,
                _ => {}
            }
        }
        Ok(&first[..first.len() - self.last.len()])
    }

    fn count_words(&mut self, count: usize) -> Result<(), ReadError> {
        self.words += count;
        if self.words > MAX_WORDS {
            return Err(TooLong::Words { limit: MAX_WORDS }.into());
        }
        Ok(())
    }

    pub fn next(&mut self) -> Result<Option<Token<'a>>, ReadError> {
        self.rest = self.rest.trim_start_matches(is_gap);
        self.number = None;
        while let Some(rest) = after_number(self.rest) {
            if let Some((number, dots)) = strip_number(self.rest)
                && dots.starts_with('.')
            {
                self.number = Some(number);
            }
            self.count_words(1)?;
            self.rest = rest.trim_start_matches(is_gap);
        }
        let Some(first) = self.rest.chars().next() else { return Ok(None) };
        self.last = self.rest;
        self.count_words(1)?;
        Ok(Some(match first {
            '[' => self.tag()?,
            '{' => {
                let is_ours = self.is_ours;
                let comment = self.note(|inner| comment(inner, is_ours))?;
                Token::Comment(comment.ok_or(RecordSyntax::UnclosedComment)?)
            }
            ';' | '%' => {
                let (comment, rest) = split_while(&self.rest[1..], |c| c != '\r' && c != '\n');
                self.rest = rest;
                Token::Comment(comment.to_owned())
            }
            _ if is_parenthesis(first) && after_catalyst(self.rest).is_none() => {
                self.rest = &self.rest[first.len_utf8()..];
                if OPENING.contains(&first) { Token::Open } else { Token::Close }
            }
            _ => self.word()?,
        }))
    }

    /// Reads what the next sign opens, if `read` finds its end.
    fn note<T>(
        &mut self,
        read: impl Fn(&'a str) -> Option<(T, &'a str)>,
    ) -> Result<Option<T>, ReadError> {
        let after_sign = &self.rest[1..];
        let inner = head(after_sign, self.room);
        match read(inner) {
            Some((note, rest)) => {
                let length = inner.len() - rest.len();
                self.rest = &after_sign[length..];
                self.room -= length;
                Ok(Some(note))
            }
            None if inner.len() < after_sign.len() => Err(NOTES_TOO_LONG.into()),
            None => Ok(None),
        }
    }

    fn tag(&mut self) -> Result<Token<'a>, ReadError> {
        // A value may be wrapped, but one that runs into the next tag has lost its end.
        let is_whole = |value: &str| !value.contains("\n[") && !value.contains("\r[");
        let tag = self.note(tag)?.filter(|(name, value)| !name.is_empty() && is_whole(value));
        let (name, value) = tag.ok_or_else(|| RecordSyntax::BadTag {
            text: excerpt(until(self.last, &['\r', '\n'])),
        })?;
        self.is_ours |= name.eq_ignore_ascii_case("GoChess");
        Ok(Token::Tag(name, value))
    }

    fn take_word(&mut self) -> String {
        // A word that fills this is too long in any script.
        let word = first_word(head(self.rest, 5 * MAX_WORD));
        // The `*` that ends a game needs no space before it.
        let word = word.strip_suffix('*').filter(|action| !action.is_empty()).unwrap_or(word);
        self.rest = &self.rest[word.len()..];
        plain(word)
    }

    fn word(&mut self) -> Result<Token<'a>, ReadError> {
        let text = self.take_word();
        if let Some(result) = result_in(&text) {
            return Ok(Token::Result(result));
        }
        let is_glyph =
            text == "$" || matches!(text.strip_prefix('$').and_then(strip_number), Some((_, "")));
        if is_glyph || !text.is_empty() && text.chars().all(is_opinion) {
            return Ok(Token::Comment(text));
        }
        if let ("", judgment) = split_marks(&text)
            && !text.is_empty()
        {
            return Ok(Token::Comment(judgment.to_owned()));
        }
        // Word processors turn two hyphens into one dash.
        if matches!(text.as_str(), "--" | "-") {
            let is_line_end = self.rest.trim_start_matches(is_gap).starts_with(OPENING);
            return Ok(if is_line_end { Token::LineEnd } else { Token::NullMove });
        }
        if text == "Z0" {
            return Ok(Token::NullMove);
        }

        self.action(match self.letters {
            Some(letters) => letters.translate(&text).text,
            None => text,
        })
    }

    /// The longest action that begins with this word, or else the word by itself.
    fn action(&mut self, word: String) -> Result<Token<'a>, ReadError> {
        let mut text = word.clone();
        let mut action = read_action(&word, self.catalogue);
        let after_word = self.rest;
        let mut before_mark = None;
        while text.len() < MAX_WORD {
            let mut ahead = self.clone();
            let (gap, _) = split_while(head(self.rest, MAX_WORD), is_gap);
            ahead.rest = &self.rest[gap.len()..];
            let next = ahead.take_word();
            if !continues(&text, action.as_ref().ok(), &next, self.catalogue) {
                break;
            }
            if action.is_ok() && split_marks(&next).0.is_empty() {
                before_mark = Some((text.clone(), self.rest));
            }
            self.rest = ahead.rest;
            text.extend([" ", &next]);
            // The words before it are read again.
            self.count_words(1 + text.len() / 8)?;
            action = read_action(&text, self.catalogue);
        }
        let Err(error) = action else {
            return Ok(Token::Action(Written::already_parsed(&text, action), opinion_in(&text)));
        };
        let (text, rest) = before_mark.unwrap_or((word, after_word));
        let (bare, judgment) = split_marks(&text);
        let mut written = Written::new(bare, self.catalogue);
        if written.ours.is_err() {
            written.ours = Err(error);
        }
        self.rest = rest;
        Ok(Token::Action(written, opinion_in(&text) + judgment))
    }
}

/// Whether the next word belongs to the same action. Spaces may stand only beside its signs.
fn continues(text: &str, so_far: Option<&Action>, next: &str, catalogue: &Catalogue) -> bool {
    let is_output = || catalogue.find(until(next, &['@'])).is_some();
    match so_far {
        _ if next.is_empty() || text.ends_with(['+', '#']) && next.starts_with(['+', '#']) => false,
        None => {
            text.ends_with(['+', '=', '@', '>', '-', 'x'])
                || next.starts_with(['+', '=', '>', '-', 'x'])
                || next.starts_with('@') && text.contains('=')
        }
        Some(Action::Combine(_)) => {
            next.starts_with(['+', '=']) || text.ends_with('+') && is_output()
        }
        Some(_) => next.starts_with('=') || next == "+" || next == "#",
    }
}
