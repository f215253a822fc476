//! What a player may want pointed out.

use super::Position;
use crate::board::{Color, Square, Unit};
use crate::catalogue::{Atoms, Kind, KindSet};
use crate::play::{Action, LineUp, Move, Outcome, Phase, Played, Reason};
use crate::rules::Promotion;

/// What passing now could cost a side that has no king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum PassRisk {
    /// The game ends at once, lost for want of a king.
    Loses,
    /// The game ends at once, drawn because neither side has a king.
    Draws,
    /// The opponent could end the phase with a pass, and this side would be without a king.
    AtOpponentsMercy,
}

/// What a pass gives up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum PassEffect {
    /// The second stone of a pair.
    Stone,
    /// This turn.
    Turn,
    /// This turn, and with it the phase ends.
    Phase,
}

/// The squares that a unit of either side covers.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Reach {
    /// Empty squares that it could move to.
    pub moves: Vec<Square>,
    /// Enemy units that it attacks.
    pub attacks: Vec<Square>,
}

impl Position {
    /// Whether the homes still make a difference, to drops, to the line-up, to pawns or as promotion zones.
    pub fn homes_matter(&self) -> bool {
        let has_pawn = |color| self.board.kinds(color).contains(Kind::Pawn);
        self.drops_are_open() && (self.rules.paired_drops || self.rules.enemy_home_closed)
            || self.rules.lines_up && self.phase().is_before_chess()
            || self.rules.promotion == Promotion::Zone
            || self.rules.pawn_steps > 1 && Color::ALL.into_iter().any(has_pawn)
    }

    /// The atoms that `territory=filled` would add if the drops ended now, in order.
    pub fn territory(&self) -> Vec<(Square, Unit)> {
        let is_open = self.phase() == Phase::Drop && self.outcome().is_none();
        if is_open && self.rules.fills_territory { self.drops().territory() } else { Vec::new() }
    }

    /// Under `line-up=yes`, where the armies would stand if chess began now. `None` once it has.
    pub fn line_up(&self) -> Option<LineUp> {
        let is_to_come = self.rules.lines_up && self.phase().is_before_chess();
        is_to_come.then(|| LineUp::of(&self.rules, &self.board))
    }

    /// The atoms that a side still lacks for a king. None, once it has one.
    pub fn king_shortfall(&self, color: Color) -> Atoms {
        match self.board.king(color) {
            Some(_) => Atoms::default(),
            None => self.atoms(color).shortfall(self.rules.cost(Kind::King)),
        }
    }

    /// What passing now would give up, if a pass is legal.
    pub fn pass_effect(&self) -> Option<PassEffect> {
        let played = self.clone().play(&Action::Pass).ok()?;
        Some(match played {
            Played { ends_pair: true, .. } => PassEffect::Stone,
            Played { new_phase: None, outcome: None, .. } => PassEffect::Turn,
            _ => PassEffect::Phase,
        })
    }

    /// The danger in passing now, if there is one.
    pub fn pass_risk(&self) -> Option<PassRisk> {
        let us = self.turn();
        if self.board.king(us).is_some() || self.check(&Action::Pass).is_err() {
            return None;
        }
        let mut next = self.clone();
        let mut pass = || Some(next.play(&Action::Pass).ok()?.outcome);
        match pass()? {
            Some(outcome) if outcome.reason != Reason::NoKing => None,
            Some(Outcome { winner: None, .. }) => Some(PassRisk::Draws),
            Some(Outcome { winner, .. }) => (winner != Some(us)).then_some(PassRisk::Loses),
            None => (pass()??.winner != Some(us)).then_some(PassRisk::AtOpponentsMercy),
        }
    }

    /// Where the unit on a square could go, whoever is to move and whatever it did to the kings.
    pub fn reach(&self, from: Square) -> Reach {
        let mut reach = Reach::default();
        let Some(unit) = self.board.unit_at(from) else { return reach };
        let board = &self.board;
        let cell = self.board.cell(from);
        self.chess().each_candidate(
            &self.rules.routes,
            unit.color,
            from,
            KindSet::NONE,
            &mut |candidate: Move| {
                let to = candidate.to();
                if !self.phase().is_before_chess() || self.chess().may_march(cell, to) {
                    reach.moves.push(to);
                }
            },
        );
        reach.moves.sort_unstable();
        // A promotion comes once for each choice.
        reach.moves.dedup();

        // A pawn attacks even where it may not move yet, so attacks are not read off the moves.
        if cell.is_in(self.attacks().armed_kinds(unit.color)) {
            reach.attacks = board.occupied(!unit.color).to_vec();
            reach.attacks.retain(|&to| self.rules.routes.covers(board, cell, from, to));
            reach.attacks.sort_unstable();
        }
        reach
    }

    /// The unit that an atom of the side to move may capture in retaliation, this action only.
    pub fn retaliation(&self) -> Option<Square> {
        let target = self.state.chess.retaliation.filter(|_| self.outcome().is_none())?;
        self.chess().fleeting_captures().any(|(_, to)| to == target).then_some(target)
    }
}
