//! The drops from some moment on: whose stone it is, where it may go, and a quick way to choose.

use arrayvec::ArrayVec;
use fastrand::Rng;

use super::goban::{Goban, NOWHERE, POINTS, Point, PointState, point_of, sides};
use crate::board::{ByColor, Color};
use crate::play::{Ko, Position};

/// Chains up to this size may be thrown away, as killing by an eye's vital point takes.
const LARGEST_SACRIFICE: u16 = 5;

/// What the rules say of each point, and of turns.
pub(super) struct DropRules {
    is_home: ByColor<[bool; POINTS]>,
    is_paired: bool,
    is_enemy_home_closed: bool,
}

impl DropRules {
    pub fn new(position: &Position) -> DropRules {
        let mut is_home = ByColor::from_fn(|_| [false; POINTS]);
        for square in position.board().squares() {
            for color in Color::ALL {
                is_home[color][point_of(square)] = position.is_home(color, square);
            }
        }
        let rules = position.rules();
        DropRules {
            is_home,
            is_paired: rules.paired_drops,
            is_enemy_home_closed: rules.enemy_home_closed,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct PlayoutState<'a> {
    drop_rules: &'a DropRules,
    pub goban: Goban,
    pub turn: Color,
    is_mid_pair: bool,
    pub owes_home_stone: bool,
    pub passes: u8,
    pub stones_left: i32,
    kos: [Point; 2],
    new_kos: [Point; 2],
    /// The last stones, latest first.
    recent: [Point; 2],
}

type Points = ArrayVec<Point, 32>;

impl<'a> PlayoutState<'a> {
    pub fn new(
        position: &Position,
        drop_rules: &'a DropRules,
        stones_left: i32,
    ) -> PlayoutState<'a> {
        let (schedule, drops) = (position.schedule(), position.state().drops);
        let points =
            |kos: [Option<Ko>; 2]| kos.map(|ko| ko.map_or(NOWHERE, |ko| point_of(ko.point)));
        PlayoutState {
            drop_rules,
            goban: Goban::new(position.board(), position.rules().any_unit_marks),
            turn: position.turn(),
            is_mid_pair: schedule.is_mid_pair(),
            owes_home_stone: schedule.owes_home_stone(),
            passes: schedule.passes,
            stones_left,
            kos: points(drops.kos),
            new_kos: points(drops.new_kos),
            recent: [NOWHERE; 2],
        }
    }

    pub fn is_over(&self) -> bool {
        self.passes >= 2 || self.stones_left <= 0
    }

    #[inline]
    pub fn is_legal(&self, point: Point) -> bool {
        let is_home = |color| self.drop_rules.is_home[color][point % POINTS];
        self.goban.at(point) == PointState::Empty
            && (point != self.kos[0]) & (point != self.kos[1])
            && (!self.owes_home_stone || is_home(self.turn))
            && !(self.drop_rules.is_enemy_home_closed && is_home(!self.turn))
            && self.goban.can_live(point, self.turn)
    }

    /// Drops a stone, or passes for [`NOWHERE`].
    pub fn play(&mut self, point: Point) {
        let is_first = !std::mem::take(&mut self.is_mid_pair);
        if point == NOWHERE {
            self.passes += u8::from(is_first);
        } else {
            self.new_kos[usize::from(!is_first)] = self.goban.play(point, self.turn);
            (self.passes, self.stones_left) = (0, self.stones_left - 1);
            self.is_mid_pair = self.drop_rules.is_paired && is_first;
        }
        self.recent = [point, self.recent[0]];
        self.owes_home_stone =
            self.is_mid_pair && !self.drop_rules.is_home[self.turn][point % POINTS];
        if !self.is_mid_pair {
            (self.turn, self.kos) = (!self.turn, std::mem::take(&mut self.new_kos));
        }
    }

    /// Whether the side to move can fill one of its eyes and keep two for the group.
    pub fn is_spare_eye(&self, eye: Point) -> bool {
        let mut after = Box::new(self.goban);
        after.play(eye, self.turn);
        after.spare_eyes(self.turn) < self.goban.spare_eyes(self.turn)
    }

    /// A playout's next stone: an answer to an atari, or else any that does no harm.
    pub fn choose(&self, rng: &mut Rng) -> Point {
        let mut answers = Points::new();
        for stone in self.recent {
            self.answer_ataris(stone, &mut answers);
        }
        self.pick(&mut answers, rng).unwrap_or_else(|| self.any_harmless(rng))
    }

    /// One of the points that is legal and no self-atari.
    #[inline]
    fn pick(&self, points: &mut Points, rng: &mut Rng) -> Option<Point> {
        while !points.is_empty() {
            let point = points.swap_remove(rng.u32(..points.len() as u32) as usize);
            if self.is_legal(point) && self.goban.self_atari(point, self.turn) == 0 {
                return Some(point);
            }
        }
        None
    }

    /// Captures and escapes, for the chains at and beside a stone.
    fn answer_ataris(&self, stone: Point, points: &mut Points) {
        let [a, b, c, d] = sides(stone);
        for near in [stone, a, b, c, d] {
            if self.goban.has_stone(near) && self.goban.is_in_atari(near) {
                let _ = points.try_push(self.goban.last_liberty(near));
                if self.goban.at(near) == self.turn.into() {
                    self.each_counter_capture(near, |point| _ = points.try_push(point));
                }
            }
        }
    }

    /// The points that capture a neighbour of a chain of the side to move.
    fn each_counter_capture(&self, stone: Point, mut visit: impl FnMut(Point)) {
        for member in self.goban.members(stone) {
            for side in sides(member) {
                if self.goban.at(side) == (!self.turn).into() && self.goban.is_in_atari(side) {
                    visit(self.goban.last_liberty(side));
                }
            }
        }
    }

    /// A random drop that fills no eye. A small sacrifice is made only if nothing else is left.
    fn any_harmless(&self, rng: &mut Rng) -> Point {
        let empty = self.goban.empty_points();
        let (earlier, later) = empty.split_at(rng.u32(..=empty.len() as u32) as usize);
        let mut sacrifice = NOWHERE;
        for point in later.iter().chain(earlier).map(|&point| Point::from(point)) {
            if self.goban.is_eye(point, self.turn) || !self.is_legal(point) {
                continue;
            }
            match self.goban.self_atari(point, self.turn) {
                0 => return point,
                size if size > LARGEST_SACRIFICE => {}
                _ => sacrifice = point,
            }
        }
        sacrifice
    }
}

#[cfg(test)]
mod tests {
    use super::super::action_at;
    use super::*;

