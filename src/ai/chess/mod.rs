//! Alpha-beta search. Below the root it sees moves only.

mod exchange;
mod node;
mod ordering;
mod picker;
mod quiescence;
mod root;
mod shogi;
mod table;
mod technique;

pub(super) use exchange::exchange;
pub(super) use root::{Candidate, Root};
pub(super) use table::Tables;
pub(super) use technique::Handicap;
pub use technique::Technique;

use super::SearchContext;
use super::eval::Cover;
use crate::board::{Color, Square};
use crate::play::{Move, Position};
use crate::routes::{Routes, each_where};
use ordering::Ranked;

const MAX_PLY: usize = 96;
/// How far outside the window an estimate must lie to be trusted.
const ESTIMATE_ERROR: i32 = 35;
const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;
const INFINITE: i32 = 2 * super::WIN;

/// What the search keeps for one ply of the current line.
#[derive(Clone)]
struct Frame {
    key: u64,
    /// The evaluation.
    standing: i32,
    in_check: bool,
    /// An estimate of the evaluation after the move being searched, for the other side.
    expected: Option<i32>,
    cover: Cover,
    /// Whether `cover` is this position's.
    is_surveyed: bool,
    /// The quiet move that last refuted a sibling.
    killer: Option<Move>,
    /// Where the move being searched ends. `None` for a skipped turn.
    target: Option<Square>,
    /// The move being searched, as the [`ordering::arrival`] that later moves follow up.
    arrival: usize,
    /// The best line found from here.
    line: Vec<Move>,
}

pub(super) struct Searcher<'m, 'c> {
    context: &'m mut SearchContext<'c>,
    position: Position,
    /// The key of what no move changes: see [`stage_key`].
    stage: u64,
    frames: Vec<Frame>,
    /// The moves of every ply of the current line, so that no ply allocates.
    moves: Vec<Ranked>,
    logarithms: [f32; 64],
    /// Decides which moves a weak level overlooks.
    blind_spots: u32,
    /// The ply that is still a move of the combination phase, if any: see [`Candidate::new`].
    truce_ply: Option<usize>,
    root_depth: i32,
    /// How many candidates the root has, as a guess at how many moves any node has.
    width: i32,
}

impl<'m, 'c> Searcher<'m, 'c> {
    pub fn new(position: &Position, context: &'m mut SearchContext<'c>) -> Searcher<'m, 'c> {
        let frame = Frame {
            key: 0,
            standing: 0,
            in_check: false,
            expected: None,
            cover: Cover::NONE,
            is_surveyed: false,
            killer: None,
            target: None,
            arrival: 0,
            line: Vec::new(),
        };
        let nodes = context.budget.expected_nodes().min(context.level.nodes.saturating_mul(4));
        context.tables.reserve(nodes);
        // A rehearsal is not quite chess, so it shares nothing with any other search.
        let rehearsal =
            if position.phase().is_before_chess() { position.board().hash() } else { 0 };
        Searcher {
            position: position.clone(),
            stage: stage_key(position) ^ rehearsal.rotate_left(17),
            frames: vec![frame; MAX_PLY + 2],
            moves: Vec::new(),
            logarithms: std::array::from_fn(|number| (number.max(1) as f32).ln()),
            blind_spots: context.rng.u32(..),
            truce_ply: None,
            root_depth: 0,
            width: 0,
            context,
        }
    }

    fn swap_position(&mut self, other: &mut Position) {
        self.stage ^= stage_key(&self.position) ^ stage_key(other);
        std::mem::swap(&mut self.position, other);
    }

    #[inline(always)]
    fn routes(&self) -> &Routes {
        &self.position.rules().routes
    }

    #[inline(always)]
    fn is_shogi(&self) -> bool {
        self.position.board().hands().is_some()
    }

    #[inline(always)]
    fn uses(&self, technique: Technique) -> bool {
        self.context.handicap.allows(technique)
    }

    /// Notes the key. Returns the score if repetition or the quiet limit decides it.
    #[inline(always)]
    fn enter(&mut self, ply: usize) -> Option<i32> {
        let key = self.repetition_key();
        self.frames[ply].key = key;
        self.frames[ply].is_surveyed = false;
        self.frames[ply].line.clear();

        let quiet = self.position.schedule().quiet as usize;
        let repeated = if self.is_shogi() { self.shogi_repetition(ply) } else { None };
        repeated.or_else(|| (quiet >= 2 && self.is_drawn(quiet, ply)).then_some(0))
    }

