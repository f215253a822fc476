use std::collections::HashMap;
use std::hash::{BuildHasherDefault, DefaultHasher};

use crate::board::Board;

/// The past that the rules look back on: boards for superko, and positions for repetition.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Memory {
    pub boards: KeyCounts,
    pub positions: KeyCounts,
    /// Each of those positions in turn.
    visits: Vec<Visit>,
}

/// A position of the chess phase, as it came up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Visit {
    pub key: u64,
    /// Whether its side to move was in check.
    pub is_check: bool,
}

/// What one action added to a [`Memory`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Keys {
    pub board: Option<u64>,
    pub position: Option<Visit>,
}

impl Memory {
    pub(super) fn add(&mut self, keys: Keys) {
        if let Some(key) = keys.board {
            self.boards.add(key);
        }
        if let Some(visit) = keys.position {
            self.positions.add(visit.key);
            self.visits.push(visit);
        }
    }

    pub(super) fn forget(&mut self, keys: Keys) {
        if let Some(key) = keys.board {
            self.boards.remove(key);
        }
        if let Some(visit) = keys.position {
            self.positions.remove(visit.key);
            self.visits.pop();
        }
    }

    /// Since the present position first came up: whether the side to move has been in check at
    /// each of its turns, and whether the other side has.
    pub fn perpetual_checks(&self) -> [bool; 2] {
        let present = self.visits.last().map(|visit| visit.key);
        let first = self.visits.iter().position(|visit| Some(visit.key) == present).unwrap_or(0);
        let since = || self.visits.iter().skip(first + 1).rev();
        [0, 1].map(|back| since().skip(back).step_by(2).all(|visit| visit.is_check))
    }

    pub fn has_board(&self, board: &Board) -> bool {
        self.boards.count(board.color_fingerprint()) > 0
    }
}

/// How often each key has come up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct KeyCounts(HashMap<u64, u32, BuildHasherDefault<DefaultHasher>>);

impl KeyCounts {
    pub fn count(&self, key: u64) -> u32 {
        self.0.get(&key).copied().unwrap_or(0)
    }

    pub fn add(&mut self, key: u64) {
        *self.0.entry(key).or_default() += 1;
    }

    pub fn remove(&mut self, key: u64) {
        match self.0.get_mut(&key) {
            Some(count @ 2..) => *count -= 1,
            _ => drop(self.0.remove(&key)),
        }
    }

    pub fn sorted_keys(&self) -> Vec<u64> {
        let mut keys: Vec<_> = self.0.keys().copied().collect();
        keys.sort_unstable();
        keys
    }
}
