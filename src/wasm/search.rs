//! The computer player.

use js_sys::Object;
use strum::VariantNames;
use wasm_bindgen::prelude::*;

use super::convert::{self, Refusal, Result, spelled, to_js};
use super::game::Game;
use crate::{Catalogue, Clock, Rules, SearchError, SearchOptions, Style};

#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = r#"
/** How well and how long the computer thinks. With no limit or clock it takes one second. */
export interface SearchOptions {
  /** From 1, for a beginner, to 8, the default. Levels below 8 may stop before a limit. */
  level?: number | null;
  /** The most milliseconds to take, up to an hour. */
  ms?: number | null;
  /** The most positions to look at. With `seed` and without `ms`, the advice is repeatable. */
  nodes?: number | null;
  /** Any safe integer. Random if left out. */
  seed?: number | null;
  /** How many of the best actions to score, for `lines` in the advice. */
  lines?: number | null;
  /** What it likes to build, and how it fights. "classic", the strongest, if left out. */
  style?: Style | null;
  /** The codes of the only pieces that it builds, besides its king. */
  builds?: readonly string[] | null;
  /** The time that it has for the rest of the game, of which it takes a share. */
  clock?: Clock | null;
}

export type Style = "classic" | "fighter" | "builder" | "cavalry" | "giants";

/** The time that the side to move has, in milliseconds. */
export interface Clock {
  left: number;
  /** What each turn adds. */
  increment?: number | null;
  /** In how many turns, this one included, the clock gets new time. */
  turns?: number | null;
}
"#;

js_data! {
    /// What the computer would play.
    pub struct Advice {
        /// A legal action, never "resign" or "draw".
        action: String,
        /// How well the side to move stands. A knight on 8x8 is worth about 300.
        score: i32,
        /// The turns in which the side to move forces a win or, if negative, must lose.
        mate: Option<i32>,
        /// The points that the side to move can expect from such a score, in hundredths.
        chances: u8,
        /// How many actions it looked ahead.
        depth: u32,
        /// How many positions and plans it looked at.
        nodes: f64,
        /// The play that it expects, beginning with `action`.
        line: Vec<String>,
        /// The best actions, beginning with `action`. Only with the option `lines`.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        #[tsify(optional)]
        lines: Vec<ScoredLine>,
    }

    /// One of the best actions. The fields mean what they do in `Advice`.
    pub struct ScoredLine {
        action: String,
        score: i32,
        mate: Option<i32>,
        line: Vec<String>,
    }

    /// How far a search has got.
    pub struct Progress {
        /// What it would play if it were stopped now.
        advice: Advice,
        /// The part of its time or its nodes that has gone, from 0 to 1.
        spent: f64,
        /// Whether this was the last step.
        is_finished: bool,
    }
}

impl Advice {
    fn new(advice: &crate::Advice, catalogue: &Catalogue) -> Advice {
        let scored = |line: &crate::ScoredLine| ScoredLine {
            action: catalogue.spell(&line.action).to_string(),
            score: line.score,
            mate: line.mate,
            line: spelled(&line.line, catalogue),
        };
        Advice {
            action: catalogue.spell(&advice.action).to_string(),
            score: advice.score,
            mate: advice.mate,
            chances: advice.chances,
            depth: advice.depth,
            nodes: advice.nodes as f64,
            line: spelled(&advice.line, catalogue),
            lines: advice.lines.iter().map(scored).collect(),
        }
    }
}

impl From<SearchError> for Refusal {
    fn from(error: SearchError) -> Refusal {
        Refusal::new(error.code(), error)
    }
}

#[wasm_bindgen]
impl Game {
    /// Chooses an action for the side to move, without playing it. It blocks while it thinks.
    #[wasm_bindgen(unchecked_return_type = "Advice")]
    pub fn search(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "SearchOptions | null")] options: JsValue,
    ) -> Result<JsValue> {
        let advice = self.now().search(&read_options(&options, self.catalogue())?, &now)?;
        Ok(to_js(&Advice::new(&advice, self.catalogue())))
    }

    /// What the computer takes a kind to be worth under these rules, in the units of its scores.
    pub fn worth(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] code: JsValue,
    ) -> Result<i32> {
        Ok(self.now().worth(convert::kind(&code, self.catalogue())?))
    }
}

