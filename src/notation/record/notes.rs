//! The insides of a record's tags and comments.

use super::tokens::is_gap;
use crate::game::is_tag_name_char;
use crate::notation::text::split_while;

pub const DOUBLE_QUOTES: &str = "\"“”„«»＂";
const SINGLE_QUOTES: &str = "'‘’";

/// A tag's name and value up to its `]`, and what follows.
pub fn tag(text: &str) -> Option<((&str, String), &str)> {
    let (name, after_name) = split_while(text.trim_start_matches(is_gap), is_tag_name_char);
    let value = after_name.trim_start_matches(|c| is_gap(c) || c == ':' || c == '=');
    let quotes = [DOUBLE_QUOTES, SINGLE_QUOTES]
        .into_iter()
        .find_map(|quotes| Some((quotes, value.strip_prefix(|c| quotes.contains(c))?)));
    let (value, rest) = match quotes {
        Some((quotes, value)) => unescape(value, quotes)?,
        None => value.split_once(']').map(|(value, rest)| (value.trim().to_owned(), rest))?,
    };
    Some(((name, value), rest))
}

/// A tag's value up to one of `quotes` and `]`, and what follows.
/// A backslash makes another, a quote or a bracket plain text, and is otherwise plain text itself.
fn unescape<'a>(text: &'a str, quotes: &str) -> Option<(String, &'a str)> {
    let mut value = String::new();
    let mut chars = text.chars();
    loop {
        let c = chars.next()?;
        let rest = chars.as_str();
        if !c.is_whitespace()
            && let Some(rest) = rest.trim_start().strip_prefix(']')
            && quotes.contains(c)
        {
            return Some((value, rest));
        }
        let is_escape = c == '\\' && rest.starts_with(['\\', '"', ']']);
        value.push(if is_escape { chars.next()? } else { c });
    }
}

/// A comment's text up to its `}`, and what follows. People who write by hand know of no escapes,
/// so there a `\}` ends the comment unless the braces around it say otherwise.
pub fn comment(text: &str, is_ours: bool) -> Option<(String, &str)> {
    let mut value = String::new();
    let mut rest = text;
    let mut open_braces = 0_usize;
    loop {
        let (plain, marked) = split_while(rest, |c| c != '\\' && c != '}');
        open_braces += plain.bytes().filter(|&byte| byte == b'{').count();
        let (kept, length) = match marked.as_bytes() {
            [] => return None,
            [b'}', ..] => return Some((value + plain, &marked[1..])),
            [b'\\', b'\\', ..] => ("\\", 2),
            [b'\\', b'}', ..]
                if is_ours
                    || open_braces > 0
                    || marked[2..]
                        .trim_start_matches(|c| c != '{' && c != '}')
                        .starts_with('}') =>
            {
                open_braces = open_braces.saturating_sub(1);
                ("}", 2)
            }
            _ => ("\\", 1),
        };
        value.extend([plain, kept]);
        rest = &marked[length..];
    }
}
