//! Where one unit can go.

use arrayvec::ArrayVec;

use super::Passing;
use crate::board::{Board, Color, Obstacles, Offset, Square, SquareSet};
use crate::catalogue::{Mode, Movement, Passage, Ray, Way};

/// A square reached in two legs. It is open if any one of its gates is empty.
#[derive(Clone)]
struct Gated {
    to: Offset,
    gates: Vec<Offset>,
}

/// A [`Ray`] as one side takes it.
#[derive(Clone)]
struct Line {
    first_leg: Option<Offset>,
    step: Offset,
    /// What blocks a lame leap.
    crossed: ArrayVec<Offset, 2>,
    range: u8,
    passage: Passage,
    mode: Mode,
}

/// How one side's units of one kind move. Any ray can be a line. The three plainer lists are for
/// speed: they take the rays that both move and capture, and share no square with another.
#[derive(Clone, Default)]
pub(crate) struct Moves {
    leaps: Vec<Offset>,
    /// A step and its range.
    rides: Vec<(Offset, u8)>,
    gated: Vec<Gated>,
    lines: Vec<Line>,
    /// Whether two lines can give the same move.
    lines_overlap: bool,
    /// The captures that are neither a leap nor a slide.
    pub(super) captures: Vec<Passing>,
    /// The moves to empty squares, unless they are the same as the captures.
    pub(super) quiet: Option<Vec<Passing>>,
}

/// How many rays move to one square, and how many capture there. All its gates count as one.
#[derive(Clone, Copy, Default)]
struct Claims {
    moves: u8,
    captures: u8,
    has_gates: bool,
}

impl Claims {
    fn is_shared(self) -> bool {
        self.moves > 1 || self.captures > 1
    }
}

impl Moves {
    pub(super) fn new(movement: &Movement, captures: &[&Way], color: Color) -> Moves {
        let turned = |vector| Offset::new(vector) * color.forward();
        let quiet: Vec<_> = movement.ways().iter().filter(|way| way.path.moves).collect();
        let diverges = movement.rays().iter().any(|ray| ray.mode != Mode::BOTH);
        let mut moves = Moves {
            captures: Passing::table(captures, color),
            quiet: diverges.then(|| Passing::table(&quiet, color)),
            ..Moves::default()
        };

        let rays: Vec<_> = movement.rays().iter().map(|&ray| (ray, ray.ways())).collect();
        let is_gated =
            |way: &Way| (way.ray.range, way.ray.mode, way.between.len()) == (1, Mode::BOTH, 1);
        let mut claims = vec![Claims::default(); Offset::TABLE];
        for way in rays.iter().flat_map(|(_, ways)| ways) {
            let claims = &mut claims[turned(way.path.to).index()];
            if is_gated(way) && claims.has_gates {
                continue;
            }
            claims.has_gates |= is_gated(way);
            claims.moves += u8::from(way.path.moves);
            claims.captures += u8::from(way.path.captures);
        }
        for (ray, ways) in rays {
            let is_shared = |way: &Way| claims[turned(way.path.to).index()].is_shared();
            let overlaps = ways.iter().any(is_shared);
            let is_plain =
                (ray.first_leg, ray.passage, ray.mode) == (None, Passage::Free, Mode::BOTH);
            moves.lines_overlap |= overlaps;
            match &ways[..] {
                [way] if !overlaps && is_gated(way) => {
                    moves.add_gate(turned(way.path.to), turned(way.between[0]));
                }
                [_] if !overlaps && is_plain => moves.leaps.push(turned(ray.step)),
                _ if !overlaps && is_plain => moves.rides.push((turned(ray.step), ray.range)),
                _ => moves.lines.push(Line::new(ray, color)),
            }
        }
        moves
    }

    fn add_gate(&mut self, to: Offset, gate: Offset) {
        match self.gated.iter_mut().find(|gated| gated.to == to) {
            Some(gated) => gated.gates.push(gate),
            None => self.gated.push(Gated { to, gates: vec![gate] }),
        }
    }

    /// Whether it can repeat a leap or a step.
    pub fn is_rider(&self) -> bool {
        !self.rides.is_empty() || self.lines.iter().any(|line| line.range > 1)
    }