/// Searches in short steps, and keeps what it learns for the next move.
#[wasm_bindgen]
pub struct Engine {
    engine: crate::Engine<'static>,
    /// Those of the search under way.
    rules: Option<Rules>,
}

#[wasm_bindgen]
impl Engine {
    /// An engine that knows nothing yet.
    #[wasm_bindgen(constructor)]
    #[allow(clippy::new_without_default, reason = "only JavaScript makes one")]
    pub fn new() -> Engine {
        Engine { engine: crate::Engine::new(&now), rules: None }
    }

    /// Begins a search of the game's position, in place of the one before. Its time runs from now.
    pub fn start(
        &mut self,
        game: &Game,
        #[wasm_bindgen(unchecked_optional_param_type = "SearchOptions | null")] options: JsValue,
    ) -> Result<()> {
        self.engine.start(game.now(), &read_options(&options, game.catalogue())?)?;
        self.rules = Some(game.now().rules().clone());
        Ok(())
    }

    /// Searches for one step. `null` if no search is under way.
    #[wasm_bindgen(unchecked_return_type = "Progress | null")]
    pub fn think(&mut self) -> JsValue {
        to_js(&self.engine.think().zip(self.rules.as_ref()).map(|(progress, rules)| Progress {
            advice: Advice::new(&progress.advice, rules.catalogue()),
            spent: progress.spent,
            is_finished: progress.is_finished,
        }))
    }
}

fn now() -> f64 {
    thread_local! {
        static PERFORMANCE: web_sys::Performance =
            convert::field(&js_sys::global(), "performance").unchecked_into();
    }
    PERFORMANCE.with(web_sys::Performance::now)
}

const KEYS: &str = "level, ms, nodes, seed, lines, style, builds and clock";

fn read_clock(value: &JsValue) -> Option<Clock> {
    let mut clock = Clock::new(f64::NAN);
    for key in Object::keys(value.is_object().then(|| value.unchecked_ref::<Object>())?)
        .iter()
        .filter_map(|key| key.as_string())
    {
        let field = convert::field(value, &key);
        match key.as_str() {
            _ if field.is_null_or_undefined() => {}
            "left" => clock.left = field.as_f64()?,
            "increment" => clock.increment = field.as_f64()?,
            "turns" => clock.turns = Some(convert::whole_number(&field)?),
            _ => return None,
        }
    }
    Some(clock)
}

fn read_options(value: &JsValue, catalogue: &Catalogue) -> Result<SearchOptions> {
    let mut options = SearchOptions { seed: convert::random_seed(), ..SearchOptions::default() };
    if value.is_null_or_undefined() {
        return Ok(options);
    }
    let misshapen = || Refusal::bad_argument("options", &format!("an object with any of {KEYS}"));
    if !value.is_object() {
        return Err(misshapen());
    }
    for key in
        Object::keys(value.unchecked_ref::<Object>()).iter().filter_map(|key| key.as_string())
    {
        let field = convert::field(value, &key);
        let whole = convert::whole_number(&field);
        match key.as_str() {
            _ if field.is_null_or_undefined() => {}
            "level" => {
                options.level =
                    whole.and_then(|level| level.try_into().ok()).ok_or(SearchError::BadLevel)?;
            }
            "ms" => options.ms = Some(field.as_f64().ok_or(SearchError::BadTime)?),
            "nodes" => options.nodes = Some(whole.ok_or(SearchError::BadNodes)?),
            "lines" => options.lines = Some(whole.ok_or(SearchError::BadLines)?),
            "seed" => options.seed = convert::seed(&field)?,
            "style" => {
                let style = field.as_string().and_then(|text| text.trim().parse().ok());
                let expected = || format!("one of {}", Style::VARIANTS.join(", "));
                options.style = style.ok_or_else(|| Refusal::bad_argument("style", &expected()))?;
            }
            "builds" => {
                let kinds = convert::list(&field, "builds", |code| convert::kind(code, catalogue))?;
                options.builds = Some(kinds.into_iter().collect());
            }
            "clock" => options.clock = Some(read_clock(&field).ok_or(SearchError::BadClock)?),
            _ => {
                return Err(Refusal::new(
                    "bad-argument",
                    format!("There is no option “{key}”. The options are {KEYS}."),
                ));
            }
        }
    }
    Ok(options)
}
