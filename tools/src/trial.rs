//! A match that shows what each of the search's techniques is worth.
//!
//! In each pair of games either side lacks a few techniques, drawn at random. So every game tests
//! several at once, and a regression tells their effects apart.

use std::error::Error;

use fastrand::Rng;
use gochess::tuning::{Style, Technique};
use strum::VariantArray;

use crate::effects::{Effect, Pair, effects};
use crate::openings::Opening;
use crate::selfplay::{self, Pace};

/// About how many techniques a side lacks. With more, it would no longer be like the real search.
const LACKING: f64 = 4.5;
/// A technique helps if it scores this many standard errors above a half.
const PROOF: f64 = 2.0;
/// For each technique. With fewer, the regression may not tell them apart at all.
const LEAST_PAIRS: usize = 10;
const PAIRS_PER_REPORT: u32 = 250;

#[derive(clap::Args)]
pub struct Trial {
    opening: Opening,
    /// How many pairs of games to play
    pairs: u32,
    /// Milliseconds a move
    ms: f64,
    seed: u32,
    /// Each a technique, or several joined by +; by default all, one by one
    techniques: Vec<String>,
}

impl Trial {
    pub fn run(&self) -> Result<(), Box<dyn Error>> {
        let Trial { opening, pairs: count, ms, seed, ref techniques } = *self;
        let bundles = bundles_named(techniques)?;
        let least = LEAST_PAIRS * bundles.len();
        if !(1.0..=60_000.0).contains(&ms) {
            return Err("A move must take from 1 to 60,000 milliseconds.".into());
        } else if (count as usize) < least {
            return Err(format!("This trial needs at least {least} pairs of games.").into());
        }

        let (mut pairs, mut unproven) = (Vec::new(), Vec::new());
        for first in (0..count).step_by(PAIRS_PER_REPORT as usize) {
            let numbers = first..count.min(first + PAIRS_PER_REPORT);
            pairs.extend(selfplay::repeat(numbers, seed, |rng| {
                play_pair(&bundles, opening, ms, rng)
            }));
            unproven = report(&bundles, &pairs)?;
        }
        match unproven.is_empty() {
            true => Ok(()),
            false => Err(format!("Not shown to help: {}.", unproven.join(", ")).into()),
        }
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
    let (mut bundles, mut seen) = (Vec::new(), Vec::new());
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

fn play_pair(bundles: &[Bundle], opening: Opening, ms: f64, rng: &mut Rng) -> Pair {
    let chance = (2.0 * LACKING / bundles.len() as f64).min(1.0);
    let mut styles = [Style::default(); 2];
    let mut edges = vec![0.0; bundles.len()];
    for (bundle, edge) in bundles.iter().zip(&mut edges) {
        if rng.f64() < chance {
            let loser = rng.usize(..2);
            bundle.techniques.iter().for_each(|&technique| styles[loser].switch_off(technique));
            *edge = [-1.0, 1.0][loser];
        }
    }
    let margin = selfplay::play_pair(opening.random(rng), styles, Pace::Ms(ms), rng) - 0.5;
    Pair { edges, margin }
}

/// Prints each technique's score, and returns the names of those that are not shown to help.
fn report(bundles: &[Bundle], pairs: &[Pair]) -> Result<Vec<String>, &'static str> {
    println!("\nAfter {} games:", 2 * pairs.len());
    let effects =
        effects(bundles.len(), pairs).ok_or("Too few games to tell the techniques apart.")?;
    let mut unproven = Vec::new();
    for (Bundle { name, .. }, effect) in bundles.iter().zip(effects) {
        let Effect { games, gain, standard_error } = effect;
        let (score, error) = (50.0 + 100.0 * gain, 100.0 * standard_error);
        let helps = gain > PROOF * standard_error;
        let verdict = if helps { "helps" } else { "unproven" };
        println!("{games:6} games  {score:5.1} ± {error:.1}  {verdict:8}  {name}");
        unproven.extend((!helps).then(|| name.clone()));
    }
    Ok(unproven)
}

#[cfg(test)]
mod tests {
    use clap::Parser;
    use gochess::{Position, SearchOptions};

    use super::*;
    use crate::Command;

    #[test]
    fn every_switch_changes_the_search() {
        let mut rng = Rng::with_seed(1);
        let positions: Vec<_> = (0..30).map(|_| Opening::Mixed.random(&mut rng)).collect();
        // Level 7 stops at the end of a depth, so its count of nodes tells two searches apart.
        let mut options = SearchOptions::default();
        (options.level, options.nodes) = (7, Some(200_000));
        let nodes = |position: &Position, style: Style| {
            style.search(position, &options, &|| 0.0).unwrap().nodes
        };
        for &technique in Technique::VARIANTS {
            let mut style = Style::default();
            style.switch_off(technique);
            let differs = |position| nodes(position, style) != nodes(position, Style::default());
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
            ("mixed 9 4 1 table", "at least 10 pairs"),
            ("mixed 500 4 1 table killer+table", "“table” is named twice"),
            ("mixed 500 4 1 table tabel", "no technique “tabel”"),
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
