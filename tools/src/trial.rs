//! A match that shows whether a technique of the search helps.

use std::error::Error;

use gochess::tuning::{Technique, Tuning};
use strum::VariantArray;

use crate::openings::Opening;
use crate::selfplay::{self, Pace};
use crate::sprt::{self, Verdict};

/// The test looks at the score after every so many pairs.
const PAIRS_PER_LOOK: u32 = 10;

#[derive(clap::Args)]
pub struct Trial {
    opening: Opening,
    /// The most pairs of games for each technique
    pairs: u32,
    /// Milliseconds a move
    ms: f64,
    seed: u32,
    /// Each a technique, or several joined by +; by default all, one by one
    techniques: Vec<String>,
}

impl Trial {
    pub fn run(&self) -> Result<(), Box<dyn Error>> {
        let mut bundles = bundles_named(&self.techniques)?;
        if !(1.0..=60_000.0).contains(&self.ms) {
            return Err("A move must take from 1 to 60,000 milliseconds.".into());
        } else if self.pairs < PAIRS_PER_LOOK {
            return Err(format!("A trial needs at least {PAIRS_PER_LOOK} pairs of games.").into());
        }
        bundles.retain(|bundle| self.test(bundle) != Verdict::Helps);
        let unproven = Vec::from_iter(bundles.into_iter().map(|bundle| bundle.name));
        match unproven.is_empty() {
            true => Ok(()),
            false => Err(format!("Not shown to help: {}.", unproven.join(", ")).into()),
        }
    }

    fn test(&self, Bundle { name, techniques }: &Bundle) -> Verdict {
        let mut tunings = [Tuning::default(); 2];
        techniques.iter().for_each(|&technique| tunings[1].switch_off(technique));
        let mut scores = Vec::new();
        let mut verdict = Verdict::Undecided;
        while verdict == Verdict::Undecided && scores.len() < self.pairs as usize {
            let first = scores.len() as u32;
            let numbers = first..self.pairs.min(first + PAIRS_PER_LOOK);
            scores.extend(selfplay::repeat(numbers, self.seed, |rng| {
                selfplay::play_pair(self.opening.random(rng), tunings, Pace::Ms(self.ms), rng)
            }));
            verdict = sprt::verdict(&scores);
        }
        let (mean, error) = sprt::estimate(&scores);
        let games = 2 * scores.len();
        println!(
            "{name}: {:.1} ± {:.1} in {games} games. {verdict:?}.",
            100.0 * mean,
            100.0 * error
        );
        verdict
    }
}

/// Techniques that are switched as one. Several that each gain too little to measure may do so together.
struct Bundle {
    name: String,
    techniques: Vec<Technique>,
}

/// Each name is a technique, or several joined by `+`. No names mean each technique alone.
fn bundles_named(names: &[String]) -> Result<Vec<Bundle>, String> {
    let all: Vec<_> = Technique::VARIANTS.iter().map(Technique::to_string).collect();
    let mut bundles = Vec::new();
    let mut seen = Vec::new();
    for name in if names.is_empty() { &all } else { names } {
        let first = seen.len();
        for part in name.split('+') {
            let technique = part.parse().map_err(|_| {
                format!("There is no technique “{part}”. Choose from: {}.", all.join(", "))
            })?;
            if seen.contains(&technique) {
                return Err(format!("“{part}” is named twice."));
            }
            seen.push(technique);
        }
        bundles.push(Bundle { name: name.clone(), techniques: seen[first..].to_vec() });
    }
    Ok(bundles)
}

#[cfg(test)]
mod tests {
    use clap::Parser;
    use fastrand::Rng;
    use gochess::{Position, SearchOptions};

    use super::*;
    use crate::Command;

    #[test]
    fn every_switch_changes_the_search() {
        let mut rng = Rng::with_seed(1);
        let positions: Vec<_> = (0..30).map(|_| Opening::Mixed.random(&mut rng)).collect();
        // Level 7 stops at the end of a depth, so its count of nodes tells two searches apart.
        let mut options = SearchOptions::default();
        options.level = 7;
        options.nodes = Some(200_000);
        let nodes = |position: &Position, tuning: Tuning| {
            selfplay::think(&mut tuning.engine(&|| 0.0), position, &options).nodes
        };
        for &technique in Technique::VARIANTS {
            let mut tuning = Tuning::default();
            tuning.switch_off(technique);
            let differs = |position| nodes(position, tuning) != nodes(position, Tuning::default());
            assert!(positions.iter().any(differs), "{technique}");
        }
    }

    #[test]
    fn bad_arguments_are_refused_before_any_game() {
        for (arguments, cause) in [
            ("mixed 500 4", "Usage"),
            ("blitz 500 4 1", "possible values"),
            ("mixed many 4 1", "invalid value 'many'"),
            ("mixed 500 0 1", "milliseconds"),
            ("mixed 500 NaN 1", "milliseconds"),
            ("mixed 9 4 1 history", "at least 10 pairs"),
            ("mixed 500 4 1 history killer+history", "“history” is named twice"),
            ("mixed 500 4 1 history histroy", "no technique “histroy”"),
        ] {
            let error = match Command::try_parse_from(format!("tools trial {arguments}").split(' '))
            {
                Ok(Command::Trial(trial)) => trial.run().unwrap_err().to_string(),
                other => other.err().unwrap().to_string(),
            };
            assert!(error.contains(cause), "{error}");
        }
    }
}
