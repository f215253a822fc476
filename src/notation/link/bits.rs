//! A stream of bits, spelled in letters and digits.
//!
//! The first 60 digits stand for six bits each and the last two for five, so that a link that
//! has lost its end has lost the end of its bits, and nothing else has changed.

use super::{ReadError, damaged};

pub const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// The five bits of `y`. Those of `z` are one more.
const SHORT: u8 = 0b11110;

/// How many bits it takes to tell so many things apart.
pub fn width_for(choices: usize) -> u32 {
    choices.next_power_of_two().ilog2()
}

#[derive(Default)]
pub struct Writer {
    text: String,
    pending: u8,
    pending_width: u32,
}

impl Writer {
    pub fn flag(&mut self, bit: bool) {
        self.pending = self.pending << 1 | u8::from(bit);
        self.pending_width += 1;
        let digit = match self.pending_width {
            5 if self.pending >= SHORT => self.pending + SHORT,
            6 => self.pending,
            _ => return,
        };
        self.text.push(DIGITS[usize::from(digit)].into());
        self.pending = 0;
        self.pending_width = 0;
    }

    /// Writes the highest bit first.
    pub fn fixed(&mut self, value: usize, width: u32) {
        (0..width).rev().for_each(|place| self.flag(value >> place & 1 == 1));
    }

    /// Elias's gamma code of `value + 1`.
    pub fn count(&mut self, value: usize) {
        self.fixed(value + 1, 2 * (value + 1).ilog2() + 1);
    }

    /// `choice` ones and then a zero, which the last choice does without.
    pub fn choice(&mut self, choice: usize, last: usize) {
        (0..last.min(choice + 1)).for_each(|place| self.flag(place < choice));
    }

    pub fn finish(mut self) -> String {
        while self.pending_width > 0 {
            self.flag(false);
        }
        self.text
    }
}

pub struct Reader<'a> {
    digits: std::str::Bytes<'a>,
    pending: u8,
    pending_width: u32,
}

impl Reader<'_> {
    pub fn new(text: &str) -> Reader<'_> {
        Reader { digits: text.bytes(), pending: 0, pending_width: 0 }
    }

    pub fn flag(&mut self) -> Result<bool, ReadError> {
        if self.pending_width == 0 {
            (self.pending, self.pending_width) = match self.digits.next() {
                Some(digit @ b'0'..=b'9') => (digit - b'0', 6),
                Some(digit @ b'A'..=b'Z') => (digit - b'A' + 10, 6),
                Some(digit @ b'a'..=b'x') => (digit - b'a' + 36, 6),
                Some(digit @ b'y'..=b'z') => (digit - b'y' + SHORT, 5),
                _ => return Err(damaged()),
            };
        }
        self.pending_width -= 1;
        Ok(self.pending >> self.pending_width & 1 == 1)
    }

    pub fn fixed(&mut self, width: u32) -> Result<usize, ReadError> {
        (0..width).try_fold(0, |value, _| Ok(value << 1 | usize::from(self.flag()?)))
    }

    /// No count in a link reaches 512.
    pub fn count(&mut self) -> Result<usize, ReadError> {
        for width in 0..9 {
            if self.flag()? {
                return Ok((1 << width | self.fixed(width)?) - 1);
            }
        }
        Err(damaged())
    }

    pub fn choice(&mut self, last: usize) -> Result<usize, ReadError> {
        let mut choice = 0;
        while choice < last && self.flag()? {
            choice += 1;
        }
        Ok(choice)
    }

    /// Checks that only the zeros that fill the last digit are left.
    pub fn finish(mut self) -> Result<(), ReadError> {
        let is_spent = self.fixed(self.pending_width)? == 0 && self.digits.next().is_none();
        if is_spent { Ok(()) } else { Err(damaged()) }
    }
}
