//! The properties on the main line of an SGF file's first game.
//!
//! That line takes the first branch at every fork, so it is simply everything before the first
//! `)`. No tree is built, and no depth of nesting costs anything.

use crate::notation::ReadError;
use crate::notation::encoding::Decoded;
use crate::notation::scan::{keep, rejoin, rewrite, skip, starts_with_one_of, take, until};
use crate::notation::text::{excerpt, plain_char};

pub fn syntax(message: impl Into<String>) -> ReadError {
    ReadError::new("sgf-syntax", message)
}

fn skip_spaces(text: &str) -> &str {
    skip(text, |c| matches!(plain_char(c), None | Some(' ' | '\n')))
}

fn skip_name(text: &str) -> &str {
    skip(text, |c| c.is_ascii_alphabetic())
}

#[inline(never)]
fn starts_with_property(text: &str) -> bool {
    skip_name(text).len() < text.len() && skip_spaces(skip_name(text)).starts_with('[')
}

/// The text from the first game's `(` on. Mail headers and the like may stand before it.
pub fn find_game(text: &str) -> Option<&str> {
    let opens_game = |tree: &&str| {
        let inner = skip_spaces(&tree[1..]);
        let node = inner.strip_prefix(';').map(skip_spaces);
        starts_with_property(node.unwrap_or(inner))
            || node.is_some_and(|node| starts_with_one_of(node, ";()"))
    };
    text.match_indices('(').map(|(start, _)| &text[start..]).find(opens_game)
}

/// Calls `visit` with the name and the still escaped text of each value.
pub fn each_value<'a>(
    file: &'a Decoded,
    mut visit: impl FnMut(&str, &'a str) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let mut rest = find_game(&file.text)
        .ok_or_else(|| syntax("This is not an SGF file: it has no game that begins with “(;”."))?;
    let cut_short = || syntax("This SGF file is cut short: no “)” ends its game.");
    let mut name = String::new();
    loop {
        rest = skip_spaces(rest);
        match rest.bytes().next().ok_or_else(cut_short)? {
            b')' => return Ok(()),
            b'(' | b';' => {
                name.clear();
                rest = &rest[1..];
            }
            b'[' if !name.is_empty() => {
                let end = value_end(rest, file.is_guess).ok_or_else(cut_short)?;
                visit(&name, &rest[1..end])?;
                rest = &rest[end + 1..];
            }
            _ if starts_with_property(rest) => {
                let word;
                (word, rest) = take(rest, |c| c.is_ascii_alphabetic());
                // Old files spell names out, as in `SiZe`, and only the capitals count.
                name = keep(word, |c| c.is_ascii_uppercase());
                if name.is_empty() {
                    name = rewrite(word, &mut |c| Some(c.to_ascii_uppercase()));
                }
            }
            _ if skip_spaces(skip_name(rest)).is_empty() => return Err(cut_short()),
            _ => {
                let found = excerpt(until(rest, "\r\n"));
                return Err(syntax(format!("This SGF file has “{found}” in place of a property.")));
            }
        }
    }
}

/// The place of the `]` that ends the value with which `text` begins.
///
/// In Shift-JIS, GBK and Big5 the second byte of a character may look like `\` or `]`. So where
/// one follows a byte that was not understood, what comes next decides whether the value ends.
fn value_end(text: &str, is_guess: bool) -> Option<usize> {
    let is_doubtful = |c: char| c == char::REPLACEMENT_CHARACTER || is_guess && !c.is_ascii();
    let mut is_escaped = false;
    for (at, c) in text.char_indices() {
        if c == ']' {
            let before = &text[..at];
            let ends = if before.strip_suffix('\\').unwrap_or(before).ends_with(is_doubtful) {
                let next = skip_spaces(&text[at + 1..]);
                starts_with_one_of(next, "[;()") || starts_with_property(next)
            } else {
                !is_escaped
            };
            if ends {
                return Some(at);
            }
        }
        is_escaped = c == '\\' && !is_escaped;
    }
    None
}

/// A value as one line of text, without its escapes.
pub fn simple_text(value: &str) -> String {
    let (mut is_escaped, mut in_soft_break) = (false, false);
    let text = rewrite(value, &mut |c| {
        // An escaped line end only wraps the file.
        in_soft_break = (is_escaped || in_soft_break) && (c == '\r' || c == '\n');
        is_escaped = c == '\\' && !is_escaped;
        (!is_escaped && !in_soft_break).then_some(c)
    });
    rejoin(&text, " \t\r\n", " ")
}
