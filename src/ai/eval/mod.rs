//! The static evaluation: how well a side stands in chess, on any board and with any army.

mod endings;
mod king;
mod pawns;
mod pieces;
mod shogi;
mod tapered;
mod terms;
mod values;
mod weights;

pub(super) use terms::PIECE_ROLES;
#[cfg(feature = "fit")]
pub use terms::largeness;
pub use terms::{Term, Weights};
pub use weights::FITTED;

use std::sync::Arc;

use strum::EnumCount;

use super::attack_map::{AttackBits, AttackMap};
use crate::board::{Board, ByColor, CELLS, Cell, Color, Offset, Square};
use crate::catalogue::{Kind, KindSet};
use crate::play::Position;
use crate::routes::Routes;
use crate::rules::AtomFate;
use pawns::PawnTable;
use pieces::SideSummary;
use tapered::TaperedScore;
use terms::{FILE_BANDS, ONE, RANK_BANDS, Role, WEIGHTS};
use values::Profile;

/// The hundredths of its best use that an atom is worth while it can still be fused.
const UNFUSED_SHARE: i32 = 45;
/// What a piece that is still to be built is taken to be worth.
const USUAL_PIECE_WORTH: i32 = 450;
/// More squares than this count as this many.
const MAX_MOBILITY: usize = 127;
/// How many sets of the pieces' roles there are.
const ROLE_SETS: usize = 1 << PIECE_ROLES;
/// With pieces of this worth for each file, or more, only the middlegame's weights count.
const MIDDLEGAME_MATERIAL: i32 = 750;
/// The steps from the endgame to the middlegame.
const TAPER_STEPS: i32 = 64;

/// A square's place on the board, looked up to spare the divisions.
#[derive(Clone, Copy, Default)]
struct Spot {
    file: u8,
    rank: u8,
    /// In sixteenths: 0 in a corner, and 1 in the middle.
    centrality: u8,
}

impl Spot {
    fn is_dark(&self) -> bool {
        (self.file + self.rank) & 1 == 0
    }
}

/// A weight for each rank or file of the board.
type Lines = [TaperedScore; 32];

/// The weights, worked out for one game's board and rules.
pub(super) struct Evaluator {
    weights: Box<[TaperedScore; WEIGHTS]>,
    routes: Arc<Routes>,
    profiles: [Profile; 64],
    spots: Box<[Spot; CELLS]>,
    /// The piece-square tables. By role: for each rank from its own edge, and for each file.
    placements: Box<[[Lines; 2]; Role::COUNT]>,
    /// The danger from a square near the king, by the roles that attack it.
    zone_dangers: [TaperedScore; ROLE_SETS],
    /// The least material, and without pawns the least lead, that usually mates: between a knight
    /// and a rook.
    mating_material: i32,
    /// In sixteenths.
    square_roots: [u8; MAX_MOBILITY + 1],
    /// By displacement, in sixteenths: a half on the same square, and minus a half across the board.
    nearness: [i8; Offset::TABLE],
    pawn_table: PawnTable,
    /// Only in shogi, which has an evaluation of its own.
    shogi: Option<Box<shogi::ControlWeights>>,
}

impl Evaluator {
    pub fn new(position: &Position, weights: &Weights) -> Evaluator {
        let rules = position.rules();
        let largeness = terms::largeness(rules.size());
        let blend = |small: i16, large: i16| {
            (f32::from(small) + f32::from(large - small) * largeness).round() as i32
        };
        let weights = Box::new(weights.map(|[small, large]| {
            TaperedScore::new(blend(small[0], large[0]), blend(small[1], large[1]))
        }));
        let passive = Profile::harmless(weights[Term::PassiveAtom.start()] * ONE);
        let mut evaluator = Evaluator {
            weights,
            routes: rules.routes.clone(),
            profiles: [passive; _],
            spots: Box::new([Spot::default(); _]),
            placements: Box::default(),
            zone_dangers: Default::default(),
            square_roots: std::array::from_fn(|count| ((count as f32).sqrt() * ONE as f32) as u8),
            nearness: [0; _],
            mating_material: 0,
            pawn_table: PawnTable::new(),
            shogi: None,
        };
        evaluator.fill_board_tables(position.board());
        evaluator.fill_profiles(position);
        if position.board().hands().is_some() {
            evaluator.set_up_shogi(position);
        }
        evaluator.mating_material = evaluator.kind_worth(Kind::Knight) * 4 / 3;
        evaluator.value_loose_atoms(position);
        evaluator
    }

