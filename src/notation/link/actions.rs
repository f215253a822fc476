//! The actions of a link. They are spelled out, so reading them needs no move generator.

use super::bits::{Reader, Writer, width_for};
use super::{ReadError, damaged, later_version};
use crate::board::{Color, Square};
use crate::catalogue::Kind;
use crate::play::{Action, Combination, Move, Source};

// The common forms have short codes. The others follow `RARE` in four bits, with room for more.
const DROP: usize = 0;
const MOVE: usize = 1;
const CHAIN: usize = 2;
const RARE: usize = 3;
const END: usize = RARE;
const PASS: usize = RARE + 1;
const RESIGN: usize = RARE + 2;
const DRAW: usize = RARE + 3;
const PROMOTION: usize = RARE + 4;
const STACK: usize = RARE + 5;
const CATALYSED_CHAIN: usize = RARE + 6;
const RESIGN_OUT_OF_TURN: usize = RARE + 7;
const TIMEOUT: usize = RARE + 8;
const FROM_HAND: usize = RARE + 9;
const TIMEOUT_DRAW: usize = RARE + 10;

pub fn write<'a>(bits: &mut Writer, size: u8, actions: impl Iterator<Item = &'a Action>) {
    for action in actions {
        write_action(bits, size, action);
    }
    write_form(bits, END);
}

fn write_action(bits: &mut Writer, size: u8, action: &Action) {
    match action {
        Action::Drop(point) => {
            write_form(bits, DROP);
            bits.square(*point, size);
        }
        Action::Move(Move::Put { kind, to }) => {
            write_form(bits, FROM_HAND);
            bits.kind(*kind);
            bits.square(*to, size);
        }
        Action::Move(Move::Normal { from, to, promotion }) => {
            write_form(bits, if promotion.is_some() { PROMOTION } else { MOVE });
            bits.square(*from, size);
            bits.square(*to, size);
            if let Some(kind) = promotion {
                bits.kind(*kind);
            }
        }
        Action::Combine(combination) => write_combination(bits, size, combination),
        Action::Pass => write_form(bits, PASS),
        Action::Resign => write_form(bits, RESIGN),
        Action::ResignAs(color) => {
            write_form(bits, RESIGN_OUT_OF_TURN);
            bits.flag(*color == Color::Black);
        }
        Action::Timeout => write_form(bits, TIMEOUT),
        Action::TimeoutDraw => write_form(bits, TIMEOUT_DRAW),
        Action::Draw => write_form(bits, DRAW),
    }
}

fn write_form(bits: &mut Writer, form: usize) {
    bits.choice(form.min(RARE), RARE);
    if form >= RARE {
        bits.fixed(form - RARE, 4);
    }
}

fn write_combination(bits: &mut Writer, size: u8, combination: &Combination) {
    let source = combination.source();
    let outputs = combination.outputs();
    match source {
        Source::Stack { from, to } => {
            write_form(bits, STACK);
            bits.square(*from, size);
            bits.square(*to, size);
            bits.count(outputs.len());
        }
        Source::Chain { inputs, catalysts } => {
            write_form(bits, if catalysts.is_empty() { CHAIN } else { CATALYSED_CHAIN });
            for squares in [inputs, catalysts].into_iter().filter(|squares| !squares.is_empty()) {
                bits.count(squares.len() - 1);
                squares.iter().for_each(|&square| bits.square(square, size));
            }
            bits.count(outputs.len() - 1);
        }
    }
    let inputs = source.inputs();
    for &(square, kind) in outputs {
        bits.kind(kind);
        let input = inputs.iter().position(|&input| input == square);
        bits.flag(input.is_none());
        match input {
            Some(index) => bits.fixed(index, width_for(inputs.len())),
            None => bits.square(square, size),
        }
    }
}

/// The next action, or `None` after the last.
pub fn read(bits: &mut Reader, size: u8) -> Result<Option<Action>, ReadError> {
    let form = match bits.choice(RARE)? {
        RARE => RARE + bits.fixed(4)?,
        common => common,
    };
    let action = match form {
        DROP => Action::Drop(bits.square(size)?),
        MOVE | PROMOTION => Action::Move(Move::Normal {
            from: bits.square(size)?,
            to: bits.square(size)?,
            promotion: if form == PROMOTION { Some(bits.kind()?) } else { None },
        }),
        CHAIN | CATALYSED_CHAIN => {
            let inputs = read_squares(bits, size)?;
            let catalysts = if form == CHAIN { Vec::new() } else { read_squares(bits, size)? };
            let count = bits.count()? + 1;
            let outputs = read_outputs(bits, size, &inputs, count)?;
            Action::Combine(Combination::new(Source::Chain { inputs, catalysts }, outputs))
        }
        STACK => {
            let from = bits.square(size)?;
            let to = bits.square(size)?;
            let count = bits.count()?;
            let outputs = read_outputs(bits, size, &[from, to], count)?;
            Action::Combine(Combination::new(Source::Stack { from, to }, outputs))
        }
        FROM_HAND => Action::Move(Move::Put { kind: bits.kind()?, to: bits.square(size)? }),
        PASS => Action::Pass,
        RESIGN => Action::Resign,
        DRAW => Action::Draw,
        RESIGN_OUT_OF_TURN => {
            Action::ResignAs(if bits.flag()? { Color::Black } else { Color::White })
        }
        TIMEOUT => Action::Timeout,
        TIMEOUT_DRAW => Action::TimeoutDraw,
        END => return Ok(None),
        _ => return Err(later_version()),
    };
    Ok(Some(action))
}

fn read_squares(bits: &mut Reader, size: u8) -> Result<Vec<Square>, ReadError> {
    (0..=bits.count()?).map(|_| bits.square(size)).collect()
}

fn read_outputs(
    bits: &mut Reader,
    size: u8,
    inputs: &[Square],
    count: usize,
) -> Result<Vec<(Square, Kind)>, ReadError> {
    let mut outputs = Vec::new();
    for _ in 0..count {
        let kind = bits.kind()?;
        let square = if bits.flag()? {
            bits.square(size)?
        } else {
            *inputs.get(bits.fixed(width_for(inputs.len()))?).ok_or_else(damaged)?
        };
        outputs.push((square, kind));
    }
    Ok(outputs)
}
