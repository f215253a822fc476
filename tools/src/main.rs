//! Self-play that tunes the computer, behind `npm run fit` and `npm run trial`.

mod armies;
mod fit;
mod openings;
mod regression;
mod selfplay;
mod sprt;
mod trial;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "npm run")]
enum Command {
    /// Adds self-play games to a file, fits weights to all of it, and writes them out if they win
    Fit(fit::Fit),
    /// Plays the search against itself with techniques switched off, and fails unless each helps
    Trial(trial::Trial),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Fit(fit) => fit.run(),
        Command::Trial(trial) => trial.run(),
    };
    result
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
