//! What one game shows.

use super::GameId;
use crate::board::ByColor;
use crate::{
    Action, Color, Game, Kind, KindSet, Outcome, Phase, Played, Position, Reason, Square, Unit,
};

/// A mate is early if the winner needed no more turns of chess than this.
const EARLY_TURNS: u32 = 5;
/// The opening of chess is this many moves, both sides together.
const OPENING_MOVES: usize = 10;

/// The facts of one game. A phase's length is the turns of the side that had more of them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Measures {
    /// Which game it is.
    pub id: GameId,
    /// The whole game, for [`Game::from_link`].
    pub link: String,
    /// `None` if it was left unfinished.
    pub outcome: Option<Outcome>,
    /// The challenger's side, if there is a challenger.
    pub challenger: Option<Color>,
    /// The length of the drop phase, if there was one.
    pub drop_turns: Option<u32>,
    /// The length of the combination phase, if there was one.
    pub combine_turns: Option<u32>,
    /// The length of the chess phase if there was one, or of a game played all at once.
    pub chess_turns: Option<u32>,
    /// The turn of the combination phase in which its last combination was made.
    pub last_build_turn: Option<u32>,
    /// Whether it ended in mate within five turns of chess or, all at once, before the last drop.
    pub is_early_mate: bool,
    /// The turns of chess that were played once checks were allowed, if chess began.
    pub turns_after_grace: Option<u32>,
    /// Whether the first move of the chess phase was a capture, if there was such a move.
    pub opens_with_capture: Option<bool>,
    /// The captures in the first ten moves of the chess phase, five by each side, if it had a move.
    pub opening_captures: Option<u32>,
    sides: ByColor<SideMeasures>,
}

/// The facts of one side's game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SideMeasures {
    /// The stones that it dropped.
    pub dropped: u32,
    /// The atoms that it lost to the opponent's drops, those in pieces and piles too.
    pub lost: u32,
    /// Its atoms that were in no piece when the chess phase began, if it did.
    pub left_over: Option<u32>,
    /// Its atoms when the drop phase ended, territory included, if the game went on.
    pub atoms: Option<u32>,
    /// Its pawns when the chess phase began, if it did.
    pub pawns: Option<u32>,
    built: [u16; Kind::COUNT],
}

impl SideMeasures {
    /// What stands on the board at the start counts as dropped and built.
    fn at(start: &Position, color: Color) -> SideMeasures {
        let board = start.board();
        let mut built = [0; _];
        let kinds = board.occupied(color).iter().filter_map(|&at| board.unit_at(at)?.kind());
        kinds.filter(|kind| !kind.is_atom()).for_each(|kind| built[kind as usize] += 1);
        SideMeasures {
            dropped: start.atoms(color).total().into(),
            lost: 0,
            left_over: None,
            atoms: None,
            pawns: None,
            built,
        }
    }

    /// How many of a piece it built and did not fuse into something else.
    pub fn built(&self, kind: Kind) -> u32 {
        self.built[kind as usize].into()
    }

    /// What it built, the king aside, with how many of each.
    pub fn army(&self) -> impl Iterator<Item = (Kind, u32)> {
        let counts = KindSet::ALL.iter().map(|kind| (kind, self.built(kind)));
        counts.filter(|&(kind, count)| count > 0 && kind != Kind::King)
    }

    /// The kinds in its [`army`](Self::army).
    pub fn kinds(&self) -> KindSet {
        self.army().map(|(kind, _)| kind).collect()
    }

    /// Whether drops took at least half of its stones.
    pub fn is_wiped_out(&self) -> bool {
        self.lost > 0 && 2 * self.lost >= self.dropped
    }
}

impl Measures {
    /// The facts of one side.
    pub fn side(&self, color: Color) -> &SideMeasures {
        &self.sides[color]
    }

    /// `None` in a draw, and in an unfinished game.
    pub fn winner(&self) -> Option<Color> {
        self.outcome?.winner
    }

