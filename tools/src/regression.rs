//! Logistic regression from positions to their games' results.
//!
//! The score is close to linear in the weights. So each weight's part in a position is found by
//! nudging it, and the evaluation needs no second form that could drift from the first.

use std::collections::HashMap;
use std::error::Error;

use gochess::tuning::{Evaluator, Term, Weights};
use gochess::{Kind, Position};
use nalgebra::{DMatrix, DVector};
use strum::EnumCount;

use crate::selfplay::{logistic, scale, sign};

const NUDGE: i16 = 12;
/// Positions from one game are far from independent, so each counts as this much of a sample.
const EVIDENCE: f64 = 0.2;
/// How far a kind's correction is expected to be from zero, and from its other half.
const KIND_SPREAD: (f64, f64) = (9.0, 5.0);
const LINEARISATIONS: usize = 3;
const NEWTON_STEPS: usize = 2;

/// Which weights a fit may change.
#[derive(Clone, Copy, Debug)]
pub enum Scope {
    Everything,
    /// The pieces' corrections, and how their values grow with the board. The other terms are small,
    /// and a few thousand games can leave them noisier than they were.
    PieceValues,
}

impl Scope {
    fn includes(self, weight: usize) -> bool {
        let growth = Term::OnLargeBoard as usize..=Term::ConfinementOnLargeBoard as usize;
        let is_piece = weight >= Term::COUNT && weight != Term::COUNT + Kind::Pawn as usize;
        matches!(self, Scope::Everything) || growth.contains(&weight) || is_piece
    }
}

struct Sample {
    /// In log odds for the side to move: the score, and what each weight adds to it per unit.
    lead: f64,
    slopes: Vec<(usize, f64)>,
    target: f64,
}

pub fn fit(games: &str, old: &Weights, scope: Scope) -> Result<Weights, Box<dyn Error>> {
    (0..LINEARISATIONS)
        .try_fold(*old, |near, _| Ok(improve(&read(games, &near, scope)?, &near, old)))
}

/// The best weights if the score were linear in them, as it is at `near`.
fn improve(samples: &[Sample], near: &Weights, old: &Weights) -> Weights {
    let numbers = |weights: &Weights| -> Vec<_> {
        weights.as_flattened().iter().map(|&weight| f64::from(weight)).collect()
    };
    let (old, start) = (numbers(old), numbers(near));
    let mut change: DVector<f64> = DVector::zeros(start.len());
    for _ in 0..NEWTON_STEPS {
        let present: Vec<_> =
            start.iter().zip(&change).map(|(start, change)| start + change).collect();
        let (mut gradient, mut curvature) = prior(&old, &present);
        let mut error = 0.0;
        for Sample { lead, slopes, target } in samples {
            let guess =
                logistic(lead + slopes.iter().map(|&(i, slope)| slope * change[i]).sum::<f64>());
            error += (guess - target).powi(2) / samples.len() as f64;
            for &(i, slope) in slopes {
                gradient[i] += EVIDENCE * (guess - target) * slope;
                let bend = EVIDENCE * guess * (1.0 - guess) * slope;
                slopes.iter().for_each(|&(j, other)| curvature[(i, j)] += bend * other);
            }
        }
        println!("Mean squared error over {} positions: {error:.5}", samples.len());
        change -= curvature.cholesky().expect("the prior bends every way").solve(&gradient);
    }
    let mut new = *near;
    for (weight, change) in new.as_flattened_mut().iter_mut().zip(&change) {
        *weight += change.round() as i16;
    }
    new
}

fn read(games: &str, weights: &Weights, scope: Scope) -> Result<Vec<Sample>, Box<dyn Error>> {
    let mut evaluators = HashMap::new();
    let mut samples = Vec::new();
    for line in games.lines().filter(|line| !line.is_empty()) {
        let [rules, text, target] = line.split('\t').collect::<Vec<_>>()[..] else {
            return Err(format!("Not a sample: {line}").into());
        };
        let position = Position::from_text(rules.parse()?, text)?;
        let (plain, nudged) = evaluators.entry(rules).or_insert_with(|| {
            let nudged = |index: usize| {
                let mut weights = *weights;
                weights.as_flattened_mut()[index] += NUDGE;
                Evaluator::new(&position, &weights)
            };
            (
                Evaluator::new(&position, weights),
                (0..2 * weights.len()).map(nudged).collect::<Vec<_>>(),
            )
        });
        let (score, scale) = (plain.weighted_sum(&position), scale(&position, plain));
        // Where the rules for endings take over, the weights have no say.
        if (plain.evaluate(&position) - score).abs() > 20 + score.abs() / 4 {
            continue;
        }
        let slopes = nudged.iter().map(|nudged| nudged.weighted_sum(&position) - score);
        let slopes = slopes.map(|change| f64::from(change) / f64::from(NUDGE) / scale).enumerate();
        samples.push(Sample {
            lead: f64::from(score) / scale,
            slopes: slopes.filter(|&(i, slope)| slope != 0.0 && scope.includes(i / 2)).collect(),
            target: 0.5 + (target.parse::<f64>()? - 0.5) * sign(position.turn()),
        });
    }
    Ok(samples)
}

/// The pull of terms towards their old weights, and of kinds' corrections towards zero.
fn prior(old: &[f64], present: &[f64]) -> (DVector<f64>, DMatrix<f64>) {
    let (mut gradient, mut curvature) =
        (DVector::zeros(old.len()), DMatrix::zeros(old.len(), old.len()));
    for i in 0..old.len() {
        if i < 2 * Term::COUNT {
            curvature[(i, i)] = (8.0 + old[i].abs() / 4.0).powi(-2);
            gradient[i] = curvature[(i, i)] * (present[i] - old[i]);
        } else {
            let (to_zero, to_twin) = (KIND_SPREAD.0.powi(-2), KIND_SPREAD.1.powi(-2));
            let (own, twin) = (present[i], present[i ^ 1]);
            (curvature[(i, i)], curvature[(i, i ^ 1)]) = (to_zero + to_twin, -to_twin);
            gradient[i] = to_zero * own + to_twin * (own - twin);
        }
    }
    (gradient, curvature)
}
