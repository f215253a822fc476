//! Alpha-beta search. It sees moves, and where the phases mix a few drops and builds.

mod correction;
mod history;
mod node;
mod ordering;
mod other_turns;
mod params;
mod picker;
mod quiescence;
mod root;
mod see;
mod shogi;
mod table;
mod technique;

pub(super) use root::{Candidate, Root};
pub(super) use see::see;
pub(super) use table::Tables;
pub(super) use technique::DisabledTechniques;
pub use technique::Technique;

use super::attack_map::AttackMap;
use super::{SearchContext, WIN};
use crate::board::{Color, Square};
use crate::play::{Move, Position};
use crate::routes::{Routes, each_where};
use ordering::RankedMove;
use table::StaticEval;

const MAX_PLY: usize = 96;
const INFINITE: i32 = 2 * WIN;
/// The multipliers of Fibonacci hashing: 2^64 and 2^32 divided by the golden ratio.
const FIBONACCI_64: u64 = 0x9e37_79b9_7f4a_7c15;
const FIBONACCI_32: u32 = 0x9e37_79b9;

/// What the search keeps for one ply of the current line.
#[derive(Clone, Default)]
struct Frame {
    key: u64,
    static_eval: i32,
    in_check: bool,
    /// Whether `static_eval` can be relied on. It cannot if it is an estimate, or in check.
    is_evaluated: bool,
    /// An estimate of the evaluation after the move being searched, for the other side.
    child_estimate: Option<i32>,
    attacks: AttackMap,
    /// Whether `attacks` has been filled for this position.
    has_attacks: bool,
    /// The quiet move that last caused a cutoff on this ply.
    killer: Option<Move>,
    /// Where the move being searched ends. `None` for a null move.
    target: Option<Square>,
    /// The [`history::piece_to`] of the move being searched.
    piece_to: usize,
    /// The principal variation from here.
    pv: Vec<Move>,
}

pub(super) struct Searcher<'m, 'c> {
    context: &'m mut SearchContext<'c>,
    position: Position,
    /// The key of what no move changes: see [`schedule_key`].
    schedule_key: u64,
    frames: Vec<Frame>,
    /// The moves of every ply of the current line, so that no ply allocates.
    moves: Vec<RankedMove>,
    logarithms: [f32; 64],
    /// Decides which moves a weak level overlooks.
    oversight_seed: u32,
    /// The ply that is still a move of the combination phase, if any: see [`Candidate::rehearsal`].
    combine_phase_ply: Option<usize>,
    root_depth: i32,
    /// How many candidates the root has, as a guess at how many moves any node has.
    root_width: i32,
}

impl<'m, 'c> Searcher<'m, 'c> {
    pub fn new(position: &Position, context: &'m mut SearchContext<'c>) -> Searcher<'m, 'c> {
        // A level finishes the depth in which it reaches its limit of nodes.
        let level_nodes = context.level.nodes.saturating_mul(4);
        context.memory.tables.reserve(context.budget.expected_nodes().min(level_nodes));
        // A rehearsal is not quite chess, so it shares nothing with any other search.
        let is_rehearsal = position.phase().is_before_chess();
        let rehearsal_key = if is_rehearsal { position.board().hash().rotate_left(17) } else { 0 };
        Searcher {
            position: position.clone(),
            schedule_key: schedule_key(position) ^ rehearsal_key,
            frames: vec![Frame::default(); MAX_PLY + 2],
            moves: Vec::new(),
            logarithms: std::array::from_fn(|number| (number.max(1) as f32).ln()),
            oversight_seed: context.rng.u32(..),
            combine_phase_ply: None,
            root_depth: 0,
            root_width: 0,
            context,
        }
    }

    fn swap_position(&mut self, other: &mut Position) {
        self.schedule_key ^= schedule_key(&self.position) ^ schedule_key(other);
        std::mem::swap(&mut self.position, other);
    }

    fn routes(&self) -> &Routes {
        &self.position.rules().routes
    }

    fn uses(&self, technique: Technique) -> bool {
        !self.context.disabled.contains(technique)
    }

    /// The natural logarithm, from a table that ends where more would make little difference.
    fn ln(&self, number: i32) -> f32 {
        let last = self.logarithms.len() as i32 - 1;
        self.logarithms[number.clamp(0, last) as usize]
    }

    /// Begins a node. Returns its score if a repetition or the quiet limit decides it.
    #[inline]
    fn enter(&mut self, ply: usize) -> Option<i32> {
        let key = self.repetition_key();
        let frame = &mut self.frames[ply];
        frame.key = key;
        frame.has_attacks = false;
        frame.pv.clear();

        if self.is_shogi()
            && let Some(score) = self.shogi_repetition(ply)
        {
            return Some(score);
        }
        let quiet_plies = self.position.schedule().quiet as usize;
        (quiet_plies >= 2 && self.is_drawn(quiet_plies, ply)).then_some(0)
    }

