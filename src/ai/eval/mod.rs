//! How well a side stands in chess, on any board and with any army.

mod cover;
mod endings;
mod king;
mod pawns;
mod shogi;
mod terms;
mod values;
mod weighing;
mod weights;

pub(super) use cover::Cover;
#[cfg(feature = "fit")]
pub use terms::largeness;
pub use terms::{Term, Weights};
pub use weights::FITTED;

use std::sync::Arc;

use strum::EnumCount;

use crate::board::{Board, CELLS, Cell, Color, Offset, Square};
use crate::catalogue::{Kind, KindSet};
use crate::play::Position;
use crate::routes::Routes;
use crate::rules::AtomFate;
use terms::{FILE_BANDS, ONE, Pair, RANK_BANDS, Role, WEIGHTS};
use values::Profile;
use weighing::STAGES;

/// The hundredths of its best use that an atom is worth while it can still be fused.
const UNFUSED_SHARE: i32 = 45;
/// More squares than this count as this many.
const MAX_MOBILITY: usize = 127;

/// A square's place on the board, looked up to spare the divisions.
#[derive(Clone, Copy, Default)]
struct Spot {
    file: u8,
    rank: u8,
    /// In sixteenths: 0 in a corner, and 1 in the middle.
    centre: u8,
}

/// A weight for each rank or file of the board.
type Lines = [Pair; 32];

/// The weights, worked out for one game's board and rules.
pub(super) struct Evaluator {
    weights: Box<[Pair; WEIGHTS]>,
    routes: Arc<Routes>,
    profiles: [Profile; 64],
    spots: Box<[Spot; CELLS]>,
    /// By role: for each rank from its own edge, and for each file.
    placings: Box<[[Lines; 2]; Role::COUNT]>,
    /// The danger from a square near the king, by the roles that attack it.
    zone_dangers: [Pair; cover::ROLES as usize + 1],
    /// The least force, and without pawns the least lead, that usually mates: between a knight and a rook.
    mating_force: i32,
    roots: [u8; MAX_MOBILITY + 1],
    /// By displacement, in sixteenths: a half on the same square, and minus a half across the board.
    nearness: [i8; Offset::TABLE],
    /// Only in shogi, which is judged in its own way.
    zones: Option<Box<shogi::Zones>>,
}

impl Evaluator {
    pub fn new(position: &Position, weights: &Weights) -> Evaluator {
        let (rules, size) = (position.rules(), position.rules().size());
        let largeness = terms::largeness(size);
        let blend = |small: i16, large: i16| {
            (f32::from(small) + f32::from(large - small) * largeness).round() as i32
        };
        let weights =
            Box::new(weights.map(|[small, large]| {
                Pair::new(blend(small[0], large[0]), blend(small[1], large[1]))
            }));
        let passive = Profile::harmless(weights[Term::PassiveAtom.start()] * ONE);
        let mut evaluator = Evaluator {
            weights,
            routes: rules.routes.clone(),
            profiles: [passive; _],
            spots: Box::new([Spot::default(); _]),
            placings: Box::default(),
            zone_dangers: Default::default(),
            roots: std::array::from_fn(|count| ((count as f32).sqrt() * ONE as f32) as u8),
            nearness: [0; _],
            mating_force: 0,
            zones: None,
        };
        evaluator.profiles[usize::from(Cell::EMPTY.kind_index())] = Profile::default();
        evaluator.chart(position.board());
        let crowding = values::crowding(size, expected_units(position));
        for kind in rules.catalogue().kinds().iter() {
            if !kind.is_atom() || rules.atoms == AtomFate::Capture {
                let movement = rules.catalogue()[kind].movement();
                let is_plain = rules.routes.moves(Cell::of(Color::White, kind)).is_plain();
                let profile = Profile::of(kind, movement, size, crowding, &evaluator.weights);
                evaluator.profiles[kind as usize] = Profile { is_plain, ..profile };
            }
        }
        if position.board().hands().is_some() {
            evaluator.learn_shogi(position);
        }
        evaluator.mating_force = evaluator.kind_worth(Kind::Knight) * 4 / 3;
        evaluator.value_loose_atoms(position);
        evaluator
    }

