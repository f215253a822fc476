//! A board for playouts: only stones, with each chain's liberties kept up to date.
//!
//! It is the computer's rough model of the drops. What it proposes still goes through the rules.

use arrayvec::ArrayVec;

use crate::board::{Board, Color, Square};
use crate::catalogue::{Atoms, Kind};

/// An index into the padded board.
pub(super) type Point = usize;

/// Neighbouring files share one column of padding.
const STRIDE: usize = Square::MAX_SIDE as usize + 1;
pub(super) const POINTS: usize = 512;
/// A point of padding, which stands for a pass or for no point.
pub(super) const NOWHERE: Point = 0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PointState {
    White,
    Black,
    Empty,
    Edge,
}

impl From<Color> for PointState {
    #[inline]
    fn from(color: Color) -> PointState {
        if color == Color::White { PointState::White } else { PointState::Black }
    }
}

pub(super) fn point_of(square: Square) -> Point {
    (usize::from(square.file()) + 1) * STRIDE + usize::from(square.rank()) + 1
}

pub(super) fn square_of(point: Point) -> Option<Square> {
    Square::new(((point / STRIDE) as u8).checked_sub(1)?, ((point % STRIDE) as u8).checked_sub(1)?)
}

#[inline]
pub(super) fn sides(point: Point) -> [Point; 4] {
    [point + 1, point + STRIDE, point.wrapping_sub(1), point.wrapping_sub(STRIDE)].map(wrap)
}

/// Each corner follows the side of the same place, clockwise.
#[inline]
pub(super) fn corners(point: Point) -> [Point; 4] {
    let (right, left) = (point + STRIDE, point.wrapping_sub(STRIDE));
    [right + 1, right - 1, left.wrapping_sub(1), left.wrapping_add(1)].map(wrap)
}

/// Spares the bounds checks.
#[inline]
fn wrap(point: Point) -> Point {
    point % POINTS
}

/// A chain with its pseudo-liberties: a liberty counts once for each stone that it touches. Their
/// sum and their sum of squares tell whether all are one point.
#[derive(Clone, Copy, Default)]
struct Chain {
    stones: u16,
    pseudo_liberties: u16,
    sum: u32,
    sum_of_squares: u32,
}

impl Chain {
    #[inline]
    fn gain(&mut self, liberty: Point) {
        self.pseudo_liberties = self.pseudo_liberties.wrapping_add(1);
        self.sum = self.sum.wrapping_add(liberty as u32);
        self.sum_of_squares = self.sum_of_squares.wrapping_add((liberty * liberty) as u32);
    }

    #[inline]
    fn lose(&mut self, liberty: Point) {
        self.pseudo_liberties = self.pseudo_liberties.wrapping_sub(1);
        self.sum = self.sum.wrapping_sub(liberty as u32);
        self.sum_of_squares = self.sum_of_squares.wrapping_sub((liberty * liberty) as u32);
    }
}

#[derive(Clone, Copy)]
pub(super) struct Goban {
    stones: [PointState; POINTS],
    is_ferz: [bool; POINTS],
    /// Each stone's chain is known by one of its stones, and is a ring through `next`.
    heads: [u16; POINTS],
    next: [u16; POINTS],
    chains: [Chain; POINTS],
    empty: [u16; POINTS],
    empty_count: usize,
    /// Where each empty point stands in `empty`.
    slots: [u16; POINTS],
    any_unit_marks: bool,
}

impl Goban {
    pub fn new(board: &Board, any_unit_marks: bool) -> Goban {
        let mut goban = Goban {
            stones: [PointState::Edge; _],
            is_ferz: [false; _],
            heads: [0; _],
            next: [0; _],
            chains: [Chain::default(); _],
            empty: [0; _],
            empty_count: 0,
            slots: [0; _],
            any_unit_marks,
        };
        board.squares().for_each(|square| goban.clear(point_of(square)));
        for (square, unit) in board.units() {
            goban.put(point_of(square), unit.color.into());
            goban.is_ferz[point_of(square)] = unit.kind() == Some(Kind::Ferz);
        }
        goban
    }

    #[inline]
    pub fn at(&self, point: Point) -> PointState {
        self.stones[wrap(point)]
    }

