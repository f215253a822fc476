//! What follows the side to move in an ordinary chess FEN or EPD line.

use super::position::count;
use super::text::excerpt;
use crate::board::{ByColor, Color, Offset, Square, Unit};
use crate::catalogue::{Kind, KindSet};
use crate::play::{Diagram, LEAST_FILES_APART, PositionSyntax, Setup};
use crate::rules::Rules;

pub(super) fn read_fields(
    setup: &mut Setup,
    rules: &Rules,
    fields: &[String],
) -> Result<(), PositionSyntax> {
    let (fields, operations) = split_operations(fields);
    if let Some(letters) = fields.first().filter(|_| rules.castling) {
        let rooks = letters.chars().filter_map(|letter| castling_rook(&setup.diagram, letter));
        setup.castling_rights = Some(rooks.collect());
    }
    let state = &mut setup.state;
    if let Some(field) = fields.get(1).filter(|field| **field != "-") {
        let passed: Square =
            field.parse().map_err(|_| PositionSyntax::FenEnPassant { text: excerpt(field) })?;
        let forward = Offset::new((0, (!state.schedule.turn).forward()));
        state.chess.long_advance = Some((passed + forward * -1, passed + forward));
    }
    let clock = operations.split(';').find_map(|operation| operation.trim().strip_prefix("hmvc "));
    if let Some(field) = fields.get(2).copied().or(clock) {
        state.schedule.quiet =
            count(field).ok_or_else(|| PositionSyntax::FenClock { text: excerpt(field) })?;
    }
    if let Some(field) = fields.get(3) {
        count(field).ok_or_else(|| PositionSyntax::FenMoveNumber { text: excerpt(field) })?;
    }
    if let Some(field) = fields.get(4) {
        return Err(PositionSyntax::FenExtraField { text: excerpt(field) });
    }
    let orthodox = KindSet::from_iter([Kind::Queen, Kind::Rook, Kind::Bishop, Kind::Knight]);
    state.chess.armies = ByColor::from_fn(|color| state.chess.armies[color].union(orthodox));
    Ok(())
}

/// The FEN's own fields, and EPD's operations. These are told by their semicolons, and begin at
/// the first one or at the first word after the en passant square.
fn split_operations(words: &[String]) -> (Vec<&str>, String) {
    let is_epd = words.iter().any(|word| word.contains(';'));
    let mut fields = Vec::new();
    for (index, word) in words.iter().enumerate() {
        if is_epd && index >= 2 && word.starts_with(|c: char| c.is_ascii_alphabetic()) {
            return (fields, words[index..].join(" "));
        }
        if let Some((field, rest)) = word.split_once(';') {
            fields.extend(Some(field).filter(|field| !field.is_empty()));
            return (fields, format!("{rest} {}", words[index + 1..].join(" ")));
        }
        fields.push(word);
    }
    (fields, String::new())
}

/// The Rook that a letter names: the outermost on that side of the king, or the one on that file.
/// Many FENs say `KQkq` whatever stands on the board, so a letter may name none.
fn castling_rook(diagram: &Diagram, letter: char) -> Option<Square> {
    let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
    let squares = |kind| {
        let units = diagram.units.iter().filter(move |(_, unit)| *unit == Unit::new(color, kind));
        units.map(|&(square, _)| square)
    };
    let king = squares(Kind::King).next()?;
    let mut rooks = squares(Kind::Rook).filter(|rook| {
        rook.rank() == king.rank() && rook.file().abs_diff(king.file()) >= LEAST_FILES_APART
    });
    match letter.to_ascii_lowercase() {
        'k' => rooks.max().filter(|&rook| rook > king),
        'q' => rooks.min().filter(|&rook| rook < king),
        file => rooks.find(|rook| char::from(b'a' + rook.file()) == file),
    }
}
