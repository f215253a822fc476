use std::fmt;

use crate::message::{Message, coded_error, reasons};
use crate::{Phase, PositionError, RulesError};

coded_error! {
    /// Why the lab refused its options, a game, a report or a merge.
    pub enum LabError {
        #[error("{0}")]
        #[strum(transparent)]
        Rules(#[from] RulesError),
        #[error("{0}")]
        #[strum(transparent)]
        Position(#[from] PositionError),
        #[error("A level must be a whole number from 1 to 8.")]
        BadLevel,
        #[error("“nodes” must be a whole number from 1 to {}.", u32::MAX)]
        BadNodes,
        #[error("{0}")]
        BadArgument(#[from] LabArgument),
        #[error("{0}")]
        BadSweep(#[from] SweepFault),
        #[error(
            "“{code}” is not the code of a piece. Write builds as FN+Q, not-FN+Q, none or any."
        )]
        UnknownPiece { code: String },
        #[error("The challenger cannot build only {code}: these rules do not allow it.")]
        UnbuildablePiece { code: &'static str },
        #[error("The challenger's builds cannot be limited with build-order=ladder.")]
        LimitedLadder,
        #[error("These rules have no “{phase}” phase for the challenger.")]
        NoSuchPhase { phase: Phase },
        #[error("The game is already over in the start position.")]
        FinishedStart,
        #[error("An outside challenger needs playOn().")]
        OutsideChallenger,
        #[error("Game {index} of seed {seed} is not a whole game under these rules.")]
        ForeignGame { seed: u32, index: u32 },
        #[error("Game {index} of seed {seed} would be counted twice. Give each run its own seed.")]
        RepeatedGame { seed: u32, index: u32 },
        #[error("These reports cannot be merged: they differ in their {0}.")]
        DifferentTrials(#[from] Difference),
        #[error("A report holds at most {limit} games for each set of rules.")]
        TooManyGames { limit: usize },
        #[error("This is not a playtest report in JSON, or it is damaged: {0}.")]
        BadReport(#[from] ReportFault),
        #[error("This report was written by a later version of goChess.")]
        LaterReport,
    }
}

reasons! {
    /// Why an option or an argument of a playtest does not fit the others.
    pub enum LabArgument {
        #[error(
            "“challengerPhase” must be drop, combine or chess, together with a challengerLevel."
        )]
        ChallengerPhase,
        #[error("“challengerEngine” must be a name, without challengerLevel or challengerBuilds.")]
        ChallengerEngine,
        #[error("“links” must be what play() gave.")]
        Links,
    }
}

reasons! {
    /// Why a sweep was refused.
    pub enum SweepFault {
        #[error(
            "A sweep is “phases”, “kinds”, or one option with 2 to 12 values, such as grace=1,2,3."
        )]
        Unreadable,
        #[error("Choose “vs” or a sweep.")]
        WithVs,
        #[error("This sweep has challengers of its own. Only their level can be set.")]
        WithChallenger,
        #[error("These rules have no piece to build but the king.")]
        NoKinds,
    }
}

reasons! {
    /// What keeps two trials apart.
    pub enum Difference {
        #[error("rules")]
        Rules,
        #[error("start position")]
        Start,
        #[error("strength of play")]
        Strength,
        #[error("challenger")]
        Challenger,
        #[error("release of goChess")]
        Release,
    }
}

reasons! {
    /// What is wrong with a report.
    pub enum ReportFault {
        #[error("{detail}")]
        Unreadable { detail: String },
        #[error("it has no “format”: “gochess-playtest”")]
        OtherFormat,
        #[error("it has no readable “{field}”")]
        BadField { field: &'static str },
        #[error("it has {trials} trials, not 1 to {limit}")]
        TrialCount { trials: usize, limit: usize },
    }
}

/// Why a report could not be opened, and where it is at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReportError {
    /// What is wrong.
    pub fault: Box<LabError>,
    /// Where, unless it is the report as a whole.
    pub place: Option<ReportPlace>,
}

/// A part of a report. Numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, strum::Display)]
#[serde(tag = "place", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each variant's text documents it")]
pub enum ReportPlace {
    #[strum(to_string = "In trial {trial}")]
    Trial { trial: usize },
    #[strum(to_string = "In game {game} of trial {trial}")]
    Game { trial: usize, game: usize },
}

impl ReportError {
    pub(super) fn at(place: ReportPlace, fault: LabError) -> ReportError {
        ReportError { fault: Box::new(fault), place: Some(place) }
    }

    /// A name for this kind of error that stays the same in every release.
    pub fn code(&self) -> &'static str {
        self.fault.code()
    }

    /// Its code, its arguments and its English.
    pub fn to_message(&self) -> Message {
        match &self.place {
            Some(place) => self.fault.to_message().at(place),
            None => self.fault.to_message(),
        }
    }
}

impl fmt::Display for ReportError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.to_message().fmt(f)
    }
}

impl<Fault: Into<LabError>> From<Fault> for ReportError {
    fn from(fault: Fault) -> ReportError {
        ReportError { fault: Box::new(fault.into()), place: None }
    }
}
