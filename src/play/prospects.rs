//! What a player may want pointed out.

use super::routes::ROUTES;
use super::{Action, Move, Phase, Position};
use crate::board::{Color, Square};
use crate::catalogue::{Atoms, Kind, KindSet};

/// What passing now could cost the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum PassRisk {
    /// The game ends at once, lost for want of a king.
    Loses,
    /// The game ends at once, drawn because neither side has a king.
    Draws,
    /// The opponent could end the phase with a pass, and this side would be without a king.
    AtOpponentsMercy,
}

/// The squares that a unit of either side covers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reach {
    /// Empty squares that it could move to.
    pub moves: Vec<Square>,
    /// Enemy units that it attacks.
    pub attacks: Vec<Square>,
}

impl Position {
    /// The atoms that a side still lacks for a king. None, once it has one.
    pub fn king_shortfall(&self, color: Color) -> Atoms {
        match self.board.king(color) {
            Some(_) => Atoms::default(),
            None => self.atoms(color).shortfall(self.rules.cost(Kind::King)),
        }
    }

    /// The danger in passing now, if there is one.
    pub fn pass_risk(&self) -> Option<PassRisk> {
        let us = self.turn();
        let mut next = self.clone();
        if let Some(outcome) = next.play(&Action::Pass).ok()?.outcome {
            return match outcome.winner {
                _ if self.phase() == Phase::Together && next.board.king(us).is_some() => None,
                Some(winner) => (winner != us).then_some(PassRisk::Loses),
                None => Some(PassRisk::Draws),
            };
        }
        let outcome = next.play(&Action::Pass).ok()?.outcome?;
        (outcome.winner != Some(us) && next.board.king(us).is_none())
            .then_some(PassRisk::AtOpponentsMercy)
    }

    /// Where the unit on a square could go, whoever is to move and whatever it did to the kings.
    pub fn reach(&self, from: Square) -> Reach {
        let mut reach = Reach::default();
        let Some(unit) = self.board.unit_at(from) else { return reach };
        let capturing: KindSet = self.armed_kinds(&self.board, unit.color);
        self.each_candidate(&ROUTES, unit.color, from, capturing, &mut |Move { to, .. }| {
            let squares =
                if self.board.is_empty(to) { &mut reach.moves } else { &mut reach.attacks };
            // A promotion comes once for each choice.
            if squares.last() != Some(&to) {
                squares.push(to);
            }
        });
        reach
    }

    /// The unit that an atom of the side to move may capture in retaliation, this action only.
    pub fn retaliation(&self) -> Option<Square> {
        let target = self.state.retaliation.filter(|_| self.outcome().is_none())?;
        self.fleeting_captures().any(|capture| capture.to == target).then_some(target)
    }
}
