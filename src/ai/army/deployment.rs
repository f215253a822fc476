//! Where pieces should stand when chess begins.
//!
//! A rehearsal sees only the worst of several faults, and nothing that takes two moves to mend. So
//! here every fault and threat counts by itself, and one action after another can improve the sum.

use crate::ai::chess::exchange;
use crate::ai::eval::Cover;
use crate::ai::{SearchContext, sort_best_first};
use crate::board::{Cell, Color, Square};
use crate::catalogue::Kind;
use crate::play::{Action, Move, Position};

/// The hundredths of what a capture would win that count, for White and for Black. White moves first.
const THREAT_SHARES: [i32; 2] = [40, 22];
/// The hundredths of its worth that a piece loses by having no defender.
const LOOSE_SHARE: i32 = 5;
/// The hundredths of what two moves gain that the first is liked for.
const FIRST_STEP_SHARE: i32 = 45;
/// The most that an action is liked, so that no piece is given up for its place.
const MOST_LIKED: i32 = 200;
/// The nodes' time that one look at the board takes.
const EFFORT: u64 = 3;

pub(in crate::ai) struct Deployment {
    us: Color,
    /// Chess as it would begin now.
    chess: Position,
    cover: Box<Cover>,
    /// The king that short-range pieces gather round.
    rally: Option<Square>,
    standing: i32,
}

impl Deployment {
    /// An attack on a guarded king fails, and guards have the shorter way. So short-range pieces
    /// march only on an opponent who passes with a thin guard, unless the style says otherwise.
    pub fn new(position: &Position, context: &mut SearchContext) -> Deployment {
        let (board, us, evaluator) = (position.board(), position.turn(), &context.evaluator);
        let force = |color: Color, counts: &dyn Fn(Square) -> bool| -> i32 {
            let squares = board.occupied(color).iter().filter(|&&square| counts(square));
            squares.map(|&square| evaluator.worth(board.cell(square))).sum()
        };
        let (radius, daring) = ((board.size() / 5).max(2), context.style.daring());
        let prey = board.king(!us).filter(|&king| {
            let guard = force(!us, &|square| evaluator.distance(square, king) <= radius);
            let attack = force(us, &|square| is_short_ranged(position, board.cell(square)));
            daring > 0 || daring == 0 && position.schedule().passes > 0 && 3 * guard < 2 * attack
        });
        let mut deployment = Deployment {
            us,
            chess: as_chess(position),
            cover: Box::new(Cover::NONE),
            rally: prey.or(board.king(us)),
            standing: 0,
        };
        deployment.standing = deployment.judge(context);
        deployment
    }

    /// How much an action improves where the pieces stand. What it gains in material is left out.
    pub fn liking(
        &mut self,
        position: &Position,
        action: &Action,
        context: &mut SearchContext,
    ) -> i32 {
        let mut after = position.clone();
        if after.play(action).is_err() {
            return 0;
        }
        let before = std::mem::replace(&mut self.chess, as_chess(&after));
        let material = |chess: &Position| context.evaluator.material(chess.board(), self.us);
        let gain = material(&self.chess) - material(&before);
        let liking = self.judge(context) - self.standing - gain;
        self.chess = before;
        liking.clamp(-MOST_LIKED, MOST_LIKED)
    }

