//! Carrying on from a game of Go.

mod properties;
mod survey;
mod values;

pub(super) use self::properties::find_game;
use self::properties::{each_value, games, syntax};
pub use self::survey::SgfGame;
use self::values::{Values, simple_text};
use super::ReadError;
use super::encoding::{Decoded, decode};
use super::fit::fitted_rules;
use super::scan::{cut, keep};
use super::text::{excerpt, plain_char};
use crate::board::{Color, Square};
use crate::game::{Game, MAX_NOTE_BYTES};
use crate::play::{Diagram, GoBoard, Phase, Setup};
use crate::rules::Rules;

/// For moves and set-up stones together.
const MAX_STEPS: usize = Game::MAX_ACTIONS;
/// More characters than any point, number or name of a character set has.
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
    charset: &'a str,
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
        read(&decode(bytes)?, index, rules, moves)
    }
}

pub(super) fn count_moves(file: &Decoded) -> Result<usize, ReadError> {
    Ok(MainLine::of_game(file, 0)?.moves())
}

pub(super) fn read(
    file: &Decoded,
    index: usize,
    rules: &Rules,
    moves: Option<usize>,
) -> Result<Game, ReadError> {
    let line = MainLine::of_game(file, index)?;
    let length = line.moves();
    let moves = moves.unwrap_or(length);
    if moves > length {
        let message = format!("The drops cannot end after move {moves}: the game has {length}.");
        return Err(ReadError::new("sgf-no-such-move", message));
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
        if let Some(name) = line.legible(line.players[color as usize], file) {
            game.set_tag(&color.to_string(), Some(&name))?;
        }
    }
    Ok(game)
}

impl<'a> MainLine<'a> {
    fn of_game(file: &'a Decoded, index: usize) -> Result<MainLine<'a>, ReadError> {
        let game = games(file).nth(index).ok_or_else(|| match index {
            0 => syntax("This is not an SGF file: it has no game that begins with “(;”."),
            _ => ReadError::new("sgf-no-such-game", "This SGF file does not have so many games."),
        })?;
        let mut line = MainLine::default();
        match (line.read(game, &mut Values::of(file)), line.moves()) {
            (Err(error), moves @ 1..) if error.code() == "sgf-syntax" => {
                Err(error.at(format_args!("After move {moves}")))
            }
            (read, _) => read.map(|()| line),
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
                "CA" => self.charset = value,
                "SZ" => {
                    let size = read_size(value)?;
                    if *self.size.get_or_insert(size) != size {
                        return Err(syntax("This SGF file gives two board sizes."));
                    }
                }
                "GM" if !matches!(squeezed(value).as_str(), "1" | "") => {
                    let message =
                        format!("This SGF file is not of Go: it says GM[{}].", excerpt(value));
                    return Err(ReadError::new("sgf-not-go", message));
                }
                _ => {}
            }
            check_steps(self.steps.len())
        })
    }

    fn fitted(&self, rules: &Rules) -> Result<Rules, ReadError> {
        Ok(fitted_rules(rules, self.size.unwrap_or(Square::MAX_SIDE), Phase::Combine)?)
    }

    fn legible(&self, value: &str, file: &Decoded) -> Option<String> {
        let text = (value.len() <= MAX_NOTE_BYTES).then(|| simple_text(value))?;
        is_legible(&text, file.is_guess, self.charset).then_some(text)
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
        let (mut board, size) = (GoBoard::new(rules), rules.size());
        let (mut moves, mut black_moves, mut stones) = (0, 0, 0);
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
                        (Some(moves - 1), error.at(format_args!("Move {moves} ({color})")))
                    })?;
                }
                Step::SetUp(stone, value) => {
                    let points = read_points(value, size)
                        .map_err(|error| (None, error.at(format_args!("Set-up"))))?;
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
        let message = format!("This SGF file has more than {MAX_STEPS} moves and set-up stones.");
        return Err(ReadError::new("input-too-long", message));
    }
    Ok(())
}

