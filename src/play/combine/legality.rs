//! Judging one combination.

use super::Combiner;
use crate::board::{Board, Cell, Form, Offset, Square, SquareSet, Unit};
use crate::catalogue::{Atoms, Kind, Mode};
use crate::play::illegal::{IllegalAction, own_unit, require};
use crate::play::{Attacks, Combination, Source};

impl Combiner<'_> {
    pub fn check(&self, combination: &Combination) -> Result<(), IllegalAction> {
        let source = combination.source();
        let outputs = combination.outputs();
        self.check_source(source)?;
        let recipe = self.recipe(source);
        if outputs.is_empty() && matches!(source, Source::Stack { .. }) {
            require(Atoms::PER_UNIT.contains(&recipe.pool.total()), IllegalAction::PileTooLarge)?;
            require(!self.atoms_have_left(), IllegalAction::AtomsRemoved)?;
        } else {
            let kinds: Vec<_> = outputs.iter().map(|&(_, kind)| kind).collect();
            recipe.check(&kinds)?;
            self.check_placement(source, outputs)?;
        }
        Attacks { rules: self.rules, board: &self.board_after(combination) }
            .check_kings(self.schedule)
    }

    /// Whether these units may come together now, whatever they might become.
    pub(super) fn check_source(&self, source: &Source) -> Result<(), IllegalAction> {
        self.check_is_open()?;
        let inputs = source.inputs();
        let catalysts = source.catalysts();
        let counts_fit = (1..=Combination::MAX_UNITS).contains(&inputs.len())
            && catalysts.len() <= Combination::MAX_UNITS;
        require(counts_fit, IllegalAction::UnitCount)?;
        let members = [&inputs, catalysts].concat();
        check_distinct(members.iter().copied())?;
        for &square in &members {
            require(
                own_unit(self.board, self.schedule.turn, square)?.kind() != Some(Kind::King),
                IllegalAction::KingCannotCombine,
            )?;
        }
        match *source {
            Source::Stack { from, to } => self.check_stacking_move(from, to),
            Source::Chain { .. } => {
                require(self.rules.adjacency || inputs.len() == 1, IllegalAction::NoAdjacency)?;
                require(self.rules.catalysts || catalysts.is_empty(), IllegalAction::NoCatalysts)?;
                require(inputs.len() > 1 || catalysts.is_empty(), IllegalAction::LoneCatalysis)?;
                require(self.are_linked(&members, &[]), IllegalAction::NotTouching)
            }
        }
    }

    pub(super) fn check_stacking_move(
        &self,
        from: Square,
        to: Square,
    ) -> Result<(), IllegalAction> {
        require(self.rules.stacking, IllegalAction::NoStacking)?;
        match own_unit(self.board, self.schedule.turn, from)?
            .kind()
            .ok_or(IllegalAction::PileCannotMove)?
        {
            Kind::Pawn => {
                let one_step = from + Offset::new((0, self.schedule.turn.forward())) == to;
                if !one_step {
                    return Err(IllegalAction::OutOfReach {
                        piece: self.rules.name_of(Kind::Pawn),
                        from,
                        to,
                    });
                }
                self.chess.check_pawn_arrival(to)
            }
            kind => {
                self.chess.check_route(kind, from, to, Mode::MOVE)?;
                let is_held = kind == Kind::ShogiPawn && self.schedule.phase.is_before_chess();
                if is_held { self.chess.check_pawn_zone(to) } else { Ok(()) }
            }
        }
    }

    fn check_placement(
        &self,
        source: &Source,
        outputs: &[(Square, Kind)],
    ) -> Result<(), IllegalAction> {
        check_distinct(outputs.iter().map(|&(square, _)| square))?;
        for &(square, _) in outputs {
            require(self.board.contains(square), IllegalAction::OffBoard { square })?;
        }
        if let Source::Stack { to, .. } = *source {
            let is_filled = outputs.iter().any(|&(square, _)| square == to);
            require(is_filled, IllegalAction::MeetingSquareEmpty { square: to })?;
        }
        let room = self.room_for(source, outputs.len());
        let mut board = self.board_without(source);
        for &(square, kind) in outputs {
            require(room.contains(&square), IllegalAction::BadPlacement { square })?;
            self.chess.check_site(&board, kind, square)?;
            board.put(square, Cell::of(self.schedule.turn, kind));
        }
        Ok(())
    }

    /// The squares on which so many outputs may go, the inputs' own first.
    pub fn room_for(&self, source: &Source, outputs: usize) -> Vec<Square> {
        let inputs = source.inputs();
        let centres = match *source {
            Source::Stack { to, .. } => vec![to],
            Source::Chain { .. } => inputs.clone(),
        };
        let mut room = centres.clone();
        if outputs > centres.len() {
            let mut seen = SquareSet::from_iter(room.iter().copied());
            let around = centres.iter().flat_map(|&centre| self.touching(centre));
            room.extend(around.filter(|&square| {
                (self.board.is_empty(square) || inputs.contains(&square)) && seen.insert(square)
            }));
        }
        room
    }

    /// The units that a combination puts on the board.
    pub fn results_of(&self, combination: &Combination) -> Vec<(Square, Unit)> {
        let color = self.schedule.turn;
        match (combination.source(), combination.outputs()) {
            (&Source::Stack { from, to }, []) => {
                vec![(to, Unit { color, form: Form::Pile(self.atoms_on(&[from, to])) })]
            }
            (_, outputs) => {
                outputs.iter().map(|&(square, kind)| (square, Unit::new(color, kind))).collect()
            }
        }
    }

    pub(super) fn board_without(&self, source: &Source) -> Board {
        let mut board = self.board.clone();
        for square in source.inputs() {
            board.take(square);
        }
        board
    }

    fn board_after(&self, combination: &Combination) -> Board {
        let mut board = self.board_without(combination.source());
        for (square, unit) in self.results_of(combination) {
            board.put(square, unit.into());
        }
        board
    }
}

pub(super) fn check_distinct(
    mut squares: impl Iterator<Item = Square>,
) -> Result<(), IllegalAction> {
    let mut seen = SquareSet::default();
    squares.try_for_each(|square| {
        require(seen.insert(square), IllegalAction::RepeatedSquare { square })
    })
}
