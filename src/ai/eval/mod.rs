//! How well a side stands in chess, on any board and with any army.

mod cover;
mod endings;
mod pawns;
mod terms;
mod values;
mod weights;

pub(super) use cover::Cover;
pub(super) use terms::{Term, Weights};
pub(super) use weights::FITTED;

use crate::board::{Board, ByColor, CELLS, Cell, Color, Offset, Square};
use crate::catalogue::{Kind, KindSet};
use crate::play::{Position, ROUTES, Routes};
use crate::rules::AtomFate;
use pawns::Pawns;
use terms::{ONE, Pair};
use values::Profile;

/// With pieces of this worth on the board, or more, nothing of the ending's weights is used.
const FULL_ARMIES: i32 = 6000;
/// The hundredths of its best use that an atom is worth while it can still be fused.
const UNFUSED_SHARE: i32 = 45;
/// No kind covers more squares than this.
const MAX_MOBILITY: usize = 127;

/// A square's place on the board, looked up to spare the divisions.
#[derive(Clone, Copy, Default)]
struct Spot {
    file: u8,
    rank: u8,
    /// In sixteenths: 0 in a corner, and 1 in the middle.
    centre: u8,
    central_file: u8,
}

/// The weights, worked out for one game's board and rules.
pub(super) struct Evaluator {
    weights: Weights,
    routes: &'static Routes,
    profiles: [Profile; 64],
    spots: [Spot; CELLS],
    roots: [u8; MAX_MOBILITY + 1],
    /// By distance, in sixteenths: 1 on the same square, and 0 across the board.
    nearness: [u8; 32],
}

/// One side's sums.
#[derive(Clone, Copy, Default)]
struct Tally {
    score: Pair,
    /// The worth of its armed units, pawns aside.
    force: i32,
    pawns: i32,
}

impl Evaluator {
    pub fn new(position: &Position, weights: &Weights) -> Evaluator {
        let rules = position.rules();
        let last = i32::from(rules.size()) - 1;
        let passive = Profile::harmless(Pair::from(weights[Term::PassiveAtom as usize]) * ONE);
        let mut evaluator = Evaluator {
            weights: *weights,
            routes: &ROUTES,
            profiles: [passive; _],
            spots: [Spot::default(); _],
            roots: std::array::from_fn(|count| ((count as f32).sqrt() * ONE as f32) as u8),
            nearness: std::array::from_fn(|far| ((last - far as i32).max(0) * ONE / last) as u8),
        };
        evaluator.profiles[usize::from(Cell::EMPTY.kind_index())] = Profile::default();
        for square in position.board().squares() {
            let (file, rank) = (square.file(), square.rank());
            let inward =
                |line: u8| i32::from(line) * (last - i32::from(line)) * 4 * ONE / last.pow(2);
            let centre = ((inward(file) + inward(rank)) / 2) as u8;
            evaluator.spots[square.index()] =
                Spot { file, rank, centre, central_file: inward(file) as u8 };
        }
        for kind in Kind::ALL {
            if !kind.is_atom() || rules.atoms == AtomFate::Capture {
                evaluator.profiles[kind as usize] = Profile::of(kind, rules.size(), weights);
            }
        }
        evaluator.value_loose_atoms(position);
        evaluator
    }

