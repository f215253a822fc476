//! The computer player. docs/computer.md describes how it thinks.

mod army;
mod attack_map;
mod budget;
mod chess;
mod clock;
#[allow(missing_docs, reason = "only the programs in tools/ see more of it than the forecast")]
mod drops;
mod engine;
mod error;
mod eval;
mod level;
mod mixed;
#[cfg(test)]
mod node_total;
mod part;
mod rank;
mod search;
mod style;
#[cfg(feature = "fit")]
#[doc(hidden)]
pub mod tuning;

pub use army::ArmyPlan;
pub use clock::Clock;
pub use drops::{Forecast, ForecastOptions};
pub use engine::{Engine, Progress};
pub use error::SearchError;
pub use part::Part;
pub use style::Style;

use crate::board::ByColor;
use crate::catalogue::{Kind, KindSet};
use crate::play::{Action, Phase, Position};
use army::{ArmyModel, Sketch};
use budget::Budget;
use chess::{DisabledTechniques, Tables};
use eval::{Evaluator, FITTED, Weights};
use level::Level;
use search::Search;
use style::Prices;

/// How well and how long the computer thinks. With no limit or clock it takes one second.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SearchOptions {
    /// From 1, for a beginner, to 8. Levels below 8 may stop before a limit is reached.
    pub level: u8,
    /// The most milliseconds to take.
    pub ms: Option<f64>,
    /// The most positions to look at. Without `ms`, equal options give equal advice.
    pub nodes: Option<u32>,
    /// Decides between equal actions, and which mistakes a weak level makes.
    pub seed: u64,
    /// How many of the best actions to score, for [`Advice::lines`].
    pub lines: Option<u32>,
    /// What it likes to build, and how it fights.
    pub style: Style,
    /// The only pieces that it builds, besides its king. `None` for any.
    pub builds: Option<KindSet>,
    /// The time that it has for the rest of the game, of which it takes a share.
    pub clock: Option<Clock>,
    /// Its share of a search that several threads make together.
    pub part: Part,
}

impl Default for SearchOptions {
    fn default() -> SearchOptions {
        SearchOptions {
            level: 8,
            ms: None,
            nodes: None,
            seed: 0,
            lines: None,
            style: Style::Classic,
            builds: None,
            clock: None,
            part: Part::WHOLE,
        }
    }
}

impl SearchOptions {
    fn check(&self) -> Result<(), SearchError> {
        if Level::numbered(self.level).is_none() {
            Err(SearchError::BadLevel)
        } else if self.ms.is_some_and(|ms| !(ms > 0.0 && ms <= MAX_MS.into())) {
            Err(SearchError::BadTime)
        } else if self.nodes == Some(0) {
            Err(SearchError::BadNodes)
        } else if self.lines == Some(0) {
            Err(SearchError::BadLines)
        } else if self.clock.is_some_and(|clock| !clock.is_valid()) {
            Err(SearchError::BadClock)
        } else if self.part.index >= self.part.count {
            Err(SearchError::BadPart)
        } else {
            Ok(())
        }
    }
}

/// What the computer would play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// A legal action, never a resignation or a draw.
    pub action: Action,
    /// How well the side to move stands. A knight on 8x8 is worth about 300.
    pub score: i32,
    /// The turns in which the side to move forces a win or, if negative, must lose.
    pub mate: Option<i32>,
    /// The points that the side to move can expect from such a score, in hundredths.
    pub chances: u8,
    /// How many actions it looked ahead.
    pub depth: u32,
    /// How many positions and plans it looked at.
    pub nodes: u64,
    /// The play that it expects, beginning with `action`.
    pub line: Vec<Action>,
    /// The best actions, beginning with `action`. Empty unless [`SearchOptions::lines`] is set.
    pub lines: Vec<ScoredLine>,
}

/// One of the best actions. The fields mean what they do in [`Advice`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScoredLine {
    /// A legal action, never a resignation or a draw.
    pub action: Action,
    /// How well the side to move stands if it plays this.
    pub score: i32,
    /// The turns in which it then forces a win or, if negative, must lose.
    pub mate: Option<i32>,
    /// The play that it expects, beginning with `action`.
    pub line: Vec<Action>,
}

const DEFAULT_MS: f64 = 1000.0;
const MAX_MS: u32 = 3_600_000;

