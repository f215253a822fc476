//! From a file's bytes to its text.

use super::ReadError;
use super::error::TooLong;

/// Room for the record of the longest game, with the longest actions and all its comments.
const MAX_BYTES: usize = 20_000_000;

pub(crate) fn check_size(bytes: usize) -> Result<(), ReadError> {
    if bytes > MAX_BYTES {
        return Err(TooLong::Bytes { limit: MAX_BYTES }.into());
    }
    Ok(())
}

/// The text of a file, in the encoding that its byte order mark names or that `chardetng`,
/// Firefox's detector, finds.
///
/// ```
/// assert_eq!(gochess::decode_text(b"[White \"Ren\xe9\"]"), "[White \"René\"]");
/// ```
#[cfg(feature = "encodings")]
pub fn decode_text(bytes: &[u8]) -> String {
    use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
    use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

    /// The detector is slow, so it sees only so many bytes from the first that is not ASCII.
    const SAMPLE_BYTES: usize = 100_000;
    let sampled = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..sampled], sampled == bytes.len());
    let encoding = match bytes {
        // The detector knows no UTF-16. Every format begins in ASCII, which gives that away.
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ => detector.guess(None, Utf8Detection::Allow),
    };
    let (text, _, _) = encoding.decode(bytes);
    text.into_owned()
}

/// The text of a file in UTF-8. The feature `encodings` adds the others.
#[cfg(not(feature = "encodings"))]
pub fn decode_text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}').to_owned()
}

/// The text of a file that is to hold a game.
pub(super) fn decode_game(bytes: &[u8]) -> Result<String, ReadError> {
    check_size(bytes.len())?;
    Ok(decode_text(bytes))
}
