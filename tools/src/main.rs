//! Self-play that tunes the computer, behind `npm run train`, `npm run fit` and `npm run trial`.

mod armies;
mod drop_game;
mod drop_games;
mod fit;
mod openings;
mod playout;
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
    /// Plays the drops of many games for tools/train, over standard input and output
    #[command(hide = true)]
    DropGames(drop_games::DropGames),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Fit(fit) => fit.run(),
        Command::Trial(trial) => trial.run(),
        Command::DropGames(games) => games.run(),
    };
    result
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
