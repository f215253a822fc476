//! The search's techniques, which `npm run trial` switches off to see what each is worth.

#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "fit", derive(strum::Display, strum::EnumString, strum::VariantArray))]
#[cfg_attr(feature = "fit", strum(serialize_all = "kebab-case"))]
#[doc(hidden)]
pub enum Technique {
    Table,
    QuiescenceTable,
    EvaluationCache,
    Estimates,
    Aspiration,
    History,
    Killer,
    ThreatOrdering,
    LosingCapturesLast,
    #[cfg_attr(feature = "fit", strum(to_string = "reverse-futility", serialize = "trusted-lead"))]
    ReverseFutility,
    NullMove,
    Futility,
    LateMovePruning,
    SafeChecks,
    LateMoveReductions,
    SoundCapturesOnly,
    QuiescenceBreadth,
    FollowUps,
    Improving,
    UnknownNodes,
    Singular,
    UnsafePruning,
    RootReductions,
    CheckExtension,
}

/// The techniques that a search does without: none, but in a trial.
#[derive(Clone, Copy, Default)]
pub(in crate::ai) struct Handicap(u32);

impl Handicap {
    #[cfg(feature = "fit")]
    pub fn add(&mut self, technique: Technique) {
        self.0 |= 1 << technique as u32;
    }

    /// A constant outside trials, so the switches cost the product nothing.
    #[inline(always)]
    pub fn allows(self, technique: Technique) -> bool {
        !cfg!(feature = "fit") || self.0 & 1 << technique as u32 == 0
    }
}
