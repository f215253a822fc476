//! What each kind is worth on a board of a given size and crowding.

use super::tapered::TaperedScore;
use super::terms::{ONE, Role, Term, WEIGHTS};
use crate::ai::attack_map::{self, AttackBits};
use crate::catalogue::{Kind, Mobility, Movement, Way};

/// However odd its moves, a piece is worth this much for each square that it reaches.
const LEAST_PER_SQUARE: f32 = 4.0;
/// The squares that a piece must reach, on average, to be in each higher class of an attack map.
const CLASS_THRESHOLDS: [f32; 4] = [4.2, 7.8, 12.5, 22.0];

/// All that the evaluation knows about one kind.
#[derive(Clone, Copy, Default)]
pub(super) struct Profile {
    /// In sixteenths, with its usual mobility on a board with the usual crowd.
    pub value: TaperedScore,
    /// One round figure for exchanges and plans, on the board at hand.
    pub worth: i32,
    pub role: Role,
    /// What it leaves on the squares that it attacks. None, for a unit that cannot capture.
    pub attack_bits: AttackBits,
    /// The square root of the moves that it usually has, in sixteenths.
    pub usual_mobility: i32,
    /// How many of those moves can be blocked.
    pub blockable: i32,
    pub slides_on_files: bool,
    pub is_colour_bound: bool,
}

/// By how many sixteenths the units are more than the usual crowd, of 2.3 for each file.
pub(super) fn crowding(size: u8, units: i32) -> i32 {
    (units * 7 / i32::from(size) - ONE).min(2 * ONE)
}

impl Profile {
    /// A unit that attacks nothing.
    pub fn harmless(value: TaperedScore) -> Profile {
        Profile { value, worth: rounded(value), ..Profile::default() }
    }

    pub fn of(
        kind: Kind,
        movement: &Movement,
        size: u8,
        crowding: i32,
        weights: &[TaperedScore; WEIGHTS],
    ) -> Profile {
        let reach = Mobility::of(movement, size);
        let total = reach.total();
        let confinement = movement.confinement();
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
        let least = if kind == Kind::King { 0.0 } else { LEAST_PER_SQUARE * total };
        let value_by = |half: fn(TaperedScore) -> i32| {
            let weight = |place: usize| half(weights[place]) as f32;
            let sum: f32 = counts.iter().map(|&(term, count)| weight(term.start()) * count).sum();
            let correction = Term::Correction.place_of(kind).map_or(0.0, weight);
            (sum.max(least) * (1.0 + correction / 100.0) * ONE as f32) as i32
        };
        let value =
            TaperedScore::new(value_by(TaperedScore::middlegame), value_by(TaperedScore::endgame));
        let role = role_of(kind, movement, &reach);
        let blockable = (reach.slides + reach.second_legs / 2.0).round() as i32;
        let value_in_crowd = value + weights[Term::Crowding.start()] * (blockable * crowding);
        let keeps_colour = |way: &Way| (way.path.to.0 + way.path.to.1) % 2 == 0;
        Profile {
            value,
            worth: rounded(value_in_crowd).max(rounded(value) / 2),
            role,
            attack_bits: attack_bits_of(role, total),
            usual_mobility: ((total * 0.8).sqrt() * ONE as f32) as i32,
            blockable,
            slides_on_files: reach.slides_on_files,
            is_colour_bound: confinement == 0.5 && movement.ways().iter().all(keeps_colour),
        }
    }
}

/// One figure for a value in sixteenths, in which the middlegame counts twice.
pub(super) fn rounded(value: TaperedScore) -> i32 {
    (2 * value.middlegame() + value.endgame()) / (3 * ONE)
}

fn attack_bits_of(role: Role, squares_reached: f32) -> AttackBits {
    match role {
        Role::Pawn => attack_map::PAWN,
        Role::King => attack_map::KING,
        _ => {
            let passed = CLASS_THRESHOLDS.iter().filter(|&&least| squares_reached > least).count();
            attack_map::class_bit(1 + passed) | 1 << role as u16
        }
    }
}

fn role_of(kind: Kind, movement: &Movement, reach: &Mobility) -> Role {
    // A bit for each square of the 5x5 block around the piece that it reaches.
    let mut near = 0_u32;
    for way in movement.ways() {
        let (files, ranks) = way.path.to;
        if files.abs().max(ranks.abs()) <= 2 {
            near |= 1 << (5 * (files + 2) + ranks + 2);
        }
    }
    // A piece is great if it reaches more of those than a knight or a rook.
    let is_great = near.count_ones() > 8;
    let slides = reach.slides > 0.0;
    match kind {
        Kind::King => Role::King,
        Kind::Pawn => Role::Pawn,
        _ if !slides && is_great => Role::GreatLeaper,
        _ if !slides => Role::Leaper,
        _ if is_great => Role::Queen,
        _ if reach.slides_on_files => Role::Rook,
        _ => Role::Bishop,
    }
}
