//! Finds where each game of a file begins, and its tags, without reading its actions.

use super::notes::{comment, tag};
use super::tokens::{is_gap, result_in};
use crate::game::MAX_NOTE_BYTES;
use crate::notation::text::{head, until};

/// The tag with which every game of a PGN database begins.
const PGN_START: &str = "\n[Event \"";

/// The text from its second game on. A game begins at a tag that follows a result, or that has the
/// name of the tag with which the game before began.
pub(in crate::notation) fn next_game(text: &str) -> Option<&str> {
    let mut first_name = None;
    let mut is_ours = false;
    let mut has_result = false;
    // Whether actions or an empty line have come since the first tag.
    let mut is_past_tags = false;
    let mut rest = text;
    loop {
        let sign = rest.bytes().position(|byte| matches!(byte, b'[' | b'{' | b';' | b'%'))?;
        let (words, marked) = rest.split_at(sign);
        let last_word = words.rsplit(is_gap).find(|word| !word.is_empty());
        if let Some(word) = last_word {
            has_result = word.len() < 20 && result_in(word).is_some();
        }
        is_past_tags |=
            first_name.is_some() && (last_word.is_some() || words.matches('\n').nth(1).is_some());
        let after_line = || &marked[until(marked, &['\r', '\n']).len()..];
        rest = match marked.as_bytes()[0] {
            b'{' => after_comment(&marked[1..], is_ours),
            b'[' => match read_tag(marked) {
                Some(((name, _), after)) => {
                    if has_result || is_past_tags && first_name == Some(name) {
                        return Some(marked);
                    }
                    first_name.get_or_insert(name);
                    is_ours |= name.eq_ignore_ascii_case("GoChess");
                    after
                }
                None if has_result && words.ends_with(['\r', '\n']) => return Some(marked),
                None => after_line(),
            },
            _ => after_line(),
        };
    }
}

/// A comment that was never closed must not swallow the games after it.
fn after_comment(inner: &str, is_ours: bool) -> &str {
    let length = if is_ours {
        comment(inner, true).map_or(inner.len(), |(_, rest)| inner.len() - rest.len())
    } else {
        let stop = inner.match_indices(['}', '\n']).find(|&(at, sign)| {
            sign == "}" && !inner[..at].ends_with('\\') || inner[at..].starts_with(PGN_START)
        });
        stop.map_or(inner.len(), |(at, _)| at + 1)
    };
    &inner[length..]
}

/// The tag with which a text begins, if it ends on its line, and what follows it.
fn read_tag(text: &str) -> Option<((&str, String), &str)> {
    let line = until(head(text.strip_prefix('[')?, 3 * MAX_NOTE_BYTES), &['\r', '\n']);
    let ((name, value), after) = tag(line)?;
    let is_named = name.starts_with(|c: char| c.is_ascii_alphabetic());
    is_named.then(|| ((name, value), &text[1 + line.len() - after.len()..]))
}

/// The tags with which a game begins.
pub(in crate::notation) fn listed_tags(game: &str) -> Vec<(String, String)> {
    let mut tags = Vec::new();
    let mut rest = game.find('[').map_or("", |first| &game[first..]);
    while let Some(((name, value), after)) = read_tag(rest)
        && tags.len() < super::MAX_TAGS
    {
        tags.push((name.to_owned(), value));
        rest = after.trim_start_matches(is_gap);
    }
    tags
}
