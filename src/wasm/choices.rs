//! What the sides could do in a game's position.

use js_sys::{JsString, Number};
use wasm_bindgen::prelude::*;

use super::arguments;
use super::game::Game;
use super::results::{Result, spelled, to_js};
use super::view::SquareOptions;
use crate::IllegalAction;

#[wasm_bindgen]
impl Game {
    /// Every legal drop, move and pass, each once. Combinations come from `combinations`.
    #[wasm_bindgen(js_name = legalActions)]
    pub fn legal_actions(&self) -> Vec<String> {
        spelled(&self.current().legal_actions(), self.catalogue())
    }

    /// The legal drop on a square, or the legal moves and stacks of the unit that stands there.
    #[wasm_bindgen(js_name = optionsAt, unchecked_return_type = "SquareOptions")]
    pub fn options_at(&self, square: &JsString) -> Result<JsValue> {
        Ok(to_js(&SquareOptions::new(self.current(), arguments::square(square)?)))
    }

    /// Where a unit of either side could go, whoever is to move and whatever it did to the kings.
    #[wasm_bindgen(unchecked_return_type = "Reach")]
    pub fn reach(&self, square: &JsString) -> Result<JsValue> {
        Ok(to_js(&self.current().reach(arguments::square(square)?)))
    }

    /// Counts the sequences of `depth` moves in the chess phase, ignoring combinations and draws by rule.
    pub fn perft(&self, depth: &Number) -> Result<f64> {
        // The engine refuses the largest number in its own words.
        let depth = arguments::read(depth, "depth").unwrap_or(u32::MAX);
        Ok(self.current().perft(depth)? as f64)
    }

    /// What threatens a side, whoever is to move.
    #[wasm_bindgen(unchecked_return_type = "Dangers")]
    pub fn dangers(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Color")] color: JsValue,
    ) -> Result<JsValue> {
        Ok(to_js(&self.current().dangers(arguments::read(&color, "color")?)))
    }

    /// Any legal action but "resign" and "draw", combinations included, without playing it.
    /// The same position and seed give the same action. The seed is random if left out.
    #[wasm_bindgen(js_name = randomAction)]
    pub fn random_action(&self, seed: Option<Number>) -> Result<String> {
        let seed = arguments::seed_or_random(arguments::optional(seed, "seed")?);
        let action = self.current().random_action(seed).ok_or(IllegalAction::GameOver)?;
        Ok(self.catalogue().spell(&action).to_string())
    }
}
