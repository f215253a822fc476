use super::{Move, Phase, Position};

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
            1..=MAX_DEPTH => Ok(self.clone().count_lines(depth, &mut Vec::new())),
            _ => Err(PerftError::BadDepth),
        }
    }

    /// `stack` holds the moves of every ply above this one, so that no ply allocates.
    fn count_lines(&mut self, depth: u32, stack: &mut Vec<Move>) -> u64 {
        if depth == 1 {
            return self.count_moves().into();
        }
        let first = stack.len();
        self.each_move(|legal| stack.push(legal));
        let mut lines = 0;
        for index in first..stack.len() {
            let made = self.make(stack[index]);
            lines += self.count_lines(depth - 1, stack);
            self.unmake(&made);
        }
        stack.truncate(first);
        lines
    }

    pub(super) fn count_moves(&self) -> u32 {
        let mut count = 0;
        self.each_move(|_| count += 1);
        count
    }
}
