//! Ladders: chasing a group from one atari to the next. They run too far for a small network to see.

use arrayvec::ArrayVec;

use super::groups::Group;
use crate::board::{Board, Cell, Color, Square, SquareSet};
use crate::catalogue::Kind;
use crate::play::{Position, neighbours};

/// The most stones that are read for one group. A ladder across the largest board takes about 100.
const MAX_STONES_READ: u32 = 120;

pub(super) struct LadderReader<'a> {
    position: &'a Position,
    board: Board,
    stones_to_read: u32,
}

impl LadderReader<'_> {
    pub fn new(position: &Position) -> LadderReader<'_> {
        LadderReader { position, board: position.board().clone(), stones_to_read: 0 }
    }

    /// Whether a group in atari is lost even if it runs, or one with two liberties if it is attacked.
    pub fn is_in_ladder(&mut self, group: &Group) -> bool {
        self.stones_to_read = MAX_STONES_READ;
        let stones_left = self.position.stones_left().map_or(i32::MAX, |left| left as i32);
        match group.liberties.len() {
            1 => self.is_caught(group.member, stones_left),
            2 => self.can_catch(group.member, stones_left),
            _ => false,
        }
    }

    /// Whether the target is captured, with the attacker to drop.
    fn can_catch(&mut self, target: Square, stones_left: i32) -> bool {
        let attacker = !self.board.cell(target).owner();
        match self.liberties(target, |_| {})[..] {
            _ if stones_left <= 0 => false,
            [] | [_] => true,
            [first, second] => [first, second].into_iter().any(|point| {
                self.may_drop(attacker, point)
                    && self.after_stone(attacker, point, |reader| {
                        !reader.liberties(point, |_| {}).is_empty()
                            && reader.is_caught(target, stones_left - 1)
                    })
            }),
            _ => false,
        }
    }

    /// The same with the target, which has one liberty, to drop.
    fn is_caught(&mut self, target: Square, stones_left: i32) -> bool {
        let color = self.board.cell(target).owner();
        let mut attackers = Vec::new();
        let [point] = self.liberties(target, |enemy| attackers.push(enemy))[..] else {
            return false;
        };
        if !self.may_drop(!color, point) {
            return false;
        }
        let can_break_out = attackers.iter().any(|&enemy| self.liberties(enemy, |_| {}).len() == 1);
        // At home, the second stone of a pair gets any group away that the first takes out of atari.
        let has_second_stone =
            self.position.rules().paired_drops && self.position.is_home(color, point);
        !can_break_out
            && self.after_stone(color, point, |reader| {
                !(has_second_stone && reader.liberties(target, |_| {}).len() > 1)
                    && reader.can_catch(target, stones_left - 1)
            })
    }

    fn may_drop(&self, color: Color, point: Square) -> bool {
        !(self.position.rules().enemy_home_closed && self.position.is_home(!color, point))
    }

    /// Up to three liberties of a group. If it has fewer, every enemy stone beside it is visited.
    fn liberties(&self, start: Square, mut visit_enemy: impl FnMut(Square)) -> ArrayVec<Square, 3> {
        let color = self.board.cell(start).owner();
        let mut found = ArrayVec::new();
        let mut waiting = ArrayVec::<Square, { Board::MAX_SQUARES }>::new();
        let mut seen = SquareSet::from_iter([start]);
        waiting.push(start);
        while let Some(stone) = waiting.pop().filter(|_| !found.is_full()) {
            for next in neighbours(stone).filter(|&next| seen.insert(next)) {
                if self.board.is_empty(next) {
                    let _ = found.try_push(next);
                } else if self.board.cell(next).belongs_to(color) {
                    waiting.push(next);
                } else if self.board.contains(next) {
                    visit_enemy(next);
                }
            }
        }
        found
    }

    fn after_stone(
        &mut self,
        color: Color,
        point: Square,
        test: impl FnOnce(&mut Self) -> bool,
    ) -> bool {
        if self.stones_to_read == 0 {
            return false;
        }
        self.stones_to_read -= 1;
        self.board.put(point, Cell::of(color, Kind::Ferz));
        let result = test(self);
        self.board.take(point);
        result
    }
}
