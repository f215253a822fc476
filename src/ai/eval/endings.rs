//! Endgame scaling for leads that cannot be turned into mate, and mop-up evaluation for those that can.

use arrayvec::ArrayVec;

use super::Evaluator;
use super::pieces::SideSummary;
use super::terms::ONE;
use crate::ai::attack_map::AttackMap;
use crate::board::{Board, ByColor, Color, Obstacles, Offset, Square, SquareSet};
use crate::play::Position;

impl Evaluator {
    pub(super) fn adjust_for_ending(
        &self,
        position: &Position,
        sides: &ByColor<SideSummary>,
        attacks: &AttackMap,
        score: i32,
    ) -> i32 {
        let board = position.board();
        let rules = position.rules();
        let us = position.turn();
        let leader = if score > 0 { us } else { !us };
        let (strong, weak) = (&sides[leader], &sides[!leader]);
        let can_mate = strong.piece_material - weak.piece_material >= self.mating_material;

        if can_mate && weak.piece_material * 4 < strong.piece_material {
            let bonus = self.mop_up(board, leader, weak.piece_material == 0, attacks);
            return if leader == us { score + bonus } else { score - bonus };
        }
        if !can_mate && strong.pawns.count == 0 && strong.piece_material < 3 * self.mating_material
        {
            let may_combine = rules.together || rules.combine_until != Some(0);
            if may_combine && board.occupied(leader).len() >= 4 {
                return score;
            }
            return score / if strong.piece_material < self.mating_material { 16 } else { 3 };
        }
        let has_opposite_bishops = strong.is_lone_bishop()
            && weak.is_lone_bishop()
            && strong.bound_colours != weak.bound_colours;
        if has_opposite_bishops { score / 2 } else { score }
    }

    /// How near `winner` is to cornering the other king, which may be bare.
    #[cold]
    fn mop_up(&self, board: &Board, winner: Color, is_bare: bool, attacks: &AttackMap) -> i32 {
        let (Some(our_king), Some(their_king)) = (board.king(winner), board.king(!winner)) else {
            return 0;
        };
        let size = i32::from(board.size());
        let (ours, theirs) = (self.spot(our_king), self.spot(their_king));
        let apart = i32::from(ours.file.abs_diff(theirs.file) + ours.rank.abs_diff(theirs.rank));
        let from_edge = |line: u8| i32::from(line.min(board.size() - 1 - line));
        let (files_in, ranks_in) = (from_edge(theirs.file), from_edge(theirs.rank));
        let near_our_king = 2 * size - apart;
        let near_edge = size / 2 - files_in.min(ranks_in);
        let near_corner = size - files_in - ranks_in;
        let cornered = 6 * near_our_king + 14 * near_edge + 6 * near_corner;
        if !is_bare {
            return cornered / 2;
        }
        let room_width = (room_of(board, their_king, winner, attacks) as f32).sqrt();
        cornered + size * 2 * ONE - (room_width * 2.0 * ONE as f32) as i32
    }
}

/// How many squares a king could walk to if its enemies stood still.
fn room_of(board: &Board, king: Square, enemy: Color, attacks: &AttackMap) -> usize {
    let mut room = ArrayVec::<Square, { Board::MAX_SQUARES }>::from_iter([king]);
    let mut seen = SquareSet::from_iter([king]);
    let mut explored = 0;
    while let Some(&square) = room.get(explored) {
        explored += 1;
        for step in Offset::STEPS {
            let next = square + step;
            if !seen.contains(next)
                && !attacks.by(enemy, next)
                && board.cell(next).is_clear_of(Obstacles::own(!enemy))
            {
                seen.insert(next);
                room.push(next);
            }
        }
    }
    room.len()
}
