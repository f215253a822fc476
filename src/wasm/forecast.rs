//! What the drops will probably end with.

use std::collections::BTreeMap;

use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::arguments;
use super::game::Game;
use super::results::{Refusal, Result, to_js};
use super::search::now;
use crate::{Color, SearchError, Square};

/// How long a forecast may take. With no limit it takes 50 milliseconds at most.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields, expecting = "an object")]
struct ForecastOptions {
    /// The most milliseconds to take.
    ms: Option<f64>,
    /// The most nodes, as in a search. Without `ms`, the forecast is repeatable.
    nodes: Option<u32>,
    /// Any safe integer; 0 if left out.
    seed: Option<i64>,
}

js_data! {
    /// What the drops will probably end with, territory included, if both sides play well.
    pub struct Forecast {
        atoms: ExpectedAtoms,
        /// For every square: from -1 if it is sure to be Black's to 1 if it is sure to be White's.
        #[tsify(type = "Record<Square, number>")]
        owners: BTreeMap<Square, f64>,
    }

    /// How many atoms each side can expect.
    pub struct ExpectedAtoms {
        white: f64,
        black: f64,
    }
}

#[wasm_bindgen]
impl Game {
    /// What the drops will probably end with, or null if they are over. It blocks while it thinks.
    #[wasm_bindgen(unchecked_return_type = "Forecast | null")]
    pub fn forecast(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "ForecastOptions | null")] options: JsValue,
    ) -> Result<JsValue> {
        let ForecastOptions { ms, nodes, seed } =
            arguments::options(&options).map_err(|error| {
                match error.path().to_string().as_str() {
                    "ms" => Refusal::from(SearchError::BadTime),
                    "nodes" => SearchError::BadNodes.into(),
                    _ => arguments::unreadable("options", &error).into(),
                }
            })?;
        let options = crate::ForecastOptions { ms, nodes, seed: seed.unwrap_or(0) as u64 };
        let hundredths = |number: f32| (f64::from(number) * 100.0).round() / 100.0;
        Ok(to_js(
            &self.current().forecast(&options, &now)?.map(|forecast| Forecast {
                atoms: ExpectedAtoms {
                    white: hundredths(forecast.atoms(Color::White)),
                    black: hundredths(forecast.atoms(Color::Black)),
                },
                owners: forecast
                    .owners
                    .iter()
                    .map(|&(square, owner)| (square, hundredths(owner)))
                    .collect(),
            }),
        ))
    }
}
