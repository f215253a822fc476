//! Links: a whole game in a URL's fragment. docs/formats.md gives the layout to the bit.

mod actions;
mod bits;
mod numbering;
mod readable;
mod start;

use self::bits::{DIGITS, Reader, Writer};
use super::ReadError;
use super::scan::{cut, keep, starts_with_one_of};
use super::text::plain;
use crate::game::Game;
use crate::play::Position;

/// No square, and so no record, begins with this letter.
const PREFIX: &str = "v1";
const CHECKSUM_LENGTH: usize = 6;
/// Room for the longest game with the longest actions.
const MAX_LENGTH: usize = 5_000_000;

impl Game {
    /// The rules, the start and the actions as a URL fragment, without `#`, in letters and digits.
    /// Tags and comments stay behind.
    ///
    /// ```
    /// # use gochess::Game;
    /// let mut game = Game::new("quick".parse()?);
    /// game.play(&"@e8".parse()?)?;
    /// let url = format!("https://example.org/#{}", game.link());
    /// assert_eq!(Game::from_link(&url)?, game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn link(&self) -> String {
        let mut bits = Writer::default();
        start::write(&mut bits, self.start());
        let actions = self.history().map(|played| &played.action);
        actions::write(&mut bits, self.start().rules().size(), actions);
        let link = PREFIX.to_owned() + &bits.finish();
        let checksum = checksum(&link);
        link + &checksum
    }

    /// Opens a fragment or a whole URL: one from [`Game::link`], or a hand-written
    /// `rules=…&position=…&actions=…`.
    pub fn from_link(text: &str) -> Result<Game, ReadError> {
        match Fragment::find(text)? {
            Some(Fragment::Compact(link)) => read_compact(&link),
            Some(Fragment::Readable(fields)) => readable::read(&fields),
            None => Err(ReadError::new(
                "link-syntax",
                "This link holds no game. After its “#” should come “v1”, “rules=” or “position=”.",
            )),
        }
    }
}

/// The part of a text that holds a game.
pub(super) enum Fragment {
    /// Its letters and digits alone.
    Compact(String),
    /// From the first key on, without percent-encoding.
    Readable(String),
}

impl Fragment {
    pub fn find(text: &str) -> Result<Option<Fragment>, ReadError> {
        if text.len() > MAX_LENGTH {
            let message = format!("This link is longer than {MAX_LENGTH} characters.");
            return Err(ReadError::new("input-too-long", message));
        }
        // A link that has passed through a redirect is encoded twice.
        let decoded = plain(&percent_decode(&percent_decode(&readable::settle_plus_signs(text))));
        let Some((before, first)) = cut(&decoded, "#") else {
            return Ok(Fragment::recognise(&decoded));
        };
        // Markdown gives a URL twice, and the second is the one that counts.
        let last = first.rsplit_once('#').map(|(_, last)| last);
        let last = last.filter(|last| starts_with_one_of(last, "vrpa"));
        // A “#” may also be a mate sign, or stray punctuation, in a fragment that has no URL.
        let bare =
            Some(&*decoded).filter(|_| cut(before, ":/").is_none() || cut(before, "=").is_some());
        Ok([last, Some(first), bare].into_iter().flatten().find_map(Fragment::recognise))
    }

    #[inline(never)]
    fn recognise(text: &str) -> Option<Fragment> {
        if let Some(fields) = readable::find(text) {
            return Some(Fragment::Readable(fields.to_owned()));
        }
        let link = keep(text, |c| c.is_ascii_alphanumeric());
        matches!(link.as_bytes(), [b'v', b'0'..=b'9', ..]).then_some(Fragment::Compact(link))
    }

    /// Whether it gives a FEN with castling rights.
    pub fn has_castling(&self) -> bool {
        let Fragment::Readable(fields) = self else { return false };
        readable::position(fields).is_some_and(|text| Position::text_has_castling(&text))
    }
}

fn read_compact(link: &str) -> Result<Game, ReadError> {
    if !link.starts_with(PREFIX) {
        return Err(if link.starts_with("v0") { damaged() } else { later_version() });
    }
    let (checked, stated) = link.split_at(link.len().saturating_sub(CHECKSUM_LENGTH));
    let body = checked.strip_prefix(PREFIX).filter(|_| checksum(checked) == stated);
    let mut bits = Reader::new(body.ok_or_else(damaged)?);
    let mut game = Game::from(start::read(&mut bits)?);
    while let Some(action) = actions::read(&mut bits, game.start().rules().size())? {
        let number = game.history().len() + 1;
        game.play(&action).map_err(|why| {
            let message = format!("Action {number} of this link, {action}, is illegal. {why}");
            ReadError::new("illegal-action", message)
        })?;
    }
    bits.finish()?;
    Ok(game)
}

#[inline(never)]
fn damaged() -> ReadError {
    ReadError::new(
        "link-damaged",
        "This link is damaged: it was cut short or changed on its way. Ask for it again.",
    )
}

#[inline(never)]
fn later_version() -> ReadError {
    ReadError::new(
        "link-version",
        "This link comes from a later version of goChess. Update goChess to open it.",
    )
}

/// The CRC-32 of zip and PNG, in base 62.
#[inline(never)]
fn checksum(text: &str) -> String {
    let shift = |crc: u32, _| (crc >> 1) ^ ((crc & 1) * 0xedb8_8320);
    let crc = !text.bytes().fold(!0, |crc, byte| (0..8).fold(crc ^ u32::from(byte), shift));
    let digit = |place| char::from(DIGITS[(crc / 62u32.pow(place) % 62) as usize]);
    (0..CHECKSUM_LENGTH as u32).rev().map(digit).collect()
}

/// A `%` that begins no escape stays as it is.
#[inline(never)]
fn percent_decode(text: &str) -> String {
    let hex = |byte: &u8| char::from(*byte).to_digit(16);
    let (mut bytes, mut rest) = (Vec::new(), text.as_bytes());
    while let [first, tail @ ..] = rest {
        let escaped = match tail {
            [high, low, ..] if *first == b'%' => hex(high).zip(hex(low)),
            _ => None,
        };
        bytes.push(escaped.map_or(*first, |(high, low)| (high * 16 + low) as u8));
        rest = &tail[if escaped.is_some() { 2 } else { 0 }..];
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
