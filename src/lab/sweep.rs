//! A row of trials that differ in one thing.

use std::{fmt, str::FromStr};

use super::error::{LabError, SweepFault};
use super::{Challenger, Players, Trial};
use crate::notation::plain;
use crate::{Kind, Phase, Rules};

const MOST_VALUES: usize = 12;
/// What a sweep over an option reports first.
const HEADLINES: &[&str] = &[
    "challenger-points",
    "white-points",
    "draws",
    "mates-in-ten",
    "kinds-in-game",
    "go-captures",
    "wipe-outs",
    "turns-before-chess",
    "opening-captures",
    "chess-turns",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Sweep {
    /// The challenger plays one phase badly.
    Phases,
    /// The challenger builds one kind.
    Kinds,
    /// An option takes each of some values.
    Option { key: String, values: Vec<String> },
}

impl FromStr for Sweep {
    type Err = SweepFault;

    fn from_str(text: &str) -> Result<Sweep, SweepFault> {
        let text = plain(text);
        if text.eq_ignore_ascii_case("phases") {
            return Ok(Sweep::Phases);
        } else if text.eq_ignore_ascii_case("kinds") {
            return Ok(Sweep::Kinds);
        }
        let (key, values) = text.split_once('=').unwrap_or_default();
        let values = values.split([',', ';', ' ']).filter(|value| !value.is_empty());
        let values: Vec<_> = values.take(MOST_VALUES + 1).map(str::to_owned).collect();
        if !(2..=MOST_VALUES).contains(&values.len())
            || values.iter().any(|value| value.contains('='))
        {
            return Err(SweepFault::Unreadable);
        }
        Ok(Sweep::Option { key: key.trim().to_owned(), values })
    }
}

impl fmt::Display for Sweep {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Sweep::Phases => f.write_str("phases"),
            Sweep::Kinds => f.write_str("kinds"),
            Sweep::Option { key, values } => write!(f, "{key}={}", values.join(",")),
        }
    }
}

impl Sweep {
    /// The keys of the figures that answer its question.
    pub fn headlines(&self) -> &'static [&'static str] {
        if matches!(self, Sweep::Option { .. }) { HEADLINES } else { &HEADLINES[..1] }
    }

    /// The rules and the players of each trial.
    pub fn vary(&self, rules: &str, players: &Players) -> Result<Vec<(Rules, Players)>, LabError> {
        if let Sweep::Option { key, values } = self {
            let with = |value| Ok((format!("{rules},{key}={value}").parse()?, players.clone()));
            return values.iter().map(with).collect();
        }
        let rules: Rules = rules.parse()?;
        let facing = |challenger| {
            (rules.clone(), Players { challenger: Some(challenger), ..players.clone() })
        };
        Ok(self.challengers(&rules, players)?.into_iter().map(facing).collect())
    }

    /// One for each phase, or for each kind.
    fn challengers(&self, rules: &Rules, players: &Players) -> Result<Vec<Challenger>, LabError> {
        let is_plain = |player: &Challenger| {
            player.builds() == "any" && player.phase().is_none() && player.engine().is_none()
        };
        if !players.challenger.iter().all(is_plain) {
            return Err(SweepFault::WithChallenger.into());
        }
        let catalogue = rules.catalogue();
        let level = players.challenger.as_ref().map(|challenger| challenger.level);
        if *self == Sweep::Phases {
            let weak = Challenger::new(level.unwrap_or(1), "any", catalogue)?;
            let phases = [Phase::Drop, Phase::Combine, Phase::Chess];
            return Ok(phases.map(|phase| weak.clone().in_phase(phase)).into());
        }
        let kinds = rules.buildable().iter().filter(|&kind| kind != Kind::King);
        if kinds.clone().next().is_none() {
            return Err(SweepFault::NoKinds.into());
        }
        let level = level.unwrap_or(players.level);
        kinds.map(|kind| Challenger::new(level, catalogue[kind].code(), catalogue)).collect()
    }

    /// What sets a trial apart from the others.
    pub fn label(&self, index: usize, trial: &Trial) -> Option<String> {
        let challenger = trial.players().challenger.as_ref();
        let catalogue = trial.rules().catalogue();
        Some(match self {
            Sweep::Option { key, values } => format!("{key}={}", values.get(index)?),
            Sweep::Kinds => {
                format!("{} only", catalogue[catalogue.find(&challenger?.builds())?].name())
            }
            Sweep::Phases => {
                let phase = match challenger?.phase()? {
                    Phase::Drop => "the drops",
                    Phase::Combine => "building",
                    _ => "chess",
                };
                format!("Level {} in {phase}", challenger?.level)
            }
        })
    }
}