    /// Fills in the tables that depend on the board alone.
    fn chart(&mut self, board: &Board) {
        let last = i32::from(board.size()) - 1;
        let inward = |line: u8| i32::from(line) * (last - i32::from(line)) * 4 * ONE / last.pow(2);
        for square in board.squares() {
            let (file, rank) = (square.file(), square.rank());
            let centre = ((inward(file) + inward(rank)) / 2) as u8;
            self.spots[square.index()] = Spot { file, rank, centre };
        }
        for role in 0..Role::COUNT {
            for line in 0..=last {
                // In sixteenths of a band. Between two bands a line has some of each.
                let place = line * (RANK_BANDS as i32 - 1) * ONE / last;
                let from_edge = place.min((RANK_BANDS as i32 - 1) * ONE - place);
                let read = |term, bands: usize, place: i32| {
                    let band = |band: i32| role * bands + (band as usize).min(bands - 1);
                    self.entry(term, band(place / ONE), ONE - place % ONE)
                        + self.entry(term, band(place / ONE + 1), place % ONE)
                };
                let weights =
                    [read(Term::Rank, RANK_BANDS, place), read(Term::File, FILE_BANDS, from_edge)];
                for (lines, weight) in self.placings[role].iter_mut().zip(weights) {
                    lines[line as usize] = weight;
                }
            }
        }
        for roles in 1..self.zone_dangers.len() {
            self.zone_dangers[roles] = self.zone_dangers[roles & (roles - 1)]
                + self.entry(Term::DangerFromZone, roles.trailing_zeros() as usize, ONE);
        }
        for files in -last..=last {
            for ranks in -last..=last {
                let far = files.abs().max(ranks.abs()) * ONE / last;
                self.nearness[Offset::new((files as i8, ranks as i8)).index()] =
                    (ONE / 2 - far) as i8;
            }
        }
    }

    fn value_loose_atoms(&mut self, position: &Position) {
        let rules = position.rules();
        let played = if position.phase().is_before_chess() {
            0
        } else {
            position.schedule().turns[position.turn()]
        };
        let fusible = rules.together || rules.combine_until.is_none_or(|last| played + 8 < last);
        for atom in KindSet::ATOMS.iter() {
            let rates = rules.buildable().iter().filter_map(|kind| {
                let cost = rules.cost(kind);
                cost.checked_sub(rules.cost(atom))?;
                Some(self.kind_worth(kind) / i32::from(cost.total()))
            });
            let promise = rates.max().unwrap_or(0) * UNFUSED_SHARE / 100;
            let profile = &mut self.profiles[atom as usize];
            if rules.atoms == AtomFate::Removed {
                *profile = Profile::default();
            } else if fusible && promise > profile.worth {
                (profile.worth, profile.value) = (promise, Pair::new(promise, promise) * ONE);
            }
        }
    }

    /// Nothing for an empty square, or for a king.
    #[inline]
    pub fn worth(&self, unit: Cell) -> i32 {
        self.profile(unit).worth
    }

    pub fn kind_worth(&self, kind: Kind) -> i32 {
        self.profiles[kind as usize].worth
    }

    /// What a new piece of `color` is likely to come to, against the pieces that the enemy has built.
    pub fn potential(&self, kind: Kind, board: &Board, color: Color) -> i32 {
        let role = self.role(kind).filter(|_| self.zones.is_none());
        let Some(role) = role else { return self.kind_worth(kind) };
        // Two imagined pieces that favour no role keep the enemy's first from deciding everything.
        let (mut edge, mut pieces, worth) = (Pair::default(), 2, self.kind_worth(kind));
        for &square in board.occupied(!color) {
            let kind = board.unit_at(square).and_then(|unit| unit.kind());
            if let Some(enemy) = kind.and_then(|kind| self.role(kind)) {
                (edge, pieces) = (edge + self.matchup(role, enemy, ONE), pieces + 1);
            }
        }
        let own =
            Term::Potential.place_of(kind).map_or(Pair::default(), |place| self.weights[place]);
        let hundredths = values::rounded(own * ONE + self.entry(Term::PotentialOfRole, role, ONE));
        let edge = (values::rounded(edge) / pieces).clamp(-worth / 5, worth / 5);
        (worth + edge) * (100 + hundredths).max(20) / 100
    }

