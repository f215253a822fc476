//! Small steps through a text.
//!
//! `str`'s own methods are compiled afresh for every pattern, each with its own UTF-8 decoder.
//! These exist once, which keeps the gzipped wasm 1.4 KB smaller.

use atoi::FromRadix10Checked;

/// What follows the characters that pass `test`.
#[inline(never)]
pub(super) fn skip(text: &str, test: fn(char) -> bool) -> &str {
    text.trim_start_matches(test)
}

/// The characters that pass `test`, and what follows them.
#[inline(never)]
pub(super) fn take(text: &str, test: fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.len() - skip(text, test).len())
}

/// The number with which a text begins, and what follows it. One that is too large reads as `u32::MAX`.
#[inline(never)]
pub(super) fn strip_number(text: &str) -> Option<(u32, &str)> {
    let (number, digits) = u32::from_radix_10_checked(text.as_bytes());
    (digits > 0).then(|| (number.unwrap_or(u32::MAX), &text[digits..]))
}

#[inline(never)]
pub(super) fn is_one_of(c: char, set: &str) -> bool {
    set.chars().any(|member| member == c)
}

/// What follows the first character, if that is in `set`.
#[inline(never)]
pub(super) fn strip_one_of<'a>(text: &'a str, set: &str) -> Option<&'a str> {
    text.strip_prefix(|c| is_one_of(c, set))
}

pub(super) fn starts_with_one_of(text: &str, set: &str) -> bool {
    strip_one_of(text, set).is_some()
}

#[inline(never)]
pub(super) fn ends_with_one_of(text: &str, set: &str) -> bool {
    text.ends_with(|c| is_one_of(c, set))
}

/// What comes before and after the first character that is in `set`.
#[inline(never)]
pub(super) fn cut<'a>(text: &'a str, set: &str) -> Option<(&'a str, &'a str)> {
    text.split_once(|c| is_one_of(c, set))
}

/// What comes before the first character that is in `set`, or all of the text.
pub(super) fn until<'a>(text: &'a str, set: &str) -> &'a str {
    cut(text, set).map_or(text, |(before, _)| before)
}

/// The parts between the characters that are in `set`.
pub(super) fn parts<'a>(text: &'a str, set: &'static str) -> Parts<'a> {
    Parts { rest: Some(text), set }
}

pub(super) struct Parts<'a> {
    rest: Option<&'a str>,
    set: &'static str,
}

impl<'a> Iterator for Parts<'a> {
    type Item = &'a str;

    #[inline(never)]
    fn next(&mut self) -> Option<&'a str> {
        let text = self.rest.take()?;
        let Some((part, rest)) = cut(text, self.set) else { return Some(text) };
        self.rest = Some(rest);
        Some(part)
    }
}

/// The parts that are not empty, with `joint` between them.
#[inline(never)]
pub(super) fn rejoin(text: &str, set: &'static str, joint: &str) -> String {
    let mut joined = String::new();
    for part in parts(text, set).filter(|part| !part.is_empty()) {
        add(&mut joined, &[joint, part]);
    }
    joined.split_off(joint.len().min(joined.len()))
}

/// Changes or drops each character.
#[inline(never)]
pub(super) fn rewrite(text: &str, change: &mut dyn FnMut(char) -> Option<char>) -> String {
    text.chars().filter_map(change).collect()
}

pub(super) fn keep(text: &str, test: fn(char) -> bool) -> String {
    rewrite(text, &mut |c| test(c).then_some(c))
}

/// Puts a space for each character that is in `set`.
pub(super) fn blank(text: &str, set: &str) -> String {
    rewrite(text, &mut |c| Some(if is_one_of(c, set) { ' ' } else { c }))
}

#[inline(never)]
pub(super) fn add(text: &mut String, pieces: &[&str]) {
    pieces.iter().for_each(|piece| text.push_str(piece));
}

#[inline(never)]
pub(super) fn add_char(text: &mut String, c: char) {
    text.push(c);
}

/// Whether two names are the same but for letter case.
#[inline(never)]
pub(super) fn is_same_name(one: &str, other: &str) -> bool {
    one.eq_ignore_ascii_case(other)
}
