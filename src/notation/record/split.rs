//! Finds where each game of a file begins, and its tags, without reading its actions.

use super::notes::{comment, tag};
use super::tokens::{is_gap, result_in};
use crate::notation::text::until;

const LINE_ENDS: [char; 2] = ['\r', '\n'];
/// The tag with which every game of a PGN database begins.
const PGN_START: &str = "\n[Event \"";

/// The text from each game after the first on.
pub(in crate::notation) fn later_games(text: &str) -> impl Iterator<Item = &str> {
    // What follows the present line. It is found once, since one line may hold a whole file.
    let mut after_line = text;
    std::iter::successors(Some(text), move |game| next_game(game, &mut after_line)).skip(1)
}

/// The text from its second game on. A game begins at a tag that follows a result, or that has the
/// name of the tag with which the game before began.
fn next_game<'a>(text: &'a str, after_line: &mut &'a str) -> Option<&'a str> {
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
            has_result = word.ends_with('*') || word.len() < 20 && result_in(word).is_some();
        }
        is_past_tags |=
            first_name.is_some() && (last_word.is_some() || words.matches('\n').nth(1).is_some());
        if after_line.len() >= marked.len() {
            *after_line = &marked[until(marked, &LINE_ENDS).len()..];
        }
        let line = &marked[..marked.len() - after_line.len()];
        rest = match marked.as_bytes()[0] {
            b'{' => after_comment(&marked[1..], is_ours),
            b'[' => match read_tag(line) {
                Some(((name, _), after)) => {
                    if has_result || is_past_tags && first_name == Some(name) {
                        return Some(marked);
                    }
                    first_name.get_or_insert(name);
                    is_ours |= name.eq_ignore_ascii_case("GoChess");
                    &marked[line.len() - after.len()..]
                }
                None if has_result && words.ends_with(LINE_ENDS) => return Some(marked),
                None => after_line,
            },
            _ => after_line,
        };
    }
}

/// A comment that was never closed must not swallow the games after it.
fn after_comment(inner: &str, is_ours: bool) -> &str {
    let is_stop = |&(at, sign): &(usize, &str)| sign == "}" || inner[at..].starts_with(PGN_START);
    let length = match inner.match_indices(['}', '\n']).find(is_stop) {
        Some((at, "\n")) if !is_ours => at + 1,
        Some((at, "}")) if !inner[..at].ends_with('\\') => at + 1,
        _ => comment(inner, is_ours).map_or(inner.len(), |(_, rest)| inner.len() - rest.len()),
    };
    &inner[length..]
}

/// The tag with which a line begins, and the rest of the line.
fn read_tag(line: &str) -> Option<((&str, String), &str)> {
    let is_named = |name: &str| name.starts_with(|c: char| c.is_ascii_alphabetic());
    tag(line.strip_prefix('[')?).filter(|((name, _), _)| is_named(name))
}

/// The tags with which a game begins.
pub(in crate::notation) fn listed_tags(game: &str) -> Vec<(String, String)> {
    let mut tags = Vec::new();
    for line in game.find('[').map_or("", |first| &game[first..]).split(LINE_ENDS) {
        let mut rest = line.trim_start_matches(is_gap);
        while !rest.is_empty() {
            let tag = read_tag(rest).filter(|_| tags.len() < super::MAX_TAGS);
            let Some(((name, value), after)) = tag else { return tags };
            tags.push((name.to_owned(), value));
            rest = after.trim_start_matches(is_gap);
        }
    }
    tags
}
