//! Moves as chess players write them: `Nf3`, `exd5`, `Ng1-f3`, `O-O`.

use super::action::read_action;
use super::action_error::{ActionSyntax, ParseActionError};
use super::sfen::Usi;
use super::text::{is_longer, plain};
use crate::board::{Square, Unit};
use crate::catalogue::{Catalogue, Kind, PieceSet};
use crate::play::{Action, IllegalAction, Move, Played, Position, Reason};

const MAX_LENGTH: usize = 30;

const PIECES: [(&str, Kind); 6] = [
    ("K♔♚", Kind::King),
    ("Q♕♛", Kind::Queen),
    ("R♖♜", Kind::Rook),
    ("B♗♝", Kind::Bishop),
    ("N♘♞", Kind::Knight),
    ("P♙♟", Kind::Pawn),
];

/// A move that only a position can complete.
#[derive(Clone, Copy)]
enum San {
    Castling { toward_later_files: bool },
    Move { kind: Kind, file: Option<u8>, rank: Option<u8>, to: Square, promotion: Option<Kind> },
}

/// An action as it was written: in our notation, in chess's or in both, or in USI's.
pub(crate) struct Written {
    pub ours: Result<Action, ParseActionError>,
    chess: Option<(San, String)>,
    shogi: Option<(Usi, String)>,
}

impl Written {
    pub fn new(text: &str, catalogue: &Catalogue) -> Written {
        Written::already_parsed(text, read_action(text, catalogue))
    }

    pub fn already_parsed(text: &str, ours: Result<Action, ParseActionError>) -> Written {
        let may_be_move = matches!(ours, Ok(Action::Move(_)) | Err(_));
        let san = if may_be_move { San::parse(text) } else { None };
        let usi = (ours.is_err() && !is_longer(text, MAX_LENGTH))
            .then(|| Usi::parse(&plain(text)))
            .flatten();
        Written {
            ours,
            chess: san.map(|san| (san, plain(text))),
            shogi: usi.map(|usi| (usi, plain(text))),
        }
    }

    pub fn may_be_chess(&self) -> bool {
        self.chess.is_some()
    }

    pub fn is_castling(&self) -> bool {
        matches!(self.chess, Some((San::Castling { .. }, _)))
    }

    /// Its text, if that is a move of chess but for a piece's letter that English does not have.
    pub fn with_foreign_letter(&self) -> Option<&str> {
        let text = &self.ours.as_ref().err().filter(|_| self.chess.is_none())?.text;
        let is_foreign = |letter: char| letter.is_uppercase() && !"KQRBNP".contains(letter);
        San::parse(&text.replace(is_foreign, "Q")).map(|_| text.as_str())
    }

    /// What it means here. `B4e5` may be a Bishop's move or `b4-e5`, and `prefers_chess` decides
    /// if both are legal.
    pub fn in_position(
        &self,
        position: &Position,
        prefers_chess: bool,
    ) -> Result<Action, ParseActionError> {
        if position.rules().set() == PieceSet::Shogi {
            let Some((usi, text)) = &self.shogi else { return self.ours.clone() };
            let found = usi.complete(position).map_err(|fault| ParseActionError::new(text, fault));
            return Ok(Action::Move(found?));
        }
        let is_legal = |action: &Action| position.check(action).is_ok();
        // Unless it can only be a pawn's move, a bare square is a drop that lacks its sign.
        let reads_pawns = || {
            !position.drops_are_open()
                && position.board().kinds(position.turn()).contains(Kind::Pawn)
        };
        let applies =
            |(_, text): &&(San, String)| !text.starts_with(char::is_lowercase) || reads_pawns();
        let Some((san, text)) = self.chess.as_ref().filter(applies) else {
            return self.ours.clone();
        };
        let chess = || match san.complete(position) {
            Ok(found) => Ok(Action::Move(found)),
            Err(fault) => Err(ParseActionError::new(text, fault)),
        };
        match &self.ours {
            Ok(ours) if is_legal(ours) && !prefers_chess => Ok(ours.clone()),
            Ok(ours) => Ok(chess().ok().filter(is_legal).unwrap_or_else(|| ours.clone())),
            Err(error) if position.check_moving_is_open() == Err(IllegalAction::StillDropping) => {
                Err(error.clone())
            }
            Err(_) => chess(),
        }
    }
}

