//! Least squares from positions to how their games went on.
//!
//! Each weight's part in a position is found by nudging it, so the evaluation needs no second form
//! that could drift from the first. The score is nearly linear in the weights, and Gauss-Newton
//! steps deal with the rest.

use std::collections::BTreeMap;

use gochess::tuning::{Evaluator, FITTED, Term, Weights, largeness};
use gochess::{Action, Position};
use nalgebra::{DMatrix, DVector};
use rayon::prelude::*;
use strum::VariantArray;

use crate::selfplay::{Record, logistic, sign};

/// The rest are the builder's.
const WEIGHTS: usize = Term::PotentialOfRole.start();
const NUDGE: i16 = 4;
/// A position's target is a mean of the later searches' chances and the result. It looks about this
/// many plies ahead for each file, since a better army takes longer to tell on a larger board.
const FORESIGHT_PER_FILE: f64 = 6.0;
/// Each game gives at most this many positions, so that a quick mate counts as much as a long draw.
const SAMPLES: usize = 48;
/// How far a target strays from the truth, allowing for the positions of one game straying together.
const NOISE: f64 = 0.4;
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

/// The gradient and curvature of a loss.
struct Bowl(DVector<f64>, DMatrix<f64>);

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
        let Bowl(gradient, curvature) = batches
            .par_iter()
            .map(|batch| misfit(batch, &weights))
            .chain([prior(&weights)])
            .reduce_with(|Bowl(a, b), Bowl(c, d)| Bowl(a + c, b + d))
            .expect("there is the prior");
        let change = curvature.cholesky().expect("the prior bends every way").solve(&gradient);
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
    let (mut position, evaluator) = (start.clone(), Evaluator::new(start, &FITTED));
    let (mut moments, step) = (Vec::new(), plies.len() / SAMPLES + 1);
    let mut calm = 0;
    for (action, score) in plies {
        let (before, scale) = (position.clone(), evaluator.scale(&position));
        let Ok(played) = position.play(action) else { return Vec::new() };
        let is_calm = matches!(action, Action::Move(_))
            && played.captured.is_empty()
            && played.placed.is_empty()
            && !played.check
            && !before.is_check();
        calm += usize::from(is_calm);
        let is_sample = is_calm && calm % step == 0 && evaluator.is_weighed(&before);
        moments.push((logistic(f64::from(*score) / scale), scale, is_sample.then_some(before)));
    }
    let (mut target, foresight) = (*result, FORESIGHT_PER_FILE * f64::from(start.board().size()));
    let sample = |(chances, scale, position): (f64, f64, Option<Position>)| {
        target += (chances - target) / foresight;
        let position = position?;
        Some(Sample { target: 0.5 + (target - 0.5) * sign(position.turn()), scale, position })
    };
    moments.into_iter().rev().filter_map(sample).collect()
}

/// For positions under the same rules.
fn misfit(batch: &[Sample], weights: &Weights) -> Bowl {
    let any = &batch[0].position;
    let plain = Evaluator::new(any, weights);
    let (mut rows, mut misses) = (Vec::new(), DVector::<f32>::zeros(batch.len()));
    for (sample @ Sample { position, target, scale }, miss) in batch.iter().zip(&mut misses) {
        let (sums, guess) = (plain.sums(position), sample.guess(&plain));
        let steepness = guess * (1.0 - guess) / scale / f64::from(NUDGE) / NOISE;
        rows.push((rows.len(), position, sums, steepness as f32));
        *miss = ((guess - target) / NOISE) as f32;
    }
    let nudged = Vec::from_iter((0..WEIGHTS).map(|weight| {
        let mut nudged = *weights;
        nudged[weight].as_flattened_mut().iter_mut().for_each(|number| *number += NUDGE);
        Evaluator::new(any, &nudged)
    }));
    let mut slopes = DMatrix::<f32>::zeros(batch.len(), 2 * WEIGHTS);
    for rows in rows.chunks(CACHED) {
        for (weight, evaluator) in nudged.iter().enumerate() {
            for &(row, position, before, steepness) in rows {
                let after = evaluator.sums(position);
                for stage in [0, 1] {
                    let ((now, _), (was, share)) = (after[stage], before[stage]);
                    slopes[(row, 2 * weight + stage)] = (now - was) * share * steepness;
                }
            }
        }
    }
    let across = slopes.transpose();
    let (gradient, curvature) = (&across * misses, across * slopes);
    // What holds for this board is shared between the weights for 8x8 and for 19x19.
    let large = f64::from(largeness(any.board().size()));
    let share = |number: usize| if number & 2 == 0 { 1.0 - large } else { large };
    let source = |number: usize| number / 4 * 2 + number % 2;
    let gradient = |i, _| share(i) * f64::from(gradient[source(i)]);
    let curvature = |i, j| share(i) * share(j) * f64::from(curvature[(source(i), source(j))]);
    let size = 4 * WEIGHTS;
    Bowl(DVector::from_fn(size, gradient), DMatrix::from_fn(size, size, curvature))
}

/// What is believed before any game. The loss of each belief is its squared miss over its spread.
fn prior(weights: &Weights) -> Bowl {
    let (mut old, mut present) = (FITTED, *weights);
    let (old, present) = (numbers_mut(&mut old), numbers_mut(&mut present));
    let mut bowl = Bowl(DVector::zeros(old.len()), DMatrix::zeros(old.len(), old.len()));
    let mut believe = |parts: &[(usize, f64)], sum: f64, spread: f64| {
        let miss = parts.iter().map(|&(i, part)| part * f64::from(present[i])).sum::<f64>() - sum;
        for &(i, part) in parts {
            bowl.0[i] += part * miss / spread.powi(2);
            parts.iter().for_each(|&(j, other)| bowl.1[(i, j)] += part * other / spread.powi(2));
        }
    };
    for &term in Term::VARIANTS.iter().filter(|term| term.start() < WEIGHTS) {
        for (i, &was) in old.iter().enumerate().skip(4 * term.start()).take(4 * term.entries()) {
            let (was, entry) = (f64::from(was), i / 4 - term.start());
            let like = |other: usize| [(i, 1.0), (other, -1.0)];
            match term {
                Term::Correction => {
                    believe(&[(i, 1.0)], 0.0, 9.0);
                    believe(&like(i ^ 1), 0.0, 7.0);
                }
                Term::Matchup => believe(&[(i, 1.0)], 0.0, 20.0),
                // A table's mean belongs to the value of the kind, and its entries lie on a smooth curve.
                Term::Rank | Term::File => {
                    let bands = if term == Term::Rank { 8 } else { 4 };
                    let table = Vec::from_iter((0..bands).map(|band| (i + 4 * band, 1.0)));
                    match entry % bands {
                        0 => believe(&table, 0.0, 4.0),
                        _ => believe(&like(i - 4), 0.0, 14.0),
                    }
                }
                _ if term <= Term::PassiveAtom => believe(&[(i, 1.0)], was, 3.0 + was.abs() / 4.0),
                _ => believe(&[(i, 1.0)], was, 8.0 + was.abs() / 3.0),
            }
            if term > Term::PassiveAtom {
                believe(&like(i ^ 2), 0.0, 14.0 + was.abs() / 2.0);
            }
        }
    }
    bowl
}
