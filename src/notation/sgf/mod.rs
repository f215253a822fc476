//! Carrying on from a game of Go.

mod preview;
mod properties;
mod values;

pub(super) use self::preview::listed_tags;
pub use self::preview::{SgfGame, SgfNote};
use self::properties::each_value;
pub(super) use self::properties::{find_game, games};
use self::values::{Values, simple_text};
use super::ReadError;
use super::encoding::decode_game;
use super::error::{Place, ReadFault, SgfSize, SgfSyntax, TooLong, Unplayable};
use super::fit::fitted_rules;
use super::text::{excerpt, plain_char};
use crate::board::{Color, Square};
use crate::game::{Game, MAX_NOTE_BYTES};
use crate::play::{Diagram, GoBoard, Phase, Setup};
use crate::rules::Rules;

/// For moves and set-up stones together.
const MAX_STEPS: usize = Game::MAX_ACTIONS;
/// More characters than any point or number has.
const MAX_SHORT_VALUE: usize = 100;

enum Step<'a> {
    Move(Color, &'a str),
    /// A point or a rectangle, which gets stones or is emptied.
    SetUp(Option<Color>, &'a str),
}

/// What matters to us in a record of Go.
#[derive(Default)]
struct MainLine<'a> {
    size: Option<u8>,
    players: [&'a str; 2],
    date: &'a str,
    handicap: usize,
    steps: Vec<Step<'a>>,
}

impl Game {
    /// Replays the main line of a game of Go, or its first `moves` moves, and starts a game from
    /// the result at the beginning of the combination phase. `rules` are fitted to its board.
    /// A file may hold several games, and `index` counts them from 0.
    ///
    /// ```
    /// # use gochess::{Game, Rules};
    /// let game = Game::from_sgf(b"(;SZ[5];B[aa];W[ee];B[ba])", 0, &Rules::default(), None)?;
    /// assert_eq!(game.position().to_string(), "fw3/5/5/5/4F w combine auto=3");
    /// # Ok::<(), gochess::ReadError>(())
    /// ```
    pub fn from_sgf(
        bytes: &[u8],
        index: usize,
        rules: &Rules,
        moves: Option<usize>,
    ) -> Result<Game, ReadError> {
        read(&decode_game(bytes)?, index, rules, moves)
    }
}

pub(super) fn count_moves(file: &str) -> Result<usize, ReadError> {
    Ok(MainLine::of_game(file, 0)?.moves())
}

pub(super) fn read(
    file: &str,
    index: usize,
    rules: &Rules,
    moves: Option<usize>,
) -> Result<Game, ReadError> {
    let line = MainLine::of_game(file, index)?;
    let length = line.moves();
    let moves = moves.unwrap_or(length);
    if moves > length {
        return Err(ReadFault::SgfNoSuchMove { number: moves, moves: length }.into());
    }
    let rules = line.fitted(rules)?;
    let (board, black_moves) =
        line.replay(&rules, (moves < length).then_some(moves)).map_err(|(_, error)| error)?;

    let diagram = Diagram { turn: Color::White, phase: Phase::Combine, ..board.diagram() };
    let mut setup = Setup::new(diagram, &rules);
    // A board that was only set up keeps the default, or nobody would have a turn.
    if black_moves > 0 {
        setup.state.schedule.auto_turns = Some((3 * black_moves).div_ceil(2));
    }
    let mut game = Game::from(setup.into_position(rules)?);
    for color in Color::ALL {
        if let Some(name) = legible(line.players[color as usize]) {
            game.set_tag(&color.to_string(), Some(&name))?;
        }
    }
    Ok(game)
}

impl<'a> MainLine<'a> {
    fn of_game(file: &'a str, index: usize) -> Result<MainLine<'a>, ReadError> {
        let game = games(file).nth(index).ok_or(match index {
            0 => SgfSyntax::NoGame.into(),
            _ => ReadFault::SgfNoSuchGame,
        })?;
        let mut line = MainLine::default();
        match line.read(game, &mut Values::new()) {
            Ok(()) => Ok(line),
            Err(error) if matches!(*error.fault, ReadFault::SgfSyntax(_)) && line.moves() > 0 => {
                Err(error.at(Place::AfterMove { number: line.moves() }))
            }
            Err(error) => Err(error),
        }
    }

    fn read(&mut self, game: &'a str, values: &mut Values) -> Result<(), ReadError> {
        each_value(game, values, |name, value| {
            match name {
                "B" => self.steps.push(Step::Move(Color::Black, value)),
                "W" => self.steps.push(Step::Move(Color::White, value)),
                "AB" => self.steps.push(Step::SetUp(Some(Color::Black), value)),
                "AW" => self.steps.push(Step::SetUp(Some(Color::White), value)),
                "AE" => self.steps.push(Step::SetUp(None, value)),
                "PB" => self.players[Color::Black as usize] = value,
                "PW" => self.players[Color::White as usize] = value,
                "DT" => self.date = value,
                "HA" => self.handicap = squeezed(value).parse().unwrap_or_default(),
                "SZ" => {
                    let size = read_size(value)?;
                    if *self.size.get_or_insert(size) != size {
                        return Err(SgfSyntax::TwoSizes.into());
                    }
                }
                "GM" if !matches!(squeezed(value).as_str(), "1" | "") => {
                    return Err(ReadFault::SgfNotGo { game: excerpt(value) }.into());
                }
                _ => {}
            }
            check_steps(self.steps.len())
        })
    }

    fn fitted(&self, rules: &Rules) -> Result<Rules, ReadError> {
        Ok(fitted_rules(rules, self.size.unwrap_or(Square::MAX_SIDE), Phase::Combine)?)
    }

    /// Passes count, and set-up stones do not.
    fn moves(&self) -> usize {
        self.steps.iter().filter(|step| matches!(step, Step::Move(..))).count()
    }

    /// The board after move `last` or at the end, and how many moves Black has made.
    /// With an error comes the last move at which the drops can end, if there is one.
    fn replay(
        &self,
        rules: &Rules,
        last: Option<usize>,
    ) -> Result<(GoBoard, u32), (Option<usize>, ReadError)> {
        let mut board = GoBoard::new(rules);
        let size = rules.size();
        let mut moves = 0;
        let mut black_moves = 0;
        let mut stones = 0;
        for step in &self.steps {
            // Before the first move, the set-up is all there is to stop after.
            if last == Some(moves) && (moves > 0 || matches!(step, Step::Move(..))) {
                break;
            }
            match *step {
                Step::Move(color, value) => {
                    moves += 1;
                    black_moves += u32::from(color == Color::Black);
                    play(&mut board, color, value, size).map_err(|error| {
                        (Some(moves - 1), error.at(Place::GoMove { number: moves, color }))
                    })?;
                }
                Step::SetUp(stone, value) => {
                    let points =
                        read_points(value, size).map_err(|error| (None, error.at(Place::SetUp)))?;
                    stones += points.len();
                    points.into_iter().for_each(|point| board.set_up(point, stone));
                }
            }
            check_steps(moves + stones).map_err(|error| (None, error))?;
        }
        Ok((board, black_moves))
    }
}

fn check_steps(steps: usize) -> Result<(), ReadError> {
    if steps > MAX_STEPS {
        return Err(TooLong::SgfSteps { limit: MAX_STEPS }.into());
    }
    Ok(())
}

fn play(board: &mut GoBoard, color: Color, value: &str, size: u8) -> Result<(), ReadError> {
    let text = squeezed(value);
    let is_pass = matches!(text.as_str(), "" | "tt" | "pass");
    let point = if is_pass { None } else { Some(read_point(&text, size)?) };
    board
        .play(color, point)
        .map_err(|why| Unplayable::Illegal { action: format!("[{text}]"), why }.into())
}

/// A short value, without the line wraps that may fall anywhere in a file that has been mailed.
fn squeezed(value: &str) -> String {
    let visible = value.chars().filter_map(plain_char).filter(|&c| c > ' ');
    visible.take(MAX_SHORT_VALUE).map(|c| c.to_ascii_lowercase()).collect()
}

fn read_size(value: &str) -> Result<u8, ReadError> {
    let text = squeezed(value);
    let (columns, rows) = text.split_once(':').unwrap_or((&text, &text));
    match columns.parse() {
        _ if columns != rows => Err(SgfSize::NotSquare { size: excerpt(&text) }.into()),
        Ok(size @ 5..=Square::MAX_SIDE) => Ok(size),
        _ => Err(SgfSize::OutOfRange { size: excerpt(&text) }.into()),
    }
}

/// SGF counts rows from the top.
fn read_point(text: &str, size: u8) -> Result<Square, ReadError> {
    let point = match *text.as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] if column.max(row) - b'a' < size => {
            Square::new(column - b'a', size - 1 - (row - b'a'))
        }
        _ => None,
    };
    point.ok_or_else(|| ReadFault::SgfPoint { point: excerpt(text), size }.into())
}

/// A point, or a rectangle in reading order.
fn read_points(value: &str, size: u8) -> Result<Vec<Square>, ReadError> {
    let text = squeezed(value);
    if text.is_empty() {
        return Ok(Vec::new());
    }
    let (first, last) = text.split_once(':').unwrap_or((&text, &text));
    let (first, last) = (read_point(first, size)?, read_point(last, size)?);
    let span = |one: u8, other: u8| one.min(other)..=one.max(other);
    let row =
        |rank| span(first.file(), last.file()).filter_map(move |file| Square::new(file, rank));
    Ok(span(first.rank(), last.rank()).rev().flat_map(row).collect())
}

/// A name or a date, unless it is empty or was damaged before it came here.
fn legible(value: &str) -> Option<String> {
    let text = (value.len() <= MAX_NOTE_BYTES).then(|| simple_text(value))?;
    // Go servers cut a long name at a number of bytes, even within a character.
    let text = text.trim_end_matches(char::REPLACEMENT_CHARACTER);
    (!text.is_empty() && !text.contains(char::REPLACEMENT_CHARACTER)).then(|| text.to_owned())
}
