//! Ordering by a score.

/// Puts the items with the highest scores first, and keeps the order of equal ones.
///
/// Every sort of the computer's goes through here. With cached keys they all share one sorting
/// routine, where each would otherwise add some kilobytes to the wasm.
pub(super) fn best_first<T>(items: &mut [T], score: impl Fn(&T) -> i32) {
    items.sort_by_cached_key(|item| -score(item));
}

/// A logit as a score for [`best_first`].
pub(super) fn logit_score(logit: f32) -> i32 {
    (logit * 1e4) as i32
}
