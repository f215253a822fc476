//! The other continuations that a game keeps beside its line.

use js_sys::{JsString, Number};
use wasm_bindgen::prelude::*;

use super::arguments::{self, Texts};
use super::game::Game;
use super::results::{Refusal, Result, to_js};
use super::view::Played;

js_data! {
    /// Another continuation from a point of a game's line, or of another variation.
    pub struct Variation {
        /// The index of the action that it replaces, counted from the start of the game.
        at: usize,
        /// At least one.
        actions: Vec<Played>,
        /// The comment after each of its actions; "" where there is none.
        comments: Vec<String>,
        /// The alternatives to its later actions.
        variations: Vec<Variation>,
    }
}

#[wasm_bindgen]
impl Game {
    /// The other continuations from points of the line, by `at` and then oldest first.
    #[wasm_bindgen(unchecked_return_type = "Variation[]")]
    pub fn variations(&self) -> JsValue {
        to_js(&self.describe_variations(&self.0.variations()))
    }

    /// Goes back to `at` actions, and keeps what followed as the last variation there.
    pub fn branch(&mut self, at: &Number) -> Result<()> {
        Ok(self.0.branch(arguments::index(at, "at")?)?)
    }

    /// Makes one of `variations()` the line, and keeps what it replaces as a variation.
    pub fn follow(&mut self, index: &Number) -> Result<()> {
        Ok(self.0.follow(arguments::index(index, "index")?)?)
    }

    /// A game from the same start whose line is `path`, without variations, tags or comments.
    pub fn at(&self, path: &Texts) -> Result<Game> {
        self.0.at(&arguments::path(path, self.catalogue())?).map(Game).map_err(Refusal::from)
    }

    /// Keeps `path` as a variation, unless the game has it already, and sets the comment at its
    /// end if one is given. The game's own line stays as it is.
    #[wasm_bindgen(js_name = addLine)]
    pub fn add_line(&mut self, path: &Texts, comment: Option<JsString>) -> Result<()> {
        let comment = arguments::optional::<String>(comment, "comment")?;
        self.0
            .add_line(&arguments::path(path, self.catalogue())?, comment.as_deref())
            .map_err(Refusal::from)
    }

    /// Makes `path` the game's own line. Whatever it replaces is kept as a variation.
    #[wasm_bindgen(js_name = followLine)]
    pub fn follow_line(&mut self, path: &Texts) -> Result<()> {
        self.0.follow_line(&arguments::path(path, self.catalogue())?).map_err(Refusal::from)
    }

    /// Takes the last action of `path` out of its variation, with all that follows it.
    /// It returns a record of that, which `merge` puts back.
    #[wasm_bindgen(js_name = cutLine)]
    pub fn cut_line(&mut self, path: &Texts) -> Result<String> {
        Ok(self.0.cut_line(&arguments::path(path, self.catalogue())?)?.record())
    }

    /// Adds the lines, comments and tags of another record of this game. The game's own line and
    /// tags stay as they are. Where two comments differ, both are kept.
    pub fn merge(&mut self, record: &JsString) -> Result<()> {
        self.0.merge(&Game::from_record(record)?.0).map_err(Refusal::from)
    }

    /// Drops one of `variations()`, with its comments and its own variations.
    #[wasm_bindgen(js_name = removeVariation)]
    pub fn remove_variation(&mut self, index: &Number) -> Result<()> {
        Ok(self.0.remove_variation(arguments::index(index, "index")?)?)
    }
}

impl Game {
    fn describe_variations(&self, variations: &[crate::Variation]) -> Vec<Variation> {
        let describe = |variation: &crate::Variation| Variation {
            at: variation.at(),
            actions: variation.actions().map(|played| self.describe(played)).collect(),
            comments: variation.comments().map(str::to_owned).collect(),
            variations: self.describe_variations(&variation.variations()),
        };
        variations.iter().map(describe).collect()
    }
}
