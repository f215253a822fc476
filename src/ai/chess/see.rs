//! Static exchange evaluation (SEE): what a series of captures on one square comes to.

use arrayvec::ArrayVec;

use crate::ai::Evaluator;
use crate::board::{ByColor, Cell, Square};
use crate::catalogue::Kind;
use crate::play::{Move, Position};
use crate::routes::each_where;

/// More attackers on one side than this seldom change the result.
const MAX_ATTACKERS: usize = 12;
const MAX_CAPTURES: usize = 2 * MAX_ATTACKERS + 1;
const KING_WORTH: i32 = 100_000;

/// What the mover wins or loses if both sides capture on the move's square for as long as it pays.
pub(in crate::ai) fn see(position: &Position, evaluator: &Evaluator, mv: Move) -> i32 {
    let (from, to) = (mv.from(), mv.to());
    let board = position.board();
    let routes = &position.rules().routes;
    let mover = position.chess().mover(mv);
    let us = mover.owner();
    let worth = |unit: Cell| if unit.is(Kind::King) { KING_WORTH } else { evaluator.worth(unit) };
    let worth_on = |square| worth(board.cell(square));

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
            return worth_on(to);
        }
    }

    // The sides take turns to recapture, each with its least valuable attacker.
    let mut vacated = ArrayVec::<Square, MAX_CAPTURES>::from_iter(from);
    let mut recaptured = ArrayVec::<i32, MAX_CAPTURES>::new();
    let mut side = !us;
    let mut at_stake = worth(mover);
    loop {
        let is_empty = |square| board.is_empty(square) || vacated.contains(&square);
        let least = attackers[side]
            .iter()
            .enumerate()
            .filter(|(_, (square, route))| route.is_open(*square, to, is_empty))
            .min_by_key(|(_, (square, _))| worth_on(*square));
        let Some((index, _)) = least else { break };
        let (square, _) = attackers[side].swap_remove(index);
        recaptured.push(at_stake);
        vacated.push(square);
        side = !side;
        at_stake = worth_on(square);
    }
    // Going backwards, a side makes its recapture only if that gains more than the reply does.
    let best_reply = recaptured.iter().rev().fold(0, |reply, gain| (gain - reply).max(0));
    worth_on(to) - best_reply
}