    /// Fills in the tables that depend on the board alone.
    fn fill_board_tables(&mut self, board: &Board) {
        let last = i32::from(board.size()) - 1;
        let inward = |line: u8| i32::from(line) * (last - i32::from(line)) * 4 * ONE / last.pow(2);
        for square in board.squares() {
            let (file, rank) = (square.file(), square.rank());
            let centrality = ((inward(file) + inward(rank)) / 2) as u8;
            self.spots[square.index()] = Spot { file, rank, centrality };
        }
        for role in 0..Role::COUNT {
            for line in 0..=last {
                // A line's place is in sixteenths of a band. Between two bands it has some of each.
                let last_place = (RANK_BANDS as i32 - 1) * ONE;
                let place = line * last_place / last;
                let interpolate = |term, bands: usize, place: i32| {
                    let band = |band: i32| role * bands + (band as usize).min(bands - 1);
                    self.entry(term, band(place / ONE), ONE - place % ONE)
                        + self.entry(term, band(place / ONE + 1), place % ONE)
                };
                let as_rank = interpolate(Term::Rank, RANK_BANDS, place);
                let as_file = interpolate(Term::File, FILE_BANDS, place.min(last_place - place));
                let [ranks, files] = &mut self.placements[role];
                ranks[line as usize] = as_rank;
                files[line as usize] = as_file;
            }
        }
        for roles in 1..ROLE_SETS {
            let lowest = roles.trailing_zeros() as usize;
            let others = roles & (roles - 1);
            self.zone_dangers[roles] =
                self.zone_dangers[others] + self.entry(Term::DangerFromZone, lowest, ONE);
        }
        for files in -last..=last {
            for ranks in -last..=last {
                let distance = files.abs().max(ranks.abs()) * ONE / last;
                let offset = Offset::new((files as i8, ranks as i8));
                self.nearness[offset.index()] = (ONE / 2 - distance) as i8;
            }
        }
    }

    /// Gives a profile to each kind that can capture.
    fn fill_profiles(&mut self, position: &Position) {
        let rules = position.rules();
        let crowding = values::crowding(rules.size(), expected_units(position));
        self.profiles[usize::from(Cell::EMPTY.kind_index())] = Profile::default();
        for kind in rules.catalogue().kinds().iter() {
            if !kind.is_atom() || rules.atoms == AtomFate::Capture {
                let movement = rules.catalogue()[kind].movement();
                self.profiles[kind as usize] =
                    Profile::of(kind, movement, rules.size(), crowding, &self.weights);
            }
        }
    }

    /// An atom that can still be fused is worth a part of what it could become.
    fn value_loose_atoms(&mut self, position: &Position) {
        let rules = position.rules();
        let played = if position.phase().is_before_chess() {
            0
        } else {
            position.schedule().turns[position.turn()]
        };
        let fusible = rules.together || rules.combine_until.is_none_or(|last| played + 8 < last);
        for atom in KindSet::ATOMS.iter() {
            let worths_per_atom = rules.buildable().iter().filter_map(|kind| {
                let cost = rules.cost(kind);
                let uses_atom = cost.checked_sub(rules.cost(atom)).is_some();
                uses_atom.then(|| self.kind_worth(kind) / i32::from(cost.total()))
            });
            let worth = worths_per_atom.max().unwrap_or(0) * UNFUSED_SHARE / 100;
            let profile = &mut self.profiles[atom as usize];
            if rules.atoms == AtomFate::Removed {
                *profile = Profile::default();
            } else if fusible && worth > profile.worth {
                profile.worth = worth;
                profile.value = TaperedScore::new(worth, worth) * ONE;
            }
        }
    }

    /// Nothing for an empty square, or for a king.
    pub fn worth(&self, unit: Cell) -> i32 {
        self.profile(unit).worth
    }

    pub fn kind_worth(&self, kind: Kind) -> i32 {
        self.profiles[kind as usize].worth
    }

