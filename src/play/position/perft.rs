use super::Position;
use crate::message::coded_error;
use crate::play::{Move, Phase};

coded_error! {
    /// Why [`Position::perft`] gave no count.
    pub enum PerftError {
        #[error("Perft counts moves in the chess phase only.")]
        NotChess,
        #[error("The depth must be a whole number from 0 to {limit}.")]
        BadDepth { limit: u32 },
    }
}

const MAX_DEPTH: u32 = 16;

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
            _ => Err(PerftError::BadDepth { limit: MAX_DEPTH }),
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
