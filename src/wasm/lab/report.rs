//! A playtest's report, which is also its stored form. Fields are only ever added.

use js_sys::{Array, JsString, Uint8Array};
use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::*;

use super::{Playtest, Sweep, game_id, read_game};
use crate::wasm::convert::{self, Refusal, Result, field, to_js};
use crate::{Catalogue, Challenger, Color, Measures, SideMeasures, Trial};

const FORMAT: &str = "gochess-playtest";
const VERSION: u32 = 1;
/// Enough for a sweep over every kind.
const MOST_TRIALS: u32 = 64;

js_data! {
    /// What a playtest found, with all its games.
    pub struct PlaytestReport {
        #[tsify(type = r#""gochess-playtest""#)]
        format: &'static str,
        /// The version of this format.
        version: u32,
        /// The release of goChess that played the games.
        release: String,
        /// What the trials differ in, if they are a sweep.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[tsify(optional, type = "SweepReport")]
        sweep: Option<SweepReport>,
        /// One for each set of rules, or each step of the sweep.
        trials: Vec<TrialReport>,
    }

    /// How to show a sweep.
    pub struct SweepReport {
        /// The option `sweep`.
        over: String,
        /// A name for each trial.
        labels: Vec<String>,
        /// The keys of the figures to compare first.
        headlines: Vec<&'static str>,
    }

    /// The games under one set of rules.
    pub struct TrialReport {
        rules: String,
        /// Where the games begin, unless on the empty board.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[tsify(optional, type = "string")]
        position: Option<String>,
        nodes: u32,
        level: u8,
        /// Both are null unless one player differs from the other.
        challenger_level: Option<u8>,
        challenger_builds: Option<String>,
        /// The only phase in which the challenger has its own level, if there is just one.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[tsify(optional, type = "Phase")]
        challenger_phase: Option<&'static str>,
        /// The challenger's name if it is an outside player, whose level is 0.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[tsify(optional, type = "string")]
        challenger_engine: Option<String>,
        /// Every figure that applies to at least one game.
        figures: Vec<PlaytestFigure>,
        /// Every piece but the king that was ever built.
        pieces: Vec<PlaytestPiece>,
        /// By seed, then by index.
        games: Vec<PlaytestGame>,
    }

    /// A mean over games, with its 95% confidence interval.
    pub struct Estimate {
        value: f64,
        /// Null for a mean of a single game, unless it is a share.
        #[tsify(type = "[number, number] | null")]
        interval: Option<(f64, f64)>,
        /// How many games it rests on.
        games: usize,
    }

    /// One finding.
    pub struct PlaytestFigure {
        /// The same in every release.
        key: &'static str,
        section: &'static str,
        label: &'static str,
        /// Whether it is a share, from 0 to 1.
        is_share: bool,
        estimate: Estimate,
    }

    /// How often a piece was built.
    pub struct PlaytestPiece {
        code: &'static str,
        name: String,
        /// How many an army has.
        per_army: Estimate,
        /// The share of armies that have any.
        armies: Estimate,
    }

    /// One game. A phase's length is null if there was no such phase.
    pub struct PlaytestGame {
        seed: u32,
        index: u32,
        /// For `Game.fromLink`.
        link: String,
        #[tsify(type = "Color | null")]
        challenger: Option<&'static str>,
        #[tsify(type = "Color | null")]
        winner: Option<&'static str>,
        #[tsify(type = r#"Reason | "unfinished""#)]
        ending: &'static str,
        drop_turns: Option<u32>,
        combine_turns: Option<u32>,
        /// The turn of the combination phase in which its last combination was made.
        last_build_turn: Option<u32>,
        /// All at once, the length of the whole game.
        chess_turns: Option<u32>,
        early_mate: bool,
        wipe_out: bool,
        white: PlaytestSide,
        black: PlaytestSide,
    }

    /// One side of one game.
    pub struct PlaytestSide {
        /// The stones that it dropped.
        dropped: u32,
        /// The atoms that it lost to the opponent's drops.
        lost: u32,
        /// Its atoms that were in no piece when the chess phase began.
        left_over: Option<u32>,
        /// How many it built of each piece but the king, by code.
        #[tsify(type = "Record<string, number>")]
        army: Army,
    }
}

