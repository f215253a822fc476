use wasm_bindgen::prelude::*;

use super::convert::{self, Refusal, Result, spelled, to_js};
use super::view::{Outcome, Played, Reach, SquareOptions, State};
use crate::notation::Written;
use crate::{Action, Catalogue, EditError, PerftError, Position};

/// A game of goChess. Whatever it refuses throws an `Error` with a `code`, and changes nothing.
#[wasm_bindgen]
pub struct Game(pub(super) crate::Game);

#[wasm_bindgen]
impl Game {
    /// Starts a game under `rules` (standard if left out), on the empty board or from `position`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "string | null")] rules: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "string | null")] position: JsValue,
    ) -> Result<Game> {
        let rules = convert::rules(&rules)?;
        Ok(Game(match convert::optional_text(&position, "position")? {
            Some(text) => Position::from_text(rules, &text)?.into(),
            None => crate::Game::new(rules),
        }))
    }

    /// The rules, as they are written: only what differs from the defaults.
    #[wasm_bindgen(getter)]
    pub fn rules(&self) -> String {
        self.now().rules().to_string()
    }

    /// The phase. It stays as it was once the game is over.
    #[wasm_bindgen(getter, unchecked_return_type = "Phase")]
    pub fn phase(&self) -> String {
        self.now().phase().to_string()
    }

    /// The side to move. A game's last action hands it over too, unless it is resign or draw.
    #[wasm_bindgen(getter, unchecked_return_type = "Color")]
    pub fn turn(&self) -> String {
        self.now().turn().name().to_owned()
    }

    /// How the game ended, if it has.
    #[wasm_bindgen(getter, unchecked_return_type = "Outcome | null")]
    pub fn outcome(&self) -> JsValue {
        to_js(&self.now().outcome().map(Outcome::from))
    }

    /// The position's text.
    pub fn position(&self) -> String {
        self.now().to_string()
    }

    /// The position as data, with what the side to move may do.
    #[wasm_bindgen(unchecked_return_type = "State")]
    pub fn state(&self) -> JsValue {
        to_js(&State::new(self.now()))
    }

    /// Every legal drop, move and pass, each once. Combinations come from `combinations`.
    #[wasm_bindgen(js_name = legalActions)]
    pub fn legal_actions(&self) -> Vec<String> {
        spelled(&self.now().legal_actions(), self.catalogue())
    }

    /// The legal drop on a square, or the legal moves and stacks of the unit that stands there.
    #[wasm_bindgen(js_name = optionsAt, unchecked_return_type = "SquareOptions")]
    pub fn options_at(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] square: JsValue,
    ) -> Result<JsValue> {
        Ok(to_js(&SquareOptions::new(self.now(), convert::square(&square)?)))
    }

    /// Where a unit of either side could go, whoever is to move and whatever it did to the kings.
    #[wasm_bindgen(unchecked_return_type = "Reach")]
    pub fn reach(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] square: JsValue,
    ) -> Result<JsValue> {
        Ok(to_js(&Reach::from(self.now().reach(convert::square(&square)?))))
    }

    /// Why an action may not be played, or null if it may.
    #[wasm_bindgen(js_name = whyIllegal, unchecked_return_type = "Refusal | null")]
    pub fn why_illegal(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] action: JsValue,
    ) -> JsValue {
        let verdict = self
            .read_action(&action)
            .and_then(|action| self.0.check(&action).map_err(|why| self.refusal(why)));
        to_js(&verdict.err())
    }

    /// Plays an action, and tells what happened. It steps into a variation that begins with it.
    #[wasm_bindgen(unchecked_return_type = "Played")]
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] action: JsValue,
    ) -> Result<JsValue> {
        let played = self.0.play(&self.read_action(&action)?).cloned();
        let played = played.map_err(|why| self.refusal(why))?;
        Ok(to_js(&self.describe(&played)))
    }

    /// Takes back the last action and returns it, or null at the start of the game.
    /// If variations begin after it, it is kept with them, as by `branch`.
    #[wasm_bindgen(unchecked_return_type = "Played | null")]
    pub fn undo(&mut self) -> JsValue {
        to_js(&self.0.undo().map(|played| self.describe(&played)))
    }

    /// What has been played, first action first.
    #[wasm_bindgen(unchecked_return_type = "Played[]")]
    pub fn history(&self) -> JsValue {
        to_js(&self.0.history().map(|played| self.describe(played)).collect::<Vec<_>>())
    }

    /// An independent copy, with the same history and variations.
    #[wasm_bindgen(js_name = clone)]
    pub fn copy(&self) -> Game {
        Game(self.0.clone())
    }

    /// Counts the sequences of `depth` moves in the chess phase, ignoring combinations and draws by rule.
    pub fn perft(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] depth: JsValue,
    ) -> Result<f64> {
        Ok(self.now().perft(convert::whole_number(&depth).ok_or(PerftError::BadDepth)?)? as f64)
    }
}

impl Game {
    pub(super) fn now(&self) -> &Position {
        self.0.position()
    }

    pub(super) fn catalogue(&self) -> &Catalogue {
        self.now().rules().catalogue()
    }

    pub(super) fn refusal(&self, why: impl Into<EditError>) -> Refusal {
        Refusal::illegal(why, self.catalogue())
    }

    fn read_action(&self, action: &JsValue) -> Result<Action> {
        Ok(Written::new(&convert::text(action, "action")?, self.catalogue())
            .in_position(self.now(), false)?)
    }

    pub(super) fn describe(&self, played: &crate::Played) -> Played {
        Played::new(played, self.now().rules())
    }
}
