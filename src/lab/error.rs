use super::Trial;

/// Why the lab refused a set of players, a game or a merge.
#[derive(
    Clone, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr, strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum LabError {
    #[error("A level must be a whole number from 1 to 8.")]
    BadLevel,
    #[error("“nodes” must be a whole number from 1 to {}.", u32::MAX)]
    BadNodes,
    #[error("“{0}” is not the code of a piece. Write builds as FN+Q, not-FN+Q, none or any.")]
    UnknownPiece(String),
    #[error("The challenger cannot build only {0}: these rules do not allow it.")]
    UnbuildablePiece(&'static str),
    #[error("The challenger's builds cannot be limited with build-order=ladder.")]
    LimitedLadder,
    #[error("These rules have no “{0}” phase for the challenger.")]
    NoSuchPhase(crate::Phase),
    #[error("Game {index} of seed {seed} is not a whole game under these rules.")]
    ForeignGame { seed: u32, index: u32 },
    #[error("Game {index} of seed {seed} would be counted twice. Give each run its own seed.")]
    RepeatedGame { seed: u32, index: u32 },
    #[error("These reports cannot be merged: they differ in their {0}.")]
    DifferentTrials(&'static str),
    #[error("A report holds at most {} games for each set of rules.", Trial::MAX_GAMES)]
    TooManyGames,
    #[error("The game is already over in the start position.")]
    FinishedStart,
}

impl LabError {
    /// A name for this kind of error that stays the same in every release.
    pub fn code(&self) -> &'static str {
        self.into()
    }
}