    /// Playouts under each option of the drops, replayed under the rules.
    #[test]
    fn the_model_agrees_with_the_rules() {
        let (mut rng, mut captured) = (Rng::with_seed(1), 0);
        for game in 0..96 {
            let options = ["drops=single", "mark=any", "enemy-home=closed", "home=2"][game % 4];
            let rules = format!("size={},stones=400,{options}", [5, 7, 9, 19][game / 4 % 4]);
            let mut position = Position::new(rules.parse().unwrap());
            let (drop_rules, last) = (DropRules::new(&position), POINTS - 1);
            let mut state = PlayoutState::new(&position, &drop_rules, 400);
            while position.drops_are_open() {
                assert_eq!(state.turn, position.turn(), "{rules}: {position}");
                for color in Color::ALL {
                    assert_eq!(state.goban.atoms(color, last), position.atoms(color));
                }
                let point = state.choose(&mut rng);
                // A playout lets a side pass that owes a stone, rather than fill an eye.
                let played = match position.play(&action_at(point)) {
                    Err(_) if point == NOWHERE && state.owes_home_stone => break,
                    played => played.unwrap_or_else(|why| panic!("{rules}: {position}: {why}")),
                };
                captured += played.captured.len();
                state.play(point);
            }
        }
        assert!(captured > 1000, "only {captured} stones were captured");
    }
}