/// A move read as the list of moves writes it, where any piece's code is its letter: `Sf3`, `e8=D`.
pub(super) fn read_with_codes(
    text: &str,
    position: &Position,
) -> Option<Result<Action, ParseActionError>> {
    let catalogue = position.rules().catalogue();
    let san = San::parse_with(text, |text| {
        let rest = text.strip_prefix(|c: char| c.is_ascii_uppercase())?;
        Some((catalogue.find(&text[..1])?, rest))
    })?;
    Some(san.complete(position).map(Action::Move).map_err(|why| ParseActionError::new(text, why)))
}

fn split_piece(text: &str) -> Option<(Kind, &str)> {
    PIECES.iter().find_map(|&(signs, kind)| Some((kind, text.strip_prefix(|c| signs.contains(c))?)))
}

fn file_of(letter: u8) -> Option<u8> {
    letter.checked_sub(b'a').filter(|&file| file < Square::MAX_SIDE)
}

impl San {
    fn parse(text: &str) -> Option<San> {
        San::parse_with(text, split_piece)
    }

    fn parse_with(text: &str, split_piece: impl Fn(&str) -> Option<(Kind, &str)>) -> Option<San> {
        if is_longer(text, MAX_LENGTH) {
            return None;
        }
        let text = plain(text).replace(|c| " -x:=+#!?".contains(c), "");
        if text.bytes().all(|byte| b"Oo0".contains(&byte)) && (2..=3).contains(&text.len()) {
            return Some(San::Castling { toward_later_files: text.len() == 2 });
        }
        let (kind, text) = split_piece(&text).unwrap_or((Kind::Pawn, &text));
        let (squares, promotion) = text.split_at(text.rfind(|c: char| c.is_ascii_digit())? + 1);
        let promotion = match split_piece(&promotion.to_ascii_uppercase()) {
            Some((kind, "")) => Some(kind),
            _ if promotion.is_empty() => None,
            _ => return None,
        };
        let (origin, to) = squares.split_at(squares.rfind(|c: char| c.is_ascii_lowercase())?);
        let file = origin.bytes().next().and_then(file_of);
        let rank = match &origin[usize::from(file.is_some())..] {
            "" => None,
            digits => Some(digits.parse::<u8>().ok()?.checked_sub(1)?),
        };
        Some(San::Move { kind, file, rank, to: to.parse().ok()?, promotion })
    }

    /// The one move that fits. It is illegal only if none is legal, so that playing it says why.
    fn complete(self, position: &Position) -> Result<Move, ActionSyntax> {
        let (kind, file, rank, to, promotion) = match self {
            San::Castling { .. } if !position.rules().castling => {
                return Err(ActionSyntax::NoCastling);
            }
            San::Castling { toward_later_files } => {
                let castling = position.chess().castling_move(toward_later_files);
                return castling.ok_or(ActionSyntax::NoRoomToCastle);
            }
            San::Move { kind, file, rank, to, promotion } => (kind, file, rank, to, promotion),
        };
        let us = position.turn();
        // A pawn that captures names its file.
        let file = file.or((kind == Kind::Pawn).then_some(to.file()));
        let mut legal = Vec::new();
        let mut illegal = Vec::new();
        for (from, unit) in position.board().units() {
            if unit == Unit::new(us, kind)
                && file.is_none_or(|file| file == from.file())
                && rank.is_none_or(|rank| rank == from.rank())
            {
                let candidate = Move::Normal { from, to, promotion };
                match position.check(&Action::Move(candidate)) {
                    Ok(()) => legal.push(candidate),
                    Err(IllegalAction::OutOfReach { .. }) => {}
                    Err(_) => illegal.push(candidate),
                }
            }
        }
        let catalogue = position.rules().catalogue();
        match (&legal[..], illegal.first()) {
            (&[only], _) | ([], Some(&only)) => Ok(only),
            ([], None) => {
                Err(ActionSyntax::NoMover { color: us, piece: catalogue.name_of(kind), to })
            }
            ([one, other, ..], _) => Err(ActionSyntax::Ambiguous {
                one: catalogue.spell(one).to_string(),
                other: catalogue.spell(other).to_string(),
            }),
        }
    }
}

