use std::{fmt, str::FromStr};

use super::action_error::{ActionPart, ActionSyntax, ParseActionError};
use super::text::{excerpt, is_longer, plain, strip_number};
use crate::board::{Color, Square};
use crate::catalogue::{Catalogue, Kind, KindSet, Spell};
use crate::play::{Action, Combination, Move, Source};

const MAX_LENGTH: usize = 1_000;

/// The unread part of a lower-case text.
struct Reader<'a>(&'a str);

/// Reads the whole of `text` with `read`.
fn parse<T>(
    text: &str,
    read: impl Fn(&mut Reader) -> Result<T, ActionSyntax>,
) -> Result<T, ParseActionError> {
    let refuse = |fault| ParseActionError::new(text, fault);
    if is_longer(text, MAX_LENGTH) {
        return Err(refuse(ActionSyntax::TooLong { limit: MAX_LENGTH }));
    }
    let lower = plain(text).to_ascii_lowercase();
    let mut reader = Reader(&lower);
    let value = read(&mut reader).map_err(refuse)?;
    if reader.0.is_empty() { Ok(value) } else { Err(refuse(reader.expected(ActionPart::End))) }
}

impl<'a> Reader<'a> {
    fn expected(&self, expected: ActionPart) -> ActionSyntax {
        match self.0 {
            "" => ActionSyntax::Missing { expected },
            rest => ActionSyntax::Unexpected { expected, found: excerpt(rest) },
        }
    }

    /// Reads a token if it comes next, and tells whether it did.
    fn eat(&mut self, token: &str) -> bool {
        let Some(rest) = self.0.strip_prefix(token) else { return false };
        self.0 = rest.trim_start();
        true
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (token, rest) = self.0.split_at(length);
        self.0 = rest.trim_start();
        token
    }

    fn square(&mut self) -> Result<Square, ActionSyntax> {
        let rank = self.0.strip_prefix(|c: char| c.is_ascii_lowercase()).and_then(strip_number);
        let (rank, rest) = rank.ok_or_else(|| self.expected(ActionPart::Square))?;
        let name = self.take(self.0.len() - rest.len());
        let rank = u8::try_from(rank).ok().and_then(|rank| rank.checked_sub(1));
        rank.and_then(|rank| Square::new(name.as_bytes()[0] - b'a', rank))
            .ok_or_else(|| ActionSyntax::NoSuchSquare { square: excerpt(name) })
    }

    fn kind(&mut self, catalogue: &Catalogue) -> Result<Kind, ActionSyntax> {
        match self.0.bytes().take_while(u8::is_ascii_alphanumeric).count() {
            0 => Err(self.expected(ActionPart::Code)),
            length => {
                let code = self.take(length);
                catalogue.find(code).ok_or_else(|| ActionSyntax::NoSuchCode {
                    code: excerpt(&code.to_ascii_uppercase()),
                })
            }
        }
    }

    fn resignation(&mut self) -> Result<Action, ActionSyntax> {
        if self.0.is_empty() {
            return Ok(Action::Resign);
        }
        let _separator = self.eat("-");
        let color = Color::ALL.into_iter().find(|color| self.eat(color.name()));
        color.map(Action::ResignAs).ok_or_else(|| self.expected(ActionPart::Color))
    }

    fn action(&mut self, catalogue: &Catalogue) -> Result<Action, ActionSyntax> {
        if self.eat("resign") {
            return self.resignation();
        }
        let words = [
            ("pass", Action::Pass),
            ("timeout-draw", Action::TimeoutDraw),
            ("timeout", Action::Timeout),
            ("draw", Action::Draw),
        ];
        if let Some((_, action)) = words.into_iter().find(|(word, _)| self.eat(word)) {
            return Ok(action);
        }
        // Chess players mark checks and their opinions.
        self.0 = self.0.trim_end_matches(['+', '#', '!', '?', ' ']);
        if self.eat("@") {
            return Ok(Action::Drop(self.square()?));
        }
        if self.0.starts_with('(') {
            return self.chain(Vec::new(), catalogue);
        }
        // Only own and shogi pieces are ever in hand.
        if let Some((code, rest)) = self.0.split_once('@')
            && let Some(kind) = catalogue.find(code.trim_end())
            && !KindSet::BUILT_IN.contains(kind)
        {
            self.0 = rest.trim_start();
            return Ok(Action::Move(Move::Put { kind, to: self.square()? }));
        }
        let from = self.square()?;
        if self.eat(">") || self.eat("->") {
            let to = self.square()?;
            let outputs =
                if self.0.is_empty() { Vec::new() } else { self.outputs(Some(to), catalogue)? };
            return Ok(Action::Combine(Combination::new(Source::Stack { from, to }, outputs)));
        }
        if self.0.starts_with(['+', '=']) {
            return self.chain(vec![from], catalogue);
        }
        let _separator = self.eat("-") || self.eat("x");
        if self.0.is_empty() {
            return Err(ActionSyntax::LoneSquare { square: from });
        }
        let to = self.square()?;
        let promotes = self.eat("=") || !self.0.is_empty();
        let promotion = if promotes { Some(self.kind(catalogue)?) } else { None };
        Ok(Action::Move(Move::Normal { from, to, promotion }))
    }

