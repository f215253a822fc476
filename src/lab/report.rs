//! A playtest's report, which is also its stored form. Fields are only ever added.

use serde::{Serialize, Serializer};

use super::{Challenger, Estimate, Figure, Measures, PieceFigures, Playtest, SideMeasures, Trial};
use crate::{Catalogue, Color, Phase};

pub(super) const FORMAT: &str = "gochess-playtest";
pub(super) const VERSION: u32 = 1;

/// What a playtest found, with all its games.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
struct PlaytestReport {
    #[cfg_attr(target_arch = "wasm32", tsify(type = r#""gochess-playtest""#))]
    format: &'static str,
    /// The version of this format.
    version: u32,
    /// The release of goChess that played the games.
    release: String,
    /// What the trials differ in, if they are a sweep.
    #[serde(skip_serializing_if = "Option::is_none")]
    sweep: Option<SweepReport>,
    /// One for each set of rules, or each step of the sweep.
    trials: Vec<TrialReport>,
}

/// How to show a sweep.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
struct SweepReport {
    /// The option `sweep`.
    over: String,
    /// A name for each trial.
    labels: Vec<String>,
    /// The keys of the figures to compare first.
    headlines: Vec<&'static str>,
}

/// The games under one set of rules.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
struct TrialReport {
    rules: String,
    /// Where the games begin, unless on the empty board.
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<String>,
    nodes: u32,
    level: u8,
    /// Both are null unless one player differs from the other.
    challenger_level: Option<u8>,
    challenger_builds: Option<String>,
    /// The only phase in which the challenger has its own level, if there is just one.
    #[serde(skip_serializing_if = "Option::is_none")]
    challenger_phase: Option<Phase>,
    /// The challenger's name if it is an outside player, whose level is 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    challenger_engine: Option<String>,
    /// Every figure that applies to at least one game.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "PlaytestFigure[]"))]
    figures: Vec<Figure>,
    /// Every piece but the king that was ever built.
    pieces: Vec<PlaytestPiece>,
    /// By seed, then by index.
    games: Vec<PlaytestGame>,
}

/// How often a piece was built.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
struct PlaytestPiece {
    code: &'static str,
    name: String,
    /// How many an army has.
    per_army: Estimate,
    /// The share of armies that have any.
    armies: Estimate,
}

/// One game. A phase's length is null if there was no such phase.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
struct PlaytestGame {
    seed: u32,
    index: u32,
    /// For `Game.fromLink`.
    link: String,
    challenger: Option<Color>,
    winner: Option<Color>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = r#"Reason | "unfinished""#))]
    ending: &'static str,
    drop_turns: Option<u32>,
    combine_turns: Option<u32>,
    /// The turn of the combination phase in which its last combination was made.
    last_build_turn: Option<u32>,
    /// All at once, the length of the whole game.
    chess_turns: Option<u32>,
    early_mate: bool,
    wipe_out: bool,
    /// The captures in the first ten moves of the chess phase, five by each side.
    opening_captures: Option<u32>,
    white: PlaytestSide,
    black: PlaytestSide,
}

/// One side of one game.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
struct PlaytestSide {
    /// The stones that it dropped.
    dropped: u32,
    /// The atoms that it lost to the opponent's drops.
    lost: u32,
    /// Its atoms that were in no piece when the chess phase began.
    left_over: Option<u32>,
    /// Its atoms when the drop phase ended, territory included.
    atoms: Option<u32>,
    /// Its pawns when the chess phase began.
    pawns: Option<u32>,
    /// How many it built of each piece but the king, by code.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, number>"))]
    #[serde(serialize_with = "as_map")]
    army: Vec<(&'static str, u32)>,
}

fn as_map<S: Serializer>(pairs: &[(&str, u32)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().copied())
}

/// Gives its report: the findings, and all the games.
impl Serialize for Playtest {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let sweep = self.sweep.as_ref().map(|sweep| {
            let label = |(index, trial)| {
                sweep.label(index, trial).unwrap_or_else(|| format!("Trial {}", index + 1))
            };
            let labels = self.trials.iter().enumerate().map(label).collect();
            SweepReport { over: sweep.to_string(), labels, headlines: sweep.headlines().into() }
        });
        let report = PlaytestReport {
            format: FORMAT,
            version: VERSION,
            release: self.release.clone(),
            sweep,
            trials: self.trials.iter().map(TrialReport::new).collect(),
        };
        report.serialize(serializer)
    }
}

impl PlaytestSide {
    fn new(side: &SideMeasures, catalogue: &Catalogue) -> PlaytestSide {
        let SideMeasures { dropped, lost, left_over, atoms, pawns, .. } = *side;
        PlaytestSide {
            dropped,
            lost,
            left_over,
            atoms,
            pawns,
            army: side.army().map(|(kind, count)| (catalogue[kind].code(), count)).collect(),
        }
    }
}

impl PlaytestGame {
    fn new(game: &Measures, catalogue: &Catalogue) -> PlaytestGame {
        PlaytestGame {
            seed: game.id.seed,
            index: game.id.index,
            link: game.link.clone(),
            challenger: game.challenger,
            winner: game.winner(),
            ending: game.ending(),
            drop_turns: game.drop_turns,
            combine_turns: game.combine_turns,
            last_build_turn: game.last_build_turn,
            chess_turns: game.chess_turns,
            early_mate: game.is_early_mate,
            wipe_out: game.is_wipe_out(),
            opening_captures: game.opening_captures,
            white: PlaytestSide::new(game.side(Color::White), catalogue),
            black: PlaytestSide::new(game.side(Color::Black), catalogue),
        }
    }
}

impl TrialReport {
    fn new(trial: &Trial) -> TrialReport {
        let catalogue = trial.rules().catalogue();
        let piece = |PieceFigures { kind, per_army, armies }| PlaytestPiece {
            code: catalogue[kind].code(),
            name: catalogue[kind].name().to_owned(),
            per_army,
            armies,
        };
        let players = trial.players();
        TrialReport {
            rules: trial.rules().to_string(),
            position: trial.start().text_unless_initial(),
            nodes: players.nodes,
            level: players.level,
            challenger_level: players.challenger.as_ref().map(|player| player.level),
            challenger_builds: players.challenger.as_ref().map(|player| player.builds()),
            challenger_phase: players.challenger.as_ref().and_then(Challenger::phase),
            challenger_engine: players.engine().map(str::to_owned),
            figures: trial.figures(),
            pieces: trial.pieces().into_iter().map(piece).collect(),
            games: trial.games().map(|game| PlaytestGame::new(game, catalogue)).collect(),
        }
    }
}
