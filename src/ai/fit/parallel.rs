//! Plays many games on all cores.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc;
use std::thread;

use fastrand::Rng;

/// Calls `play` `count` times, and hands each result to `keep` as it comes. Each call has random
/// numbers of its own, so the results do not depend on the number of cores.
pub(super) fn repeat<T: Send>(
    count: u32,
    seed: u32,
    play: impl Fn(&mut Rng) -> T + Sync,
    keep: impl FnMut(T),
) {
    let (next, (sender, receiver)) = (AtomicU32::new(0), mpsc::channel());
    let play = |number| play(&mut Rng::with_seed(u64::from(seed) << 32 | u64::from(number)));
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            let (next, sender) = (&next, sender.clone());
            scope.spawn(move || {
                std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
                    .take_while(|&number| number < count)
                    .try_for_each(|number| sender.send(play(number)))
            });
        }
        drop(sender);
        receiver.into_iter().for_each(keep);
    });
}
