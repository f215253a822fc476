//! The properties on the main line of a game in an SGF file.
//!
//! That line takes the first branch at every fork, so it is simply everything before the first
//! `)`. No tree is built, and no depth of nesting costs anything.

use super::values::{Values, skip_spaces, split_name, starts_with_property};
use crate::notation::ReadError;
use crate::notation::encoding::Decoded;
use crate::notation::scan::{keep, rewrite, skip, until};
use crate::notation::text::{excerpt, head};

/// On a main line: ten for each move of the longest game.
const MAX_VALUES: usize = 500_000;
/// What stands more bytes than this after a game is no part of it.
const MAX_GAP: usize = 100_000;

pub fn syntax(message: impl Into<String>) -> ReadError {
    ReadError::new("sgf-syntax", message)
}

/// The text from the first game's `(` on. Mail headers and the like may stand before it.
pub fn find_game(text: &str) -> Option<&str> {
    let opens_game = |tree: &&str| {
        let inner = skip_spaces(&tree[1..]);
        let node = inner.strip_prefix(';').map(skip_spaces);
        starts_with_property(node.unwrap_or(inner))
            || node.is_some_and(|node| node.starts_with([';', '(', ')']))
    };
    each_from(text, b'(').find(opens_game)
}

/// The text from each `sign` on. Where signs crowd, `match_indices` is several times slower.
fn each_from(text: &str, sign: u8) -> impl Iterator<Item = &str> {
    text.bytes().enumerate().filter(move |&(_, byte)| byte == sign).map(|(at, _)| &text[at..])
}

/// The text from each game's `(` on. A game is read through only to reach the next.
pub fn games(file: &Decoded) -> impl Iterator<Item = &str> {
    let (mut values, mut last) = (Values::of(file), None);
    std::iter::from_fn(move || {
        let rest = last.map_or(Some(&*file.text), |game| after_game(game, &mut values));
        Some(*last.insert(find_game(rest?)?))
    })
}

fn after_game<'a>(game: &'a str, values: &mut Values) -> Option<&'a str> {
    let (mut rest, mut depth) = (game, 0_usize);
    loop {
        rest = &rest[rest.bytes().position(|byte| matches!(byte, b'(' | b')' | b'['))?..];
        match rest.bytes().next()? {
            b'[' => rest = values.after(rest)?,
            b')' if depth == 1 => return Some(rest),
            b')' => (rest, depth) = (&rest[1..], depth - 1),
            _ => (rest, depth) = (&rest[1..], depth + 1),
        }
    }
}

/// Calls `visit` with the name and the still escaped text of each value.
pub fn each_value<'a>(
    game: &'a str,
    values: &mut Values,
    mut visit: impl FnMut(&str, &'a str) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let cut_short = || syntax("This SGF file is cut short: no “)” ends its game.");
    let (mut rest, mut name, mut count) = (game, String::new(), 0);
    loop {
        rest = skip_spaces(rest);
        match rest.bytes().next().ok_or_else(cut_short)? {
            b')' if has_loose_move(rest) => {
                return Err(syntax("This SGF file has a “)” in the middle of its moves."));
            }
            b')' => return Ok(()),
            b'(' | b';' => {
                name.clear();
                rest = &rest[1..];
            }
            b'[' if !name.is_empty() => {
                count += 1;
                if count > MAX_VALUES {
                    let message = format!("This SGF file's game has over {MAX_VALUES} values.");
                    return Err(ReadError::new("input-too-long", message));
                }
                let after = values.after(rest).ok_or_else(cut_short)?;
                let value = &rest[1..rest.len() - after.len() - 1];
                if value.rfind(';').is_some_and(|node| is_move(&rest[node + 1..value.len() + 2])) {
                    let start = excerpt(until(value, "\r\n"));
                    return Err(syntax(format!("This SGF file has no “]” to end {name}[{start}.")));
                }
                visit(&name, value)?;
                rest = after;
            }
            _ if starts_with_property(rest) => {
                let word;
                (word, rest) = split_name(rest);
                // Old files spell names out, as in `SiZe`, and only the capitals count.
                name = keep(word, |c| c.is_ascii_uppercase());
                if name.is_empty() {
                    name = rewrite(word, &mut |c| Some(c.to_ascii_uppercase()));
                }
            }
            _ if skip_spaces(split_name(rest).1).is_empty() => {
                return Err(cut_short());
            }
            _ => {
                let found = excerpt(until(rest, "\r\n"));
                return Err(syntax(format!("This SGF file has “{found}” in place of a property.")));
            }
        }
    }
}

/// What follows a node such as `;B[cc]`.
fn after_move(text: &str) -> Option<&str> {
    let property = skip_spaces(text.strip_prefix(';')?);
    let point = property.strip_prefix("B[").or(property.strip_prefix("W["))?;
    skip(point, |c| c.is_ascii_lowercase()).strip_prefix(']')
}

/// Whether a move comes before the next variation or game, and so belongs to none.
fn has_loose_move(text: &str) -> bool {
    let text = head(text, MAX_GAP);
    let between = &text[..text.len() - find_game(text).map_or(0, str::len)];
    each_from(between, b';').any(|node| after_move(node).is_some())
}

fn is_move(text: &str) -> bool {
    after_move(text) == Some("")
}
