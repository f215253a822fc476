//! Go's groups, with their liberties and eyes.

use arrayvec::ArrayVec;

use crate::board::{Board, CELLS, Cell, Color, Offset, Square};
use crate::play::{Action, NextStone, Position, neighbours};

/// A group with this many liberties is in no present danger, so no more are listed.
const ENOUGH_LIBERTIES: usize = 5;

pub(super) struct Group {
    pub color: Color,
    pub member: Square,
    /// The first few.
    pub liberties: ArrayVec<Square, ENOUGH_LIBERTIES>,
    /// How many of all its liberties are eyes.
    pub eyes: u16,
}

/// Every group of a board.
pub(super) struct Groups {
    pub list: Vec<Group>,
    /// For each square, its group's place in the list plus one.
    places: [u16; CELLS],
}

impl Groups {
    pub fn of(board: &Board) -> Groups {
        let mut groups = Groups { list: Vec::with_capacity(64), places: [0; _] };
        // The last group for which each empty square was counted.
        let mut counted = [0_u16; CELLS];
        let mut waiting = Vec::with_capacity(64);
        for color in Color::ALL {
            for &member in board.occupied(color) {
                if groups.places[member.index()] != 0 {
                    continue;
                }
                let place = groups.list.len() as u16 + 1;
                let mut group = Group { color, member, liberties: ArrayVec::new(), eyes: 0 };
                groups.places[member.index()] = place;
                waiting.push(member);
                while let Some(stone) = waiting.pop() {
                    for next in neighbours(stone) {
                        if board.is_empty(next) && counted[next.index()] != place {
                            counted[next.index()] = place;
                            let _ = group.liberties.try_push(next);
                            group.eyes += u16::from(is_eye(board, color, next));
                        } else if board.cell(next).belongs_to(color)
                            && groups.places[next.index()] == 0
                        {
                            groups.places[next.index()] = place;
                            waiting.push(next);
                        }
                    }
                }
                groups.list.push(group);
            }
        }
        groups
    }

    /// The place in the list of the group on a square.
    pub fn place_of(&self, square: Square) -> Option<usize> {
        usize::from(self.places[square.index()]).checked_sub(1)
    }

    /// The liberties, up to three, that a stone on an empty point would have. Of the stones that it
    /// captures, only those beside it count.
    pub fn liberties_after(&self, board: &Board, color: Color, point: Square) -> usize {
        let mut found = ArrayVec::<Square, 3>::new();
        let mut add = |liberty| {
            if liberty != point && !found.contains(&liberty) {
                let _ = found.try_push(liberty);
            }
        };
        for next in neighbours(point) {
            match self.place_of(next).map(|place| &self.list[place]) {
                Some(own) if own.color == color => own.liberties.iter().copied().for_each(&mut add),
                Some(enemy) if enemy.liberties.len() == 1 => add(next),
                None if board.is_empty(next) => add(next),
                _ => {}
            }
        }
        found.len()
    }
}

/// The liberties of each enemy group that the side to move could capture with the stones left in its
/// turn. They have yet to pass the legality check.
pub fn capturing_drops(position: &Position) -> Vec<Action> {
    let Some(next_stone) = position.next_stone() else { return Vec::new() };
    let us = position.turn();
    let is_within_reach = |group: &Group| match group.liberties[..] {
        [_] => true,
        [one, other] if next_stone == NextStone::First => {
            position.is_home(us, one) || position.is_home(us, other)
        }
        _ => false,
    };
    let groups = Groups::of(position.board()).list.into_iter();
    let prey = groups.filter(|group| group.color != us && is_within_reach(group));
    prey.flat_map(|group| group.liberties).map(Action::Drop).collect()
}

/// Whether an empty point is ringed by one side, with its corners safe enough to hold.
pub fn is_eye(board: &Board, color: Color, point: Square) -> bool {
    let is_wall = |square| board.cell(square).belongs_to(color) || !board.contains(square);
    neighbours(point).all(is_wall) && {
        let corners = Offset::STEPS[4..].iter().map(|&step| board.cell(point + step));
        let on_edge = corners.clone().any(|cell| cell == Cell::PADDING);
        corners.filter(|cell| cell.belongs_to(!color)).count() + usize::from(on_edge) < 2
    }
}
