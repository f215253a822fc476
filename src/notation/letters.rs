//! The letters that other languages give the chess pieces. They are read, and never written.

use super::action::read_action;
use super::action_error::{ActionSyntax, ParseActionError};
use super::san::read_with_codes;
use super::text::plain;
use crate::catalogue::{Catalogue, Kind, Kind::*, PieceSet};
use crate::play::{Action, Position};

type Signs = &'static [(&'static str, Kind)];

const ENGLISH: Signs = &[("K", King), ("Q", Queen), ("R", Rook), ("B", Bishop), ("N", Knight)];
const GERMAN: Signs = &[("K", King), ("D", Queen), ("T", Rook), ("L", Bishop), ("S", Knight)];
const FRENCH: Signs = &[("R", King), ("D", Queen), ("T", Rook), ("F", Bishop), ("C", Knight)];
const SPANISH: Signs = &[("R", King), ("D", Queen), ("T", Rook), ("A", Bishop), ("C", Knight)];
const PORTUGUESE: Signs = &[("R", King), ("D", Queen), ("T", Rook), ("B", Bishop), ("C", Knight)];
const CHINESE: Signs = &[("王", King), ("后", Queen), ("车", Rook), ("象", Bishop), ("马", Knight)];
/// Each in Cyrillic, and then in the Latin letters that look the same.
#[rustfmt::skip]
const RUSSIAN: Signs = &[
    ("Кр", King), ("Кp", King), ("Kр", King), ("Kp", King),
    ("Ф", Queen),
    ("Л", Rook),
    ("С", Bishop), ("C", Bishop),
    ("К", Knight), ("K", Knight),
];

/// How a language writes the king, queen, rook, bishop and knight. The default is English.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letters(Signs);

impl Default for Letters {
    fn default() -> Letters {
        Letters(ENGLISH)
    }
}

/// A word with English letters in place of another language's.
pub(super) struct Translation {
    pub text: String,
    /// The first letter that had to change, and its piece.
    changed: Option<(&'static str, Kind)>,
    /// Whether it has a capital that the language gives no piece.
    has_other_letter: bool,
}

impl Letters {
    /// Those of a language such as `de` or `pt-BR`. One that has none here gets the English ones.
    pub fn of(language: &str) -> Letters {
        let language = language.split(['-', '_']).next().unwrap_or_default();
        Letters(match &*language.to_ascii_lowercase() {
            "de" => GERMAN,
            "es" => SPANISH,
            "fr" => FRENCH,
            "pt" => PORTUGUESE,
            "ru" => RUSSIAN,
            "zh" => CHINESE,
            _ => ENGLISH,
        })
    }

    /// Whether an action could have been written with these letters.
    pub(super) fn suffice_for(self, word: &str) -> bool {
        !self.translate(word).has_other_letter
    }

    pub(super) fn translate(self, word: &str) -> Translation {
        let word = with_capital_promotion(word);
        let mut english =
            Translation { text: String::new(), changed: None, has_other_letter: false };
        let mut rest = word.as_str();
        while let Some(first) = rest.chars().next() {
            if let Some((sign, kind)) = self.sign_between(&english.text, rest) {
                let code = Catalogue::built_in()[kind].code();
                english.changed = english.changed.or((sign != code).then_some((sign, kind)));
                english.text.push_str(code);
                rest = &rest[sign.len()..];
            } else {
                // `O` is castling's, and `P` may stand before a pawn's move.
                english.has_other_letter |= first.is_uppercase() && !"OP".contains(first);
                english.text.push(latin(first));
                rest = &rest[first.len_utf8()..];
            }
        }
        english
    }

    /// The piece's letter with which `rest` begins, unless it is part of a longer code or a square.
    fn sign_between(self, before: &str, rest: &str) -> Option<(&'static str, Kind)> {
        let &(sign, kind) = self.0.iter().find(|(sign, _)| rest.starts_with(sign))?;
        let after = &rest[sign.len()..];
        let is_capital = |c: char| c.is_ascii_uppercase();
        let is_in_code = before.ends_with(is_capital) || after.starts_with(is_capital);
        let is_numbered = !before.is_empty() && after.starts_with(|c: char| c.is_ascii_digit());
        (!is_in_code && !is_numbered).then_some((sign, kind))
    }
}

/// `e7e8d` as `e7e8D`.
fn with_capital_promotion(word: &str) -> String {
    let unmarked = word.trim_end_matches(['+', '#', '!', '?']);
    let Some(body) = unmarked.strip_suffix(|c: char| c.is_ascii_lowercase()) else {
        return word.to_owned();
    };
    if !body.ends_with(|c: char| c.is_ascii_digit() || c == '=') {
        return word.to_owned();
    }
    format!("{body}{}", word[body.len()..].to_ascii_uppercase())
}

/// A file, or the sign of a capture, that was typed as the Cyrillic letter which looks the same.
fn latin(letter: char) -> char {
    match letter {
        'а' => 'a',
        'с' => 'c',
        'е' => 'e',
        'х' => 'x',
        _ => letter,
    }
}

impl Position {
    /// As [`Position::parse_action`], but it also reads a language's letters for the chess pieces.
    /// Such a letter may be another piece's code too. If both readings are legal, it is refused.
    ///
    /// ```
    /// # use gochess::{Letters, Position};
    /// let position = Position::from_text("size=8".parse()?, "4k3/8/8/8/8/8/R7/4K3 w chess")?;
    /// let french = Letters::of("fr");
    /// assert_eq!(position.parse_action_in("Te2", french)?.to_string(), "a2-e2");
    /// assert_eq!(position.parse_action_in("Rf1", french)?.to_string(), "e1-f1");
    /// assert!(position.parse_action_in("Re2", french).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parse_action_in(
        &self,
        text: &str,
        letters: Letters,
    ) -> Result<Action, ParseActionError> {
        let as_written = self.parse_action(text);
        if letters == Letters::default() || self.rules().set() == PieceSet::Shogi {
            return as_written;
        }
        let english = letters.translate(&plain(text));
        let refuse = |fault| ParseActionError::new(text, fault);
        let translated = self.parse_action(&english.text).map_err(|error| refuse(error.fault));
        let Some((letter, kind)) = english.changed else { return translated };

        let catalogue = self.rules().catalogue();
        let spell = |action: &Action| catalogue.spell(action).to_string();
        let legal = |reading: &Result<Action, ParseActionError>| match reading {
            Ok(action) => self.check(action).is_ok().then(|| spell(action)),
            Err(ParseActionError { fault: ActionSyntax::Ambiguous { one, .. }, .. }) => {
                Some(one.clone())
            }
            Err(_) => None,
        };
        let as_listed = read_with_codes(text, self).and_then(|reading| legal(&reading));
        match (legal(&translated), legal(&as_written).or(as_listed)) {
            (Some(one), Some(other)) if one != other => {
                let piece = catalogue.name_of(kind);
                Err(refuse(ActionSyntax::AmbiguousLetter { letter, piece, one, other }))
            }
            // A Latin K only looks like the Russian knight, and is the king unless both could be meant.
            _ if letter == "K" => as_written,
            (Some(_), _) => translated,
            // Our own notation names squares in full, and its codes mean what they always do.
            (_, other) if read_action(text, catalogue).is_ok() => {
                if other.is_some() || translated.is_err() { as_written } else { translated }
            }
            _ => translated,
        }
    }
}
