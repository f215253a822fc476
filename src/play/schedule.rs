//! Whose turn it is, what is open, when a phase ends and when the game does.

use super::illegal::{IllegalAction, require};
use super::{Outcome, Phase, Position, Reason, State};
use crate::board::{ByColor, Color, Square, Unit};
use crate::catalogue::{Kind, KindSet};
use crate::rules::AtomFate;

/// What `combine-turns=auto` comes to in a position whose drop turns are not known.
pub(crate) const DEFAULT_COMBINE_TURNS: u32 = 45;

impl Position {
    /// Whether stones may still be dropped.
    pub fn drops_are_open(&self) -> bool {
        self.outcome().is_none()
            && matches!(self.phase(), Phase::Drop | Phase::Together)
            && !self.drops_are_spent()
    }

    /// How many more stones may be dropped, if their number is limited.
    pub fn stones_left(&self) -> Option<u32> {
        let limit = self.rules.stones.filter(|_| self.drops_are_open())?;
        Some(limit - self.state.stones)
    }

    /// How many more turns a side has for dropping or, after the drops, for combining,
    /// if their number is limited.
    pub fn turns_left(&self, color: Color) -> Option<u32> {
        let limit = match self.phase() {
            Phase::Drop | Phase::Together => {
                self.rules.drop_turns.filter(|_| self.drops_are_open())
            }
            Phase::Combine => Some(self.combine_turns()),
            Phase::Chess => {
                self.rules.combine_until.filter(|&limit| limit > self.state.turns[color])
            }
        };
        Some(limit?.saturating_sub(self.state.turns[color]))
    }

    /// How many more turns a side must play without giving check.
    pub fn grace_left(&self, color: Color) -> u8 {
        self.state.grace[color]
    }

    /// Whether the side to move may move now, and if not, why.
    pub fn check_moving_is_open(&self) -> Result<(), IllegalAction> {
        require(self.outcome().is_none(), IllegalAction::GameOver)?;
        let early_start = self.rules.combine_from.is_some_and(|stones| self.state.stones >= stones);
        require(self.phase() != Phase::Drop || early_start, IllegalAction::StillDropping)?;
        require(!self.is_mid_pair(), IllegalAction::PairUnfinished)
    }

    /// Whether the side to move may combine now, and if not, why.
    pub fn check_combining_is_open(&self) -> Result<(), IllegalAction> {
        self.check_moving_is_open()?;
        require(
            self.phase() != Phase::Chess || self.may_combine_in_chess(self.turn()),
            IllegalAction::CombiningOver,
        )?;
        require(!self.is_check(), IllegalAction::CombiningInCheck)
    }

    fn may_combine_in_chess(&self, color: Color) -> bool {
        self.rules.combine_until.is_none_or(|limit| self.state.turns[color] < limit)
    }

    pub(crate) fn drops_are_spent(&self) -> bool {
        self.rules.stones.is_some_and(|limit| self.state.stones >= limit)
            || self.rules.drop_turns.is_some_and(|limit| self.both_have_had(limit))
    }

    fn both_have_had(&self, turns: u32) -> bool {
        self.state.turns.both(|&had| had >= turns)
    }

    fn combine_turns(&self) -> u32 {
        let black_turns = self.state.turns[Color::Black];
        self.rules.combine_turns.or(self.state.auto_turns).unwrap_or((3 * black_turns).div_ceil(2))
    }

    fn is_quiet_too_long(&self) -> bool {
        self.state.quiet >= 2 * self.rules.quiet_turns
    }

    /// Notes a drop, a capture or a pawn move, and lets the last action's chances lapse.
    #[inline]
    pub(super) fn mark_progress(&mut self) {
        let state = &mut self.state;
        (state.quiet, state.passes, state.long_advance, state.retaliation) = (0, 0, None, None);
    }

    /// Ends the turn. `progress` restarts the quiet count.
    #[inline]
    pub(super) fn hand_over(&mut self, progress: bool) {
        let quiet = if progress { 0 } else { self.state.quiet + 1 };
        self.mark_progress();
        let state = &mut self.state;
        let us = state.turn;
        state.quiet = quiet;
        state.turns[us] += 1;
        state.grace[us] = state.grace[us].saturating_sub(1);
        state.first_stone = None;
        state.kos = std::mem::take(&mut state.new_kos);
        state.turn = !us;
    }

    /// Begins the next phase if this one is over, or ends the game for want of a king.
    /// Returns the units that left the board.
    pub(super) fn advance_phase(&mut self) -> Vec<(Square, Unit)> {
        let both_passed = self.state.passes >= 2;
        match self.phase() {
            Phase::Drop if self.drops_are_spent() || both_passed || self.is_quiet_too_long() => {
                self.end_drops()
            }
            Phase::Combine if both_passed || self.both_have_had(self.combine_turns()) => {
                self.end_combining()
            }
            Phase::Together if self.drops_are_spent() => {
                self.both_survive(Position::has_king);
                Vec::new()
            }
            _ => Vec::new(),
        }
    }

