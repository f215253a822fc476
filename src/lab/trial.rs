use std::collections::BTreeMap;

use super::error::{Difference, LabError};
use super::{Measures, Players};
use crate::{Game, Position, Rules};

/// Which game of which seed. Games are kept in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId {
    /// Names a series of games.
    pub seed: u32,
    /// The game's place in its series, from 0.
    pub index: u32,
}

/// Games of the computer against itself under one set of rules, and what they show.
///
/// Playing a game and adding it are separate, so that games can be played anywhere and in any
/// order. The figures depend only on which games were added.
///
/// ```
/// # use gochess::{GameId, Players, Rules, Trial};
/// let mut trial = Trial::new("quick".parse::<Rules>()?, Players::default())?;
/// for index in 0..4 {
///     let id = GameId { seed: 1, index };
///     trial.add(id, &trial.play(id))?;
/// }
/// let draws = trial.figures().into_iter().find(|figure| figure.key == "draws").unwrap();
/// assert_eq!(draws.estimate.games, 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    pub(super) start: Position,
    pub(super) players: Players,
    /// By seed, then by index.
    games: BTreeMap<GameId, Measures>,
}

impl Trial {
    /// A game that has not ended after so many actions is left unfinished, and counts as a draw.
    pub const MAX_ACTIONS: usize = 10_000;
    /// The most games that a trial holds.
    pub const MAX_GAMES: usize = 100_000;

    /// A trial with no games yet. They will begin at `start`: some [`Rules`] for their empty
    /// board, or a [`Position`].
    pub fn new(start: impl Into<Position>, players: Players) -> Result<Trial, LabError> {
        let start = start.into();
        players.check(start.rules())?;
        if start.outcome().is_some() {
            return Err(LabError::FinishedStart);
        }
        Ok(Trial { start, players, games: BTreeMap::new() })
    }

    /// The rules on trial.
    pub fn rules(&self) -> &Rules {
        self.start.rules()
    }

    /// Where its games begin.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// Who plays.
    pub fn players(&self) -> &Players {
        &self.players
    }

    /// The games that have been added, by seed and then by index.
    pub fn games(&self) -> impl ExactSizeIterator<Item = &Measures> {
        self.games.values()
    }

    /// Plays one game, without adding it. One build of the engine always plays it the same way.
    ///
    /// Against [an outside challenger](super::Challenger::outside) it stops at that player's first turn.
    pub fn play(&self, id: GameId) -> Game {
        let mut game = self.start.clone().into();
        self.play_on(id, &mut game);
        game
    }

    /// Plays on until the game is over or [an outside challenger](super::Challenger::outside) must act,
    /// and tells whether it must.
    ///
    /// ```
    /// # use gochess::{Challenger, GameId, Players, Rules, Trial};
    /// let mut players = Players::default();
    /// players.challenger = Some(Challenger::outside("Chance"));
    /// let mut trial = Trial::new("quick".parse::<Rules>()?, players)?;
    /// let id = GameId { seed: 1, index: 0 };
    /// let mut game = trial.play(id);
    /// while trial.play_on(id, &mut game) {
    ///     game.play(&game.position().random_action(1).unwrap())?;
    /// }
    /// trial.add(id, &game)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play_on(&self, id: GameId, game: &mut Game) -> bool {
        self.players.play_on(id, game);
        !is_over(game)
    }

    /// Measures a game from [`Trial::play`] and keeps the result. A refused one changes nothing.
    pub fn add(&mut self, id: GameId, game: &Game) -> Result<(), LabError> {
        self.check_game(id, game)?;
        self.games.insert(id, Measures::of(id, game, self.players.challenger_in(id)));
        Ok(())
    }

    pub(super) fn check_game(&self, id: GameId, game: &Game) -> Result<(), LabError> {
        if !is_over(game) || !game.start().is_same_start(&self.start) {
            return Err(LabError::ForeignGame { seed: id.seed, index: id.index });
        }
        self.check_room(1)?;
        self.check_is_new(id)
    }

    /// Adds all the games of a trial with the same start and players, or else none of them.
    pub fn merge(&mut self, other: Trial) -> Result<(), LabError> {
        self.check_merge(&other)?;
        self.games.extend(other.games);
        Ok(())
    }

    pub(super) fn check_merge(&self, other: &Trial) -> Result<(), LabError> {
        if self.rules().to_string() != other.rules().to_string() {
            return Err(Difference::Rules.into());
        } else if !self.start.is_same_start(&other.start) {
            return Err(Difference::Start.into());
        } else if let Some(difference) = self.players.difference(&other.players) {
            return Err(difference.into());
        }
        self.check_room(other.games.len())?;
        other.games.keys().try_for_each(|&id| self.check_is_new(id))
    }

    pub(super) fn check_room(&self, games: usize) -> Result<(), LabError> {
        if self.games.len() + games > Trial::MAX_GAMES {
            return Err(LabError::TooManyGames { limit: Trial::MAX_GAMES });
        }
        Ok(())
    }

    fn check_is_new(&self, id: GameId) -> Result<(), LabError> {
        if self.games.contains_key(&id) {
            return Err(LabError::RepeatedGame { seed: id.seed, index: id.index });
        }
        Ok(())
    }
}

pub(super) fn is_over(game: &Game) -> bool {
    game.position().outcome().is_some() || game.history().len() >= Trial::MAX_ACTIONS
}
