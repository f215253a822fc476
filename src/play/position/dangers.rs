//! What a crowded board hides: attacks, loose pieces, groups in atari, and the paths of a check.

use super::Position;
use crate::board::{Color, Square};
use crate::catalogue::{Kind, Mode};
use crate::play::Attacks;
use crate::play::drop::captures;
use crate::rules::AtomFate;

/// What threatens one side. Pins are ignored, and before chess it is the board on which chess
/// would begin. So before a line-up no square is attacked, and nothing hangs.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Dangers {
    /// The squares, empty or its own, on which the enemy could capture.
    pub attacked: Vec<Square>,
    /// Its pieces that could be taken for nothing, or by a unit of fewer atoms.
    pub hanging: Vec<Square>,
    /// Its units whose group has one liberty, while stones may be dropped.
    pub atari: Vec<Square>,
}

/// One way in which a unit attacks a king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Check {
    /// The attacker.
    pub from: Square,
    /// Where the first leg of a two-leg path ends.
    pub via: Option<Square>,
    /// The king.
    pub to: Square,
}

impl Position {
    /// What threatens a side, whoever is to move.
    pub fn dangers(&self, color: Color) -> Dangers {
        let mut board = self.board.clone();
        if self.rules.atoms == AtomFate::Removed && self.phase().is_before_chess() {
            for square in self.board.squares().filter(|&at| self.board.cell(at).is_atom_or_pile()) {
                board.take(square);
            }
        }
        let attacks = Attacks { rules: &self.rules, board: &board };
        let will_line_up = self.rules.lines_up && self.phase().is_before_chess();
        let attacked = board.squares().filter(|&square| {
            !will_line_up
                && !board.cell(square).belongs_to(!color)
                && attacks.attackers(!color, square, |at| board.is_empty(at)).next().is_some()
        });
        let mut dangers = Dangers { attacked: attacked.collect(), ..Dangers::default() };
        dangers.attacked.sort_unstable();
        dangers.hanging.clone_from(&dangers.attacked);
        dangers.hanging.retain(|&square| hangs(attacks, color, square));

        if self.next_stone().is_some() {
            for point in self.board.squares().filter(|&point| self.board.is_empty(point)) {
                dangers.atari.extend(captures(&self.board, !color, point));
            }
            dangers.atari.sort_unstable();
        }
        dangers
    }

    /// Every open path to the king of the side to move. A unit may have several.
    pub fn checks(&self) -> Vec<Check> {
        let mut checks = Vec::new();
        let Some(to) = self.board.king(self.turn()) else { return checks };
        for from in self.checkers() {
            let known = checks.len();
            checks.extend(self.chess().open_gates(from, to, Mode::CAPTURE).map(|via| Check {
                from,
                via: Some(via),
                to,
            }));
            if checks.len() == known {
                checks.push(Check { from, via: None, to });
            }
        }
        checks
    }
}

fn hangs(attacks @ Attacks { rules, board }: Attacks, color: Color, square: Square) -> bool {
    let victim = board.cell(square);
    if !victim.belongs_to(color) || victim.is_atom_or_pile() || victim.is(Kind::King) {
        return false;
    }
    let size = |at| board.unit_at(at).map(|unit| rules.atoms_in(unit.form).total());
    attacks.attackers(!color, square, |at| board.is_empty(at)).any(|from| {
        let is_cheaper = !board.cell(from).is(Kind::King) && size(from) < size(square);
        let is_empty = |at| board.is_empty(at) || at == from;
        is_cheaper || attacks.attackers(color, square, is_empty).next().is_none()
    })
}
