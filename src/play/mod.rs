//! The rules in action. Each phase has a folder, with its own state and its rules as a view of a
//! position. The schedule joins the phases, and `position` holds them all.

mod action;
mod attacks;
mod chess;
mod combine;
mod drop;
mod illegal;
mod line_up;
mod memory;
mod outcome;
mod played;
mod position;
mod schedule;

pub use action::{Action, Combination, Move, Source};
pub(crate) use attacks::Attacks;
pub(crate) use chess::LEAST_FILES_APART;
use chess::{CastlingRights, Chess, ChessState};
use combine::Combiner;
pub use combine::{Extension, Offer, Workbench};
pub use drop::NextStone;
use drop::{DropState, Drops};
pub(crate) use drop::{Ko, neighbours};
pub use illegal::{IllegalAction, Shape};
pub use line_up::{LineUp, LinedUp};
pub use outcome::{Outcome, Reason};
pub use played::Played;
pub use position::{
    Check, Dangers, Diagram, Impossibility, PassEffect, PassRisk, PerftError, Position,
    PositionError, PositionSyntax, Reach,
};
pub(crate) use position::{GoBoard, Held, Setup, Undo, pick};
pub(crate) use schedule::DEFAULT_COMBINE_TURNS;
pub use schedule::Phase;
use schedule::{FirstStone, Schedule};
