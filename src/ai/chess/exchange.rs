//! What a series of captures on one square comes to.

use arrayvec::ArrayVec;

use crate::ai::Evaluator;
use crate::board::{ByColor, Cell, Square};
use crate::catalogue::Kind;
use crate::play::{Move, Position};
use crate::routes::each_where;

/// More attackers than this seldom change the result.
const MAX_ATTACKERS: usize = 12;
const KING_WORTH: i32 = 100_000;

/// What the mover wins or loses if both sides capture on the move's square for as long as it pays.
pub(in crate::ai) fn exchange(position: &Position, evaluator: &Evaluator, action: Move) -> i32 {
    let (from, to) = (action.from(), action.to());
    let (board, routes) = (position.board(), &*position.rules().routes);
    let mover = position.chess().mover(action);
    let us = mover.owner();
    let stake = |unit: Cell| if unit.is(Kind::King) { KING_WORTH } else { evaluator.worth(unit) };
    let worth = |square| stake(board.cell(square));
    // Blocked attackers are listed too, since a capture may open their way.
    let mut attackers = ByColor::<ArrayVec<_, MAX_ATTACKERS>>::default();
    for color in [!us, us] {
        let armed = position.attacks().armed_kinds(color);
        let may_attack = |square| {
            let unit = board.cell(square);
            routes.aims_at(unit, color, square, to) & (Some(square) != from) & unit.is_in(armed)
        };
        each_where(board.occupied(color), may_attack, |square| {
            if let Some(route) = routes.route(board.cell(square), color, square, to) {
                let _ = attackers[color].try_push((square, route));
            }
        });
        if attackers[!us].is_empty() {
            return worth(to);
        }
    }

    let mut gone = ArrayVec::<Square, { 2 * MAX_ATTACKERS + 1 }>::from_iter(from);
    let mut gains = ArrayVec::<i32, { 2 * MAX_ATTACKERS + 1 }>::from_iter([worth(to)]);
    let (mut side, mut exposed) = (!us, stake(mover));
    loop {
        let is_empty = |square| board.is_empty(square) || gone.contains(&square);
        let able = attackers[side].iter().enumerate();
        let able = able.filter(|(_, (square, route))| route.is_open(*square, to, is_empty));
        let Some((index, _)) = able.min_by_key(|(_, (square, _))| worth(*square)) else { break };
        let (square, _) = attackers[side].swap_remove(index);
        gains.push(exposed);
        gone.push(square);
        (side, exposed) = (!side, worth(square));
    }
    gains[0] - gains[1..].iter().rev().fold(0, |reply, gain| (gain - reply).max(0))
}
