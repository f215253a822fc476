//! A file of several games.

use js_sys::{Array, JsString, Number};
use wasm_bindgen::prelude::*;

use super::arguments;
use super::files::{File, bytes_within};
use super::game::Game;
use super::records::tags_to_js;
use super::results::{Result, to_js};
use crate::Rules;

/// The games of a file: PGN, records, SGF, or lines of EPD or USI. A link is one game.
#[wasm_bindgen]
pub struct Collection {
    games: crate::Collection,
    rules: Rules,
}

#[wasm_bindgen]
impl Collection {
    /// Finds the games, without replaying any. `rules` are as for `Game.open`. With a `language`,
    /// such as "de", a game of chess may have its piece letters in place of the English ones.
    #[wasm_bindgen(constructor)]
    pub fn new(
        file: &File,
        rules: Option<JsString>,
        language: Option<JsString>,
    ) -> Result<Collection> {
        let rules = arguments::rules(rules)?;
        let bytes = bytes_within(file, crate::Collection::check_size)?;
        let games = crate::Collection::read(&bytes)?.with_letters(arguments::letters(language)?);
        Ok(Collection { games, rules })
    }

    /// How many games it has: one at least.
    #[wasm_bindgen(getter)]
    pub fn length(&self) -> usize {
        self.games.count()
    }

    /// The format of all its games.
    #[wasm_bindgen(getter, unchecked_return_type = "Format")]
    pub fn format(&self) -> JsValue {
        to_js(&self.games.format())
    }

    /// The tags of each game, as far as they can be read.
    #[wasm_bindgen(unchecked_return_type = "{ tags: Record<string, string> }[]")]
    pub fn entries(&self) -> Array {
        let key = JsValue::from("tags");
        let entry = |index| {
            let entry = js_sys::Object::new();
            let tags = tags_to_js(self.games.tags(index));
            js_sys::Reflect::set(&entry, &key, &tags).unwrap_or_default();
            entry
        };
        (0..self.games.count()).map(entry).collect()
    }

    /// Opens the game that `index` counts from 0, or throws that game's own error.
    pub fn open(&self, index: &Number) -> Result<Game> {
        Ok(Game(self.games.open(arguments::index(index, "index")?, &self.rules)?))
    }

    /// The text of that game.
    pub fn text(&self, index: &Number) -> Result<String> {
        Ok(self.games.text(arguments::index(index, "index")?)?.to_owned())
    }
}
