//! Go's groups with their liberties, and ladders.

use arrayvec::ArrayVec;

use crate::board::{Board, CELLS, Cell, Color, Offset, Square, SquareSet};
use crate::catalogue::Kind;

type Squares = ArrayVec<Square, { Board::MAX_SQUARES }>;

pub(super) fn neighbours(square: Square) -> impl Iterator<Item = Square> {
    Offset::ORTHOGONAL.iter().map(move |&step| square + step)
}

#[derive(Clone, Copy)]
pub(super) struct Group {
    pub color: Color,
    pub member: Square,
    pub stones: i32,
    pub liberties: i32,
    /// Liberties that only its own side touches.
    pub eyes: i32,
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
        let mut waiting = Squares::new();
        for color in Color::ALL {
            for &member in board.occupied(color) {
                if groups.places[member.index()] != 0 {
                    continue;
                }
                let place = groups.list.len() as u16 + 1;
                let mut group = Group { color, member, stones: 0, liberties: 0, eyes: 0 };
                groups.places[member.index()] = place;
                waiting.push(member);
                while let Some(stone) = waiting.pop() {
                    group.stones += 1;
                    for next in neighbours(stone) {
                        if board.is_empty(next) && counted[next.index()] != place {
                            counted[next.index()] = place;
                            group.liberties += 1;
                            group.eyes += i32::from(is_eye(board, color, next));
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

    pub fn at(&self, square: Square) -> Option<&Group> {
        self.list.get(usize::from(self.places[square.index()]).wrapping_sub(1))
    }
}

/// Whether an empty point is ringed by one side, with its corners safe enough to hold.
pub(super) fn is_eye(board: &Board, color: Color, point: Square) -> bool {
    let is_wall = |square| board.cell(square).belongs_to(color) || !board.contains(square);
    neighbours(point).all(is_wall) && {
        let corners = Offset::STEPS[4..].iter().map(|&step| board.cell(point + step));
        let on_edge = corners.clone().any(|cell| cell == Cell::PADDING);
        corners.filter(|cell| cell.belongs_to(!color)).count() + usize::from(on_edge) < 2
    }
}

/// Up to three liberties of the group on `start`, and its stones if it has fewer.
fn liberties(board: &Board, start: Square) -> (ArrayVec<Square, 3>, Squares) {
    let color = board.cell(start).owner();
    let (mut found, mut stones) = (ArrayVec::new(), Squares::from_iter([start]));
    let mut seen = SquareSet::from_iter([start]);
    let mut explored = 0;
    while let Some(&stone) = stones.get(explored).filter(|_| !found.is_full()) {
        explored += 1;
        for next in neighbours(stone).filter(|&next| seen.insert(next)) {
            if board.is_empty(next) {
                let _ = found.try_push(next);
            } else if board.cell(next).belongs_to(color) {
                stones.push(next);
            }
        }
    }
    (found, stones)
}

/// Reads whether a group can be chased from one atari to the next until it is captured.
pub(super) struct Ladder<F> {
    pub board: Board,
    /// Whether a side that drops on a point may answer there with two stones at once.
    pub has_two_stones: F,
    /// How many more stones may be read.
    pub stones_to_read: i32,
}

impl<F: Fn(Color, Square) -> bool> Ladder<F> {
    /// Whether the target is captured, with the attacker to drop, and `stones` more stones in the game.
    pub fn can_catch(&mut self, target: Square, stones: i32) -> bool {
        let attacker = !self.board.cell(target).owner();
        match liberties(&self.board, target).0[..] {
            _ if stones <= 0 => false,
            [] | [_] => true,
            [first, second] => [first, second].into_iter().any(|point| {
                self.after_stone(attacker, point, |ladder| {
                    !liberties(&ladder.board, point).0.is_empty()
                        && ladder.is_caught(target, stones - 1)
                })
            }),
            _ => false,
        }
    }

    /// The same with the target, which has one liberty, to drop.
    pub fn is_caught(&mut self, target: Square, stones: i32) -> bool {
        let color = self.board.cell(target).owner();
        let (found, members) = liberties(&self.board, target);
        let [point] = found[..] else { return false };
        let mut around = members.iter().flat_map(|&stone| neighbours(stone));
        let can_break_out = around.any(|next| {
            self.board.cell(next).belongs_to(!color) && liberties(&self.board, next).0.len() == 1
        });
        let is_doubled = (self.has_two_stones)(color, point);
        !can_break_out
            && self.after_stone(color, point, |ladder| {
                !(is_doubled && liberties(&ladder.board, target).0.len() > 1)
                    && ladder.can_catch(target, stones - 1)
            })
    }

    fn after_stone(
        &mut self,
        color: Color,
        point: Square,
        test: impl FnOnce(&mut Self) -> bool,
    ) -> bool {
        if self.stones_to_read <= 0 {
            return false;
        }
        self.stones_to_read -= 1;
        self.board.put(point, Cell::of(color, Kind::Ferz));
        let result = test(self);
        self.board.take(point);
        result
    }
}
