//! Where a value ends, and what it says.
//!
//! SGF escapes `]` and `\` with a backslash, but Go servers write names and comments as they come.
//! In Shift-JIS, GBK and Big5 the second byte of a character may look like either sign, too.
//! So wherever a `]` is in doubt, what follows it decides.

use crate::notation::scan::{is_one_of, rejoin, rewrite, skip, starts_with_one_of};
use crate::notation::text::plain_char;

/// How many brackets and semicolons after a doubtful `]` are consulted, so that reading stays linear.
const MAX_SIGNS: usize = 40;

pub fn skip_spaces(text: &str) -> &str {
    skip(text, |c| matches!(plain_char(c), None | Some(' ' | '\n')))
}

pub fn starts_with_property(text: &str) -> bool {
    let after_name = skip(text, |c| c.is_ascii_alphabetic());
    after_name.len() < text.len() && skip_spaces(after_name).starts_with('[')
}

/// What follows the value with whose `[` the text begins.
pub fn after_value(text: &str, is_guess: bool) -> Option<&str> {
    let is_garbled = |c: char| c == char::REPLACEMENT_CHARACTER || is_guess && !c.is_ascii();
    let (mut is_escaped, mut open_brackets) = (false, 0_usize);
    for (at, byte) in text.bytes().enumerate().skip(1) {
        if byte == b'[' {
            open_brackets += 1;
        } else if byte == b']' {
            let (before, after) = (&text[..at], &text[at + 1..]);
            let ends = if before.strip_suffix('\\').unwrap_or(before).ends_with(is_garbled) {
                may_go_on(after)
            } else if is_escaped {
                surely_goes_on(after)
            } else {
                surely_goes_on(after)
                    || open_brackets == 0 && may_go_on(after) && !starts_with_one_of(after, ";()")
                    || !has_stray_bracket(after)
            };
            if ends {
                return Some(after);
            }
            open_brackets = open_brackets.saturating_sub(1);
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    None
}

/// Whether SGF allows this text after a value.
fn may_go_on(text: &str) -> bool {
    let next = skip_spaces(text);
    starts_with_one_of(next, "[;()") || starts_with_property(next)
}

/// Whether this is how programs go on after a value, which prose would hardly do: with the end
/// of the file, or with a name in capitals and a value that is not quoted with a backslash.
fn surely_goes_on(text: &str) -> bool {
    let next =
        skip(text, |c| is_one_of(c, ";()") || matches!(plain_char(c), None | Some(' ' | '\n')));
    let after_name = skip(next, |c| c.is_ascii_uppercase());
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
    let signs = text.bytes().enumerate().filter(|(_, byte)| matches!(byte, b'[' | b']' | b';'));
    for (at, sign) in signs.take(MAX_SIGNS) {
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
    let (mut is_escaped, mut in_soft_break) = (false, false);
    let text = rewrite(value, &mut |c| {
        // An escaped line end only wraps the file.
        in_soft_break = (is_escaped || in_soft_break) && (c == '\r' || c == '\n');
        is_escaped = c == '\\' && !is_escaped;
        (!is_escaped && !in_soft_break).then_some(c)
    });
    rejoin(&text, " \t\r\n", " ")
}
