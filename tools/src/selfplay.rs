//! One quick game between two tunings, and its record.

use std::error::Error;
use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use cpu_time::ThreadTime;
use fastrand::Rng;
use gochess::tuning::{Evaluator, FITTED, Tuning};
use gochess::{Action, Advice, Color, Engine, Position, SearchOptions};
use rayon::prelude::*;

const NODES: u32 = 3000;
/// A better army takes longer to tell on a larger board.
const PLIES_PER_FILE: usize = 22;
/// A game is adjudicated once one side's chances have been this good for so many plies.
const ADJUDICATION_CHANCES: f64 = 0.975;
const ADJUDICATION_PLIES: usize = 6;

/// How long a move may take.
#[derive(Clone, Copy)]
pub enum Pace {
    /// A fixed number of nodes, which makes a game repeatable.
    Nodes,
    /// Milliseconds of processor time, so that speed counts and other work on the machine does not.
    Ms(f64),
}

pub struct Record {
    pub start: Position,
    /// Each action, and the score for White that came with it.
    pub plies: Vec<(Action, i32)>,
    /// White's points or, in a game that was cut short, its last chances.
    pub result: f64,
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

/// The first tuning's share of the points, in two games with the colours changed.
pub fn play_pair(
    opening: Position,
    [first, second]: [Tuning; 2],
    pace: Pace,
    rng: &mut Rng,
) -> f64 {
    let as_white = play(opening.clone(), [first, second], pace, rng).result;
    let as_black = 1.0 - play(opening, [second, first], pace, rng).result;
    (as_white + as_black) / 2.0
}

/// `tunings` are White's, then Black's.
pub fn play(start: Position, tunings: [Tuning; 2], pace: Pace, rng: &mut Rng) -> Record {
    let mut position = start.clone();
    let size = start.board().size();
    let evaluator = Evaluator::new(&position, &FITTED);
    let (ms, nodes) = match pace {
        Pace::Nodes => (None, Some(NODES)),
        Pace::Ms(ms) => (Some(ms), None),
    };
    let began = ThreadTime::now();
    let clock = || began.elapsed().as_secs_f64() * 1000.0;
    let mut engines = tunings.map(|tuning| tuning.engine(&clock));
    let mut plies = Vec::new();
    let mut chances = Vec::<f64>::new();
    let result = loop {
        let latest = &chances[chances.len().saturating_sub(ADJUDICATION_PLIES)..];
        let is_near = |result: f64| {
            latest.len() == ADJUDICATION_PLIES
                && latest
                    .iter()
                    .all(|chances| 1.0 - (chances - result).abs() > ADJUDICATION_CHANCES)
        };
        if let Some(outcome) = position.outcome() {
            break outcome.winner.map_or(0.5, |winner| f64::from(winner == Color::White));
        } else if let Some(result) = [0.0, 1.0].into_iter().find(|&result| is_near(result)) {
            break result;
        } else if plies.len() == PLIES_PER_FILE * usize::from(size) {
            break latest[latest.len() - 1];
        }
        let mut options = SearchOptions::default();
        options.ms = ms;
        options.nodes = nodes;
        options.seed = rng.u64(..);
        let us = position.turn();
        let advice = think(&mut engines[us as usize], &position, &options);
        let score = advice.score * sign(us) as i32;
        chances.push(logistic(f64::from(score) / evaluator.scale(&position)));
        position.play(&advice.action).expect("the search gives legal actions");
        plies.push((advice.action, score));
    };
    Record { start, plies, result }
}

/// The advice that an engine ends with, in a game that is not over.
pub fn think(engine: &mut Engine, position: &Position, options: &SearchOptions) -> Advice {
    engine.start(position, options).expect("the game goes on");
    std::iter::from_fn(|| engine.think()).last().expect("a search has a step").advice
}

/// One line: the rules, the start, White's points, and each action with the score for White.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\t{}\t{:.3}", self.start.rules(), self.start, self.result)?;
        let catalogue = self.start.rules().catalogue();
        for (action, score) in &self.plies {
            write!(f, "\t{} {score}", catalogue.spell(action))?;
        }
        Ok(())
    }
}

impl FromStr for Record {
    type Err = Box<dyn Error + Send + Sync>;

    fn from_str(line: &str) -> Result<Record, Self::Err> {
        let [rules, start, result, plies @ ..] = &line.split('\t').collect::<Vec<_>>()[..] else {
            return Err(format!("Not a game: {line}").into());
        };
        let start = Position::from_text(rules.parse()?, start)?;
        let ply = |text: &&str| -> Result<_, Self::Err> {
            let (action, score) = text.split_once(' ').ok_or("An action has no score.")?;
            Ok((start.parse_action(action)?, score.parse()?))
        };
        let plies = plies.iter().map(ply).collect::<Result<_, _>>()?;
        Ok(Record { start, plies, result: result.parse()? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_record_keeps_a_promotion_to_an_own_piece() {
        let rules = "size=5,piece.X=NN,cost.X=3W".parse().unwrap();
        let start = Position::from_text(rules, "k4/4P/5/5/KX3 w chess").unwrap();
        let plies = vec![(start.parse_action("e4-e5=X").unwrap(), 700)];
        let record = Record { start, plies, result: 1.0 };
        assert_eq!(record.to_string().parse::<Record>().unwrap().plies, record.plies);
    }
}
