//! A whole tree at little cost. Describing 50,000 actions in full would block a page.

use std::fmt::Write;

use js_sys::Number;
use wasm_bindgen::prelude::*;

use super::arguments::{self, bad_argument};
use super::game::Game;
use super::results::{Result, to_js};
use super::view::{Played, kind_of};
use crate::{Rules, Variation};

/// A game's line and variations as they stood when it was made.
#[wasm_bindgen]
pub struct Outline {
    rules: Rules,
    actions: Vec<crate::Played>,
    text: String,
    comments: Vec<String>,
}

#[wasm_bindgen]
impl Game {
    /// What `history` and `variations` give, in brief, and in full only when asked.
    pub fn outline(&self) -> Outline {
        let mut outline = Outline {
            rules: self.current().rules().clone(),
            actions: Vec::new(),
            text: String::new(),
            comments: Vec::new(),
        };
        self.0.history().for_each(|played| outline.add(played));
        outline.add_variations(&self.0.variations());
        outline
    }
}

#[wasm_bindgen]
impl Outline {
    /// A row for each action: its `action`, `kind`, `color`, `phase` and `endsPair`, between spaces.
    /// After a line come its variations, each opened by a row "( AT" and closed by a row ")".
    #[wasm_bindgen(getter)]
    pub fn text(&self) -> String {
        self.text.clone()
    }

    /// The comment after each action of a variation, in the order of the rows.
    #[wasm_bindgen(getter)]
    pub fn comments(&self) -> Vec<String> {
        self.comments.clone()
    }

    /// One of the actions, counted from 0 in the order of the rows.
    #[wasm_bindgen(unchecked_return_type = "Played")]
    pub fn played(&self, index: &Number) -> Result<JsValue> {
        let played = self.actions.get(arguments::index(index, "index")?);
        let played = played.ok_or_else(|| bad_argument("index", "that of an action"))?;
        Ok(to_js(&Played::new(played, &self.rules)))
    }
}

impl Outline {
    fn add(&mut self, played: &crate::Played) {
        let crate::Played { color, phase, ends_pair, .. } = played;
        let action = self.rules.catalogue().spell(&played.action);
        let kind = kind_of(played);
        let color = color.name();
        let _ = writeln!(self.text, "{action} {kind} {color} {phase} {ends_pair}");
        self.actions.push(played.clone());
    }

    fn add_variations(&mut self, variations: &[Variation]) {
        for variation in variations {
            let _ = writeln!(self.text, "( {}", variation.at());
            variation.actions().for_each(|played| self.add(played));
            self.comments.extend(variation.comments().map(str::to_owned));
            self.add_variations(&variation.variations());
            self.text.push_str(")\n");
        }
    }
}
