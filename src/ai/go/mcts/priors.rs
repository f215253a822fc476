//! What a drop promises before any playout has tried it.

use super::goban::{PointState, corners, point_of, sides, square_of};
use super::patterns::PATTERNS;
use super::playout::PlayoutState;
use crate::board::Square;

/// The stones that the ladders of one drop may take to read.
const MAX_LADDER_STONES: u32 = 50;

/// Imagined playouts: so many won, and so many lost.
pub(super) fn prior(state: &PlayoutState, square: Square, size: u8) -> (f32, f32) {
    let (goban, us) = (&state.goban, state.turn);
    let point = point_of(square);
    let (mut won, mut lost, mut stones_to_read) = (5.0, 5.0, MAX_LADDER_STONES);
    for side in sides(point).into_iter().filter(|&at| goban.has_stone(at)) {
        let (is_ours, stakes) =
            (goban.at(side) == us.into(), if goban.chain_size(side) > 1 { 30.0 } else { 15.0 });
        if !goban.is_in_atari(side) {
            let is_atari = !is_ours && goban.two_liberties(side).is_some();
            won += if is_atari && state.starts_ladder(point, side, &mut stones_to_read) {
                stakes
            } else {
                0.0
            };
        } else if is_ours {
            let mut after = Box::new(*state);
            after.play(point);
            let is_futile = after.turn != us && after.is_laddered(point, &mut stones_to_read);
            *if is_futile { &mut lost } else { &mut won } += stakes;
        } else {
            won += stakes;
        }
    }
    if goban.self_atari(point, us) > 0 {
        lost += 10.0;
    }
    if PATTERNS.fit(goban, point) {
        won += 10.0;
    }
    if let Some(last) = square_of(state.recent[0]) {
        won += match last.file().abs_diff(square.file()) + last.rank().abs_diff(square.rank()) {
            1 | 2 => 14.0,
            3 => 6.0,
            _ => 0.0,
        };
    }
    let is_open =
        |point| sides(point).into_iter().chain(corners(point)).all(|at| !goban.has_stone(at));
    if sides(point).into_iter().all(|side| goban.at(side) == PointState::Edge || is_open(side)) {
        let from_edge = |line: u8| line.min(size - 1 - line);
        match from_edge(square.file()).min(from_edge(square.rank())) {
            0 | 1 => lost += 15.0,
            2 | 3 => won += 10.0,
            _ => {}
        }
    }
    (won, lost)
}