    /// What can be repeated once can be repeated twice, so the first repetition counts as a draw.
    fn is_drawn(&self, quiet_plies: usize, ply: usize) -> bool {
        let key = self.frames[ply].key;
        let quiet_turns_in_line = quiet_plies.min(ply) / 2;
        if (2..=quiet_turns_in_line).any(|turns| self.frames[ply - 2 * turns].key == key) {
            return true;
        }
        let may_repeat_game = quiet_plies >= ply.max(4) && ply <= params::GAME_REPETITION_MAX_PLY;
        if may_repeat_game && self.position.memory().positions.count(key) > 0 {
            return true;
        }
        quiet_plies >= 2 * self.position.rules().quiet_turns as usize && !self.is_mated()
    }

    #[inline]
    fn repetition_key(&self) -> u64 {
        if self.position.chess().may_have_fleeting_capture() {
            return self.position.chess().repetition_key();
        }
        self.position.chess().lasting_key()
    }

    /// Grace changes which moves are legal, though not what counts as a repetition.
    #[inline]
    fn tt_key(&self, ply: usize) -> u64 {
        let grace = self.position.schedule().grace;
        let turns = u64::from(grace[Color::White]) << 8 | u64::from(grace[Color::Black]);
        self.eval_key(ply) ^ turns.wrapping_mul(FIBONACCI_64)
    }

    fn eval_key(&self, ply: usize) -> u64 {
        self.frames[ply].key ^ self.schedule_key
    }

    #[cold]
    fn is_mated(&self) -> bool {
        self.position.is_check() && self.position.legal_moves().is_empty()
    }

    /// The evaluation of a node. After a null move, or far outside the window (lazy evaluation), an
    /// estimate from the ply before will do.
    #[inline]
    fn static_eval(&mut self, alpha: i32, beta: i32, depth: i32, ply: usize) -> StaticEval {
        let cached = self.cached_eval(ply);
        let parent = &self.frames[ply - 1];
        let estimate = parent.child_estimate;
        let follows_null_move = estimate.is_some() & parent.target.is_none();
        if follows_null_move {
            self.inherit_attacks(ply);
        }
        let margin = params::LAZY_EVAL_MARGIN + params::LAZY_EVAL_MARGIN_PER_PLY * depth;
        let is_far = |score: i32| score < alpha - margin || score > beta + margin;
        let mut is_evaluated = false;
        let eval = match (cached, estimate) {
            (None, Some(score)) if follows_null_move => StaticEval { score, in_check: false },
            (None, Some(score)) if is_far(score) => StaticEval { score, in_check: self.is_check() },
            _ => {
                let eval = cached.unwrap_or_else(|| self.evaluate(ply));
                is_evaluated = !eval.in_check;
                StaticEval { score: self.faded(eval.score) + self.correction(ply), ..eval }
            }
        };
        let frame = &mut self.frames[ply];
        frame.static_eval = eval.score;
        frame.in_check = eval.in_check;
        frame.is_evaluated = is_evaluated;
        eval
    }

    /// A null move leaves the board as it was, and so the attacks too.
    fn inherit_attacks(&mut self, ply: usize) {
        if let [.., parent, frame] = &mut self.frames[..=ply]
            && parent.has_attacks
        {
            frame.attacks.copy_squares_from(&parent.attacks, self.position.board().size());
            frame.has_attacks = true;
        }
    }

    /// A lead fades as the quiet limit nears, so that the leader makes progress.
    fn faded(&self, score: i32) -> i32 {
        let quiet_plies = self.position.schedule().quiet;
        let limit_in_turns = self.position.rules().quiet_turns;
        let steps = quiet_plies * (params::FADE_STEPS / 2) / limit_in_turns;
        score - score * steps.min(params::FADE_STEPS) as i32 / params::FADE_DIVISOR
    }

    fn is_check(&self) -> bool {
        let board = self.position.board();
        let us = self.position.turn();
        let Some(king) = board.king(us) else { return false };
        let armed = self.position.attacks().armed_kinds(!us);
        let aims = |from| self.routes().aims_at(board.cell(from), !us, from, king);
        let mut is_check = false;
        each_where(board.occupied(!us), aims, |from| {
            let unit = board.cell(from);
            is_check |= unit.is_in(armed) && self.routes().covers(board, unit, from, king);
        });
        is_check
    }

    fn cached_eval(&self, ply: usize) -> Option<StaticEval> {
        let cached = self.context.memory.tables.evaluations.get(self.eval_key(ply));
        cached.filter(|_| self.uses(Technique::EvaluationCache))
    }

    fn map_attacks(&mut self, ply: usize) {
        let frame = &mut self.frames[ply];
        self.context.evaluator.map_attacks(&self.position, &mut frame.attacks);
        frame.has_attacks = true;
    }

    /// Fills the ply's attack map, evaluates the position from it, and caches the result.
    fn evaluate(&mut self, ply: usize) -> StaticEval {
        self.map_attacks(ply);
        let attacks = &self.frames[ply].attacks;
        let eval = StaticEval {
            score: self.context.evaluator.evaluate(&self.position, attacks),
            in_check: attacks.is_in_check(self.position.board(), self.position.turn()),
        };
        self.context.memory.tables.evaluations.put(self.eval_key(ply), eval);
        eval
    }

