//! Which moves to try first.

use super::exchange::exchange;
use super::{Searcher, Technique};
use crate::board::{CELLS, Cell, Square};
use crate::catalogue::Kind;
use crate::play::Move;

pub(super) const REMEMBERED: i32 = 4_000_000;
const WINNING: i32 = 2_000_000;
pub(super) const KILLER: i32 = 1_000_000;
/// A losing capture ranks below this by what it loses.
pub(super) const LOSING: i32 = -2_000_000;
/// A trade that loses no more than this is even.
const FAIR_TRADE: i32 = 40;

const MAX_HISTORY: i32 = 8192;
const HISTORY_SIZE: usize = 1 << 17;

#[derive(Clone, Copy)]
pub(super) struct Ranked {
    pub action: Move,
    pub rank: i32,
}

/// How well quiet moves have done, by their [`arrival`]: anywhere, and after each of the last two moves.
/// The three share one table, in which clashes are rare.
#[derive(Default)]
pub(super) struct History(Vec<i16>);

/// A kind of one colour arriving on a square, as an index below `HISTORY_SIZE`. The odd stride
/// keeps the kinds from sharing lines of the cache.
#[inline]
pub(super) fn arrival(unit: Cell, to: Square) -> usize {
    (usize::from(unit.kind_index()) * 2 + unit.owner() as usize) * (CELLS - 11) + to.index()
}

#[inline(always)]
pub(super) fn promotes(action: Move) -> bool {
    action.promotion().is_some()
}

impl History {
    pub fn new() -> History {
        History(vec![0; HISTORY_SIZE])
    }

    #[inline(always)]
    fn get(&self, place: usize) -> i32 {
        self.0[place % HISTORY_SIZE].into()
    }

    pub fn fade(&mut self) {
        self.0.iter_mut().for_each(|value| *value -= *value / 4);
    }

    fn reward(&mut self, place: usize, bonus: i32) {
        let value = &mut self.0[place % HISTORY_SIZE];
        *value += (bonus - i32::from(*value) * bonus.abs() / MAX_HISTORY) as i16;
    }
}

impl Searcher<'_, '_> {
    /// Where the [`History`] has a move.
    #[inline(always)]
    fn places(&self, action: Move, ply: usize) -> [usize; 3] {
        let own = arrival(self.position.chess().mover(action), action.to());
        let after = |back: usize, salt: usize| {
            let earlier = self.frames[ply.saturating_sub(back)].arrival;
            own + ((earlier + salt).wrapping_mul(0x9e37_79b9) >> 12) % HISTORY_SIZE
        };
        [own, after(1, 1), after(2, HISTORY_SIZE)]
    }

    #[inline(always)]
    pub(super) fn history_of(&self, action: Move, ply: usize) -> i32 {
        let ([own, reply, sequel], history) =
            (self.places(action, ply), &self.context.tables.history);
        match self.uses(Technique::FollowUps) {
            true => history.get(own) + history.get(reply) + history.get(sequel),
            false => 2 * history.get(own),
        }
    }

    pub(super) fn reward(&mut self, action: Move, ply: usize, bonus: i32) {
        let count = if self.uses(Technique::FollowUps) { 3 } else { 1 };
        for &place in &self.places(action, ply)[..count] {
            self.context.tables.history.reward(place, bonus);
        }
    }

    #[inline]
    pub(super) fn is_quiet(&self, action: Move) -> bool {
        !self.is_capture(action) && !promotes(action)
    }

    #[inline(always)]
    pub(super) fn is_capture(&self, action: Move) -> bool {
        !self.position.board().is_empty(self.position.chess().victim_square(action))
    }

    /// Whether the moved unit itself would attack the enemy king.
    #[inline(always)]
    pub(super) fn gives_check(&self, action: Move) -> bool {
        let to = action.to();
        let (board, us) = (self.position.board(), self.position.turn());
        let unit = self.position.chess().mover(action);
        board.king(!us).is_some_and(|king| self.routes().covers(board, unit, to, king))
            && self.context.evaluator.mark(unit) != 0
    }