struct Army(Vec<(&'static str, u32)>);

impl Serialize for Army {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().copied())
    }
}

impl From<crate::Estimate> for Estimate {
    fn from(crate::Estimate { value, interval, games }: crate::Estimate) -> Estimate {
        Estimate { value, interval, games }
    }
}

impl PlaytestSide {
    fn new(side: &SideMeasures, catalogue: &Catalogue) -> PlaytestSide {
        let SideMeasures { dropped, lost, left_over, .. } = *side;
        PlaytestSide {
            dropped,
            lost,
            left_over,
            army: Army(side.army().map(|(kind, count)| (catalogue[kind].code(), count)).collect()),
        }
    }
}

impl PlaytestGame {
    fn new(game: &Measures, catalogue: &Catalogue) -> PlaytestGame {
        PlaytestGame {
            seed: game.id.seed,
            index: game.id.index,
            link: game.link.clone(),
            challenger: game.challenger.map(Color::name),
            winner: game.winner().map(Color::name),
            ending: game.ending(),
            drop_turns: game.drop_turns,
            combine_turns: game.combine_turns,
            last_build_turn: game.last_build_turn,
            chess_turns: game.chess_turns,
            early_mate: game.is_early_mate,
            wipe_out: game.is_wipe_out(),
            white: PlaytestSide::new(game.side(Color::White), catalogue),
            black: PlaytestSide::new(game.side(Color::Black), catalogue),
        }
    }
}

impl TrialReport {
    fn new(trial: &Trial) -> TrialReport {
        let figure = |crate::Figure { key, section, label, is_share, estimate }| PlaytestFigure {
            key,
            section,
            label,
            is_share,
            estimate: estimate.into(),
        };
        let catalogue = trial.rules().catalogue();
        let piece = |crate::PieceFigures { kind, per_army, armies }| PlaytestPiece {
            code: catalogue[kind].code(),
            name: catalogue[kind].name().to_owned(),
            per_army: per_army.into(),
            armies: armies.into(),
        };
        let players = trial.players();
        TrialReport {
            rules: trial.rules().to_string(),
            position: trial.start().text_unless_initial(),
            nodes: players.nodes,
            level: players.level,
            challenger_level: players.challenger.as_ref().map(|player| player.level),
            challenger_builds: players.challenger.as_ref().map(|player| player.builds()),
            challenger_phase: players
                .challenger
                .as_ref()
                .and_then(Challenger::phase)
                .map(Into::into),
            challenger_engine: players.engine().map(str::to_owned),
            figures: trial.figures().into_iter().map(figure).collect(),
            pieces: trial.pieces().into_iter().map(piece).collect(),
            games: trial.games().map(|game| PlaytestGame::new(game, catalogue)).collect(),
        }
    }
}

pub fn write(playtest: &Playtest) -> JsValue {
    let sweep = playtest.sweep.as_ref().map(|sweep| {
        let label = |(place, trial): (usize, &Trial)| {
            let label = sweep.label(place, trial.rules(), trial.players());
            label.unwrap_or_else(|| format!("Trial {}", place + 1))
        };
        let labels = playtest.trials.iter().enumerate().map(label).collect();
        SweepReport { over: sweep.text(), labels, headlines: sweep.headlines().into() }
    });
    to_js(&PlaytestReport {
        sweep,
        format: FORMAT,
        version: VERSION,
        release: playtest.release.clone(),
        trials: playtest.trials.iter().map(TrialReport::new).collect(),
    })
}