    fn is_drawn(&self, quiet: usize, ply: usize) -> bool {
        let key = self.frames[ply].key;
        // What can be repeated once can be repeated twice, so the first repetition counts.
        (2..=quiet.min(ply) / 2).any(|turns| self.frames[ply - 2 * turns].key == key)
            || quiet >= ply.max(4) && ply <= 8 && self.position.memory().positions.count(key) > 0
            || quiet >= 2 * self.position.rules().quiet_turns as usize && !self.is_mated()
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
    fn table_key(&self, ply: usize) -> u64 {
        let grace = self.position.schedule().grace;
        let turns = u64::from(grace[Color::White]) << 8 | u64::from(grace[Color::Black]);
        self.frames[ply].key ^ self.stage ^ turns.wrapping_mul(SCATTER)
    }

    #[cold]
    fn is_mated(&self) -> bool {
        self.position.is_check() && self.position.legal_moves().is_empty()
    }

    /// The evaluation, and whether the side to move is in check. Far outside the window, or after
    /// a skipped turn, an estimate from the ply before will do.
    #[inline(always)]
    fn static_eval(&mut self, alpha: i32, beta: i32, ply: usize) -> (i32, bool) {
        let is_cached = self.uses(Technique::EvaluationCache);
        let key = self.frames[ply].key ^ self.stage;
        let known = if is_cached { self.context.tables.evaluations.get(key) } else { None };
        let is_far =
            |estimate: i32| estimate < alpha - ESTIMATE_ERROR || estimate > beta + ESTIMATE_ERROR;
        if let [.., before, frame] = &mut self.frames[..=ply]
            && before.expected.is_some() & before.target.is_none() & before.is_surveyed
        {
            // A skipped turn leaves the board as it was.
            frame.cover.copy(&before.cover, self.position.board().size());
            frame.is_surveyed = true;
        }
        let before = &self.frames[ply - 1];
        let (score, in_check) = match (known, before.expected) {
            (None, Some(estimate)) if before.target.is_none() => (estimate, false),
            // In shogi one quiet move near a king may change much.
            (None, Some(estimate))
                if self.uses(Technique::Estimates) && is_far(estimate) && !self.is_shogi() =>
            {
                (estimate, self.is_check())
            }
            _ => {
                let (score, in_check) = known.unwrap_or_else(|| self.survey(ply));
                // A lead fades as the quiet limit nears, so that the leader makes progress.
                let (quiet, limit) =
                    (self.position.schedule().quiet, self.position.rules().quiet_turns);
                (score - score * (quiet * 32 / limit).min(64) as i32 / 256, in_check)
            }
        };
        (self.frames[ply].standing, self.frames[ply].in_check) = (score, in_check);
        (score, in_check)
    }

    fn is_check(&self) -> bool {
        let (board, us) = (self.position.board(), self.position.turn());
        let armed = self.position.attacks().armed_kinds(!us);
        board.king(us).is_some_and(|king| {
            let aims = |from| self.routes().aims_at(board.cell(from), !us, from, king);
            let mut is_check = false;
            each_where(board.occupied(!us), aims, |from| {
                let unit = board.cell(from);
                is_check |= unit.is_in(armed) && self.routes().covers(board, unit, from, king);
            });
            is_check
        })
    }

    /// Evaluates afresh, which also shows what each side covers.
    fn survey(&mut self, ply: usize) -> (i32, bool) {
        let (frame, us) = (&mut self.frames[ply], self.position.turn());
        let score = self.context.evaluator.evaluate(&self.position, &mut frame.cover);
        let in_check = self.position.board().king(us).is_some_and(|king| frame.cover.by(!us, king));
        frame.is_surveyed = true;
        if self.context.handicap.allows(Technique::EvaluationCache) {
            self.context.tables.evaluations.put(frame.key ^ self.stage, (score, in_check));
        }
        (score, in_check)
    }

    #[inline]
    fn need_cover(&mut self, ply: usize) {
        if !self.frames[ply].is_surveyed {
            self.survey(ply);
        }
    }

    /// The score of a side that has no legal move.
    #[cold]
    fn score_without_moves(&self, standing: i32, in_check: bool, ply: usize) -> i32 {
        let position = &self.position;
        if self.is_shogi() {
            ply as i32 - super::WIN
        } else if position.board().king(position.turn()).is_none()
            || position.drops().legal().next().is_some()
        {
            standing
        } else if in_check {
            ply as i32 - super::WIN
        } else {
            0
        }
    }

    /// Counts a move that is about to be made as a node.
    #[inline]
    fn note_move(&mut self, action: Move, ply: usize) {
        self.context.budget.spend(1);
        let material_gain = self.material_gain(action);
        let frame = &mut self.frames[ply];
        frame.arrival = ordering::arrival(self.position.chess().mover(action), action.to());
        frame.expected = (ply > 0).then_some(-frame.standing - material_gain);
        frame.target = Some(action.to());
    }

    /// Whether a weak level fails to see this move, wherever it comes up in this search.
    #[inline]
    fn overlooks(&self, action: Move) -> bool {
        let oversight = self.context.level.oversight;
        oversight > 0 && {
            let to = action.to();
            // A piece from hand is as easy to see as the shortest move.
            let from = action.from().unwrap_or(to);
            let squares = (from.index() << 10 | to.index()) as u32;
            let chance = (squares ^ self.blind_spots).wrapping_mul(0x9e37_79b9) >> 24;
            let length = u32::from(self.context.evaluator.distance(from, to).min(5));
            chance < oversight * (length + 3) / 4
        }
    }
}

/// What tells equal boards apart, though no move changes it: the phase, the stones dropped, half a
/// pair, whether drops are open, and what pawns may become.
fn stage_key(position: &Position) -> u64 {
    let schedule = position.schedule();
    let mix = |key: u64, part: u64| (key ^ part).wrapping_mul(SCATTER).rotate_left(29);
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
        .map(|position| stage_key(&position));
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
            std::iter::from_fn(|| Some(picker.next(&mut searcher, 0)?.action)).collect();
        assert_eq!(moves.len(), position.legal_moves().len());
        assert_eq!(moves[0].to().to_string(), "d6");
        assert!(!searcher.is_quiet(moves[0]) && searcher.material_gain(moves[0]) > 0);
    }
}
