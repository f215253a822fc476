//! Opening a report. Only its options and its games' links are read, so its figures are never trusted.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::error::{LabError, ReportError, ReportFault, ReportPlace};
use super::report::{FORMAT, VERSION};
use super::{GameId, Playtest, PlaytestOptions, Trial};
use crate::Game;

/// Enough for a sweep over every kind.
const MOST_TRIALS: usize = 64;

/// What every version of the format has.
#[derive(Deserialize)]
#[serde(expecting = "an object")]
struct Header {
    format: Option<String>,
    version: Option<u32>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
struct Stored {
    release: String,
    sweep: Option<StoredSweep>,
    trials: Vec<StoredTrial>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
struct StoredSweep {
    over: String,
}

#[derive(Deserialize)]
#[serde(expecting = "an object", rename_all = "camelCase")]
struct StoredTrial {
    rules: String,
    position: Option<String>,
    nodes: u32,
    level: u8,
    challenger_level: Option<u8>,
    challenger_phase: Option<String>,
    challenger_builds: Option<String>,
    challenger_engine: Option<String>,
    games: Vec<StoredGame>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
struct StoredGame {
    seed: u32,
    index: u32,
    link: String,
}

impl Playtest {
    /// Opens the JSON of a report. The games are replayed and measured again.
    pub fn from_report(json: &str) -> Result<Playtest, ReportError> {
        let header: Header = parse(json)?;
        match header.version {
            _ if header.format.as_deref() != Some(FORMAT) => {
                return Err(ReportFault::OtherFormat.into());
            }
            Some(VERSION) => {}
            Some(later) if later > VERSION => return Err(LabError::LaterReport.into()),
            _ => return Err(ReportFault::BadField { field: "version" }.into()),
        }
        let Stored { release, sweep, trials } = parse(json)?;
        let sweep = sweep.map(|sweep| sweep.over.parse()).transpose();
        let sweep = sweep.map_err(|_| ReportFault::BadField { field: "sweep" })?;
        let limit = if sweep.is_some() { MOST_TRIALS } else { 2 };
        if !(1..=limit).contains(&trials.len()) {
            return Err(ReportFault::TrialCount { trials: trials.len(), limit }.into());
        }
        let trials = trials.into_iter().zip(1..).map(|(trial, number)| trial.replay(number));
        Ok(Playtest { release, sweep, trials: trials.collect::<Result<_, _>>()? })
    }
}

fn parse<T: DeserializeOwned>(json: &str) -> Result<T, ReportFault> {
    let unreadable = |detail| ReportFault::Unreadable { detail };
    let mut reader = serde_json::Deserializer::from_str(json.trim_start_matches('\u{feff}'));
    let value = serde_path_to_error::deserialize(&mut reader)
        .map_err(|error| unreadable(error.to_string()))?;
    reader.end().map_err(|error| unreadable(error.to_string()))?;
    Ok(value)
}

impl StoredTrial {
    fn replay(self, number: usize) -> Result<Trial, ReportError> {
        let options = PlaytestOptions {
            position: self.position,
            nodes: Some(self.nodes),
            level: Some(self.level),
            challenger_level: self.challenger_level,
            challenger_phase: self.challenger_phase,
            challenger_builds: self.challenger_builds,
            challenger_engine: self.challenger_engine,
            ..PlaytestOptions::default()
        };
        let place = ReportPlace::Trial { trial: number };
        let mut trial =
            options.trial(&self.rules).map_err(|fault| ReportError::at(place, fault))?;
        trial.check_room(self.games.len())?;
        for (stored, game) in self.games.iter().zip(1..) {
            let place = ReportPlace::Game { trial: number, game };
            stored.add_to(&mut trial).map_err(|fault| ReportError::at(place, fault))?;
        }
        Ok(trial)
    }
}

impl StoredGame {
    fn add_to(&self, trial: &mut Trial) -> Result<(), LabError> {
        let game =
            Game::from_link(&self.link).map_err(|_| ReportFault::BadField { field: "link" })?;
        trial.add(GameId { seed: self.seed, index: self.index }, &game)
    }
}
