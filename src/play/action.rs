use crate::board::{Color, Square};
use crate::catalogue::Kind;

/// Something that the side to move may try to do.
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
    /// The players agree a draw.
    Draw,
}

/// One entry of a game's line: an action of the side to move, or an ending that is no action.
///
/// ```
/// # use gochess::{Color, Game};
/// let mut game = Game::from_record("@k17 @k16")?;
/// let played = game.play_ply(&"resign-black".parse()?)?;
/// assert_eq!(played.outcome.unwrap().winner, Some(Color::White));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ply {
    /// The side to move acts.
    Action(Action),
    /// This side gives up, whoever is to move.
    Resignation(Color),
    /// The side to move has run out of time, and loses. Whoever keeps the clock plays this.
    Timeout,
}

impl Ply {
    pub(crate) fn action(&self) -> &Action {
        match self {
            Ply::Action(action) => action,
            Ply::Resignation(_) | Ply::Timeout => &Action::Resign,
        }
    }
}

impl From<Action> for Ply {
    fn from(action: Action) -> Ply {
        Ply::Action(action)
    }
}

/// A move or a capture. In shogi it may also be [a drop from hand](Move::from_hand).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// Where the unit stands.
    pub from: Square,
    /// Where it goes.
    pub to: Square,
    /// What the unit becomes if it promotes, or what is dropped.
    pub promotion: Option<Kind>,
}

impl Move {
    /// A move without promotion.
    pub const fn new(from: Square, to: Square) -> Move {
        Move { from, to, promotion: None }
    }

    /// Puts a piece from hand on an empty square: the move from that square to itself.
    pub const fn from_hand(kind: Kind, to: Square) -> Move {
        Move { from: to, to, promotion: Some(kind) }
    }

    /// The kind that it takes from hand, if it does.
    #[inline]
    pub fn dropped(self) -> Option<Kind> {
        self.promotion.filter(|_| self.from == self.to)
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
    pub fn new(mut source: Source, outputs: Vec<(Square, Kind)>) -> Combination {
        if let Source::Chain { inputs, catalysts } = &mut source {
            inputs.sort_unstable();
            catalysts.sort_unstable();
        }
        Combination { source, outputs: super::sorted(outputs) }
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
