//! Leads that cannot be turned into mate, and the way to mate for those that can.

use arrayvec::ArrayVec;

use super::terms::ONE;
use super::weighing::Tally;
use super::{Cover, Evaluator};
use crate::board::{Board, ByColor, Color, Obstacles, Offset, Square, SquareSet};
use crate::play::Position;

impl Evaluator {
    #[inline]
    pub(super) fn adjust_for_ending(
        &self,
        position: &Position,
        sides: &ByColor<Tally>,
        cover: &Cover,
        mut score: i32,
    ) -> i32 {
        let (board, us, rules) = (position.board(), position.turn(), position.rules());
        let (leader, sign) = if score > 0 { (us, 1) } else { (!us, -1) };
        let (strong, weak) = (sides[leader], sides[!leader]);
        let (lead, mating) = (strong.force - weak.force, self.mating_force);

        if lead >= mating && weak.force * 4 < strong.force {
            score += sign * self.hunt(board, leader, weak.force == 0, cover);
        } else if strong.pawns == 0 && lead < mating && strong.force < 3 * mating {
            let may_grow = rules.together || rules.combine_until != Some(0);
            if !may_grow || board.occupied(leader).len() < 4 {
                score /= if strong.force < mating { 16 } else { 3 };
            }
        } else if strong.is_lone_bishop() && weak.is_lone_bishop() && strong.colours != weak.colours
        {
            score /= 2;
        }
        score
    }

    /// How near `hunter` is to cornering the other king.
    #[cold]
    fn hunt(&self, board: &Board, hunter: Color, is_bare: bool, cover: &Cover) -> i32 {
        let (Some(king), Some(prey)) = (board.king(hunter), board.king(!hunter)) else { return 0 };
        let side = i32::from(board.size());
        let (ours, theirs) = (self.spot(king), self.spot(prey));
        let apart = i32::from(ours.file.abs_diff(theirs.file) + ours.rank.abs_diff(theirs.rank));
        let from_edge = |line: u8| i32::from(line.min(board.size() - 1 - line));
        let (across, along) = (from_edge(theirs.file), from_edge(theirs.rank));
        let cornered = 6 * (2 * side - apart)
            + 14 * (side / 2 - across.min(along))
            + 6 * (side - across - along);
        if !is_bare {
            return cornered / 2;
        }
        let room = (room_of(board, prey, hunter, cover) as f32).sqrt();
        cornered + side * 2 * ONE - (room * 2.0 * ONE as f32) as i32
    }
}

/// How many squares a king could walk to if its enemies stood still.
fn room_of(board: &Board, king: Square, enemy: Color, cover: &Cover) -> usize {
    let mut room = ArrayVec::<Square, { Board::MAX_SQUARES }>::from_iter([king]);
    let mut seen = SquareSet::from_iter([king]);
    let mut explored = 0;
    while let Some(&square) = room.get(explored) {
        explored += 1;
        for step in Offset::STEPS {
            let next = square + step;
            if !seen.contains(next)
                && !cover.by(enemy, next)
                && board.cell(next).is_clear_of(Obstacles::own(!enemy))
            {
                seen.insert(next);
                room.push(next);
            }
        }
    }
    room.len()
}