    #[inline]
    pub fn has_stone(&self, point: Point) -> bool {
        matches!(self.at(point), PointState::White | PointState::Black)
    }

    #[inline]
    pub fn empty_points(&self) -> &[u16] {
        &self.empty[..self.empty_count]
    }

    #[inline]
    fn head(&self, stone: Point) -> Point {
        wrap(self.heads[wrap(stone)].into())
    }

    #[inline]
    pub fn chain_size(&self, stone: Point) -> u16 {
        self.chains[self.head(stone)].stones
    }

    #[inline]
    pub fn is_in_atari(&self, stone: Point) -> bool {
        let Chain { pseudo_liberties, sum, sum_of_squares, .. } = self.chains[self.head(stone)];
        pseudo_liberties <= 4 && u32::from(pseudo_liberties) * sum_of_squares == sum * sum
    }

    /// The one liberty of a chain in atari.
    #[inline]
    pub fn last_liberty(&self, stone: Point) -> Point {
        let chain = &self.chains[self.head(stone)];
        (chain.sum / u32::from(chain.pseudo_liberties.max(1))) as Point
    }

    #[inline]
    pub fn members(&self, stone: Point) -> impl Iterator<Item = Point> {
        let next =
            move |&member: &Point| Some(self.next[wrap(member)].into()).filter(|&at| at != stone);
        std::iter::successors(Some(stone), next)
    }

    /// Whether a stone on an empty point would have a liberty.
    #[inline]
    pub fn can_live(&self, point: Point, color: Color) -> bool {
        for side in sides(point) {
            match self.at(side) {
                PointState::Empty => return true,
                PointState::Edge => {}
                stone if (stone == color.into()) != self.is_in_atari(side) => return true,
                _ => {}
            }
        }
        false
    }

    /// Whether an empty point is ringed by one side, with its corners safe enough to hold.
    #[inline]
    pub fn is_eye(&self, point: Point, color: Color) -> bool {
        for side in sides(point) {
            if self.at(side) != color.into() && self.at(side) != PointState::Edge {
                return false;
            }
        }
        let (mut enemies, mut is_on_edge) = (0, false);
        for corner in corners(point) {
            enemies += u8::from(self.at(corner) == (!color).into());
            is_on_edge |= self.at(corner) == PointState::Edge;
        }
        enemies + u8::from(is_on_edge) < 2
    }

    /// How many stones a drop would leave in atari without capturing any; 0 if it is safe.
    pub fn self_atari(&self, point: Point, color: Color) -> u16 {
        let (mut liberty, mut heads) = (NOWHERE, ArrayVec::<Point, 4>::new());
        let mut is_second = |found| {
            found != point && ![NOWHERE, found].contains(&std::mem::replace(&mut liberty, found))
        };
        for side in sides(point) {
            match self.at(side) {
                PointState::Edge => {}
                PointState::Empty if is_second(side) => return 0,
                PointState::Empty => {}
                stone if stone != color.into() && self.is_in_atari(side) => return 0,
                stone if stone != color.into() || heads.contains(&self.head(side)) => {}
                _ if self.chains[self.head(side)].pseudo_liberties > 8 => return 0,
                _ => heads.push(self.head(side)),
            }
        }
        let mut size = 1;
        for &head in &heads {
            for member in self.members(head) {
                size += 1;
                for side in sides(member) {
                    if self.at(side) == PointState::Empty && is_second(side) {
                        return 0;
                    }
                }
            }
        }
        size
    }

    /// Drops a stone that can live. Returns the point of the ko that it makes, if any.
    pub fn play(&mut self, point: Point, color: Color) -> Point {
        let (ours, theirs) = (color.into(), (!color).into());
        let mut is_marked = false;
        for side in sides(point) {
            is_marked |= self.at(side) == ours || self.any_unit_marks && self.at(side) == theirs;
        }
        self.is_ferz[wrap(point)] = !is_marked;
        self.put(point, ours);
        let (before, mut emptied) = (self.empty_count, NOWHERE);
        for side in sides(point) {
            if self.at(side) == theirs && self.chains[self.head(side)].pseudo_liberties == 0 {
                self.remove_chain(side);
                emptied = side;
            }
        }
        let Chain { stones, pseudo_liberties, .. } = self.chains[self.head(point)];
        if self.empty_count == before + 1 && stones == 1 && pseudo_liberties == 1 {
            emptied
        } else {
            NOWHERE
        }
    }

