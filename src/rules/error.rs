use crate::catalogue::{BetzaError, CodeFault};
use crate::message::{coded_error, reasons};

coded_error! {
    /// Why a set of rules was refused.
    pub enum RulesError {
        #[error("The rules text is longer than {limit} characters.")]
        RulesTooLong { limit: usize },
        #[error("There is no preset called “{name}”. An option is written as key=value.")]
        UnknownPreset { name: String },
        #[error("The preset “{name}” must come first, before any option.")]
        MisplacedPreset { name: String },
        #[error("There is no option called “{key}”.")]
        UnknownOption { key: String },
        #[error("“{value}” is not a value of {key}, which takes {expected}.")]
        BadValue { key: String, value: String, #[serde(flatten)] expected: Expected },
        #[error("{} cannot go with {}: {why}.", .settings[0], .settings[1..].join(" and "))]
        ConflictingOptions { settings: Vec<String>, #[serde(flatten)] why: Conflict },
        #[error("“{code}” cannot be the code of an own piece: {why}.")]
        BadPieceCode { code: String, #[serde(flatten)] why: CodeFault },
        #[error("The Betza text of {key} cannot be read: {error}.")]
        BadBetza { key: String, #[serde(flatten)] error: BetzaError },
        #[error("An own piece needs a cost, such as {key}=2W2F.")]
        MissingCost { key: String },
        #[error("A game may have {limit} own pieces at most.")]
        TooManyPieces { limit: usize },
    }
}

reasons! {
    /// The values that an option takes.
    pub enum Expected {
        #[error("{}", list_values(*.range, .words, .flags))]
        Values { range: Option<(u16, u16)>, words: Vec<&'static str>, flags: Vec<&'static str> },
        #[error("2 to 12 atoms, such as 2W1F or 3F")]
        Cost,
        #[error("0 to 99 or none")]
        Cap,
        #[error("up to 30 characters, without “,” or “=”")]
        Name,
        #[error("different pieces' codes joined by +, such as R+B, or none")]
        Needs,
        #[error("none, as the king is built first")]
        NoNeeds,
        #[error("other pieces: none can need itself")]
        OtherNeeds,
    }
}

reasons! {
    /// Why some options cannot go together.
    pub enum Conflict {
        #[error("a home may cover half of the board at most")]
        HomeTooDeep,
        #[error("a stack has no chain for a catalyst to link")]
        StackedCatalyst,
        #[error("a regroup takes three units, and a stack has only two")]
        StackedRegroup,
        #[error("with one phase there is no moment at which the atoms could leave")]
        AtomsCannotLeave,
        #[error("with one phase, combining is always open")]
        AlwaysCombining,
        #[error("that belongs to the phases before chess")]
        NeedsPhases,
        #[error("there is no combination phase to have them in")]
        NoCombinePhase,
        #[error("the drops would never end")]
        EndlessDrops,
        #[error("nobody would have a turn in which to build a king")]
        NoTurnForKing,
        #[error("stones and pieces from hand would be dropped at once")]
        TwoSortsOfDrops,
        #[error("that belongs to the chess pieces")]
        NeedsChessSet,
        #[error("that piece exists only with sliders=nine")]
        NeedsNineSliders,
        #[error("the piece needed is of the other set")]
        NeedOfOtherSet,
        #[error("the piece needed exists only with sliders=nine")]
        NeedIsNineSlider,
        #[error("the piece needed cannot be built")]
        NeedIsBanned,
        #[error("none of these could be built first")]
        CircularNeeds,
        #[error("the line-up turns the loose atoms into pawns, so it needs atoms=removed")]
        LineUpNeedsRemovedAtoms,
        #[error("after the line-up there is nothing left to build with")]
        LineUpEndsCombining,
        #[error("the line-up needs a rank for the pieces and one for the pawns")]
        LineUpNeedsTwoRanks,
        #[error("a safe home is about territory, so it needs territory=filled")]
        SafeHomeNeedsTerritory,
        #[error("a home is safe only if the opponent cannot drop there, with enemy-home=closed")]
        SafeHomeNeedsClosedHome,
    }
}

fn list_values(range: Option<(u16, u16)>, words: &[&str], flags: &[&str]) -> String {
    let mut values = Vec::from_iter(range.map(|(min, max)| format!("{min} to {max}")));
    values.extend(words.iter().map(ToString::to_string));
    if !flags.is_empty() {
        values.push(format!("any of {} joined by +", flags.join(", ")));
    }
    values.join(" or ")
}

impl RulesError {
    /// The keys of the options at fault.
    pub fn keys(&self) -> Vec<&str> {
        match self {
            RulesError::BadValue { key, .. }
            | RulesError::BadBetza { key, .. }
            | RulesError::MissingCost { key } => vec![key],
            RulesError::ConflictingOptions { settings, .. } => {
                settings.iter().filter_map(|setting| setting.split('=').next()).collect()
            }
            _ => Vec::new(),
        }
    }
}
