//! What one game shows.

use super::GameId;
use crate::board::ByColor;
use crate::{Action, Color, Game, Kind, KindSet, Outcome, Phase, Played, Position, Reason, Unit};

/// A mate is early if the winner needed no more turns of chess than this.
const EARLY_TURNS: u32 = 5;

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
    built: [u16; Kind::COUNT],
}

impl SideMeasures {
    /// What stands on the board at the start counts as dropped and built.
    fn at(start: &Position, color: Color) -> SideMeasures {
        let board = start.board();
        let mut built = [0; _];
        let kinds = board.occupied(color).iter().filter_map(|&at| board.unit_at(at)?.kind());
        kinds.filter(|kind| !kind.is_atom()).for_each(|kind| built[kind as usize] += 1);
        SideMeasures { dropped: start.atoms(color).total().into(), lost: 0, left_over: None, built }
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
            sides: ByColor::from_fn(|color| SideMeasures::at(game.start(), color)),
        };
        let mut position = game.start().clone();
        for played in game.history() {
            let turn = position.schedule().turns[played.color] + 1;
            let is_played = position.play(&played.action).is_ok();
            assert!(is_played, "a game's history is legal");
            measures.count_turn(played, turn);
            measures.count_units(played, &position);
        }
        let is_early = match position.phase() {
            Phase::Together => !position.schedule().drops_are_spent(position.rules()),
            _ => measures.chess_turns <= Some(EARLY_TURNS),
        };
        let is_mate = measures.outcome.is_some_and(|outcome| outcome.reason == Reason::Checkmate);
        measures.is_early_mate = is_mate && is_early;
        measures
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
        if played.new_phase == Some(Phase::Chess) {
            for color in Color::ALL {
                self.sides[color].left_over = Some(0);
            }
            let mut count = |unit: Unit| {
                let total = self.sides[unit.color].left_over.get_or_insert(0);
                *total += if unit.kind().is_none_or(Kind::is_atom) { atoms(unit.form) } else { 0 };
            };
            after.board().units().for_each(|(_, unit)| count(unit));
            played.cleared.iter().for_each(|&(_, unit)| count(unit));
        }
    }
}
