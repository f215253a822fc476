//! Finding squares for a combination's outputs.

use super::Budget;
use crate::board::Square;
use crate::catalogue::Kind;
use crate::play::{Combination, Position, Source};

/// A list of outputs on their way to the board.
pub(super) struct Placer<'a> {
    position: &'a Position,
    source: &'a Source,
    outputs: &'a [Kind],
    pub room: Vec<Square>,
}

impl<'a> Placer<'a> {
    pub fn new(position: &'a Position, source: &'a Source, outputs: &'a [Kind]) -> Placer<'a> {
        Placer { position, source, outputs, room: position.room_for(source, outputs.len()) }
    }

    pub fn combination(&self, squares: &[Square]) -> Combination {
        Combination::new(
            self.source.clone(),
            squares.iter().copied().zip(self.outputs.iter().copied()).collect(),
        )
    }

    /// The free squares that the next output may take, before any thought of the kings.
    pub fn next_squares(&self, placed: &[Square]) -> Vec<Square> {
        let is_pawn = |index: usize| self.outputs.get(index) == Some(&Kind::Pawn);
        let suits_pawn = |square| self.position.check_pawn_zone(square).is_ok();
        let meeting = match *self.source {
            Source::Stack { to, .. } if !placed.contains(&to) => Some(to),
            _ => None,
        };
        let later = placed.len() + 1..self.outputs.len();
        let mut free: Vec<_> =
            self.room.iter().copied().filter(|square| !placed.contains(square)).collect();
        let pawn_squares = free.iter().filter(|&&square| suits_pawn(square)).count();
        let later_pawns = later.clone().filter(|&index| is_pawn(index)).count();
        free.retain(|&square| {
            let meeting_can_wait = meeting.is_none_or(|to| {
                to == square || later.clone().any(|index| !is_pawn(index) || suits_pawn(to))
            });
            meeting_can_wait
                && (!is_pawn(placed.len()) || suits_pawn(square))
                && pawn_squares - usize::from(suits_pawn(square)) >= later_pawns
        });
        free
    }

    /// A legal combination whose first outputs stand on `placed`, if the budget finds one.
    pub fn finish(&self, placed: &mut Vec<Square>, budget: &mut Budget) -> Option<Combination> {
        if self.outputs.len() > self.room.len() || !budget.spend() {
            return None;
        }
        if placed.len() >= self.outputs.len() {
            let combination = self.combination(placed);
            return self.position.check_combination(&combination).is_ok().then_some(combination);
        }
        self.next_squares(placed).into_iter().find_map(|square| {
            placed.push(square);
            let found = self.finish(placed, budget);
            placed.pop();
            found
        })
    }
}
