//! Plays what follows a record's tags: actions, comments, variations and the result.

use super::numbering::NumberCheck;
use super::tokens::{Token, Tokens};
use super::{append, claim_result};
use crate::game::Game;
use crate::notation::ReadError;
use crate::notation::error::{ReadFault, RecordSyntax, Unplayable};
use crate::notation::san::Written;
use crate::notation::text::excerpt;
use crate::play::{Action, IllegalAction, Reason};

const KING_FILE: u8 = 4;

/// A variation whose `)` is still to come.
struct Open {
    at: usize,
    /// Its place among the variations at `at`.
    place: usize,
    /// The action that it replaces, unless it follows `--`.
    replaced: Option<Action>,
}

/// A variation is played on the game itself and then taken back, so no position is copied.
pub struct Reader<'a> {
    game: &'a mut Game,
    open: Vec<Open>,
    /// Comments that stand before the first action of a variation.
    preface: String,
    /// Whether `--` has come since the last action.
    is_at_end: bool,
    /// Variations may repeat each other's actions, which the game then holds only once.
    actions_read: usize,
    /// The result that the text ends in.
    pub ending: Option<&'static str>,
    /// Whether this is an ordinary game of chess.
    pub is_chess: bool,
    pub numbers: NumberCheck,
}

impl Reader<'_> {
    pub fn new(game: &mut Game) -> Reader<'_> {
        Reader {
            game,
            open: Vec::new(),
            preface: String::new(),
            is_at_end: false,
            actions_read: 0,
            ending: None,
            is_chess: false,
            numbers: NumberCheck::default(),
        }
    }

    pub fn read(&mut self, tokens: &mut Tokens) -> Result<(), ReadError> {
        while let Some(token) = tokens.next()? {
            // People who carry on a saved game by hand leave its `*` where it is.
            let is_over = self.ending.is_some_and(|result| result != "*");
            if let Some(number) = tokens.number.filter(|_| self.open.is_empty()) {
                self.numbers.check(number, self.game)?;
            }
            let is_side_line = self.is_chess && !self.open.is_empty();
            match token {
                Token::Comment(text) => self.comment(&text)?,
                Token::Result(result) => {
                    self.check_closed()?;
                    claim_result(self.game, result)?;
                    self.ending = Some(result);
                }
                Token::Action(written, _) if is_over => {
                    let action = written.ours.ok().map(|action| self.spell(&action));
                    return Err(RecordSyntax::ActionAfterResult { action }.into());
                }
                Token::Action(written, opinion) => {
                    let action = self.complete(&written)?;
                    self.play(&action, &opinion)?
                }
                Token::Open if is_over => {
                    return Err(RecordSyntax::VariationAfterResult.into());
                }
                Token::Open => self.open()?,
                Token::Close => self.close()?,
                Token::NullMove | Token::LineEnd if is_side_line => {
                    self.comment(tokens.skip_variation()?)?;
                    self.close()?;
                }
                Token::NullMove if self.is_chess => return Err(RecordSyntax::NullMove.into()),
                Token::NullMove => return Err(RecordSyntax::StrayDashes.into()),
                Token::LineEnd => self.is_at_end = true,
                Token::Tag(name, _) => {
                    return Err(RecordSyntax::LateTag { name: excerpt(name) }.into());
                }
            }
        }
        Ok(())
    }

    pub fn check_closed(&self) -> Result<(), ReadError> {
        match self.open.is_empty() {
            true => Ok(()),
            false => Err(RecordSyntax::UnclosedVariation.into()),
        }
    }

    pub fn close_all(&mut self) -> Result<(), ReadError> {
        (0..self.open.len()).try_for_each(|_| self.close())
    }

    fn awaits_action(&self) -> bool {
        self.open.last().is_some_and(|open| open.at == self.game.history().len())
    }

    fn comment(&mut self, text: &str) -> Result<(), ReadError> {
        match self.awaits_action() {
            true => append(&mut self.preface, text),
            false => Ok(self.game.add_comment(text)?),
        }
    }

    /// What a word means in the present position.
    fn complete(&self, written: &Written) -> Result<Action, ReadError> {
        let position = self.game.position();
        if self.is_chess {
            if let Some(text) = written.with_foreign_letter() {
                return Err(RecordSyntax::ForeignLetters { text: text.to_owned() }.into());
            }
            // Only in Chess960 does a king castle from another file, and it lands elsewhere.
            let king = position.board().king(position.turn());
            let is_moved = king.is_some_and(|king| king.file() != KING_FILE);
            let action = written.in_position(position, true)?;
            let castles = written.is_castling() && position.check(&action).is_ok();
            if castles && is_moved && position.rules().size() == 8 {
                return Err(ReadFault::UnknownVariant { variant: "Chess960".to_owned() }.into());
            }
            return Ok(action);
        }
        Ok(written.in_position(position, false)?)
    }

    fn play(&mut self, action: &Action, opinion: &str) -> Result<(), ReadError> {
        self.actions_read += 1;
        if self.actions_read > Game::MAX_ACTIONS {
            return Err(
                self.illegal(action, IllegalAction::GameTooLong { limit: Game::MAX_ACTIONS })
            );
        }
        if self.is_chess && self.game.position().outcome().is_some() {
            check_undrawn(self.game, &self.spell(action))?;
        }
        self.make(action)?;
        self.is_at_end = false;
        self.game.add_comment(opinion)?;
        Ok(self.game.add_comment(&std::mem::take(&mut self.preface))?)
    }

    fn open(&mut self) -> Result<(), ReadError> {
        if self.open.len() == Game::MAX_NESTING {
            return Err(ReadFault::VariationTooDeep { limit: Game::MAX_NESTING }.into());
        }
        let last = self.game.history().next_back().filter(|_| !self.is_at_end);
        let replaced = last.map(|played| played.action.clone());
        if self.awaits_action() || replaced.is_none() && !self.is_at_end {
            return Err(RecordSyntax::MisplacedVariation.into());
        }
        let at = self.game.history().len() - usize::from(replaced.is_some());
        let place = self.game.rewind_keeping(at, usize::MAX);
        self.open.push(Open { at, place, replaced });
        Ok(())
    }

    fn close(&mut self) -> Result<(), ReadError> {
        if self.awaits_action() && self.preface.is_empty() {
            return Err(RecordSyntax::EmptyVariation.into());
        }
        let Open { at, place, replaced } =
            self.open.pop().ok_or(RecordSyntax::UnopenedVariation)?;
        self.game.rewind_keeping(at, place);
        self.is_at_end = replaced.is_none();
        if let Some(action) = replaced {
            self.make(&action)?;
        }
        // A variation without an action leaves its words to the action that it follows.
        Ok(self.game.add_comment(&std::mem::take(&mut self.preface))?)
    }

    fn make(&mut self, action: &Action) -> Result<(), ReadError> {
        self.game.play(action).map(drop).map_err(|why| self.illegal(action, why))
    }

    fn illegal(&self, action: &Action, why: IllegalAction) -> ReadError {
        Unplayable::Illegal { action: self.spell(action), why }.into()
    }

    fn spell(&self, action: &Action) -> String {
        self.game.start().rules().catalogue().spell(action).to_string()
    }
}

/// Refuses an action after a draw that other programs play past.
pub fn check_undrawn(game: &Game, action: &str) -> Result<(), Unplayable> {
    match game.position().outcome() {
        Some(outcome)
            if matches!(outcome.reason, Reason::Repetition | Reason::Quiet | Reason::Material) =>
        {
            Err(Unplayable::AfterDraw { action: excerpt(action), outcome })
        }
        _ => Ok(()),
    }
}
