//! What a trial's games show together. Each figure is a mean with one value from each game,
//! because the two sides of a game are not independent.

use super::{Estimate, Measures, SideMeasures, Trial};
use crate::Color::{self, Black, White};
use crate::Kind;

/// One finding of a trial.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", tsify(rename = "PlaytestFigure"))]
#[serde(rename_all = "camelCase")]
pub struct Figure {
    /// Its name, which stays the same in every release.
    pub key: &'static str,
    /// The name of its section, which stays the same in every release.
    pub section_key: &'static str,
    /// The heading of its section.
    pub section: &'static str,
    /// What it is, in a few words.
    pub label: &'static str,
    /// Whether it is a share, from 0 to 1.
    pub is_share: bool,
    /// Its value.
    pub estimate: Estimate,
}

/// How often a piece was built.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PieceFigures {
    /// The piece.
    pub kind: Kind,
    /// How many an army has.
    pub per_army: Estimate,
    /// The share of armies that have any.
    pub armies: Estimate,
}

/// A game's value, or `None` if the figure does not apply to it.
#[derive(Clone, Copy)]
enum Gauge {
    Share(fn(&Measures) -> Option<f64>),
    Mean(fn(&Measures) -> Option<f64>),
    /// The share of games whose [`Measures::ending`] is the figure's key.
    Ending,
}

use Gauge::{Ending, Mean, Share};

/// A key, a label, and what is measured.
type Row = (&'static str, &'static str, Gauge);

/// The key, the heading and the figures of each section.
#[rustfmt::skip]
const SECTIONS: &[(&str, &str, &[Row])] = &[
    ("results", "Results", &[
        ("white-wins", "White wins", Share(|game| flag(game.winner() == Some(White)))),
        ("black-wins", "Black wins", Share(|game| flag(game.winner() == Some(Black)))),
        ("draws", "Draws", Share(|game| flag(game.winner().is_none()))),
        ("white-points", "White’s points", Share(|game| points(game, White))),
        ("challenger-points", "Challenger’s points", Share(|game| points(game, game.challenger?))),
        ("early-mates", "Early mates", Share(|game| flag(game.is_early_mate))),
        ("mates-in-ten", "Mates within ten turns", Share(|game| flag(game.ending() == "checkmate" && game.chess_turns <= Some(10)))),
        ("mates-in-fifteen", "Mates within fifteen turns after grace", Share(|game| flag(game.ending() == "checkmate" && game.turns_after_grace <= Some(15)))),
        ("more-atoms-wins", "The side with more atoms wins", Share(|game| flag(game.winner() == Some(game.go_winner()?)))),
    ]),
    ("endings", "How games end", &[
        ("checkmate", "Checkmate", Ending),
        ("no-king", "No king in time", Ending),
        ("repetition", "Repetition", Ending),
        ("quiet", "Too long quiet", Ending),
        ("material", "Nothing to mate with", Ending),
        ("stalemate", "Stalemate", Ending),
        ("unfinished", "Left unfinished", Ending),
    ]),
    ("lengths", "Length in turns", &[
        ("drop-turns", "Drop phase", Mean(|game| count(game.drop_turns?))),
        ("combine-turns", "Combination phase", Mean(|game| count(game.combine_turns?))),
        ("last-build-turn", "Its last combination", Mean(|game| count(game.last_build_turn?))),
        ("turns-before-chess", "All before chess", Mean(|game| count(game.drop_turns? + game.combine_turns.unwrap_or(0)))),
        ("chess-turns", "Chess", Mean(|game| count(game.chess_turns?))),
    ]),
    ("drops", "Drops", &[
        ("stones-dropped", "Stones a side drops", Mean(|game| per_side(game, &|side| count(side.dropped)))),
        ("stones-lost", "Stones a side loses", Mean(|game| per_side(game, &|side| count(side.lost)))),
        ("go-captures", "Games with a capture", Share(|game| flag(game.side(White).lost + game.side(Black).lost > 0))),
        ("wipe-outs", "Wipe-outs", Share(|game| flag(game.is_wipe_out()))),
    ]),
    ("armies", "Armies", &[
        ("pieces", "Pieces in an army", Mean(|game| per_side(game, &|side| count(Army::of(side).pieces)))),
        ("kinds", "Kinds in an army", Mean(|game| per_side(game, &|side| count(Army::of(side).kinds)))),
        ("kinds-in-game", "Kinds in both armies", Mean(kinds_in_game)),
        ("shared-kinds", "Kinds that the armies share", Share(shared_kinds)),
        ("commonest-kind", "Share of its commonest kind", Share(|game| per_side(game, &commonest_share))),
        ("atoms-left-over", "Atoms left over", Mean(|game| per_side(game, &|side| count(side.left_over?)))),
        ("pawns", "Pawns a side", Mean(|game| per_side(game, &|side| count(side.pawns?)))),
    ]),
    ("opening", "How chess opens", &[
        ("opens-with-capture", "With a capture", Share(|game| flag(game.opens_with_capture?))),
        ("opening-captures", "Captures in ten moves", Mean(|game| count(game.opening_captures?))),
    ]),
];

