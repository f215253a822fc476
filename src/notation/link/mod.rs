//! Links: a whole game in a URL's fragment. docs/formats.md gives the layout to the bit.

mod actions;
mod bits;
mod numbering;
mod readable;
mod start;

use std::iter;

use crc::{CRC_32_ISO_HDLC, Crc};

use self::bits::{DIGITS, Reader, Writer};
use super::ReadError;
use super::error::{LinkSyntax, ReadFault, TooLong, Unplayable};
use super::text::plain;
use crate::game::Game;
use crate::play::Position;

/// No square, and so no record, begins with this letter.
const PREFIX: &str = "v1";
const CHECKSUM_LENGTH: usize = 6;
/// The CRC-32 of zip and PNG.
static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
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
        actions::write(
            &mut bits,
            self.start().rules().size(),
            self.history().map(|played| &played.action),
        );
        let mut link = PREFIX.to_owned() + &bits.finish();
        link.extend(checksum(CRC.checksum(link.as_bytes())));
        link
    }

    /// Opens a fragment or a whole URL: one from [`Game::link`], or a hand-written
    /// `rules=…&position=…&actions=…`.
    pub fn from_link(text: &str) -> Result<Game, ReadError> {
        match Fragment::find(text)? {
            Some(Fragment::Compact(link)) => read_compact(&link),
            Some(Fragment::Readable(fields)) => readable::read(&fields),
            None => Err(LinkSyntax::NoGame.into()),
        }
    }

    /// How many actions the game's line and that of a link from [`Game::link`] begin with alike, and
    /// how many the link has. `None` if they start differently. Nothing is replayed, so this is
    /// quick, and does not say that the link will open.
    pub fn compare_link(&self, link: &str) -> Option<(usize, usize)> {
        let body = checked_body(link).ok()?;
        let mut bits = Reader::new(&body);
        start::read(&mut bits).ok().filter(|start| start.is_same_start(self.start()))?;
        let next = || actions::read(&mut bits, self.start().rules().size()).transpose();
        let actions =
            iter::from_fn(next).take(Game::MAX_ACTIONS).collect::<Result<Vec<_>, _>>().ok()?;
        Some((self.shared_length(&actions), actions.len()))
    }
}

/// The part of a text that holds a game.
pub(super) enum Fragment {
    /// From its `v` to the end of the text.
    Compact(String),
    /// From the first key on, without percent-encoding.
    Readable(String),
}

impl Fragment {
    pub fn find(text: &str) -> Result<Option<Fragment>, ReadError> {
        if text.len() > MAX_LENGTH {
            return Err(TooLong::LinkCharacters { limit: MAX_LENGTH }.into());
        }
        // A link that has passed through a redirect is encoded twice.
        let decoded = plain(&percent_decode(&percent_decode(&readable::settle_plus_signs(text))));
        let Some((before, first)) = decoded.split_once('#') else {
            return Ok(Fragment::recognise(&decoded));
        };
        // Markdown gives a URL twice, and the second is the one that counts.
        let last = first.rsplit_once('#').map(|(_, last)| last);
        let last = last.filter(|last| last.starts_with(['v', 'r', 'p', 'a']));
        // A “#” may also be a mate sign, or stray punctuation, in a fragment that has no URL.
        let bare = Some(&*decoded).filter(|_| !before.contains([':', '/']) || before.contains('='));
        Ok([last, Some(first), bare].into_iter().flatten().find_map(Fragment::recognise))
    }

    fn recognise(text: &str) -> Option<Fragment> {
        if let Some(fields) = readable::find(text) {
            return Some(Fragment::Readable(fields.to_owned()));
        }
        let mut digits = text.bytes().filter(u8::is_ascii_alphanumeric);
        let is_compact = digits.next() == Some(b'v') && digits.next()?.is_ascii_digit();
        is_compact.then(|| Fragment::Compact(text.to_owned()))
    }

    /// Whether it gives a FEN with castling rights.
    pub fn has_castling(&self) -> bool {
        let Fragment::Readable(fields) = self else { return false };
        readable::position(fields).is_some_and(|text| Position::text_has_castling(&text))
    }
}

fn read_compact(text: &str) -> Result<Game, ReadError> {
    let body = checked_body(text)?;
    let mut bits = Reader::new(&body);
    let mut game = Game::from(start::read(&mut bits)?);
    while let Some(action) = actions::read(&mut bits, game.start().rules().size())? {
        let number = game.history().len() + 1;
        if let Err(why) = game.play(&action) {
            let action = game.start().rules().catalogue().spell(&action).to_string();
            return Err(Unplayable::IllegalInLink { number, action, why }.into());
        }
    }
    bits.finish()?;
    Ok(game)
}

/// What lies between the prefix and the checksum. A link may be wrapped and then followed by more
/// words, so it ends with the first word after which its checksum is right.
fn checked_body(text: &str) -> Result<String, ReadError> {
    let mut link = String::new();
    let mut crc = CRC.digest();
    let mut summed = 0;
    for word in text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()) {
        link.push_str(word);
        let (checked, stated) = link.split_at(link.len().saturating_sub(CHECKSUM_LENGTH));
        crc.update(&checked.as_bytes()[summed..]);
        summed = checked.len();
        if let Some(body) = checked.strip_prefix(PREFIX)
            && checksum(crc.clone().finalize()).eq(stated.chars())
        {
            return Ok(body.to_owned());
        }
    }
    let is_later = !link.starts_with(PREFIX) && !link.starts_with("v0");
    Err(if is_later { later_version() } else { damaged() })
}

fn damaged() -> ReadError {
    ReadFault::LinkDamaged.into()
}

fn later_version() -> ReadError {
    ReadFault::LinkVersion.into()
}

/// A CRC-32 in base 62.
fn checksum(crc: u32) -> impl Iterator<Item = char> {
    let digit = move |place| char::from(DIGITS[(crc / 62u32.pow(place) % 62) as usize]);
    (0..CHECKSUM_LENGTH as u32).rev().map(digit)
}

fn percent_decode(text: &str) -> String {
    percent_encoding::percent_decode_str(text).decode_utf8_lossy().into_owned()
}
