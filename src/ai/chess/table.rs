//! The transposition table, and the other tables that outlast a search.

use super::correction::Corrections;
use super::history::History;
use super::params::{self, EVAL_CACHE_ENTRIES, TT_MAX_ENTRIES, TT_MIN_ENTRIES};
use crate::ai::DECISIVE;
use crate::play::Move;

/// What the search learns. The tables are empty until they are needed.
#[derive(Default)]
pub(in crate::ai) struct Tables {
    pub(super) transpositions: TranspositionTable,
    pub(super) evaluations: EvalCache,
    pub(super) history: History,
    pub(super) corrections: Corrections,
}

impl Tables {
    /// Clearing a table takes time, so a short search gets a small one.
    pub(super) fn reserve(&mut self, nodes: u64) {
        if self.transpositions.entries.is_empty() {
            self.evaluations = EvalCache::new();
            self.history = History::new();
            self.corrections = Corrections::new();
        }
        let entries = (nodes / params::TT_NODES_PER_ENTRY).clamp(TT_MIN_ENTRIES, TT_MAX_ENTRIES);
        let entries = entries.next_power_of_two() as usize;
        if self.transpositions.entries.len() < entries {
            self.transpositions = TranspositionTable::new(entries);
        }
    }

    /// The tables for the next move: every entry can still be read, but gives way to any new one.
    pub fn aged(mut self) -> Tables {
        for tag in &mut self.transpositions.tags {
            tag.depth = 0;
        }
        self.history.decay();
        self
    }
}

/// What a stored score says of the true one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Bound {
    #[default]
    Unused,
    Upper,
    Lower,
    Exact,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    /// The upper half of the key. The lower half gave the index.
    signature: u32,
    pub score: i32,
    pub best: Option<Move>,
    pub depth: i8,
    pub bound: Bound,
}

impl Entry {
    /// Whether its score settles a search with this window.
    pub fn cuts_off(&self, alpha: i32, beta: i32) -> bool {
        match self.bound {
            Bound::Unused => false,
            Bound::Upper => self.score <= alpha,
            Bound::Lower => self.score >= beta,
            Bound::Exact => true,
        }
    }
}

/// A byte of an entry's signature, and its depth. The tags fit the processor's cache, and most
/// probes need nothing more.
#[derive(Clone, Copy, Default)]
struct Tag {
    signature: u8,
    depth: i8,
}

#[derive(Default)]
pub(super) struct TranspositionTable {
    entries: Vec<Entry>,
    tags: Vec<Tag>,
}

impl TranspositionTable {
    /// `size` is a power of two.
    fn new(size: usize) -> TranspositionTable {
        let entries = vec![Entry::default(); size];
        TranspositionTable { entries, tags: vec![Tag::default(); size] }
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.tags.len() - 1)
    }

    #[inline]
    pub fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let index = self.index(key);
        if self.tags[index].signature != signature(key) as u8 {
            return None;
        }
        let entry = self.entries[index];
        let is_hit = entry.signature == signature(key) && entry.bound != Bound::Unused;
        is_hit.then(|| Entry { score: shift_mate_score(entry.score, -(ply as i32)), ..entry })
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
        let index = self.index(key);
        let old = self.get(key, ply);
        let old_depth = old.map_or(self.tags[index].depth, |old| old.depth);
        let is_deep_enough = depth + params::TT_REPLACEMENT_SLACK >= old_depth.into();
        if is_deep_enough || (bound == Bound::Exact && depth > 0) {
            self.tags[index] = Tag { signature: signature(key) as u8, depth: depth as i8 };
            self.entries[index] = Entry {
                signature: signature(key),
                score: shift_mate_score(score, ply as i32),
                best: best.or_else(|| old?.best),
                depth: depth as i8,
                bound,
            };
        }
    }
}

/// The evaluation of a position, and whether the side to move is in check.
#[derive(Clone, Copy)]
pub(super) struct StaticEval {
    pub score: i32,
    pub in_check: bool,
}

/// Recent evaluations. Each word has a signature in its upper half, then 31 bits of score, then one
/// for check.
#[derive(Default)]
pub(super) struct EvalCache(Vec<u64>);

impl EvalCache {
    fn new() -> EvalCache {
        EvalCache(vec![0; EVAL_CACHE_ENTRIES])
    }

    pub fn get(&self, key: u64) -> Option<StaticEval> {
        let word = self.0[key as usize % EVAL_CACHE_ENTRIES];
        let eval = StaticEval { score: word as i32 >> 1, in_check: word & 1 != 0 };
        (signature(word) == signature(key)).then_some(eval)
    }

    pub fn put(&mut self, key: u64, eval: StaticEval) {
        let lower_half = (eval.score << 1) as u32 | u32::from(eval.in_check);
        let word = u64::from(signature(key)) << 32 | u64::from(lower_half);
        self.0[key as usize % EVAL_CACHE_ENTRIES] = word;
    }
}

fn signature(key: u64) -> u32 {
    (key >> 32) as u32
}

/// Mates are stored by their distance from the position, not from the root.
fn shift_mate_score(score: i32, plies: i32) -> i32 {
    if score.abs() > DECISIVE { score + score.signum() * plies } else { score }
}
