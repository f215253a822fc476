//! Changing a position, and the one way to take any change back.

use super::endings::Changes;
use super::{Position, State, endings};
use crate::board::{Cell, Color, Square, Unit};
use crate::catalogue::KindSet;
use crate::play::chess::Change;
use crate::play::drop::captures;
use crate::play::memory::Keys;
use crate::play::{
    Action, ChessState, Combination, DropState, FirstStone, IllegalAction, Move, Outcome, Phase,
    Played, Reason, Schedule,
};

/// All that [`Position::undo`] needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Undo {
    // Copied as one, these would be a slow call out of the wasm.
    schedule: Schedule,
    drops: DropState,
    chess: ChessState,
    /// A move, which comes before any other change to the board.
    moved: Option<Change>,
    /// What squares held before the other changes, in their order. A move alone allocates nothing.
    replaced: Vec<(Square, Cell)>,
    keys: Keys,
}

impl Undo {
    #[inline]
    fn new(position: &Position) -> Undo {
        Undo {
            schedule: position.state.schedule,
            drops: position.state.drops,
            chess: position.state.chess,
            moved: None,
            replaced: Vec::new(),
            keys: Keys::default(),
        }
    }
}

impl Position {
    /// Plays an action. A refused one changes nothing.
    pub fn play(&mut self, action: &Action) -> Result<Played, IllegalAction> {
        let (played, _) = self.play_undoably(action)?;
        Ok(played)
    }

    pub(crate) fn play_undoably(
        &mut self,
        action: &Action,
    ) -> Result<(Played, Undo), IllegalAction> {
        self.check(action)?;
        let phase = self.phase();
        let (action, us) = match action {
            Action::ResignAs(color) if *color == self.turn() => (&Action::Resign, *color),
            Action::ResignAs(color) => (action, *color),
            _ => (action, self.turn()),
        };
        let mut played = Played::nothing_yet(action.clone(), us, phase);
        played.ends_pair =
            self.schedule().is_mid_pair() && matches!(action, Action::Drop(_) | Action::Pass);
        if let Action::Move(legal) = action {
            played.rivals = self.rivals(*legal);
        }

        let mut edit = Edit::new(self);
        match action {
            Action::Drop(point) => edit.drop_stone(*point, &mut played),
            Action::Move(legal) => edit.move_unit(*legal, &mut played),
            Action::Combine(combination) => edit.combine(combination, &mut played),
            Action::Pass => edit.pass(),
            Action::Resign | Action::ResignAs(_) => {
                edit.end(Outcome::win(!us, Reason::Resignation))
            }
            Action::Timeout => edit.end(Outcome::win(!us, Reason::Time)),
            Action::TimeoutDraw => edit.end(Outcome::draw(Reason::Time)),
            Action::Draw => edit.end(Outcome::draw(Reason::Agreement)),
        }
        if edit.position.outcome().is_none() {
            let Position { rules, state, .. } = edit.position;
            state.schedule.grant_extra_turn(rules);
            let changes = edit.settle();
            played.filled = changes.filled;
            played.cleared = changes.cleared;
            played.line_up = changes.line_up;
            played.check = !phase.is_before_chess() && edit.position.attacks().is_in_check(!us);
        }
        let undo = edit.undo;
        played.new_phase = Some(self.phase()).filter(|&now| now != phase);
        played.outcome = self.outcome();
        Ok((played, undo))
    }

    /// Plays a legal move and hands the turn over, without judging any ending.
    #[inline]
    pub(crate) fn make(&mut self, legal: Move) -> Undo {
        let change = self.chess().change_of(legal);
        let undo = Undo { moved: Some(change), ..Undo::new(self) };
        if self.rules.castling {
            for square in change.from.into_iter().chain([change.to]) {
                self.state.chess.castling.forget(&self.board, square);
            }
        }
        change.apply(&mut self.board);
        let is_pawn_move = change.mover.is_in(KindSet::PAWNS) && !self.phase().is_before_chess();
        let is_from_hand = change.from.is_none();
        self.state.hand_over(is_pawn_move | is_from_hand | !change.victim.is_empty());
        self.state.chess.note_move(&self.rules, &change);
        undo
    }

    /// Plays a drop, a move or a combination if it is legal, without ending any phase or game.
    pub(crate) fn make_action(&mut self, action: &Action) -> Option<Undo> {
        self.check(action).ok()?;
        let played = &mut Played::nothing_yet(action.clone(), self.turn(), self.phase());
        let mut edit = Edit::new(self);
        match action {
            Action::Drop(point) => edit.drop_stone(*point, played),
            Action::Move(legal) => edit.move_unit(*legal, played),
            Action::Combine(combination) => edit.combine(combination, played),
            _ => return None,
        }
        Some(edit.undo)
    }

    /// Hands the turn over with the board unchanged, which is no action of the game.
    #[inline]
    pub(crate) fn make_null_move(&mut self) -> Undo {
        let undo = Undo::new(self);
        self.state.hand_over(true);
        undo
    }

    /// Moves a unit of either side and leaves the turn as it is, which is no action either.
    pub(crate) fn make_out_of_turn(&mut self, from: Square, to: Square) -> Undo {
        let mut edit = Edit::new(self);
        for (_, unit) in edit.take_all(&[from]) {
            edit.put_all(&[(to, unit)]);
        }
        edit.undo
    }

