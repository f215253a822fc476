//! Self-play and its statistics. docs/lab.md describes what is measured.

mod csv;
mod error;
mod estimate;
mod figures;
mod measures;
mod players;

pub use error::LabError;
pub use estimate::Estimate;
pub use figures::{Figure, PieceFigures};
pub use measures::{Measures, SideMeasures};
pub use players::{Challenger, Players};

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
/// # use gochess::{GameId, Players, Trial};
/// let mut trial = Trial::new("quick".parse()?, Players::default())?;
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
    rules: Rules,
    players: Players,
    #[allow(
        clippy::vec_box,
        reason = "games are inserted among many others, which then move less"
    )]
    games: Vec<Box<Measures>>,
}

impl Trial {
    /// A game that has not ended after so many actions is left unfinished, and counts as a draw.
    pub const MAX_ACTIONS: usize = 10_000;
    /// The most games that a trial holds.
    pub const MAX_GAMES: usize = 100_000;

    /// A trial with no games yet.
    pub fn new(rules: Rules, players: Players) -> Result<Trial, LabError> {
        players.check(&rules)?;
        Ok(Trial { rules, players, games: Vec::new() })
    }

    /// The rules on trial.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Who plays.
    pub fn players(&self) -> &Players {
        &self.players
    }

    /// The games that have been added, by seed and then by index.
    pub fn games(&self) -> impl ExactSizeIterator<Item = &Measures> {
        self.games.iter().map(Box::as_ref)
    }

    /// Plays one game, without adding it. One build of the engine always plays it the same way.
    pub fn play(&self, id: GameId) -> Game {
        self.players.play(&self.rules, id)
    }

    /// Measures a game from [`Trial::play`] and keeps the result. A refused one changes nothing.
    pub fn add(&mut self, id: GameId, game: &Game) -> Result<(), LabError> {
        let place = self.place_for(id, game)?;
        self.games.insert(place, Box::new(Measures::of(id, game, self.players.challenger_in(id))));
        Ok(())
    }

    /// Where a game belongs among the others, if it may be added.
    pub(crate) fn place_for(&self, id: GameId, game: &Game) -> Result<usize, LabError> {
        let is_over =
            game.position().outcome().is_some() || game.history().len() >= Trial::MAX_ACTIONS;
        if !is_over || !game.start().is_same_start(&Position::new(self.rules.clone())) {
            return Err(LabError::ForeignGame { seed: id.seed, index: id.index });
        }
        self.check_room(1)?;
        self.vacancy(id)
    }

    /// Adds all the games of a trial with the same rules and players, or else none of them.
    pub fn merge(&mut self, other: Trial) -> Result<(), LabError> {
        self.check_merge(&other)?;
        for game in other.games {
            self.games.insert(self.vacancy(game.id)?, game);
        }
        Ok(())
    }

    pub(crate) fn check_merge(&self, other: &Trial) -> Result<(), LabError> {
        if self.rules.to_string() != other.rules.to_string() {
            return Err(LabError::DifferentTrials("rules"));
        } else if let Some(difference) = self.players.difference(&other.players) {
            return Err(LabError::DifferentTrials(difference));
        }
        self.check_room(other.games.len())?;
        other.games.iter().try_for_each(|game| self.vacancy(game.id).map(drop))
    }

    pub(crate) fn check_room(&self, games: usize) -> Result<(), LabError> {
        if self.games.len() + games > Trial::MAX_GAMES {
            return Err(LabError::TooManyGames);
        }
        Ok(())
    }

    fn vacancy(&self, id: GameId) -> Result<usize, LabError> {
        match self.games.binary_search_by_key(&id, |game| game.id) {
            Ok(_) => Err(LabError::RepeatedGame { seed: id.seed, index: id.index }),
            Err(place) => Ok(place),
        }
    }
}
