//! A position holds the board, the schedule and each phase's state. It hands each question to the
//! phase that it concerns, and is the only code that changes any of them.

mod apply;
mod combining;
mod dangers;
mod endings;
mod error;
mod go_board;
mod perft;
mod prospects;
mod random;
mod setup;

pub(crate) use apply::Undo;
pub use dangers::{Check, Dangers};
pub use error::{Impossibility, PositionError, PositionSyntax};
pub(crate) use go_board::GoBoard;
pub use perft::PerftError;
pub use prospects::{PassEffect, PassRisk, Reach};
pub(crate) use random::pick;
pub use setup::Diagram;
pub(crate) use setup::{Held, Setup};

use super::illegal::{IllegalAction, require};
use super::memory::Memory;
use super::{
    Action, Attacks, Chess, ChessState, Combiner, DropState, Drops, Move, NextStone, Outcome,
    Phase, Schedule,
};
use crate::board::{Board, Color, Square};
use crate::catalogue::{Atoms, Kind, KindSet};
use crate::rules::Rules;

/// A possible moment of a game, with all that is needed to go on from it.
///
/// | To | Call |
/// |---|---|
/// | get one | [`new`](Self::new), [`from_text`](Self::from_text), [`from_diagram`](Self::from_diagram) |
/// | act | [`check`](Self::check), [`play`](Self::play), [`legal_actions`](Self::legal_actions) |
/// | combine chosen units | [`sources`](Self::sources), then [`offers`](Self::offers) or [`workbench`](Self::workbench) |
/// | build a chosen piece | [`buildable_now`](Self::buildable_now), [`sites`](Self::sites) |
/// | store it | `to_string`, together with that of its [`rules`](Self::rules) |
///
/// ```
/// # use gochess::{Color, Kind, Position};
/// let mut position = Position::new("quick".parse()?);
/// position.play(&"@e8".parse()?)?;
/// assert_eq!(position.turn(), Color::Black); // the second stone of the pair
/// assert_eq!(position.mark_at("e7".parse()?), Kind::Wazir);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    rules: Rules,
    board: Board,
    state: State,
    memory: Memory,
}

/// Everything about a position but its board and its past. It is small, so undoing copies it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct State {
    pub schedule: Schedule,
    pub drops: DropState,
    pub chess: ChessState,
}

impl State {
    /// A phase that has just begun.
    fn new(phase: Phase, turn: Color) -> State {
        State {
            schedule: Schedule::new(phase, turn),
            drops: DropState::default(),
            chess: ChessState::default(),
        }
    }
}

