//! The transposition table, and the other tables that outlast a search.

use super::ordering::History;
use crate::ai::DECISIVE;
use crate::play::Move;

/// At 18 bytes each, 18 MB.
const MAX_ENTRIES: u64 = 1 << 20;
/// Small enough to stay in the processor's cache.
const EVALUATIONS: usize = 1 << 15;

/// What the search learns. It is empty until it is needed.
#[derive(Default)]
pub(in crate::ai) struct Tables {
    pub(super) scores: Table,
    pub(super) evaluations: Evaluations,
    pub(super) history: History,
}

impl Tables {
    /// Clearing a table takes time, so a short search gets a small one.
    pub(super) fn reserve(&mut self, nodes: u64) {
        if self.scores.entries.is_empty() {
            (self.evaluations, self.history) = (Evaluations::new(), History::new());
        }
        let entries = (nodes / 5).clamp(1024, MAX_ENTRIES).next_power_of_two() as usize;
        if self.scores.entries.len() < entries {
            self.scores =
                Table { entries: vec![Entry::default(); entries], labels: vec![(0, 0); entries] };
        }
    }

    /// For the next move: every entry can still be read, but gives way to any new one.
    pub fn aged(mut self) -> Tables {
        self.scores.labels.iter_mut().for_each(|(_, depth)| *depth = 0);
        self.history.fade();
        self
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Bound {
    #[default]
    Unused,
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    check: u32,
    pub score: i32,
    pub best: Option<Move>,
    pub depth: i8,
    pub bound: Bound,
}

impl Entry {
    /// Whether its score settles a search with this window.
    #[inline]
    pub fn settles(&self, alpha: i32, beta: i32) -> bool {
        match self.bound {
            Bound::AtMost => self.score <= alpha,
            Bound::AtLeast => self.score >= beta,
            bound => bound == Bound::Exact,
        }
    }
}

#[derive(Default)]
pub(super) struct Table {
    entries: Vec<Entry>,
    /// A byte of each entry's key, and its depth. These fit the processor's cache, and most looks
    /// at the table need nothing more.
    labels: Vec<(u8, i8)>,
}

impl Table {
    #[inline]
    pub fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let (index, check) = (key as usize & (self.labels.len() - 1), (key >> 32) as u32);
        if self.labels[index].0 != check as u8 {
            return None;
        }
        let entry = self.entries[index];
        (entry.check == check && entry.bound != Bound::Unused)
            .then(|| Entry { score: shift_win(entry.score, -(ply as i32)), ..entry })
    }

    #[inline]
    pub fn put(
        &mut self,
        key: u64,
        ply: usize,
        depth: i32,
        score: i32,
        bound: Bound,
        best: Option<Move>,
    ) {
        let (index, check) = (key as usize & (self.labels.len() - 1), (key >> 32) as u32);
        let known = self.get(key, ply);
        let rival = known.map_or(self.labels[index].1, |known| known.depth);
        if depth + 3 >= rival.into() || bound == Bound::Exact && depth > 0 {
            let best = best.or_else(|| known?.best);
            self.labels[index] = (check as u8, depth as i8);
            self.entries[index] = Entry {
                check,
                score: shift_win(score, ply as i32),
                best,
                depth: depth as i8,
                bound,
            };
        }
    }
}

/// Recent evaluations, each with whether the side to move is in check.
#[derive(Default)]
pub(super) struct Evaluations(Vec<u64>);

impl Evaluations {
    pub fn new() -> Evaluations {
        Evaluations(vec![0; EVALUATIONS])
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<(i32, bool)> {
        let entry = self.0[key as usize % EVALUATIONS];
        ((entry ^ key) >> 32 == 0).then_some((entry as i32 >> 1, entry & 1 != 0))
    }

    #[inline]
    pub fn put(&mut self, key: u64, (score, in_check): (i32, bool)) {
        let known = (score << 1) as u32 | u32::from(in_check);
        self.0[key as usize % EVALUATIONS] = key >> 32 << 32 | u64::from(known);
    }
}

/// Wins are stored by their distance from the position, not from the root.
#[inline]
fn shift_win(score: i32, plies: i32) -> i32 {
    if score.abs() > DECISIVE { score + score.signum() * plies } else { score }
}