    fn chain(
        &mut self,
        mut inputs: Vec<Square>,
        catalogue: &Catalogue,
    ) -> Result<Action, ActionSyntax> {
        let mut catalysts = Vec::new();
        while inputs.len() + catalysts.len() == 0 || self.eat("+") {
            if !self.eat("(") {
                inputs.push(self.square()?);
                continue;
            }
            catalysts.push(self.square()?);
            if !self.eat(")") {
                return Err(self.expected(ActionPart::Parenthesis));
            }
        }
        let outputs = self.outputs(None, catalogue)?;
        Ok(Action::Combine(Combination::new(Source::Chain { inputs, catalysts }, outputs)))
    }

    /// A stack's only output may leave out its square, which is `meeting`.
    fn outputs(
        &mut self,
        meeting: Option<Square>,
        catalogue: &Catalogue,
    ) -> Result<Vec<(Square, Kind)>, ActionSyntax> {
        if !self.eat("=") {
            return Err(self.expected(ActionPart::Outputs));
        }
        let mut outputs = Vec::new();
        while outputs.is_empty() || self.eat("+") {
            let kind = self.kind(catalogue)?;
            let square = match meeting {
                _ if self.eat("@") => self.square()?,
                Some(square) if outputs.is_empty() && self.0.is_empty() => square,
                _ => return Err(self.expected(ActionPart::OutputSquare)),
            };
            outputs.push((square, kind));
        }
        Ok(outputs)
    }
}

impl FromStr for Square {
    type Err = ParseActionError;

    fn from_str(text: &str) -> Result<Square, ParseActionError> {
        parse(text, |reader| reader.square())
    }
}

pub(crate) fn read_action(text: &str, catalogue: &Catalogue) -> Result<Action, ParseActionError> {
    parse(text, |reader| reader.action(catalogue))
}

impl Spell for Action {
    fn spell(&self, catalogue: &Catalogue, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Action::Drop(square) => write!(f, "@{square}"),
            Action::Move(chosen) => chosen.spell(catalogue, f),
            Action::Combine(combination) => combination.spell(catalogue, f),
            Action::Pass => f.write_str("pass"),
            Action::Resign => f.write_str("resign"),
            Action::ResignAs(color) => write!(f, "resign-{}", color.name()),
            Action::Timeout => f.write_str("timeout"),
            Action::TimeoutDraw => f.write_str("timeout-draw"),
            Action::Draw => f.write_str("draw"),
        }
    }
}

impl Spell for Move {
    fn spell(&self, catalogue: &Catalogue, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Move::Normal { from, to, promotion: None } => write!(f, "{from}-{to}"),
            Move::Normal { from, to, promotion: Some(kind) } => {
                write!(f, "{from}-{to}={}", catalogue[kind].code())
            }
            Move::Put { kind, to } => write!(f, "{}@{to}", catalogue[kind].code()),
        }
    }
}

impl Spell for Combination {
    fn spell(&self, catalogue: &Catalogue, f: &mut fmt::Formatter) -> fmt::Result {
        match self.source() {
            Source::Stack { from, to } => write!(f, "{from}>{to}")?,
            Source::Chain { inputs, catalysts } => {
                let mut members = [&inputs[..], catalysts].concat();
                members.sort_unstable();
                for (index, square) in members.iter().enumerate() {
                    let (open, close) =
                        if catalysts.contains(square) { ("(", ")") } else { ("", "") };
                    write!(f, "{}{open}{square}{close}", if index == 0 { "" } else { "+" })?;
                }
            }
        }
        for (index, &(square, kind)) in self.outputs().iter().enumerate() {
            write!(f, "{}{}@{square}", if index == 0 { '=' } else { '+' }, catalogue[kind].code())?;
        }
        Ok(())
    }
}
