use crate::message::coded_error;

coded_error! {
    /// Why [`Position::search`](crate::Position::search) gave no advice.
    pub enum SearchError {
        #[error("The game is over.")]
        GameOver,
        #[error("“level” must be a whole number from 1 to 8.")]
        BadLevel,
        #[error("“ms” must be a number above 0, and at most {} (an hour).", super::MAX_MS)]
        BadTime,
        #[error("“nodes” must be a whole number from 1 to {}.", u32::MAX)]
        BadNodes,
        #[error("“lines” must be a whole number, 1 or more.")]
        BadLines,
        #[error("“clock” needs “left” and “increment” of 0 ms or more, and “turns” of 1 or more.")]
        BadClock,
        #[error("“actions” must be legal drops, moves, combinations or passes, and one at least.")]
        BadActions,
        #[error("“part” needs a “count” from 1 to 255, and an “index” from 0 that is less.")]
        BadPart,
    }
}
