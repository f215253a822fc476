//! From a file's bytes to its text.

use std::borrow::Cow;

use super::ReadError;

/// Room for the record of the longest game, with the longest actions and all its comments.
const MAX_BYTES: usize = 20_000_000;

/// Windows-1252 from 0x80 to 0x9f. Its other bytes are their own code points.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}',
    '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

pub(super) struct Decoded<'a> {
    pub text: Cow<'a, str>,
    /// Whether the bytes were not Unicode, and were taken for Windows-1252.
    pub is_guess: bool,
}

pub(crate) fn check_size(bytes: usize) -> Result<(), ReadError> {
    if bytes > MAX_BYTES {
        let message = format!("This is too large to be a game: the limit is {MAX_BYTES} bytes.");
        return Err(ReadError::new("input-too-long", message));
    }
    Ok(())
}

/// Reads UTF-16 or UTF-8, with or without a byte order mark, and anything else as Windows-1252.
pub(super) fn decode(bytes: &[u8]) -> Result<Decoded<'_>, ReadError> {
    check_size(bytes.len())?;
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
        let text = char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER));
        Decoded { text: collect(&mut { text }), is_guess: false }
    };
    Ok(match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        // Every format begins in ASCII, which shows the byte order.
        [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => match str::from_utf8(rest) {
            Ok(text) => Decoded { text: text.into(), is_guess: false },
            Err(_) => Decoded { text: collect(&mut rest.iter().map(windows_1252)), is_guess: true },
        },
    })
}

fn collect(chars: &mut dyn Iterator<Item = char>) -> Cow<'static, str> {
    chars.collect()
}

fn windows_1252(&byte: &u8) -> char {
    WINDOWS_1252.get(usize::from(byte.wrapping_sub(0x80))).copied().unwrap_or(byte.into())
}
