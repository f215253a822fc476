use super::Phase;
use crate::board::{Board, Color, Square, Unit};
use crate::catalogue::{Atoms, PieceName};
use crate::message::coded_error;

coded_error! {
    /// Why an action may not be played. The message is in a player's words.
    pub enum IllegalAction {
        #[error("The game is over.")]
        GameOver,
        #[error("Running out of time is a draw only against a bare king.")]
        NotBareKing,
        #[error("A game may have {limit} actions at most, with its variations.")]
        GameTooLong { limit: usize },
        #[error("A game may try {limit} actions from one position at most. Remove a variation first.")]
        TooManyVariations { limit: usize },
        #[error("This board has no square {square}.")]
        OffBoard { square: Square },
        #[error("There is nothing on {square}.")]
        EmptySquare { square: Square },
        #[error("The unit on {square} is not yours: it is {turn}'s turn.")]
        NotYours { square: Square, turn: Color },
        #[error("There is already a unit on {square}.")]
        Occupied { square: Square },

        #[error("The drops are over.")]
        DropsOver,
        #[error("Finish your pair first: drop the second stone, or give it up.")]
        PairUnfinished,
        #[error("One stone of each pair must go in your home rows.")]
        HomeStoneOwed,
        #[error("You may not drop in your opponent's home rows.")]
        EnemyHome,
        #[error("A stone on {square} would be captured at once: its group would have no liberty.")]
        Suicide { square: Square },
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
        #[error("The {piece} on {from} does not reach {to}.")]
        OutOfReach { piece: PieceName, from: Square, to: Square },
        #[error("The way from {from} to {to} is blocked.")]
        Blocked { from: Square, to: Square },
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
        #[error("The {piece} is not among the pieces that your pawn may become.")]
        BadPromotion { piece: PieceName },
        #[error(
            "There is no piece that this pawn could promote to, so it may not enter the last rank."
        )]
        NothingToPromoteTo,

        #[error("Your king would be in check from the {piece} on {square}.")]
        KingInCheck { piece: PieceName, square: Square },
        #[error("The atom on {square} could take your king in retaliation.")]
        KingOpenToRetaliation { square: Square },
        #[error(
            "No king may be attacked before chess begins, and the {piece} on {square} would attack {king}'s{}.",
            if *.lined_up { " once the armies line up" } else { "" }
        )]
        Truce { piece: PieceName, square: Square, king: Color, #[serde(rename = "linedUp")] lined_up: bool },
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
        #[error("The square {square} is used twice.")]
        RepeatedSquare { square: Square },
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
        #[error("{} a combination may only {}.", when(*.phase), join(.allowed, ", or "))]
        FissionForbidden { phase: Option<Phase>, allowed: Vec<Shape> },
        #[error("Your first piece must be your king, which takes {}.", .cost.in_words())]
        KingFirst { cost: Atoms },
        #[error("You may have only one king.")]
        SecondKing,
        #[error("The {piece} cannot be built in this game.")]
        NotInThisGame { piece: PieceName },
        #[error(
            "The {piece} is limited in this game: {} may have {cap} at most.",
            if *.shared { "you and your opponent together" } else { "you" }
        )]
        CapReached { piece: PieceName, cap: u8, shared: bool },
        #[error("Pawns are not built in this game: your leftover stones become pawns when chess begins.")]
        PawnsLineUp,
        #[error("Your pieces must fit behind your pawns, where there is room for {squares}.")]
        CampFull { squares: usize },
        #[error(
            "To build the {piece} you must already have a piece of {size} atoms or more, besides the king."
        )]
        Ladder { piece: PieceName, size: u16 },
        #[error("Atoms and piles have left this game: only pieces may be made now.")]
        AtomsRemoved,
        #[error(
            "No result may go on {square}. Results stand where their units were, and spread to empty squares beside them only if they need the room."
        )]
        BadPlacement { square: Square },
        #[error("A result must go on {square}, where the two units meet.")]
        MeetingSquareEmpty { square: Square },
        #[error("There are too few free squares here for so many results.")]
        NoRoom,
        #[error("No piece is made of {}.", .atoms.in_words())]
        NoSuchPiece { atoms: Atoms },
        #[error("To build the {piece} you must first have the {}.", join(.needs, " and the "))]
        MissingPrerequisite { piece: PieceName, needs: Vec<PieceName> },

        #[error("To castle you need a king and a rook that have not moved, three or more files apart.")]
        NoCastlingRight,
        #[error("You may not castle out of check.")]
        CastlingInCheck,
        #[error("You may not castle through check: your king would be attacked on {square}.")]
        CastlingThroughCheck { square: Square },

        #[error("The {piece} can move to {to}, but not capture there.")]
        MoveOnly { piece: PieceName, to: Square },
        #[error("The {piece} goes to {to} only to capture.")]
        CaptureOnly { piece: PieceName, to: Square },
        #[error("The {piece} has no unit to hop over to {to}.")]
        NoScreen { piece: PieceName, to: Square },

        #[error("You have no {piece} in hand.")]
        NotInHand { piece: PieceName },
        #[error("An unpromoted {piece} could never move from {square}.")]
        DeadEnd { piece: PieceName, square: Square },
        #[error("You already have a pawn on that file, on {square}.")]
        TwoPawns { square: Square },
        #[error("You may not give checkmate by dropping a pawn.")]
        PawnDropMate,
        #[error("A piece promotes only on a move that begins or ends in your opponent's home.")]
        OutsideZone,
        #[error("Nothing promotes until the pieces are built.")]
        NoPromotionYet,
        #[error("The {piece} {}.", promotes_to(.promoted.as_ref()))]
        WrongPromotion { piece: PieceName, promoted: Option<PieceName> },
    }
}

/// What a combination may do with its units.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each variant's text documents it")]
pub enum Shape {
    #[strum(to_string = "make a single piece")]
    Fusion,
    #[strum(to_string = "make one piece and leave the spare atoms")]
    Spill,
    #[strum(to_string = "turn two units into two others")]
    Exchange,
    #[strum(to_string = "turn three or more units into three or more")]
    Regroup,
    #[strum(to_string = "break up one unit")]
    Split,
}

fn join(items: &[impl ToString], joint: &str) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(joint)
}

/// A phase is given if only that one is so strict.
fn when(phase: Option<Phase>) -> String {
    phase.map_or("In this game".to_owned(), |phase| format!("During {phase}"))
}

fn promotes_to(promoted: Option<&PieceName>) -> String {
    promoted.map_or("does not promote".to_owned(), |only| format!("promotes only to {}", only.code))
}

/// Refuses with `refusal` unless `condition` holds.
pub(super) fn require(condition: bool, refusal: IllegalAction) -> Result<(), IllegalAction> {
    if condition { Ok(()) } else { Err(refusal) }
}

/// The unit of the side to move on a square.
pub(super) fn own_unit(board: &Board, turn: Color, square: Square) -> Result<Unit, IllegalAction> {
    require(board.contains(square), IllegalAction::OffBoard { square })?;
    let unit = board.unit_at(square).ok_or(IllegalAction::EmptySquare { square })?;
    require(unit.color == turn, IllegalAction::NotYours { square, turn })?;
    Ok(unit)
}
