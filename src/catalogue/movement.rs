//! A piece's move as rays, and each way in which those reach a square.

use std::cmp::Reverse;
use std::ops::BitOr;
use std::sync::OnceLock;

use arrayvec::ArrayVec;

use super::{BetzaError, betza, mobility};

/// A displacement in files to the right and ranks forward, as White sees it.
pub type Vector = (i8, i8);

/// The farthest that two squares of the largest board lie apart, along a file or a rank.
pub(super) const SPAN: i8 = 18;

/// How a unit gets to a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Manner {
    /// To a neighbouring square.
    Step,
    /// Over anything in between.
    Jump,
    /// Along a line of empty squares.
    Slide,
    /// By way of one empty square, and perhaps a slide from there.
    TwoLegs,
    /// A step that cannot capture, such as the pawn's.
    MoveOnly,
    /// A step that needs a victim, such as the pawn's capture.
    CaptureOnly,
    /// By one leap again and again, over empty landing squares.
    Ride,
    /// By a leap that two or more squares on its way can block.
    Lame,
    /// Along a line, over exactly one unit.
    Hop,
    /// Along a line, to the square right behind the first unit.
    ShortHop,
}

/// One way for a kind to reach one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", tsify(rename = "MovePath"))]
pub struct Path {
    /// Where the move ends.
    pub to: Vector,
    /// The square between two legs, which must be empty.
    pub via: Option<Vector>,
    /// How it gets there.
    pub manner: Manner,
    /// Whether it may end on an empty square.
    pub moves: bool,
    /// Whether it may capture.
    pub captures: bool,
}

/// What a ray may do where it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mode {
    pub moves: bool,
    pub captures: bool,
}

impl Mode {
    pub const MOVE: Mode = Mode { moves: true, captures: false };
    pub const CAPTURE: Mode = Mode { moves: false, captures: true };
    pub const BOTH: Mode = Mode { moves: true, captures: true };

    pub fn includes(self, other: Mode) -> bool {
        self | other == self
    }
}

impl BitOr for Mode {
    type Output = Mode;

    fn bitor(self, other: Mode) -> Mode {
        Mode { moves: self.moves | other.moves, captures: self.captures | other.captures }
    }
}

/// What a ray asks of the squares that it passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Passage {
    /// Only its earlier landing squares must be empty.
    Free,
    /// So must those that each leap crosses.
    Lame,
    /// Exactly one of them holds a unit, its screen.
    Cannon,
    /// The last of them holds a unit, and no other does.
    Grasshopper,
}

/// One leap in one direction, made up to `range` times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ray {
    /// An empty square to which the piece goes first.
    pub first_leg: Option<Vector>,
    pub step: Vector,
    pub range: u8,
    pub passage: Passage,
    pub mode: Mode,
}

/// A path with the squares that decide whether it is open.
#[derive(Clone, Debug)]
pub(crate) struct Way {
    pub path: Path,
    pub ray: Ray,
    pub between: ArrayVec<Vector, { Ray::ENDLESS as usize + 1 }>,
    /// Exactly one of so many last squares between must hold a unit. All others must be empty.
    pub screens: usize,
}

/// The farthest that a displacement goes along a file or a rank.
pub(super) fn distance((files, ranks): Vector) -> i8 {
    files.abs().max(ranks.abs())
}

impl Ray {
    /// A range that no board is large enough to exhaust, even after a first leg the other way.
    pub const ENDLESS: u8 = 20;

    pub fn is_endless(self) -> bool {
        self.range == Ray::ENDLESS
    }

    pub fn hops(self) -> bool {
        matches!(self.passage, Passage::Cannon | Passage::Grasshopper)
    }

    /// The squares that block one lame leap, from where it starts.
    pub fn crossed(self) -> ArrayVec<Vector, 2> {
        let (files, ranks) = self.step;
        let length = if self.passage == Passage::Lame { distance(self.step) } else { 0 };
        (1..length).map(|part| (files * part / length, ranks * part / length)).collect()
    }

    /// Its ways to the squares of the largest board, nearest first.
    pub fn ways(self) -> Vec<Way> {
        let add = |one: Vector, other: Vector| (one.0 + other.0, one.1 + other.1);
        let mut to = self.first_leg.unwrap_or_default();
        let mut ways = Vec::new();
        let mut between = ArrayVec::from_iter(self.first_leg);
        for _ in 0..self.range {
            let from = to;
            to = add(from, self.step);
            if distance(to) > SPAN {
                break;
            }
            // No move ends where it began, and that square counts as empty.
            if to == (0, 0) {
                continue;
            }
            between.extend(self.crossed().into_iter().map(|crossed| add(from, crossed)));
            let screens = match self.passage {
                Passage::Free | Passage::Lame => 0,
                Passage::Cannon => between.len(),
                Passage::Grasshopper => 1,
            };
            if !(self.hops() && between.is_empty()) {
                let path = self.path(to, &between);
                ways.push(Way { path, ray: self, between: between.clone(), screens });
            }
            between.push(to);
        }
        ways
    }

