//! Where pieces should stand when chess begins.
//!
//! A rehearsal sees only the worst of several faults, and nothing that takes two moves to mend. So
//! here every fault and threat counts by itself, and one action after another can improve the sum.

use crate::ai::SearchContext;
use crate::ai::attack_map::AttackMap;
use crate::ai::chess::see;
use crate::ai::rank::best_first;
use crate::board::{Cell, Color, Square};
use crate::catalogue::Kind;
use crate::play::{Action, Move, Position};

/// The hundredths of what a capture would win that count, for White and for Black. White moves first.
const THREAT_SHARES: [i32; 2] = [40, 22];
/// The hundredths of its worth that a piece loses by having no defender.
const LOOSE_SHARE: i32 = 5;
/// The hundredths of what two moves gain that the first is credited with.
const FIRST_STEP_SHARE: i32 = 45;
/// The most that an action may gain, so that no piece is given up for its place.
const MAX_POSITIONAL_GAIN: i32 = 200;
/// The nodes' time that one look at the board takes.
const EVALUATION_NODES: u64 = 3;

pub(super) struct Deployment {
    us: Color,
    /// Chess as it would begin now.
    chess: Position,
    attack_map: Box<AttackMap>,
    /// The king that short-range pieces gather round.
    rally_point: Option<Square>,
    /// The evaluation of the board as it stands.
    score: i32,
}

impl Deployment {
    /// An attack on a guarded king fails, and guards have the shorter way. So short-range pieces
    /// march only on an opponent who passes with a thin guard, unless the style says otherwise.
    pub fn new(position: &Position, context: &SearchContext) -> Deployment {
        let (board, us, evaluator) = (position.board(), position.turn(), &context.evaluator);
        let worth_on = |&square: &Square| evaluator.worth(board.cell(square));
        let (radius, aggression) = ((board.size() / 5).max(2), context.styles[us].aggression());
        let target = board.king(!us).filter(|&king| {
            let is_guard = |&&square: &&Square| evaluator.distance(square, king) <= radius;
            let is_attacker = |&&square: &&Square| is_short_ranged(position, board.cell(square));
            let guard: i32 = board.occupied(!us).iter().filter(is_guard).map(worth_on).sum();
            let attack: i32 = board.occupied(us).iter().filter(is_attacker).map(worth_on).sum();
            aggression > 0
                || aggression == 0 && position.schedule().passes > 0 && 3 * guard < 2 * attack
        });
        let mut deployment = Deployment {
            us,
            chess: as_chess(position),
            attack_map: Box::default(),
            rally_point: target.or(board.king(us)),
            score: 0,
        };
        deployment.score = deployment.evaluate(context);
        deployment
    }

    /// How much an action improves where the pieces stand. What it gains in material is left out.
    pub fn positional_gain(
        &mut self,
        position: &Position,
        action: &Action,
        context: &mut SearchContext,
    ) -> i32 {
        let mut after = position.clone();
        if !context.budget.affords(EVALUATION_NODES) || after.make_action(action).is_none() {
            return 0;
        }
        let before = std::mem::replace(&mut self.chess, as_chess(&after));
        let material = |chess: &Position| context.evaluator.material(chess.board(), self.us);
        let gain = material(&self.chess) - material(&before);
        let positional_gain = self.evaluate(context) - self.score - gain;
        context.budget.spend(EVALUATION_NODES);
        self.chess = before;
        positional_gain.clamp(-MAX_POSITIONAL_GAIN, MAX_POSITIONAL_GAIN)
    }

