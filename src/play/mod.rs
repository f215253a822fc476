//! The rules in action: drops, moves, combinations, the schedule of phases and the endings.

mod action;
mod attacks;
mod combine;
mod drops;
mod generate;
mod go_board;
mod groups;
mod illegal;
mod lookahead;
mod memory;
mod moves;
mod perft;
mod played;
mod position;
mod prospects;
mod routes;
mod schedule;
mod setup;
mod state;

pub use action::{Action, Combination, Move, Source};
pub use combine::{Extension, Offer, Workbench};
pub use drops::Stone;
pub(crate) use go_board::GoBoard;
pub use illegal::IllegalAction;
pub use perft::PerftError;
pub use played::Played;
pub use position::Position;
pub(crate) use position::Undo;
pub use prospects::{PassRisk, Reach};
pub(crate) use routes::{ROUTES, Routes};
pub(crate) use schedule::DEFAULT_COMBINE_TURNS;
pub(crate) use setup::Setup;
pub use setup::{Diagram, PositionError};
pub(crate) use state::{FirstStone, Ko, State};
pub use state::{Outcome, Phase, Reason};
