//! Who owns the empty points.

use super::groups::neighbours;
use crate::board::{Board, CELLS, Color, Square};

/// The empty points that one side's units are nearer to than the other's, by orthogonal steps over
/// empty points. So whatever a side has surrounded is its own.
pub(crate) fn each_territory(board: &Board, emit: &mut dyn FnMut(Square, Color)) {
    // For each point, its distance plus one, and a bit for each side that is as near as that.
    let mut claims = [(0_u16, 0_u8); CELLS];
    let mut reached = Vec::with_capacity(Board::MAX_SQUARES);
    for color in Color::ALL {
        for &square in board.occupied(color) {
            claims[square.index()] = (1, 1 << color as u8);
            reached.push(square);
        }
    }
    let mut explored = 0;
    while let Some(&square) = reached.get(explored) {
        explored += 1;
        let (distance, sides) = claims[square.index()];
        for next in neighbours(square).filter(|&next| board.is_empty(next)) {
            let claim = &mut claims[next.index()];
            if claim.0 == 0 {
                reached.push(next);
                *claim = (distance + 1, sides);
            } else if claim.0 == distance + 1 {
                claim.1 |= sides;
            }
        }
        if distance > 1 && sides != 0b11 {
            emit(square, Color::ALL[usize::from(sides >> 1)]);
        }
    }
}
