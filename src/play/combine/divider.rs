//! Finding the lists of outputs that use up a pool of atoms.

use std::ops::ControlFlow::{self, Break, Continue};

use super::StepLimit;
use super::placement::Room;
use super::recipe::{Recipe, count};
use crate::board::Square;
use crate::catalogue::{Atoms, Kind};
use crate::play::Combination;

/// Divides one recipe's pool among outputs that fit into one room.
pub(super) struct Divider<'a> {
    recipe: &'a Recipe<'a>,
    room: &'a Room<'a>,
    /// Largest first, so that the strongest results are found first.
    parts: Vec<Part>,
    /// For every share of the pool, bit `n` is set if exactly `n` outputs can use it up.
    counts: Vec<u16>,
}

/// A kind that may be among the outputs.
#[derive(Clone, Copy)]
struct Part {
    kind: Kind,
    cost: Atoms,
    /// The most copies of it.
    most: usize,
}

/// Takes a list of outputs and a square for each.
type Visit<'v> = dyn FnMut(&[Kind], Vec<Square>) -> ControlFlow<()> + 'v;

/// The search for lists of one length.
struct Search<'a, 'v> {
    divider: &'a Divider<'a>,
    outputs: Vec<Kind>,
    length: usize,
    limit: &'a mut StepLimit,
    visit: &'a mut Visit<'v>,
}

impl<'a> Divider<'a> {
    pub fn new(recipe: &'a Recipe<'a>, room: &'a Room<'a>) -> Divider<'a> {
        let pool = recipe.pool;
        let mut parts: Vec<Part> = Vec::new();
        for kind in recipe.kinds().iter() {
            let cost = recipe.cost_of(&[kind]);
            if pool.checked_sub(cost).is_none() {
                continue;
            }
            let space = room.capacity(kind, room.most_outputs()).min(Combination::MAX_UNITS);
            if let Some(most) = (1..=space).rfind(|&copies| recipe.check_kind(kind, copies).is_ok())
            {
                let place = parts.partition_point(|part| part.cost.total() >= cost.total());
                parts.insert(place, Part { kind, cost, most });
            }
        }

        let mut costs: Vec<_> = parts.iter().map(|part| part.cost).collect();
        costs.dedup();
        let mut divider = Divider { recipe, room, parts, counts: vec![1] };
        let shares = (0..=pool.wazirs)
            .flat_map(|wazirs| (0..=pool.ferzes).map(move |ferzes| Atoms::new(wazirs, ferzes)));
        for share in shares.skip(1) {
            let rests = costs.iter().filter_map(|&cost| share.checked_sub(cost));
            let counts = rests.fold(0, |counts, rest| counts | divider.counts_for(rest) << 1);
            divider.counts.push(counts);
        }
        divider
    }

    fn counts_for(&self, share: Atoms) -> u16 {
        let row = usize::from(self.recipe.pool.ferzes) + 1;
        self.counts[usize::from(share.wazirs) * row + usize::from(share.ferzes)]
    }

    /// Visits each allowed list of exactly `length` outputs that begins with `chosen` and can be
    /// placed. Breaks if the visitor does, or if the limit runs out.
    pub fn complete(
        &self,
        chosen: &[Kind],
        length: usize,
        limit: &mut StepLimit,
        visit: &mut Visit,
    ) -> ControlFlow<()> {
        let rest = self.recipe.pool.checked_sub(self.recipe.cost_of(chosen));
        let pieces = chosen.iter().filter(|kind| !kind.is_atom()).count();
        let most_pieces = self.recipe.most_pieces(length);
        let spare_pieces =
            most_pieces.and_then(|most| most.min(self.recipe.camp_room).checked_sub(pieces));
        let (Some(rest), Some(spare_pieces)) = (rest, spare_pieces) else { return Continue(()) };
        let is_allowed = |&kind: &Kind| {
            self.parts.iter().any(|part| part.kind == kind && count(chosen, kind) <= part.most)
        };
        if chosen.len() > length
            || !self.can_use_up(rest, length - chosen.len(), spare_pieces)
            || !chosen.iter().all(is_allowed)
            || !self.room.has_space(chosen, length)
        {
            return Continue(());
        }
        let in_this_room = |&part: &Part| Part {
            most: part.most.min(self.room.capacity(part.kind, length)),
            ..part
        };
        let parts: Vec<_> = self.parts.iter().map(in_this_room).collect();
        let mut search = Search { divider: self, outputs: chosen.to_vec(), length, limit, visit };
        search.extend(rest, &parts, spare_pieces)
    }

    fn can_use_up(&self, rest: Atoms, slots: usize, spare_pieces: usize) -> bool {
        self.counts_for(rest) >> slots & 1 != 0
            && (spare_pieces > 0 || usize::from(rest.total()) == slots)
    }
}

impl Search<'_, '_> {
    fn extend(&mut self, rest: Atoms, parts: &[Part], spare_pieces: usize) -> ControlFlow<()> {
        if !self.limit.spend(1) {
            return Break(());
        }
        let slots = self.length - self.outputs.len();
        if slots == 0 {
            return self.finish();
        }
        for (index, &Part { kind, cost, most }) in parts.iter().enumerate() {
            if usize::from(cost.total()) * slots < rest.total().into() {
                break;
            }
            if let Some(rest) = rest.checked_sub(cost)
                && let Some(spare_pieces) = spare_pieces.checked_sub((!kind.is_atom()).into())
                && self.divider.can_use_up(rest, slots - 1, spare_pieces)
                && count(&self.outputs, kind) < most
            {
                self.outputs.push(kind);
                self.extend(rest, &parts[index..], spare_pieces)?;
                self.outputs.pop();
            }
        }
        Continue(())
    }

    fn finish(&mut self) -> ControlFlow<()> {
        let Divider { recipe, room, .. } = self.divider;
        if recipe.check_shape(&self.outputs).is_err() {
            return Continue(());
        }
        match room.place(&self.outputs, &[], self.limit) {
            Some(squares) => (self.visit)(&self.outputs, squares),
            None if self.limit.is_spent() => Break(()),
            None => Continue(()),
        }
    }
}
