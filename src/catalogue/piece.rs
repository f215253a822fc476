use std::fmt;
use std::sync::{Arc, LazyLock};

use super::table::{Row, SHOGI_ROWS};
use super::{Atoms, BetzaError, Movement, Path, words, worth};
use crate::message::{Message, reasons};

/// A row of a [`Catalogue`](super::Catalogue): an atom or a piece.
#[derive(Clone, Debug)]
pub struct Piece {
    name: PieceName,
    movement: Arc<Movement>,
    /// The chart's cost. An own piece has none.
    cost: Atoms,
    worth: Option<f64>,
}

/// How a message names a piece. It reads as the name.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct PieceName {
    /// See [`Piece::code`].
    pub code: &'static str,
    /// See [`Piece::name`].
    pub name: Arc<str>,
}

impl fmt::Display for PieceName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.name)
    }
}

impl Piece {
    pub(super) fn built_in(row: &Row) -> Piece {
        Piece {
            name: PieceName { code: row.code, name: row.name.into() },
            movement: Arc::new(Movement::parse(row.betza).expect("the table's Betza is sound")),
            cost: row.cost,
            worth: (row.worth > 0).then(|| f64::from(row.worth) / 100.0),
        }
    }

    /// A row whose worth was never measured.
    pub(super) fn estimated(row: &Row) -> Piece {
        let piece = Piece::built_in(row);
        Piece { worth: Some(worth::estimate(&piece.movement)), ..piece }
    }

    /// An own piece, which goes by its code until it is named.
    pub(crate) fn own(code: &'static str, betza: &str) -> Result<Piece, BetzaError> {
        let movement = Arc::new(Movement::parse(betza)?);
        let worth = Some(worth::estimate(&movement));
        Ok(Piece {
            name: PieceName { code, name: code.into() },
            movement,
            cost: Atoms::default(),
            worth,
        })
    }

    pub(super) fn unknown() -> Piece {
        let name = PieceName { code: "?", name: "own piece".into() };
        Piece { name, movement: Arc::default(), cost: Atoms::default(), worth: None }
    }

    /// The one or two characters that stand for it in texts.
    pub fn code(&self) -> &'static str {
        self.name.code
    }

    /// Its name. That of an own piece is a user's text.
    pub fn name(&self) -> &str {
        &self.name.name
    }

    /// Its move in Betza's notation. The pawn and the king have rules besides.
    pub fn betza(&self) -> &str {
        self.movement.betza()
    }

    /// Every way in which it reaches a square of an empty board, or would with a screen, as White.
    pub fn paths(&self) -> Vec<Path> {
        self.movement.ways().iter().map(|way| way.path).collect()
    }

    /// Its move in a sentence, whose clauses are messages too.
    pub fn description(&self) -> Message {
        words::describe(&self.movement, self.code() == "K")
    }

    /// What it is worth in the computer's games on 19×19, with a rook at 5: measured for a built-in
    /// piece, and estimated from its move for an own or a shogi one. The king and the atoms have no figure.
    /// A later release may measure again.
    pub fn worth(&self) -> Option<f64> {
        self.worth
    }

    pub(super) fn piece_name(&self) -> PieceName {
        self.name.clone()
    }

    pub(crate) fn movement(&self) -> &Movement {
        &self.movement
    }

    pub(crate) fn rename(&mut self, name: &str) {
        self.name.name = if name.is_empty() { self.code() } else { name }.into();
    }

    /// The chart's cost. Where range-9 sliders exist, each unlimited slide costs an atom more.
    pub(crate) fn chart_cost(&self, nine_square_sliders: bool) -> Atoms {
        let surcharge = |step| {
            let slides =
                self.movement.rays().iter().any(|ray| ray.step == step && ray.is_endless());
            u16::from(nine_square_sliders && self.cost.total() > 0 && slides)
        };
        self.cost + Atoms::new(surcharge((0, 1)), surcharge((1, 1)))
    }
}

reasons! {
    /// Why an own piece cannot have a code.
    pub enum CodeFault {
        #[error("the {piece} has it")]
        Taken { piece: PieceName },
        #[error("it is kept for a shogi piece")]
        Shogi,
        #[error("a code is one or two letters, or a letter and a digit")]
        Malformed,
    }
}

/// The written form of a code that an own piece may have, unless a built-in one has it: a letter,
/// perhaps with a letter or a digit after it.
pub(crate) fn own_code(text: &str) -> Result<&'static str, CodeFault> {
    // All codes are cut from one text, so that they last as the built-in ones do.
    static PAIRS: LazyLock<String> = LazyLock::new(|| {
        let pairs = |first| ('A'..='Z').chain('0'..='9').flat_map(move |next| [first, next]);
        ('A'..='Z').flat_map(pairs).collect()
    });
    let code = text.to_ascii_uppercase();
    if SHOGI_ROWS.iter().any(|row| row.code == code) {
        return Err(CodeFault::Shogi);
    }
    let start = (0..PAIRS.len()).step_by(2).find(|&start| PAIRS[start..].starts_with(&code));
    let start = start.filter(|_| (1..=2).contains(&code.len())).ok_or(CodeFault::Malformed)?;
    Ok(&PAIRS[start..start + code.len()])
}
