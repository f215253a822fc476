//! Dropping stones: marks, pairs and homes, suicide and ko.

mod groups;
mod territory;

pub(super) use groups::captures;
pub(crate) use groups::neighbours;
use groups::smothered_group;
use territory::each_territory;

use super::illegal::{IllegalAction, require};
use super::memory::Memory;
use super::{Attacks, FirstStone, Schedule};
use crate::board::{Board, CELLS, Color, Square, Unit};
use crate::catalogue::Kind;
use crate::rules::Rules;

/// A stone's place in its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum NextStone {
    /// The only one.
    Single,
    /// The first of a pair.
    First,
    /// The second of a pair whose first went home.
    Second,
    /// The second of a pair, which must go home.
    SecondHome,
    /// A handicap stone, after which the turn goes on.
    Extra,
}

/// A drop on `point` that would remove `stone` and nothing else is forbidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ko {
    pub point: Square,
    pub stone: Square,
}

/// What the drops remember from one stone to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct DropState {
    /// The kos that bind the side to move.
    pub kos: [Option<Ko>; 2],
    /// The kos made in this turn, which will bind the opponent.
    pub new_kos: [Option<Ko>; 2],
}

impl DropState {
    /// Notes the ko that a stone makes, if it has just been dropped and has taken one unit.
    pub(super) fn note_capture(&mut self, board: &Board, stone: Square, emptied: Square) {
        let enemy = !board.cell(stone).owner();
        let is_shut = |at| at == emptied || !board.contains(at) || board.cell(at).belongs_to(enemy);
        if neighbours(stone).all(is_shut) {
            self.new_kos[usize::from(self.new_kos[0].is_some())] =
                Some(Ko { point: emptied, stone });
        }
    }

    #[inline]
    pub(super) fn hand_over(&mut self) {
        self.kos = std::mem::take(&mut self.new_kos);
    }
}

/// The rules of dropping, applied to one position.
#[derive(Clone, Copy)]
pub(crate) struct Drops<'a> {
    pub(super) rules: &'a Rules,
    pub(super) board: &'a Board,
    pub(super) schedule: &'a Schedule,
    pub(super) state: &'a DropState,
    pub(super) memory: &'a Memory,
}

impl Drops<'_> {
    fn are_open(&self) -> bool {
        self.schedule.drops_are_open(self.rules)
    }

    pub fn mark_at(&self, point: Square) -> Kind {
        self.mark_for(self.schedule.turn, point)
    }

    /// Each point that is owned, in order, with the atom that a stone of its owner would become there.
    pub fn territory(&self) -> Vec<(Square, Unit)> {
        let owners = self.owners();
        let atom = |point, owner| (point, Unit::new(owner, self.mark_for(owner, point)));
        self.board.squares().filter_map(|point| Some(atom(point, owners[point.index()]?))).collect()
    }

    /// Who would get each empty point if territory were filled now, by the squares' indices.
    pub fn owners(&self) -> [Option<Color>; CELLS] {
        let mut owners = [None; CELLS];
        each_territory(self.board, &mut |point, owner| owners[point.index()] = Some(owner));
        for color in Color::ALL.into_iter().filter(|_| self.rules.safe_home) {
            let home = (0..self.rules.home()).flat_map(|depth| self.board.rank(color, depth));
            for point in home.filter(|&point| self.board.is_empty(point)) {
                owners[point.index()] = Some(color);
            }
        }
        owners
    }

    fn mark_for(&self, color: Color, point: Square) -> Kind {
        let marks = |unit: Unit| self.rules.any_unit_marks || unit.color == color;
        let beside_one =
            neighbours(point).filter_map(|square| self.board.unit_at(square)).any(marks);
        if beside_one { Kind::Wazir } else { Kind::Ferz }
    }

    pub fn is_home(&self, color: Color, square: Square) -> bool {
        self.board.contains(square) && self.board.depth(color, square) < self.rules.home()
    }

    pub fn next_stone(&self) -> Option<NextStone> {
        self.are_open().then_some(match self.schedule.first_stone {
            Some(FirstStone::Home) => NextStone::Second,
            Some(FirstStone::Away) => NextStone::SecondHome,
            None if self.schedule.extra_stones_left(self.rules) > 0 => NextStone::Extra,
            None if self.rules.paired_drops && self.schedule.stones_left(self.rules) != Some(1) => {
                NextStone::First
            }
            None => NextStone::Single,
        })
    }

    /// The units that a drop would capture, or why it is illegal.
    pub fn check(&self, point: Square) -> Result<Vec<Square>, IllegalAction> {
        let board = self.board;
        let us = self.schedule.turn;
        require(self.schedule.outcome.is_none(), IllegalAction::GameOver)?;
        require(self.are_open(), IllegalAction::DropsOver)?;
        require(board.contains(point), IllegalAction::OffBoard { square: point })?;
        require(board.is_empty(point), IllegalAction::Occupied { square: point })?;
        require(
            !self.schedule.owes_home_stone() || self.is_home(us, point),
            IllegalAction::HomeStoneOwed,
        )?;
        require(
            !self.rules.enemy_home_closed || !self.is_home(!us, point),
            IllegalAction::EnemyHome,
        )?;

        let captured = captures(board, us, point);
        let is_liberty = |square| {
            square != point && board.is_empty(square) || captured.binary_search(&square).is_ok()
        };
        require(
            smothered_group(board, us, point, is_liberty).is_none(),
            IllegalAction::Suicide { square: point },
        )?;
        if let [stone] = captured[..] {
            require(!self.state.kos.contains(&Some(Ko { point, stone })), IllegalAction::Ko)?;
        }

        if self.rules.superko || board.king(us).or(board.king(!us)).is_some() {
            let mut after = board.clone();
            after.put(point, Unit::new(us, self.mark_at(point)).into());
            for &square in &captured {
                after.take(square);
            }
            require(!self.rules.superko || !self.memory.has_board(&after), IllegalAction::Superko)?;
            Attacks { rules: self.rules, board: &after }.check_kings(self.schedule)?;
        }
        Ok(captured)
    }

    pub fn legal(self) -> impl Iterator<Item = Square> {
        let squares = self.are_open().then(|| self.board.squares());
        squares.into_iter().flatten().filter(move |&point| self.check(point).is_ok())
    }

    pub fn check_pass(&self) -> Result<(), IllegalAction> {
        match self.schedule.first_stone {
            Some(FirstStone::Home) => Ok(()),
            Some(FirstStone::Away) => {
                require(self.legal().next().is_none(), IllegalAction::HomeStoneOwed)
            }
            None => require(self.schedule.phase.is_before_chess(), IllegalAction::NoPassing),
        }
    }
}