    fn end_drops(&mut self) -> Vec<(Square, Unit)> {
        if !self.both_survive(Position::could_have_king) {
            return Vec::new();
        }
        let turns = self.combine_turns();
        if turns == 0 {
            return self.end_combining();
        }
        self.state = State::new(Phase::Combine, Color::White);
        self.state.auto_turns = self.rules.combine_turns.is_none().then_some(turns);
        Vec::new()
    }

    fn end_combining(&mut self) -> Vec<(Square, Unit)> {
        if self.both_survive(Position::has_king) { self.begin_chess() } else { Vec::new() }
    }

    fn has_king(&self, color: Color) -> bool {
        self.board.king(color).is_some()
    }

    fn could_have_king(&self, color: Color) -> bool {
        self.king_shortfall(color).total() == 0
    }

    /// Ends the game for want of a king unless both sides pass the test.
    fn both_survive(&mut self, survives: impl Fn(&Position, Color) -> bool) -> bool {
        let winner = match Color::ALL.map(|color| survives(self, color)) {
            [true, true] => return true,
            [true, false] => Some(Color::White),
            [false, true] => Some(Color::Black),
            [false, false] => None,
        };
        self.state.outcome = Some(Outcome { winner, reason: Reason::NoKing });
        false
    }

    pub(crate) fn begin_chess(&mut self) -> Vec<(Square, Unit)> {
        self.state = State::new(Phase::Chess, Color::White);
        self.state.grace = ByColor::from_fn(|_| self.rules.grace);
        self.state.armies = ByColor::from_fn(|color| self.army_on_board(color));
        if self.rules.castling {
            self.settle_castling(&[], &self.diagram().units);
        }
        self.clear_atoms()
    }

    pub(super) fn army_on_board(&self, color: Color) -> KindSet {
        self.board.kinds(color).intersection(KindSet::PROMOTIONS)
    }

    pub(super) fn clear_atoms(&mut self) -> Vec<(Square, Unit)> {
        if self.rules.atoms != AtomFate::Removed {
            return Vec::new();
        }
        let loose: Vec<_> = self
            .board
            .squares()
            .filter(|&square| self.board.cell(square).is_atom_or_pile())
            .collect();
        self.take_all(&loose)
    }

    fn may_end_now(&self) -> bool {
        !self.phase().is_before_chess() && !self.is_mid_pair() && self.outcome().is_none()
    }

    /// Looks for the endings of chess, in their order of precedence.
    pub(super) fn update_outcome(&mut self) {
        if !self.may_end_now() {
            return;
        }
        self.state.outcome = if self.count_moves() == 0 && self.legal_drops().next().is_none() {
            let mate = Outcome { winner: Some(!self.turn()), reason: Reason::Checkmate };
            Some(if self.is_check() { mate } else { Outcome::draw(Reason::Stalemate) })
        } else if self.lacks_material() {
            Some(Outcome::draw(Reason::Material))
        } else if self.memory.positions.count(self.repetition_key()) >= 3 {
            Some(Outcome::draw(Reason::Repetition))
        } else {
            self.is_quiet_too_long().then_some(Outcome::draw(Reason::Quiet))
        };
    }

    fn lacks_material(&self) -> bool {
        let atoms_are_harmless = self.phase() == Phase::Chess
            && self.rules.atoms != AtomFate::Capture
            && !Color::ALL.into_iter().any(|color| self.may_combine_in_chess(color));
        let mut units = Color::ALL
            .iter()
            .flat_map(|&color| self.board.occupied(color))
            .map(|&square| self.board.cell(square));
        !self.drops_are_open()
            && units.all(|unit| unit.is(Kind::King) || atoms_are_harmless && unit.is_atom_or_pile())
    }

    /// The board, the side to move, the castling rights and the legal fleeting captures.
    pub(crate) fn repetition_key(&self) -> u64 {
        self.fleeting_captures().fold(self.lasting_key(), |key, capture| {
            let squares = (capture.from.index() << 10 | capture.to.index()) as u64;
            key.wrapping_add(squares.wrapping_mul(0x9e37_79b9_7f4a_7c15))
        })
    }

    pub(super) fn remember_position(&mut self) -> Option<u64> {
        let key = self.may_end_now().then(|| self.repetition_key())?;
        self.memory.positions.add(key);
        Some(key)
    }

    pub(super) fn remember_board(&mut self) -> Option<u64> {
        let key = (self.rules.superko && self.drops_are_open())
            .then(|| self.board.color_fingerprint())?;
        self.memory.boards.add(key);
        Some(key)
    }
}