    #[inline]
    fn put(&mut self, point: Point, stone: PointState) {
        let point = wrap(point);
        self.empty_count -= 1;
        let (slot, last) = (self.slots[point], self.empty[wrap(self.empty_count)]);
        (self.empty[wrap(slot.into())], self.slots[wrap(last.into())]) = (last, slot);
        (self.stones[point], self.heads[point], self.next[point]) =
            (stone, point as u16, point as u16);
        self.chains[point] = Chain { stones: 1, ..Chain::default() };
        for side in sides(point) {
            match self.at(side) {
                PointState::Empty => self.chains[point].gain(side),
                _ => self.chains[self.head(side)].lose(point),
            }
        }
        for side in sides(point) {
            if self.at(side) == stone && self.head(side) != self.head(point) {
                self.join(self.head(side), self.head(point));
            }
        }
    }

    fn join(&mut self, one: Point, other: Point) {
        let is_larger = self.chains[one].stones >= self.chains[other].stones;
        let (kept, joined) = if is_larger { (one, other) } else { (other, one) };
        let (added, chain) = (self.chains[joined], &mut self.chains[kept]);
        chain.stones += added.stones;
        chain.pseudo_liberties += added.pseudo_liberties;
        chain.sum += added.sum;
        chain.sum_of_squares += added.sum_of_squares;
        let mut member = joined;
        for _ in 0..added.stones {
            self.heads[member] = kept as u16;
            member = wrap(self.next[member].into());
        }
        self.next.swap(kept, joined);
    }

    fn remove_chain(&mut self, mut member: Point) {
        for _ in 0..self.chain_size(member) {
            self.clear(member);
            for side in sides(member) {
                self.chains[self.head(side)].gain(member);
            }
            member = wrap(self.next[member].into());
        }
    }

    /// Empty points and the edge belong to the chain at [`NOWHERE`], whose counts mean nothing.
    fn clear(&mut self, point: Point) {
        (self.stones[point], self.heads[point]) = (PointState::Empty, NOWHERE as u16);
        (self.empty[wrap(self.empty_count)], self.slots[point]) =
            (point as u16, self.empty_count as u16);
        self.empty_count += 1;
    }

    /// A side's stones, among the points up to `last`.
    pub fn atoms(&self, color: Color, last: Point) -> Atoms {
        let (mut stones, mut ferzes) = (0, 0);
        for (&stone, &is_ferz) in self.stones[..=last].iter().zip(&self.is_ferz) {
            stones += u16::from(stone == color.into());
            ferzes += u16::from((stone == color.into()) & is_ferz);
        }
        Atoms::new(stones - ferzes, ferzes)
    }

    /// The eyes that a side can still fill, as each group of chains that share eyes needs only two.
    pub fn spare_eyes(&self, color: Color) -> u16 {
        // The chains are numbered by their heads, and those around an eye get one number.
        let mut groups = ArrayVec::<(Point, Point), POINTS>::new();
        let mut eyes = ArrayVec::<Point, POINTS>::new();
        for eye in self.empty_points().iter().map(|&point| Point::from(point)) {
            if !self.is_eye(eye, color) {
                continue;
            }
            let mut number = eye;
            for side in sides(eye).into_iter().filter(|&side| self.at(side) != PointState::Edge) {
                match groups.iter().find(|(head, _)| *head == self.head(side)) {
                    None => groups.push((self.head(side), number)),
                    Some(&(_, known)) => {
                        let numbers = groups.iter_mut().map(|group| &mut group.1).chain(&mut eyes);
                        numbers.filter(|old| **old == number).for_each(|old| *old = known);
                        number = known;
                    }
                }
            }
            eyes.push(number);
        }
        let is_spare = |&at: &usize| eyes[..at].iter().filter(|&&eye| eye == eyes[at]).count() >= 2;
        (0..eyes.len()).filter(is_spare).count() as u16
    }
}
