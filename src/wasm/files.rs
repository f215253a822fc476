//! Files, in any format and encoding.

use js_sys::{ArrayBuffer, JsString, Number, Uint8Array};
use wasm_bindgen::prelude::*;

use super::arguments::{self, bad_argument};
use super::game::Game;
use super::results::{Result, to_js};
use crate::notation::check_size;
use crate::{Identity, Message, ReadError, SgfNote};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Uint8Array | ArrayBuffer | string")]
    pub type File;
}

js_data! {
    /// One game of an SGF file, before it is opened.
    pub struct SgfGame {
        /// A title for each game of the file, up to 1,000.
        games: Vec<String>,
        /// How many moves its main line has, passes included.
        moves: usize,
        /// How many of them can be replayed.
        playable: usize,
        /// What a player should know: why the replay stops early, and what was left out.
        notes: Vec<String>,
        /// The same notes, with their codes and arguments.
        notes_data: Vec<Message>,
    }
}

fn bytes(file: &File) -> Result<Vec<u8>> {
    bytes_within(file, check_size)
}

/// Refuses a huge file before copying it: the engine's memory never shrinks.
pub fn bytes_within(
    file: &JsValue,
    check_size: fn(usize) -> std::result::Result<(), ReadError>,
) -> Result<Vec<u8>> {
    if let Some(text) = file.dyn_ref::<JsString>() {
        check_size(text.length() as usize)?;
        return Ok(arguments::text(file, "file")?.into_bytes());
    }
    let array = match file.dyn_ref::<Uint8Array>() {
        Some(array) => array.clone(),
        None if file.is_instance_of::<ArrayBuffer>() => Uint8Array::new(file),
        None => return Err(bad_argument("file", "a Uint8Array or a string").into()),
    };
    check_size(array.length() as usize)?;
    Ok(array.to_vec())
}

#[wasm_bindgen]
impl Game {
    /// Replays a game of Go, or its first `moves` moves, and starts from the result at the
    /// beginning of the combination phase. `rules` are fitted to its board. Of several games in a
    /// file, `game` chooses one, counted from 0.
    #[wasm_bindgen(js_name = fromSgf)]
    pub fn from_sgf(
        file: &File,
        rules: Option<JsString>,
        moves: Option<Number>,
        game: Option<Number>,
    ) -> Result<Game> {
        let moves = arguments::optional(moves, "moves")?;
        let index = arguments::optional(game, "game")?.unwrap_or(0);
        Ok(Game(crate::Game::from_sgf(&bytes(file)?, index, &arguments::rules(rules)?, moves)?))
    }

    /// Opens a link, a record, an SGF file, a position or a FEN. `rules` are for SGF files and
    /// positions, and are fitted to their size and phase. An 8×8 FEN gets orthodox chess instead,
    /// with castling if it or `rules` have that. Of several games it opens the first.
    pub fn open(file: &File, rules: Option<JsString>) -> Result<Game> {
        Ok(Game(crate::Game::open(&bytes(file)?, &arguments::rules(rules)?)?))
    }
}

/// Tells what `Game.open` takes a text or a file for, and throws if it is none of them.
#[wasm_bindgen(unchecked_return_type = "Identity")]
pub fn identify(file: &File) -> Result<JsValue> {
    Ok(to_js(&Identity::of(&bytes(file)?)?))
}

/// Looks through a game of an SGF file: the first, or the one that `game` counts from 0.
#[wasm_bindgen(js_name = describeSgf, unchecked_return_type = "SgfGame")]
pub fn describe_sgf(file: &File, game: Option<Number>) -> Result<JsValue> {
    let index = arguments::optional(game, "game")?.unwrap_or(0);
    let crate::SgfGame { games, moves, playable, notes } =
        crate::SgfGame::of(&bytes(file)?, index)?;
    let notes_data = notes.iter().map(SgfNote::to_message).collect();
    let notes = notes.iter().map(SgfNote::to_string).collect();
    Ok(to_js(&SgfGame { games, moves, playable, notes, notes_data }))
}

/// The text of a file's bytes, in whichever usual encoding they are.
#[wasm_bindgen(js_name = fileText)]
pub fn decode_text(bytes: &Uint8Array) -> Result<String> {
    if !bytes.is_instance_of::<Uint8Array>() {
        return Err(bad_argument("bytes", "a Uint8Array").into());
    }
    Ok(crate::decode_text(&bytes.to_vec()))
}
