//! Where a king would be safe.

use super::build_graph::BuildGraph;
use crate::ai::Evaluator;
use crate::board::{Offset, Square};
use crate::play::Position;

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
    let shelter = |king: Square| {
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
    graph.units.iter().map(|unit| shelter(unit.square)).collect()
}
