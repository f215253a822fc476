//! Logistic regression from the armies that games began with to their results.
//!
//! The evaluation credits much of what a piece does to where it stands and what it threatens. The
//! army planner must know all that a piece will come to, so that is fitted apart.

use gochess::tuning::{Evaluator, Term, Weights, largeness};
use gochess::{Color, Position};
use nalgebra::{DMatrix, DVector};
use rayon::prelude::*;

use crate::selfplay::{Record, logistic, sign};

/// How many hundredths a role's potential and a kind's are expected to be from zero.
const SPREADS: (f64, f64) = (30.0, 10.0);
const NEWTON_STEPS: usize = 8;
const ROLES: usize = Term::PotentialOfRole.entries();
const ENTRIES: usize = ROLES + Term::Potential.entries();
/// Each entry on 8x8 and on 19x19, then what it is worth to have White on each.
const UNKNOWNS: usize = 2 * (ENTRIES + 1);

pub fn fit(games: &[Record], weights: &mut Weights) {
    let first = Term::PotentialOfRole.start();
    weights[first..first + ENTRIES].fill([[0; 2]; 2]);
    let rows: Vec<_> = games.par_iter().map(|game| row(&game.start, weights)).collect();
    let precision = DVector::from_fn(UNKNOWNS, |unknown, _| match unknown / 2 {
        ROLES..ENTRIES => SPREADS.1.powi(-2),
        _ => SPREADS.0.powi(-2),
    });
    let mut estimate = DVector::<f64>::zeros(UNKNOWNS);
    for _ in 0..NEWTON_STEPS {
        let mut gradient = precision.component_mul(&estimate);
        let mut hessian = DMatrix::from_diagonal(&precision);
        for ((lead, slopes), game) in rows.iter().zip(games) {
            let guess = logistic(lead + slopes.dot(&estimate));
            gradient += slopes * (guess - game.result);
            hessian.ger(guess * (1.0 - guess), slopes, slopes, 1.0);
        }
        estimate -=
            hessian.cholesky().expect("the prior makes it positive definite").solve(&gradient)
                * 0.7;
    }
    for (entry, weight) in weights[first..first + ENTRIES].iter_mut().enumerate() {
        *weight = [0, 1].map(|board| [estimate[2 * entry + board].round() as i16; 2]);
    }
}

/// White's lead in log odds, and what each unknown adds to it.
fn row(start: &Position, weights: &Weights) -> (f64, DVector<f64>) {
    let evaluator = Evaluator::new(start, weights);
    let scale = evaluator.scale(start);
    let large = f64::from(largeness(start.board().size()));
    let mut lead = 0.0;
    let mut slopes = DVector::zeros(UNKNOWNS);
    let mut add = |entry: usize, slope: f64| {
        slopes[2 * entry] += slope * (1.0 - large);
        slopes[2 * entry + 1] += slope * large;
    };
    add(ENTRIES, sign(Color::White) / 100.0);
    for (_, unit) in start.board().units() {
        let Some(kind) = unit.kind() else { continue };
        let worth = f64::from(evaluator.potential(kind, start, unit.color)) * sign(unit.color);
        lead += worth / scale;
        if let Some(role) = evaluator.role(kind) {
            add(role, worth / scale / 100.0);
            add(ROLES + kind as usize, worth / scale / 100.0);
        }
    }
    (lead, slopes)
}
