//! What a Betza text means, for designing an own piece.

use wasm_bindgen::prelude::*;

use super::convert::{self, Refusal, Result, field, texts, to_js};
use super::view::AtomCount;
use crate::board::Cell;
use crate::catalogue::{Mode, grid};
use crate::{Board, Color, Kind, Path, Piece, PositionError, Rules, Settings, Square, Vector};

js_data! {
    /// One way to reach one square, in files to the right and ranks forward.
    pub struct MovePath {
        #[tsify(type = "[number, number]")]
        to: Vector,
        /// The square between two legs, which must be empty.
        #[tsify(type = "[number, number] | null")]
        via: Option<Vector>,
        #[tsify(type = r#""step" | "jump" | "slide" | "two-legs" | "move-only" | "capture-only" | "ride" | "lame" | "hop" | "short-hop""#)]
        manner: &'static str,
        /// Whether it may end on an empty square.
        moves: bool,
        captures: bool,
    }

    /// A leap to one square of a 7×7 grid around the piece.
    pub struct GridLeap {
        #[tsify(type = "[number, number]")]
        to: Vector,
        moves: bool,
        captures: bool,
        /// Whether it repeats over empty squares.
        rides: bool,
    }

    /// What follows from a Betza text.
    pub struct PieceDescription {
        /// As it is written.
        betza: String,
        description: String,
        paths: Vec<MovePath>,
        /// An estimate for 19×19, with a rook at 5.
        worth: f64,
        /// A cost in line with the chart's.
        #[tsify(type = "Atoms")]
        cost: AtomCount,
        /// Its plain leaps and unlimited riders.
        leaps: Vec<GridLeap>,
        /// The Betza text of its other parts.
        rest: String,
    }

    /// What a piece reaches among some other units.
    pub struct PiecePreview {
        /// Empty squares that it could move to.
        moves: Vec<String>,
        /// Enemies that it could capture.
        attacks: Vec<String>,
        /// Empty squares on which it could capture.
        covers: Vec<String>,
    }
}

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A board with a white piece on `square`, and other units of either side. */
export interface PreviewBoard {
  size: number;
  square: string;
  friends: readonly string[];
  enemies: readonly string[];
}
"#;

pub fn paths(piece: &Piece) -> Vec<MovePath> {
    let path = |Path { to, via, manner, moves, captures }| MovePath {
        to,
        via,
        manner: manner.into(),
        moves,
        captures,
    };
    piece.paths().into_iter().map(path).collect()
}

/// A Betza text, with typographic signs read as in a rules text.
fn read_betza(value: &JsValue) -> Result<Piece> {
    Ok(Piece::own("X", &crate::notation::plain(&convert::text(value, "betza")?))?)
}

/// What a piece with this Betza text would be. A refusal has the `place` of the letter at fault.
#[wasm_bindgen(js_name = describePiece, unchecked_return_type = "PieceDescription")]
pub fn describe_piece(
    #[wasm_bindgen(unchecked_param_type = "string")] betza: JsValue,
) -> Result<JsValue> {
    let piece = read_betza(&betza)?;
    let (leaps, rest) = grid::read(piece.betza())?;
    let leap = |grid::Leap { to, mode: Mode { moves, captures }, rides }| GridLeap {
        to,
        moves,
        captures,
        rides,
    };
    Ok(to_js(&PieceDescription {
        betza: piece.betza().to_owned(),
        description: piece.description(),
        paths: paths(&piece),
        worth: piece.worth().unwrap_or_default(),
        cost: piece.suggested_cost().into(),
        leaps: leaps.into_iter().map(leap).collect(),
        rest,
    }))
}

/// A short Betza text for these leaps and the parts of `rest`. It is empty if they are.
#[wasm_bindgen(js_name = writeBetza)]
pub fn write_betza(
    #[wasm_bindgen(unchecked_param_type = "readonly GridLeap[]")] leaps: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "string | null")] rest: JsValue,
) -> Result<String> {
    let rest = convert::optional_text(&rest, "rest")?.unwrap_or_default();
    Ok(grid::write(&convert::list(&leaps, "leaps", read_leap)?, &rest)?)
}

fn read_leap(value: &JsValue) -> Result<grid::Leap> {
    let refusal = || Refusal::bad_argument("to", "two whole numbers from -3 to 3, not both 0");
    let coordinate = |number: &JsValue| {
        (-3..=3).find(|&whole: &i8| number.as_f64() == Some(whole.into())).ok_or_else(refusal)
    };
    let flag = |name| field(value, name).is_truthy();
    let mode = Mode { moves: flag("moves"), captures: flag("captures") };
    match convert::list(&field(value, "to"), "to", coordinate)?[..] {
        [files, ranks] if (files, ranks) != (0, 0) => {
            Ok(grid::Leap { to: (files, ranks), mode, rides: flag("rides") })
        }
        _ => Err(refusal()),
    }
}

/// Where a white piece with this Betza text could go on a board that has no kings.
#[wasm_bindgen(js_name = previewPiece, unchecked_return_type = "PiecePreview")]
pub fn preview_piece(
    #[wasm_bindgen(unchecked_param_type = "string")] betza: JsValue,
    #[wasm_bindgen(unchecked_param_type = "PreviewBoard")] board: JsValue,
) -> Result<JsValue> {
    let mut settings = Settings::default();
    settings.set("piece.X", read_betza(&betza)?.betza())?;
    settings.set("cost.X", "2W")?;
    let rules = Rules::new(settings)?;
    let piece = Cell::of(Color::White, convert::kind(&"X".into(), rules.catalogue())?);
    let (board, from) = read_board(&board, piece)?;

    let mut lists = [(); 3].map(|()| Vec::new());
    let [moves, attacks, covers] = &mut lists;
    rules.routes.moves(piece).each_target(&board, from, &mut |to, mode| {
        moves.extend((mode.moves && board.is_empty(to)).then_some(to));
        attacks.extend((mode.captures && board.cell(to).belongs_to(Color::Black)).then_some(to));
        covers.extend((mode.captures && board.is_empty(to)).then_some(to));
    });
    lists.iter_mut().for_each(|squares| squares.sort_unstable());
    let [moves, attacks, covers] = lists.map(texts);
    Ok(to_js(&PiecePreview { moves, attacks, covers }))
}

fn read_board(value: &JsValue, piece: Cell) -> Result<(Board, Square)> {
    let (mut board, from) =
        (Board::empty(convert::size(value)?), convert::square(&field(value, "square"))?);
    let mut put = |square, unit| {
        board
            .is_empty(square)
            .then(|| board.put(square, unit))
            .ok_or(PositionError::BadSquare(square))
    };
    put(from, piece)?;
    for (name, color) in [("friends", Color::White), ("enemies", Color::Black)] {
        for square in convert::list(&field(value, name), name, convert::square)? {
            put(square, Cell::of(color, Kind::Pawn))?;
        }
    }
    Ok((board, from))
}
