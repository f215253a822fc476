use crate::board::{Color, Form, Square};
use crate::catalogue::{Atoms, Kind};

/// Why an action may not be played. The message is in a player's words.
#[derive(
    Clone, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr, strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum IllegalAction {
    #[error("The game is over.")]
    GameOver,
    #[error("A game may have {0} actions at most.")]
    GameTooLong(usize),
    #[error("{0} is not on this board.")]
    OffBoard(Square),
    #[error("There is nothing on {0}.")]
    EmptySquare(Square),
    #[error("The unit on {0} is not yours: it is {1}'s turn.")]
    NotYours(Square, Color),
    #[error("{0} is already taken.")]
    Occupied(Square),

    #[error("The drops are over.")]
    DropsOver,
    #[error("Finish your pair first: drop the second stone, or give it up.")]
    PairUnfinished,
    #[error("One stone of each pair must go in your home rows.")]
    HomeStoneOwed,
    #[error("You may not drop in your opponent's home rows.")]
    EnemyHome,
    #[error("A stone on {0} would have no liberty, and would capture nothing to gain one.")]
    Suicide(Square),
    #[error("That would retake the ko at once. Play elsewhere this turn.")]
    Ko,
    #[error("That would bring back an earlier board, which superko forbids.")]
    Superko,
    #[error("There is no passing in chess: you must move.")]
    NoPassing,

    #[error("Nothing moves or combines yet: stones are still being dropped.")]
    StillDropping,
    #[error("A pile never moves.")]
    PileCannotMove,
    #[error("The king stands still until chess begins.")]
    KingMustWait,
    #[error("The {0} on {1} does not reach {2}.")]
    OutOfReach(Kind, Square, Square),
    #[error("The way from {0} to {1} is blocked.")]
    Blocked(Square, Square),
    #[error("Nothing is captured by moving until chess begins.")]
    NoCaptureYet,
    #[error("Atoms do not capture in this game.")]
    PassiveAtom,
    #[error("An atom captures only a piece that has just taken another atom.")]
    NoRetaliation,
    #[error("You capture nothing by moving until you have built your king.")]
    KinglessCapture,
    #[error("A pawn moves diagonally only to capture.")]
    PawnNeedsVictim,
    #[error("Until chess is played, a pawn must stay in your half of the board.")]
    PawnZone,
    #[error("A pawn may not stand on its last rank.")]
    PawnOnLastRank,
    #[error("A pawn on its last rank must promote: say to what.")]
    PromotionNeeded,
    #[error("Only a pawn that reaches its last rank promotes.")]
    NotAPromotion,
    #[error("Your pawn may not promote to this piece: {0}.")]
    BadPromotion(Kind),
    #[error(
        "There is no piece that this pawn could promote to, so it may not enter the last rank."
    )]
    NothingToPromoteTo,

    #[error("Your king would be in check from the {0} on {1}.")]
    KingInCheck(Form, Square),
    #[error("The atom on {0} could take your king in retaliation.")]
    KingOpenToRetaliation(Square),
    #[error("The truce forbids that: the {attacker} on {square} would attack {king}'s king.")]
    Truce { attacker: Form, square: Square, king: Color },
    #[error("No check yet: each king has a short grace at the start of chess.")]
    Grace,

    #[error("The time for combining is over.")]
    CombiningOver,
    #[error("You may not combine while in check.")]
    CombiningInCheck,
    #[error("In this game units combine by stacking: move one onto another.")]
    NoAdjacency,
    #[error("There is no stacking in this game: units combine in a touching chain.")]
    NoStacking,
    #[error("This game has no catalysts.")]
    NoCatalysts,
    #[error("A catalyst links two or more inputs, not one.")]
    LoneCatalysis,
    #[error("A combination has 1 to 12 inputs, 1 to 12 outputs and at most 12 catalysts.")]
    UnitCount,
    #[error("{0} is named twice.")]
    RepeatedSquare(Square),
    #[error("Once built, the king takes no part in combinations.")]
    KingCannotCombine,
    #[error("These units do not form one touching chain.")]
    NotTouching,
    #[error("The inputs hold {}, but that needs {}.", .held.in_words(), .needed.in_words())]
    AtomsMismatch { held: Atoms, needed: Atoms },
    #[error("A pile holds 12 atoms at most.")]
    PileTooLarge,
    #[error("That would only give you the same units again.")]
    NothingChanges,
    #[error("One piece cannot turn into one other piece.")]
    PieceToPiece,
    #[error("The fission rules in force do not let {inputs} become these {outputs}.")]
    FissionForbidden { inputs: usize, outputs: usize },
    #[error("Your first piece must be your king, which takes {}.", .0.in_words())]
    KingFirst(Atoms),
    #[error("A side has only one king.")]
    SecondKing,
    #[error("The {0} cannot be built in this game.")]
    NotInThisGame(Kind),
    #[error("The {0} is limited to {1} for each side.")]
    CapReached(Kind, u8),
    #[error("Before the {0} you need a piece of {1} atoms or more, besides the king.")]
    Ladder(Kind, u16),
    #[error("Atoms and piles have left this game: only pieces may be made now.")]
    AtomsRemoved,
    #[error("Nothing from this combination may go on {0}.")]
    BadPlacement(Square),
    #[error("One result must go on the meeting square, {0}.")]
    MeetingSquareEmpty(Square),
    #[error("There are too few free squares here for so many results.")]
    NoRoom,
    #[error("No piece is made of {}.", .0.in_words())]
    NoSuchPiece(Atoms),
}

impl IllegalAction {
    /// A name for this kind of refusal that stays the same in every release.
    pub fn code(&self) -> &'static str {
        self.into()
    }
}

/// Refuses with `refusal` unless `condition` holds.
pub(super) fn require(condition: bool, refusal: IllegalAction) -> Result<(), IllegalAction> {
    if condition { Ok(()) } else { Err(refusal) }
}
