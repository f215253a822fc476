use crate::catalogue::{BetzaError, Catalogue};

/// Why a set of rules was refused.
#[derive(
    Clone, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr, strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum RulesError {
    #[error("The rules text is longer than {0} characters.")]
    RulesTooLong(usize),
    #[error("There is no preset called “{0}”. An option is written as key=value.")]
    UnknownPreset(String),
    #[error("The preset “{0}” must come first, before any option.")]
    MisplacedPreset(String),
    #[error("There is no option called “{0}”.")]
    UnknownOption(String),
    #[error("“{value}” is not a value of {key}, which takes {expected}.")]
    BadValue { key: String, value: String, expected: String },
    #[error("{} cannot go with {}: {why}.", .settings[0], .settings[1..].join(" and "))]
    ConflictingOptions { settings: Vec<String>, why: &'static str },
    #[error("“{code}” cannot be the code of an own piece: {why}.")]
    BadPieceCode { code: String, why: String },
    #[error("The Betza text of {key} cannot be read: {error}.")]
    BadBetza { key: String, error: BetzaError },
    #[error("An own piece needs a cost, such as {0}=2W2F.")]
    MissingCost(String),
    #[error("A game may have {} own pieces at most.", Catalogue::MAX_OWN)]
    TooManyPieces,
}

impl RulesError {
    /// A name for this kind of error that stays the same in every release.
    pub fn code(&self) -> &'static str {
        self.into()
    }

    /// The keys of the options at fault.
    pub fn keys(&self) -> Vec<&str> {
        match self {
            RulesError::BadValue { key, .. }
            | RulesError::BadBetza { key, .. }
            | RulesError::MissingCost(key) => vec![key],
            RulesError::ConflictingOptions { settings, .. } => {
                settings.iter().filter_map(|setting| setting.split('=').next()).collect()
            }
            _ => Vec::new(),
        }
    }
}
