//! How the drops will probably end, and which drop is likely to be best.

use crate::board::{Board, ByColor, Color, Offset, Square};
use crate::catalogue::Kind;
use crate::play::Position;

/// The part of a stone's use that it loses by touching no friend, since it must walk to be fused.
const LONELINESS: f32 = 0.35;
/// The part that it loses on the far edge of an otherwise empty board, as a piece there would be lost.
const EXPOSURE: f32 = 0.3;

/// A side's wazirs and ferzes, on average. A piece or a pile counts as one wazir.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Marks {
    pub wazirs: f32,
    pub ferzes: f32,
}

impl Marks {
    fn on(board: &Board, color: Color) -> Marks {
        let stones = board.occupied(color);
        let ferzes = stones.iter().filter(|&&stone| board.cell(stone).is(Kind::Ferz)).count();
        Marks { wazirs: (stones.len() - ferzes) as f32, ferzes: ferzes as f32 }
    }

    pub fn total(self) -> f32 {
        self.wazirs + self.ferzes
    }
}

pub struct Evaluation {
    /// The policy: a logit for each point in the order of the board's squares, and last for a pass.
    pub logits: Vec<f32>,
    /// What White and Black will have when the drops end, territory included.
    pub marks: [Marks; 2],
    /// The value: White's lead in stones, each counted by how useful its place is.
    pub lead: f32,
    /// For each point, from -1 if it will be Black's to 1 if it will be White's.
    pub owners: Vec<f32>,
}

impl Evaluation {
    /// All the atoms that a side will have, with those inside its pieces and piles.
    pub(super) fn atoms(&self, position: &Position, color: Color) -> Marks {
        let board = position.board();
        let mut atoms = self.marks[color as usize];
        let units = board.occupied(color).iter().filter_map(|&square| board.unit_at(square));
        for unit in units.filter(|unit| !unit.kind().is_some_and(Kind::is_atom)) {
            let held = position.rules().atoms_in(unit.form);
            // The marks have counted the whole unit as one wazir.
            atoms.wazirs += f32::from(held.wazirs) - 1.0;
            atoms.ferzes += f32::from(held.ferzes);
        }
        atoms
    }

    /// The truth about a board on which the drops have ended. It has no policy.
    pub fn of_final(board: &Board) -> Evaluation {
        let sign = |color: Color| f32::from(color.forward());
        let owner = |point| board.unit_at(point).map_or(0.0, |unit| sign(unit.color));
        let stones = ByColor::from_fn(|color| board.occupied(color));
        let filled = stones[Color::White].len() + stones[Color::Black].len();
        let emptiness = 1.0 - filled as f32 / f32::from(board.size()).powi(2);
        let uses = |color| -> f32 {
            stones[color].iter().map(|&stone| usefulness(board, stone, emptiness)).sum()
        };
        Evaluation {
            logits: Vec::new(),
            marks: Color::ALL.map(|color| Marks::on(board, color)),
            lead: uses(Color::White) - uses(Color::Black),
            owners: board.squares().map(owner).collect(),
        }
    }
}

fn usefulness(board: &Board, stone: Square, emptiness: f32) -> f32 {
    let color = board.cell(stone).owner();
    let is_alone = !Offset::STEPS.iter().any(|&step| board.cell(stone + step).belongs_to(color));
    let advance = f32::from(board.depth(color, stone)) / f32::from(board.size());
    1.0 - LONELINESS * f32::from(is_alone) - EXPOSURE * advance * emptiness
}
