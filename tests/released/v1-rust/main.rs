//! The whole public API of version 1, as a program that uses it. Compiling it is the test.

#![allow(dead_code)]

#[macro_use]
mod claims;

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::Sum;
use std::ops::{Add, Not};
use std::str::FromStr;

use claims::Named;
use gochess::*;
use strum::{ParseError, VariantNames};

const _: Vector = (0_i8, 0_i8);
const _: () = {
    let mut number = 0;
    while number < 37 {
        assert!(Kind::ALL[number] as usize == number);
        number += 1;
    }
};
const _: () = assert!(matches!(Color::ALL, [Color::White, Color::Black]));

traits!(Atoms { Copy, Debug, Default, Eq, Hash, Display, Add<Output = Atoms>, Sum });
fields!(Atoms { wazirs: u16, ferzes: u16 });
functions! { Atoms {
    const fn new(wazirs: u16, ferzes: u16) -> Atoms;
    const fn total(this: Atoms) -> u16;
    fn checked_sub(this: Atoms, cost: Atoms) -> Option<Atoms>;
    fn shortfall(this: Atoms, cost: Atoms) -> Atoms;
    fn in_words(this: Atoms) -> String;
} }

traits!(Kind { Copy, Debug, Ord, Hash, Display });
variants! { exhaustive numbered enum Kind {
    Ferz, Wazir, Alfil, Elephant, Bishop3, Shaman, Bishop, BentShaman, Oliphant, TwistedKnight,
    Bishop9, Dabbabah, Warmachine, Rook3, Hero, Rook, BentHero, LightningWarmachine, FlexibleKnight,
    Rook9, Pawn, Horse, WazirFirstKnight, FerzFirstKnight, Knight, Guard, King, HighPriestess,
    Minister, WarElephant, JumpingGeneral, Archbishop, Chancellor, Queen, ParallelGeneral, Amazon,
    ZigzagGeneral,
} }
const _: [Kind; 37] = Kind::ALL;
functions! { Kind {
    fn from_code(code: &str) -> Option<Kind>;
    fn code(this: Kind) -> &'static str;
    fn name(this: Kind) -> &'static str;
    const fn is_atom(this: Kind) -> bool;
    fn paths(this: Kind) -> Vec<Path>;
    fn description(this: Kind) -> String;
    fn worth(this: Kind) -> Option<f64>;
} }

traits!(KindSet { Copy, Debug, Default, Eq, Hash, FromIterator<Kind> });
functions! { KindSet {
    const fn contains(this: KindSet, kind: Kind) -> bool;
    const fn is_empty(this: KindSet) -> bool;
    fn iter(this: KindSet) -> impl Iterator<Item = Kind> + Clone;
} }

traits!(Manner { Copy, Debug, Eq, Named });
variants!(numbered enum Manner { Step, Jump, Slide, TwoLegs, MoveOnly, CaptureOnly });

traits!(Path { Copy, Debug, Eq });
fields!(Path { to: Vector, via: Option<Vector>, manner: Manner, .. });

traits!(Board { Clone, Debug, Eq });
functions! { Board {
    fn size(this: &Board) -> u8;
    fn contains(this: &Board, square: Square) -> bool;
    fn squares(this: &Board) -> impl Iterator<Item = Square> + use<>;
    fn unit_at(this: &Board, square: Square) -> Option<Unit>;
    fn units(this: &Board) -> impl Iterator<Item = (Square, Unit)>;
    fn king(this: &Board, color: Color) -> Option<Square>;
} }

traits!(Color { Copy, Debug, Eq, Hash, Display, Not<Output = Color> });
variants!(exhaustive numbered enum Color { White, Black });
const _: [Color; 2] = Color::ALL;

traits!(Form { Copy, Debug, Eq, Display });
variants!(exhaustive enum Form { Kind(Kind), Pile(Atoms) });

traits!(Square { Copy, Debug, Ord, Hash, Display, FromStr<Err = ParseActionError> });
const _: u8 = Square::MAX_SIDE;
functions! { Square {
    const fn new(file: u8, rank: u8) -> Option<Square>;
    const fn file(this: Square) -> u8;
    const fn rank(this: Square) -> u8;
} }

