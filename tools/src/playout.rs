//! Judges a position by one random playout. The network learns its first steps from such a search.

use fastrand::Rng;
use gochess::tuning::{Evaluation, is_eye};
use gochess::{Action, Position};

pub fn evaluate(start: &Position, rng: &mut Rng) -> Evaluation {
    let mut position = start.clone();
    let mut points = Vec::from_iter(start.board().squares());
    rng.shuffle(&mut points);
    for _ in 0..2 * points.len() {
        let board = position.board();
        let (early, late) = points.split_at(rng.usize(..points.len()));
        let harmless = late.iter().chain(early).copied().find(|&point| {
            board.unit_at(point).is_none()
                && !is_eye(board, position.turn(), point)
                && position.check_drop(point).is_ok()
        });
        let is_played = position.play(&harmless.map_or(Action::Pass, Action::Drop)).is_ok();
        if !is_played || !position.drops_are_open() {
            break;
        }
    }
    Evaluation { logits: vec![0.0; points.len() + 1], ..Evaluation::of_final(position.board()) }
}