    /// `None` for an atom, a pawn or a king.
    pub fn role(&self, kind: Kind) -> Option<usize> {
        let role = self.profiles[kind as usize].role;
        (role < Role::Pawn && !kind.is_atom()).then_some(role as usize)
    }

    /// The worth of all of a side's units.
    pub fn material(&self, board: &Board, color: Color) -> i32 {
        let units = board.occupied(color).iter().map(|&square| self.worth(board.cell(square)));
        units.sum::<i32>() + self.hand(board, color)
    }

    /// The lead at which a side's odds are e to 1. It takes more when the armies or the board are larger.
    pub fn scale(&self, board: &Board) -> f32 {
        let material = self.material(board, Color::White) + self.material(board, Color::Black);
        let size = f32::from(board.size().max(8)) / 8.0;
        128.0 * size * ((1.0 + material as f32 / 8000.0) * size).sqrt()
    }

    pub fn slides(&self, kind: Kind) -> bool {
        matches!(self.profiles[kind as usize].role, Role::Bishop | Role::Rook | Role::Queen)
    }

    /// A unit's bits in a [`Cover`].
    #[inline]
    pub fn mark(&self, unit: Cell) -> u16 {
        self.profile(unit).mark
    }

    /// In sixteenths: 0 in a corner, and 1 in the middle.
    #[inline]
    pub fn centrality(&self, square: Square) -> i32 {
        self.spot(square).centre.into()
    }

    /// In king's steps.
    #[inline]
    pub fn distance(&self, from: Square, to: Square) -> u8 {
        let (from, to) = (self.spot(from), self.spot(to));
        from.file.abs_diff(to.file).max(from.rank.abs_diff(to.rank))
    }

    /// The score for the side to move. Fills in `cover` on the way.
    pub fn evaluate(&self, position: &Position, cover: &mut Cover) -> i32 {
        if let Some(zones) = &self.zones {
            return self.evaluate_shogi(position, zones, cover);
        }
        let (sum, sides) = self.weigh(position, cover);
        let ((full, ending), stage) = (sum.split(), weighing::stage(position.board(), &sides));
        let score = (full / 4 * stage + ending / 4 * (STAGES - stage)) / (STAGES / 4 * ONE);
        self.adjust_for_ending(position, &sides, cover, score)
    }

    /// The sums of the terms with full armies and in an ending, and how much each counts.
    #[cfg(feature = "fit")]
    pub fn sums(&self, position: &Position, cover: &mut Cover) -> [(f32, f32); 2] {
        let (sum, sides) = self.weigh(position, cover);
        let ((full, ending), share) =
            (sum.split(), weighing::stage(position.board(), &sides) as f32 / STAGES as f32);
        [(full as f32 / ONE as f32, share), (ending as f32 / ONE as f32, 1.0 - share)]
    }

    #[inline]
    fn profile(&self, unit: Cell) -> &Profile {
        &self.profiles[usize::from(unit.kind_index())]
    }

    #[inline]
    fn spot(&self, square: Square) -> &Spot {
        &self.spots[square.index()]
    }

    #[inline(always)]
    fn entry(&self, term: Term, index: usize, sixteenths: i32) -> Pair {
        self.weights[term.start() + index] * sixteenths
    }

    #[inline(always)]
    fn term(&self, term: Term, sixteenths: i32) -> Pair {
        self.entry(term, 0, sixteenths)
    }

    #[inline(always)]
    fn flag(&self, term: Term, applies: bool) -> Pair {
        self.term(term, i32::from(applies) * ONE)
    }
}

/// How many units chess will be played with: before it, about one for every four atoms.
fn expected_units(position: &Position) -> i32 {
    let board = position.board();
    if !position.phase().is_before_chess() {
        return Color::ALL.iter().map(|&color| board.occupied(color).len() as i32).sum();
    }
    let atoms: i32 = Color::ALL.iter().map(|&color| i32::from(position.atoms(color).total())).sum();
    let squares = i32::from(board.size()).pow(2);
    let to_come = position.stones_left().map_or(squares, |left| left as i32);
    (atoms + i32::from(position.drops_are_open()) * to_come).min(squares * 9 / 10) / 4
}