    fn value_loose_atoms(&mut self, position: &Position) {
        let rules = position.rules();
        let played = if position.phase().is_before_chess() {
            0
        } else {
            position.state().turns[position.turn()]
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
                (profile.worth, profile.value) = (promise, Pair(promise, promise) * ONE);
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

    #[inline(always)]
    fn weigh(&self, position: &Position, cover: &mut Cover) -> (i32, ByColor<Tally>) {
        let (board, us) = (position.board(), position.turn());
        *cover = Cover::NONE;
        let pawns = Pawns::survey(self, position, cover);
        let mut sides = ByColor::<Tally>::default();
        for color in Color::ALL {
            sides[color] = self.army(position, color, &pawns, cover);
        }
        for color in Color::ALL {
            sides[color].pawns = pawns.count(color);
            sides[color].score += pawns.score(self, position, color, cover)
                + self.king_safety(board, color, cover)
                + self.threats(board, color, color == us, cover);
        }
        let Pair(full, ending) = sides[us].score - sides[!us].score + self.term(Term::Tempo, ONE);
        let stage = (sides[us].force + sides[!us].force).min(FULL_ARMIES) * 64 / FULL_ARMIES;
        ((full / 4 * stage + ending / 4 * (64 - stage)) / (16 * ONE), sides)
    }

    #[inline]
    fn army(&self, position: &Position, color: Color, pawns: &Pawns, cover: &mut Cover) -> Tally {
        let board = position.board();
        let armed = position.armed_kinds(board, color);
        let own = crate::board::Obstacles::own(color);
        let first_rank = if color == Color::White { 0 } else { board.size() - 1 };
        let near = |king: Option<Square>, square| {
            king.map_or(0, |king| {
                i32::from(self.nearness[usize::from(self.distance(king, square)) % 32])
            })
        };
        let (mut tally, mut diagonal_colours) = (Tally::default(), 0);

        for &square in board.occupied(color) {
            let unit = board.cell(square);
            let profile = self.profile(unit);
            tally.score += profile.value;
            if !unit.is_in(armed) || unit.is(Kind::Pawn) {
                continue;
            }
            let mut moves = 0;
            self.routes.moves(unit).each_target(board, color, square, |to| {
                cover.add(color, to, profile.class);
                let free =
                    board.cell(to).is_clear_of(own) & (cover.at(!color, to) & cover::PAWN == 0);
                moves += usize::from(free);
            });
            if unit.is(Kind::King) {
                continue;
            }
            let spot = self.spot(square);
            let [mobility, centre, approach] = if profile.slides {
                [Term::SliderMobility, Term::SliderCentre, Term::SliderNearEnemyKing]
            } else {
                [Term::LeaperMobility, Term::LeaperCentre, Term::LeaperNearEnemyKing]
            };
            tally.force += profile.worth;
            tally.score += self.term(
                mobility,
                i32::from(self.roots[moves & MAX_MOBILITY]) - profile.usual_mobility,
            ) + self.term(centre, i32::from(spot.centre) - ONE / 2)
                + self.term(approach, near(board.king(!color), square) - ONE / 2)
                + self.term(Term::NearOwnKing, near(board.king(color), square) - ONE / 2)
                + self.flag(Term::OnFirstRank, spot.rank == first_rank && !profile.slides_on_files)
                + self.flag(
                    Term::FileWithoutOwnPawn,
                    profile.slides_on_files && pawns.leave_open(color, spot.file),
                );
            diagonal_colours |= u8::from(profile.keeps_colour) << ((spot.file + spot.rank) & 1);
        }
        tally.score += self.flag(Term::BothDiagonalColours, diagonal_colours == 3);
        tally
    }

    #[inline]
    fn king_safety(&self, board: &Board, color: Color, cover: &Cover) -> Pair {
        let Some(king) = board.king(color) else { return Pair::default() };
        let (mut pressure, mut weak, mut flights, mut shield) = (0, 0, 0, 0);
        for step in Offset::STEPS {
            let (square, cell) = (king + step, board.cell(king + step));
            if cell != Cell::PADDING {
                let attackers = cover.at(!color, square);
                pressure += attackers.count_ones() as i32;
                weak += i32::from(attackers != 0 && !cover.twice_by(color, square));
                flights += i32::from(attackers == 0 && cell.is_empty());
            }
        }
        for files in -1..=1 {
            let [close, further] =
                [1, 2].map(|ranks| king + Offset::new((files, ranks * color.forward())));
            let screens = |square| {
                let cell = board.cell(square);
                cell.belongs_to(color) && self.class(cell) <= cover::PAWN
            };
            let is_edge = board.cell(king + Offset::new((files, 0))) == Cell::PADDING;
            shield +=
                if is_edge || screens(close) { ONE } else { i32::from(screens(further)) * ONE / 2 };
            pressure += i32::from(cover.by(!color, further) && board.contains(further));
        }
        let spot = self.spot(king);
        let advance = i32::from(board.depth(color, king)) * 2 * ONE / i32::from(board.size());
        self.term(Term::KingCentre, spot.centre.into())
            + self.term(Term::KingAdvance, advance.min(ONE))
            + self.term(Term::KingCentralFile, i32::from(spot.central_file).pow(2) / ONE)
            + self.term(Term::KingShield, shield)
            + self.term(Term::KingFlights, flights.min(3) * ONE)
            + self.term(Term::KingPressure, pressure * ONE)
            + self.term(Term::KingPressureSquared, pressure.min(16).pow(2))
            + self.term(Term::KingWeakSquares, weak * ONE)
    }

    /// What the units of `color` owe to being attacked or defended.
    #[inline]
    fn threats(&self, board: &Board, color: Color, to_move: bool, cover: &Cover) -> Pair {
        let (mut outranked, mut loose, mut defended) = (0, 0, 0);
        for &square in board.occupied(color) {
            let class = self.class(board.cell(square)) & !cover::KING;
            let is_defended = cover.by(color, square);
            outranked += i32::from(cover.by_weaker(!color, square, class));
            loose += i32::from((class != 0) & !is_defended & cover.by(!color, square));
            defended += i32::from((class > cover::PAWN) & is_defended);
        }
        let [threat, looseness] = if to_move {
            [Term::ThreatWaiting, Term::LooseWaiting]
        } else {
            [Term::ThreatToMove, Term::LooseToMove]
        };
        self.term(Term::Defended, defended * ONE)
            - self.term(threat, outranked * ONE)
            - self.term(looseness, loose * ONE)
    }

    #[inline]
    fn profile(&self, unit: Cell) -> &Profile {
        &self.profiles[usize::from(unit.kind_index())]
    }

    #[inline]
    fn spot(&self, square: Square) -> Spot {
        self.spots[square.index()]
    }

    #[inline]
    fn term(&self, term: Term, sixteenths: i32) -> Pair {
        Pair::from(self.weights[term as usize]) * sixteenths
    }

    #[inline]
    fn flag(&self, term: Term, applies: bool) -> Pair {
        self.term(term, i32::from(applies) * ONE)
    }
}
