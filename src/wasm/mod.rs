//! The JavaScript API. The only code that knows JavaScript; it holds no rule of the game.
//!
//! `--cfg viewer` leaves out what only playing needs, for the script that only shows games.

/// Declares data for JavaScript, with its TypeScript type.
macro_rules! js_data {
    ($($item:item)*) => {$(
        #[derive(serde::Serialize, tsify::Tsify)]
        #[serde(rename_all = "camelCase")]
        #[tsify(missing_as_null)]
        $item
    )*};
}

#[cfg(not(viewer))]
mod combining;
mod convert;
#[cfg(not(viewer))]
mod dangers;
mod diagram;
mod files;
mod game;
#[cfg(not(viewer))]
mod lab;
mod outline;
mod pieces;
#[cfg(not(viewer))]
mod random;
mod rules;
#[cfg(not(viewer))]
mod search;
mod variations;
mod view;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const WORDS: &str = r#"
export type Color = "white" | "black";
export type Phase = "drop" | "combine" | "chess" | "together";
export type Reason =
  | "checkmate" | "stalemate" | "material" | "repetition" | "quiet"
  | "resignation" | "agreement" | "no-king" | "time" | "perpetual-check";
"#;

#[cfg(not(viewer))]
#[wasm_bindgen(start, skip_typescript)]
fn report_panics() {
    console_error_panic_hook::set_once();
}
