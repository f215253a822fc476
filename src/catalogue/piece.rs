use std::sync::{Arc, LazyLock};

use super::table::{Row, SHOGI_ROWS};
use super::{Atoms, BetzaError, Movement, Path, words, worth};

/// A row of a [`Catalogue`](super::Catalogue): an atom or a piece.
#[derive(Clone, Debug)]
pub struct Piece {
    code: &'static str,
    name: String,
    movement: Arc<Movement>,
    /// The chart's cost. An own piece has none.
    cost: Atoms,
    worth: Option<f64>,
}

impl Piece {
    pub(super) fn built_in(row: &Row) -> Piece {
        Piece {
            code: row.code,
            name: row.name.to_owned(),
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
        Ok(Piece { code, name: code.to_owned(), movement, cost: Atoms::default(), worth })
    }

    pub(super) fn unknown() -> Piece {
        let (movement, cost, worth) = Default::default();
        Piece { code: "?", name: "own piece".to_owned(), movement, cost, worth }
    }

    /// The one or two characters that stand for it in texts.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// Its name. That of an own piece is a user's text.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its move in Betza's notation. The pawn and the king have rules besides.
    pub fn betza(&self) -> &str {
        self.movement.betza()
    }

    /// Every way in which it reaches a square of an empty board, or would with a screen, as White.
    pub fn paths(&self) -> Vec<Path> {
        self.movement.ways().iter().map(|way| way.path).collect()
    }

    /// Its move, in a sentence.
    pub fn description(&self) -> String {
        let royalty = " It must be built first, and kept out of check.";
        words::describe(&self.movement) + if self.code == "K" { royalty } else { "" }
    }

    /// What it is worth in the computer's games on 19×19, with a rook at 5: measured for a built-in
    /// piece, and estimated from its move for an own or a shogi one. The king and the atoms have no figure.
    /// A later release may measure again.
    pub fn worth(&self) -> Option<f64> {
        self.worth
    }

    pub(crate) fn movement(&self) -> &Movement {
        &self.movement
    }

    pub(crate) fn rename(&mut self, name: &str) {
        self.name = if name.is_empty() { self.code } else { name }.to_owned();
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

/// The written form of a code that an own piece may have, unless a built-in one has it: a letter,
/// perhaps with a letter or a digit after it.
pub(crate) fn own_code(text: &str) -> Result<&'static str, &'static str> {
    // All codes are cut from one text, so that they last as the built-in ones do.
    static PAIRS: LazyLock<String> = LazyLock::new(|| {
        let pairs = |first| ('A'..='Z').chain('0'..='9').flat_map(move |next| [first, next]);
        ('A'..='Z').flat_map(pairs).collect()
    });
    let code = text.to_ascii_uppercase();
    if SHOGI_ROWS.iter().any(|row| row.code == code) {
        return Err("it is kept for a shogi piece");
    }
    let start = (0..PAIRS.len()).step_by(2).find(|&start| PAIRS[start..].starts_with(&code));
    let start = start.filter(|_| (1..=2).contains(&code.len()));
    Ok(&PAIRS[start.ok_or("a code is one or two letters, or a letter and a digit")?..]
        [..code.len()])
}
