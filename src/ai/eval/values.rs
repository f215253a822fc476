//! What each kind is worth on a board of a given size.

use strum::EnumCount;

use super::cover;
use super::terms::{ONE, Pair, Term, Weights};
use crate::catalogue::{Kind, Manner};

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
}

impl Profile {
    /// A unit that attacks nothing.
    pub fn harmless(value: Pair) -> Profile {
        let (full, ending) = value.split();
        Profile { value, worth: (full + ending) / (2 * ONE), ..Profile::default() }
    }

    pub fn of(kind: Kind, size: u8, weights: &Weights) -> Profile {
        let reach = Reach::of(kind, size);
        let total = reach.steps + reach.jumps + reach.second_legs + reach.slides;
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
                (Term::Confinement, total * confinement(kind)),
            ],
        };
        let on_large_board: &[(Term, f32)] = match kind {
            Kind::King | Kind::Pawn => &[],
            _ => &[
                (Term::OnLargeBoard, 1.0),
                (Term::LongLeapsOnLargeBoard, reach.long_leaps / total),
                (Term::LongSlidesOnLargeBoard, reach.long_slides / total),
                (Term::ConcentrationOnLargeBoard, concentration),
                (Term::ConfinementOnLargeBoard, confinement(kind)),
            ],
        };
        let [full, ending] = [0, 1].map(|stage| {
            let weight = |index: usize| f32::from(weights[index][stage]);
            let sum = |counts: &[(Term, f32)]| -> f32 {
                counts.iter().map(|&(term, count)| weight(term as usize) * count).sum()
            };
            let growth = weight(Term::COUNT + kind as usize) + largeness * sum(on_large_board);
            (sum(counts) * (growth / 100.0).exp() * ONE as f32) as i32
        });
        let plain = Profile::harmless(Pair::new(full, ending));
        let either =
            |slider, leaper| Pair::of(if reach.slides > 0.0 { slider } else { leaper }, weights);
        Profile {
            class: cover::class_of(kind, total),
            usual_mobility: ((total * 0.8).sqrt() * ONE as f32) as i32,
            for_mobility: either(Term::SliderMobility, Term::LeaperMobility),
            for_centre: either(Term::SliderCentre, Term::LeaperCentre),
            for_approach: either(Term::SliderNearEnemyKing, Term::LeaperNearEnemyKing),
            slides_on_files: reach.slides_on_files,
            keeps_colour: confinement(kind) == 0.5,
            ..plain
        }
    }
}

/// How many squares a kind covers, on average over a board with the usual crowd on it.
#[derive(Default)]
struct Reach {
    steps: f32,
    jumps: f32,
    second_legs: f32,
    slides: f32,
    /// Those of all the above that lie three or more squares away.
    long_leaps: f32,
    long_slides: f32,
    slides_on_files: bool,
}

impl Reach {
    fn of(kind: Kind, size: u8) -> Reach {
        let side = f32::from(size);
        let crowd = 2.3 / side;
        let paths = kind.paths();
        let mut reach = Reach::default();
        for (index, path) in paths.iter().enumerate() {
            let (files, ranks) = (path.to.0.unsigned_abs(), path.to.1.unsigned_abs());
            let fits = |span: u8| f32::from(size.saturating_sub(span)) / side;
            let distance = files.max(ranks);
            let (sum, open) = match path.manner {
                _ if distance == 1 && path.manner != Manner::Slide => (&mut reach.steps, 1.0),
                Manner::Slide => {
                    reach.slides_on_files |= files == 0;
                    (&mut reach.slides, (1..distance).map(|_| 1.0 - crowd).product())
                }
                // A further path to a square counts only when all the earlier ones are shut.
                Manner::TwoLegs => {
                    let earlier = paths[..index].iter().filter(|other| other.to == path.to);
                    (&mut reach.second_legs, earlier.fold(1.0 - crowd, |open, _| open * crowd))
                }
                _ => (&mut reach.jumps, 1.0),
            };
            let squares = fits(files) * fits(ranks) * open;
            *sum += squares;
            match path.manner {
                _ if distance <= 2 => {}
                Manner::Slide => reach.long_slides += squares,
                _ => reach.long_leaps += squares,
            }
        }
        reach
    }
}

/// The part of the board that a kind can never visit.
fn confinement(kind: Kind) -> f32 {
    match kind {
        Kind::Alfil | Kind::Horse => 0.875,
        Kind::Dabbabah => 0.75,
        _ if kind.paths().iter().all(|path| (path.to.0 + path.to.1) % 2 == 0) => 0.5,
        _ => 0.0,
    }
}