    fn path(self, to: Vector, between: &[Vector]) -> Path {
        let via = match (self.passage, between) {
            (Passage::Lame, &[only]) => Some(only),
            _ => self.first_leg,
        };
        let manner = match (self.passage, self.range, distance(self.step)) {
            _ if via.is_some() => Manner::TwoLegs,
            (Passage::Lame, ..) => Manner::Lame,
            (Passage::Cannon, ..) => Manner::Hop,
            (Passage::Grasshopper, ..) => Manner::ShortHop,
            (_, 1, 1) if self.mode == Mode::MOVE => Manner::MoveOnly,
            (_, 1, 1) if self.mode == Mode::CAPTURE => Manner::CaptureOnly,
            (_, 1, 1) => Manner::Step,
            (_, 1, _) => Manner::Jump,
            (_, _, 1) => Manner::Slide,
            _ => Manner::Ride,
        };
        Path { to, via, manner, moves: self.mode.moves, captures: self.mode.captures }
    }
}

impl Way {
    /// Whether it does all that another way to the same square does, whenever that one is open.
    fn covers(&self, other: &Way) -> bool {
        self.ray.mode.includes(other.ray.mode)
            && match (self.screens, other.screens) {
                (0, 0) => self.between.iter().all(|square| other.between.contains(square)),
                (ours, theirs) => ours >= theirs && theirs > 0 && self.between == other.between,
            }
    }
}

/// All that a Betza text says, with nothing said twice.
#[derive(Debug, Default)]
pub(crate) struct Movement {
    betza: String,
    rays: Vec<Ray>,
    ways: Vec<Way>,
    confinement: OnceLock<f32>,
}

impl Movement {
    pub fn parse(text: &str) -> Result<Movement, BetzaError> {
        let mut rays: Vec<Ray> = Vec::new();
        for ray in betza::parse(text)?.into_iter().flat_map(|part| part.rays) {
            match rays.iter_mut().find(|known| Ray { mode: known.mode, ..ray } == **known) {
                Some(known) => known.mode = known.mode | ray.mode,
                None => rays.push(ray),
            }
        }
        let all: Vec<_> = rays.iter().flat_map(|ray| ray.ways()).collect();
        let ways: Vec<_> = needed(&all).map(|index| all[index].clone()).collect();
        rays = ways.iter().map(|way| way.ray).collect();
        rays.dedup();
        let betza = text.split_whitespace().collect();
        Ok(Movement { betza, rays, ways, confinement: OnceLock::new() })
    }

    pub fn betza(&self) -> &str {
        &self.betza
    }

    pub fn rays(&self) -> &[Ray] {
        &self.rays
    }

    pub fn ways(&self) -> &[Way] {
        &self.ways
    }

    /// The part of the board that the piece can never visit, in eighths from 0 to 7/8.
    pub fn confinement(&self) -> f32 {
        *self.confinement.get_or_init(|| mobility::confinement(&self.ways))
    }

    pub fn is_same_as(&self, other: &Movement) -> bool {
        self.rays.len() == other.rays.len() && self.rays.iter().all(|ray| other.rays.contains(ray))
    }
}

/// A place in a table with one for each displacement, of which there are [`DISPLACEMENTS`].
pub(super) fn place((files, ranks): Vector) -> usize {
    (files + SPAN) as usize * (2 * SPAN as usize + 1) + (ranks + SPAN) as usize
}

pub(super) const DISPLACEMENTS: usize = (2 * SPAN as usize + 1).pow(2);

/// The ways that no other covers. Of two that cover each other, the longer ray's is kept.
fn needed(ways: &[Way]) -> impl Iterator<Item = usize> {
    let mut by_target = vec![Vec::new(); DISPLACEMENTS];
    for (index, way) in ways.iter().enumerate() {
        by_target[place(way.path.to)].push(index);
    }
    let precedence = |index: usize| (ways[index].ray.range, Reverse(index));
    (0..ways.len()).filter(move |&index| {
        let way = &ways[index];
        !by_target[place(way.path.to)].iter().any(|&other| {
            ways[other].covers(way)
                && (!way.covers(&ways[other]) || precedence(other) > precedence(index))
        })
    })
}
