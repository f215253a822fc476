use super::illegal::{IllegalAction, require};
use super::memory::Memory;
use super::{Action, Move, Outcome, Phase, Played, Ply, Reason, State};
use crate::board::{Board, Color, Square, Unit};
use crate::catalogue::Atoms;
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
    pub(super) rules: Rules,
    pub(super) board: Board,
    pub(super) state: State,
    pub(super) memory: Memory,
}

/// With its [`Played`], all that is needed to take an action back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Undo {
    state: State,
    board_key: Option<u64>,
    position_key: Option<u64>,
}

impl Position {
    /// The empty board, with Black to drop.
    pub fn new(rules: Rules) -> Position {
        let phase = if rules.together { Phase::Together } else { Phase::Drop };
        let mut position = Position {
            board: Board::empty(rules.size()),
            rules,
            state: State::new(phase, Color::Black),
            memory: Memory::default(),
        };
        position.remember_board();
        position.remember_position();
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
        self.state.phase
    }

    /// The side to move. A game's last action hands it over too, unless it is resign or draw.
    #[inline]
    pub fn turn(&self) -> Color {
        self.state.turn
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.state.outcome
    }

    /// The atoms in all of a side's units, pieces and piles included.
    pub fn atoms(&self, color: Color) -> Atoms {
        self.atoms_on(self.board.occupied(color))
    }

    /// Every legal drop, move and pass, each once and in order.
    /// Combinations are too many to list: see [`Position::offers`].
    pub fn legal_actions(&self) -> Vec<Action> {
        let mut actions: Vec<_> = self.legal_drops().map(Action::Drop).collect();
        actions.extend(self.legal_moves().into_iter().map(Action::Move));
        actions.extend(self.check(&Action::Pass).is_ok().then_some(Action::Pass));
        actions
    }

    /// Every legal move, each once and in order.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        if self.check_moving_is_open().is_ok() {
            self.each_move(|legal| moves.push(legal));
        }
        moves.sort_unstable();
        moves
    }

    /// The legal moves of the unit on one square, in order.
    pub fn legal_moves_from(&self, from: Square) -> Vec<Move> {
        let mut moves = if self.own_unit(from).is_ok() { self.legal_moves() } else { Vec::new() };
        moves.retain(|legal| legal.from == from);
        moves
    }

    /// The one legality check: whether an action may be played, and if not, why.
    pub fn check(&self, action: &Action) -> Result<(), IllegalAction> {
        require(self.outcome().is_none(), IllegalAction::GameOver)?;
        match action {
            Action::Drop(point) => self.check_drop(*point).map(drop),
            Action::Move(candidate) => {
                self.check_moving_is_open().and_then(|()| self.check_move(*candidate))
            }
            Action::Combine(combination) => self.check_combination(combination),
            Action::Pass => self.check_pass(),
            Action::Resign | Action::Draw => Ok(()),
        }
    }

    /// Plays an action. A refused one changes nothing.
    pub fn play(&mut self, action: &Action) -> Result<Played, IllegalAction> {
        Ok(self.play_undoably(&action.clone().into())?.0)
    }

    pub(crate) fn play_undoably(&mut self, ply: &Ply) -> Result<(Played, Undo), IllegalAction> {
        let (action, phase) = (ply.action(), self.phase());
        self.check(action)?;
        let us = if let Ply::Resignation(color) = *ply { color } else { self.turn() };
        let mut undo = Undo { state: self.state, board_key: None, position_key: None };
        let mut played = Played::nothing_yet(action.clone(), us, phase);
        played.out_of_turn = us != self.turn();
        played.ends_pair = self.is_mid_pair() && matches!(action, Action::Drop(_) | Action::Pass);

        match action {
            Action::Drop(point) => self.play_drop(*point, &mut played),
            Action::Move(legal) => self.play_move(*legal, &mut played),
            Action::Combine(combination) => self.play_combination(combination, &mut played),
            Action::Pass => self.play_pass(),
            Action::Resign => {
                self.state.outcome =
                    Some(Outcome { winner: Some(!us), reason: Reason::Resignation })
            }
            Action::Draw => self.state.outcome = Some(Outcome::draw(Reason::Agreement)),
        }
        let is_made = phase == Phase::Together && matches!(action, Action::Combine(_));
        self.settle_castling(&played.used, if is_made { &played.placed } else { &[] });
        if self.outcome().is_none() {
            played.cleared = self.advance_phase();
            undo.board_key = self.remember_board();
            undo.position_key = self.remember_position();
            self.update_outcome();
            played.check = self.king_attackers(&self.board, !us).next().is_some();
        }
        played.new_phase = Some(self.phase()).filter(|&now| now != phase);
        played.outcome = self.outcome();
        Ok((played, undo))
    }

    pub(crate) fn take_back(&mut self, played: &Played, undo: &Undo) {
        for &(square, unit) in &played.cleared {
            self.board.put(square, unit.into());
        }
        for &(square, _) in &played.placed {
            self.board.take(square);
        }
        if let (Action::Move(Move { from, to, .. }), Some(unit)) = (&played.action, played.moved) {
            self.board.take(*to);
            self.board.put(*from, unit.into());
        }
        if let Some(Move { from, to, .. }) = played.rook {
            self.board.relocate(to, from, self.board.cell(to));
        }
        for &(square, unit) in played.used.iter().chain(&played.captured) {
            self.board.put(square, unit.into());
        }
        self.state = undo.state;
        undo.board_key.inspect(|&key| self.memory.boards.remove(key));
        undo.position_key.inspect(|&key| self.memory.positions.remove(key));
    }

    fn play_move(&mut self, legal: Move, played: &mut Played) {
        played.moved = self.board.unit_at(legal.from);
        played.via = self.open_gates(legal.from, legal.to, self.mode_on(legal.to)).next();
        let change = self.make(legal).change;
        played.rook = change.rook;
        played.captured.extend(change.victim.unit().map(|unit| (change.victim_square, unit)));
        played
            .placed
            .extend(legal.promotion.and(change.arrival.unit()).map(|unit| (legal.to, unit)));
    }

    /// Whether games from the two begin alike, however their rules were spelled.
    pub(crate) fn is_same_start(&self, other: &Position) -> bool {
        self.rules.to_string() == other.rules.to_string() && self.to_string() == other.to_string()
    }

    pub(crate) fn state(&self) -> &State {
        &self.state
    }

    /// The fingerprints of the boards that superko forbids.
    pub(crate) fn earlier_boards(&self) -> Vec<u64> {
        self.memory.boards.sorted_keys()
    }

    pub(super) fn own_unit(&self, square: Square) -> Result<Unit, IllegalAction> {
        require(self.board.contains(square), IllegalAction::OffBoard(square))?;
        let unit = self.board.unit_at(square).ok_or(IllegalAction::EmptySquare(square))?;
        require(unit.color == self.turn(), IllegalAction::NotYours(square, self.turn()))?;
        Ok(unit)
    }

    pub(crate) fn atoms_on(&self, squares: &[Square]) -> Atoms {
        let units = squares.iter().filter_map(|&square| self.board.unit_at(square));
        units.map(|unit| self.rules.atoms_in(unit.form)).sum()
    }

    pub(super) fn take_all(&mut self, squares: &[Square]) -> Vec<(Square, Unit)> {
        squares
            .iter()
            .filter_map(|&square| Some((square, self.board.take(square).unit()?)))
            .collect()
    }
}
