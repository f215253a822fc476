//! A match that shows what each of the search's techniques is worth.
//!
//! In each pair of games either side lacks a few techniques, drawn at random. So every game tests
//! several at once, and a regression tells their effects apart.

use std::error::Error;

use fastrand::Rng;
use strum::VariantArray;

use super::effects::{Effect, Pair, effects};
use super::openings::Opening;
use super::parallel;
use super::selfplay::{self, Pace};
use crate::ai::Style;
use crate::ai::chess::Technique;

const USAGE: &str =
    "Usage: npm run trial mixed|orthodox|built|apart|mingled PAIRS MS SEED [TECHNIQUE...]";
/// About how many techniques a side lacks. With more, it would no longer be like the real search.
const LACKING: f64 = 4.5;
/// A technique helps if it scores this many standard errors above a half.
const PROOF: f64 = 2.0;
/// For each technique. With fewer, the regression may not tell them apart at all.
const LEAST_PAIRS: usize = 10;
const PAIRS_PER_REPORT: usize = 250;

/// Tries the named techniques, or all. It is an error if one is not shown to help.
pub fn run(arguments: &[String]) -> Result<(), Box<dyn Error>> {
    let [opening, count, ms, seed, names @ ..] = arguments else { return Err(USAGE.into()) };
    let (Ok(opening), Ok(count), Ok(ms), Ok(seed)) =
        (opening.parse(), count.parse::<u32>(), ms.parse(), seed.parse())
    else {
        return Err(USAGE.into());
    };
    let bundles = bundles_named(names)?;
    let least = LEAST_PAIRS * bundles.len();
    if !(1.0..=60_000.0).contains(&ms) {
        return Err("A move must take from 1 to 60,000 milliseconds.".into());
    } else if (count as usize) < least {
        return Err(format!("This trial needs at least {least} pairs of games.").into());
    }

    let mut pairs = Vec::new();
    let play = |rng: &mut Rng| play_pair(&bundles, opening, ms, rng);
    parallel::repeat(count, seed, play, |pair| {
        pairs.push(pair);
        if pairs.len() % PAIRS_PER_REPORT == 0 && pairs.len() < count as usize {
            report(&bundles, &pairs);
        }
    });
    match report(&bundles, &pairs) {
        unproven if unproven.is_empty() => Ok(()),
        unproven => Err(format!("Not shown to help: {}.", unproven.join(", ")).into()),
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
            bundle.techniques.iter().for_each(|&technique| styles[loser].handicap.add(technique));
            *edge = [-1.0, 1.0][loser];
        }
    }
    let margin = selfplay::play_pair(opening.random(rng), styles, Pace::Ms(ms), rng) - 0.5;
    Pair { edges, margin }
}

/// Prints each technique's score, and returns the names of those that are not shown to help.
fn report(bundles: &[Bundle], pairs: &[Pair]) -> Vec<String> {
    println!("\nAfter {} games:", 2 * pairs.len());
    let mut unproven = Vec::new();
    for (Bundle { name, .. }, effect) in bundles.iter().zip(effects(bundles.len(), pairs)) {
        let Effect { games, gain, standard_error } = effect;
        let (score, error) = (50.0 + 100.0 * gain, 100.0 * standard_error);
        let helps = gain > PROOF * standard_error;
        let verdict = if helps { "helps" } else { "unproven" };
        println!("{games:6} games  {score:5.1} ± {error:.1}  {verdict:8}  {name}");
        unproven.extend((!helps).then(|| name.clone()));
    }
    unproven
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Position, SearchOptions};

    #[test]
    fn every_switch_changes_the_search() {
        let mut rng = Rng::with_seed(1);
        let positions: Vec<_> = (0..30).map(|_| Opening::Mixed.random(&mut rng)).collect();
        // Level 7 stops at the end of a depth, so its count of nodes tells two searches apart.
        let options = SearchOptions { level: 7, nodes: Some(200_000), ..SearchOptions::default() };
        let nodes = |position: &Position, style| {
            position.search_with(style, &options, &|| 0.0).unwrap().nodes
        };
        for &technique in Technique::VARIANTS {
            let mut style = Style::default();
            style.handicap.add(technique);
            let differs = |position| nodes(position, style) != nodes(position, Style::default());
            assert!(positions.iter().any(differs), "{technique}");
        }
    }

    #[test]
    fn bad_arguments_are_refused_before_any_game() {
        for (arguments, cause) in [
            ("mixed 500 4", "Usage"),
            ("blitz 500 4 1", "Usage"),
            ("mixed many 4 1", "Usage"),
            ("mixed 500 0 1", "milliseconds"),
            ("mixed 500 NaN 1", "milliseconds"),
            ("mixed 9 4 1 table", "at least 10 pairs"),
            ("mixed 500 4 1 table killer+table", "“table” is named twice"),
            ("mixed 500 4 1 table tabel", "no technique “tabel”"),
        ] {
            let arguments: Vec<_> = arguments.split(' ').map(String::from).collect();
            let error = run(&arguments).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