    /// The moves with their positional gains, best first. While the budget lasts, it also looks for second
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
                && context.budget.affords(EVALUATION_NODES)
            {
                ranked.push((first, self.gain_by(from, first.to(), context)));
            }
        }
        best_first(&mut ranked, |&(_, gain)| gain);
        for _ in 0..u32::from(turns > 2) * 12 * ranked.len() as u32 {
            let place = context.rng.usize(..ranked.len());
            let (first, positional_gain) = &mut ranked[place];
            let (board, mut seconds) = (self.chess.board(), Vec::new());
            let Some(from) = first.from() else { continue };
            let unit = board.cell(from);
            if !context.budget.affords(EVALUATION_NODES) {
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
                *positional_gain = (gain * FIRST_STEP_SHARE / 100).max(*positional_gain);
            }
        }
        best_first(&mut ranked, |&(_, gain)| gain);
        ranked.iter_mut().for_each(|(_, gain)| *gain = (*gain).min(MAX_POSITIONAL_GAIN));
        ranked
    }

    /// The gain if a unit stood elsewhere. Much less than nothing if that gave check.
    fn gain_by(&mut self, from: Square, to: Square, context: &mut SearchContext) -> i32 {
        let undo = self.chess.make_out_of_turn(from, to);
        let gain = self.evaluate(context) - self.score;
        context.budget.spend(EVALUATION_NODES);
        let is_check = |color| self.attack_map.is_in_check(self.chess.board(), color);
        let is_legal = !Color::ALL.into_iter().any(is_check);
        self.chess.undo(&undo);
        if is_legal { gain } else { -MAX_POSITIONAL_GAIN }
    }

    fn evaluate(&mut self, context: &SearchContext) -> i32 {
        let (chess, evaluator) = (&self.chess, &context.evaluator);
        let (board, attacks) = (chess.board(), chess.attacks());
        let sign = |color| if color == self.us { 1 } else { -1 };
        evaluator.map_attacks(chess, &mut self.attack_map);
        let mut score = sign(Color::White) * evaluator.evaluate(chess, &self.attack_map);
        for color in Color::ALL {
            for &square in board.occupied(color) {
                let (unit, mut risk) = (board.cell(square), 0);
                let worth = evaluator.worth(unit);
                if unit.is(Kind::King) || !evaluator.can_attack(unit) {
                    continue;
                } else if self.attack_map.by(!color, square) {
                    let attackers = attacks.attackers(!color, square, |at| board.is_empty(at));
                    let least = attackers.min_by_key(|&from| evaluator.worth(board.cell(from)));
                    let loss =
                        least.map_or(0, |from| see(chess, evaluator, Move::new(from, square)));
                    risk += loss.max(0) * THREAT_SHARES[!color as usize];
                }
                risk += i32::from(!self.attack_map.by(color, square)) * worth * LOOSE_SHARE;
                if let Some(king) =
                    self.rally_point.filter(|_| color == self.us && is_short_ranged(chess, unit))
                {
                    // Squaring brings up the stragglers first, so that the army arrives together.
                    let (near_enough, weight) =
                        if Some(king) == board.king(color) { (1, 60) } else { (3, 30) };
                    let far = i32::from(evaluator.distance(square, king).max(near_enough));
                    risk += worth * far.pow(2) * weight / i32::from(board.size()).pow(2);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::search::Search;
    use crate::ai::{SearchOptions, Tuning};

    /// The positional gains of two moves of White's only piece: towards its own king on a1, and
    /// towards Black's on m13.
    fn gains_homeward_and_forward(black: &str, passes: u8) -> [i32; 2] {
        let text =
            format!("{black}/13/13/13/13/13/6{{FN}}6/13/13/13/13/13/K12 w combine passes={passes}");
        let position = Position::from_text("size=13".parse().unwrap(), &text).unwrap();
        let options = SearchOptions::default();
        let mut search = Search::new(&position, Tuning::default(), &options, &|| 0.0).unwrap();
        let mut deployment = Deployment::new(&position, &search.context);
        ["g7-e6", "g7-i8"].map(|text| {
            let action = text.parse().unwrap();
            assert_eq!(position.check(&action), Ok(()));
            deployment.positional_gain(&position, &action, &mut search.context)
        })
    }

    #[test]
    fn a_short_range_piece_marches_only_on_a_thinly_guarded_king_that_passes() {
        for (black, passes, marches) in
            [("{fn}11k", 1, true), ("{fn}11k", 0, false), ("11{fn}k", 1, false)]
        {
            let [homeward, forward] = gains_homeward_and_forward(black, passes);
            assert_eq!(forward > homeward, marches, "{black}, {passes}: {homeward}, {forward}");
        }
    }
}
