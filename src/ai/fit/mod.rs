//! Fits the evaluation's weights: plays games, learns from them, and tests what it learnt.

mod openings;
mod regression;
mod selfplay;

use std::error::Error;
use std::fmt::Write as _;
use std::fs;
use std::io::Write as _;

use strum::VariantNames;

use super::eval::{Evaluator, FITTED, Term, Weights};
use crate::{Color, Kind, Position};

const USAGE: &str = "Usage: fit GAMES_FILE WEIGHTS_FILE NEW_GAMES TEST_PAIRS";

/// Adds self-play games to a file, fits weights to all of it, and writes them out if they win.
pub fn run(arguments: &[String]) -> Result<(), Box<dyn Error>> {
    let [games_file, weights_file, games, pairs] = arguments else { return Err(USAGE.into()) };
    let (games, pairs): (u64, u64) = (games.parse()?, pairs.parse()?);

    let mut file = fs::OpenOptions::new().create(true).append(true).open(games_file)?;
    // Seeding from the file's length makes each run repeatable, and different from the last.
    let mut rng = fastrand::Rng::with_seed(file.metadata()?.len());
    for _ in 0..games {
        let opening = openings::random(&mut rng);
        file.write_all(selfplay::play(opening, [&FITTED; 2], &mut rng).samples().as_bytes())?;
    }

    let weights = regression::fit(&fs::read_to_string(games_file)?, &FITTED)?;
    print_worths(&weights)?;
    let mut points = 0.0;
    for _ in 0..pairs {
        let opening = openings::random(&mut rng);
        points +=
            selfplay::play(opening.clone(), [&weights, &FITTED], &mut rng).result_for(Color::White);
        points += selfplay::play(opening, [&FITTED, &weights], &mut rng).result_for(Color::Black);
    }
    println!("The new weights score {points} of {} against the old.", 2 * pairs);
    if points >= pairs as f64 {
        fs::write(weights_file, source_text(&weights)?)?;
        println!("Wrote {weights_file}.");
    }
    Ok(())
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
