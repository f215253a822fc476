//! Least squares from positions to how their games went on: Texel's tuning method, with targets as
//! in TD(λ).
//!
//! Each weight's part in a position is found by a finite difference, so the evaluation needs no
//! second form that could drift from the first. The score is nearly linear in the weights, and
//! Gauss-Newton steps deal with the rest.

use std::collections::BTreeMap;

use gochess::tuning::{Evaluator, FITTED, Term, Weights, largeness};
use gochess::{Action, Position};
use nalgebra::{DMatrix, DVector};
use rayon::prelude::*;

use crate::selfplay::{Record, logistic, sign};

/// The weights after these are those of the model of armies.
const WEIGHTS: usize = Term::ArmyRole.start();
const NUDGE: i16 = 4;
/// A position's target is a mean of the later searches' chances and the result. It looks about this
/// many plies ahead for each file, since a better army takes longer to tell on a larger board.
const HORIZON_PER_FILE: f64 = 6.0;
/// Each game gives at most this many positions, so that a quick mate counts as much as a long draw.
const SAMPLES: usize = 48;
/// How far a target strays from the truth, allowing for the positions of one game straying together.
const NOISE: f64 = 0.4;
/// How far a weight is expected to move: this much, and this share of itself.
const LEAST_SPREAD: f64 = 5.0;
const RELATIVE_SPREAD: f64 = 0.15;
/// Those for 19x19 move only this share of that. Few games are played there, and the others would
/// otherwise use these weights to tell 9x9 from 8x8.
pub const LARGE_BOARD_SPREAD: f64 = 0.1;
const BATCH: usize = 8192;
/// So many positions stay in the processor's cache, and its branches learn them.
const CACHED: usize = 16;

/// A quiet position, and the chances of the side to move in hindsight.
struct Sample {
    position: Position,
    target: f64,
    scale: f64,
}

impl Sample {
    fn guess(&self, evaluator: &Evaluator) -> f64 {
        logistic(f64::from(evaluator.weighted_sum(&self.position)) / self.scale)
    }
}

/// The derivatives of a loss by the weights.
struct Derivatives {
    gradient: DVector<f64>,
    hessian: DMatrix<f64>,
}

impl Derivatives {
    fn plus(self, other: Derivatives) -> Derivatives {
        Derivatives {
            gradient: self.gradient + other.gradient,
            hessian: self.hessian + other.hessian,
        }
    }
}

/// The weights after so many steps from the present ones.
pub fn fit(games: &[Record], steps: usize) -> Weights {
    let mut by_rules = BTreeMap::<String, Vec<Sample>>::new();
    for game in games {
        by_rules.entry(game.start.rules().to_string()).or_default().extend(samples(game));
    }
    let batches = Vec::from_iter(by_rules.values().flat_map(|samples| samples.chunks(BATCH)));
    let count: usize = batches.iter().map(|batch| batch.len()).sum();
    let error = |weights: &Weights| {
        let of_batch = |batch: &&[Sample]| {
            let evaluator = Evaluator::new(&batch[0].position, weights);
            batch
                .iter()
                .map(|sample| (sample.guess(&evaluator) - sample.target).powi(2))
                .sum::<f64>()
        };
        batches.par_iter().map(of_batch).sum::<f64>() / count as f64
    };
    let mut best = (error(&FITTED), FITTED);
    println!("Mean squared error over {count} positions: {:.5}", best.0);
    for _ in 0..steps {
        let weights = best.1;
        let Derivatives { gradient, hessian } = batches
            .par_iter()
            .map(|batch| squared_error(batch, &weights))
            .chain([prior(&weights)])
            .reduce_with(Derivatives::plus)
            .expect("there is the prior");
        let change =
            hessian.cholesky().expect("the prior makes it positive definite").solve(&gradient);
        // A whole step overshoots where the weights were too sure of themselves.
        for share in [1.0, 0.7, 0.4] {
            let mut tried = weights;
            for (weight, change) in numbers_mut(&mut tried).iter_mut().zip(&change) {
                *weight -= (share * change).round() as i16;
            }
            best = std::cmp::min_by(best, (error(&tried), tried), |a, b| a.0.total_cmp(&b.0));
        }
        println!("After a step: {:.5}", best.0);
    }
    best.1
}

fn numbers_mut(weights: &mut Weights) -> &mut [i16] {
    weights[..WEIGHTS].as_flattened_mut().as_flattened_mut()
}

