//! What the network is told of a position, as the side to move sees it.
//!
//! The weights were trained on exactly these inputs, so any change here needs a new training.

use strum::EnumCount;

use super::groups::Groups;
use super::ladder::LadderReader;
use super::prize::Prize;
use crate::board::Square;
use crate::catalogue::Kind;
use crate::play::Position;

/// One fact about each point.
#[derive(Clone, Copy, EnumCount)]
pub(super) enum Plane {
    /// Tells the board from the zeros around it.
    Board,
    OwnStone,
    EnemyStone,
    /// A ferz stands here, or a stone dropped here would be one.
    Ferz,
    OneLiberty,
    TwoLiberties,
    ThreeLiberties,
    FourLiberties,
    InLadder,
    OneEye,
    TwoEyes,
    Legal,
    DropHasOneLiberty,
    DropHasTwoLiberties,
    DropOfEnemyIsInAtari,
    OwnHome,
    EnemyHome,
    OwnHalf,
    OwnTerritory,
    EnemyTerritory,
}

/// How many numbers describe the position as a whole.
pub const GLOBALS: usize = 16;

pub struct Features {
    /// A bit for each plane, for each point in the order of the board's squares.
    pub points: Vec<u32>,
    pub globals: [f32; GLOBALS],
}

impl Features {
    pub fn of(position: &Position, prize: &Prize) -> Features {
        Features { points: points(position), globals: globals(position, prize) }
    }

    pub(super) fn is_legal(&self, point: usize) -> bool {
        self.points[point] >> Plane::Legal as u32 & 1 != 0
    }
}

fn points(position: &Position) -> Vec<u32> {
    let board = position.board();
    let us = position.turn();
    let bit = |plane: Plane, is_set: bool| u32::from(is_set) << plane as u32;
    let groups = Groups::of(board);
    let mut ladders = LadderReader::new(position);
    let of_groups = Vec::from_iter(groups.list.iter().map(|group| {
        bit(Plane::OwnStone, group.color == us)
            | bit(Plane::EnemyStone, group.color != us)
            | bit(Plane::OneLiberty, group.liberties.len() == 1)
            | bit(Plane::TwoLiberties, group.liberties.len() == 2)
            | bit(Plane::ThreeLiberties, group.liberties.len() == 3)
            | bit(Plane::FourLiberties, group.liberties.len() == 4)
            | bit(Plane::InLadder, ladders.is_in_ladder(group))
            | bit(Plane::OneEye, group.eyes == 1)
            | bit(Plane::TwoEyes, group.eyes > 1)
    }));
    let owners = position.drops().owners();
    let of_empty_point = |point: Square| {
        let liberties = groups.liberties_after(board, us, point);
        bit(Plane::Ferz, position.mark_at(point) == Kind::Ferz)
            | bit(Plane::Legal, position.check_drop(point).is_ok())
            | bit(Plane::DropHasOneLiberty, liberties == 1)
            | bit(Plane::DropHasTwoLiberties, liberties == 2)
            | bit(Plane::DropOfEnemyIsInAtari, groups.liberties_after(board, !us, point) <= 1)
            | bit(Plane::OwnTerritory, owners[point.index()] == Some(us))
            | bit(Plane::EnemyTerritory, owners[point.index()] == Some(!us))
    };
    let of_point = |point: Square| {
        let contents = match groups.place_of(point) {
            Some(group) => of_groups[group] | bit(Plane::Ferz, board.cell(point).is(Kind::Ferz)),
            None => of_empty_point(point),
        };
        contents
            | bit(Plane::Board, true)
            | bit(Plane::OwnHome, position.is_home(us, point))
            | bit(Plane::EnemyHome, position.is_home(!us, point))
            | bit(Plane::OwnHalf, board.depth(us, point) < board.size() / 2)
    };
    board.squares().map(of_point).collect()
}

fn globals(position: &Position, prize: &Prize) -> [f32; GLOBALS] {
    let board = position.board();
    let rules = position.rules();
    let schedule = position.schedule();
    let us = position.turn();
    let stones = board.occupied(us).len() + board.occupied(!us).len();
    let empty = (usize::from(board.size()).pow(2) - stones).max(1) as f32;
    let left = stones_left(position).map_or(f32::INFINITY, |left| left as f32);
    [
        rules.enemy_home_closed.into(),
        rules.paired_drops.into(),
        rules.fills_territory.into(),
        rules.safe_home.into(),
        rules.any_unit_marks.into(),
        schedule.is_mid_pair().into(),
        schedule.owes_home_stone().into(),
        (schedule.passes > 0).into(),
        (left / empty).min(2.0),
        (-left / 3.0).exp(),
        (-left / 12.0).exp(),
        (-left / 48.0).exp(),
        stones_owed(position),
        f32::from(board.size()) / f32::from(Square::MAX_SIDE),
        prize.ferz_premium(us),
        prize.ferz_premium(!us),
    ]
}

/// How many more stones the game may see, both sides together, if there is a limit.
pub(super) fn stones_left(position: &Position) -> Option<u32> {
    let per_round = if position.rules().paired_drops { 4 } else { 2 };
    let by_turns = position.turns_left(position.turn()).map(|turns| turns * per_round);
    [position.stones_left(), by_turns].into_iter().flatten().min()
}

/// How many more stones the side to move will drop than the other. With no limit, on average.
fn stones_owed(position: &Position) -> f32 {
    let per_turn = if position.rules().paired_drops { 2 } else { 1 };
    let schedule = position.schedule();
    let extra = schedule.extra_stones_left(position.rules()) as i32;
    let now = extra + per_turn - i32::from(schedule.is_mid_pair());
    match stones_left(position).map(|left| left as i32) {
        Some(left) if left <= now => left as f32,
        Some(left) => (now - per_turn + ((left - now) % (2 * per_turn) - per_turn).abs()) as f32,
        None => now as f32 - per_turn as f32 / 2.0,
    }
}
