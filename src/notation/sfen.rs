//! Shogi as its programs write it: SFEN positions and USI moves. They are read, never written.

use super::action_error::ActionSyntax;
use super::text::{excerpt, strip_number};
use crate::board::{Color, Square};
use crate::catalogue::{Catalogue, Kind, PieceSet};
use crate::play::{Move, Phase, Position, PositionSyntax};

const START: &str = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1";

/// Each letter's code, plain and promoted.
const LETTERS: [(char, [&str; 2]); 8] = [
    ('P', ["FU", "TO"]),
    ('L', ["KY", "NY"]),
    ('N', ["KE", "NK"]),
    ('S', ["GI", "NG"]),
    ('G', ["KI", ""]),
    ('B', ["KA", "UM"]),
    ('R', ["HI", "RY"]),
    ('K', ["K", ""]),
];

fn code_of(letter: char, is_promoted: bool) -> Option<&'static str> {
    let (_, codes) = LETTERS.iter().find(|(known, _)| *known == letter.to_ascii_uppercase())?;
    Some(codes[usize::from(is_promoted)]).filter(|code| !code.is_empty())
}

/// Whether a text begins as USI's command for a position does, or as the rest of it.
pub(super) fn is_announced(text: &str) -> bool {
    let text = text.strip_prefix("position ").unwrap_or(text);
    text.starts_with("sfen ") || text.starts_with("startpos")
}

/// A position, and the moves that USI's command has after it.
pub(super) fn split_moves(text: &str) -> (&str, &str) {
    text.split_once(" moves").unwrap_or((text, ""))
}

/// An SFEN as a position of ours. `None` if it is none, or may as well be a FEN.
pub(super) fn translate(
    text: &str,
    catalogue: &Catalogue,
) -> Option<Result<String, PositionSyntax>> {
    let mut words: Vec<_> =
        text.split(' ').skip_while(|word| ["position", "sfen"].contains(word)).collect();
    if words == ["startpos"] {
        words = START.split(' ').collect();
    }
    let [board, side, rest @ ..] = &words[..] else { return None };
    let has_phase = rest.first().is_some_and(|word| word.parse::<Phase>().is_ok());
    let has_lance = board.contains(['l', 'L']) && catalogue.find("L").is_none();
    let is_number = |word: &str| matches!(strip_number(word), Some((_, "")));
    let is_sfen = is_announced(text)
        || !has_phase
            && !board.contains('{')
            && (catalogue.set == PieceSet::Shogi && rest.len() <= 2
                || board.contains('+')
                || has_lance && rest.len() <= 2
                || matches!(rest, [_, number] if is_number(number)));
    is_sfen.then(|| {
        let side = match *side {
            "b" => " w chess hands=",
            "w" => " b chess hands=",
            _ => {
                return Err(PositionSyntax::SfenSide { text: excerpt(side) });
            }
        };
        match rest {
            [_, number, ..] if !is_number(number) => {
                Err(PositionSyntax::SfenMoveNumber { text: excerpt(number) })
            }
            [_, _, more, ..] => Err(PositionSyntax::SfenExtraField { text: excerpt(more) }),
            _ => Ok(read_board(board)? + side + &read_hands(rest.first().unwrap_or(&"-"))?),
        }
    })
}

fn no_piece(letter: char, is_promoted: bool) -> PositionSyntax {
    let sign = if is_promoted { "+" } else { "" };
    PositionSyntax::SfenPiece { text: format!("{sign}{letter}") }
}

fn read_board(text: &str) -> Result<String, PositionSyntax> {
    let mut board = String::new();
    let mut is_promoted = false;
    for letter in text.chars() {
        let was_promoted = std::mem::replace(&mut is_promoted, letter == '+');
        if !was_promoted && (letter == '/' || letter.is_ascii_digit()) {
            board.push(letter);
        } else if was_promoted || !is_promoted {
            let code =
                code_of(letter, was_promoted).ok_or_else(|| no_piece(letter, was_promoted))?;
            let unit = format!("{{{code}}}");
            board += &if letter.is_ascii_uppercase() { unit } else { unit.to_ascii_lowercase() };
        }
    }
    Ok(board)
}

fn read_hands(text: &str) -> Result<String, PositionSyntax> {
    let mut hands = [String::from("-"), String::from("-")];
    let mut count = String::new();
    for letter in text.chars().filter(|_| text != "-") {
        if letter.is_ascii_digit() {
            count.push(letter);
            continue;
        }
        let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
        let code = code_of(letter, false).ok_or_else(|| no_piece(letter, false))?;
        hands[color as usize] += &format!(".{count}{code}");
        count.clear();
    }
    if count.is_empty() { Ok(hands.join(",")) } else { Err(PositionSyntax::SfenHands) }
}

/// A move that only a board can complete, as USI counts files from the right and ranks from the top.
#[derive(Clone, Copy)]
pub(super) struct Usi {
    from: Origin,
    to: (u32, u8),
    promotes: bool,
}

#[derive(Clone, Copy)]
enum Origin {
    Board((u32, u8)),
    /// The piece's code.
    Hand(&'static str),
}

impl Usi {
    /// Reads `7g7f`, `8h2b+` or `P*5e`.
    pub fn parse(text: &str) -> Option<Usi> {
        fn square(text: &str) -> Option<((u32, u8), &str)> {
            let (file, rest) = strip_number(text)?;
            let rank = rest.bytes().next().filter(u8::is_ascii_alphabetic)?;
            Some(((file, rank.to_ascii_lowercase() - b'a'), &rest[1..]))
        }
        let (from, rest) = match text.split_once('*') {
            Some((letter, rest)) => (Origin::Hand(code_of(letter.parse().ok()?, false)?), rest),
            None => square(text).map(|(from, rest)| (Origin::Board(from), rest))?,
        };
        let (to, rest) = square(rest)?;
        (rest.is_empty() || rest == "+" && matches!(from, Origin::Board(_))).then_some(Usi {
            from,
            to,
            promotes: rest == "+",
        })
    }

    pub fn complete(self, position: &Position) -> Result<Move, ActionSyntax> {
        let size = position.rules().size();
        let catalogue = position.rules().catalogue();
        let square = |(file, rank): (u32, u8)| {
            let file = size.checked_sub(file.try_into().ok()?).filter(|&file| file < size)?;
            Square::new(file, size.checked_sub(rank + 1)?)
        };
        let square = |place| square(place).ok_or(ActionSyntax::OffBoard);
        let to = square(self.to)?;
        let from = match self.from {
            Origin::Board(from) => square(from)?,
            Origin::Hand(code) => {
                return Ok(Move::Put { kind: catalogue.find(code).unwrap_or(Kind::King), to });
            }
        };
        // A piece that cannot promote is asked to become itself, so that playing the move says why not.
        let kind =
            position.board().unit_at(from).and_then(|unit| unit.kind()).filter(|_| self.promotes);
        Ok(Move::Normal { from, to, promotion: kind.map(|kind| kind.promoted().unwrap_or(kind)) })
    }
}