    /// Why it ended, as [`Reason`] is written, or `unfinished`.
    pub fn ending(&self) -> &'static str {
        self.outcome.map_or("unfinished", |outcome| outcome.reason.into())
    }

    /// Whether either side was wiped out.
    pub fn is_wipe_out(&self) -> bool {
        !self.sides.both(|side| !side.is_wiped_out())
    }

    /// The side that had more atoms when the drop phase ended, if either had.
    pub fn go_winner(&self) -> Option<Color> {
        let has_more = |&color: &Color| self.side(color).atoms > self.side(!color).atoms;
        Color::ALL.into_iter().find(has_more)
    }

    pub(super) fn of(id: GameId, game: &Game, challenger: Option<Color>) -> Measures {
        let mut measures = Measures {
            id,
            link: game.link(),
            outcome: game.position().outcome(),
            challenger,
            drop_turns: None,
            combine_turns: None,
            chess_turns: None,
            last_build_turn: None,
            is_early_mate: false,
            turns_after_grace: None,
            opens_with_capture: None,
            opening_captures: None,
            sides: ByColor::from_fn(|color| SideMeasures::at(game.start(), color)),
        };
        let mut position = game.start().clone();
        for played in game.history() {
            let turn = position.schedule().turns[played.color] + 1;
            let is_played = position.play(&played.action).is_ok();
            assert!(is_played, "a game's history is legal");
            measures.count_turn(played, turn);
            measures.count_units(played, &position);
            if played.new_phase.is_some() {
                measures.take_stock(played, &position);
            }
        }
        measures.count_opening(game);
        let is_early = match position.phase() {
            Phase::Together => !position.schedule().drops_are_spent(position.rules()),
            _ => measures.chess_turns <= Some(EARLY_TURNS),
        };
        let is_mate = measures.outcome.is_some_and(|outcome| outcome.reason == Reason::Checkmate);
        measures.is_early_mate = is_mate && is_early;
        measures
    }

    fn count_opening(&mut self, game: &Game) {
        let start = game.start();
        let moves = game.history().filter(|played| played.phase == Phase::Chess);
        let opening = moves.take(OPENING_MOVES);
        let captures = Vec::from_iter(opening.map(|played| !played.captured.is_empty()));
        self.opens_with_capture = captures.first().copied();
        self.opening_captures =
            (!captures.is_empty()).then(|| captures.iter().copied().map(u32::from).sum());
        let grace = match start.phase() {
            Phase::Drop | Phase::Combine => start.rules().grace,
            Phase::Chess => start.grace_left(start.turn()),
            Phase::Together => 0,
        };
        self.turns_after_grace = self.chess_turns.map(|turns| turns.saturating_sub(grace.into()));
    }

    fn count_turn(&mut self, played: &Played, turn: u32) {
        let length = match played.phase {
            Phase::Drop => &mut self.drop_turns,
            Phase::Combine => &mut self.combine_turns,
            Phase::Chess | Phase::Together => &mut self.chess_turns,
        };
        *length = Some(turn);
        if played.phase == Phase::Combine && matches!(played.action, Action::Combine(_)) {
            self.last_build_turn = Some(turn);
        }
        if played.new_phase == Some(Phase::Chess) {
            // Chess can be over before its first move.
            self.chess_turns = Some(0);
        }
    }

    fn count_units(&mut self, played: &Played, after: &Position) {
        let atoms = |form| u32::from(after.rules().atoms_in(form).total());
        match played.action {
            Action::Drop(_) => {
                self.sides[played.color].dropped += 1;
                for (_, unit) in &played.captured {
                    self.sides[unit.color].lost += atoms(unit.form);
                }
            }
            Action::Combine(_) => {
                let built = &mut self.sides[played.color].built;
                for (units, change) in [(&played.used, -1), (&played.placed, 1)] {
                    let kinds = units.iter().filter_map(|(_, unit)| unit.kind());
                    for kind in kinds.filter(|kind| !kind.is_atom()) {
                        // What a pawn became was never built.
                        built[kind as usize] = built[kind as usize].saturating_add_signed(change);
                    }
                }
            }
            _ => {}
        }
    }

    /// Counts what each side takes into the phase that an action has begun.
    fn take_stock(&mut self, played: &Played, after: &Position) {
        let atoms = |unit: Unit| u32::from(after.rules().atoms_in(unit.form).total());
        let new_pawns = played.line_up.as_ref().map_or(&[][..], |line_up| &line_up.pawns);
        for color in Color::ALL {
            let kept = after.board().units().filter(|placed| !new_pawns.contains(placed));
            let units = kept.chain(played.cleared.iter().copied()).map(|(_, unit)| unit);
            let units = Vec::from_iter(units.filter(|unit| unit.color == color));
            let side = &mut self.sides[color];
            if played.phase == Phase::Drop {
                side.atoms = Some(units.iter().copied().map(atoms).sum());
            }
            if after.phase() == Phase::Chess {
                let loose = units.into_iter().filter(|unit| unit.kind().is_none_or(Kind::is_atom));
                side.left_over = Some(loose.map(atoms).sum());
                let is_pawn = |&square: &Square| after.board().cell(square).is_in(KindSet::PAWNS);
                side.pawns = Some(after.board().pieces(color).filter(is_pawn).count() as u32);
            }
        }
    }
}
