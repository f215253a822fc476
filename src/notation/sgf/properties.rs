//! The properties on the main line of a game in an SGF file.
//!
//! That line takes the first branch at every fork, so it is simply everything before the first
//! `)`. No tree is built, and no depth of nesting costs anything.

use super::values::{Values, skip_spaces, split_name, starts_with_property};
use crate::notation::ReadError;
use crate::notation::error::{SgfSyntax, TooLong};
use crate::notation::text::{excerpt, head, until};

/// On a main line: ten for each move of the longest game.
const MAX_VALUES: usize = 500_000;
/// What stands more bytes than this after a game is no part of it.
const MAX_GAP: usize = 100_000;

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
pub fn games(file: &str) -> impl Iterator<Item = &str> {
    let mut values = Values::new();
    let mut last = None;
    std::iter::from_fn(move || {
        let rest = last.map_or(Some(file), |game| after_game(game, &mut values))?;
        last = Some(find_game(rest)?);
        last
    })
}

fn after_game<'a>(game: &'a str, values: &mut Values) -> Option<&'a str> {
    let mut rest = game;
    let mut depth = 0_usize;
    loop {
        rest = &rest[rest.bytes().position(|byte| matches!(byte, b'(' | b')' | b'['))?..];
        match rest.bytes().next()? {
            b'[' => rest = values.after(rest)?,
            b')' if depth == 1 => return Some(rest),
            b')' => {
                rest = &rest[1..];
                depth -= 1;
            }
            _ => {
                rest = &rest[1..];
                depth += 1;
            }
        }
    }
}

/// Calls `visit` with the name and the still escaped text of each value.
pub fn each_value<'a>(
    game: &'a str,
    values: &mut Values,
    mut visit: impl FnMut(&str, &'a str) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let mut rest = game;
    let mut name = String::new();
    let mut count = 0;
    loop {
        rest = skip_spaces(rest);
        match rest.bytes().next().ok_or(SgfSyntax::CutShort)? {
            b')' if has_loose_move(rest) => {
                return Err(SgfSyntax::EarlyEnd.into());
            }
            b')' => return Ok(()),
            b'(' | b';' => {
                name.clear();
                rest = &rest[1..];
            }
            b'[' if !name.is_empty() => {
                count += 1;
                if count > MAX_VALUES {
                    return Err(TooLong::SgfValues { limit: MAX_VALUES }.into());
                }
                let after = values.after(rest).ok_or(SgfSyntax::CutShort)?;
                let value = &rest[1..rest.len() - after.len() - 1];
                if value.rfind(';').is_some_and(|node| is_move(&rest[node + 1..value.len() + 2])) {
                    let text = excerpt(until(value, &['\r', '\n']));
                    return Err(SgfSyntax::UnclosedValue { name: excerpt(&name), text }.into());
                }
                visit(&name, value)?;
                rest = after;
            }
            _ if starts_with_property(rest) => {
                let (word, after) = split_name(rest);
                rest = after;
                // Old files spell names out, as in `SiZe`, and only the capitals count.
                name = word.chars().filter(char::is_ascii_uppercase).collect();
                if name.is_empty() {
                    name = word.to_ascii_uppercase();
                }
            }
            _ if skip_spaces(split_name(rest).1).is_empty() => {
                return Err(SgfSyntax::CutShort.into());
            }
            _ => {
                let text = excerpt(until(rest, &['\r', '\n']));
                return Err(SgfSyntax::NotAProperty { text }.into());
            }
        }
    }
}

/// What follows a node such as `;B[cc]`.
fn after_move(text: &str) -> Option<&str> {
    let property = skip_spaces(text.strip_prefix(';')?);
    let point = property.strip_prefix("B[").or(property.strip_prefix("W["))?;
    point.trim_start_matches(|c: char| c.is_ascii_lowercase()).strip_prefix(']')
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
