//! How well a side stands in chess, on any board and with any army.

mod cover;
mod endings;
mod pawns;
mod terms;
mod values;
mod weighing;
mod weights;

pub(super) use cover::Cover;
pub use terms::{Term, Weights};
pub use weights::FITTED;

use std::sync::Arc;

use strum::EnumCount;

use crate::board::{Board, ByColor, CELLS, Cell, Color, Offset, Square};
use crate::catalogue::{Kind, KindSet};
use crate::play::Position;
use crate::routes::Routes;
use crate::rules::AtomFate;
use terms::{ONE, Pair};
use values::Profile;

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
    for_pawn: ByColor<Pair>,
    for_king: ByColor<Pair>,
}

impl Spot {
    fn of(square: Square, board: &Board, weights: &Weights) -> Spot {
        let (file, rank, last) = (square.file(), square.rank(), i32::from(board.size()) - 1);
        let inward = |line: u8| i32::from(line) * (last - i32::from(line)) * 4 * ONE / last.pow(2);
        let centre = (inward(file) + inward(rank)) / 2;
        let term = |term, sixteenths| Pair::of(term, weights) * sixteenths;
        let mut spot = Spot { file, rank, centre: centre as u8, ..Spot::default() };
        for color in Color::ALL {
            let advance = i32::from(board.depth(color, square)) * 2 * ONE / (last + 1);
            spot.for_pawn[color] =
                term(Term::PawnAdvance, pawns::prospects(board.depth(!color, square)))
                    + term(Term::PawnCentre, centre.pow(3) / (ONE * ONE));
            spot.for_king[color] = term(Term::KingCentre, centre)
                + term(Term::KingAdvance, advance.min(ONE))
                + term(Term::KingCentralFile, inward(file).pow(2) / ONE);
        }
        spot
    }
}

/// The weights, worked out for one game's board and rules.
pub(super) struct Evaluator {
    weights: [Pair; Term::COUNT],
    routes: Arc<Routes>,
    profiles: [Profile; 64],
    spots: Box<[Spot; CELLS]>,
    /// The least force, and without pawns the least lead, that usually mates: between a knight and a rook.
    mating_force: i32,
    roots: [u8; MAX_MOBILITY + 1],
    /// By displacement, in sixteenths: a half on the same square, and minus a half across the board.
    nearness: [i8; Offset::TABLE],
}

impl Evaluator {
    pub fn new(position: &Position, weights: &Weights) -> Evaluator {
        let rules = position.rules();
        let passive = Profile::harmless(Pair::of(Term::PassiveAtom, weights) * ONE);
        let mut evaluator = Evaluator {
            weights: std::array::from_fn(|term| {
                Pair::new(weights[term][0].into(), weights[term][1].into())
            }),
            routes: rules.routes.clone(),
            profiles: [passive; _],
            spots: Box::new([Spot::default(); _]),
            roots: std::array::from_fn(|count| ((count as f32).sqrt() * ONE as f32) as u8),
            nearness: [0; _],
            mating_force: 0,
        };
        evaluator.profiles[usize::from(Cell::EMPTY.kind_index())] = Profile::default();
        for square in position.board().squares() {
            evaluator.spots[square.index()] = Spot::of(square, position.board(), weights);
        }
        let last = rules.size() as i8 - 1;
        for files in -last..=last {
            for ranks in -last..=last {
                let far = i32::from(files.abs().max(ranks.abs())) * ONE / i32::from(last);
                evaluator.nearness[Offset::new((files, ranks)).index()] = (ONE / 2 - far) as i8;
            }
        }
        for kind in rules.catalogue().kinds().iter() {
            if !kind.is_atom() || rules.atoms == AtomFate::Capture {
                let movement = rules.catalogue()[kind].movement();
                let is_plain = rules.routes.moves(Cell::of(Color::White, kind)).is_plain();
                evaluator.profiles[kind as usize] =
                    Profile { is_plain, ..Profile::of(kind, movement, rules.size(), weights) };
            }
        }
        evaluator.mating_force = evaluator.kind_worth(Kind::Knight) * 4 / 3;
        evaluator.value_loose_atoms(position);
        evaluator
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

    /// The worth of all of a side's units.
    pub fn material(&self, board: &Board, color: Color) -> i32 {
        board.occupied(color).iter().map(|&square| self.worth(board.cell(square))).sum()
    }

    /// A unit's bit in a [`Cover`].
    #[inline]
    pub fn class(&self, unit: Cell) -> u8 {
        self.profile(unit).class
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
        let (score, sides) = self.weigh(position, cover);
        self.adjust_for_ending(position, &sides, cover, score)
    }

    /// The part of the score that the weights decide.
    #[cfg(feature = "fit")]
    pub fn weighted_sum(&self, position: &Position, cover: &mut Cover) -> i32 {
        self.weigh(position, cover).0
    }

    #[inline]
    fn profile(&self, unit: Cell) -> &Profile {
        &self.profiles[usize::from(unit.kind_index())]
    }

    #[inline]
    fn spot(&self, square: Square) -> &Spot {
        &self.spots[square.index()]
    }

    #[inline]
    fn term(&self, term: Term, sixteenths: i32) -> Pair {
        self.weights[term as usize] * sixteenths
    }

    #[inline]
    fn flag(&self, term: Term, applies: bool) -> Pair {
        self.term(term, i32::from(applies) * ONE)
    }
}
