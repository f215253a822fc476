//! Fits the evaluation's weights: plays games, learns from them, and tests what it learnt.

mod effects;
mod openings;
mod parallel;
mod regression;
mod selfplay;
pub mod trial;

use std::error::Error;
use std::fmt::Write as _;
use std::fs;
use std::io::Write as _;

use fastrand::Rng;
use strum::VariantNames;

use super::Style;
use super::eval::{Evaluator, FITTED, Term, Weights};
use crate::{Kind, Position};
use openings::Opening;
use regression::Scope;
use selfplay::Pace;

const USAGE: &str = "Usage: fit GAMES_FILE WEIGHTS_FILE NEW_GAMES TEST_PAIRS";

/// Adds self-play games to a file, fits weights to all of it, and writes them out if they win.
pub fn run(arguments: &[String]) -> Result<(), Box<dyn Error>> {
    let [games_file, weights_file, games, pairs] = arguments else { return Err(USAGE.into()) };
    let (games, pairs): (u32, u32) = (games.parse()?, pairs.parse()?);

    let mut file = fs::OpenOptions::new().create(true).append(true).open(games_file)?;
    // Seeding from the file's length makes each run repeatable, and different from the last.
    let seed = file.metadata()?.len() as u32;
    let mut samples = String::new();
    let play = |rng: &mut Rng| {
        selfplay::play(Opening::Mixed.random(rng), [Style::default(); 2], Pace::Nodes, rng)
            .samples()
    };
    parallel::repeat(games, seed, play, |game| samples += &game);
    file.write_all(samples.as_bytes())?;

    let (games, mut best) = (fs::read_to_string(games_file)?, f64::from(pairs));
    for scope in [Scope::PieceValues, Scope::Everything] {
        let weights = regression::fit(&games, &FITTED, scope)?;
        print_worths(&weights)?;
        let points = points_against_the_old(&weights, pairs, !seed);
        println!("{scope:?}: the new weights score {points} of {} against the old.", 2 * pairs);
        if points > best {
            best = points;
            fs::write(weights_file, source_text(&weights)?)?;
            println!("Wrote {weights_file}.");
        }
    }
    Ok(())
}

fn points_against_the_old(weights: &Weights, pairs: u32, seed: u32) -> f64 {
    let (styles, mut points) = ([Style { weights, ..Style::default() }, Style::default()], 0.0);
    let play =
        |rng: &mut Rng| selfplay::play_pair(Opening::Mixed.random(rng), styles, Pace::Nodes, rng);
    parallel::repeat(pairs, seed, play, |share| points += 2.0 * share);
    points
}

fn print_worths(weights: &Weights) -> Result<(), Box<dyn Error>> {
    for size in [8, 9, 13, 19] {
        let position = Position::new(format!("size={size},atoms=capture").parse()?);
        let evaluator = Evaluator::new(&position, weights);
        let worths =
            Kind::ALL.map(|kind| format!("{} {}", kind.code(), evaluator.kind_worth(kind)));
        println!("{size}x{size}: {}", worths.join(", "));
    }
    Ok(())
}

fn source_text(weights: &Weights) -> Result<String, std::fmt::Error> {
    let mut text = String::from("//! Written by `npm run fit`.\n\n#[rustfmt::skip]\n");
    text += "pub(in crate::ai) static FITTED: super::Weights = [\n";
    let names = Term::VARIANTS.iter().copied().chain(Kind::ALL.map(Kind::code));
    for ([full, ending], name) in weights.iter().zip(names) {
        writeln!(text, "    [{full:4}, {ending:4}], // {name}")?;
    }
    Ok(text + "];\n")
}
