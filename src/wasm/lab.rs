//! The playtest lab.

mod report;
mod sweep;

use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;

use super::convert::{self, Refusal, Result, field};
use crate::{Catalogue, Challenger, Game, GameId, LabError, Players, Position, Rules, Trial};
use sweep::Sweep;

/// Another release may play other games from the same seed.
const RELEASE: &str = env!("CARGO_PKG_VERSION");
const OPTIONS: [&str; 10] = [
    "rules",
    "vs",
    "sweep",
    "position",
    "nodes",
    "level",
    "challengerLevel",
    "challengerPhase",
    "challengerBuilds",
    "challengerEngine",
];

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** What to test, and who plays. */
export interface PlaytestOptions {
  /** The standard game if left out. */
  rules?: string | null;
  /** A second set of rules, to stand beside the first. */
  vs?: string | null;
  /** Instead of `vs`, a trial for each of the "phases", of the "kinds", or of some values: "grace=1,2,3". */
  sweep?: string | null;
  /** Where every game begins: a position or a FEN. The empty board if left out. */
  position?: string | null;
  /** The most positions to look at for each action; 2000 if left out. */
  nodes?: number | null;
  /** From 1 to 8, the default. */
  level?: number | null;
  /** The level of one player, who takes White and Black by turns. */
  challengerLevel?: number | null;
  /** The only phase in which that player has that level. */
  challengerPhase?: Phase | null;
  /** What that player may build besides its king: "FN+Q", "not-FN+Q", "none" or "any". */
  challengerBuilds?: string | null;
  /** Instead of those three, the name of an outside challenger, whose games `playOn` plays. */
  challengerEngine?: string | null;
}
"#;

impl From<LabError> for Refusal {
    fn from(error: LabError) -> Refusal {
        Refusal::new(error.code(), error)
    }
}

/// Games of the computer against itself, under one set of rules or several, and what they show.
#[wasm_bindgen]
pub struct Playtest {
    release: String,
    sweep: Option<Sweep>,
    trials: Vec<Trial>,
}

#[wasm_bindgen]
impl Playtest {
    /// A playtest with no games yet.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "PlaytestOptions | null")] options: JsValue,
    ) -> Result<Playtest> {
        check_keys(&options)?;
        let (rules, second) = (field(&options, "rules"), field(&options, "vs"));
        let sweep = Sweep::read(&field(&options, "sweep"))?;
        let mut playtest =
            Playtest { release: RELEASE.to_owned(), sweep: sweep.clone(), trials: Vec::new() };
        match (sweep, second.is_null_or_undefined()) {
            (Some(_), false) => return Err(Refusal::new("bad-sweep", "Choose “vs” or a sweep.")),
            (Some(sweep), true) => {
                let players = read_players(&options, convert::rules(&rules)?.catalogue())?;
                for (rules, players) in sweep.vary(&rules, players)? {
                    playtest.push_trial(rules, players, &options)?;
                }
            }
            (None, true) => playtest.add_trial(&rules, &options)?,
            (None, false) => {
                playtest.add_trial(&rules, &options)?;
                playtest.add_trial(&second, &options)?;
            }
        }
        Ok(playtest)
    }

    /// Plays one game of each trial, and gives their links without adding them.
    /// It blocks, so a page calls it in a worker.
    pub fn play(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] seed: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] index: JsValue,
    ) -> Result<Vec<String>> {
        self.check_release(RELEASE)?;
        let id = game_id(&seed, &index)?;
        if self.trials.iter().any(|trial| trial.players().engine().is_some()) {
            return Err(Refusal::new(
                "outside-challenger",
                "An outside challenger needs playOn().",
            ));
        }
        Ok(self.trials.iter().map(|trial| trial.play(id).link()).collect())
    }

    /// Plays on in `game`, which has the rules and the start of a trial, until it is over or the
    /// outside challenger must act. Tells whether it must.
    #[wasm_bindgen(js_name = playOn)]
    pub fn play_on(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] seed: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] index: JsValue,
        game: &mut super::game::Game,
    ) -> Result<bool> {
        self.check_release(RELEASE)?;
        let id @ GameId { seed, index } = game_id(&seed, &index)?;
        let trial = self.trials.iter().find(|trial| trial.start().is_same_start(game.0.start()));
        Ok(trial.ok_or(LabError::ForeignGame { seed, index })?.play_on(id, &mut game.0))
    }

    /// Measures and keeps what `play` gave, here or in another thread.
    pub fn add(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] seed: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] index: JsValue,
        #[wasm_bindgen(unchecked_param_type = "string[]")] links: JsValue,
    ) -> Result<()> {
        self.check_release(RELEASE)?;
        let id = game_id(&seed, &index)?;
        let links =
            links.dyn_ref::<Array>().filter(|links| links.length() as usize == self.trials.len());
        let links = links.ok_or_else(|| Refusal::bad_argument("links", "what play() gave"))?;
        let mut games = Vec::new();
        for (trial, link) in self.trials.iter().zip(links.iter()) {
            let game = read_game(&link)?;
            trial.place_for(id, &game)?;
            games.push(game);
        }
        for (trial, game) in self.trials.iter_mut().zip(&games) {
            trial.add(id, game)?;
        }
        Ok(())
    }

    /// The findings and the games. `JSON.stringify` gives the stored form.
    #[wasm_bindgen(unchecked_return_type = "PlaytestReport")]
    pub fn report(&self) -> JsValue {
        report::write(self)
    }

    /// A line of headings, and a line for each game.
    pub fn csv(&self) -> String {
        Trial::csv(&self.trials)
    }

    /// Opens a report, or its JSON. The games are replayed and measured again.
    #[wasm_bindgen(js_name = fromReport)]
    pub fn from_report(
        #[wasm_bindgen(unchecked_param_type = "PlaytestReport | Uint8Array | string")]
        report: JsValue,
    ) -> Result<Playtest> {
        report::read(report)
    }

    /// Adds all the games of a report with the same options and other seeds, or else none.
    pub fn merge(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "PlaytestReport | Uint8Array | string")]
        report: JsValue,
    ) -> Result<()> {
        let other = report::read(report)?;
        self.check_release(&other.release)?;
        if self.trials.len() != other.trials.len() {
            return Err(LabError::DifferentTrials("rules").into());
        }
        for (ours, theirs) in self.trials.iter().zip(&other.trials) {
            ours.check_merge(theirs)?;
        }
        for (ours, theirs) in self.trials.iter_mut().zip(other.trials) {
            ours.merge(theirs)?;
        }
        Ok(())
    }
}

