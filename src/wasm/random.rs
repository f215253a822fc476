//! A legal action by chance.

use js_sys::{Math, Number};
use wasm_bindgen::prelude::*;

use super::convert::{Refusal, Result};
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
        let seed = match seed.as_f64() {
            Some(number) if Number::is_safe_integer(&seed) => number,
            _ if seed.is_null_or_undefined() => Math::random() * f64::from(u32::MAX),
            _ => return Err(Refusal::bad_argument("seed", "a whole number")),
        };
        let action = self.now().random_action(seed as i64 as u64);
        let action = action.ok_or_else(|| self.refusal(IllegalAction::GameOver))?;
        Ok(self.catalogue().spell(&action).to_string())
    }
}
