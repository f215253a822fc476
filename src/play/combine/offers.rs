//! What a selection of units can become.

use std::ops::ControlFlow::{Break, Continue};

use super::Combiner;
use super::StepLimit;
use super::divider::Divider;
use super::legality::check_distinct;
use super::placement::Room;
use super::recipe::Recipe;
use crate::board::Square;
use crate::catalogue::Kind;
use crate::play::illegal::{IllegalAction, require};
use crate::play::{Combination, Source};

/// The most results of several units that one source offers. The workbench reaches the rest.
const MAX_FISSIONS: usize = 24;
/// The steps that the search may spend on the results of one length.
const STEPS_PER_LENGTH: u32 = 1_000;

/// Something that a selection can become.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Offer {
    /// What comes out. Empty for a pile.
    pub outputs: Vec<Kind>,
    /// Legal ways to do it: one for every square if there is a single result, else an example.
    pub combinations: Vec<Combination>,
}

/// A piece that one more atom would give.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Extension {
    /// The piece.
    pub piece: Kind,
    /// The atom that is missing.
    pub atom: Kind,
    /// The atoms that would do, among those that touch the selection or can stack with it.
    pub squares: Vec<Square>,
}

impl Combiner<'_> {
    /// See [`Position::sources`](crate::Position::sources).
    pub fn sources(&self, squares: &[Square]) -> Result<Vec<Source>, IllegalAction> {
        self.check_is_open()?;
        require((1..=Combination::MAX_UNITS).contains(&squares.len()), IllegalAction::UnitCount)?;
        let mut candidates = vec![self.chain_of(squares)];
        if let (&[first, second], true) = (squares, self.rules.stacking) {
            candidates.extend([
                Source::Stack { from: first, to: second },
                Source::Stack { from: second, to: first },
            ]);
        }
        // Where chains are not allowed, why the stack fails says more.
        let telling = if !self.rules.adjacency && candidates.len() > 1 { 1 } else { 0 };
        let refusal = self.check_source(&candidates[telling]);
        candidates.retain(|source| self.check_source(source).is_ok());
        if candidates.is_empty() { refusal.map(|()| candidates) } else { Ok(candidates) }
    }

    /// See [`Position::chain_links`](crate::Position::chain_links).
    pub fn chain_links(&self, squares: &[Square]) -> Vec<Square> {
        let is_link = |square: Square, other: Square| {
            let chain = Source::Chain { inputs: vec![square, other], catalysts: Vec::new() };
            self.check_source(&chain).is_ok()
        };
        let others = self.board.squares().filter(|other| !squares.contains(other));
        others.filter(|&other| squares.iter().any(|&square| is_link(square, other))).collect()
    }

    /// See [`Position::offers`](crate::Position::offers).
    pub fn offers(&self, source: &Source) -> Result<Vec<Offer>, IllegalAction> {
        self.find_offers(source, MAX_FISSIONS)
    }

    fn find_offers(
        &self,
        source: &Source,
        most_fissions: usize,
    ) -> Result<Vec<Offer>, IllegalAction> {
        self.check_source(source)?;
        let recipe = self.recipe(source);
        let mut offers = Vec::new();
        let mut refusal = None;
        let mut offer_if_legal = |outputs: Vec<Kind>, mut combinations: Vec<Combination>| {
            combinations.retain(|combination| {
                let Err(why) = self.check(combination) else { return true };
                if refusal.as_ref().is_none_or(|known| relevance(known) < relevance(&why)) {
                    refusal = Some(why);
                }
                false
            });
            if !combinations.is_empty() {
                offers.push(Offer { outputs, combinations });
            }
        };

        let kings_first = [Kind::King]
            .into_iter()
            .chain(self.rules.settings().kinds().iter().filter(|&kind| kind != Kind::King));
        for kind in
            kings_first.filter(|&kind| !kind.is_atom() && self.rules.cost(kind) == recipe.pool)
        {
            let on = |square| Combination::new(source.clone(), vec![(square, kind)]);
            offer_if_legal(vec![kind], self.room_for(source, 1).into_iter().map(on).collect());
        }
        if matches!(source, Source::Stack { .. }) {
            offer_if_legal(Vec::new(), vec![Combination::new(source.clone(), Vec::new())]);
        }
        offers.extend(self.fissions(source, &recipe, most_fissions));
        if offers.is_empty() {
            Err(refusal.unwrap_or(IllegalAction::NoSuchPiece { atoms: recipe.pool }))
        } else {
            Ok(offers)
        }
    }

    fn fissions(&self, source: &Source, recipe: &Recipe, most: usize) -> Vec<Offer> {
        let mut offers = Vec::new();
        if !recipe.allows_fission() {
            return offers;
        }
        let room = Room::new(self, source);
        let divider = Divider::new(recipe, &room);
        for length in 2..=room.most_outputs() {
            let mut limit = StepLimit(STEPS_PER_LENGTH);
            let _ = divider.complete(&[], length, &mut limit, &mut |outputs, squares| {
                let results = squares.into_iter().zip(outputs.iter().copied()).collect();
                let example = Combination::new(source.clone(), results);
                if self.check(&example).is_ok() {
                    offers.push(Offer { outputs: outputs.to_vec(), combinations: vec![example] });
                }
                if offers.len() < most { Continue(()) } else { Break(()) }
            });
            if offers.len() == most {
                break;
            }
        }
        offers
    }

    /// See [`Position::stack_targets`](crate::Position::stack_targets).
    pub fn stack_targets(&self, from: Square) -> Vec<Square> {
        let can_stack = |&to: &Square| {
            let source = Source::Stack { from, to };
            let pile = || Combination::new(source.clone(), Vec::new());
            self.check_stacking_move(from, to).is_ok()
                && (self.check(&pile()).is_ok() || self.find_offers(&source, 1).is_ok())
        };
        self.combinable_units().into_iter().filter(can_stack).collect()
    }

    /// See [`Position::allows_fission`](crate::Position::allows_fission).
    pub fn allows_fission(&self, source: &Source) -> bool {
        self.check_source(source).is_ok() && self.recipe(source).allows_fission()
    }

    /// See [`Position::extensions`](crate::Position::extensions).
    pub fn extensions(&self, squares: &[Square]) -> Vec<Extension> {
        let selectable = squares.len() < Combination::MAX_UNITS
            && squares.iter().all(|&square| self.is_combinable(square))
            && check_distinct(squares.iter().copied()).is_ok();
        if squares.is_empty() || !selectable || self.check_is_open().is_err() {
            return Vec::new();
        }
        let recipe =
            self.recipe(&Source::Chain { inputs: squares.to_vec(), catalysts: Vec::new() });
        let mut extensions = Vec::new();
        for atom in [Kind::Wazir, Kind::Ferz] {
            let cost = recipe.pool + self.rules.cost(atom);
            let pieces = recipe.makeable().iter().filter(|&piece| self.rules.cost(piece) == cost);
            if pieces.clone().next().is_none() {
                continue;
            }
            let with_sources = |square: Square| {
                (square, self.sources(&[squares, &[square]].concat()).unwrap_or_default())
            };
            let at_hand: Vec<_> = self.atoms_at_hand(squares, atom).map(with_sources).collect();

            for piece in pieces {
                let makes_it = |(_, sources): &&(Square, Vec<Source>)| {
                    sources.iter().any(|source| self.can_make(source, piece))
                };
                let squares = at_hand.iter().filter(makes_it).map(|&(square, _)| square).collect();
                extensions.push(Extension { piece, atom, squares });
            }
        }
        extensions
    }

    fn atoms_at_hand(&self, selection: &[Square], atom: Kind) -> impl Iterator<Item = Square> {
        let stacks = |from, to| selection.len() == 1 && self.check_stacking_move(from, to).is_ok();
        self.combinable_units().into_iter().filter(move |&square| {
            self.board.cell(square).is(atom)
                && !selection.contains(&square)
                && (self.touching(square).any(|next| selection.contains(&next))
                    || stacks(square, selection[0])
                    || stacks(selection[0], square))
        })
    }

    pub(super) fn can_make(&self, source: &Source, piece: Kind) -> bool {
        let on = |square| Combination::new(source.clone(), vec![(square, piece)]);
        self.room_for(source, 1).into_iter().any(|square| self.check(&on(square)).is_ok())
    }
}

/// Several pieces may have one cost. Why the player cannot have a piece of this game says more than
/// that some other piece is never built.
fn relevance(refusal: &IllegalAction) -> u8 {
    match refusal {
        IllegalAction::SecondKing => 0,
        IllegalAction::NotInThisGame { .. } => 1,
        IllegalAction::PawnsLineUp => 2,
        _ => 3,
    }
}
