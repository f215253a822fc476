//! Putting a combination together one output at a time.

use std::ops::ControlFlow::Break;

use super::Combiner;
use super::StepLimit;
use super::divider::Divider;
use super::placement::Room;
use super::recipe::Recipe;
use crate::board::Square;
use crate::catalogue::{Atoms, Kind, KindSet};
use crate::play::illegal::{IllegalAction, require};
use crate::play::{Combination, Source};

/// The steps that the look-ahead may spend on one kind, and on one square.
const STEPS_PER_KIND: u32 = 1_500;
const STEPS_PER_SQUARE: u32 = 300;

/// A combination being put together, one output at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Workbench {
    /// The atoms that the chosen outputs leave over.
    pub pool: Atoms,
    /// The kinds that may be chosen next.
    pub choices: KindSet,
    /// Once the pool is empty, where the first output that has no square yet may go.
    pub squares: Vec<Square>,
    /// The result, once every output has its square.
    pub combination: Option<Combination>,
}

impl Combiner<'_> {
    /// See [`Position::workbench`](crate::Position::workbench).
    pub fn workbench(
        &self,
        source: &Source,
        outputs: &[Kind],
        placed: &[Square],
    ) -> Result<Workbench, IllegalAction> {
        self.check_source(source)?;
        let counts_fit = outputs.len() <= Combination::MAX_UNITS && placed.len() <= outputs.len();
        require(counts_fit, IllegalAction::UnitCount)?;
        let recipe = self.recipe(source);
        let room = Room::new(self, source);
        let held = recipe.pool;
        let needed = recipe.cost_of(outputs);
        let pool = held.checked_sub(needed).ok_or(IllegalAction::AtomsMismatch { held, needed })?;
        let mut bench =
            Workbench { pool, choices: KindSet::NONE, squares: Vec::new(), combination: None };

        if pool.total() > 0 {
            bench.choices = next_kinds(&recipe, &room, outputs);
            return Ok(bench);
        }
        recipe.check(outputs)?;
        let mut free = room.squares(outputs.len()).to_vec();
        free.retain(|square| !placed.contains(square));
        if placed.len() < outputs.len() {
            let leads_somewhere = |&square: &Square| {
                let mut limit = StepLimit(STEPS_PER_SQUARE);
                room.place(outputs, &[placed, &[square]].concat(), &mut limit).is_some()
                    || limit.is_spent()
            };
            bench.squares = free.iter().copied().filter(leads_somewhere).collect();
        }
        if bench.squares.is_empty() {
            // At a dead end any way of going on is refused, and shows why.
            let squares = placed.iter().copied().chain(free);
            let results: Vec<_> = squares.zip(outputs.iter().copied()).collect();
            require(results.len() == outputs.len(), IllegalAction::NoRoom)?;
            let combination = Combination::new(source.clone(), results);
            self.check(&combination)?;
            bench.combination = Some(combination);
        }
        Ok(bench)
    }
}

fn next_kinds(recipe: &Recipe, room: &Room, outputs: &[Kind]) -> KindSet {
    let divider = Divider::new(recipe, room);
    let leads_somewhere = |&kind: &Kind| {
        let chosen = [outputs, &[kind]].concat();
        let mut limit = StepLimit(STEPS_PER_KIND);
        // Long lists come first, as they are mostly atoms, which are the easiest to place.
        (1..=room.most_outputs()).rev().any(|length| {
            divider.complete(&chosen, length, &mut limit, &mut |_, _| Break(())).is_break()
        })
    };
    recipe.kinds().iter().filter(leads_somewhere).collect()
}
