//! The computer player.

use js_sys::JsString;
use serde::Deserialize;
use strum::VariantNames;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::arguments::{self, List, bad_argument};
use super::game::Game;
use super::results::{Refusal, Result, codes, spelled, to_js};
use crate::{Action, Catalogue, Rules, SearchError, Style};

#[wasm_bindgen(typescript_custom_section)]
const STYLE: &str =
    r#"export type Style = "classic" | "fighter" | "builder" | "cavalry" | "giants";"#;

/// How well and how long the computer thinks. With no limit or clock it takes one second.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields, expecting = "an object")]
struct SearchOptions {
    /// From 1, for a beginner, to 8, the default. Levels below 8 may stop before a limit.
    level: Option<u8>,
    /// The most milliseconds to take, up to an hour.
    ms: Option<f64>,
    /// The most positions to look at. With `seed` and without `ms`, the advice is repeatable.
    nodes: Option<u32>,
    /// Any safe integer. Random if left out.
    seed: Option<i64>,
    /// How many of the best actions to score, for `lines` in the advice.
    lines: Option<u32>,
    /// What it likes to build, and how it fights. "classic", the strongest, if left out.
    #[tsify(type = "Style | null")]
    style: Option<String>,
    /// The codes of the only pieces that it builds, besides its king.
    #[tsify(type = "readonly string[] | null")]
    builds: Option<List<String>>,
    /// The only actions to choose among.
    #[tsify(type = "readonly string[] | null")]
    actions: Option<Vec<String>>,
    /// The time that it has for the rest of the game, of which it takes a share.
    #[tsify(type = "Clock | null")]
    #[serde(with = "serde_wasm_bindgen::preserve")]
    clock: JsValue,
    /// Its share of a search that several workers make together. The best score is that of them all.
    #[tsify(type = "Part | null")]
    #[serde(with = "serde_wasm_bindgen::preserve")]
    part: JsValue,
}

/// One of `count` searches of a position, numbered from 0.
#[derive(Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
struct Part {
    index: u8,
    count: u8,
}

/// The time that the side to move has, in milliseconds.
#[derive(Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
struct Clock {
    left: f64,
    /// What each turn adds.
    #[serde(default)]
    increment: Option<f64>,
    /// In how many turns, this one included, the clock gets new time.
    #[serde(default)]
    turns: Option<u32>,
}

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
        nodes: u64,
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

    /// An army that the side to move can build, and the way to it.
    pub struct ArmyPlan {
        /// The codes of the pieces with which it would begin chess, pawns from a line-up included.
        army: Vec<String>,
        /// One for each turn. All are legal if the opponent stays out of the way.
        actions: Vec<String>,
        /// How well it then stands against the opponent's likeliest armies.
        score: i32,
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
            nodes: advice.nodes,
            line: spelled(&advice.line, catalogue),
            lines: advice.lines.iter().map(scored).collect(),
        }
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
        let advice = match read_options(&options, self)? {
            (options, None) => self.current().search(&options, &now)?,
            (options, Some(actions)) => {
                let mut engine = crate::Engine::new(&now);
                engine.start_among(self.current(), &actions, &options)?;
                let last = std::iter::from_fn(|| engine.think()).last();
                last.ok_or(SearchError::BadActions)?.advice
            }
        };
        Ok(to_js(&Advice::new(&advice, self.catalogue())))
    }

    /// The best few armies for the side to move, best first: as many as the option `lines`, or three.
    /// There are none outside the combination phase. It blocks while it thinks.
    #[wasm_bindgen(unchecked_return_type = "ArmyPlan[]")]
    pub fn plans(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Omit<SearchOptions, \"actions\"> | null")]
        options: JsValue,
    ) -> Result<JsValue> {
        let (options, None) = read_options(&options, self)? else {
            return Err(bad_argument("actions", "left out, since a plan has many").into());
        };
        let describe = |plan: crate::ArmyPlan| ArmyPlan {
            army: codes(plan.army, self.catalogue()),
            actions: spelled(&plan.actions, self.catalogue()),
            score: plan.score,
        };
        Ok(to_js(&Vec::from_iter(self.current().plans(&options, &now)?.into_iter().map(describe))))
    }

    /// What the computer takes a kind to be worth under these rules, in the units of its scores.
    pub fn worth(&self, code: &JsString) -> Result<i32> {
        Ok(self.current().worths()(arguments::kind(code, self.catalogue())?))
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
        match read_options(&options, game)? {
            (options, None) => self.engine.start(game.current(), &options)?,
            (options, Some(actions)) => {
                self.engine.start_among(game.current(), &actions, &options)?
            }
        }
        self.rules = Some(game.current().rules().clone());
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

pub(super) fn now() -> f64 {
    thread_local! {
        static PERFORMANCE: web_sys::Performance =
            js_sys::Reflect::get(&js_sys::global(), &"performance".into()).unwrap_or_default().unchecked_into();
    }
    PERFORMANCE.with(web_sys::Performance::now)
}

/// The error for an option that could not be read.
fn refuse_option(error: arguments::Unreadable) -> Refusal {
    match error.path().to_string().as_str() {
        "level" => SearchError::BadLevel.into(),
        "ms" => SearchError::BadTime.into(),
        "nodes" => SearchError::BadNodes.into(),
        "lines" => SearchError::BadLines.into(),
        _ => arguments::unreadable("options", &error).into(),
    }
}

/// The options, and the only actions to choose among.
fn read_options(
    value: &JsValue,
    game: &Game,
) -> Result<(crate::SearchOptions, Option<Vec<Action>>)> {
    let catalogue = game.catalogue();
    let given: SearchOptions = arguments::options(value).map_err(refuse_option)?;
    let read_style = |name: String| {
        let styles = format!("one of {}", Style::VARIANTS.join(", "));
        name.trim().parse().map_err(|_| bad_argument("style", &styles))
    };
    let read_builds = |codes: List<String>| {
        codes.iter().map(|code| arguments::find_kind(code, catalogue)).collect::<Result<_>>()
    };
    let usual = crate::SearchOptions::default();
    let read_actions = |texts: Vec<String>| {
        texts
            .iter()
            .map(|text| game.current().parse_action(text))
            .collect::<std::result::Result<_, _>>()
    };
    let actions = given.actions.map(read_actions).transpose()?;
    let options = crate::SearchOptions {
        level: given.level.unwrap_or(usual.level),
        ms: given.ms,
        nodes: given.nodes,
        seed: arguments::seed_or_random(given.seed),
        lines: given.lines,
        style: given.style.map(read_style).transpose()?.unwrap_or(usual.style),
        builds: given.builds.map(read_builds).transpose()?,
        clock: read_clock(&given.clock)?,
        part: read_part(&given.part)?,
    };
    Ok((options, actions))
}

fn read_part(value: &JsValue) -> Result<crate::Part> {
    if value.is_undefined() {
        return Ok(crate::Part::WHOLE);
    }
    let Part { index, count } = arguments::options(value).map_err(|_| SearchError::BadPart)?;
    Ok(crate::Part { index, count })
}

fn read_clock(value: &JsValue) -> Result<Option<crate::Clock>> {
    if value.is_undefined() {
        return Ok(None);
    }
    let Clock { left, increment, turns } =
        arguments::options(value).map_err(|_| SearchError::BadClock)?;
    Ok(Some(crate::Clock { left, increment: increment.unwrap_or(0.0), turns }))
}
