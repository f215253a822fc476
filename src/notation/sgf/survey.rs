//! What a player should know of an SGF file before it is opened.

use super::properties::games;
use super::values::Values;
use super::{MainLine, Step};
use crate::board::Color;
use crate::notation::ReadError;
use crate::notation::encoding::{Decoded, decode};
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
    pub notes: Vec<String>,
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
        let file = decode(bytes)?;
        let line = MainLine::of_game(&file, index)?;
        let (moves, mut notes) = (line.moves(), Vec::new());
        let playable = match line.replay(&line.fitted(&Rules::default())?, None) {
            Ok(_) => moves,
            Err((None, error)) => return Err(error),
            Err((Some(last), error)) => {
                notes.push(format!("{error} The game is offered up to move {last} of {moves}."));
                last
            }
        };
        if line.lacks_handicap_stones() {
            notes.push(format!(
                "The file speaks of a handicap of {} stones, but not of where they stand. \
                 None was placed.",
                line.handicap
            ));
        }
        let (mut trees, mut values) = (games(&file), Values::of(&file));
        let titles = trees.by_ref().take(MAX_TITLES).zip(1..);
        let games = titles.map(|(tree, number)| title(tree, number, &file, &mut values)).collect();
        if trees.next().is_some() {
            notes.push(format!("Only the file's first {MAX_TITLES} games are listed."));
        }
        Ok(SgfGame { games, moves, playable, notes })
    }
}

fn title(tree: &str, number: usize, file: &Decoded, values: &mut Values) -> String {
    let mut line = MainLine::default();
    // The names come first, and a game that cannot be read says why when it is chosen.
    let _fault = line.read(head(tree, HEAD_LENGTH), values);
    let text = |value| line.legible(value, file).map(|text| excerpt(&text));
    let name = |color: Color| text(line.players[color as usize]).unwrap_or(color.to_string());
    let date = text(line.date).map(|date| format!(", {date}")).unwrap_or_default();
    format!("{number}. {} – {}{date}", name(Color::Black), name(Color::White))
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
