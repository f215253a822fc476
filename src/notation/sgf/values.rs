//! Where a value ends, and what it says.
//!
//! SGF escapes `]` and `\` with a backslash, but Go servers write names and comments as they come.
//! So wherever a `]` is in doubt, what follows it decides.

use crate::notation::text::{is_blank, skip_blanks};

/// How many brackets and semicolons after a doubtful `]` are consulted.
const MAX_SIGNS: usize = 40;
/// The bytes consulted for all doubts together: enough for some ten thousand lines of chat.
const PATIENCE: usize = 5_000_000;
/// What a `]` within a value costs besides.
const DOUBT: usize = 10;

#[inline]
pub fn skip_spaces(text: &str) -> &str {
    let is_visible = text.bytes().next().is_some_and(|byte| byte.is_ascii_graphic());
    if is_visible { text } else { skip_blanks(text) }
}

/// The letters with which a text begins, and what follows them.
#[inline]
pub fn split_name(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count())
}

#[inline]
pub fn starts_with_property(text: &str) -> bool {
    let (name, rest) = split_name(text);
    !name.is_empty() && skip_spaces(rest).starts_with('[')
}

/// Finds the ends of values, in one pass through a file.
pub struct Values {
    /// How many more bytes may be read ahead. After that, a `]` that is not escaped ends its value.
    patience: usize,
}

impl Values {
    pub fn new() -> Values {
        Values { patience: PATIENCE }
    }

    /// What follows the value with whose `[` the text begins.
    pub fn after<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let mut is_escaped = false;
        let mut open_brackets = 0_usize;
        for (at, byte) in text.bytes().enumerate().skip(1) {
            if byte == b'[' {
                open_brackets += 1;
            } else if byte == b']' {
                let after = &text[at + 1..];
                let ends = if self.patience == 0 {
                    !is_escaped
                } else if is_escaped {
                    surely_goes_on(after)
                } else {
                    open_brackets == 0 && !after.starts_with([';', '(', ')']) && may_go_on(after)
                        || surely_goes_on(after)
                        || !has_stray_bracket(self.look_ahead(after))
                };
                if ends {
                    return Some(after);
                }
                self.patience = self.patience.saturating_sub(DOUBT);
                open_brackets = open_brackets.saturating_sub(1);
            }
            is_escaped = byte == b'\\' && !is_escaped;
        }
        None
    }

    /// As much of a text as may settle a doubt.
    fn look_ahead<'a>(&mut self, text: &'a str) -> &'a str {
        let end = signs(text).nth(MAX_SIGNS).map_or(text.len(), |(at, _)| at + 1);
        self.patience = self.patience.saturating_sub(end);
        &text[..end]
    }
}

/// The brackets and semicolons, and where they are.
fn signs(text: &str) -> impl Iterator<Item = (usize, u8)> {
    text.bytes().enumerate().filter(|(_, byte)| matches!(byte, b'[' | b']' | b';'))
}

/// Whether SGF allows this text after a value.
fn may_go_on(text: &str) -> bool {
    let next = skip_spaces(text);
    next.starts_with(['[', ';', '(', ')']) || starts_with_property(next)
}

/// Whether this is how programs go on after a value, which prose would hardly do: with the end
/// of the file, or with a name in capitals and a value that is not quoted with a backslash.
fn surely_goes_on(text: &str) -> bool {
    let next = text.trim_start_matches(|c| matches!(c, ';' | '(' | ')') || is_blank(c));
    let after_name = next.trim_start_matches(|c: char| c.is_ascii_uppercase());
    let is_quoted = || {
        let end = after_name.bytes().position(|byte| byte == b']');
        end.is_some_and(|end| after_name[..end].ends_with('\\'))
    };
    next.is_empty() && text.contains(')')
        || after_name.len() < next.len() && after_name.starts_with('[') && !is_quoted()
}

/// Whether a later `]` has no `[` and could end a value, so that this one is likely still open.
fn has_stray_bracket(text: &str) -> bool {
    let mut open_brackets = 0_usize;
    for (at, sign) in signs(text) {
        let after = &text[at + 1..];
        match (sign, open_brackets) {
            (b'[', _) => open_brackets += 1,
            (b']', 1..) => open_brackets -= 1,
            (b']', 0) if may_go_on(after) => return true,
            (b';', 0) if starts_with_property(after) => return false,
            _ => {}
        }
    }
    false
}

/// A value as one line of text, without its escapes.
pub fn simple_text(value: &str) -> String {
    let mut text = String::new();
    let mut is_escaped = false;
    let mut in_soft_break = false;
    for c in value.chars() {
        // An escaped line end only wraps the file.
        in_soft_break = (is_escaped || in_soft_break) && (c == '\r' || c == '\n');
        is_escaped = c == '\\' && !is_escaped;
        if !is_escaped && !in_soft_break {
            text.push(c);
        }
    }
    text.split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}
