use super::Position;
use crate::play::{Move, Phase};

/// Why [`Position::perft`] gave no count.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr, strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum PerftError {
    #[error("Perft counts moves in the chess phase only.")]
    NotChess,
    #[error("The depth must be a whole number from 0 to {MAX_DEPTH}.")]
    BadDepth,
}

const MAX_DEPTH: u32 = 16;

impl PerftError {
    /// A name for this kind of error that stays the same in every release.
    pub fn code(&self) -> &'static str {
        self.into()
    }
}

impl Position {
    /// Counts the sequences of `depth` moves, ignoring combinations and draws by rule.
    ///
    /// ```
    /// # use gochess::Position;
    /// let rules = "size=8,home=2,pawn-steps=2".parse()?;
    /// let start = Position::from_text(rules, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1")?;
    /// assert_eq!(start.perft(3)?, 8902);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn perft(&self, depth: u32) -> Result<u64, PerftError> {
        match depth {
            _ if self.phase() != Phase::Chess => Err(PerftError::NotChess),
            0 => Ok(1),
            1..=MAX_DEPTH => Ok(count_lines(&mut self.clone(), depth, &mut Vec::new())),
            _ => Err(PerftError::BadDepth),
        }
    }
}

/// `stack` holds the moves of every ply above this one, so that no ply allocates.
fn count_lines(position: &mut Position, depth: u32, stack: &mut Vec<Move>) -> u64 {
    if depth == 1 {
        return position.chess().count_moves().into();
    }
    let first = stack.len();
    position.chess().each_move(|legal| stack.push(legal));
    let mut lines = 0;
    for index in first..stack.len() {
        let undo = position.make(stack[index]);
        lines += count_lines(position, depth - 1, stack);
        position.undo(&undo);
    }
    stack.truncate(first);
    lines
}
