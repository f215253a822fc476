//! The search's techniques, which `npm run trial` switches off to see what each is worth.
//!
//! All but `QuiescenceBreadth` are published methods of chess programming, under their usual names.

#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "fit", derive(strum::Display, strum::EnumString, strum::VariantArray))]
#[cfg_attr(feature = "fit", strum(serialize_all = "kebab-case"))]
#[doc(hidden)]
pub enum Technique {
    TranspositionTable,
    /// The transposition table, on the first ply of the quiescence search.
    QuiescenceTable,
    EvaluationCache,
    LazyEvaluation,
    CorrectionHistory,
    Aspiration,
    History,
    ContinuationHistory,
    Killer,
    /// Quiet moves that escape a threat or give check come first, and those into a threat last.
    ThreatOrdering,
    /// By static exchange evaluation.
    LosingCapturesLast,
    ReverseFutility,
    NullMove,
    Futility,
    LateMovePruning,
    /// Quiet checks that lose nothing are exempt from futility and late move pruning.
    SafeChecks,
    SeePruning,
    /// Pruning depends on whether the static evaluation has risen since the side's last turn.
    Improving,
    LateMoveReductions,
    /// Late move reductions at the root.
    RootReductions,
    InternalIterativeReduction,
    SingularExtension,
    CheckExtension,
    QuiescenceSeePruning,
    /// The quiescence search tries only the first few captures.
    QuiescenceBreadth,
}

/// The techniques that a search does without: none, but in a trial.
#[derive(Clone, Copy, Default)]
pub(in crate::ai) struct DisabledTechniques(u32);

impl DisabledTechniques {
    #[cfg(feature = "fit")]
    pub fn insert(&mut self, technique: Technique) {
        self.0 |= 1 << technique as u32;
    }

    /// A constant outside trials, so the switches cost the product nothing.
    pub fn contains(self, technique: Technique) -> bool {
        cfg!(feature = "fit") && self.0 & (1 << technique as u32) != 0
    }
}
