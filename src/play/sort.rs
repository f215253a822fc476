use std::collections::BinaryHeap;

/// Sorts by a heap. For each type that it sorts, the standard sort adds kilobytes to the wasm.
pub(crate) fn sorted<T: Ord>(items: Vec<T>) -> Vec<T> {
    BinaryHeap::from(items).into_sorted_vec()
}
