use crate::board::{Color, Square};
use crate::catalogue::Kind;

/// Something that a player may try to do. A game is a list of these.
///
/// ```
/// # use gochess::Action;
/// let action: Action = "D4 + c3 + c4 = r3 @ c4".parse()?;
/// assert_eq!(action.to_string(), "c3+c4+d4=R3@c4");
/// # Ok::<(), gochess::ParseActionError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Action {
    /// Puts a stone on a square.
    Drop(Square),
    /// Moves a unit, perhaps capturing.
    Move(Move),
    /// Turns some units into others.
    Combine(Combination),
    /// Passes the turn, or gives up the second stone of a pair.
    Pass,
    /// The side to move gives up.
    Resign,
    /// This side gives up, whoever is to move.
    ResignAs(Color),
    /// The side to move has run out of time, and loses. Whoever keeps the clock plays
    /// [`Position::timeout`](crate::Position::timeout).
    Timeout,
    /// The side to move has run out of time against a bare king, and the game is drawn.
    TimeoutDraw,
    /// The players agree a draw.
    Draw,
}

/// A move of chess or shogi.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// A unit goes from one square to another, perhaps capturing. Castling is the king's move.
    Normal {
        /// Where the unit stands.
        from: Square,
        /// Where it goes.
        to: Square,
        /// What it becomes, if it promotes.
        promotion: Option<Kind>,
    },
    /// A shogi piece comes from hand onto an empty square.
    Put {
        /// The piece.
        kind: Kind,
        /// Where it goes.
        to: Square,
    },
}

impl Move {
    /// A normal move without promotion.
    pub const fn new(from: Square, to: Square) -> Move {
        Move::Normal { from, to, promotion: None }
    }

    /// The square that the unit leaves, unless it comes from hand.
    pub const fn from(self) -> Option<Square> {
        match self {
            Move::Normal { from, .. } => Some(from),
            Move::Put { .. } => None,
        }
    }

    /// The square on which the unit arrives.
    pub const fn to(self) -> Square {
        match self {
            Move::Normal { to, .. } | Move::Put { to, .. } => to,
        }
    }

    /// What the unit becomes, if it promotes.
    pub const fn promotion(self) -> Option<Kind> {
        match self {
            Move::Normal { promotion, .. } => promotion,
            Move::Put { .. } => None,
        }
    }
}

/// The units that go into a combination, and how they meet.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Source {
    /// Units that touch, or one unit alone.
    Chain {
        /// The units that are used up.
        inputs: Vec<Square>,
        /// The units that only link the chain.
        catalysts: Vec<Square>,
    },
    /// One unit moving onto another.
    Stack {
        /// The unit that moves.
        from: Square,
        /// The meeting square.
        to: Square,
    },
}

impl Source {
    /// The squares of the units that are used up.
    pub fn inputs(&self) -> Vec<Square> {
        match self {
            Source::Chain { inputs, .. } => inputs.clone(),
            Source::Stack { from, to } => vec![*from, *to],
        }
    }

    /// The squares of the units that only link the chain.
    pub fn catalysts(&self) -> &[Square] {
        match self {
            Source::Chain { catalysts, .. } => catalysts,
            Source::Stack { .. } => &[],
        }
    }
}

/// Inputs and what they become. Their order carries no meaning, so both are kept sorted.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Combination {
    source: Source,
    outputs: Vec<(Square, Kind)>,
}

impl Combination {
    /// The most inputs, the most catalysts and the most outputs of one combination.
    pub const MAX_UNITS: usize = 12;

    /// A stack with no outputs makes a pile.
    pub fn new(mut source: Source, mut outputs: Vec<(Square, Kind)>) -> Combination {
        if let Source::Chain { inputs, catalysts } = &mut source {
            inputs.sort_unstable();
            catalysts.sort_unstable();
        }
        outputs.sort_unstable();
        Combination { source, outputs }
    }

    /// What goes in.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// What comes out, and where. Empty for a pile.
    pub fn outputs(&self) -> &[(Square, Kind)] {
        &self.outputs
    }
}
