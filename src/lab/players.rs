//! Who plays the lab's games, and how.

use super::error::{Difference, LabError};
use super::trial::{GameId, is_over};
use crate::notation::{excerpt, plain};
use crate::play::pick;
use crate::{Action, Catalogue, Color, Game, Kind, KindSet, Phase, Position, Rules, SearchOptions};

/// How strongly the computer plays, and whether one side plays differently.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Players {
    /// The most positions to look at for each action.
    pub nodes: u32,
    /// From 1 to 8.
    pub level: u8,
    /// It has White in the games with an even index, and Black in the others.
    pub challenger: Option<Challenger>,
}

/// A player that differs from the usual one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Challenger {
    /// From 1 to 8, or 0 for an outside player.
    pub level: u8,
    builds: String,
    engine: Option<String>,
    phase: Option<Phase>,
}

/// What a challenger may be told to do without.
fn optional(catalogue: &Catalogue) -> KindSet {
    catalogue.kinds().without(KindSet::ATOMS.union(KindSet::PROMOTED).with(Kind::King))
}

/// The pieces that a player with these `builds` never builds.
fn shunned(builds: &str, catalogue: &Catalogue) -> Result<KindSet, LabError> {
    let kinds = |codes: &str| {
        codes.split(['+', ',']).try_fold(KindSet::NONE, |kinds, code| {
            let kind = catalogue.find(code.trim()).filter(|kind| !kind.is_atom());
            kind.map(|kind| kinds.with(kind))
                .ok_or_else(|| LabError::UnknownPiece { code: excerpt(code) })
        })
    };
    Ok(match plain(builds).to_ascii_lowercase().as_str() {
        "any" => KindSet::NONE,
        "none" => optional(catalogue),
        codes => match codes.strip_prefix("not-") {
            Some(codes) => kinds(codes)?.intersection(optional(catalogue)),
            None => optional(catalogue).without(kinds(codes)?),
        },
    })
}

/// The pieces that it may build, if those are the fewer.
fn listed(shunned: KindSet, catalogue: &Catalogue) -> Option<KindSet> {
    let allowed = optional(catalogue).without(shunned);
    (allowed.iter().count() <= shunned.iter().count()).then_some(allowed)
}

impl Challenger {
    /// `builds` are the pieces that it may build besides its king: `any`, `none`, codes such as
    /// `FN+Q`, or all but some, as in `not-FN+Q`.
    pub fn new(level: u8, builds: &str, catalogue: &Catalogue) -> Result<Challenger, LabError> {
        let shunned = shunned(builds, catalogue)?;
        let builds = match listed(shunned, catalogue) {
            _ if shunned.is_empty() => "any".to_owned(),
            Some(kinds) if kinds.is_empty() => "none".to_owned(),
            Some(kinds) => catalogue.codes(kinds, "+"),
            None => format!("not-{}", catalogue.codes(shunned, "+")),
        };
        Ok(Challenger { level, builds, engine: None, phase: None })
    }

    /// A player that is not this computer: see [`Trial::play_on`](super::Trial::play_on).
    /// Only trials that give it the same name can be merged.
    pub fn outside(name: &str) -> Challenger {
        Challenger {
            level: 0,
            builds: "any".to_owned(),
            engine: Some(name.to_owned()),
            phase: None,
        }
    }

    /// The same player, but with its own level in this phase alone, and the usual one in the others.
    pub fn in_phase(self, phase: Phase) -> Challenger {
        Challenger { phase: Some(phase), ..self }
    }

    /// The only phase in which it has its own level, if there is just one.
    pub fn phase(&self) -> Option<Phase> {
        self.phase
    }

    /// Its name, if it is an outside player.
    pub fn engine(&self) -> Option<&str> {
        self.engine.as_deref()
    }

    /// What it may build, as the shortest text that [`Challenger::new`] reads.
    pub fn builds(&self) -> String {
        self.builds.clone()
    }

    fn allowed(&self, catalogue: &Catalogue) -> KindSet {
        catalogue.kinds().without(shunned(&self.builds, catalogue).unwrap_or_default())
    }
}