traits!(Unit { Copy, Debug, Eq, Display });
fields!(Unit { color: Color, form: Form });
functions! { Unit {
    const fn new(color: Color, kind: Kind) -> Unit;
    const fn kind(this: Unit) -> Option<Kind>;
} }

traits!(Choice { Copy, Debug });
fields!(Choice { value: &'static str, sentence: &'static str, .. });

traits!(Domain { Copy, Debug });
variants! { enum Domain {
    Words, Number { min: u16, max: u16, sentence: &'static str }, Flags(&'static [Choice]),
} }

const _: &[RuleOption] = OPTIONS;

const _: &[Preset] = PRESETS;

traits!(Preset { Copy, Debug });
fields!(Preset { name: &'static str, rules: &'static str, description: &'static str, .. });

traits!(RuleOption { Copy, Debug });
fields! { RuleOption {
    key: &'static str, label: &'static str, section: Section, words: &'static [Choice],
    domain: Domain, ..
} }
functions! { RuleOption {
    fn expected(this: &RuleOption) -> String;
} }

traits!(Rules { Clone, Debug, Default, Eq, Display, FromStr<Err = RulesError> });
functions! { Rules {
    fn new(settings: Settings) -> Result<Rules, RulesError>;
    fn settings(this: &Rules) -> &Settings;
    fn size(this: &Rules) -> u8;
    fn home(this: &Rules) -> u8;
    fn cost(this: &Rules, kind: Kind) -> Atoms;
    fn atoms_in(this: &Rules, form: Form) -> Atoms;
    fn buildable(this: &Rules) -> KindSet;
} }

traits!(RulesError { Clone, Eq, Error, Named, VariantNames });
variants! { enum RulesError {
    RulesTooLong(usize), UnknownPreset(String), MisplacedPreset(String), UnknownOption(String),
    BadValue { key: String, value: String, expected: String },
    ConflictingOptions { settings: Vec<String>, why: &'static str },
} }
functions! { RulesError {
    fn code(this: &RulesError) -> &'static str;
    fn keys(this: &RulesError) -> Vec<&str>;
} }

traits!(Section { Copy, Debug, Eq, Named });
variants!(numbered enum Section { Game, Drop, Combine, Chess });

traits!(Settings { Clone, Debug, Default, Eq, Display, FromStr<Err = RulesError> });
functions! { Settings {
    fn set(this: &mut Settings, key: &str, value: &str) -> Result<(), RulesError>;
    fn get(this: &Settings, key: &str) -> Option<String>;
    fn default_of(this: &Settings, option: &RuleOption) -> String;
    fn cost(this: &Settings, kind: Kind) -> Atoms;
    fn default_cost(this: &Settings, kind: Kind) -> Atoms;
    fn cap(this: &Settings, kind: Kind) -> Option<u8>;
    fn kinds(this: &Settings) -> KindSet;
    fn has_effect(this: &Settings, option: &RuleOption) -> bool;
    fn sentence(this: &Settings, option: &RuleOption) -> String;
} }

traits!(Action { Clone, Debug, Ord, Hash, Display, FromStr<Err = ParseActionError> });
variants! { exhaustive enum Action {
    Drop(Square), Move(Move), Combine(Combination), Pass, Resign, Draw,
} }

traits!(Check { Copy, Debug, Eq });
fields!(Check { from: Square, via: Option<Square>, to: Square, .. });

traits!(Combination { Clone, Debug, Ord, Hash, Display });
const _: usize = Combination::MAX_UNITS;
functions! { Combination {
    fn new(source: Source, outputs: Vec<(Square, Kind)>) -> Combination;
    fn source(this: &Combination) -> &Source;
    fn outputs(this: &Combination) -> &[(Square, Kind)];
} }

traits!(Dangers { Clone, Debug, Default, Eq });
fields!(Dangers { attacked: Vec<Square>, hanging: Vec<Square>, atari: Vec<Square>, .. });

traits!(Diagram { Clone, Debug, Eq, Display, FromStr<Err = PositionError> });
fields!(Diagram { size: u8, units: Vec<(Square, Unit)>, turn: Color, phase: Phase });

traits!(Extension { Clone, Debug, Eq });
fields!(Extension { piece: Kind, atom: Kind, squares: Vec<Square>, .. });

traits!(IllegalAction { Clone, Eq, Error, Named, VariantNames });
variants! { enum IllegalAction {
    GameOver, GameTooLong(usize), TooManyVariations(usize), OffBoard(Square), EmptySquare(Square),
    NotYours(Square, Color), Occupied(Square), DropsOver, PairUnfinished, HomeStoneOwed, EnemyHome,
    Suicide(Square), Ko, Superko, NoPassing, StillDropping, PileCannotMove, KingMustWait,
    OutOfReach(Kind, Square, Square), Blocked(Square, Square), NoCaptureYet, PassiveAtom,
    NoRetaliation, KinglessCapture, PawnNeedsVictim, PawnZone, PawnOnLastRank, PromotionNeeded,
    NotAPromotion, BadPromotion(Kind), NothingToPromoteTo, KingInCheck(Form, Square),
    KingOpenToRetaliation(Square), Truce { attacker: Form, square: Square, king: Color }, Grace,
    CombiningOver, CombiningInCheck, NoAdjacency, NoStacking, NoCatalysts, LoneCatalysis, UnitCount,
    RepeatedSquare(Square), KingCannotCombine, NotTouching,
    AtomsMismatch { held: Atoms, needed: Atoms }, PileTooLarge, NothingChanges, PieceToPiece,
    FissionForbidden(String), KingFirst(Atoms), SecondKing, NotInThisGame(Kind),
    CapReached(Kind, u8), Ladder(Kind, u16), AtomsRemoved, BadPlacement(Square),
    MeetingSquareEmpty(Square), NoRoom, NoSuchPiece(Atoms),
} }
functions! { IllegalAction {
    fn code(this: &IllegalAction) -> &'static str;
} }

traits!(Move { Copy, Debug, Ord, Hash, Display });
fields!(Move { from: Square, to: Square, promotion: Option<Kind> });
functions! { Move {
    const fn new(from: Square, to: Square) -> Move;
} }

traits!(Offer { Clone, Debug, Eq });
fields!(Offer { outputs: Vec<Kind>, combinations: Vec<Combination>, .. });

traits!(Outcome { Copy, Debug, Eq, Display });
fields!(Outcome { winner: Option<Color>, reason: Reason });

traits!(PassRisk { Copy, Debug, Eq, Named });
variants!(numbered enum PassRisk { Loses, Draws, AtOpponentsMercy });

traits!(PerftError { Copy, Eq, Error, Named, VariantNames });
variants!(numbered enum PerftError { NotChess, BadDepth });
functions! { PerftError {
    fn code(this: &PerftError) -> &'static str;
} }

traits! { Phase {
    Copy, Debug, Eq, Display, FromStr<Err = ParseError>, TryFrom<&'static str, Error = ParseError>,
    Named,
} }
variants!(exhaustive numbered enum Phase { Drop, Combine, Chess, Together });
functions! { Phase {
    const fn is_before_chess(this: Phase) -> bool;
} }

traits!(Played { Clone, Debug, Eq });
fields! { Played {
    action: Action, color: Color, phase: Phase, moved: Option<Unit>, via: Option<Square>,
    placed: Vec<(Square, Unit)>, used: Vec<(Square, Unit)>, captured: Vec<(Square, Unit)>,
    cleared: Vec<(Square, Unit)>, new_phase: Option<Phase>, check: bool, outcome: Option<Outcome>,
    ..
} }

traits!(Position { Clone, Debug, Eq, Display });
functions! { Position {
    fn checkers(this: &Position) -> Vec<Square>;
    fn is_check(this: &Position) -> bool;
    fn chain_of(this: &Position, inputs: &[Square]) -> Source;
    fn sources(this: &Position, squares: &[Square]) -> Result<Vec<Source>, IllegalAction>;
    fn offers(this: &Position, source: &Source) -> Result<Vec<Offer>, IllegalAction>;
    fn stack_targets(this: &Position, from: Square) -> Vec<Square>;
    fn allows_fission(this: &Position, source: &Source) -> bool;
    fn extensions(this: &Position, squares: &[Square]) -> Vec<Extension>;
    fn sites(this: &Position, piece: Kind) -> Vec<Source>;
    fn buildable_now(this: &Position) -> KindSet;
    fn workbench(this: &Position, source: &Source, outputs: &[Kind], placed: &[Square])
        -> Result<Workbench, IllegalAction>;
    fn dangers(this: &Position, color: Color) -> Dangers;
    fn checks(this: &Position) -> Vec<Check>;
    fn mark_at(this: &Position, point: Square) -> Kind;
    fn is_home(this: &Position, color: Color, square: Square) -> bool;
    fn next_stone(this: &Position) -> Option<Stone>;
    fn homes_matter(this: &Position) -> bool;
    fn check_drop(this: &Position, point: Square) -> Result<Vec<Square>, IllegalAction>;
    fn promotions(this: &Position, color: Color) -> KindSet;
    fn perft(this: &Position, depth: u32) -> Result<u64, PerftError>;
    fn new(rules: Rules) -> Position;
    fn rules(this: &Position) -> &Rules;
    fn board(this: &Position) -> &Board;
    fn phase(this: &Position) -> Phase;
    fn turn(this: &Position) -> Color;
    fn outcome(this: &Position) -> Option<Outcome>;
    fn atoms(this: &Position, color: Color) -> Atoms;
    fn legal_actions(this: &Position) -> Vec<Action>;
    fn legal_moves(this: &Position) -> Vec<Move>;
    fn legal_moves_from(this: &Position, from: Square) -> Vec<Move>;
    fn check(this: &Position, action: &Action) -> Result<(), IllegalAction>;
    fn play(this: &mut Position, action: &Action) -> Result<Played, IllegalAction>;
    fn king_shortfall(this: &Position, color: Color) -> Atoms;
    fn pass_risk(this: &Position) -> Option<PassRisk>;
    fn reach(this: &Position, from: Square) -> Reach;
    fn retaliation(this: &Position) -> Option<Square>;
    fn drops_are_open(this: &Position) -> bool;
    fn stones_left(this: &Position) -> Option<u32>;
    fn turns_left(this: &Position, color: Color) -> Option<u32>;
    fn grace_left(this: &Position, color: Color) -> u8;
    fn check_moving_is_open(this: &Position) -> Result<(), IllegalAction>;
    fn check_combining_is_open(this: &Position) -> Result<(), IllegalAction>;
    fn from_diagram(rules: Rules, diagram: Diagram) -> Result<Position, PositionError>;
    fn diagram(this: &Position) -> Diagram;
    fn from_text(rules: Rules, text: &str) -> Result<Position, PositionError>;
    fn text_has_castling(text: &str) -> bool;
    fn search(this: &Position, options: &SearchOptions, clock: &dyn Fn() -> f64)
        -> Result<Advice, SearchError>;
} }

traits!(PositionError { Clone, Eq, Error, Named, VariantNames });
variants! { enum PositionError {
    PositionTooLong(usize), PositionSyntax(String),
    RankWidth { rank: usize, squares: usize, ranks: usize },
    WrongSize { found: usize, expected: u8 }, BadSquare(Square), BadPile(Square),
    NoSuchPhase(Phase), TwoKings(Color, Square, Square), MissingKing(Color), UnpromotedPawn(Square),
    OppositeCheck(Color, Square), BrokenTruce(Color, Square),
    ImpossibleField(&'static str, &'static str),
} }
functions! { PositionError {
    fn code(this: &PositionError) -> &'static str;
    fn squares(this: &PositionError) -> Vec<Square>;
} }

traits!(Reach { Clone, Debug, Default, Eq });
fields!(Reach { moves: Vec<Square>, attacks: Vec<Square>, .. });

traits! { Reason {
    Copy, Debug, Eq, Display, FromStr<Err = ParseError>, TryFrom<&'static str, Error = ParseError>,
    Named,
} }
variants! { numbered enum Reason {
    Checkmate, Stalemate, Material, Repetition, Quiet, Resignation, Agreement, NoKing,
} }

traits!(Source { Clone, Debug, Ord, Hash });
variants! { exhaustive enum Source {
    Chain { inputs: Vec<Square>, catalysts: Vec<Square> }, Stack { from: Square, to: Square },
} }
functions! { Source {
    fn inputs(this: &Source) -> Vec<Square>;
    fn catalysts(this: &Source) -> &[Square];
} }

traits!(Stone { Copy, Debug, Eq, Named });
variants!(numbered enum Stone { Single, First, Second, SecondHome });

traits!(Workbench { Clone, Debug, Eq });
fields! { Workbench {
    pool: Atoms, choices: KindSet, squares: Vec<Square>, combination: Option<Combination>, ..
} }

traits!(Game { Clone, Debug, Eq, From<Position> });
const _: usize = Game::MAX_ACTIONS;
const _: usize = Game::MAX_CONTINUATIONS;
const _: usize = Game::MAX_NESTING;
functions! { Game {
    fn tags(this: &Game) -> impl Iterator<Item = (&str, &str)>;
    fn set_tag(this: &mut Game, name: &str, value: Option<&str>) -> Result<(), NoteError>;
    fn comments(this: &Game) -> &[String];
    fn set_comment(this: &mut Game, index: usize, text: &str) -> Result<(), NoteError>;
    fn variations(this: &Game) -> Vec<Variation<'_>>;
    fn branch(this: &mut Game, at: usize) -> Result<(), VariationError>;
    fn follow(this: &mut Game, index: usize) -> Result<(), VariationError>;
    fn remove_variation(this: &mut Game, index: usize) -> Result<(), VariationError>;
    fn new(rules: Rules) -> Game;
    fn start(this: &Game) -> &Position;
    fn position(this: &Game) -> &Position;
    fn history(this: &Game) -> impl DoubleEndedIterator<Item = &Played> + ExactSizeIterator;
    fn check(this: &Game, action: &Action) -> Result<(), IllegalAction>;
    fn play<'a>(this: &'a mut Game, action: &Action) -> Result<&'a Played, IllegalAction>;
    fn undo(this: &mut Game) -> Option<Played>;
    fn link(this: &Game) -> String;
    fn from_link(text: &str) -> Result<Game, ReadError>;
    fn open(bytes: &[u8], rules: &Rules) -> Result<Game, ReadError>;
    fn record(this: &Game) -> String;
    fn from_record(text: &str) -> Result<Game, ReadError>;
    fn from_sgf(bytes: &[u8], rules: &Rules, moves: Option<usize>) -> Result<Game, ReadError>;
} }

traits!(NoteError { Clone, Eq, Error, Named });
variants! { enum NoteError {
    TagName, ReservedTag(&'static str), BadResult,
    WrongResult { claimed: &'static str, actual: &'static str }, CommentIndex(usize), NotesTooLong,
} }
functions! { NoteError {
    fn code(this: &NoteError) -> &'static str;
} }

traits!(Variation<'static> { Copy, Debug, Eq });
functions! { Variation {
    fn at(this: Variation<'_>) -> usize;
    fn actions(this: Variation<'_>)
        -> impl DoubleEndedIterator<Item = &Played> + ExactSizeIterator;
    fn comments(this: Variation<'_>)
        -> impl DoubleEndedIterator<Item = &str> + ExactSizeIterator;
    fn variations(this: Variation<'_>) -> Vec<Variation<'_>>;
} }

traits!(VariationError { Clone, Eq, Error, Named });
variants!(
    enum VariationError {
        BranchIndex(usize),
        VariationIndex(usize),
    }
);
functions! { VariationError {
    fn code(this: &VariationError) -> &'static str;
} }

traits!(Format { Copy, Debug, Eq, Named });
variants!(numbered enum Format { Link, Record, Sgf, Position });

traits!(Identity { Copy, Debug, Eq });
fields!(Identity { format: Format, moves: Option<usize>, castling: bool, .. });
functions! { Identity {
    fn of(bytes: &[u8]) -> Result<Identity, ReadError>;
} }

traits!(ParseActionError { Clone, Eq, Error });
functions! { ParseActionError {
    fn code(this: &ParseActionError) -> &'static str;
} }

traits! { ReadError {
    Clone, Eq, Error, From<NoteError>, From<PositionError>, From<RulesError>,
    From<ParseActionError>,
} }
functions! { ReadError {
    fn code(this: &ReadError) -> &'static str;
    fn line(this: &ReadError) -> Option<usize>;
} }

traits!(Advice { Clone, Debug, Eq });
fields! { Advice {
    action: Action, score: i32, mate: Option<i32>, depth: u32, nodes: u64, line: Vec<Action>, ..
} }

traits!(SearchError { Copy, Eq, Error, Named, VariantNames });
variants!(numbered enum SearchError { GameOver, BadLevel, BadTime, BadNodes });
functions! { SearchError {
    fn code(this: &SearchError) -> &'static str;
} }

traits!(SearchOptions { Copy, Debug, Default, PartialEq });
fields!(SearchOptions { level: u8, ms: Option<f64>, nodes: Option<u32>, seed: u64, .. });

traits!(Challenger { Clone, Debug, Eq });
fields!(Challenger { level: u8, .. });
functions! { Challenger {
    fn new(level: u8, builds: &str) -> Result<Challenger, LabError>;
    fn builds(this: &Challenger) -> String;
} }

traits!(Estimate { Copy, Debug, PartialEq });
fields!(Estimate { value: f64, interval: Option<(f64, f64)>, games: usize, .. });

traits!(Figure { Copy, Debug, PartialEq });
fields! { Figure {
    key: &'static str, section: &'static str, label: &'static str, is_share: bool,
    estimate: Estimate, ..
} }

traits!(GameId { Copy, Debug, Ord });
fields!(GameId { seed: u32, index: u32 });

traits!(LabError { Clone, Eq, Error, Named, VariantNames });
variants! { enum LabError {
    BadLevel, BadNodes, UnknownPiece(String), UnbuildablePiece(&'static str), LimitedLadder,
    ForeignGame { seed: u32, index: u32 }, RepeatedGame { seed: u32, index: u32 },
    DifferentTrials(&'static str), TooManyGames,
} }
functions! { LabError {
    fn code(this: &LabError) -> &'static str;
} }

traits!(Measures { Clone, Debug, Eq });
fields! { Measures {
    id: GameId, link: String, outcome: Option<Outcome>, challenger: Option<Color>,
    drop_turns: Option<u32>, combine_turns: Option<u32>, chess_turns: Option<u32>,
    last_build_turn: Option<u32>, is_early_mate: bool, ..
} }
functions! { Measures {
    fn side(this: &Measures, color: Color) -> &SideMeasures;
    fn winner(this: &Measures) -> Option<Color>;
    fn ending(this: &Measures) -> &'static str;
    fn is_wipe_out(this: &Measures) -> bool;
} }

traits!(PieceFigures { Copy, Debug, PartialEq });
fields!(PieceFigures { kind: Kind, per_army: Estimate, armies: Estimate, .. });

traits!(Players { Clone, Debug, Default, Eq });
fields!(Players { nodes: u32, level: u8, challenger: Option<Challenger>, .. });

traits!(SideMeasures { Clone, Debug, Eq });
fields!(SideMeasures { dropped: u32, lost: u32, left_over: Option<u32>, .. });
functions! { SideMeasures {
    fn built(this: &SideMeasures, kind: Kind) -> u32;
    fn army(this: &SideMeasures) -> impl Iterator<Item = (Kind, u32)>;
    fn is_wiped_out(this: &SideMeasures) -> bool;
} }

traits!(Trial { Clone, Debug, Eq });
const _: usize = Trial::MAX_ACTIONS;
const _: usize = Trial::MAX_GAMES;
functions! { Trial {
    fn csv(trials: &[Trial]) -> String;
    fn figures(this: &Trial) -> Vec<Figure>;
    fn pieces(this: &Trial) -> Vec<PieceFigures>;
    fn new(rules: Rules, players: Players) -> Result<Trial, LabError>;
    fn rules(this: &Trial) -> &Rules;
    fn players(this: &Trial) -> &Players;
    fn games(this: &Trial) -> impl ExactSizeIterator<Item = &Measures>;
    fn play(this: &Trial, id: GameId) -> Game;
    fn add(this: &mut Trial, id: GameId, game: &Game) -> Result<(), LabError>;
    fn merge(this: &mut Trial, other: Trial) -> Result<(), LabError>;
} }
