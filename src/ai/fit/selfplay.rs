//! One quick game between two sets of weights, and what can be learnt from it.

use crate::ai::eval::{Evaluator, FITTED, Weights};
use crate::{Color, Position, SearchOptions};

/// A move gets this many nodes for each file of the board.
const NODES_PER_FILE: u32 = 150;
const MAX_PLIES: usize = 300;
/// A game is over once one side's chances have been this good for so many plies.
const HOPELESS: (f64, usize) = (0.985, 6);
/// How much of a position's target comes from the next position's target, not from its search.
const HINDSIGHT: f64 = 0.97;
/// Neighbouring positions say much the same, so only one in so many is kept.
const SAMPLING: usize = 3;

struct Moment {
    position: Position,
    /// White's chances, as the search saw them.
    chances: f64,
    is_calm: bool,
}

pub(super) struct Record {
    moments: Vec<Moment>,
    /// White's points.
    result: f64,
}

/// The lead at which a side's odds are e to 1. It takes more when the armies are larger.
pub(super) fn scale(position: &Position, evaluator: &Evaluator) -> f64 {
    let material: i32 =
        Color::ALL.map(|color| evaluator.material(position.board(), color)).iter().sum();
    170.0 * (1.0 + f64::from(material) / 8000.0).sqrt()
}

pub(super) fn logistic(lead: f64) -> f64 {
    1.0 / (1.0 + (-lead).exp())
}

/// `weights` are White's, then Black's.
pub(super) fn play(
    mut position: Position,
    weights: [&Weights; 2],
    rng: &mut fastrand::Rng,
) -> Record {
    let evaluator = Evaluator::new(&position, &FITTED);
    let nodes = Some(NODES_PER_FILE * u32::from(position.board().size()));
    let mut moments: Vec<Moment> = Vec::new();
    let result = loop {
        let latest = &moments[moments.len().saturating_sub(HOPELESS.1)..];
        let is_won = |side: f64| {
            latest.len() == HOPELESS.1
                && latest.iter().all(|moment| (moment.chances - 1.0 + side).abs() > HOPELESS.0)
        };
        if let Some(outcome) = position.outcome() {
            break outcome.winner.map_or(0.5, |winner| f64::from(winner == Color::White));
        } else if let Some(result) = [0.0, 1.0].into_iter().find(|&side| is_won(side)) {
            break result;
        } else if moments.len() == MAX_PLIES {
            break 0.5;
        }
        let options = SearchOptions { nodes, seed: rng.u64(..), ..SearchOptions::default() };
        let us = position.turn();
        let advice = position
            .search_with(weights[us as usize], &options, &|| 0.0)
            .expect("the game goes on");
        let lead = f64::from(advice.score * i32::from(us.forward())) / scale(&position, &evaluator);
        let before = position.clone();
        let played = position.play(&advice.action).expect("the search gives legal actions");
        let is_calm = played.captured.is_empty()
            && played.placed.is_empty()
            && !played.check
            && !before.is_check();
        moments.push(Moment { position: before, chances: logistic(lead), is_calm });
    };
    Record { moments, result }
}

impl Record {
    pub fn result_for(&self, color: Color) -> f64 {
        if color == Color::White { self.result } else { 1.0 - self.result }
    }

    /// Lines of rules, a position and White's chances in hindsight. An empty line ends the game.
    pub fn samples(&self) -> String {
        let (mut text, mut target, mut calm) = (String::new(), self.result, 0);
        for Moment { position, chances, is_calm } in self.moments.iter().rev() {
            target = HINDSIGHT * target + (1.0 - HINDSIGHT) * chances;
            calm += usize::from(*is_calm);
            if *is_calm && calm % SAMPLING == 0 {
                text += &format!("{}\t{position}\t{target:.4}\n", position.rules());
            }
        }
        text + "\n"
    }
}
