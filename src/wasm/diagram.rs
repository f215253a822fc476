//! Boards that need not be possible, for editors and still pictures.

use wasm_bindgen::prelude::*;

use super::convert::{self, Refusal, Result, color_name, field, to_js};
use super::view::{Unit, units};
use crate::{Atoms, Color, Form, Position, Rules, Square};

js_data! {
    /// Units on a board, a side and a phase, possible or not.
    pub struct Diagram {
        size: u8,
        units: Vec<Unit>,
        #[tsify(type = "Color")]
        turn: &'static str,
        #[tsify(type = "Phase")]
        phase: &'static str,
        /// Whether the text was a FEN with castling rights, which goChess drops.
        #[tsify(optional)]
        castling: Option<bool>,
    }
}

/// Reads the board, side and phase of a position text or a FEN, without judging them.
#[wasm_bindgen(js_name = readDiagram, unchecked_return_type = "Diagram")]
pub fn read_diagram(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
) -> Result<JsValue> {
    let text = convert::text(&text, "text")?;
    let diagram: crate::Diagram = text.parse()?;
    Ok(to_js(&Diagram {
        size: diagram.size,
        units: units(&diagram.units, &Rules::default()),
        turn: color_name(diagram.turn),
        phase: diagram.phase.into(),
        castling: Some(Position::text_has_castling(&text)),
    }))
}

/// Writes a diagram as a position text. `new Game` tells whether it is possible.
#[wasm_bindgen(js_name = writeDiagram)]
pub fn write_diagram(
    #[wasm_bindgen(unchecked_param_type = "Diagram")] diagram: JsValue,
) -> Result<String> {
    let size =
        convert::whole_number(&field(&diagram, "size")).filter(|size| (5..=19).contains(size));
    let phase = convert::text(&field(&diagram, "phase"), "phase")?.parse();
    let diagram = crate::Diagram {
        size: size.ok_or_else(|| Refusal::bad_argument("size", "a whole number from 5 to 19"))?
            as u8,
        units: convert::list(&field(&diagram, "units"), "units", read_unit)?,
        turn: read_color(&field(&diagram, "turn"))?,
        phase: phase
            .map_err(|_| Refusal::bad_argument("phase", "drop, combine, chess or together"))?,
    };
    diagram.check_squares()?;
    Ok(diagram.to_string())
}

fn read_color(value: &JsValue) -> Result<Color> {
    let name = value.as_string();
    let color = Color::ALL.into_iter().find(|&color| name.as_deref() == Some(color_name(color)));
    color.ok_or_else(|| Refusal::bad_argument("color", "white or black"))
}

fn read_unit(value: &JsValue) -> Result<(Square, crate::Unit)> {
    let count = |name| {
        let count = convert::whole_number(&field(value, name)).filter(|&count| count <= 99);
        count
            .map(|count| count as u16)
            .ok_or_else(|| Refusal::bad_argument(name, "a small whole number"))
    };
    let code = field(value, "code");
    let form = match code.as_string().as_deref() {
        Some("pile") => Form::Pile(Atoms::new(count("wazirs")?, count("ferzes")?)),
        _ => Form::Kind(convert::kind(&code)?),
    };
    Ok((
        convert::square(&field(value, "square"))?,
        crate::Unit { color: read_color(&field(value, "color"))?, form },
    ))
}