impl Default for Players {
    fn default() -> Players {
        Players { nodes: 2000, level: 8, challenger: None }
    }
}

impl Players {
    pub(crate) fn engine(&self) -> Option<&str> {
        self.challenger.as_ref()?.engine()
    }

    pub(super) fn check(&self, rules: &Rules) -> Result<(), LabError> {
        let is_level = |level| (1..=8).contains(&level);
        let challenger = self.challenger.as_ref().filter(|player| player.engine.is_none());
        let catalogue = rules.catalogue();
        let shunned = shunned(challenger.map_or("any", |player| &player.builds), catalogue)?;
        let wanted = listed(shunned, catalogue).unwrap_or_default();
        if !is_level(self.level) || challenger.is_some_and(|player| !is_level(player.level)) {
            Err(LabError::BadLevel)
        } else if self.nodes == 0 {
            Err(LabError::BadNodes)
        } else if let Some(kind) = wanted.without(rules.buildable()).iter().next() {
            Err(LabError::UnbuildablePiece { code: catalogue[kind].code() })
        } else if let Some(phase) = challenger.and_then(Challenger::phase)
            && rules.together != (phase == Phase::Together)
        {
            Err(LabError::NoSuchPhase { phase })
        } else if rules.ladder && !shunned.is_empty() {
            // Without some of its rungs the challenger could not climb the ladder.
            Err(LabError::LimitedLadder)
        } else {
            Ok(())
        }
    }

    pub(super) fn difference(&self, other: &Players) -> Option<Difference> {
        if (self.nodes, self.level) != (other.nodes, other.level) {
            Some(Difference::Strength)
        } else {
            (self.challenger != other.challenger).then_some(Difference::Challenger)
        }
    }

    pub(super) fn challenger_in(&self, id: GameId) -> Option<Color> {
        self.challenger.as_ref().map(|_| Color::ALL[id.index as usize % 2])
    }

    /// Stops where the game is over, or an outside player must act.
    pub(super) fn play_on(&self, id: GameId, game: &mut Game) {
        let name = u64::from(id.seed) << 32 | u64::from(id.index);
        // A game that is taken up again gets new numbers. No index of a run reaches these bits.
        let mut rng = fastrand::Rng::with_seed(name ^ (game.history().len() as u64) << 18);
        let is_set_up = game.start().board().units().count() > 0;
        while !is_over(game) {
            let position = game.position();
            let us = position.turn();
            let challenger =
                self.challenger.as_ref().filter(|_| self.challenger_in(id) == Some(us));
            // A random action could spoil a set position, so there the effort varies instead.
            let spared = if is_set_up { rng.u32(..=self.nodes / 2) } else { 0 };
            let options = SearchOptions {
                level: challenger
                    .filter(|player| player.phase.is_none_or(|phase| phase == position.phase()))
                    .map_or(self.level, |player| player.level),
                nodes: Some(self.nodes - spared),
                seed: rng.u64(..),
                builds: challenger.map(|player| player.allowed(position.rules().catalogue())),
                ..SearchOptions::default()
            };
            let is_first = !is_set_up && game.history().all(|played| played.color != us);
            let opening = is_first.then(|| random_home_drop(position, &mut rng)).flatten();
            if opening.is_none() && challenger.is_some_and(|player| player.engine.is_some()) {
                return;
            }
            let action = opening.or_else(|| Some(position.search(&options, &|| 0.0).ok()?.action));
            let is_played = action.is_some_and(|action| game.play(&action).is_ok());
            assert!(is_played, "the computer finds a legal action in any game that goes on");
        }
    }
}

/// The seed of a search only breaks ties, which at full strength would leave many games alike.
fn random_home_drop(position: &Position, rng: &mut fastrand::Rng) -> Option<Action> {
    let mut drops = position.legal_actions();
    drops.retain(
        |action| matches!(action, &Action::Drop(point) if position.is_home(position.turn(), point)),
    );
    pick(&drops, rng).cloned()
}
