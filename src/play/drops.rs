//! Dropping stones: marks, pairs and homes, suicide and ko.

use super::groups::{captures, neighbours, smothered_group};
use super::illegal::{IllegalAction, require};
use super::{FirstStone, Ko, Played, Position};
use crate::board::{Color, Square, Unit};
use crate::catalogue::Kind;

/// A stone's place in its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Stone {
    /// The only one.
    Single,
    /// The first of a pair.
    First,
    /// The second of a pair whose first went home.
    Second,
    /// The second of a pair, which must go home.
    SecondHome,
}

impl Position {
    /// The atom that a stone of the side to move would become on this square.
    pub fn mark_at(&self, point: Square) -> Kind {
        let marks = |unit: Unit| self.rules.any_unit_marks || unit.color == self.turn();
        let beside_one =
            neighbours(point).filter_map(|square| self.board.unit_at(square)).any(marks);
        if beside_one { Kind::Wazir } else { Kind::Ferz }
    }

    /// Whether a square lies in a side's home.
    pub fn is_home(&self, color: Color, square: Square) -> bool {
        self.board.contains(square) && self.board.depth(color, square) < self.rules.home()
    }

    /// Which stone of its turn the side to move drops next, while drops are open.
    pub fn next_stone(&self) -> Option<Stone> {
        self.drops_are_open().then_some(match self.state.first_stone {
            Some(FirstStone::Home) => Stone::Second,
            Some(FirstStone::Away) => Stone::SecondHome,
            None if self.rules.paired_drops && self.stones_left() != Some(1) => Stone::First,
            None => Stone::Single,
        })
    }

    /// Whether the homes still make a difference, to drops or to pawns.
    pub fn homes_matter(&self) -> bool {
        let has_pawn = |color| self.board.kinds(color).contains(Kind::Pawn);
        self.drops_are_open() && (self.rules.paired_drops || self.rules.enemy_home_closed)
            || self.rules.pawn_steps > 1 && Color::ALL.into_iter().any(has_pawn)
    }

    pub(crate) fn is_mid_pair(&self) -> bool {
        self.state.first_stone.is_some()
    }

    pub(crate) fn owes_home_stone(&self) -> bool {
        self.state.first_stone == Some(FirstStone::Away)
    }

    /// The units that a drop would capture, or why it is illegal.
    pub fn check_drop(&self, point: Square) -> Result<Vec<Square>, IllegalAction> {
        let (board, us) = (&self.board, self.turn());
        require(self.outcome().is_none(), IllegalAction::GameOver)?;
        require(self.drops_are_open(), IllegalAction::DropsOver)?;
        require(board.contains(point), IllegalAction::OffBoard(point))?;
        require(board.is_empty(point), IllegalAction::Occupied(point))?;
        require(!self.owes_home_stone() || self.is_home(us, point), IllegalAction::HomeStoneOwed)?;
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
            IllegalAction::Suicide(point),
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
            self.check_kings(&after)?;
        }
        Ok(captured)
    }

    pub(crate) fn legal_drops(&self) -> impl Iterator<Item = Square> {
        let squares = self.drops_are_open().then(|| self.board.squares());
        squares.into_iter().flatten().filter(|&point| self.check_drop(point).is_ok())
    }

    pub(super) fn check_pass(&self) -> Result<(), IllegalAction> {
        match self.state.first_stone {
            Some(FirstStone::Home) => Ok(()),
            Some(FirstStone::Away) => {
                require(self.legal_drops().next().is_none(), IllegalAction::HomeStoneOwed)
            }
            None => require(self.phase().is_before_chess(), IllegalAction::NoPassing),
        }
    }

    pub(super) fn play_drop(&mut self, point: Square, played: &mut Played) {
        let us = self.turn();
        let stone = Unit::new(us, self.mark_at(point));
        let captured = captures(&self.board, us, point);
        self.board.put(point, stone.into());
        played.placed.push((point, stone));
        played.captured = self.take_all(&captured);

        if let [emptied] = captured[..] {
            let hemmed_in = |square| {
                let cell = self.board.cell(square);
                square == emptied || !cell.is_empty() && !cell.belongs_to(us)
            };
            if neighbours(point).all(hemmed_in) {
                let slot = usize::from(self.state.new_kos[0].is_some());
                self.state.new_kos[slot] = Some(Ko { point: emptied, stone: point });
            }
        }

        self.state.stones += 1;
        if self.rules.paired_drops && !self.is_mid_pair() && self.drops_are_open() {
            self.state.first_stone =
                Some(if self.is_home(us, point) { FirstStone::Home } else { FirstStone::Away });
            self.mark_progress();
        } else {
            self.hand_over(true);
        }
    }

    pub(super) fn play_pass(&mut self) {
        let (whole_turn, passes) = (!self.is_mid_pair(), self.state.passes);
        self.hand_over(!whole_turn);
        if whole_turn {
            self.state.passes = passes + 1;
        }
    }
}