impl Position {
    /// Reads an action, with the codes of these rules' pieces, or a move as chess players write it:
    /// `Nf3`, `exd5`, `Ng1-f3`, `O-O`. Under `set=shogi` it reads USI's `7g7f` and `P*5e` instead.
    /// The action may still be illegal.
    ///
    /// ```
    /// # use gochess::Position;
    /// let rules = "size=8,castling=yes".parse()?;
    /// let position = Position::from_text(rules, "4k3/8/8/8/8/8/8/4K2R w K - 0 1")?;
    /// assert_eq!(position.parse_action("O-O")?.to_string(), "e1-g1");
    /// assert_eq!(position.parse_action("Rh8+")?.to_string(), "h1-h8");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parse_action(&self, text: &str) -> Result<Action, ParseActionError> {
        Written::new(text, self.rules().catalogue()).in_position(self, false)
    }
}

impl Played {
    /// A move in short algebraic notation, with the piece's code as its letter: `Nxe5+`, `FU@e5`.
    /// It is for people to read: records keep the action. `None` for any other action.
    ///
    /// ```
    /// # use gochess::Position;
    /// let mut position = Position::from_text("size=8".parse()?, "4k3/8/8/8/8/8/8/4K2R w chess")?;
    /// let played = position.play(&"h1-h8".parse()?)?;
    /// assert_eq!(played.san(position.rules().catalogue()).unwrap(), "Rh8+");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn san(&self, catalogue: &Catalogue) -> Option<String> {
        let Action::Move(chosen) = self.action else { return None };
        let text = match chosen {
            Move::Put { .. } => catalogue.spell(&chosen).to_string(),
            Move::Normal { from, to, .. } if self.rook.is_some() => {
                String::from(if to.file() > from.file() { "O-O" } else { "O-O-O" })
            }
            Move::Normal { from, to, promotion } => {
                let kind = self.moved?.kind()?;
                let letter = letter_of(kind, catalogue);
                let origin = self.origin(kind, from);
                let capture = if self.captured.is_empty() { "" } else { "x" };
                let promotion = promotion.map(|kind| format!("={}", catalogue[kind].code()));
                format!("{letter}{origin}{capture}{to}{}", promotion.unwrap_or_default())
            }
        };
        Some(text + self.check_sign())
    }

    /// As much of the mover's square as tells it from its rivals. A pawn that captures names its file.
    fn origin(&self, kind: Kind, from: Square) -> String {
        let square = from.to_string();
        let (file, rank) = square.split_at(1);
        let names_file = kind == Kind::Pawn && !self.captured.is_empty();
        let origin = if self.rivals.is_empty() && !names_file {
            ""
        } else if self.rivals.iter().all(|rival| rival.file() != from.file()) {
            file
        } else if self.rivals.iter().all(|rival| rival.rank() != from.rank()) && !names_file {
            rank
        } else {
            &square
        };
        origin.to_owned()
    }

    fn check_sign(&self) -> &'static str {
        match self.outcome {
            Some(outcome) if outcome.reason == Reason::Checkmate => "#",
            _ if self.check => "+",
            _ => "",
        }
    }
}

/// A code with a digit stands in brackets, or `R3e5` would be a Rook's move from the third rank.
fn letter_of(kind: Kind, catalogue: &Catalogue) -> String {
    match catalogue[kind].code() {
        _ if kind == Kind::Pawn => String::new(),
        code if code.contains(|sign: char| sign.is_ascii_digit()) => format!("({code})"),
        code => code.to_owned(),
    }
}
