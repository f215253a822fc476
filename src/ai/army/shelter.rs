//! Where a king would be safe.

use super::build_graph::BuildGraph;
use crate::ai::Evaluator;
use crate::board::{Cell, Offset, Square};
use crate::catalogue::Kind;
use crate::play::{Attacks, Position};

/// Units this near, in king's steps, guard the king or endanger it.
const RADIUS: u8 = 5;

/// How safe a king would be on the square of each unit of the build graph. `None` where it is attacked.
pub(super) fn shelters(
    position: &Position,
    graph: &BuildGraph,
    evaluator: &Evaluator,
) -> Vec<Option<i32>> {
    let (board, us) = (position.board(), position.turn());
    let attacks = position.attacks();
    // Before a line-up only the king's file counts, and its pawns gather in front of it.
    let lined_up = |king: Square| {
        let mut board = board.clone();
        board.replace(king, Cell::of(us, Kind::King));
        let attacks = Attacks { rules: position.rules(), board: &board };
        attacks.check_kings(position.schedule()).is_ok().then_some(0)
    };
    let in_place = |king: Square| {
        let nearness =
            |&square: &Square| i32::from(RADIUS.saturating_sub(evaluator.distance(king, square)));
        let crowd = |color| board.occupied(color).iter().map(nearness).sum::<i32>();
        let walls =
            Offset::STEPS.iter().filter(|&&step| !board.contains(king + step)).count() as i32;
        let advance = i32::from(board.depth(us, king)) * 400 / i32::from(board.size());
        attacks
            .attackers(!us, king, |square| attacks.is_clear(square))
            .next()
            .is_none()
            .then(|| 2 * crowd(us).min(40) - 5 * crowd(!us) + 8 * walls.min(3) - advance)
    };
    let squares = graph.units.iter().map(|unit| unit.square);
    if position.rules().lines_up {
        squares.map(lined_up).collect()
    } else {
        squares.map(in_place).collect()
    }
}
