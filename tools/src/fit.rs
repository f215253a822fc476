//! Fits the evaluation's weights: plays games, learns from them, and tests what it learnt.

use std::error::Error;
use std::fmt::Write as _;
use std::fs;
use std::io::Write as _;
use std::path::PathBuf;

use fastrand::Rng;
use gochess::tuning::{Evaluator, FITTED, Style, Term, Weights};
use gochess::{Kind, Position};
use strum::VariantNames;

use crate::openings::Opening;
use crate::regression::{self, Scope};
use crate::selfplay::{self, Pace};

#[derive(clap::Args)]
pub struct Fit {
    /// How many games to add
    #[arg(default_value_t = 2000)]
    games: u32,
    /// How many pairs of games test the new weights
    #[arg(default_value_t = 200)]
    pairs: u32,
    #[arg(long, default_value = "build/fit-games.tsv")]
    games_file: PathBuf,
    #[arg(long, default_value = "src/ai/eval/weights.rs")]
    weights_file: PathBuf,
}

impl Fit {
    pub fn run(&self) -> Result<(), Box<dyn Error>> {
        let Fit { games, pairs, ref games_file, ref weights_file } = *self;
        let mut file = fs::OpenOptions::new().create(true).append(true).open(games_file)?;
        // Seeding from the file's length makes each run repeatable, and different from the last.
        let seed = file.metadata()?.len() as u32;
        let play = |rng: &mut Rng| {
            selfplay::play(Opening::Mixed.random(rng), [Style::default(); 2], Pace::Nodes, rng)
                .samples()
        };
        file.write_all(selfplay::repeat(0..games, seed, play).concat().as_bytes())?;

        let (games, mut best) = (fs::read_to_string(games_file)?, f64::from(pairs));
        for scope in [Scope::PieceValues, Scope::Everything] {
            let weights = regression::fit(&games, &FITTED, scope)?;
            print_worths(&weights)?;
            let points = points_against_the_old(&weights, pairs, !seed);
            println!("{scope:?}: the new weights score {points} of {} against the old.", 2 * pairs);
            if points > best {
                best = points;
                fs::write(weights_file, source_text(&weights)?)?;
                println!("Wrote {}.", weights_file.display());
            }
        }
        Ok(())
    }
}

fn points_against_the_old(weights: &Weights, pairs: u32, seed: u32) -> f64 {
    let styles = [Style::with_weights(weights), Style::default()];
    let play =
        |rng: &mut Rng| selfplay::play_pair(Opening::Mixed.random(rng), styles, Pace::Nodes, rng);
    2.0 * selfplay::repeat(0..pairs, seed, play).iter().sum::<f64>()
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
    let mut text =
        String::from("//! Written by `npm run fit`.\n\n#[doc(hidden)]\n#[rustfmt::skip]\n");
    text += "pub static FITTED: super::Weights = [\n";
    let names = Term::VARIANTS.iter().copied().chain(Kind::ALL.map(Kind::code));
    for ([full, ending], name) in weights.iter().zip(names) {
        writeln!(text, "    [{full:4}, {ending:4}], // {name}")?;
    }
    Ok(text + "];\n")
}