    /// Begins chess on the board as it stands, which is no action either. If Black is to be
    /// `first`, that is its last move before chess, and uses up none of its grace.
    pub(crate) fn rehearse_chess(&mut self, first: Color) {
        endings::begin_chess(&mut Edit::new(self));
        self.state.schedule.turn = first;
        if first == Color::Black {
            self.state.schedule.grace[Color::Black] += 1;
        }
    }

    /// Takes back the last change that has not been taken back yet.
    #[inline]
    pub(crate) fn undo(&mut self, undo: &Undo) {
        if !undo.replaced.is_empty() || undo.keys != Keys::default() {
            self.undo_edits(undo);
        }
        if let Some(change) = &undo.moved {
            change.revert(&mut self.board);
        }
        self.state.schedule = undo.schedule;
        self.state.drops = undo.drops;
        self.state.chess = undo.chess;
    }

    /// What only a whole action leaves, and never a move of the search.
    #[cold]
    fn undo_edits(&mut self, undo: &Undo) {
        for &(square, cell) in undo.replaced.iter().rev() {
            self.board.replace(square, cell);
        }
        self.memory.forget(undo.keys);
    }
}

impl State {
    /// Ends the turn. `progress` restarts the quiet count.
    #[inline]
    pub(super) fn hand_over(&mut self, progress: bool) {
        self.schedule.hand_over(progress);
        self.drops.hand_over();
        self.chess.let_chances_lapse();
    }
}

/// A position in the middle of an action, and the way back.
pub(super) struct Edit<'a> {
    pub position: &'a mut Position,
    undo: Undo,
}

impl Edit<'_> {
    pub fn new(position: &mut Position) -> Edit<'_> {
        Edit { undo: Undo::new(position), position }
    }

    pub fn put_all(&mut self, units: &[(Square, Unit)]) {
        for &(square, unit) in units {
            self.undo.replaced.push((square, self.position.board.replace(square, unit.into())));
        }
    }

    pub fn take_all(&mut self, squares: &[Square]) -> Vec<(Square, Unit)> {
        let Position { board, state, .. } = self.position;
        let take = |&square: &Square| {
            state.chess.castling.forget(board, square);
            let cell = board.take(square);
            self.undo.replaced.push((square, cell));
            Some((square, cell.unit()?))
        };
        squares.iter().filter_map(take).collect()
    }

    pub fn end(&mut self, outcome: Outcome) {
        self.position.state.schedule.outcome = Some(outcome);
    }

    /// Begins the next phase if this one is over, and judges the endings.
    pub fn settle(&mut self) -> Changes {
        let changes = endings::advance_phase(self);
        self.undo.keys = endings::remember(self.position);
        if let Some(outcome) = endings::chess_outcome(self.position) {
            self.end(outcome);
        }
        changes
    }

    fn move_unit(&mut self, legal: Move, played: &mut Played) {
        let chess = self.position.chess();
        let change = chess.change_of(legal);
        if let Move::Normal { from, to, .. } = legal {
            played.moved = change.mover.unit();
            played.via = chess.open_gates(from, to, chess.mode_on(to)).next();
        }
        played.rook = change.rook.map(|(from, to)| Move::new(from, to));
        played.captured.extend(change.victim.unit().map(|unit| (change.victim_square, unit)));
        if !matches!(legal, Move::Normal { promotion: None, .. }) {
            played.placed.extend(change.arrival.unit().map(|unit| (change.to, unit)));
        }
        self.undo = self.position.make(legal);
    }

    pub fn drop_stone(&mut self, point: Square, played: &mut Played) {
        let us = self.position.turn();
        let captured = captures(&self.position.board, us, point);
        let is_home = self.position.is_home(us, point);
        played.placed.push((point, Unit::new(us, self.position.mark_at(point))));
        self.put_all(&played.placed);
        played.captured = self.take_all(&captured);

        let Position { rules, board, state, .. } = self.position;
        let is_extra = state.schedule.extra_stones_left(rules) > 0;
        state.schedule.stones += 1;
        if is_extra {
            return;
        }
        if let [emptied] = captured[..] {
            state.drops.note_capture(board, point, emptied);
        }
        if rules.paired_drops
            && !state.schedule.is_mid_pair()
            && state.schedule.drops_are_open(rules)
        {
            state.schedule.begin_pair(if is_home { FirstStone::Home } else { FirstStone::Away });
            state.chess.let_chances_lapse();
        } else {
            state.hand_over(true);
        }
    }

    fn combine(&mut self, combination: &Combination, played: &mut Played) {
        played.placed = self.position.combiner().results_of(combination);
        played.used = self.take_all(&combination.source().inputs());
        self.put_all(&played.placed);

        let Position { rules, board, state, .. } = self.position;
        if state.schedule.phase == Phase::Together {
            state.chess.enlist(board, played.color);
            for &(square, _) in played.placed.iter().filter(|_| rules.castling) {
                state.chess.castling.admit(board, square);
            }
        }
        state.hand_over(false);
    }

    fn pass(&mut self) {
        let state = &mut self.position.state;
        let whole_turn = !state.schedule.is_mid_pair();
        let passes = state.schedule.passes;
        state.hand_over(!whole_turn);
        if whole_turn {
            state.schedule.passes = passes + 1;
        }
    }
}
