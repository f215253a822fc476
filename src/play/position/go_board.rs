//! Replaying a game of Go, whose record and not our schedule says who plays and for how long.

use super::apply::Edit;
use super::{Diagram, Position};
use crate::board::{Color, Square, Unit};
use crate::play::{Action, IllegalAction, Played};
use crate::rules::Rules;

/// A drop phase that never ends, in which either side may play at any time.
pub(crate) struct GoBoard(Position);

impl GoBoard {
    /// Of `rules`, only the size and the marking count.
    pub fn new(rules: &Rules) -> GoBoard {
        let mut rules = rules.clone();
        rules.paired_drops = false;
        rules.enemy_home_closed = false;
        rules.superko = false;
        rules.stones = None;
        rules.drop_turns = None;
        rules.extra_stones = 0;
        GoBoard(Position::new(rules))
    }

    /// Drops a stone, or passes.
    pub fn play(&mut self, color: Color, point: Option<Square>) -> Result<(), IllegalAction> {
        let position = &mut self.0;
        if position.turn() != color {
            position.state.hand_over(true);
        }
        let Some(point) = point else {
            position.state.hand_over(true);
            return Ok(());
        };
        position.check_drop(point)?;
        let mut played = Played::nothing_yet(Action::Drop(point), color, position.phase());
        Edit::new(position).drop_stone(point, &mut played);
        Ok(())
    }

    /// Empties a point, and perhaps puts a stone there, which is marked but captures nothing.
    pub fn set_up(&mut self, point: Square, stone: Option<Color>) {
        let position = &mut self.0;
        position.state.drops.kos = [None; 2];
        position.board.take(point);
        if let Some(color) = stone {
            position.state.schedule.turn = color;
            position.board.put(point, Unit::new(color, position.mark_at(point)).into());
        }
    }

    pub fn diagram(&self) -> Diagram {
        self.0.diagram()
    }
}