impl Trial {
    /// Every figure that applies to at least one game.
    pub fn figures(&self) -> Vec<Figure> {
        let mut figures = Vec::new();
        for &(section_key, section, gauges) in SECTIONS {
            for &(key, label, gauge) in gauges {
                let estimate = match gauge {
                    Share(value) => Estimate::share(&self.values(&value)),
                    Mean(value) => Estimate::mean(&self.values(&value)),
                    Ending => Estimate::share(&self.values(&|game| flag(game.ending() == key))),
                };
                let is_share = !matches!(gauge, Mean(_));
                if let Some(estimate) = estimate {
                    figures.push(Figure { key, section_key, section, label, is_share, estimate });
                }
            }
        }
        figures
    }

    /// Every piece but the king that was ever built, in the catalogue's order.
    pub fn pieces(&self) -> Vec<PieceFigures> {
        let figures = |kind: Kind| {
            let counts = self.values(&|game| per_side(game, &|side| count(side.built(kind))));
            let uses = self.values(&|game| per_side(game, &|side| flag(side.built(kind) > 0)));
            let per_army = Estimate::mean(&counts)?;
            let armies = Estimate::share(&uses)?;
            let is_built = kind != Kind::King && counts.iter().any(|&count| count > 0.0);
            is_built.then_some(PieceFigures { kind, per_army, armies })
        };
        self.rules().catalogue().kinds().iter().filter_map(figures).collect()
    }

    fn values(&self, value: &dyn Fn(&Measures) -> Option<f64>) -> Vec<f64> {
        self.games().filter_map(value).collect()
    }
}

fn flag(is_so: bool) -> Option<f64> {
    Some(f64::from(is_so))
}

fn count(number: u32) -> Option<f64> {
    Some(f64::from(number))
}

fn points(game: &Measures, color: Color) -> Option<f64> {
    game.winner().map_or(Some(0.5), |winner| flag(winner == color))
}

/// The mean of the sides that have a value.
fn per_side(game: &Measures, value: &dyn Fn(&SideMeasures) -> Option<f64>) -> Option<f64> {
    let (white, black) = (value(game.side(White)), value(game.side(Black)));
    Some((white.or(black)? + black.or(white)?) / 2.0)
}

/// A side's pieces, the king aside.
#[derive(Default)]
struct Army {
    pieces: u32,
    kinds: u32,
    of_commonest_kind: u32,
}

impl Army {
    fn of(side: &SideMeasures) -> Army {
        side.army().fold(Army::default(), |army, (_, count)| Army {
            pieces: army.pieces + count,
            kinds: army.kinds + 1,
            of_commonest_kind: army.of_commonest_kind.max(count),
        })
    }
}

fn kinds_in_game(game: &Measures) -> Option<f64> {
    count(game.side(White).kinds().union(game.side(Black).kinds()).iter().count() as u32)
}

/// The kinds that both armies have, as a share of those that either has.
fn shared_kinds(game: &Measures) -> Option<f64> {
    let both = game.side(White).kinds().intersection(game.side(Black).kinds());
    let either = kinds_in_game(game).filter(|&kinds| kinds > 0.0)?;
    Some(both.iter().count() as f64 / either)
}

fn commonest_share(side: &SideMeasures) -> Option<f64> {
    let army = Army::of(side);
    (army.pieces > 0).then(|| f64::from(army.of_commonest_kind) / f64::from(army.pieces))
}