fn play(board: &mut GoBoard, color: Color, value: &str, size: u8) -> Result<(), ReadError> {
    let text = squeezed(value);
    let is_pass = matches!(text.as_str(), "" | "tt" | "pass");
    let point = if is_pass { None } else { Some(read_point(&text, size)?) };
    let illegal = |why| ReadError::new("illegal-action", format!("[{text}] is illegal. {why}"));
    board.play(color, point).map_err(illegal)
}

/// A short value, without the line wraps that may fall anywhere in a file that has been mailed.
fn squeezed(value: &str) -> String {
    let visible = value.chars().filter_map(plain_char).filter(|&c| c > ' ');
    visible.take(MAX_SHORT_VALUE).map(|c| c.to_ascii_lowercase()).collect()
}

fn read_size(value: &str) -> Result<u8, ReadError> {
    let text = squeezed(value);
    let (columns, rows) = cut(&text, ":").unwrap_or((&text, &text));
    let problem = match columns.parse() {
        _ if columns != rows => "is not square",
        Ok(size @ 5..=Square::MAX_SIDE) => return Ok(size),
        _ => "is not of a size from 5 to 19",
    };
    let message = format!("This SGF file's board, SZ[{}], {problem}.", excerpt(&text));
    Err(ReadError::new("sgf-size", message))
}

/// SGF counts rows from the top.
fn read_point(text: &str, size: u8) -> Result<Square, ReadError> {
    let point = match *text.as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] if column.max(row) - b'a' < size => {
            Square::new(column - b'a', size - 1 - (row - b'a'))
        }
        _ => None,
    };
    point.ok_or_else(|| {
        let message = format!("[{}] is not a point of a {size}×{size} board.", excerpt(text));
        ReadError::new("sgf-point", message)
    })
}

/// A point, or a rectangle in reading order.
fn read_points(value: &str, size: u8) -> Result<Vec<Square>, ReadError> {
    let text = squeezed(value);
    if text.is_empty() {
        return Ok(Vec::new());
    }
    let (first, last) = cut(&text, ":").unwrap_or((&text, &text));
    let (first, last) = (read_point(first, size)?, read_point(last, size)?);
    let span = |one: u8, other: u8| one.min(other)..=one.max(other);
    let row =
        |rank| span(first.file(), last.file()).filter_map(move |file| Square::new(file, rank));
    Ok(span(first.rank(), last.rank()).rev().flat_map(row).collect())
}

/// Whether a name came through decoding. Windows-1252 is believed if the file names no other
/// character set, and the name looks like one in Latin letters with a few accents.
fn is_legible(name: &str, is_guess: bool, charset: &str) -> bool {
    let count = |test| keep(name, test).chars().count();
    let accents = count(|c| !c.is_ascii());
    let is_latin = accents == count(|c| matches!(c, 'À'..='ž' | '’'))
        && accents < count(|c| c.is_ascii_alphabetic());
    let decoded_well = !is_guess || accents == 0 || is_latin && !is_foreign(charset);
    !name.is_empty() && cut(name, "\u{fffd}").is_none() && decoded_well
}

/// Whether a character set is none of those that [`decode`] reads.
fn is_foreign(charset: &str) -> bool {
    let name = squeezed(charset);
    let is_western = ["8859-1", "1252", "latin1", "ascii"].iter().any(|end| name.ends_with(end));
    !(name.is_empty() || name.starts_with("utf") || is_western)
}

/// The character set that an SGF file declares, if only its host can decode it.
#[cfg(target_arch = "wasm32")]
pub(crate) fn foreign_charset(bytes: &[u8]) -> Option<String> {
    /// The first node ends long before this.
    const HEAD_LENGTH: usize = 1_000_000;
    str::from_utf8(bytes).err()?;
    let head = decode(bytes.get(..HEAD_LENGTH).unwrap_or(bytes)).ok().filter(|it| it.is_guess)?;
    let mut line = MainLine::default();
    // Opening the file will tell of any fault.
    let _fault = line.read(find_game(&head.text)?, &mut Values::of(&head));
    is_foreign(line.charset).then(|| squeezed(line.charset))
}
