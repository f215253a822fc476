//! Fits the evaluation's weights: plays games, learns from them, and tests what it learnt.

use std::error::Error;
use std::fmt::Write as _;
use std::fs;
use std::io::Write as _;
use std::path::PathBuf;

use fastrand::Rng;
use gochess::tuning::{Evaluator, Term, Tuning, Weights};
use gochess::{Kind, Position, Rules};
use strum::VariantArray;

use crate::openings::Opening;
use crate::selfplay::{self, Pace};
use crate::{armies, regression};

/// The steps of one fit.
const STEPS: usize = 2;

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
            let start = Opening::Mixed.random(rng);
            format!("{}\n", selfplay::play(start, [Tuning::default(); 2], Pace::Nodes, rng))
        };
        file.write_all(selfplay::repeat(0..games, seed, play).concat().as_bytes())?;

        let text = fs::read_to_string(games_file)?;
        let records = text.lines().map(str::parse).collect::<Result<Vec<_>, _>>();
        let records = records.map_err(|error| format!("{error}"))?;
        let mut weights = regression::fit(&records, STEPS);
        armies::fit(&records, &mut weights);
        print_worths(&weights)?;
        let points = points_against_the_old(&weights, pairs, !seed);
        println!("The new weights score {points} of {} against the old.", 2 * pairs);
        if points >= f64::from(pairs) {
            fs::write(weights_file, source_text(&weights)?)?;
            println!("Wrote {}.", weights_file.display());
        }
        Ok(())
    }
}

fn points_against_the_old(weights: &Weights, pairs: u32, seed: u32) -> f64 {
    let tunings = [Tuning::with_weights(weights), Tuning::default()];
    let play =
        |rng: &mut Rng| selfplay::play_pair(Opening::Mixed.random(rng), tunings, Pace::Nodes, rng);
    2.0 * selfplay::repeat(0..pairs, seed, play).iter().sum::<f64>()
}

fn print_worths(weights: &Weights) -> Result<(), Box<dyn Error>> {
    for size in [8, 9, 13, 19] {
        let position =
            Position::new(format!("size={size},atoms=capture,stones={}", 6 * size).parse()?);
        let evaluator = Evaluator::new(&position, weights);
        let worths = Kind::BUILT_IN.map(|kind| {
            let price = evaluator.price(kind, &position);
            format!("{} {} ({price})", kind.name(), evaluator.kind_worth(kind))
        });
        println!("{size}x{size}: {}", worths.join(", "));
    }
    Ok(())
}

fn source_text(weights: &Weights) -> Result<String, std::fmt::Error> {
    let mut text =
        String::from("//! Written by `npm run fit`.\n\n#[doc(hidden)]\n#[rustfmt::skip]\n");
    text += "pub static FITTED: super::Weights = [\n";
    for &term in Term::VARIANTS {
        for (entry, [small, large]) in weights[term.start()..][..term.entries()].iter().enumerate()
        {
            let name = match term {
                Term::Correction | Term::ArmyKind => {
                    Rules::default().catalogue()[Kind::BUILT_IN[entry]].code().to_owned()
                }
                _ if term.entries() > 1 => format!("{term:?} {entry}"),
                _ => format!("{term:?}"),
            };
            writeln!(text, "    [{small:4?}, {large:4?}], // {name}")?;
        }
    }
    Ok(text + "];\n")
}
