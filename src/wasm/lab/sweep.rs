//! A row of trials that differ in one thing.

use wasm_bindgen::JsValue;

use crate::notation::plain;
use crate::wasm::convert::{self, Refusal, Result};
use crate::{Challenger, Kind, Phase, Players, Rules};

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
];

#[derive(Clone, PartialEq)]
pub enum Sweep {
    /// The challenger plays one phase badly.
    Phases,
    /// The challenger builds one kind.
    Kinds,
    Option {
        key: String,
        values: Vec<String>,
    },
}

fn refusal(why: &str) -> Refusal {
    Refusal::new("bad-sweep", why)
}

impl Sweep {
    pub fn read(value: &JsValue) -> Result<Option<Sweep>> {
        let Some(text) = convert::optional_text(value, "sweep")? else { return Ok(None) };
        let text = plain(&text);
        if text.eq_ignore_ascii_case("phases") {
            return Ok(Some(Sweep::Phases));
        } else if text.eq_ignore_ascii_case("kinds") {
            return Ok(Some(Sweep::Kinds));
        }
        let (key, values) = text.split_once('=').unwrap_or_default();
        let values = values.split([',', ';', ' ']).filter(|value| !value.is_empty());
        let values: Vec<_> = values.take(MOST_VALUES + 1).map(str::to_owned).collect();
        if !(2..=MOST_VALUES).contains(&values.len()) || values.iter().any(|v| v.contains('=')) {
            return Err(refusal(
                "A sweep is “phases”, “kinds”, or one option with 2 to 12 values, such as grace=1,2,3.",
            ));
        }
        Ok(Some(Sweep::Option { key: key.trim().to_owned(), values }))
    }

    pub fn text(&self) -> String {
        match self {
            Sweep::Phases => "phases".to_owned(),
            Sweep::Kinds => "kinds".to_owned(),
            Sweep::Option { key, values } => format!("{key}={}", values.join(",")),
        }
    }

    /// The keys of the figures that answer its question.
    pub fn headlines(&self) -> &'static [&'static str] {
        if matches!(self, Sweep::Option { .. }) { HEADLINES } else { &HEADLINES[..1] }
    }

    /// The rules and the players of each trial.
    pub fn vary(&self, rules: &JsValue, players: Players) -> Result<Vec<(Rules, Players)>> {
        let level = players.challenger.as_ref().map(|challenger| challenger.level);
        let facing = |rules: &Rules, challenger| {
            (rules.clone(), Players { challenger: Some(challenger), ..players.clone() })
        };
        if let Sweep::Option { key, values } = self {
            let text = convert::optional_text(rules, "rules")?.unwrap_or_default();
            let with = |value| Ok((format!("{text},{key}={value}").parse()?, players.clone()));
            return values.iter().map(with).collect();
        }
        let rules = convert::rules(rules)?;
        let is_plain = |player: &Challenger| {
            player.builds() == "any" && player.phase().is_none() && player.engine().is_none()
        };
        if !players.challenger.iter().all(is_plain) {
            Err(refusal("This sweep has challengers of its own. Only their level can be set."))
        } else if *self == Sweep::Kinds {
            let (catalogue, level) = (rules.catalogue(), level.unwrap_or(players.level));
            let kinds = rules.buildable().iter().filter(|&kind| kind != Kind::King);
            let only =
                |kind: Kind| Challenger::with_catalogue(level, catalogue[kind].code(), catalogue);
            let trials = kinds.map(|kind| Ok(facing(&rules, only(kind)?)));
            Some(trials.collect::<Result<Vec<_>>>()?)
                .filter(|trials| !trials.is_empty())
                .ok_or_else(|| refusal("These rules have no piece to build but the king."))
        } else {
            let weak = Challenger::new(level.unwrap_or(1), "any")?;
            let phases = [Phase::Drop, Phase::Combine, Phase::Chess];
            Ok(phases.map(|phase| facing(&rules, weak.clone().in_phase(phase))).into())
        }
    }

    /// What sets a trial apart from the others.
    pub fn label(&self, place: usize, rules: &Rules, players: &Players) -> Option<String> {
        let (challenger, catalogue) = (players.challenger.as_ref(), rules.catalogue());
        Some(match self {
            Sweep::Option { key, values } => format!("{key}={}", values.get(place)?),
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
