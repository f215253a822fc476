//! A legal action by chance.

use wasm_bindgen::prelude::*;

use super::convert::{self, Result};
use super::game::Game;
use crate::IllegalAction;

#[wasm_bindgen]
impl Game {
    /// Any legal action but "resign" and "draw", combinations included, without playing it.
    /// The same position and seed give the same action. The seed is random if left out.
    #[wasm_bindgen(js_name = randomAction)]
    pub fn random_action(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "number | null")] seed: JsValue,
    ) -> Result<String> {
        let action = self.now().random_action(convert::seed(&seed)?);
        let action = action.ok_or_else(|| self.refusal(IllegalAction::GameOver))?;
        Ok(self.catalogue().spell(&action).to_string())
    }
}