    /// Visits once each square that a unit on `from` can move to or capture on.
    /// It captures whatever is not among its `obstacles`.
    #[inline]
    pub fn each_move(
        &self,
        board: &Board,
        from: Square,
        obstacles: Obstacles,
        mut visit: impl FnMut(Square),
    ) {
        for &leap in &self.leaps {
            if board.cell(from + leap).is_clear_of(obstacles) {
                visit(from + leap);
            }
        }
        for &(step, mut range) in &self.rides {
            let mut to = from + step;
            while range > 1 && board.is_empty(to) {
                visit(to);
                to = to + step;
                range -= 1;
            }
            if board.cell(to).is_clear_of(obstacles) {
                visit(to);
            }
        }
        for gated in &self.gated {
            if board.cell(from + gated.to).is_clear_of(obstacles) && gated.is_open(board, from) {
                visit(from + gated.to);
            }
        }
        if !self.lines.is_empty() {
            let mut targets = Targets::new();
            self.list_moves_on_lines(board, from, obstacles, &mut targets);
            targets.iter().for_each(|&to| visit(to));
        }
    }

    /// Visits every square that a unit on `from` reaches, whatever stands there, padding included,
    /// with what it could do there.
    pub fn each_target(&self, board: &Board, from: Square, visit: &mut dyn FnMut(Square, Mode)) {
        self.each_plain_target(board, from, |to| visit(to, Mode::BOTH));
        let mut moved = SquareSet::default();
        let mut captured = SquareSet::default();
        for line in &self.lines {
            line.each_target(board, from, |to| {
                let moves = line.mode.moves && moved.insert(to);
                let captures = line.mode.captures && captured.insert(to);
                if moves || captures {
                    visit(to, Mode { moves, captures });
                }
            });
        }
    }

    /// Whether [`Moves::each_plain_target`] visits all its targets, as for every built-in piece but the pawn.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.lines.is_empty()
    }

    #[inline]
    pub fn each_plain_target(&self, board: &Board, from: Square, mut visit: impl FnMut(Square)) {
        for &leap in &self.leaps {
            visit(from + leap);
        }
        for &(step, mut range) in &self.rides {
            let mut to = from;
            loop {
                to = to + step;
                range -= 1;
                visit(to);
                if !board.is_empty(to) || range == 0 {
                    break;
                }
            }
        }
        for gated in &self.gated {
            if gated.is_open(board, from) {
                visit(from + gated.to);
            }
        }
    }

    fn list_moves_on_lines(
        &self,
        board: &Board,
        from: Square,
        obstacles: Obstacles,
        targets: &mut Targets,
    ) {
        let mut seen = self.lines_overlap.then(SquareSet::default);
        for line in &self.lines {
            line.each_target(board, from, |to| {
                let cell = board.cell(to);
                let captures = line.mode.captures & cell.is_clear_of(obstacles);
                let may_land = if cell.is_empty() { line.mode.moves } else { captures };
                if may_land && seen.as_mut().is_none_or(|seen| seen.insert(to)) {
                    targets.push(to);
                }
            });
        }
    }
}

type Targets = ArrayVec<Square, { Board::MAX_SQUARES }>;

impl Gated {
    #[inline]
    fn is_open(&self, board: &Board, from: Square) -> bool {
        self.gates.iter().any(|&gate| board.is_empty(from + gate))
    }
}

impl Line {
    fn new(ray @ Ray { range, passage, mode, .. }: Ray, color: Color) -> Line {
        let turned = |vector| Offset::new(vector) * color.forward();
        let crossed = ray.crossed().into_iter().map(turned).collect();
        let first_leg = ray.first_leg.map(turned);
        let step = turned(ray.step);
        Line { first_leg, step, crossed, range, passage, mode }
    }

    #[inline]
    fn each_target(&self, board: &Board, from: Square, mut visit: impl FnMut(Square)) {
        let mut to = from;
        let mut range = self.range;
        if let Some(leg) = self.first_leg {
            to = from + leg;
            if !board.is_empty(to) {
                return;
            }
        } else if matches!(self.passage, Passage::Cannon | Passage::Grasshopper) {
            to = to + self.step;
            range -= 1;
            while range > 0 && board.is_empty(to) {
                to = to + self.step;
                range -= 1;
            }
            if !board.contains(to) {
                return;
            }
            if self.passage == Passage::Grasshopper {
                range = range.min(1);
            }
        }
        while range > 0 && self.crossed.iter().all(|&crossed| board.is_empty(to + crossed)) {
            to = to + self.step;
            range -= 1;
            // A second leg may lead back across the square that the unit has left.
            if to != from {
                visit(to);
                if !board.is_empty(to) {
                    break;
                }
            }
        }
    }
}