    /// The moves with their likings, best first. While the budget lasts, it also looks for second
    /// moves of the same piece.
    pub fn rank(
        &mut self,
        moves: &[Move],
        turns: u32,
        context: &mut SearchContext,
    ) -> Vec<(Move, i32)> {
        let mut ranked = Vec::new();
        // An atom that leaves when chess begins has no place to find.
        for &first in moves {
            if let Some(from) = first.from()
                && !self.chess.board().is_empty(from)
                && !context.budget.is_spent()
            {
                ranked.push((first, self.gain_by(from, first.to(), context)));
            }
        }
        sort_best_first(&mut ranked, |&(_, gain)| gain);
        for _ in 0..u32::from(turns > 2) * 12 * ranked.len() as u32 {
            let place = context.rng.usize(..ranked.len());
            let (first, liking) = &mut ranked[place];
            let (board, mut seconds) = (self.chess.board(), Vec::new());
            let Some(from) = first.from() else { continue };
            let unit = board.cell(from);
            if context.budget.is_spent() {
                break;
            } else if unit.is(Kind::Pawn) || unit.is_atom_or_pile() {
                continue;
            }
            self.chess.rules().routes.moves(unit).each_target(
                board,
                first.to(),
                &mut |to, mode| {
                    let is_open = board.is_empty(to) && self.chess.chess().may_march(unit, to);
                    seconds.extend((mode.moves && is_open).then_some(to));
                },
            );
            // It is near the enemy king's lines that most is to be found.
            let king = board.king(!self.us).unwrap_or(first.to());
            let off_line =
                |to: &Square| to.file().abs_diff(king.file()).min(to.rank().abs_diff(king.rank()));
            let samples = [0; 3].map(|_| context.rng.choice(&seconds).copied());
            if let Some(to) = samples.into_iter().flatten().min_by_key(off_line) {
                let gain = self.gain_by(from, to, context);
                *liking = (gain * FIRST_STEP_SHARE / 100).max(*liking);
            }
        }
        sort_best_first(&mut ranked, |&(_, gain)| gain);
        ranked.iter_mut().for_each(|(_, gain)| *gain = (*gain).min(MOST_LIKED));
        ranked
    }

    /// The gain if a unit stood elsewhere. Much less than nothing if that broke the truce.
    fn gain_by(&mut self, from: Square, to: Square, context: &mut SearchContext) -> i32 {
        let undo = self.chess.make_out_of_turn(from, to);
        let gain = self.judge(context) - self.standing;
        let is_check =
            |color| self.chess.board().king(color).is_some_and(|king| self.cover.by(!color, king));
        let is_legal = !Color::ALL.into_iter().any(is_check);
        self.chess.undo(&undo);
        if is_legal { gain } else { -MOST_LIKED }
    }

    fn judge(&mut self, context: &mut SearchContext) -> i32 {
        context.budget.spend(EFFORT);
        let (chess, evaluator) = (&self.chess, &context.evaluator);
        let (board, attacks) = (chess.board(), chess.attacks());
        let sign = |color| if color == self.us { 1 } else { -1 };
        let mut score = sign(Color::White) * evaluator.evaluate(chess, &mut self.cover);
        for color in Color::ALL {
            for &square in board.occupied(color) {
                let (unit, mut risk) = (board.cell(square), 0);
                let worth = evaluator.worth(unit);
                if unit.is(Kind::King) || evaluator.mark(unit) == 0 {
                    continue;
                } else if self.cover.by(!color, square) {
                    let attackers = attacks.attackers(!color, square, |at| board.is_empty(at));
                    let least = attackers.min_by_key(|&from| evaluator.worth(board.cell(from)));
                    let loss =
                        least.map_or(0, |from| exchange(chess, evaluator, Move::new(from, square)));
                    risk += loss.max(0) * THREAT_SHARES[!color as usize];
                }
                risk += i32::from(!self.cover.by(color, square)) * worth * LOOSE_SHARE;
                if let Some(king) =
                    self.rally.filter(|_| color == self.us && is_short_ranged(chess, unit))
                {
                    // Squaring brings up the stragglers first, so that the army arrives together.
                    let (near_enough, zeal) =
                        if Some(king) == board.king(color) { (1, 60) } else { (3, 30) };
                    let far = i32::from(evaluator.distance(square, king).max(near_enough));
                    risk += worth * far.pow(2) * zeal / i32::from(board.size()).pow(2);
                }
                score -= sign(color) * risk / 100;
            }
        }
        score
    }
}

fn as_chess(position: &Position) -> Position {
    let mut chess = position.clone();
    chess.rehearse_chess(Color::White);
    chess
}

/// Loose atoms are left out: they would only get in the way.
fn is_short_ranged(position: &Position, unit: Cell) -> bool {
    !unit.is_atom_or_pile() && !position.rules().routes.moves(unit).is_rider()
}
