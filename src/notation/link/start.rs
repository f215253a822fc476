//! The head of a link: the rules, and the position from which the game began.

use percent_encoding::{AsciiSet, utf8_percent_encode};

use super::bits::{Reader, Writer};
use super::numbering::{PHASES, WORDS, numbered_square, square_number};
use super::{MAX_LENGTH, ReadError, damaged, later_version, percent_decode};
use crate::board::{Color, Form, Unit};
use crate::catalogue::{Atoms, Kind};
use crate::play::{Diagram, Position};
use crate::rules::{Rules, RulesError};

/// A text has seven bits for a character, so this and all beyond ASCII are escaped in names.
const ESCAPED: &AsciiSet = &AsciiSet::EMPTY.add(b'%');
const HEX_DIGITS: &[u8; 16] = b"0123456789abcdef";

pub fn write(bits: &mut Writer, start: &Position) {
    // With a comma in front, the first option has the same short form as any other.
    let rules = format!(",{}", start.rules());
    write_text(bits, &utf8_percent_encode(rules.trim_end_matches(','), ESCAPED).to_string());

    let text = start.text_unless_initial();
    bits.flag(text.is_some());
    if let Some(text) = text {
        let diagram = start.diagram();
        write_diagram(bits, &diagram);
        write_text(bits, &text[start.rules().catalogue().spell(&diagram).to_string().len()..]);
    }
}

pub fn read(bits: &mut Reader) -> Result<Position, ReadError> {
    // The checksum held, so an option or a value that is unknown here is a newer one.
    let rules: Rules = percent_decode(&read_text(bits)?).parse().map_err(|error| match error {
        RulesError::UnknownOption { .. }
        | RulesError::BadValue { .. }
        | RulesError::BadBetza { .. } => later_version(),
        _ => error.into(),
    })?;
    if !bits.flag()? {
        return Ok(Position::new(rules));
    }
    let diagram = read_diagram(bits, rules.size())?;
    let text = format!("{}{}", rules.catalogue().spell(&diagram), read_text(bits)?);
    Ok(Position::from_text(rules, &text)?)
}

fn write_text(bits: &mut Writer, text: &str) {
    let mut rest = text.as_bytes();
    while let Some(&byte) = rest.first() {
        let fitting = (1..WORDS.len()).filter(|&word| rest.starts_with(WORDS[word].as_bytes()));
        let word = fitting.max_by_key(|&word| WORDS[word].len());
        let (choice, value, width) = match (word, HEX_DIGITS.iter().position(|&hex| hex == byte)) {
            (Some(word), _) => (1, word, 6),
            (None, Some(digit)) => (0, digit, 4),
            (None, None) => (2, byte.into(), 7),
        };
        bits.choice(choice, 2);
        bits.fixed(value, width);
        rest = &rest[word.map_or(1, |word| WORDS[word].len())..];
    }
    bits.choice(1, 2);
    bits.fixed(0, 6);
}

fn read_text(bits: &mut Reader) -> Result<String, ReadError> {
    let mut text = String::new();
    while text.len() < MAX_LENGTH {
        match bits.choice(2)? {
            0 => text.push(HEX_DIGITS[bits.fixed(4)?].into()),
            1 => match *WORDS.get(bits.fixed(6)?).ok_or_else(later_version)? {
                "" => return Ok(text),
                word => text.push_str(word),
            },
            _ => text.push((bits.fixed(7)? as u8).into()),
        }
    }
    Err(damaged())
}

fn write_diagram(bits: &mut Writer, diagram: &Diagram) {
    bits.flag(diagram.turn == Color::Black);
    let phase = PHASES.iter().position(|&phase| phase == diagram.phase);
    bits.fixed(phase.expect("every phase has a number"), 3);
    bits.count(diagram.units.len());
    let mut gap = 0;
    for number in 0..usize::from(diagram.size).pow(2) {
        let is_here = |(square, _): &&_| square_number(*square, diagram.size) == number;
        match diagram.units.iter().find(is_here) {
            Some(&(_, unit)) => {
                bits.count(std::mem::take(&mut gap));
                write_unit(bits, unit);
            }
            None => gap += 1,
        }
    }
}

fn read_diagram(bits: &mut Reader, size: u8) -> Result<Diagram, ReadError> {
    let turn = read_color(bits)?;
    let phase = *PHASES.get(bits.fixed(3)?).ok_or_else(later_version)?;
    let mut units = Vec::new();
    let mut number = 0;
    for _ in 0..bits.count()? {
        number += bits.count()?;
        units.push((numbered_square(number, size)?, read_unit(bits)?));
        number += 1;
    }
    let diagram = Diagram { size, units, turn, phase };
    diagram.check_squares()?;
    Ok(diagram)
}

fn write_unit(bits: &mut Writer, unit: Unit) {
    bits.flag(unit.color == Color::Black);
    match unit.form {
        Form::Kind(atom) if atom.is_atom() => {
            bits.choice(0, 2);
            bits.flag(atom == Kind::Wazir);
        }
        Form::Kind(piece) => {
            bits.choice(1, 2);
            bits.kind(piece);
        }
        Form::Pile(atoms) => {
            bits.choice(2, 2);
            bits.fixed(atoms.wazirs.into(), 4);
            bits.fixed(atoms.ferzes.into(), 4);
        }
    }
}

fn read_unit(bits: &mut Reader) -> Result<Unit, ReadError> {
    let color = read_color(bits)?;
    let form = match bits.choice(2)? {
        0 => Form::Kind(if bits.flag()? { Kind::Wazir } else { Kind::Ferz }),
        1 => Form::Kind(bits.kind()?),
        _ => Form::Pile(Atoms::new(bits.fixed(4)? as u16, bits.fixed(4)? as u16)),
    };
    Ok(Unit { color, form })
}

fn read_color(bits: &mut Reader) -> Result<Color, ReadError> {
    Ok(if bits.flag()? { Color::Black } else { Color::White })
}
