//! What each kind is worth on a board of a given size.

use strum::EnumCount;

use super::cover;
use super::terms::{ONE, Pair, Term, Weights};
use crate::catalogue::{Kind, Mobility, Movement, Way};

/// All that the evaluation knows about one kind.
#[derive(Clone, Copy, Default)]
pub(super) struct Profile {
    /// In sixteenths, with its usual mobility.
    pub value: Pair,
    /// One round figure for exchanges and plans.
    pub worth: i32,
    /// Its bit in a [`cover::Cover`].
    pub class: u8,
    /// The square root of the moves that it usually has, in sixteenths.
    pub usual_mobility: i32,
    /// The weights that differ between sliders and the rest.
    pub for_mobility: Pair,
    pub for_centre: Pair,
    pub for_approach: Pair,
    pub slides_on_files: bool,
    pub keeps_colour: bool,
    /// See [`crate::routes::Moves::is_plain`].
    pub is_plain: bool,
}

impl Profile {
    /// A unit that attacks nothing.
    pub fn harmless(value: Pair) -> Profile {
        let (full, ending) = value.split();
        Profile { value, worth: (full + ending) / (2 * ONE), ..Profile::default() }
    }

    pub fn of(kind: Kind, movement: &Movement, size: u8, weights: &Weights) -> Profile {
        let reach = Mobility::of(movement, size);
        let (total, confinement) = (reach.total(), movement.confinement());
        let largeness = (f32::from(size) - 8.0).max(0.0) / 11.0;
        let concentration = total / (total + 12.0);
        let counts: &[(Term, f32)] = match kind {
            Kind::King => &[],
            Kind::Pawn => &[(Term::Pawn, 1.0), (Term::PawnOnLargeBoard, largeness)],
            _ => &[
                (Term::Steps, reach.steps),
                (Term::Jumps, reach.jumps),
                (Term::SecondLegs, reach.second_legs),
                (Term::Slides, reach.slides),
                (Term::Concentration, total * concentration),
                (Term::Confinement, total * confinement),
            ],
        };
        let on_large_board: &[(Term, f32)] = match kind {
            Kind::King | Kind::Pawn => &[],
            _ => &[
                (Term::OnLargeBoard, 1.0),
                (Term::LongLeapsOnLargeBoard, reach.long_leaps / total),
                (Term::LongSlidesOnLargeBoard, reach.long_slides / total),
                (Term::ConcentrationOnLargeBoard, concentration),
                (Term::ConfinementOnLargeBoard, confinement),
            ],
        };
        let [full, ending] = [0, 1].map(|stage| {
            let weight = |index: usize| f32::from(weights[index][stage]);
            let sum = |counts: &[(Term, f32)]| -> f32 {
                counts.iter().map(|&(term, count)| weight(term as usize) * count).sum()
            };
            // An own piece has no correction of its own.
            let correction = weights.get(Term::COUNT + kind as usize).map_or(0, |pair| pair[stage]);
            let growth = f32::from(correction) + largeness * sum(on_large_board);
            (sum(counts) * (growth / 100.0).exp() * ONE as f32) as i32
        });
        let plain = Profile::harmless(Pair::new(full, ending));
        let either =
            |slider, leaper| Pair::of(if reach.slides > 0.0 { slider } else { leaper }, weights);
        let keeps_colour = |way: &Way| (way.path.to.0 + way.path.to.1) % 2 == 0;
        Profile {
            class: cover::class_of(kind, total),
            usual_mobility: ((total * 0.8).sqrt() * ONE as f32) as i32,
            for_mobility: either(Term::SliderMobility, Term::LeaperMobility),
            for_centre: either(Term::SliderCentre, Term::LeaperCentre),
            for_approach: either(Term::SliderNearEnemyKing, Term::LeaperNearEnemyKing),
            slides_on_files: reach.slides_on_files,
            keeps_colour: confinement == 0.5 && movement.ways().iter().all(keeps_colour),
            ..plain
        }
    }
}
