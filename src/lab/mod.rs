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
    start: Position,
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
        Trial::from_position(Position::new(rules), players)
    }

    /// A trial whose games all begin at `start`, under its rules.
    pub fn from_position(start: Position, players: Players) -> Result<Trial, LabError> {
        players.check(start.rules())?;
        if start.outcome().is_some() {
            return Err(LabError::FinishedStart);
        }
        Ok(Trial { start, players, games: Vec::new() })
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
        self.games.iter().map(Box::as_ref)
    }

    /// Plays one game, without adding it. One build of the engine always plays it the same way.
    ///
    /// Against [an outside challenger](Challenger::outside) it stops at that player's first turn.
    pub fn play(&self, id: GameId) -> Game {
        let mut game = self.start.clone().into();
        self.play_on(id, &mut game);
        game
    }

    /// Plays on until the game is over or [an outside challenger](Challenger::outside) must act,
    /// and tells whether it must.
    ///
    /// ```
    /// # use gochess::{Challenger, GameId, Players, Trial};
    /// let mut players = Players::default();
    /// players.challenger = Some(Challenger::outside("Chance"));
    /// let mut trial = Trial::new("quick".parse()?, players)?;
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
        let place = self.place_for(id, game)?;
        self.games.insert(place, Box::new(Measures::of(id, game, self.players.challenger_in(id))));
        Ok(())
    }

    /// Where a game belongs among the others, if it may be added.
    pub(crate) fn place_for(&self, id: GameId, game: &Game) -> Result<usize, LabError> {
        if !is_over(game) || !game.start().is_same_start(&self.start) {
            return Err(LabError::ForeignGame { seed: id.seed, index: id.index });
        }
        self.check_room(1)?;
        self.vacancy(id)
    }

    /// Adds all the games of a trial with the same start and players, or else none of them.
    pub fn merge(&mut self, other: Trial) -> Result<(), LabError> {
        self.check_merge(&other)?;
        for game in other.games {
            self.games.insert(self.vacancy(game.id)?, game);
        }
        Ok(())
    }

    pub(crate) fn check_merge(&self, other: &Trial) -> Result<(), LabError> {
        if self.rules().to_string() != other.rules().to_string() {
            return Err(LabError::DifferentTrials("rules"));
        } else if !self.start.is_same_start(&other.start) {
            return Err(LabError::DifferentTrials("start position"));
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

fn is_over(game: &Game) -> bool {
    game.position().outcome().is_some() || game.history().len() >= Trial::MAX_ACTIONS
}
