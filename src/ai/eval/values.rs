//! What each kind is worth on a board of a given size and crowding.

use super::cover;
use super::terms::{ONE, Pair, Role, Term, WEIGHTS};
use crate::catalogue::{Kind, Mobility, Movement, Way};

/// However odd its moves, a piece is worth this much for each square that it reaches.
const LEAST_PER_SQUARE: f32 = 4.0;

/// All that the evaluation knows about one kind.
#[derive(Clone, Copy, Default)]
pub(super) struct Profile {
    /// In sixteenths, with its usual mobility on a board with the usual crowd.
    pub value: Pair,
    /// One round figure for exchanges and plans, on the board at hand.
    pub worth: i32,
    pub role: Role,
    /// Its bits in a [`cover::Cover`].
    pub mark: u16,
    /// The square root of the moves that it usually has, in sixteenths.
    pub usual_mobility: i32,
    /// How many of those moves can be blocked.
    pub blockable: i32,
    pub slides_on_files: bool,
    pub keeps_colour: bool,
    /// See [`crate::routes::Moves::is_plain`].
    pub is_plain: bool,
}

/// By how many sixteenths the units are more than the usual crowd, of 2.3 for each file.
#[inline]
pub(super) fn crowding(size: u8, units: i32) -> i32 {
    (units * 7 / i32::from(size) - ONE).min(2 * ONE)
}

impl Profile {
    /// A unit that attacks nothing.
    pub fn harmless(value: Pair) -> Profile {
        Profile { value, worth: rounded(value), ..Profile::default() }
    }

    pub fn of(
        kind: Kind,
        movement: &Movement,
        size: u8,
        crowding: i32,
        weights: &[Pair; WEIGHTS],
    ) -> Profile {
        let reach = Mobility::of(movement, size);
        let (total, confinement) = (reach.total(), movement.confinement());
        let counts: &[(Term, f32)] = match kind {
            Kind::King => &[],
            Kind::Pawn => &[(Term::Pawn, 1.0)],
            _ => &[
                (Term::Steps, reach.steps),
                (Term::Jumps, reach.jumps),
                (Term::SecondLegs, reach.second_legs),
                (Term::Slides, reach.slides),
                (Term::LongLeaps, reach.long_leaps),
                (Term::LongSlides, reach.long_slides),
                (Term::Concentration, total * total / (total + 12.0)),
                (Term::Confinement, total * confinement),
            ],
        };
        let [full, ending] = [0, 1].map(|stage| {
            let weight = |pair: &Pair| <[i32; 2]>::from(pair.split())[stage] as f32;
            let sum: f32 =
                counts.iter().map(|&(term, count)| weight(&weights[term.start()]) * count).sum();
            let least = if kind == Kind::King { 0.0 } else { LEAST_PER_SQUARE * total };
            let correction = Term::Correction.place_of(kind).map(|place| &weights[place]);
            (sum.max(least) * (1.0 + correction.map_or(0.0, weight) / 100.0) * ONE as f32) as i32
        });
        let (value, role) = (Pair::new(full, ending), role_of(kind, movement, &reach));
        let blockable = (reach.slides + reach.second_legs / 2.0).round() as i32;
        let keeps_colour = |way: &Way| (way.path.to.0 + way.path.to.1) % 2 == 0;
        Profile {
            value,
            worth: rounded(value + weights[Term::Crowding.start()] * (blockable * crowding))
                .max(rounded(value) / 2),
            role,
            mark: cover::mark_of(role, total),
            usual_mobility: ((total * 0.8).sqrt() * ONE as f32) as i32,
            blockable,
            slides_on_files: reach.slides_on_files,
            keeps_colour: confinement == 0.5 && movement.ways().iter().all(keeps_colour),
            is_plain: false,
        }
    }
}

pub(super) fn rounded(value: Pair) -> i32 {
    let (full, ending) = value.split();
    (2 * full + ending) / (3 * ONE)
}

fn role_of(kind: Kind, movement: &Movement, reach: &Mobility) -> Role {
    // A piece is great if it reaches more of the squares within two steps than a knight or a rook.
    let near = movement.ways().iter().fold(0_u32, |near, way| {
        let (files, ranks) = way.path.to;
        if files.abs().max(ranks.abs()) > 2 { near } else { near | 1 << (5 * files + ranks + 12) }
    });
    match (kind, reach.slides > 0.0, near.count_ones() > 8) {
        (Kind::King, ..) => Role::King,
        (Kind::Pawn, ..) => Role::Pawn,
        (_, false, false) => Role::Leaper,
        (_, false, true) => Role::GreatLeaper,
        (_, true, true) => Role::Queen,
        _ if reach.slides_on_files => Role::Rook,
        _ => Role::Bishop,
    }
}
