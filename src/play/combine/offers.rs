//! What a selection of units can become.

use std::ops::ControlFlow::{Break, Continue};

use super::Budget;
use super::placement::Placer;
use super::recipe::Divider;
use crate::board::Square;
use crate::catalogue::{Atoms, Kind, KindSet};
use crate::play::illegal::{IllegalAction, require};
use crate::play::{Combination, Position, Source};

/// The most results of several units that one source offers. The workbench reaches the rest.
const MAX_FISSIONS: usize = 24;
/// The steps that one search may spend on dividing a pool, and on placing its outputs.
const DIVIDING_STEPS: u32 = 600;
const PLACING_STEPS: u32 = 40;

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
    /// The atoms at hand that would do.
    pub squares: Vec<Square>,
}

/// A combination being put together, one output at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Workbench {
    /// The atoms that the chosen outputs leave over.
    pub pool: Atoms,
    /// The kinds that may be chosen next without making the rest of the pool unusable.
    pub choices: KindSet,
    /// Once the pool is empty, where the first output that has no square yet may go.
    pub squares: Vec<Square>,
    /// The result, once every output has its square.
    pub combination: Option<Combination>,
}

impl Position {
    /// The ways in which exactly these units may come together. If there is none, why.
    pub fn sources(&self, squares: &[Square]) -> Result<Vec<Source>, IllegalAction> {
        self.check_combining_is_open()?;
        require((1..=Combination::MAX_UNITS).contains(&squares.len()), IllegalAction::UnitCount)?;
        let mut candidates = vec![self.chain_of(squares)];
        if let (&[first, second], true) = (squares, self.rules.stacking) {
            candidates.extend([
                Source::Stack { from: first, to: second },
                Source::Stack { from: second, to: first },
            ]);
        }
        let telling = usize::from(!self.rules.adjacency && candidates.len() > 1);
        let refusal = self.check_source(&candidates[telling]);
        candidates.retain(|source| self.check_source(source).is_ok());
        if candidates.is_empty() { refusal.map(|()| candidates) } else { Ok(candidates) }
    }

