//! From a file's bytes to its text.

use encoding::all::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding::{DecoderTrap, Encoding, EncodingRef};

use super::ReadError;

/// Room for the record of the longest game, with the longest actions and all its comments.
const MAX_BYTES: usize = 20_000_000;

pub(super) struct Decoded {
    pub text: String,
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

/// Reads UTF-8, UTF-16 or Windows-1252. What is left of a broken character is dropped.
pub(super) fn decode(bytes: &[u8]) -> Result<Decoded, ReadError> {
    check_size(bytes.len())?;
    let (text, used) = encoding::decode(bytes, DecoderTrap::Ignore, unless_marked(bytes));
    Ok(Decoded { text: text.unwrap_or_default(), is_guess: used.name() == WINDOWS_1252.name() })
}

/// The encoding of a file that has no byte order mark.
fn unless_marked(bytes: &[u8]) -> EncodingRef {
    // Go servers cut a long name at a number of bytes, even within a character.
    let is_only_cut = || {
        bytes.utf8_chunks().skip(1).all(|after_fault| after_fault.valid().starts_with(']'))
            && bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii())
    };
    match bytes {
        // Every format begins in ASCII.
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() || is_only_cut() => UTF_8,
        _ => WINDOWS_1252,
    }
}
