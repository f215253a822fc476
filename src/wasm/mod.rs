//! The JavaScript API. The only code that knows JavaScript; it holds no rule of the game.

/// Declares data for JavaScript, with its TypeScript type.
macro_rules! js_data {
    ($($item:item)*) => {$(
        #[derive(serde::Serialize, tsify::Tsify)]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}

mod combining;
mod convert;
mod dangers;
mod diagram;
mod files;
mod game;
#[cfg(feature = "computer")]
mod lab;
mod outline;
mod pieces;
mod random;
mod rules;
#[cfg(feature = "computer")]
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

#[wasm_bindgen(start, skip_typescript)]
fn report_panics() {
    console_error_panic_hook::set_once();
}
