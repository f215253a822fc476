//! `BOARD SIDE PHASE`, the first three fields of a position.

use std::fmt;

use super::text::{excerpt, is_longer, plain, strip_number};
use crate::board::{Color, Form, Square, Unit};
use crate::catalogue::{Atoms, Catalogue, Kind, Spell};
use crate::play::{Diagram, Held, Phase, PositionError, PositionSyntax};
use crate::rules::Rules;

/// Room for the boards that superko remembers in the longest game.
const MAX_LENGTH: usize = 1_000_000;

/// A position text cut into its fields.
pub(crate) struct Fields {
    pub diagram: Diagram,
    /// Whether it is an ordinary chess FEN, whose own fields follow the side.
    pub is_fen: bool,
    /// Whether it was an SFEN, which has been translated.
    pub is_sfen: bool,
    pub rest: Vec<String>,
}

impl Fields {
    pub fn read(text: &str, catalogue: &Catalogue) -> Result<Fields, PositionError> {
        if is_longer(text, MAX_LENGTH) {
            return Err(PositionError::PositionTooLong { limit: MAX_LENGTH });
        }
        let text = close_up(plain(text).trim_matches('"'));
        let translated = super::sfen::translate(&text, catalogue).transpose()?;
        let mut fields = translated.as_ref().unwrap_or(&text).split(' ').peekable();
        let board = fields.next().filter(|board| !board.is_empty());
        let (size, units) = read_board(board.ok_or(PositionSyntax::Empty)?, catalogue)?;
        let turn = match fields.next().map(str::to_ascii_lowercase).as_deref() {
            Some("w" | "white") => Color::White,
            Some("b" | "black") => Color::Black,
            Some(side) => {
                return Err(PositionSyntax::BadSide { text: excerpt(side) }.into());
            }
            None => return Err(PositionSyntax::NoSide.into()),
        };
        let is_castling = |field: &str| {
            field == "-"
                || field.len() <= 4 && field.chars().all(|c| "KQkqABCDEFGHabcdefgh".contains(c))
        };
        let is_fen = fields.peek().is_none_or(|field| is_castling(field));
        // Of a position that was cut short, `c` or `d` may be left, or no phase at all.
        let has_atoms = units.iter().any(|(_, unit)| unit.kind().is_none_or(Kind::is_atom));
        match (fields.peek().copied(), fields.clone().nth(1)) {
            (Some(rest @ ("c" | "ch" | "che" | "d")), None) => {
                return Err(PositionSyntax::BadPhase { text: rest.to_owned() }.into());
            }
            (None, _) if has_atoms => return Err(PositionSyntax::NoPhase.into()),
            _ => {}
        }
        let phase = match fields.next_if(|_| !is_fen) {
            None => Phase::Chess,
            Some(name) => {
                name.parse().map_err(|_| PositionSyntax::BadPhase { text: excerpt(name) })?
            }
        };
        Ok(Fields {
            diagram: Diagram { size, units, turn, phase },
            is_fen,
            is_sfen: translated.is_some(),
            rest: fields.map(str::to_owned).collect(),
        })
    }

    /// What its field `hands` says, possible or not.
    pub fn hands(&self, catalogue: &Catalogue) -> Option<Vec<Held>> {
        let field =
            self.rest.iter().rev().find_map(|field| {
                Some(field.to_ascii_lowercase().strip_prefix("hands=")?.to_owned())
            });
        field.map_or(Some(Vec::new()), |text| read_hands(&text, catalogue))
    }

    /// Whether it is a FEN that gives castling rights.
    pub fn has_castling(&self) -> bool {
        self.is_fen && self.rest.first().is_some_and(|rights| rights != "-")
    }
}

/// Reads `2FU.KI,-`: White's hand, then Black's.
pub(super) fn read_hands(text: &str, catalogue: &Catalogue) -> Option<Vec<Held>> {
    let (white, black) = text.split_once(',')?;
    let mut hands = Vec::new();
    for (color, hand) in [(Color::White, white), (Color::Black, black)] {
        for item in hand.split('.').filter(|&item| item != "-") {
            let (count, code) = strip_number(item).unwrap_or((1, item));
            hands.push(Held { color, kind: catalogue.find(code)?, count });
        }
    }
    Some(hands)
}

/// The value of the field `hands`, unless both are empty.
pub(super) fn write_hands(hands: &[Held], catalogue: &Catalogue) -> Option<String> {
    let hand = |side| {
        let held = hands.iter().filter(|held| held.color == side && held.count > 0);
        let items = held.map(|&Held { kind, count, .. }| match (count, catalogue[kind].code()) {
            (1, code) => code.to_owned(),
            (_, code) => format!("{count}{code}"),
        });
        Some(Vec::from_iter(items).join(".")).filter(|text| !text.is_empty()).unwrap_or("-".into())
    };
    Some(Color::ALL.map(hand).join(",")).filter(|text| text != "-,-")
}

