use std::fmt;

use crate::board::{Board, Color, Form, Square, Unit};
use crate::catalogue::{Atoms, Catalogue, Kind, KindSet, Spell};

/// Why an action may not be played. The message is in a player's words. For the names of own
/// pieces, write it with [`Catalogue::spell`].
#[derive(
    Clone, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr, strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum IllegalAction {
    #[error("The game is over.")]
    GameOver,
    #[error("A game may have {0} actions at most, with its variations.")]
    GameTooLong(usize),
    #[error("A game may try {0} actions from one position at most. Remove a variation first.")]
    TooManyVariations(usize),
    #[error("This board has no square {0}.")]
    OffBoard(Square),
    #[error("There is nothing on {0}.")]
    EmptySquare(Square),
    #[error("The unit on {0} is not yours: it is {1}'s turn.")]
    NotYours(Square, Color),
    #[error("There is already a unit on {0}.")]
    Occupied(Square),

    #[error("The drops are over.")]
    DropsOver,
    #[error("Finish your pair first: drop the second stone, or give it up.")]
    PairUnfinished,
    #[error("One stone of each pair must go in your home rows.")]
    HomeStoneOwed,
    #[error("You may not drop in your opponent's home rows.")]
    EnemyHome,
    #[error("A stone on {0} would be captured at once: its group would have no liberty.")]
    Suicide(Square),
    #[error("That would retake the ko at once. Play elsewhere this turn.")]
    Ko,
    #[error("That would repeat an earlier pattern of black and white, which superko forbids.")]
    Superko,
    #[error("You may not pass once chess is being played.")]
    NoPassing,

    #[error("Nothing moves or combines yet: stones are still being dropped.")]
    StillDropping,
    #[error("A pile never moves.")]
    PileCannotMove,
    #[error("The king stands still until chess begins.")]
    KingMustWait,
    #[error("A finished piece stands still until chess begins.")]
    PieceMustWait,
    #[error("Until chess begins, a finished piece moves only to your half of the board.")]
    MarchZone,
    #[error("{}", self.unnamed())]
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
    #[error(
        "A pawn must be built in your half of the board, and stay there until chess is played."
    )]
    PawnZone,
    #[error("A pawn may not be built on the last rank, nor go there before chess begins.")]
    PawnOnLastRank,
    #[error("A pawn that reaches the last rank must promote: choose a piece.")]
    PromotionNeeded,
    #[error("Only a pawn that reaches its last rank promotes.")]
    NotAPromotion,
    #[error("{}", self.unnamed())]
    BadPromotion(Kind),
    #[error(
        "There is no piece that this pawn could promote to, so it may not enter the last rank."
    )]
    NothingToPromoteTo,

    #[error("{}", self.unnamed())]
    KingInCheck(Form, Square),
    #[error("The atom on {0} could take your king in retaliation.")]
    KingOpenToRetaliation(Square),
    #[error("{}", self.unnamed())]
    Truce { attacker: Form, square: Square, king: Color },
    #[error("You may not give check yet: chess opens with a short grace for both kings.")]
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
    #[error("A catalyst only links units, and one unit alone needs no link.")]
    LoneCatalysis,
    #[error("A combination uses 1 to 12 units, makes 1 to 12, and has 12 catalysts at most.")]
    UnitCount,
    #[error("The square {0} is used twice.")]
    RepeatedSquare(Square),
    #[error("Once built, the king takes no part in combinations.")]
    KingCannotCombine,
    #[error("These units do not form one touching chain.")]
    NotTouching,
    #[error("These units hold {}, but that takes exactly {}.", .held.in_words(), .needed.in_words())]
    AtomsMismatch { held: Atoms, needed: Atoms },
    #[error("A pile holds 12 atoms at most.")]
    PileTooLarge,
    #[error("That would only give you the same units again.")]
    NothingChanges,
    #[error("A piece cannot simply turn into another: combine it with something.")]
    PieceToPiece,
    /// The fission rules in force do not cover these outputs. The sentence says what they allow.
    #[error("{0}.")]
    FissionForbidden(String),
    #[error("Your first piece must be your king, which takes {}.", .0.in_words())]
    KingFirst(Atoms),
    #[error("You may have only one king.")]
    SecondKing,
    #[error("{}", self.unnamed())]
    NotInThisGame(Kind),
    #[error("{}", self.unnamed())]
    CapReached(Kind, u8),
    #[error("{}", self.unnamed())]
    Ladder(Kind, u16),
    #[error("Atoms and piles have left this game: only pieces may be made now.")]
    AtomsRemoved,
    #[error(
        "No result may go on {0}. Results stand where their units were, and spread to empty squares beside them only if they need the room."
    )]
    BadPlacement(Square),
    #[error("A result must go on {0}, where the two units meet.")]
    MeetingSquareEmpty(Square),
    #[error("There are too few free squares here for so many results.")]
    NoRoom,
    #[error("No piece is made of {}.", .0.in_words())]
    NoSuchPiece(Atoms),
    #[error("{}", self.unnamed())]
    MissingPrerequisite(Kind, KindSet),

    #[error("To castle you need a king and a rook that have not moved, three or more files apart.")]
    NoCastlingRight,
    #[error("You may not castle out of check.")]
    CastlingInCheck,
    #[error("You may not castle through check: your king would be attacked on {0}.")]
    CastlingThroughCheck(Square),

    #[error("{}", self.unnamed())]
    MoveOnly(Kind, Square),
    #[error("{}", self.unnamed())]
    CaptureOnly(Kind, Square),
    #[error("{}", self.unnamed())]
    NoScreen(Kind, Square),

    #[error("{}", self.unnamed())]
    NotInHand(Kind),
    #[error("{}", self.unnamed())]
    DeadEnd(Kind, Square),
    #[error("You already have a pawn on that file, on {0}.")]
    TwoPawns(Square),
    #[error("You may not give checkmate by dropping a pawn.")]
    PawnDropMate,
    #[error("A piece promotes only on a move that begins or ends in your opponent's home.")]
    OutsideZone,
    #[error("Nothing promotes until the pieces are built.")]
    NoPromotionYet,
    #[error("{}", self.unnamed())]
    WrongPromotion(Kind),
}

