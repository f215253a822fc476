//! The playtest lab.

use js_sys::{JSON, Number, Uint8Array};
use wasm_bindgen::prelude::*;

use super::arguments::{self, List, Texts};
use super::game::Game;
use super::results::{Refusal, Result, to_js};
use crate::reason::ReportFault;
use crate::{GameId, LabError, Trial, decode_text};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "PlaytestReport | Uint8Array | string")]
    pub type Report;
}

/// Games of the computer against itself, under one set of rules or several, and what they show.
#[wasm_bindgen]
pub struct Playtest(crate::Playtest);

#[wasm_bindgen]
impl Playtest {
    /// A playtest with no games yet.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "PlaytestOptions | null")] options: JsValue,
    ) -> Result<Playtest> {
        let options = arguments::options(&options).map_err(|error| {
            match error.path().to_string().as_str() {
                "level" | "challengerLevel" => Refusal::from(LabError::BadLevel),
                "nodes" => LabError::BadNodes.into(),
                _ => arguments::unreadable("options", &error).into(),
            }
        })?;
        Ok(Playtest(crate::Playtest::new(&options)?))
    }

    /// Plays one game of each trial, and gives their links without adding them.
    /// It blocks, so a page calls it in a worker.
    pub fn play(&self, seed: &Number, index: &Number) -> Result<Vec<String>> {
        Ok(self.0.play(game_id(seed, index)?)?.iter().map(crate::Game::link).collect())
    }

    /// Plays on in `game`, which has the rules and the start of a trial, until it is over or the
    /// outside challenger must act. Tells whether it must.
    #[wasm_bindgen(js_name = playOn)]
    pub fn play_on(&self, seed: &Number, index: &Number, game: &mut Game) -> Result<bool> {
        Ok(self.0.play_on(game_id(seed, index)?, &mut game.0)?)
    }

    /// Measures and keeps what `play` gave, here or in another thread.
    pub fn add(&mut self, seed: &Number, index: &Number, links: &Texts) -> Result<()> {
        let id = game_id(seed, index)?;
        let links: List<String> = arguments::read(links, "links")?;
        let games = links.iter().map(|link| Ok(crate::Game::from_link(link)?));
        Ok(self.0.add(id, &games.collect::<Result<Vec<_>>>()?)?)
    }

    /// The findings and the games. `JSON.stringify` gives the stored form.
    #[wasm_bindgen(unchecked_return_type = "PlaytestReport")]
    pub fn report(&self) -> JsValue {
        to_js(&self.0)
    }

    /// A line of headings, and a line for each game.
    pub fn csv(&self) -> String {
        Trial::csv(self.0.trials())
    }

    /// Opens a report, or its JSON. The games are replayed and measured again.
    #[wasm_bindgen(js_name = fromReport)]
    pub fn from_report(report: &Report) -> Result<Playtest> {
        let json = match report.dyn_ref::<Uint8Array>() {
            Some(bytes) => Some(decode_text(&bytes.to_vec())),
            None if report.is_string() => report.as_string(),
            None => JSON::stringify(report).ok().and_then(|json| json.as_string()),
        };
        let json = json.ok_or(LabError::from(ReportFault::OtherFormat))?;
        Ok(Playtest(crate::Playtest::from_report(&json)?))
    }

    /// Adds all the games of a report with the same options and other seeds, or else none.
    pub fn merge(&mut self, report: &Report) -> Result<()> {
        Ok(self.0.merge(Playtest::from_report(report)?.0)?)
    }
}

fn game_id(seed: &Number, index: &Number) -> Result<GameId> {
    Ok(GameId { seed: arguments::read(seed, "seed")?, index: arguments::read(index, "index")? })
}
