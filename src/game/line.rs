//! How a variation is stored.

use super::Game;
use crate::play::{Action, Played};

/// The continuations from one point, no two of which begin with the same action.
pub(super) type Fork = Vec<Line>;

/// One or more actions, last first, so that the first comes and goes in constant time.
///
/// Lines nest [`Game::MAX_NESTING`] deep at most, which bounds every recursion over them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Line(Vec<Step>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Step {
    pub played: Played,
    pub comment: String,
    /// The alternatives to the next action of the line.
    pub others: Fork,
    /// How deeply the line nests from here on: 1 if it has no variations.
    nesting: usize,
}

impl Line {
    /// An action, then the first continuation of `fork`, with the others as its variations.
    pub fn join(played: Played, comment: String, mut fork: Fork) -> Line {
        let mut line = if fork.is_empty() { Line(Vec::new()) } else { fork.remove(0) };
        let deepest = fork.iter().map(Line::nesting).max().unwrap_or(0);
        let nesting = line.nesting().max(deepest + 1);
        line.0.push(Step { played, comment, others: fork, nesting });
        line
    }

    /// Undoes [`Line::join`], and gives back the comment and the fork.
    pub fn split(mut self) -> (String, Fork) {
        let Some(Step { comment, mut others, .. }) = self.0.pop() else {
            return Default::default();
        };
        if !self.0.is_empty() {
            others.insert(0, self);
        }
        (comment, others)
    }

    pub fn steps(&self) -> impl DoubleEndedIterator<Item = &Step> + ExactSizeIterator {
        self.0.iter().rev()
    }

    pub fn begins_with(&self, action: &Action) -> bool {
        self.0.last().is_some_and(|step| step.played.is(action))
    }

    /// How many actions and bytes of comments it holds, with its variations.
    pub fn size(&self) -> (usize, usize) {
        let mut actions = self.0.len();
        let mut bytes = 0;
        for step in &self.0 {
            bytes += step.comment.len();
            for (more_actions, more_bytes) in step.others.iter().map(Line::size) {
                actions += more_actions;
                bytes += more_bytes;
            }
        }
        (actions, bytes)
    }

    /// The same continuations, reordered if they nest too deeply. So keeping a line never fails.
    pub fn within_limit(self) -> Line {
        if self.nesting() > Game::MAX_NESTING { self.flatten() } else { self }
    }

    fn nesting(&self) -> usize {
        self.0.last().map_or(0, |step| step.nesting)
    }

    /// Puts the deepest continuation first at each fork. Every level then takes twice the actions.
    fn flatten(self) -> Line {
        let mut line = Line(Vec::new());
        for Step { played, comment, others, .. } in self.0 {
            let mut fork = if line.0.is_empty() { Vec::new() } else { vec![line] };
            for other in others {
                let other = other.flatten();
                let is_deepest = fork.first().is_some_and(|best| other.nesting() > best.nesting());
                fork.insert(if is_deepest { 0 } else { fork.len() }, other);
            }
            line = Line::join(played, comment, fork);
        }
        line
    }
}