    /// Every weight for the middlegame, on this board.
    pub fn plain_weights(&self) -> impl Iterator<Item = i32> {
        self.weights.iter().map(|weight| weight.middlegame())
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
    pub fn scale(&self, position: &Position) -> f32 {
        let board = position.board();
        let mut material = self.material(board, Color::White) + self.material(board, Color::Black);
        if position.phase().is_before_chess() {
            material = material.max(USUAL_PIECE_WORTH * expected_units(position));
        }
        let size = f32::from(board.size().max(8)) / 8.0;
        128.0 * size * ((1.0 + material as f32 / 8000.0) * size).sqrt()
    }

    pub fn slides(&self, kind: Kind) -> bool {
        matches!(self.profiles[kind as usize].role, Role::Bishop | Role::Rook | Role::Queen)
    }

    pub fn attack_bits(&self, unit: Cell) -> AttackBits {
        self.profile(unit).attack_bits
    }

    /// False for a pile, and for an atom that the rules keep from capturing freely.
    pub fn can_attack(&self, unit: Cell) -> bool {
        self.attack_bits(unit) != 0
    }

    /// In sixteenths: 0 in a corner, and 1 in the middle.
    pub fn centrality(&self, square: Square) -> i32 {
        self.spot(square).centrality.into()
    }

    /// In king's steps.
    pub fn distance(&self, from: Square, to: Square) -> u8 {
        let (from, to) = (self.spot(from), self.spot(to));
        from.file.abs_diff(to.file).max(from.rank.abs_diff(to.rank))
    }

    /// Fills an attack map, with the units in the classes that their worths give them.
    pub fn map_attacks(&self, position: &Position, attacks: &mut AttackMap) {
        match &self.shogi {
            None => attacks.fill(position, |unit| self.attack_bits(unit)),
            Some(weights) => self.map_shogi_attacks(position, weights, attacks),
        }
    }

    /// The score for the side to move. `attacks` is what [`Self::map_attacks`] made of the position.
    pub fn evaluate(&self, position: &Position, attacks: &AttackMap) -> i32 {
        if self.shogi.is_some() {
            return self.evaluate_shogi(position, attacks);
        }
        let sides = self.summarise_both(position.board(), attacks);
        let sum = self.sum_of_terms(position, &sides, attacks);
        let taper = taper(position.board(), &sides);
        // Quartering first keeps the products of the largest armies within 32 bits.
        let blend = sum.middlegame() / 4 * taper + sum.endgame() / 4 * (TAPER_STEPS - taper);
        let score = blend / (TAPER_STEPS / 4 * ONE);
        self.adjust_for_ending(position, &sides, attacks, score)
    }

    /// The sums of the terms for the middlegame and for the endgame, each with how much it counts.
    #[cfg(feature = "fit")]
    pub fn sums(&self, position: &Position, attacks: &AttackMap) -> [(f32, f32); 2] {
        if self.shogi.is_some() {
            return [(self.evaluate_shogi(position, attacks) as f32, 1.0), (0.0, 0.0)];
        }
        let sides = self.summarise_both(position.board(), attacks);
        let sum = self.sum_of_terms(position, &sides, attacks);
        let share = taper(position.board(), &sides) as f32 / TAPER_STEPS as f32;
        let whole = |sixteenths: i32| sixteenths as f32 / ONE as f32;
        [(whole(sum.middlegame()), share), (whole(sum.endgame()), 1.0 - share)]
    }

    fn summarise_both(&self, board: &Board, attacks: &AttackMap) -> ByColor<SideSummary> {
        let pawns = self.pawn_structures(board, attacks);
        ByColor::from_fn(|color| self.summarise(board, color, pawns[color], attacks))
    }

    /// For the side to move, in sixteenths.
    fn sum_of_terms(
        &self,
        position: &Position,
        sides: &ByColor<SideSummary>,
        attacks: &AttackMap,
    ) -> TaperedScore {
        let board = position.board();
        let us = position.turn();
        let mut sum = self.term(Term::Tempo, ONE) + self.imbalance(board, us, sides);
        for color in Color::ALL {
            let score = sides[color].score
                + self.pawns_among_pieces(position, color, sides, attacks)
                + self.king_safety(position, color, &sides[!color], attacks)
                + self.threats(board, color, color == us, attacks);
            sum += score * if color == us { 1 } else { -1 };
        }
        sum
    }

    fn profile(&self, unit: Cell) -> &Profile {
        &self.profiles[usize::from(unit.kind_index())]
    }

    fn spot(&self, square: Square) -> &Spot {
        &self.spots[square.index()]
    }

    /// One weight of a term that has a table of them, times a count in sixteenths.
    fn entry(&self, term: Term, index: usize, sixteenths: i32) -> TaperedScore {
        self.weights[term.start() + index] * sixteenths
    }

    fn term(&self, term: Term, sixteenths: i32) -> TaperedScore {
        self.entry(term, 0, sixteenths)
    }

    fn flag(&self, term: Term, applies: bool) -> TaperedScore {
        self.term(term, i32::from(applies) * ONE)
    }
}

/// From 0 with bare kings to [`TAPER_STEPS`] in the middlegame.
fn taper(board: &Board, sides: &ByColor<SideSummary>) -> i32 {
    let material = sides[Color::White].piece_material + sides[Color::Black].piece_material;
    let middlegame = MIDDLEGAME_MATERIAL * i32::from(board.size());
    (material * TAPER_STEPS / middlegame).min(TAPER_STEPS)
}

/// How many units chess will be played with: before it, about one for every four atoms.
fn expected_units(position: &Position) -> i32 {
    let board = position.board();
    if !position.phase().is_before_chess() {
        return Color::ALL.iter().map(|&color| board.occupied(color).len() as i32).sum();
    }
    let mut atoms: i32 =
        Color::ALL.iter().map(|&color| i32::from(position.atoms(color).total())).sum();
    let squares = i32::from(board.size()).pow(2);
    if position.drops_are_open() {
        let stones = position.stones_left().filter(|_| !position.rules().fills_territory);
        atoms += stones.map_or(squares, |left| left as i32);
    }
    atoms.min(squares * 9 / 10) / 4
}
