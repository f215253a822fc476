//! A legal action by chance.

use fastrand::Rng;

use super::Position;
use crate::board::Square;
use crate::catalogue::Kind;
use crate::play::{Action, Combination, Source};

/// How many sources are tried before a drop, a move or a pass is taken instead.
const TRIES: usize = 8;

impl Position {
    /// A legal drop, move, pass or combination, or `None` if the game is over. One release gives
    /// the same action for the same position and seed, on any machine.
    ///
    /// The chances are not even: a side without a king nearly always builds one if it can, so
    /// that most games reach chess.
    ///
    /// ```
    /// # use gochess::Position;
    /// let mut position = Position::new("quick".parse()?);
    /// while let Some(action) = position.random_action(7) {
    ///     position.play(&action)?;
    /// }
    /// assert!(position.outcome().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn random_action(&self, seed: u64) -> Option<Action> {
        // With the board and the turn mixed in, one seed serves a whole game and never circles.
        let turn = u64::from(self.schedule().turns[self.turn()]);
        let rng = &mut Rng::with_seed(seed ^ self.board.hash() ^ turn << 32);
        let combination = self.random_combination(rng).map(Action::Combine);
        combination.or_else(|| pick(&self.legal_actions(), rng).cloned())
    }

    fn random_combination(&self, rng: &mut Rng) -> Option<Combination> {
        self.check_combining_is_open().ok()?;
        let for_king = self.sites(Kind::King);
        if rng.u32(..8) < if for_king.is_empty() { 4 } else { 1 } {
            return None;
        }
        (0..TRIES).find_map(|_| {
            let site = pick(&for_king, rng).filter(|_| rng.u32(..8) > 0).cloned();
            let offers = self.offers(&site.or_else(|| self.random_source(rng))?).ok()?;
            // The king is offered first.
            let is_king = offers[0].outputs == [Kind::King] && rng.u32(..8) > 0;
            let offer = if is_king { &offers[0] } else { pick(&offers, rng)? };
            pick(&offer.combinations, rng).cloned()
        })
    }

    /// A stack, or a chain grown from one unit. It may be able to become nothing.
    fn random_source(&self, rng: &mut Rng) -> Option<Source> {
        let mut ours: Vec<Square> = self.board.occupied(self.turn()).to_vec();
        ours.sort_unstable();
        let from = *pick(&ours, rng)?;
        if self.rules.stacking && rng.bool() {
            return Some(Source::Stack { from, to: *pick(&self.stack_targets(from), rng)? });
        }
        let mut chain = vec![from];
        let mut inputs = vec![from];
        while rng.u32(..4) > 0 {
            let Some(&link) = pick(&self.chain_links(&chain), rng) else { break };
            chain.push(link);
            if !self.rules.catalysts || rng.u32(..4) > 0 {
                inputs.push(link);
            }
        }
        self.sources(&inputs).ok()?.into_iter().next()
    }
}

/// A 32-bit range gives the same numbers on every processor.
pub(crate) fn pick<'a, T>(items: &'a [T], rng: &mut Rng) -> Option<&'a T> {
    items.get(rng.u32(..items.len().max(1) as u32) as usize)
}