/// The score of a game won now. Each action before the win takes one off.
const WIN: i32 = 1_000_000;
/// Scores beyond this are forced wins.
const DECISIVE: i32 = WIN - 1000;
/// The score of a mate that may not be one: a large lead, and no more.
const MOST_UNPROVEN: i32 = 5000;

/// What self-play varies. The product always has the default.
#[derive(Clone, Copy)]
pub struct Tuning<'a> {
    weights: &'a Weights,
    disabled: DisabledTechniques,
}

impl Default for Tuning<'_> {
    fn default() -> Self {
        Tuning { weights: &FITTED, disabled: DisabledTechniques::default() }
    }
}

/// What every part of the player needs during one search.
struct SearchContext<'a> {
    level: Level,
    budget: Budget<'a>,
    rng: fastrand::Rng,
    evaluator: Evaluator,
    armies: ArmyModel,
    disabled: DisabledTechniques,
    /// The opponent is taken to be classic.
    styles: ByColor<Style>,
    /// What each side would pay for a new piece.
    prices: ByColor<Prices>,
    /// How many actions need a true score. With `None` only the best matters.
    lines: Option<usize>,
    part: Part,
    /// Where the phases mix, each side's best drops and builds, which the chess search tries too.
    other_turns: ByColor<Vec<Action>>,
    memory: Memory,
}

/// What one search leaves for the next.
#[derive(Default)]
struct Memory {
    tree: Option<drops::Tree>,
    /// Each side's best plan.
    sketches: ByColor<Vec<Sketch>>,
    tables: Tables,
}

/// An action that a search has scored, with the play that it expects after it.
#[derive(Clone)]
struct SearchResult {
    /// Never empty. Only its first action is sure to be legal.
    line: Vec<Action>,
    score: i32,
    depth: u32,
}

impl Position {
    /// Chooses an action for the side to move. `clock` tells the time in milliseconds.
    /// Nothing is kept between calls: for that, and for a search in steps, see [`Engine`].
    ///
    /// ```
    /// # use gochess::{Position, SearchOptions};
    /// let position = Position::from_text("size=5".parse()?, "k4/5/1K3/5/4R w chess")?;
    /// let mut options = SearchOptions::default();
    /// options.ms = Some(500.0);
    /// let start = std::time::Instant::now();
    /// let advice = position.search(&options, &|| start.elapsed().as_secs_f64() * 1000.0)?;
    /// assert_eq!((advice.action.to_string().as_str(), advice.mate), ("e1-e5", Some(1)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn search(
        &self,
        options: &SearchOptions,
        clock: &dyn Fn() -> f64,
    ) -> Result<Advice, SearchError> {
        let mut search = Search::new(self, Tuning::default(), options, clock)?;
        search.advance();
        search.advice().ok_or(SearchError::GameOver)
    }

    /// What the computer takes each kind to be worth under these rules, in the units of its scores.
    pub fn worths(&self) -> impl Fn(Kind) -> i32 + use<> {
        let evaluator = Evaluator::new(self, &FITTED);
        move |kind| evaluator.kind_worth(kind)
    }
}

impl SearchResult {
    /// As much of the result as is legal and proven.
    fn to_scored_line(&self, position: &Position) -> ScoredLine {
        let mut ahead = position.clone();
        let legal = self.line.iter().take_while(|action| ahead.play(action).is_ok());
        let line = legal.cloned().collect();
        let mut score = self.score;
        // The search sees only a few drops, and another might be a defence.
        if position.phase() == Phase::Together
            && position.next_stone().is_some()
            && score != WIN - 1
        {
            score = score.clamp(-MOST_UNPROVEN, MOST_UNPROVEN);
        }
        let mate = (score.abs() > DECISIVE).then(|| {
            let plies = WIN - score.abs();
            score.signum() * ((plies + 1) / 2)
        });
        ScoredLine { action: self.line[0].clone(), score, mate, line }
    }
}

/// The score of a finished game for `color`, `ply` plies below the root.
fn final_score(position: &Position, color: crate::Color, ply: usize) -> Option<i32> {
    let win = WIN - ply as i32;
    Some(match position.outcome()?.winner {
        None => 0,
        Some(winner) if winner == color => win,
        Some(_) => -win,
    })
}
