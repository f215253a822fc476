//! One quick game between two styles, and what can be learnt from it.

use cpu_time::ThreadTime;

use crate::ai::Style;
use crate::ai::eval::{Evaluator, FITTED};
use crate::{Color, Position, SearchOptions};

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
pub(super) enum Pace {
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

pub(super) struct Record {
    moments: Vec<Moment>,
    /// White's points.
    result: f64,
}

/// The lead at which a side's odds are e to 1. It takes more when the armies or the board are larger.
pub(super) fn scale(position: &Position, evaluator: &Evaluator) -> f64 {
    let material: i32 =
        Color::ALL.map(|color| evaluator.material(position.board(), color)).iter().sum();
    170.0 * ((1.0 + f64::from(material) / 8000.0) * f64::from(position.board().size()) / 8.0).sqrt()
}

pub(super) fn logistic(lead: f64) -> f64 {
    1.0 / (1.0 + (-lead).exp())
}

/// The first style's share of the points, in two games with the colours changed.
pub(super) fn play_pair(
    opening: Position,
    [first, second]: [Style; 2],
    pace: Pace,
    rng: &mut fastrand::Rng,
) -> f64 {
    let as_white = play(opening.clone(), [first, second], pace, rng).result;
    let as_black = 1.0 - play(opening, [second, first], pace, rng).result;
    (as_white + as_black) / 2.0
}

/// `styles` are White's, then Black's.
pub(super) fn play(
    mut position: Position,
    styles: [Style; 2],
    pace: Pace,
    rng: &mut fastrand::Rng,
) -> Record {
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
        let options = SearchOptions { ms, nodes, seed: rng.u64(..), ..SearchOptions::default() };
        let us = position.turn();
        let advice =
            position.search_with(styles[us as usize], &options, &clock).expect("the game goes on");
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