    /// What a source can become: every single piece, the pile, and the first few results of
    /// fission, fewest outputs first. If it can become nothing, why.
    ///
    /// ```
    /// # use gochess::{Kind, Position};
    /// let position = Position::from_text("size=5".parse()?, "k4/5/5/2W2/K1W2 w combine")?;
    /// let chain = position.chain_of(&["c1".parse()?, "c2".parse()?]);
    /// let offers = position.offers(&chain)?;
    /// assert_eq!(offers[0].outputs, [Kind::Dabbabah]);
    /// assert_eq!(offers[1].outputs, [Kind::Warmachine]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn offers(&self, source: &Source) -> Result<Vec<Offer>, IllegalAction> {
        self.check_source(source)?;
        let recipe = self.recipe(source);
        let mut offers = Vec::new();
        let mut refusal = None;
        let mut offer_if_legal = |outputs: Vec<Kind>, mut combinations: Vec<Combination>| {
            combinations.retain(|combination| {
                let Err(why) = self.check_combination(combination) else { return true };
                // That a side has its king already is the least telling reason.
                if refusal.as_ref().is_none_or(|known| *known == IllegalAction::SecondKing) {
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
        if recipe.allows_fission() {
            offers.extend(self.fissions(source, &Divider::new(&recipe)));
        }
        if offers.is_empty() {
            Err(refusal.unwrap_or(IllegalAction::NoSuchPiece(recipe.pool)))
        } else {
            Ok(offers)
        }
    }

    fn fissions(&self, source: &Source, divider: &Divider) -> Vec<Offer> {
        let mut offers = Vec::new();
        let mut tries = Budget(4 * MAX_FISSIONS as u32);
        for length in self.output_counts(source).filter(|&length| length > 1) {
            let _ = divider.complete(&[], length, &mut Budget(DIVIDING_STEPS), &mut |outputs| {
                if offers.len() == MAX_FISSIONS || !tries.spend() {
                    return Break(());
                }
                let example = Placer::new(self, source, outputs)
                    .finish(&mut Vec::new(), &mut Budget(PLACING_STEPS));
                offers.extend(example.map(|example| Offer {
                    outputs: outputs.to_vec(),
                    combinations: vec![example],
                }));
                Continue(())
            });
        }
        offers
    }

    /// The numbers of outputs for which there is room.
    fn output_counts(&self, source: &Source) -> impl Iterator<Item = usize> + Clone + use<> {
        1..=self.room_for(source, Combination::MAX_UNITS).len().min(Combination::MAX_UNITS)
    }

    /// The next step in turning a source into `outputs`, the first of which stand on `placed`.
    ///
    /// Its look-ahead is bounded, and where it cannot tell it leaves a choice open. A finished
    /// combination has passed the legality check; a dead end gives that check's refusal.
    pub fn workbench(
        &self,
        source: &Source,
        outputs: &[Kind],
        placed: &[Square],
    ) -> Result<Workbench, IllegalAction> {
        self.check_source(source)?;
        require(
            outputs.len() <= Combination::MAX_UNITS && placed.len() <= outputs.len(),
            IllegalAction::UnitCount,
        )?;
        let recipe = self.recipe(source);
        let needed = recipe.cost_of(outputs);
        let pool = recipe
            .pool
            .checked_sub(needed)
            .ok_or(IllegalAction::AtomsMismatch { held: recipe.pool, needed })?;
        let mut bench =
            Workbench { pool, choices: KindSet::NONE, squares: Vec::new(), combination: None };

        if pool.total() > 0 {
            let (divider, lengths) = (Divider::new(&recipe), self.output_counts(source));
            let leads_somewhere = |&kind: &Kind| {
                let (chosen, mut budget) = ([outputs, &[kind]].concat(), Budget(DIVIDING_STEPS));
                recipe
                    .check_kind(kind, chosen.iter().filter(|&&other| other == kind).count())
                    .is_ok()
                    && lengths.clone().any(|length| {
                        divider
                            .complete(&chosen, length, &mut budget, &mut |_| Break(()))
                            .is_break()
                    })
            };
            bench.choices = Kind::ALL.into_iter().filter(leads_somewhere).collect();
            return Ok(bench);
        }

        recipe.check(outputs)?;
        let placer = Placer::new(self, source, outputs);
        if placed.len() < outputs.len() {
            bench.squares = placer.next_squares(placed);
            bench.squares.retain(|&square| {
                let mut budget = Budget(PLACING_STEPS);
                placer.finish(&mut [placed, &[square]].concat(), &mut budget).is_some()
                    || budget.is_spent()
            });
        }
        if bench.squares.is_empty() {
            let free = placer.room.iter().filter(|square| !placed.contains(square));
            let squares: Vec<_> = placed.iter().chain(free).copied().take(outputs.len()).collect();
            require(squares.len() == outputs.len(), IllegalAction::NoRoom)?;
            let combination = placer.combination(&squares);
            self.check_combination(&combination)?;
            bench.combination = Some(combination);
        }
        Ok(bench)
    }

    /// Whether a source may have several outputs under the fission rules in force.
    pub fn allows_fission(&self, source: &Source) -> bool {
        self.check_source(source).is_ok() && self.recipe(source).allows_fission()
    }

    /// The pieces that these units would make with one more atom.
    pub fn extensions(&self, squares: &[Square]) -> Vec<Extension> {
        let selectable = squares.len() < Combination::MAX_UNITS
            && squares.iter().all(|&square| self.is_combinable(square));
        if squares.is_empty() || !selectable || self.check_combining_is_open().is_err() {
            return Vec::new();
        }
        let recipe =
            self.recipe(&Source::Chain { inputs: squares.to_vec(), catalysts: Vec::new() });
        let mut extensions = Vec::new();
        for atom in [Kind::Wazir, Kind::Ferz] {
            let cost = recipe.pool + self.rules.cost(atom);
            let mut at_hand: Vec<_> =
                squares.iter().flat_map(|&square| self.touching(square)).collect();
            at_hand.retain(|square| {
                self.is_combinable(*square)
                    && self.board.cell(*square).is(atom)
                    && !squares.contains(square)
            });
            at_hand.sort_unstable();
            at_hand.dedup();
            let sources = |&square: &Square| {
                (square, self.sources(&[squares, &[square]].concat()).unwrap_or_default())
            };
            let at_hand: Vec<_> = at_hand.iter().map(sources).collect();

            for piece in recipe.makeable().iter().filter(|&piece| self.rules.cost(piece) == cost) {
                let makes_it = |(_, sources): &&(Square, Vec<Source>)| {
                    sources.iter().any(|source| self.can_make(source, piece))
                };
                let squares = at_hand.iter().filter(makes_it).map(|&(square, _)| square).collect();
                extensions.push(Extension { piece, atom, squares });
            }
        }
        extensions
    }

    pub(super) fn can_make(&self, source: &Source, piece: Kind) -> bool {
        let on = |square| Combination::new(source.clone(), vec![(square, piece)]);
        self.room_for(source, 1)
            .into_iter()
            .any(|square| self.check_combination(&on(square)).is_ok())
    }
}
