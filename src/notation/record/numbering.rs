//! The numbers of a record's lines.

use crate::board::Color;
use crate::game::Game;
use crate::notation::error::RecordSyntax;
use crate::play::{Phase, Played};

/// A number covers a turn of each side, and each phase begins a new one.
#[derive(Clone, Copy, Default)]
pub struct Numbering {
    pub actions: usize,
    pub number: usize,
    turns: usize,
    last: Option<(Phase, Color)>,
}

impl Numbering {
    /// Counts an action, and tells whether it begins a new number.
    pub fn count(&mut self, played: &Played) -> bool {
        let is_same_phase = self.last.is_some_and(|(phase, _)| phase == played.phase);
        let turn = Some((played.phase, played.color));
        if self.last != turn {
            self.turns += 1;
        }
        self.last = turn;
        let is_new = !is_same_phase || self.turns > 2;
        if is_new {
            self.number += 1;
            self.turns = 1;
        }
        self.actions += 1;
        is_new
    }
}

/// Follows the numbers of a main line as it is read, to notice a line that was lost.
#[derive(Default)]
pub struct NumberCheck {
    /// The last number, and how many actions came before it.
    last: Option<(u32, usize)>,
}

impl NumberCheck {
    /// For a record that must begin with the number 1.
    pub fn from_one() -> NumberCheck {
        NumberCheck { last: Some((0, 0)) }
    }

    /// People leave numbers out, so one may be skipped if the actions for it are there.
    pub fn check(&mut self, number: u32, game: &Game) -> Result<(), RecordSyntax> {
        let length = game.history().len();
        let Some((from, earlier)) = self.last.replace((number, length)) else { return Ok(()) };
        let step = number.saturating_sub(from) as usize;
        let mut numbering = Numbering::default();
        if step > 1 {
            for played in game.history().rev().take(length - earlier).rev() {
                numbering.count(played);
            }
        }
        // The actions before the first number have one of their own.
        let allowed = numbering.number + usize::from(from == 0);
        if step > allowed.max(1) {
            return Err(RecordSyntax::LostLine { from, to: number });
        }
        Ok(())
    }
}
