use crate::board::{Color, Square};
use crate::message::{coded_error, reasons};
use crate::play::Phase;

coded_error! {
    /// Why a position was refused.
    pub enum PositionError {
        #[error("The position text is longer than {limit} characters.")]
        PositionTooLong { limit: usize },
        #[error("{0}")]
        PositionSyntax(#[from] PositionSyntax),
        #[error(
            "Rank {rank} has {squares} squares, but a board of {ranks} ranks needs {ranks} in each."
        )]
        RankWidth { rank: usize, squares: usize, ranks: usize },
        #[error("The board has {found} ranks, but the rules say size={expected}.")]
        WrongSize { found: usize, expected: u8 },
        #[error("The square {square} is off the board, or holds two units.")]
        BadSquare { square: Square },
        #[error("The pile on {square} must hold 2 to 12 atoms.")]
        BadPile { square: Square },
        #[error("These rules have no “{phase}” phase.")]
        NoSuchPhase { phase: Phase },
        #[error("{color} has two kings, on {first} and {second}.")]
        TwoKings { color: Color, first: Square, second: Square },
        #[error("{color} has no king, and chess cannot be played without one.")]
        MissingKing { color: Color },
        #[error("The pawn on {square} stands on its last rank.")]
        UnpromotedPawn { square: Square },
        #[error("{color} is in check from {square}, but it is not {color}'s turn.")]
        OppositeCheck { color: Color, square: Square },
        #[error("The truce is broken: {color}'s king is attacked from {square} before chess has begun.")]
        BrokenTruce { color: Color, square: Square },
        #[error("The field “{field}” does not fit this position: {why}.")]
        ImpossibleField { field: &'static str, #[serde(flatten)] why: Impossibility },
        #[error("The piece on {square} could never move, so it must be promoted or stand elsewhere.")]
        DeadPiece { square: Square },
        #[error("The pawns on {first} and {second} share a file.")]
        DoubledPawns { first: Square, second: Square },
        #[error("The piece on {square} is promoted, but the pieces are still being built.")]
        EarlyPromotion { square: Square },
        #[error("There is a pawn on {square}, but in this game pawns appear only when chess begins.")]
        EarlyPawn { square: Square },
        #[error("{color} has {pieces} pieces to line up, but behind its pawns there is room for {squares}.")]
        CampOverfull { color: Color, pieces: usize, squares: usize },
    }
}

reasons! {
    /// Why a position's text cannot be read.
    pub enum PositionSyntax {
        #[error("The position is empty.")]
        Empty,
        #[error("This position is in version {version} of the format. Update goChess to open it.")]
        LaterVersion { version: String },
        #[error("A board has 5 to 19 ranks, separated by “/”. This one has {ranks}.")]
        RankCount { ranks: usize },
        #[error("Rank {rank} is far too wide for any board.")]
        RankTooWide { rank: usize },
        #[error("Rank {rank} has “{text}”, which is not a unit.")]
        BadUnit { rank: usize, text: String },
        #[error("The piece on {square} belongs to set=shogi.")]
        ShogiPiece { square: Square },
        #[error("The piece on {square} belongs to other rules.")]
        ForeignPiece { square: Square },
        #[error("The side to move, w or b, must follow the board.")]
        NoSide,
        #[error("The phase must follow the side to move: drop, combine, chess or together.")]
        NoPhase,
        #[error("The side to move must be w or b, not “{text}”.")]
        BadSide { text: String },
        #[error("The phase must be drop, combine, chess or together, not “{text}”.")]
        BadPhase { text: String },
        #[error("The position's field “{text}” is unknown, or has a bad value.")]
        BadField { text: String },

        #[error("“{text}” is not a FEN's en passant square.")]
        FenEnPassant { text: String },
        #[error("“{text}” is not a FEN's halfmove clock.")]
        FenClock { text: String },
        #[error("“{text}” is not a FEN's move number.")]
        FenMoveNumber { text: String },
        #[error("A FEN has six fields, so “{text}” is one too many.")]
        FenExtraField { text: String },

        #[error("An SFEN has no piece “{text}”.")]
        SfenPiece { text: String },
        #[error("An SFEN's side to move is b or w, not “{text}”.")]
        SfenSide { text: String },
        #[error("An SFEN's hands end in a number without a piece.")]
        SfenHands,
        #[error("“{text}” is not an SFEN's move number.")]
        SfenMoveNumber { text: String },
        #[error("An SFEN has four fields, so “{text}” is one too many.")]
        SfenExtraField { text: String },
    }
}

reasons! {
    /// Why a field does not fit its position.
    pub enum Impossibility {
        #[error("these rules do not say set=shogi")]
        NoHands,
        #[error("nothing is captured before the last phase")]
        EarlyHands,
        #[error("a hand holds only unpromoted pieces, and no king")]
        NeverInHand,
        #[error("the hands may hold 999 pieces at most")]
        TooManyInHand,
        #[error("the first stone left its king in check")]
        FirstStoneLeftCheck,
        #[error("these rules do not say castling=yes")]
        NoCastling,
        #[error("it belongs to the chess phase")]
        BeforeChess,
        #[error("a rook that may castle stands on its king's rank, three or more files away")]
        MisplacedRook,
        #[error("no pair of stones is being dropped")]
        NoPair,
        #[error("no stone has been dropped in this turn")]
        NoStoneYet,
        #[error("one stone makes one ko at most")]
        TwoNewKos,
        #[error("the drops are over")]
        DropsOver,
        #[error("no turn can just have been passed")]
        NoPass,
        #[error("a stone has just been dropped")]
        JustDropped,
        #[error("only a turn of chess can end in repetition")]
        NoRepetition,
        #[error("no enemy piece there can just have taken an atom")]
        NoCapture,
        #[error("no enemy pawn can just have advanced there")]
        NoAdvance,
    }
}

impl PositionError {
    /// The squares at fault.
    pub fn squares(&self) -> Vec<Square> {
        use PositionError::*;
        match *self {
            TwoKings { first, second, .. } | DoubledPawns { first, second } => vec![first, second],
            BadSquare { square }
            | BadPile { square }
            | DeadPiece { square }
            | EarlyPromotion { square }
            | EarlyPawn { square }
            | UnpromotedPawn { square }
            | OppositeCheck { square, .. }
            | BrokenTruce { square, .. } => vec![square],
            _ => Vec::new(),
        }
    }
}
