use js_sys::JsString;
use wasm_bindgen::prelude::*;

use super::arguments;
use super::results::{Refusal, Result, to_js};
use super::view::{Played, State};
use crate::{Action, Catalogue, Color, Position};

/// A game of goChess. Whatever it refuses throws an `Error` with a `code`, and changes nothing.
#[wasm_bindgen]
pub struct Game(pub(super) crate::Game);

#[wasm_bindgen]
impl Game {
    /// Starts a game under `rules` (standard if left out), on the empty board or from `position`.
    #[wasm_bindgen(constructor)]
    pub fn new(rules: Option<JsString>, position: Option<JsString>) -> Result<Game> {
        let rules = arguments::rules(rules)?;
        Ok(Game(match arguments::optional::<String>(position, "position")? {
            Some(text) => Position::from_text(rules, &text)?.into(),
            None => crate::Game::new(rules),
        }))
    }

    /// The rules, as they are written: only what differs from the defaults.
    #[wasm_bindgen(getter)]
    pub fn rules(&self) -> String {
        self.current().rules().to_string()
    }

    /// The phase. It stays as it was once the game is over.
    #[wasm_bindgen(getter, unchecked_return_type = "Phase")]
    pub fn phase(&self) -> String {
        self.current().phase().to_string()
    }

    /// The side to move. A game's last action hands it over too, unless it is resign or draw.
    #[wasm_bindgen(getter, unchecked_return_type = "Color")]
    pub fn turn(&self) -> String {
        self.current().turn().name().to_owned()
    }

    /// How the game ended, if it has.
    #[wasm_bindgen(getter, unchecked_return_type = "Outcome | null")]
    pub fn outcome(&self) -> JsValue {
        to_js(&self.current().outcome())
    }

    /// The action to play when the side to move runs out of time: a loss, or a draw against a bare king.
    #[wasm_bindgen(getter, unchecked_return_type = "\"timeout\" | \"timeout-draw\"")]
    pub fn timeout(&self) -> String {
        self.catalogue().spell(&self.current().timeout()).to_string()
    }

    /// The position's text.
    pub fn position(&self) -> String {
        self.current().to_string()
    }

    /// Under `line-up=yes`, the position's text as chess would begin now. Otherwise, and in chess, null.
    #[wasm_bindgen(js_name = lineUp, unchecked_return_type = "string | null")]
    pub fn line_up(&self) -> JsValue {
        to_js(&self.current().line_up_text())
    }

    /// The position as data, with what the side to move may do.
    #[wasm_bindgen(unchecked_return_type = "State")]
    pub fn state(&self) -> JsValue {
        to_js(&State::new(self.current()))
    }

    /// Why an action may not be played, or null if it may.
    #[wasm_bindgen(js_name = whyIllegal, unchecked_return_type = "Refusal | null")]
    pub fn why_illegal(&self, action: &JsString) -> JsValue {
        let verdict = self.read_action(action).and_then(|action| Ok(self.0.check(&action)?));
        to_js(&verdict.err())
    }

    /// Plays an action, and tells what happened. It steps into a variation that begins with it.
    #[wasm_bindgen(unchecked_return_type = "Played")]
    pub fn play(&mut self, action: &JsString) -> Result<JsValue> {
        let played = self.0.play(&self.read_action(action)?)?.clone();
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

    /// How many units a side has captured in this game, by drops and by moves.
    pub fn captures(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Color")] color: JsValue,
    ) -> Result<usize> {
        let color: Color = arguments::read(&color, "color")?;
        let own = self.0.history().filter(|played| played.color == color);
        Ok(own.map(|played| played.captured.len()).sum())
    }
}

#[cfg(feature = "computer")]
#[wasm_bindgen]
impl Game {
    /// What a person has typed, as an action in our notation. It may still be illegal. With a
    /// `language`, such as "de", it reads that language's piece letters too, and throws where a
    /// letter could stand for two pieces.
    #[wasm_bindgen(js_name = parseAction)]
    pub fn parse_action(&self, text: &JsString, language: Option<JsString>) -> Result<String> {
        let text = arguments::text(text, "text")?;
        let action = self.current().parse_action_in(&text, arguments::letters(language)?)?;
        Ok(self.catalogue().spell(&action).to_string())
    }
}

impl Game {
    pub(super) fn current(&self) -> &Position {
        self.0.position()
    }

    pub(super) fn catalogue(&self) -> &Catalogue {
        self.current().rules().catalogue()
    }

    fn read_action(&self, action: &JsString) -> Result<Action> {
        self.current().parse_action(&arguments::text(action, "action")?).map_err(Refusal::from)
    }

    pub(super) fn describe(&self, played: &crate::Played) -> Played {
        Played::new(played, self.current().rules())
    }
}
