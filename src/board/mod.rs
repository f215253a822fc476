//! Squares, units and the board with its hash.

mod color;
mod grid;
mod hands;
mod square;
mod unit;

pub(crate) use color::ByColor;
pub use color::Color;
pub use grid::Board;
pub use hands::Hands;
pub use square::Square;
pub(crate) use square::{CELLS, Offset, SquareSet};
pub(crate) use unit::{Cell, Obstacles};
pub use unit::{Form, Unit};
