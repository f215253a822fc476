//! Undoes what editors, word processors and chat programs do to plain text.

/// Drops invisible characters, and turns typographic and full-width ones into ASCII.
pub(crate) fn plain(text: &str) -> String {
    text.chars().filter_map(plain_char).collect::<String>().trim().to_owned()
}

#[inline]
pub(super) fn plain_char(c: char) -> Option<char> {
    match c {
        ' '..='~' => Some(c),
        '\r' | '\n' => Some('\n'),
        _ => plain_rare_char(c),
    }
}

/// Whether a character is a space, a line end or invisible.
#[inline]
pub(super) fn is_blank(c: char) -> bool {
    matches!(plain_char(c), None | Some(' ' | '\n'))
}

pub(super) fn skip_blanks(text: &str) -> &str {
    text.trim_start_matches(is_blank)
}

fn plain_rare_char(c: char) -> Option<char> {
    match c {
        '\0'
        | '\u{1a}'
        | '\u{ad}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'
        | '\u{feff}'
        | char::REPLACEMENT_CHARACTER => None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '×' => Some('x'),
        '“' | '”' | '„' => Some('"'),
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    }
}

/// The characters with which a text begins that pass `test`, and what follows them.
pub(super) fn split_while(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !test(c)).unwrap_or(text.len()))
}

/// The number with which a text begins, and what follows it. One that is too large reads as `u32::MAX`.
pub(super) fn strip_number(text: &str) -> Option<(u32, &str)> {
    let (digits, rest) = split_while(text, |c| c.is_ascii_digit());
    (!digits.is_empty()).then(|| (digits.parse().unwrap_or(u32::MAX), rest))
}

/// What comes before the first of these characters, or all of the text.
pub(super) fn until<'a>(text: &'a str, ends: &[char]) -> &'a str {
    text.split_once(ends).map_or(text, |(before, _)| before)
}

/// Whether a text has more than so many characters, without reading past them.
pub(super) fn is_longer(text: &str, most: usize) -> bool {
    text.len() > most && text.chars().nth(most).is_some()
}

/// A text's first bytes, so many at most, without cutting a character.
pub(super) fn head(text: &str, most: usize) -> &str {
    &text[..(0..=most.min(text.len())).rfind(|&end| text.is_char_boundary(end)).unwrap_or_default()]
}

/// Enough of a text to recognise it in an error message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
