//! Logistic regression from the armies that games began with to their results.
//!
//! The evaluation credits much of what a piece does to where it stands and what it threatens. The
//! army planner must know all that a piece will come to, so its model is fitted apart.

use gochess::Position;
use gochess::tuning::{Evaluator, FITTED, Term, Weights, largeness};
use nalgebra::{DMatrix, DVector};
use rayon::prelude::*;

use crate::regression::LARGE_BOARD_SPREAD;
use crate::selfplay::{Record, logistic};

const NEWTON_STEPS: usize = 8;
/// The model's weights are the last.
const FIRST: usize = Term::ArmyRole.start();
const ENTRIES: usize = FITTED.len() - FIRST;
/// Each entry on 8x8 and on 19x19, then what it is worth to have White on each.
const UNKNOWNS: usize = 2 * (ENTRIES + 1);

/// How many hundredths an unknown is expected to be from its present weight.
fn spread(unknown: usize) -> f64 {
    let place = FIRST + unknown / 2;
    let is_in = |term: Term| (term.start()..term.start() + term.entries()).contains(&place);
    let spread = if is_in(Term::ArmyKind) || is_in(Term::ArmyMatchup) { 8.0 } else { 15.0 };
    if unknown % 2 == 1 { spread * LARGE_BOARD_SPREAD } else { spread }
}

pub fn fit(games: &[Record], weights: &mut Weights) {
    let rows: Vec<_> = games.par_iter().map(|game| row(&game.start, weights)).collect();
    let precision = DVector::from_fn(UNKNOWNS, |unknown, _| spread(unknown).powi(-2));
    let present = DVector::from_fn(UNKNOWNS, |unknown, _| {
        weights.get(FIRST + unknown / 2).map_or(0.0, |weight| weight[unknown % 2][0].into())
    });
    let mut estimate = present.clone();
    for _ in 0..NEWTON_STEPS {
        let mut gradient = precision.component_mul(&(&estimate - &present));
        let mut hessian = DMatrix::from_diagonal(&precision);
        for ((lead, slopes), game) in rows.iter().zip(games) {
            let guess = logistic(lead + slopes.dot(&estimate));
            gradient += slopes * (guess - game.result);
            hessian.ger(guess * (1.0 - guess), slopes, slopes, 1.0);
        }
        let factors = hessian.cholesky().expect("the prior makes it positive definite");
        estimate -= factors.solve(&gradient) * 0.7;
    }
    let error = |estimate: &DVector<f64>| {
        let of_game = |((lead, slopes), game): (&(f64, DVector<f64>), &Record)| {
            (logistic(lead + slopes.dot(estimate)) - game.result).powi(2)
        };
        rows.iter().zip(games).map(of_game).sum::<f64>() / games.len() as f64
    };
    println!(
        "Mean squared error of the armies: {:.4}, then {:.4}",
        error(&present),
        error(&estimate)
    );
    for (entry, weight) in weights[FIRST..].iter_mut().enumerate() {
        *weight = [0, 1].map(|board| [estimate[2 * entry + board].round() as i16; 2]);
    }
}

/// White's lead in log odds, and what each unknown adds to it.
fn row(start: &Position, weights: &Weights) -> (f64, DVector<f64>) {
    let evaluator = Evaluator::new(start, weights);
    let scale = evaluator.scale(start);
    let large = f64::from(largeness(start.board().size()));
    let mut slopes = DVector::zeros(UNKNOWNS);
    let mut add = |entry: usize, slope: f64| {
        slopes[2 * entry] += slope * (1.0 - large);
        slopes[2 * entry + 1] += slope * large;
    };
    add(ENTRIES, 0.02);
    let material = evaluator.each_army_term(start, |place, amount| {
        add(place - FIRST, f64::from(amount) / scale / 100.0);
    });
    (f64::from(material) / scale, slopes)
}
