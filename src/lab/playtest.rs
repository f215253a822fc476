use serde::Deserialize;

use super::error::{Difference, LabArgument, LabError, SweepFault};
use super::sweep::Sweep;
use super::{Challenger, GameId, Players, Trial};
use crate::{Catalogue, Game, Position, Rules};

/// Another release may play other games from the same seed.
const RELEASE: &str = env!("CARGO_PKG_VERSION");

/// What to test, and who plays.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase", expecting = "an object")]
#[non_exhaustive]
pub struct PlaytestOptions {
    /// The standard game if left out.
    pub rules: Option<String>,
    /// A second set of rules, to stand beside the first.
    pub vs: Option<String>,
    /// Instead of `vs`, a trial for each of the "phases", of the "kinds", or of some values: "grace=1,2,3".
    pub sweep: Option<String>,
    /// Where every game begins: a position or a FEN. The empty board if left out.
    pub position: Option<String>,
    /// The most positions to look at for each action; 2000 if left out.
    pub nodes: Option<u32>,
    /// From 1 to 8, the default.
    pub level: Option<u8>,
    /// The level of one player, who takes White and Black by turns.
    pub challenger_level: Option<u8>,
    /// The only phase in which that player has that level.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Phase | null"))]
    pub challenger_phase: Option<String>,
    /// What that player may build besides its king: "FN+Q", "not-FN+Q", "none" or "any".
    pub challenger_builds: Option<String>,
    /// Instead of those three, the name of an outside challenger, whose games `playOn` plays.
    pub challenger_engine: Option<String>,
}

/// Trials that are played side by side: one, two to compare, or those of a sweep.
///
/// ```
/// # use gochess::{GameId, Playtest, PlaytestOptions};
/// let mut options = PlaytestOptions::default();
/// options.rules = Some("size=5,stones=8".to_owned());
/// options.sweep = Some("grace=0,1".to_owned());
/// let mut playtest = Playtest::new(&options)?;
/// let id = GameId { seed: 1, index: 0 };
/// playtest.add(id, &playtest.play(id)?)?;
///
/// let report = serde_json::to_string(&playtest)?;
/// assert_eq!(Playtest::from_report(&report)?.trials(), playtest.trials());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playtest {
    /// The release that played its games.
    pub(super) release: String,
    pub(super) sweep: Option<Sweep>,
    pub(super) trials: Vec<Trial>,
}

impl Playtest {
    /// A playtest with no games yet.
    pub fn new(options: &PlaytestOptions) -> Result<Playtest, LabError> {
        let rules = options.rules.as_deref().unwrap_or_default();
        let sweep = options.sweep.as_deref().map(str::parse::<Sweep>).transpose()?;
        let trials = match (&sweep, &options.vs) {
            (None, None) => vec![options.trial(rules)?],
            (None, Some(second)) => vec![options.trial(rules)?, options.trial(second)?],
            (Some(sweep), None) => {
                let players = options.players(rules.parse::<Rules>()?.catalogue())?;
                let trial = |(rules, players)| Trial::new(options.start(rules)?, players);
                sweep.vary(rules, &players)?.into_iter().map(trial).collect::<Result<_, _>>()?
            }
            (Some(_), Some(_)) => return Err(SweepFault::WithVs.into()),
        };
        Ok(Playtest { release: RELEASE.to_owned(), sweep, trials })
    }

    /// One for each set of rules, or each step of the sweep.
    pub fn trials(&self) -> &[Trial] {
        &self.trials
    }

    /// Plays one game of each trial, without adding them.
    pub fn play(&self, id: GameId) -> Result<Vec<Game>, LabError> {
        self.check_release(RELEASE)?;
        if self.trials.iter().any(|trial| trial.players().engine().is_some()) {
            return Err(LabError::OutsideChallenger);
        }
        Ok(self.trials.iter().map(|trial| trial.play(id)).collect())
    }

    /// [`Trial::play_on`], for the trial whose start the game has.
    pub fn play_on(&self, id: GameId, game: &mut Game) -> Result<bool, LabError> {
        self.check_release(RELEASE)?;
        let trial = self.trials.iter().find(|trial| trial.start().is_same_start(game.start()));
        let trial = trial.ok_or(LabError::ForeignGame { seed: id.seed, index: id.index })?;
        Ok(trial.play_on(id, game))
    }

    /// Measures and keeps one game for each trial, or else none.
    pub fn add(&mut self, id: GameId, games: &[Game]) -> Result<(), LabError> {
        self.check_release(RELEASE)?;
        if games.len() != self.trials.len() {
            return Err(LabArgument::Links.into());
        }
        for (trial, game) in self.trials.iter().zip(games) {
            trial.check_game(id, game)?;
        }
        self.trials.iter_mut().zip(games).try_for_each(|(trial, game)| trial.add(id, game))
    }

    /// Adds all the games of a playtest with the same options and other seeds, or else none.
    pub fn merge(&mut self, other: Playtest) -> Result<(), LabError> {
        self.check_release(&other.release)?;
        if self.trials.len() != other.trials.len() {
            return Err(Difference::Rules.into());
        }
        for (ours, theirs) in self.trials.iter().zip(&other.trials) {
            ours.check_merge(theirs)?;
        }
        self.trials.iter_mut().zip(other.trials).try_for_each(|(ours, theirs)| ours.merge(theirs))
    }

    fn check_release(&self, release: &str) -> Result<(), LabError> {
        if self.release != release {
            return Err(Difference::Release.into());
        }
        Ok(())
    }
}

impl PlaytestOptions {
    pub(super) fn trial(&self, rules: &str) -> Result<Trial, LabError> {
        let rules: Rules = rules.parse()?;
        let players = self.players(rules.catalogue())?;
        Trial::new(self.start(rules)?, players)
    }

    fn start(&self, rules: Rules) -> Result<Position, LabError> {
        Ok(match &self.position {
            Some(text) => Position::from_text(rules, text)?,
            None => Position::new(rules),
        })
    }

    fn players(&self, catalogue: &Catalogue) -> Result<Players, LabError> {
        let usual = Players::default();
        let level = self.level.unwrap_or(usual.level);
        let challenger = self.challenger(level, catalogue)?;
        Ok(Players { nodes: self.nodes.unwrap_or(usual.nodes), level, challenger })
    }

    fn challenger(
        &self,
        usual_level: u8,
        catalogue: &Catalogue,
    ) -> Result<Option<Challenger>, LabError> {
        // A report gives an outside player level 0 and any builds.
        let has_level = self.challenger_level > Some(0);
        let builds = self.challenger_builds.as_deref().unwrap_or("any");
        let phase = match self.challenger_phase.as_ref().map(|name| name.trim().parse()) {
            None => None,
            Some(Ok(phase)) if has_level => Some(phase),
            Some(_) => return Err(LabArgument::ChallengerPhase.into()),
        };
        if let Some(name) = &self.challenger_engine {
            if name.is_empty() || has_level || builds != "any" {
                return Err(LabArgument::ChallengerEngine.into());
            }
            return Ok(Some(Challenger::outside(name)));
        }
        if self.challenger_level.is_none() && self.challenger_builds.is_none() {
            return Ok(None);
        }
        let level = self.challenger_level.unwrap_or(usual_level);
        let challenger = Challenger::new(level, builds, catalogue)?;
        Ok(Some(match phase {
            Some(phase) => challenger.in_phase(phase),
            None => challenger,
        }))
    }
}
