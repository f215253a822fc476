//! The other continuations that a game keeps beside its line.

use super::Game;
use super::line::{Fork, Line};
use crate::message::coded_error;
use crate::play::Played;

coded_error! {
    /// Why a call about variations was refused.
    pub enum VariationError {
        #[error("This game can branch after 0 to {last} actions.")]
        BranchIndex { last: usize },
        #[error("There is no such variation: this game has {count}, numbered from 0.")]
        VariationIndex { count: usize },
    }
}

/// Another continuation from a point of a game's line, or of another variation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variation<'a> {
    at: usize,
    line: &'a Line,
}

impl<'a> Variation<'a> {
    /// The index of the action that it replaces, counted from the start of the game.
    pub fn at(self) -> usize {
        self.at
    }

    /// Its actions, of which there is at least one.
    pub fn actions(self) -> impl DoubleEndedIterator<Item = &'a Played> + ExactSizeIterator {
        self.line.steps().map(|step| &step.played)
    }

    /// The comment after each of its actions.
    pub fn comments(self) -> impl DoubleEndedIterator<Item = &'a str> + ExactSizeIterator {
        self.line.steps().map(|step| step.comment.as_str())
    }

    /// The alternatives to its later actions. Those to its first belong to its parent.
    pub fn variations(self) -> Vec<Variation<'a>> {
        list(self.at + 1, self.line.steps().map(|step| &step.others))
    }
}

fn list<'a>(first: usize, forks: impl Iterator<Item = &'a Fork>) -> Vec<Variation<'a>> {
    let mut variations = Vec::new();
    for (at, fork) in (first..).zip(forks) {
        variations.extend(fork.iter().map(|line| Variation { at, line }));
    }
    variations
}

impl Game {
    /// The other continuations from points of the line, by [`Variation::at`] and then oldest first.
    pub fn variations(&self) -> Vec<Variation<'_>> {
        list(0, self.forks.iter())
    }

    /// Goes back to `at` actions, and keeps what followed as the last variation there.
    /// Variations at the end of the line go with it, and the first of them carries it on.
    ///
    /// ```
    /// # use gochess::Game;
    /// let mut game = Game::from_record("@k17 @k16")?;
    /// game.branch(1)?;
    /// game.play(&"@c3".parse()?)?;
    /// assert!(game.record().contains("1. @k17 @c3 (1... @k16)"));
    ///
    /// game.follow(0)?;
    /// assert!(game.record().contains("1. @k17 @k16 (1... @c3)"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn branch(&mut self, at: usize) -> Result<(), VariationError> {
        if at > self.history.len() {
            return Err(VariationError::BranchIndex { last: self.history.len() });
        }
        self.rewind_keeping(at, usize::MAX);
        Ok(())
    }

    /// Makes one of [`Game::variations`] the line, and keeps what it replaces as a variation.
    pub fn follow(&mut self, index: usize) -> Result<(), VariationError> {
        let (at, place) = self.locate(index)?;
        self.rewind_keeping(at, usize::MAX);
        let mut next = Some(place);
        while let Some(place) = next {
            self.step_into(place);
            next = (!self.end().is_empty()).then_some(0);
        }
        Ok(())
    }

    /// Drops one of [`Game::variations`], with its comments and its own variations.
    pub fn remove_variation(&mut self, index: usize) -> Result<(), VariationError> {
        let (at, place) = self.locate(index)?;
        let (actions, bytes) = self.forks[at].remove(place).size();
        self.actions -= actions;
        self.notes.release(bytes);
        Ok(())
    }

    /// The variations that begin where the line ends.
    pub(super) fn end(&self) -> &Fork {
        &self.forks[self.history.len()]
    }

    /// Branches, and puts the new variation no later than `place` among those at `at`.
    /// Returns how many there are then.
    pub(crate) fn rewind_keeping(&mut self, at: usize, place: usize) -> usize {
        while self.history.len() > at
            && let Some((played, comment, fork)) = self.retreat()
        {
            let length = self.history.len();
            let place = if length == at { place.min(self.end().len()) } else { 0 };
            self.forks[length].insert(place, Line::join(played, comment, fork).within_limit());
        }
        self.end().len()
    }

    /// Moves the first action of a variation at the end into the line.
    pub(super) fn step_into(&mut self, place: usize) {
        let line = self.forks[self.history.len()].remove(place);
        let replayed =
            line.steps().next().map(|step| self.position.play_undoably(&step.played.action));
        let Some(Ok(done)) = replayed else { unreachable!("a kept action was legal here") };
        let (comment, fork) = line.split();
        self.advance(done, comment, fork);
    }

    /// Where a variation begins, and its place among those that begin there.
    fn locate(&self, index: usize) -> Result<(usize, usize), VariationError> {
        let mut before = 0;
        for (at, fork) in self.forks.iter().enumerate() {
            if index - before < fork.len() {
                return Ok((at, index - before));
            }
            before += fork.len();
        }
        Err(VariationError::VariationIndex { count: before })
    }
}
