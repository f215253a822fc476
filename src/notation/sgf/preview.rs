//! What a player should know of an SGF file before it is opened.

use super::properties::{each_value, find_game, games};
use super::values::Values;
use super::{MainLine, Step, legible};
use crate::board::Color;
use crate::message::{Message, coded_error};
use crate::notation::ReadError;
use crate::notation::encoding::decode_game;
use crate::notation::text::{excerpt, head};
use crate::rules::Rules;

const MAX_TITLES: usize = 1_000;
/// A title is taken from so many bytes of its game.
const HEAD_LENGTH: usize = 5_000;

/// One game of an SGF file, before it is opened.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SgfGame {
    /// A title for each game of the file, up to 1,000.
    pub games: Vec<String>,
    /// How many moves its main line has, passes included.
    pub moves: usize,
    /// How many of them can be replayed.
    pub playable: usize,
    /// What a player should know: why the replay stops early, and what was left out.
    pub notes: Vec<SgfNote>,
}

coded_error! {
    /// What keeps a part of an SGF file from being opened.
    pub enum SgfNote {
        #[error("{why} The game is offered up to move {playable} of {moves}.")]
        StopsEarly { why: Message, playable: usize, moves: usize },
        #[error(
            "The file speaks of a handicap of {stones} stones, but not of where they stand. \
             None was placed."
        )]
        HandicapNotPlaced { stones: usize },
        #[error("Only the file's first {limit} games are listed.")]
        TooManyToList { limit: usize },
    }
}

impl SgfGame {
    /// Looks through the game that `index` counts from 0.
    ///
    /// ```
    /// # use gochess::SgfGame;
    /// let game = SgfGame::of(b"(;PB[Ann];B[aa];W[aa])(;PW[Bo])", 0)?;
    /// assert_eq!(game.games, ["1. Ann – White", "2. Black – Bo"]);
    /// assert_eq!((game.moves, game.playable), (2, 1));
    /// # Ok::<(), gochess::ReadError>(())
    /// ```
    pub fn of(bytes: &[u8], index: usize) -> Result<SgfGame, ReadError> {
        let file = decode_game(bytes)?;
        let line = MainLine::of_game(&file, index)?;
        let moves = line.moves();
        let mut notes = Vec::new();
        let playable = match line.replay(&line.fitted(&Rules::default())?, None) {
            Ok(_) => moves,
            Err((None, error)) => return Err(error),
            Err((Some(playable), error)) => {
                notes.push(SgfNote::StopsEarly { why: error.to_message(), playable, moves });
                playable
            }
        };
        if line.lacks_handicap_stones() {
            notes.push(SgfNote::HandicapNotPlaced { stones: line.handicap });
        }
        let mut trees = games(&file);
        let mut values = Values::new();
        let numbered = trees.by_ref().take(MAX_TITLES).zip(1..);
        let games = numbered.map(|(tree, number)| title(tree, number, &mut values)).collect();
        if trees.next().is_some() {
            notes.push(SgfNote::TooManyToList { limit: MAX_TITLES });
        }
        Ok(SgfGame { games, moves, playable, notes })
    }
}

fn title(tree: &str, number: usize, values: &mut Values) -> String {
    let mut line = MainLine::default();
    // The names come first, and a game that cannot be read says why when it is chosen.
    let _fault = line.read(head(tree, HEAD_LENGTH), values);
    let text = |value| legible(value).map(|text| excerpt(&text));
    let name = |color: Color| text(line.players[color as usize]).unwrap_or(color.to_string());
    let date = text(line.date).map(|date| format!(", {date}")).unwrap_or_default();
    format!("{number}. {} – {}{date}", name(Color::Black), name(Color::White))
}

/// A game's names, date, event and result, under the names of PGN's tags.
pub(in crate::notation) fn listed_tags(game: &str) -> Vec<(String, String)> {
    const TAGS: [(&str, &str); 5] =
        [("PB", "Black"), ("PW", "White"), ("DT", "Date"), ("EV", "Event"), ("RE", "Result")];
    let mut tags = Vec::new();
    let tree = head(find_game(game).unwrap_or_default(), HEAD_LENGTH);
    // A game that cannot be read says why when it is chosen.
    let _fault = each_value(tree, &mut Values::new(), |name, value| {
        let tag = TAGS.iter().find(|(property, _)| *property == name);
        tags.extend(tag.and_then(|(_, tag)| Some((tag.to_string(), legible(value)?))));
        Ok(())
    });
    tags
}

impl MainLine<'_> {
    /// Some programs play the handicap as Black's first moves.
    fn lacks_handicap_stones(&self) -> bool {
        let is_set_up = self.steps.iter().any(|step| matches!(step, Step::SetUp(Some(_), _)));
        let opening = self.steps.iter().filter(|step| !matches!(step, Step::Move(_, "" | "tt")));
        let is_played = opening.take_while(|step| matches!(step, Step::Move(Color::Black, _)));
        self.handicap >= 2 && !is_set_up && is_played.count() < self.handicap
    }
}
