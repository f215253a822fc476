//! The rules of goChess, Joe Joyce's game that begins as Go, fuses the stones into chess pieces
//! and ends as chess.
//!
//! [`Rules`] choose one game from his system of options. A [`Position`] knows what is legal, and
//! a [`Game`] adds history and undo. Rules, actions and positions all have a text form.
//! Nothing panics on bad input: every error has a message for the player and a stable `code()`,
//! and gives both, with its arguments, as a [`Message`].
//!
//! ```
//! use gochess::{Game, Phase};
//!
//! let mut game = Game::new("size=7,stones=4".parse()?);
//! for action in ["@d7", "@d6", "@d1", "@d2", "d1+d2=K@d1", "d6+d7=K@d7"] {
//!     game.play(&action.parse()?)?;
//! }
//! assert_eq!(game.position().phase(), Phase::Combine);
//! assert_eq!(game.position().diagram().to_string(), "3k3/7/7/7/7/7/3K3 w combine");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The lower layers have helpers that only the computer or the lab calls.
#![cfg_attr(not(feature = "lab"), allow(dead_code, unused_imports))]

// Each module uses only those listed before it.
mod message;

mod catalogue;

mod board;

mod routes;

mod rules;

mod play;

mod game;

mod notation;

#[cfg(feature = "computer")]
mod ai;

#[cfg(feature = "lab")]
mod lab;

mod shorthand;

#[cfg(feature = "fit")]
#[doc(hidden)]
pub use ai::tuning;
#[cfg(feature = "computer")]
pub use ai::{
    Advice, ArmyPlan, Clock, Engine, Forecast, ForecastOptions, Part, Progress, ScoredLine,
    SearchError, SearchOptions, Style,
};
pub use board::{Board, Color, Form, Hands, Square, Unit};
pub use catalogue::{
    Atoms, BetzaError, Catalogue, Kind, KindSet, Manner, Path, Piece, PieceName, Spell, Vector,
};
pub use game::{EditError, Game, NoteError, Variation, VariationError};
#[cfg(feature = "lab")]
pub use lab::{
    Challenger, Estimate, Figure, GameId, LabError, Measures, PieceFigures, Players, Playtest,
    PlaytestOptions, ReportError, SideMeasures, Trial,
};
pub use message::Message;
pub use notation::{
    Collection, Format, Identity, Letters, ParseActionError, ReadError, ReadFault, SgfGame,
    SgfNote, decode_text,
};
pub use play::{
    Action, Check, Combination, Dangers, Diagram, Extension, IllegalAction, LineUp, LinedUp, Move,
    NextStone, Offer, Outcome, PassEffect, PassRisk, PerftError, Phase, Played, Position,
    PositionError, Reach, Reason, Source, Workbench,
};
pub use rules::{
    Choice, Domain, OPTIONS, PRESETS, Preset, RuleOption, Rules, RulesError, Section, Settings,
};

/// The details that errors carry.
pub mod reason {
    pub use crate::catalogue::{BetzaFault, CodeFault};
    #[cfg(feature = "lab")]
    pub use crate::lab::error::{Difference, LabArgument, ReportFault, ReportPlace, SweepFault};
    pub use crate::notation::error::{
        LinkSyntax, Place, RecordSyntax, SgfSize, SgfSyntax, TooLong, UnknownFormat, Unplayable,
    };
    pub use crate::notation::{ActionPart, ActionSyntax};
    pub use crate::play::{Impossibility, PositionSyntax, Shape};
    pub use crate::rules::{Conflict, Expected};
}

#[cfg(target_arch = "wasm32")]
mod wasm;

/// The manual's examples are tests too.
#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct Manual;
