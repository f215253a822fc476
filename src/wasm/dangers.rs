//! Aids for a crowded board.

use wasm_bindgen::prelude::*;

use super::convert::{self, Refusal, Result, texts, to_js};
use super::game::Game;
use crate::Color;

js_data! {
    /// What threatens one side. Pins are ignored.
    pub struct Dangers {
        /// The squares, empty or its own, on which the enemy could capture.
        attacked: Vec<String>,
        /// Its pieces that could be taken for nothing, or by a unit of fewer atoms.
        hanging: Vec<String>,
        /// Its units whose group has one liberty, while stones may be dropped.
        atari: Vec<String>,
    }
}

#[wasm_bindgen]
impl Game {
    /// What threatens a side, whoever is to move.
    #[wasm_bindgen(unchecked_return_type = "Dangers")]
    pub fn dangers(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Color")] color: JsValue,
    ) -> Result<JsValue> {
        let dangers = self.now().dangers(side(&color)?);
        Ok(to_js(&Dangers {
            attacked: texts(dangers.attacked),
            hanging: texts(dangers.hanging),
            atari: texts(dangers.atari),
        }))
    }

    /// How many units a side has captured in this game, by drops and by moves.
    pub fn captures(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Color")] color: JsValue,
    ) -> Result<usize> {
        let color = side(&color)?;
        let own = self.0.history().filter(|played| played.color == color);
        Ok(own.map(|played| played.captured.len()).sum())
    }
}

fn side(color: &JsValue) -> Result<Color> {
    let name = convert::text(color, "color")?;
    let color = Color::ALL.into_iter().find(|&side| side.name() == name);
    color.ok_or_else(|| Refusal::bad_argument("color", "“white” or “black”"))
}