impl Position {
    /// The empty board, with Black to drop.
    pub fn new(rules: Rules) -> Position {
        let phase = if rules.together { Phase::Together } else { Phase::Drop };
        let mut position = Position {
            board: rules.empty_board(),
            rules,
            state: State::new(phase, Color::Black),
            memory: Memory::default(),
        };
        endings::remember(&mut position);
        position
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The units.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The phase. It stays as it was once the game is over.
    #[inline]
    pub fn phase(&self) -> Phase {
        self.state.schedule.phase
    }

    /// The side to move. A game's last action hands it over too, unless that is a resignation, a timeout or a draw.
    #[inline]
    pub fn turn(&self) -> Color {
        self.state.schedule.turn
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.state.schedule.outcome
    }

    /// The atoms in all of a side's units, pieces and piles included.
    pub fn atoms(&self, color: Color) -> Atoms {
        self.combiner().atoms_on(self.board.occupied(color))
    }

    /// Every legal drop, move and pass, each once and in order.
    /// Combinations are too many to list: see [`Position::offers`].
    pub fn legal_actions(&self) -> Vec<Action> {
        let mut actions: Vec<_> = self.drops().legal().map(Action::Drop).collect();
        actions.extend(self.legal_moves().into_iter().map(Action::Move));
        actions.extend(self.check(&Action::Pass).is_ok().then_some(Action::Pass));
        actions
    }

    /// Every legal move, each once and in order.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        if self.check_moving_is_open().is_ok() {
            self.chess().each_move(|legal| moves.push(legal));
        }
        moves.sort_unstable();
        moves
    }

    /// The legal moves of the unit on one square, in order.
    pub fn legal_moves_from(&self, from: Square) -> Vec<Move> {
        if !self.board.cell(from).belongs_to(self.turn()) {
            return Vec::new();
        }
        let mut moves = self.legal_moves();
        moves.retain(|legal| legal.from() == Some(from));
        moves
    }

    /// The one legality check: whether an action may be played, and if not, why.
    pub fn check(&self, action: &Action) -> Result<(), IllegalAction> {
        require(self.outcome().is_none(), IllegalAction::GameOver)?;
        match action {
            Action::Drop(point) => self.drops().check(*point).map(drop),
            Action::Move(candidate) => {
                self.check_moving_is_open().and_then(|()| self.chess().check(*candidate))
            }
            Action::Combine(combination) => self.combiner().check(combination),
            Action::Pass => self.drops().check_pass(),
            Action::Resign | Action::ResignAs(_) | Action::Timeout | Action::Draw => Ok(()),
            Action::TimeoutDraw => require(self.timeout() == *action, IllegalAction::NotBareKing),
        }
    }

    /// The action that ends the game when the side to move runs out of time. It loses, unless its
    /// opponent has a bare king.
    pub fn timeout(&self) -> Action {
        let is_drawn =
            !self.phase().is_before_chess() && endings::has_bare_king(self, !self.turn());
        if is_drawn { Action::TimeoutDraw } else { Action::Timeout }
    }

    /// Whether stones may still be dropped.
    pub fn drops_are_open(&self) -> bool {
        self.schedule().drops_are_open(&self.rules)
    }

    /// How many more stones may be dropped, if their number is limited.
    pub fn stones_left(&self) -> Option<u32> {
        self.schedule().stones_left(&self.rules)
    }

    /// How many more turns a side has for dropping or, after the drops, for combining,
    /// if their number is limited.
    pub fn turns_left(&self, color: Color) -> Option<u32> {
        self.schedule().turns_left(&self.rules, color)
    }

    /// How many more turns a side must play without giving check.
    pub fn grace_left(&self, color: Color) -> u8 {
        self.schedule().grace[color]
    }

    /// Whether the side to move may move now, and if not, why.
    pub fn check_moving_is_open(&self) -> Result<(), IllegalAction> {
        self.schedule().check_moving_is_open(&self.rules)
    }

    /// The units that a drop would capture, or why it is illegal.
    pub fn check_drop(&self, point: Square) -> Result<Vec<Square>, IllegalAction> {
        self.drops().check(point)
    }

    /// The atom that a stone of the side to move would become on this square.
    pub fn mark_at(&self, point: Square) -> Kind {
        self.drops().mark_at(point)
    }

    /// Whether a square lies in a side's home.
    pub fn is_home(&self, color: Color, square: Square) -> bool {
        self.drops().is_home(color, square)
    }

    /// Which stone of its turn the side to move drops next, while drops are open.
    pub fn next_stone(&self) -> Option<NextStone> {
        self.drops().next_stone()
    }

    /// The units that give check to the side to move.
    pub fn checkers(&self) -> Vec<Square> {
        if self.phase().is_before_chess() {
            return Vec::new();
        }
        let mut checkers: Vec<_> = self.attacks().checkers(self.turn()).collect();
        checkers.sort_unstable();
        checkers
    }

    /// Whether the king of the side to move is attacked. Before chess it never is.
    pub fn is_check(&self) -> bool {
        !self.phase().is_before_chess() && self.attacks().is_in_check(self.turn())
    }

    /// The kinds to which a side's pawns may promote.
    pub fn promotions(&self, color: Color) -> KindSet {
        self.chess().promotions(color)
    }

    /// The Rook's part in a move, if that is castling.
    pub fn castling_rook(&self, chosen: Move) -> Option<Move> {
        self.chess().castling_rook(chosen).map(|(from, to)| Move::new(from, to))
    }
}

/// See [`Position::new`].
impl From<Rules> for Position {
    fn from(rules: Rules) -> Position {
        Position::new(rules)
    }
}

/// Its parts, for the rest of the engine.
impl Position {
    #[inline]
    pub(crate) fn state(&self) -> &State {
        &self.state
    }

    #[inline]
    pub(crate) fn schedule(&self) -> &Schedule {
        &self.state.schedule
    }

    /// What is in hand, White's first. `None` unless the rules are shogi's.
    pub(crate) fn held(&self) -> Option<Vec<Held>> {
        let hands = self.board.hands()?;
        let of = |color| {
            hands.of(color).map(move |(kind, count)| Held { color, kind, count: count.into() })
        };
        Some(Color::ALL.into_iter().flat_map(of).collect())
    }

    pub(crate) fn memory(&self) -> &Memory {
        &self.memory
    }

    #[inline]
    pub(crate) fn attacks(&self) -> Attacks<'_> {
        Attacks { rules: &self.rules, board: &self.board }
    }

    pub(crate) fn drops(&self) -> Drops<'_> {
        let Position { rules, board, state, memory } = self;
        Drops { rules, board, schedule: &state.schedule, state: &state.drops, memory }
    }

    pub(crate) fn combiner(&self) -> Combiner<'_> {
        Combiner::new(self.chess())
    }

    #[inline]
    pub(crate) fn chess(&self) -> Chess<'_> {
        let Position { rules, board, state, .. } = self;
        Chess { rules, board, schedule: &state.schedule, state: &state.chess }
    }

    /// Whether games from the two begin alike, however their rules were spelled.
    pub(crate) fn is_same_start(&self, other: &Position) -> bool {
        self.rules.to_string() == other.rules.to_string() && self.to_string() == other.to_string()
    }

    /// An equal position whose moves are generated in an order that does not depend on its past.
    pub(crate) fn canonical(&self) -> Position {
        let mut position = self.clone();
        position.board.sort_units();
        position
    }
}
