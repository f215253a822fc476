//! The properties on the main line of a game in an SGF file.
//!
//! That line takes the first branch at every fork, so it is simply everything before the first
//! `)`. No tree is built, and no depth of nesting costs anything.

use super::values::{after_value, skip_spaces, starts_with_property};
use crate::notation::ReadError;
use crate::notation::scan::{keep, rewrite, skip, starts_with_one_of, take, until};
use crate::notation::text::excerpt;

pub fn syntax(message: impl Into<String>) -> ReadError {
    ReadError::new("sgf-syntax", message)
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

/// The text from each game's `(` on.
pub fn games(text: &str, is_guess: bool) -> impl Iterator<Item = &str> {
    std::iter::successors(find_game(text), move |&game| {
        let (mut rest, mut depth) = (game, 0_usize);
        loop {
            rest = skip(rest, |c| !matches!(c, '(' | ')' | '['));
            match rest.bytes().next()? {
                b'[' => rest = after_value(rest, is_guess)?,
                b')' if depth == 1 => return find_game(rest),
                b')' => (rest, depth) = (&rest[1..], depth - 1),
                _ => (rest, depth) = (&rest[1..], depth + 1),
            }
        }
    })
}

/// Calls `visit` with the name and the still escaped text of each value.
pub fn each_value<'a>(
    game: &'a str,
    is_guess: bool,
    mut visit: impl FnMut(&str, &'a str) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let cut_short = || syntax("This SGF file is cut short: no “)” ends its game.");
    let (mut rest, mut name) = (game, String::new());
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
                let after = after_value(rest, is_guess).ok_or_else(cut_short)?;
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
                (word, rest) = take(rest, |c| c.is_ascii_alphabetic());
                // Old files spell names out, as in `SiZe`, and only the capitals count.
                name = keep(word, |c| c.is_ascii_uppercase());
                if name.is_empty() {
                    name = rewrite(word, &mut |c| Some(c.to_ascii_uppercase()));
                }
            }
            _ if skip_spaces(skip(rest, |c| c.is_ascii_alphabetic())).is_empty() => {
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
    let between = &text[..text.len() - find_game(text).map_or(0, str::len)];
    between.match_indices(';').any(|(node, _)| after_move(&between[node..]).is_some())
}

fn is_move(text: &str) -> bool {
    after_move(text) == Some("")
}