/// Leaves single spaces between fields, and none around the signs within one.
fn close_up(text: &str) -> String {
    let mut closed = String::new();
    for word in text.split_whitespace() {
        if !(closed.is_empty()
            || closed.ends_with(['/', '=', ',', '{'])
            || word.starts_with(['/', '=', ',', '}']))
        {
            closed.push(' ');
        }
        closed.push_str(word);
    }
    closed
}

fn read_board(
    text: &str,
    catalogue: &Catalogue,
) -> Result<(u8, Vec<(Square, Unit)>), PositionError> {
    let ranks = text.split('/').count();
    if ranks < 5 || ranks > Square::MAX_SIDE.into() {
        return Err(PositionSyntax::RankCount { ranks }.into());
    }
    let mut units = Vec::new();
    for (mut row, rank) in text.split('/').zip((0..ranks).rev()) {
        let mut file = 0usize;
        while let Some(first) = row.chars().next() {
            if let Some((empty, rest)) = strip_number(row) {
                file = file.saturating_add(empty as usize);
                row = rest;
                continue;
            }
            let length = match first {
                '{' => row.find('}').map_or(row.len(), |end| end + 1),
                _ => first.len_utf8(),
            };
            let (token, rest) = row.split_at(length);
            row = rest;
            let unknown = || PositionSyntax::BadUnit { rank: rank + 1, text: excerpt(token) };
            let unit = read_unit(token, catalogue).ok_or_else(unknown)?;
            units.extend(
                u8::try_from(file)
                    .ok()
                    .and_then(|file| Square::new(file, rank as u8))
                    .map(|square| (square, unit)),
            );
            file = file.saturating_add(1);
        }
        if file > MAX_LENGTH {
            return Err(PositionSyntax::RankTooWide { rank: rank + 1 }.into());
        }
        if file != ranks {
            return Err(PositionError::RankWidth { rank: rank + 1, squares: file, ranks });
        }
    }
    Ok((ranks as u8, units))
}

fn read_unit(token: &str, catalogue: &Catalogue) -> Option<Unit> {
    let code = token.strip_prefix('{').map_or(Some(token), |inner| inner.strip_suffix('}'))?;
    let color = match (
        code.contains(|c: char| c.is_ascii_uppercase()),
        code.contains(|c: char| c.is_ascii_lowercase()),
    ) {
        (true, false) => Color::White,
        (false, true) => Color::Black,
        _ => return None,
    };
    let form =
        catalogue.find(code).map(Form::Kind).or_else(|| Atoms::parse(code).map(Form::Pile))?;
    Some(Unit { color, form })
}

/// Writes the unit as it stands in a board: `K`, `w`, `{ZG}`, `{2w1f}`.
impl Spell for Unit {
    fn spell(&self, catalogue: &Catalogue, f: &mut fmt::Formatter) -> fmt::Result {
        let mut code = match self.form {
            Form::Kind(kind) => catalogue[kind].code().to_owned(),
            Form::Pile(atoms) => atoms.to_string(),
        };
        if self.color == Color::Black {
            code.make_ascii_lowercase();
        }
        if code.len() == 1 { f.write_str(&code) } else { write!(f, "{{{code}}}") }
    }
}

impl Diagram {
    /// Reads a position text or a FEN, possible or not, and ignores its counters. Of `rules`, only
    /// the pieces' codes count.
    pub fn from_text(rules: &Rules, text: &str) -> Result<Diagram, PositionError> {
        Ok(Fields::read(text, rules.catalogue())?.diagram)
    }

    /// A position text with these hands, or with every right to castle that the board allows.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn to_text(&self, rules: &Rules, hands: &[Held]) -> Result<String, PositionError> {
        self.check_squares()?;
        let mut text = rules.catalogue().spell(self).to_string();
        if let Some(hands) = write_hands(hands, rules.catalogue()) {
            text += &format!(" hands={hands}");
        } else if let Ok(start) = crate::play::Position::from_diagram(rules.clone(), self.clone())
            && let Some(rights) = start.castling_field()
        {
            text += &format!(" castle={rights}");
        }
        Ok(text)
    }
}

impl Spell for Diagram {
    fn spell(&self, catalogue: &Catalogue, f: &mut fmt::Formatter) -> fmt::Result {
        for rank in (0..self.size).rev() {
            let row: Vec<_> =
                self.units.iter().filter(|(square, _)| square.rank() == rank).collect();
            let mut run = 0;
            for file in 0..self.size {
                match row.iter().find(|(square, _)| square.file() == file) {
                    None => run += 1,
                    Some((_, unit)) if run == 0 => unit.spell(catalogue, f)?,
                    Some((_, unit)) => {
                        write!(f, "{}{}", std::mem::take(&mut run), catalogue.spell(unit))?
                    }
                }
            }
            if run > 0 {
                write!(f, "{run}")?;
            }
            f.write_str(if rank > 0 { "/" } else { " " })?;
        }
        write!(f, "{} {}", if self.turn == Color::White { 'w' } else { 'b' }, self.phase)
    }
}
