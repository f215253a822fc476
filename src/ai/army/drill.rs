//! Where spare turns take the short-range pieces. What they gain there lies too far ahead for a
//! rehearsal to see.

use crate::ai::Evaluator;
use crate::board::{Cell, Color, Square};
use crate::play::{Move, Position};

/// The most that a move is liked, so that no piece is given up for its place.
const MOST_LIKED: i32 = 100;

/// The king that the pieces gather round.
pub(in crate::ai) struct Drill {
    king: Option<Square>,
    /// A piece is in place this many steps from it.
    near_enough: u8,
    /// The hundredths of its worth that a piece gains by crossing the board.
    zeal: i32,
}

impl Drill {
    /// An attack on a guarded king fails, and guards have the shorter way. So the army marches
    /// only on an opponent who passes with a thin guard, and otherwise closes round its own king.
    pub fn new(position: &Position, evaluator: &Evaluator) -> Drill {
        let (board, us) = (position.board(), position.turn());
        let force = |color: Color, counts: &dyn Fn(Square) -> bool| -> i32 {
            let squares = board.occupied(color).iter().filter(|&&square| counts(square));
            squares.map(|&square| evaluator.worth(board.cell(square))).sum()
        };
        let radius = (board.size() / 5).max(2);
        let prey = board.king(!us).filter(|&king| {
            let guard = force(!us, &|square| evaluator.distance(square, king) <= radius);
            let attack = force(us, &|square| is_short_ranged(position, board.cell(square)));
            position.schedule().passes > 0 && 3 * guard < 2 * attack
        });
        match prey {
            Some(_) => Drill { king: prey, near_enough: 3, zeal: 30 },
            None => Drill { king: board.king(us), near_enough: 1, zeal: 60 },
        }
    }

    pub fn liking(&self, position: &Position, evaluator: &Evaluator, legal: Move) -> i32 {
        let (board, unit) = (position.board(), position.board().cell(legal.from));
        let Some(king) = self.king.filter(|_| is_short_ranged(position, unit)) else { return 0 };
        // Squaring brings up the stragglers first, so that the army arrives together.
        let far = |square| i32::from(evaluator.distance(square, king).max(self.near_enough)).pow(2);
        let nearer = evaluator.worth(unit) * (far(legal.from) - far(legal.to));
        (nearer * self.zeal / 100 / i32::from(board.size()).pow(2)).min(MOST_LIKED)
    }
}

/// Loose atoms are left out: they would only get in the way.
fn is_short_ranged(position: &Position, unit: Cell) -> bool {
    !unit.is_atom_or_pile() && !position.rules().routes.moves(unit).is_rider()
}
