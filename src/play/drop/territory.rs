//! Who owns the empty points.

use super::groups::neighbours;
use crate::board::{Board, CELLS, Color, Square};

/// Who is nearest to a point.
#[derive(Clone, Copy)]
struct Claim {
    distance: u16,
    /// `None` if both sides are as near.
    owner: Option<Color>,
}

/// The empty points that one side's units are nearer to than the other's, by orthogonal steps over
/// empty points. So whatever a side has surrounded is its own. It is a breadth-first search.
pub(super) fn each_territory(board: &Board, emit: &mut dyn FnMut(Square, Color)) {
    const UNREACHED: u16 = u16::MAX;
    let mut claims = [Claim { distance: UNREACHED, owner: None }; CELLS];
    let mut reached = Vec::with_capacity(Board::MAX_SQUARES);
    for color in Color::ALL {
        for &square in board.occupied(color) {
            claims[square.index()] = Claim { distance: 0, owner: Some(color) };
            reached.push(square);
        }
    }
    let mut explored = 0;
    while let Some(&square) = reached.get(explored) {
        explored += 1;
        let Claim { distance, owner } = claims[square.index()];
        for next in neighbours(square).filter(|&next| board.is_empty(next)) {
            let claim = &mut claims[next.index()];
            if claim.distance == UNREACHED {
                reached.push(next);
                *claim = Claim { distance: distance + 1, owner };
            } else if claim.distance == distance + 1 && claim.owner != owner {
                claim.owner = None;
            }
        }
        if let Some(owner) = owner.filter(|_| distance > 0) {
            emit(square, owner);
        }
    }
}