    /// Whether a quiet move seems to put its unit where it can be taken at a profit.
    #[inline]
    pub(super) fn seems_unsafe(&self, action: Move, ply: usize) -> bool {
        let to = action.to();
        let (us, cover) = (self.position.turn(), &self.frames[ply].cover);
        if !cover.by(!us, to) {
            return false;
        }
        let unit = self.position.chess().mover(action);
        let mark = self.context.evaluator.mark(unit);
        // Most movers cover their own target, so a defender is a second unit that does.
        let defended = if mark == 0 || unit.is(Kind::Pawn) || action.from().is_none() {
            cover.by(us, to)
        } else {
            cover.twice_by(us, to)
        };
        !defended || cover.by_weaker(!us, to, mark)
    }

    /// The worth of what a move takes, and of what it promotes to.
    #[inline]
    pub(super) fn material_gain(&self, action: Move) -> i32 {
        if self.is_shogi() {
            return self.shogi_gain(action);
        }
        let evaluator = &self.context.evaluator;
        evaluator.worth(self.position.board().cell(self.position.chess().victim_square(action)))
            + action.promotion().map_or(0, |kind| evaluator.kind_worth(kind))
    }

    /// The greatest victim first, then the least attacker.
    #[inline]
    pub(super) fn rank_capture(&self, action: Move) -> i32 {
        WINNING + 16 * self.material_gain(action)
            - self.context.evaluator.worth(self.position.chess().mover(action))
    }

    /// What a capture gives away, if the replies win more than it does. Most captures are never
    /// tried, so this is asked only when a capture's turn has come.
    pub(super) fn loss_by(&self, action: Move, ply: usize) -> Option<i32> {
        let (board, evaluator, frame) =
            (self.position.board(), &self.context.evaluator, &self.frames[ply]);
        let at_stake = evaluator.worth(self.position.chess().mover(action))
            - evaluator.worth(board.cell(self.position.chess().victim_square(action)));
        let is_defended = !frame.is_surveyed || frame.cover.by(!self.position.turn(), action.to());
        let loss = (is_defended && at_stake > FAIR_TRADE)
            .then(|| -exchange(&self.position, evaluator, action));
        loss.filter(|&loss| loss > FAIR_TRADE)
    }

    #[inline]
    pub(super) fn rank_quiet(&self, action: Move, ply: usize) -> i32 {
        let (us, evaluator) = (self.position.turn(), &self.context.evaluator);
        let (to, frame) = (action.to(), &self.frames[ply]);
        if Some(action) == frame.killer {
            return KILLER;
        }
        let (unit, cover) = (self.position.chess().mover(action), &frame.cover);
        let stake = 2000 + 6 * evaluator.worth(unit);
        let flees = action.from().is_some_and(|from| {
            cover.by(!us, from)
                & (!cover.by(us, from) | cover.by_weaker(!us, from, evaluator.mark(unit)))
        });
        let tactics = if !self.uses(Technique::ThreatOrdering) {
            0
        } else if self.seems_unsafe(action, ply) {
            -stake
        } else {
            i32::from(flees) * stake + i32::from(self.gives_check(action)) * 5000
        };
        // Most drops are idle, and those that matter are near a king.
        let inward = match action.from() {
            None => self
                .position
                .board()
                .king(!us)
                .map_or(0, |king| -8 * i32::from(evaluator.distance(to, king))),
            Some(from) => evaluator.centrality(to) - evaluator.centrality(from),
        };
        i32::from(self.uses(Technique::History)) * self.history_of(action, ply)
            + tactics
            + 24 * inward
    }

    /// Brings the best of the moves from `index` on to that place.
    #[inline]
    pub(super) fn pick(&mut self, index: usize) -> Option<Ranked> {
        let rest = self.moves.get_mut(index..)?;
        let (mut best, mut best_rank) = (0, rest.first()?.rank);
        for (place, ranked) in rest.iter().enumerate() {
            best = std::hint::select_unpredictable(ranked.rank > best_rank, place, best);
            best_rank = best_rank.max(ranked.rank);
        }
        rest.swap(0, best);
        Some(rest[0])
    }
}
