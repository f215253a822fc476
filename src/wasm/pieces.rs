//! What a Betza text means, for designing an own piece.

use js_sys::JsString;
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::arguments::{self, List, bad_argument, parse_squares};
use super::results::{Result, to_js};
use crate::board::Cell;
use crate::catalogue::{Mode, grid};
use crate::{
    Atoms, Board, Color, Kind, Message, Path, Piece, PositionError, Rules, Settings, Square, Vector,
};

js_data! {
    /// A leap to one square of a 7×7 grid around the piece.
    pub struct GridLeap {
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
        /// The same description, with its code and arguments.
        description_data: Message,
        #[tsify(type = "MovePath[]")]
        paths: Vec<Path>,
        /// An estimate for 19×19, with a rook at 5.
        worth: f64,
        /// A cost in line with the chart's.
        cost: Atoms,
        /// Its plain leaps and unlimited riders.
        leaps: Vec<GridLeap>,
        /// The Betza text of its other parts.
        rest: String,
    }

    /// What a piece reaches among some other units.
    pub struct PiecePreview {
        /// Empty squares that it could move to.
        moves: Vec<Square>,
        /// Enemies that it could capture.
        attacks: Vec<Square>,
        /// Empty squares on which it could capture.
        covers: Vec<Square>,
    }
}

/// A board with a white piece on `square`, and other units of either side.
#[derive(Deserialize, tsify::Tsify)]
#[serde(expecting = "an object")]
struct PreviewBoard {
    size: u8,
    square: String,
    #[tsify(type = "readonly string[]")]
    friends: List<String>,
    #[tsify(type = "readonly string[]")]
    enemies: List<String>,
}

/// A `GridLeap` whose flags may be left out.
#[derive(Default, Deserialize)]
#[serde(default, expecting = "an object")]
struct GivenLeap {
    to: Vector,
    moves: bool,
    captures: bool,
    rides: bool,
}

/// A Betza text, with typographic signs read as in a rules text.
fn read_betza(value: &JsString) -> Result<Piece> {
    Ok(Piece::own("X", &crate::notation::plain(&arguments::text(value, "betza")?))?)
}

/// What a piece with this Betza text would be. A refusal has the `place` of the letter at fault.
#[wasm_bindgen(js_name = describePiece, unchecked_return_type = "PieceDescription")]
pub fn describe_piece(betza: &JsString) -> Result<JsValue> {
    let piece = read_betza(betza)?;
    let (leaps, rest) = grid::read(piece.betza())?;
    let leap = |grid::Leap { to, mode: Mode { moves, captures }, rides }| GridLeap {
        to,
        moves,
        captures,
        rides,
    };
    Ok(to_js(&PieceDescription {
        betza: piece.betza().to_owned(),
        description: piece.description().message,
        description_data: piece.description(),
        paths: piece.paths(),
        worth: piece.worth().unwrap_or_default(),
        cost: piece.suggested_cost(),
        leaps: leaps.into_iter().map(leap).collect(),
        rest,
    }))
}

/// A short Betza text for these leaps and the parts of `rest`. It is empty if they are.
#[wasm_bindgen(js_name = writeBetza)]
pub fn write_betza(
    #[wasm_bindgen(unchecked_param_type = "readonly GridLeap[]")] leaps: JsValue,
    rest: Option<JsString>,
) -> Result<String> {
    let rest = arguments::optional::<String>(rest, "rest")?.unwrap_or_default();
    let leaps: List<GivenLeap> = arguments::read(&leaps, "leaps")?;
    let leaps = leaps.iter().map(check_leap).collect::<Result<Vec<_>>>()?;
    Ok(grid::write(&leaps, &rest)?)
}

fn check_leap(&GivenLeap { to, moves, captures, rides }: &GivenLeap) -> Result<grid::Leap> {
    if !(1..=3).contains(&to.0.unsigned_abs().max(to.1.unsigned_abs())) {
        return Err(bad_argument("to", "two whole numbers from -3 to 3, not both 0").into());
    }
    Ok(grid::Leap { to, mode: Mode { moves, captures }, rides })
}

/// Where a white piece with this Betza text could go on a board that has no kings.
#[wasm_bindgen(js_name = previewPiece, unchecked_return_type = "PiecePreview")]
pub fn preview_piece(
    betza: &JsString,
    #[wasm_bindgen(unchecked_param_type = "PreviewBoard")] board: JsValue,
) -> Result<JsValue> {
    let mut settings = Settings::default();
    settings.set("piece.X", read_betza(betza)?.betza())?;
    settings.set("cost.X", "2W")?;
    let rules = Rules::new(settings)?;
    let piece = Cell::of(Color::White, arguments::find_kind("X", rules.catalogue())?);
    let (board, from) = set_up(&arguments::read(&board, "board")?, piece)?;

    let mut targets = Vec::new();
    rules.routes.moves(piece).each_target(&board, from, &mut |to, mode| targets.push((to, mode)));
    targets.sort_by_key(|&(to, _)| to);
    let squares = |wanted: Mode, holds: fn(Cell) -> bool| {
        let chosen =
            targets.iter().filter(|&&(to, mode)| mode.includes(wanted) && holds(board.cell(to)));
        chosen.map(|&(to, _)| to).collect()
    };
    Ok(to_js(&PiecePreview {
        moves: squares(Mode::MOVE, Cell::is_empty),
        attacks: squares(Mode::CAPTURE, |cell| cell.belongs_to(Color::Black)),
        covers: squares(Mode::CAPTURE, Cell::is_empty),
    }))
}

fn set_up(given: &PreviewBoard, piece: Cell) -> Result<(Board, Square)> {
    let mut board = Board::empty(arguments::check_board_size(given.size)?);
    let from = given.square.parse()?;
    let mut units = vec![(from, piece)];
    for (names, color) in [(&given.friends, Color::White), (&given.enemies, Color::Black)] {
        let pawn = Cell::of(color, Kind::Pawn);
        units.extend(parse_squares(names)?.into_iter().map(|square| (square, pawn)));
    }
    for (square, unit) in units {
        if !board.is_empty(square) {
            return Err(PositionError::BadSquare { square }.into());
        }
        board.put(square, unit);
    }
    Ok((board, from))
}