    /// Fills the ply's attack map if that has not been done. A position that the cache lacks is
    /// evaluated as well, so that the next visit finds a true score and needs no estimate.
    fn ensure_attacks(&mut self, ply: usize) {
        if self.frames[ply].has_attacks {
            return;
        }
        if self.cached_eval(ply).is_some() {
            self.map_attacks(ply);
        } else {
            self.evaluate(ply);
        }
    }

    /// The score of a side that has no legal move.
    #[cold]
    fn score_without_moves(&self, eval: StaticEval, ply: usize) -> i32 {
        let position = &self.position;
        let mated = ply as i32 - WIN;
        // Shogi has no stalemate.
        if self.is_shogi() {
            return mated;
        }
        let has_king = position.board().king(position.turn()).is_some();
        if !has_king || position.drops().legal().next().is_some() {
            eval.score
        } else if eval.in_check {
            mated
        } else {
            0
        }
    }

    /// Counts a move that is about to be made as a node, and notes it for the plies below.
    #[inline]
    fn note_move(&mut self, mv: Move, ply: usize) {
        self.context.budget.spend(1);
        // In shogi one quiet move near a king may change much, so no estimate will do.
        let may_estimate = ply > 0 && self.uses(Technique::LazyEvaluation) && !self.is_shogi();
        let estimate = may_estimate.then(|| -self.frames[ply].static_eval - self.material_gain(mv));
        let frame = &mut self.frames[ply];
        frame.piece_to = history::piece_to(self.position.chess().mover(mv), mv.to());
        frame.child_estimate = estimate;
        frame.target = Some(mv.to());
    }

    /// Whether a weak level fails to see this move, wherever it comes up in this search.
    #[inline]
    fn overlooks(&self, mv: Move) -> bool {
        let oversight = self.context.level.oversight;
        if oversight == 0 {
            return false;
        }
        let to = mv.to();
        // A piece from hand is as easy to see as the shortest move.
        let from = mv.from().unwrap_or(to);
        let squares = (from.index() << 10 | to.index()) as u32;
        let random_byte = (squares ^ self.oversight_seed).wrapping_mul(FIBONACCI_32) >> 24;
        // Each square beyond the first adds a quarter, up to twice the level's rate.
        let length = u32::from(self.context.evaluator.distance(from, to).min(5));
        random_byte < oversight * (length + 3) / 4
    }
}

/// What tells equal boards apart, though no move changes it: the phase, the stones dropped, half a
/// pair, whether drops are open, and what pawns may become.
fn schedule_key(position: &Position) -> u64 {
    let schedule = position.schedule();
    let mix = |key: u64, part: u64| (key ^ part).wrapping_mul(FIBONACCI_64).rotate_left(29);
    let mut key = mix(schedule.phase as u64, u64::from(schedule.stones) << 8);
    key = mix(key, schedule.first_stone.map_or(0, |stone| 1 + stone as u64));
    key = mix(key, position.drops_are_open().into());
    for color in Color::ALL {
        key = position.promotions(color).iter().fold(!key, |key, kind| mix(key, kind as u64));
    }
    key
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::search::Search;
    use crate::ai::{SearchOptions, Tuning};
    use picker::MovePicker;

    fn position(rules: &str, text: &str) -> Position {
        Position::from_text(rules.parse().unwrap(), text).unwrap()
    }

    #[test]
    fn keys_cover_the_stones_and_the_phase() {
        let (board, together) = ("k4/5/5/5/4K w", "size=5,schedule=together");
        let keys = [
            position("size=5", &format!("{board} chess")),
            position("size=5", &format!("{board} combine")),
            position(together, &format!("{board} together stones=8")),
            position(together, &format!("{board} together stones=10")),
        ]
        .map(|position| schedule_key(&position));
        assert!((1..keys.len()).all(|index| !keys[..index].contains(&keys[index])));
    }

    #[test]
    fn en_passant_comes_once_and_as_a_capture() {
        let position =
            position("size=8,home=2,pawn-steps=2", "4k3/2p5/8/3pP3/8/8/8/4K3 w - d6 0 1");
        let options = SearchOptions::default();
        let mut search = Search::new(&position, Tuning::default(), &options, &|| 0.0).unwrap();
        let mut searcher = Searcher::new(&position, &mut search.context);
        let mut picker = MovePicker::new(&mut searcher, None, false);
        let moves: Vec<_> =
            std::iter::from_fn(|| Some(picker.next(&mut searcher, 0)?.mv)).collect();
        assert_eq!(moves.len(), position.legal_moves().len());
        assert_eq!(moves[0].to().to_string(), "d6");
        assert!(!searcher.is_quiet(moves[0]) && searcher.material_gain(moves[0]) > 0);
    }
}