fn samples(Record { start, plies, result }: &Record) -> Vec<Sample> {
    let mut position = start.clone();
    let evaluator = Evaluator::new(start, &FITTED);
    let mut moments = Vec::new();
    let step = plies.len() / SAMPLES + 1;
    let mut quiet_plies = 0;
    for (action, score) in plies {
        let before = position.clone();
        let scale = evaluator.scale(&position);
        let Ok(played) = position.play(action) else { return Vec::new() };
        let is_quiet = matches!(action, Action::Move(_))
            && played.captured.is_empty()
            && played.placed.is_empty()
            && !played.check
            && !before.is_check();
        quiet_plies += usize::from(is_quiet);
        let is_sample = is_quiet && quiet_plies % step == 0 && evaluator.is_weighed(&before);
        moments.push((logistic(f64::from(*score) / scale), scale, is_sample.then_some(before)));
    }
    let mut target = *result;
    let horizon = HORIZON_PER_FILE * f64::from(start.board().size());
    let sample = |(chances, scale, position): (f64, f64, Option<Position>)| {
        target += (chances - target) / horizon;
        let position = position?;
        Some(Sample { target: 0.5 + (target - 0.5) * sign(position.turn()), scale, position })
    };
    moments.into_iter().rev().filter_map(sample).collect()
}

/// The derivatives of the squared error, for positions under the same rules.
fn squared_error(batch: &[Sample], weights: &Weights) -> Derivatives {
    let any = &batch[0].position;
    let plain = Evaluator::new(any, weights);
    let mut rows = Vec::new();
    let mut residuals = DVector::<f32>::zeros(batch.len());
    for (sample @ Sample { position, target, scale }, residual) in batch.iter().zip(&mut residuals)
    {
        let sums = plain.sums(position);
        let guess = sample.guess(&plain);
        let steepness = guess * (1.0 - guess) / scale / f64::from(NUDGE) / NOISE;
        rows.push((rows.len(), position, sums, steepness as f32));
        *residual = ((guess - target) / NOISE) as f32;
    }
    let nudged = Vec::from_iter((0..WEIGHTS).map(|weight| {
        let mut nudged = *weights;
        nudged[weight].as_flattened_mut().iter_mut().for_each(|number| *number += NUDGE);
        Evaluator::new(any, &nudged)
    }));
    let mut jacobian = DMatrix::<f32>::zeros(batch.len(), 2 * WEIGHTS);
    for rows in rows.chunks(CACHED) {
        for (weight, evaluator) in nudged.iter().enumerate() {
            for &(row, position, before, steepness) in rows {
                let after = evaluator.sums(position);
                for stage in [0, 1] {
                    let (now, _) = after[stage];
                    let (was, share) = before[stage];
                    jacobian[(row, 2 * weight + stage)] = (now - was) * share * steepness;
                }
            }
        }
    }
    let transposed = jacobian.transpose();
    let gradient = &transposed * residuals;
    let hessian = transposed * jacobian;
    // What holds for this board is shared between the weights for 8x8 and for 19x19.
    let large = f64::from(largeness(any.board().size()));
    let share = |number: usize| if number & 2 == 0 { 1.0 - large } else { large };
    let source = |number: usize| number / 4 * 2 + number % 2;
    let gradient = |i, _| share(i) * f64::from(gradient[source(i)]);
    let hessian = |i, j| share(i) * share(j) * f64::from(hessian[(source(i), source(j))]);
    let size = 4 * WEIGHTS;
    Derivatives {
        gradient: DVector::from_fn(size, gradient),
        hessian: DMatrix::from_fn(size, size, hessian),
    }
}

/// The derivatives of a Gaussian prior around the present weights, which hold what earlier games
/// have shown.
fn prior(weights: &Weights) -> Derivatives {
    let mut old = FITTED;
    let mut present = *weights;
    let old = numbers_mut(&mut old);
    let present = numbers_mut(&mut present);
    let change = DVector::from_fn(old.len(), |i, _| f64::from(present[i] - old[i]));
    let precision = DVector::from_fn(old.len(), |i, _| {
        let spread = LEAST_SPREAD + f64::from(old[i].abs()) * RELATIVE_SPREAD;
        let is_for_large_board = i & 2 != 0;
        (spread * if is_for_large_board { LARGE_BOARD_SPREAD } else { 1.0 }).powi(-2)
    });
    Derivatives {
        gradient: precision.component_mul(&change),
        hessian: DMatrix::from_diagonal(&precision),
    }
}