impl Playtest {
    fn add_trial(&mut self, rules: &JsValue, options: &JsValue) -> Result<()> {
        let rules = convert::rules(rules)?;
        let players = read_players(options, rules.catalogue())?;
        self.push_trial(rules, players, options)
    }

    fn push_trial(&mut self, rules: Rules, players: Players, options: &JsValue) -> Result<()> {
        let start = match convert::optional_text(&field(options, "position"), "position")? {
            Some(text) => Position::from_text(rules, &text)?,
            None => Position::new(rules),
        };
        self.trials.push(Trial::from_position(start, players)?);
        Ok(())
    }

    fn check_release(&self, release: &str) -> Result<()> {
        if self.release != release {
            return Err(LabError::DifferentTrials("release of goChess").into());
        }
        Ok(())
    }
}

fn check_keys(options: &JsValue) -> Result<()> {
    let is_known = |key: JsValue| key.as_string().is_some_and(|key| OPTIONS.contains(&&*key));
    let is_sound = options.is_null_or_undefined()
        || options.is_object()
            && Object::keys(options.unchecked_ref::<Object>()).iter().all(is_known);
    if !is_sound {
        let expected = &format!("an object with any of {}", OPTIONS.join(", "));
        return Err(Refusal::bad_argument("options", expected));
    }
    Ok(())
}

fn read_players(options: &JsValue, catalogue: &Catalogue) -> Result<Players> {
    // What is not a number of the right kind becomes 0, which `Trial::new` refuses by name.
    let number = |key| {
        let value = field(options, key);
        (!value.is_null_or_undefined()).then(|| convert::whole_number(&value).unwrap_or(0))
    };
    let level = |key| number(key).map(|level| u8::try_from(level).unwrap_or(0));
    let mut players = Players::default();
    players.nodes = number("nodes").unwrap_or(players.nodes);
    players.level = level("level").unwrap_or(players.level);
    let text = |key| convert::optional_text(&field(options, key), key);
    let builds = text("challengerBuilds")?;
    let challenger_level = level("challengerLevel");
    let phase = text("challengerPhase")?.map(|name| name.trim().parse().ok());
    let phase = phase.map(|phase| {
        let expected = "drop, combine or chess, together with a challengerLevel";
        let phase = phase.filter(|_| challenger_level > Some(0));
        phase.ok_or_else(|| Refusal::bad_argument("challengerPhase", expected))
    });
    let phase = phase.transpose()?;
    if let Some(name) = text("challengerEngine")? {
        // A report gives an outside player level 0 and any builds.
        let is_limited = challenger_level > Some(0) || builds.is_some_and(|builds| builds != "any");
        if name.is_empty() || is_limited {
            let expected = "a name, without challengerLevel or challengerBuilds";
            return Err(Refusal::bad_argument("challengerEngine", expected));
        }
        players.challenger = Some(Challenger::outside(&name));
    } else if builds.is_some() || challenger_level.is_some() {
        let level = challenger_level.unwrap_or(players.level);
        let player =
            Challenger::with_catalogue(level, builds.as_deref().unwrap_or("any"), catalogue)?;
        players.challenger = Some(phase.into_iter().fold(player, Challenger::in_phase));
    }
    Ok(players)
}

fn game_id(seed: &JsValue, index: &JsValue) -> Result<GameId> {
    let number = |value, name| {
        let refusal = || Refusal::bad_argument(name, "a whole number from 0 to 4294967295");
        convert::whole_number(value).ok_or_else(refusal)
    };
    Ok(GameId { seed: number(seed, "seed")?, index: number(index, "index")? })
}

fn read_game(link: &JsValue) -> Result<Game> {
    Ok(super::game::Game::from_link(link.clone())?.0)
}
