//! Carrying on from a game of Go.

mod properties;

pub(super) use self::properties::find_game;
use self::properties::{each_value, simple_text, syntax};
use super::ReadError;
use super::encoding::{Decoded, decode};
use super::fit::fitted_rules;
use super::scan::{cut, keep, rewrite};
use super::text::{excerpt, plain_char};
use crate::board::{Color, Square};
use crate::game::Game;
use crate::play::{Diagram, GoBoard, Phase, Setup};
use crate::rules::Rules;

/// For moves and set-up stones together.
const MAX_STEPS: usize = Game::MAX_ACTIONS;

enum Step<'a> {
    Move(Color, &'a str),
    /// A point or a rectangle, which gets stones or is emptied.
    SetUp(Option<Color>, &'a str),
}

/// What matters to us in a record of Go.
#[derive(Default)]
pub(super) struct MainLine<'a> {
    size: Option<u8>,
    charset: &'a str,
    players: [&'a str; 2],
    steps: Vec<Step<'a>>,
}

impl Game {
    /// Replays the main line of a game of Go, or its first `moves` moves, and starts a game from
    /// the result at the beginning of the combination phase. `rules` are fitted to its board.
    ///
    /// ```
    /// # use gochess::{Game, Rules};
    /// let game = Game::from_sgf(b"(;SZ[5];B[aa];W[ee];B[ba])", &Rules::default(), None)?;
    /// assert_eq!(game.position().to_string(), "fw3/5/5/5/4F w combine auto=3");
    /// # Ok::<(), gochess::ReadError>(())
    /// ```
    pub fn from_sgf(bytes: &[u8], rules: &Rules, moves: Option<usize>) -> Result<Game, ReadError> {
        read(&decode(bytes)?, rules, moves)
    }
}

pub(super) fn read(file: &Decoded, rules: &Rules, moves: Option<usize>) -> Result<Game, ReadError> {
    let line = MainLine::read(file)?;
    let length = line.moves();
    let moves = moves.unwrap_or(length);
    if moves > length {
        let message = format!("The drops cannot end after move {moves}: the game has {length}.");
        return Err(ReadError::new("sgf-no-such-move", message));
    }
    let rules = fitted_rules(rules, line.size.unwrap_or(Square::MAX_SIDE), Phase::Combine)?;
    let (board, black_moves) = line.replay(&rules, (moves < length).then_some(moves))?;

    let diagram = Diagram { turn: Color::White, phase: Phase::Combine, ..board.diagram() };
    let mut setup = Setup::new(diagram, &rules);
    // A board that was only set up keeps the default, or nobody would have a turn.
    if black_moves > 0 {
        setup.state.auto_turns = Some((3 * black_moves).div_ceil(2));
    }
    let mut game = Game::from(setup.into_position(rules)?);
    for color in Color::ALL {
        let name = simple_text(line.players[color as usize]);
        if is_legible(&name, file.is_guess, line.charset) {
            game.set_tag(&color.to_string(), Some(&name))?;
        }
    }
    Ok(game)
}

impl<'a> MainLine<'a> {
    pub fn read(file: &'a Decoded) -> Result<MainLine<'a>, ReadError> {
        let mut line = MainLine::default();
        each_value(file, |name, value| {
            match name {
                "B" => line.steps.push(Step::Move(Color::Black, value)),
                "W" => line.steps.push(Step::Move(Color::White, value)),
                "AB" => line.steps.push(Step::SetUp(Some(Color::Black), value)),
                "AW" => line.steps.push(Step::SetUp(Some(Color::White), value)),
                "AE" => line.steps.push(Step::SetUp(None, value)),
                "PB" => line.players[Color::Black as usize] = value,
                "PW" => line.players[Color::White as usize] = value,
                "CA" => line.charset = value,
                "SZ" => {
                    let size = read_size(value)?;
                    if *line.size.get_or_insert(size) != size {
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
            check_steps(line.steps.len())
        })?;
        Ok(line)
    }

    /// Passes count, and set-up stones do not.
    pub fn moves(&self) -> usize {
        self.steps.iter().filter(|step| matches!(step, Step::Move(..))).count()
    }

    /// The board after move `last` or at the end, and how many moves Black has made.
    fn replay(&self, rules: &Rules, last: Option<usize>) -> Result<(GoBoard, u32), ReadError> {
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
                    play(&mut board, color, value, size)
                        .map_err(|error| error.at(format_args!("Move {moves} ({color})")))?;
                }
                Step::SetUp(stone, value) => {
                    let points = read_points(value, size)
                        .map_err(|error| error.at(format_args!("Set-up")))?;
                    stones += points.len();
                    points.into_iter().for_each(|point| board.set_up(point, stone));
                }
            }
            check_steps(moves + stones)?;
        }
        Ok((board, black_moves))
    }
}

#[inline(never)]
fn check_steps(steps: usize) -> Result<(), ReadError> {
    if steps > MAX_STEPS {
        let message = format!("This SGF file has more than {MAX_STEPS} moves and set-up stones.");
        return Err(ReadError::new("input-too-long", message));
    }
    Ok(())
}

fn play(board: &mut GoBoard, color: Color, value: &str, size: u8) -> Result<(), ReadError> {
    let is_pass = matches!(squeezed(value).as_str(), "" | "tt" | "pass");
    let point = if is_pass { None } else { Some(read_point(value, size)?) };
    board.play(color, point).map_err(|why| {
        ReadError::new("illegal-action", format!("[{}] is illegal. {why}", squeezed(value)))
    })
}

/// Line wraps may fall anywhere in a file that has been mailed.
#[inline(never)]
fn squeezed(value: &str) -> String {
    rewrite(value, &mut |c| plain_char(c).filter(|&c| c > ' ').map(|c| c.to_ascii_lowercase()))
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
#[inline(never)]
fn read_point(value: &str, size: u8) -> Result<Square, ReadError> {
    let text = squeezed(value);
    let point = match *text.as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] if column.max(row) - b'a' < size => {
            Square::new(column - b'a', size - 1 - (row - b'a'))
        }
        _ => None,
    };
    point.ok_or_else(|| {
        let message = format!("[{}] is not a point of a {size}×{size} board.", excerpt(&text));
        ReadError::new("sgf-point", message)
    })
}

/// A point, or a rectangle in reading order.
fn read_points(value: &str, size: u8) -> Result<Vec<Square>, ReadError> {
    if value.trim().is_empty() {
        return Ok(Vec::new());
    }
    let (first, last) = cut(value, ":").unwrap_or((value, value));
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
#[inline(never)]
fn is_foreign(charset: &str) -> bool {
    let name = squeezed(charset);
    let is_western = ["8859-1", "1252", "latin1", "ascii"].iter().any(|end| name.ends_with(end));
    !(name.is_empty() || name.starts_with("utf") || is_western)
}

/// The character set that an SGF file declares, if only its host can decode it.
#[cfg(target_arch = "wasm32")]
pub(crate) fn foreign_charset(bytes: &[u8]) -> Option<String> {
    let file = decode(bytes).ok().filter(|file| file.is_guess)?;
    let charset = MainLine::read(&file).ok()?.charset;
    is_foreign(charset).then(|| squeezed(charset))
}