/// Takes only the options and the games' links, so a report's figures are never trusted.
pub fn read(source: JsValue) -> Result<Playtest> {
    let report = parse(source)?;
    let version = convert::whole_number(&field(&report, "version"));
    if field(&report, "format").as_string().as_deref() != Some(FORMAT) {
        return Err(damaged(format_args!("it has no “format”: “{FORMAT}”")));
    } else if version > Some(VERSION) {
        let message = "This report was written by a later version of goChess.";
        return Err(Refusal::new("later-report", message));
    } else if version != Some(VERSION) {
        return Err(lacks("it", "version"));
    }
    let release = field(&report, "release").as_string().ok_or_else(|| lacks("it", "release"))?;
    let sweep = Sweep::read(&field(&field(&report, "sweep"), "over"));
    let sweep = sweep.map_err(|_| lacks("it", "sweep"))?;
    let (most, expected) =
        if sweep.is_some() { (MOST_TRIALS, "1 to 64") } else { (2, "one or two") };
    let mut playtest = Playtest { release, sweep, trials: Vec::new() };
    let trials = array(&report, "it", "trials")?;
    if !(1..=most).contains(&trials.length()) {
        return Err(damaged(format_args!("it has {} trials, not {expected}", trials.length())));
    }
    for (stored, number) in trials.iter().zip(1..) {
        read_trial(&mut playtest, &stored, &format!("trial {number}"))?;
    }
    Ok(playtest)
}

fn read_trial(playtest: &mut Playtest, stored: &JsValue, place: &str) -> Result<()> {
    let is_missing = |key: &&str| field(stored, key).is_null_or_undefined();
    if let Some(key) = ["rules", "nodes", "level"].into_iter().find(is_missing) {
        return Err(lacks(place, key));
    }
    playtest.add_trial(&field(stored, "rules"), stored).map_err(|why| why.at(place))?;
    let trial = playtest.trials.last_mut().ok_or_else(|| lacks(place, "rules"))?;
    let games = array(stored, place, "games")?;
    trial.check_room(games.length() as usize)?;
    for (game, number) in games.iter().zip(1..) {
        let place = &format!("game {number} of {place}");
        let id = game_id(&field(&game, "seed"), &field(&game, "index"))
            .map_err(|_| lacks(place, "seed” or “index"))?;
        let played = read_game(&field(&game, "link")).map_err(|_| lacks(place, "link"))?;
        trial.add(id, &played).map_err(|why| Refusal::from(why).at(place))?;
    }
    Ok(())
}

fn parse(source: JsValue) -> Result<JsValue> {
    let unreadable = |error: JsValue| {
        let cause = field(&error, "message").as_string().unwrap_or_default();
        damaged(format_args!("{cause}"))
    };
    let source = match source.dyn_ref::<Uint8Array>() {
        Some(bytes) => {
            // Windows PowerShell saves what a command prints as UTF-16.
            let is_wide = bytes.at(0) == Some(0xff);
            let decoder = TextDecoder::new(if is_wide { "utf-16le" } else { "utf-8" });
            decoder.decode(bytes).map_err(unreadable)?
        }
        None => source,
    };
    match source.dyn_ref::<JsString>() {
        // Trimming also drops a byte order mark.
        Some(text) => parse_json(&text.trim()).map_err(unreadable),
        None => Ok(source),
    }
}

#[wasm_bindgen]
extern "C" {
    /// The text stays outside the engine, whose memory never shrinks.
    #[wasm_bindgen(js_namespace = JSON, js_name = parse, catch)]
    fn parse_json(text: &JsString) -> std::result::Result<JsValue, JsValue>;

    type TextDecoder;

    #[wasm_bindgen(constructor)]
    fn new(label: &str) -> TextDecoder;

    #[wasm_bindgen(method, catch)]
    fn decode(this: &TextDecoder, bytes: &Uint8Array) -> std::result::Result<JsValue, JsValue>;
}

fn array(object: &JsValue, place: &str, key: &str) -> Result<Array> {
    field(object, key).dyn_into().map_err(|_| lacks(place, key))
}

fn lacks(place: &str, key: &str) -> Refusal {
    damaged(format_args!("{place} has no readable “{key}”"))
}

fn damaged(fault: std::fmt::Arguments) -> Refusal {
    let message = format!("This is not a playtest report in JSON, or it is damaged: {fault}.");
    Refusal::new("bad-report", message)
}