/// The messages that name a piece.
impl Spell for IllegalAction {
    fn spell(&self, catalogue: &Catalogue, f: &mut fmt::Formatter) -> fmt::Result {
        use IllegalAction::*;
        let piece = match self {
            KingInCheck(form, _) | Truce { attacker: form, .. } => catalogue.spell(form),
            OutOfReach(kind, ..)
            | MoveOnly(kind, _)
            | CaptureOnly(kind, _)
            | NoScreen(kind, _)
            | BadPromotion(kind)
            | NotInHand(kind)
            | DeadEnd(kind, _)
            | WrongPromotion(kind)
            | NotInThisGame(kind)
            | CapReached(kind, _)
            | Ladder(kind, _)
            | MissingPrerequisite(kind, _) => catalogue.spell(kind),
            _ => return write!(f, "{self}"),
        };
        match self {
            KingInCheck(_, at) => {
                write!(f, "Your king would be in check from the {piece} on {at}.")
            }
            Truce { square, king, .. } => write!(
                f,
                "No king may be attacked before chess begins, and the {piece} on {square} would attack {king}'s."
            ),
            OutOfReach(_, from, to) => write!(f, "The {piece} on {from} does not reach {to}."),
            MoveOnly(_, to) => write!(f, "The {piece} can move to {to}, but not capture there."),
            CaptureOnly(_, to) => write!(f, "The {piece} goes to {to} only to capture."),
            NoScreen(_, to) => write!(f, "The {piece} has no unit to hop over to {to}."),
            NotInHand(_) => write!(f, "You have no {piece} in hand."),
            DeadEnd(_, at) => write!(f, "An unpromoted {piece} could never move from {at}."),
            WrongPromotion(kind) => match kind.promoted() {
                Some(only) => write!(f, "The {piece} promotes only to {}.", catalogue[only].code()),
                None => write!(f, "The {piece} does not promote."),
            },
            BadPromotion(_) => {
                write!(f, "The {piece} is not among the pieces that your pawn may become.")
            }
            CapReached(_, cap) => {
                write!(f, "The {piece} is limited in this game: you may have {cap} at most.")
            }
            Ladder(_, size) => write!(
                f,
                "To build the {piece} you must already have a piece of {size} atoms or more, besides the king."
            ),
            MissingPrerequisite(_, needs) => {
                let needs: Vec<_> = needs.iter().map(|need| catalogue[need].name()).collect();
                write!(
                    f,
                    "To build the {piece} you must first have the {}.",
                    needs.join(" and the ")
                )
            }
            _ => write!(f, "The {piece} cannot be built in this game."),
        }
    }
}

impl IllegalAction {
    /// A name for this kind of refusal that stays the same in every release.
    pub fn code(&self) -> &'static str {
        self.into()
    }

    fn unnamed(&self) -> impl fmt::Display {
        Catalogue::built_in().spell(self)
    }
}

/// Refuses with `refusal` unless `condition` holds.
pub(super) fn require(condition: bool, refusal: IllegalAction) -> Result<(), IllegalAction> {
    if condition { Ok(()) } else { Err(refusal) }
}

/// The unit of the side to move on a square.
pub(super) fn own_unit(board: &Board, turn: Color, square: Square) -> Result<Unit, IllegalAction> {
    require(board.contains(square), IllegalAction::OffBoard(square))?;
    let unit = board.unit_at(square).ok_or(IllegalAction::EmptySquare(square))?;
    require(unit.color == turn, IllegalAction::NotYours(square, turn))?;
    Ok(unit)
}
