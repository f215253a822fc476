use std::collections::HashMap;
use std::hash::{BuildHasherDefault, DefaultHasher};

use crate::board::Board;

/// The past that the rules look back on: boards for superko, and positions for repetition.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Memory {
    pub boards: Tally,
    pub positions: Tally,
    /// In shogi, each of those positions in turn, and whether its side to move was in check.
    pub checks: Vec<(u64, bool)>,
}

/// What one action added to a [`Memory`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Keys {
    pub board: Option<u64>,
    pub position: Option<u64>,
    pub is_check: Option<bool>,
}

impl Memory {
    pub(super) fn add(&mut self, keys: Keys) {
        keys.board.inspect(|&key| self.boards.add(key));
        keys.position.inspect(|&key| self.positions.add(key));
        self.checks.extend(keys.position.zip(keys.is_check));
    }

    pub(super) fn forget(&mut self, keys: Keys) {
        keys.board.inspect(|&key| self.boards.remove(key));
        keys.position.inspect(|&key| self.positions.remove(key));
        keys.is_check.and_then(|_| self.checks.pop());
    }

    /// Since the present position first came up: whether the side to move has been in check at
    /// each of its turns, and whether the other side has.
    pub fn perpetual_checks(&self) -> [bool; 2] {
        let key = self.checks.last().map(|&(key, _)| key);
        let first = self.checks.iter().position(|&(other, _)| Some(other) == key).unwrap_or(0);
        let since = || self.checks.iter().skip(first + 1).rev();
        [0, 1].map(|back| since().skip(back).step_by(2).all(|&(_, is_check)| is_check))
    }

    pub fn has_board(&self, board: &Board) -> bool {
        self.boards.count(board.color_fingerprint()) > 0
    }
}

/// How often each key has come up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally(HashMap<u64, u32, BuildHasherDefault<DefaultHasher>>);

impl Tally {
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
        super::sorted(self.0.keys().copied().collect())
    }
}
