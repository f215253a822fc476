//! Go's groups and liberties. Every unit counts as a stone of its colour.

use crate::board::{Board, Color, Offset, Square, SquareSet};

/// The squares of `color` orthogonally connected to `start`, unless a liberty lies beside them.
pub(super) fn smothered_group(
    board: &Board,
    color: Color,
    start: Square,
    is_liberty: impl Fn(Square) -> bool,
) -> Option<Vec<Square>> {
    // Most stones have a liberty of their own, which spares the allocation.
    if neighbours(start).any(&is_liberty) {
        return None;
    }
    let mut group = vec![start];
    let mut seen = SquareSet::from_iter([start]);
    let mut explored = 0;
    while let Some(&member) = group.get(explored) {
        explored += 1;
        for square in neighbours(member) {
            if is_liberty(square) {
                return None;
            }
            if board.cell(square).belongs_to(color) && seen.insert(square) {
                group.push(square);
            }
        }
    }
    Some(group)
}

/// The units that a stone of `color` on the empty `point` would remove, in order.
pub(in crate::play) fn captures(board: &Board, color: Color, point: Square) -> Vec<Square> {
    let is_liberty = |square| square != point && board.is_empty(square);
    let mut captured = Vec::new();
    for start in neighbours(point) {
        if board.cell(start).belongs_to(!color) && !captured.contains(&start) {
            captured.extend(smothered_group(board, !color, start, is_liberty).unwrap_or_default());
        }
    }
    captured.retain(|&square| board.king(!color) != Some(square));
    captured.sort_unstable();
    captured
}

pub(crate) fn neighbours(square: Square) -> impl Iterator<Item = Square> {
    Offset::ORTHOGONAL.iter().map(move |&step| square + step)
}
