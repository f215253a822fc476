//! One quick game between two styles, and what can be learnt from it.

use std::ops::Range;

use cpu_time::ThreadTime;
use fastrand::Rng;
use gochess::tuning::{Evaluator, FITTED, Style};
use gochess::{Color, Position, SearchOptions};
use rayon::prelude::*;

const NODES_PER_FILE: u32 = 150;
const MAX_PLIES: usize = 200;
/// A game is over once one side's chances have been this good for so many plies.
const HOPELESS: (f64, usize) = (0.985, 6);
/// A position's target is a mean of the later searches' chances and the result. It looks about this
/// many plies ahead for each file, since a better army takes longer to tell on a larger board.
const FORESIGHT_PER_FILE: f64 = 8.0;
/// Each game gives about this many positions, so that a quick mate counts as much as a long draw.
const SAMPLES: usize = 12;

/// How long a move may take.
#[derive(Clone, Copy)]
pub enum Pace {
    /// So many nodes for each file of the board, which makes a game repeatable.
    Nodes,
    /// Milliseconds of processor time, so that speed counts and other work on the machine does not.
    Ms(f64),
}

struct Moment {
    position: Position,
    /// White's chances, as the search saw them.
    chances: f64,
    is_calm: bool,
}

pub struct Record {
    moments: Vec<Moment>,
    /// White's points.
    result: f64,
}

/// The lead at which a side's odds are e to 1. It takes more when the armies or the board are larger.
pub fn scale(position: &Position, evaluator: &Evaluator) -> f64 {
    let material = evaluator.material(position);
    170.0 * ((1.0 + f64::from(material) / 8000.0) * f64::from(position.board().size()) / 8.0).sqrt()
}

pub fn logistic(lead: f64) -> f64 {
    1.0 / (1.0 + (-lead).exp())
}

/// 1 for White and -1 for Black.
pub fn sign(color: Color) -> f64 {
    if color == Color::White { 1.0 } else { -1.0 }
}

/// Calls `play` on all cores, once for each number. Each call has random numbers of its own, so
/// the results do not depend on the number of cores.
pub fn repeat<T: Send>(
    numbers: Range<u32>,
    seed: u32,
    play: impl Fn(&mut Rng) -> T + Sync,
) -> Vec<T> {
    let rng = |number| Rng::with_seed(u64::from(seed) << 32 | u64::from(number));
    numbers.into_par_iter().with_max_len(1).map(|number| play(&mut rng(number))).collect()
}

/// The first style's share of the points, in two games with the colours changed.
pub fn play_pair(opening: Position, [first, second]: [Style; 2], pace: Pace, rng: &mut Rng) -> f64 {
    let as_white = play(opening.clone(), [first, second], pace, rng).result;
    let as_black = 1.0 - play(opening, [second, first], pace, rng).result;
    (as_white + as_black) / 2.0
}

/// `styles` are White's, then Black's.
pub fn play(mut position: Position, styles: [Style; 2], pace: Pace, rng: &mut Rng) -> Record {
    let evaluator = Evaluator::new(&position, &FITTED);
    let (ms, nodes) = match pace {
        Pace::Nodes => (None, Some(NODES_PER_FILE * u32::from(position.board().size()))),
        Pace::Ms(ms) => (Some(ms), None),
    };
    let start = ThreadTime::now();
    let clock = || start.elapsed().as_secs_f64() * 1000.0;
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
        let mut options = SearchOptions::default();
        (options.ms, options.nodes, options.seed) = (ms, nodes, rng.u64(..));
        let us = position.turn();
        let advice =
            styles[us as usize].search(&position, &options, &clock).expect("the game goes on");
        let lead = f64::from(advice.score) * sign(us) / scale(&position, &evaluator);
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
    /// Lines of rules, a position and White's chances in hindsight. An empty line ends the game.
    pub fn samples(&self) -> String {
        let cut_short = self.moments.get(MAX_PLIES - 1);
        let mut target = cut_short.map_or(self.result, |last| last.chances);
        let (mut text, mut calm) = (String::new(), 0);
        let step = (self.moments.iter().filter(|moment| moment.is_calm).count() / SAMPLES).max(1);
        for Moment { position, chances, is_calm } in self.moments.iter().rev() {
            target +=
                (chances - target) / (FORESIGHT_PER_FILE * f64::from(position.board().size()));
            calm += usize::from(*is_calm);
            if *is_calm && calm % step == 0 {
                text += &format!("{}\t{position}\t{target:.4}\n", position.rules());
            }
        }
        text + "\n"
    }
}
