//! Games as a table for a spreadsheet. Columns are only ever added, and at the end.

use std::fmt::{Display, Write};

use super::{Challenger, Measures, Trial};
use crate::{Catalogue, Color, KindSet};

const GAME_COLUMNS: &str = "rules,nodes,level,challenger_level,challenger_builds,seed,index,link,\
    challenger,winner,ending,drop_turns,combine_turns,last_build_turn,chess_turns,early_mate,wipe_out";

const BUILT_IN_PIECES: KindSet = KindSet::PIECES.intersection(KindSet::BUILT_IN);

/// Lines end in CR LF, as RFC 4180 has it.
struct Sheet(String);

impl Sheet {
    fn cell(&mut self, value: &impl Display) {
        let _ = write!(self.0, ",{value}");
    }

    fn text(&mut self, text: &str) {
        self.cell(&text);
    }

    /// For whatever users have typed. An apostrophe keeps a spreadsheet from running it as a formula.
    fn quoted(&mut self, text: &str) {
        let is_formula =
            text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        let guard = if is_formula { "'" } else { "" };
        let _ = write!(self.0, "\"{guard}{}\"", text.replace('"', "\"\""));
    }

    fn number(&mut self, number: Option<u32>) {
        match number {
            Some(number) => self.cell(&number),
            None => self.text(""),
        }
    }

    fn game(&mut self, trial: &Trial, game: &Measures, own_codes: &[&str]) {
        let players = &trial.players;
        let challenger = trial.players.challenger.as_ref();
        self.quoted(&trial.rules().to_string());
        self.number(Some(players.nodes));
        self.number(Some(players.level.into()));
        self.number(challenger.map(|player| player.level.into()));
        self.text(&challenger.map(Challenger::builds).unwrap_or_default());
        self.number(Some(game.id.seed));
        self.number(Some(game.id.index));
        self.text(&game.link);
        self.text(game.challenger.map_or("", Color::name));
        self.text(game.winner().map_or("", Color::name));
        self.text(game.ending());
        self.number(game.drop_turns);
        self.number(game.combine_turns);
        self.number(game.last_build_turn);
        self.number(game.chess_turns);
        self.number(Some(game.is_early_mate.into()));
        self.number(Some(game.is_wipe_out().into()));
        for color in Color::ALL {
            let side = game.side(color);
            self.number(Some(side.dropped));
            self.number(Some(side.lost));
            self.number(side.left_over);
            BUILT_IN_PIECES.iter().for_each(|kind| self.number(Some(side.built(kind))));
        }
        for code in own_codes {
            let kind = trial.rules().catalogue().find(code);
            for color in Color::ALL {
                self.number(kind.map(|kind| game.side(color).built(kind)));
            }
        }
    }
}

impl Trial {
    /// A line of headings, then a line for each game of each trial.
    pub fn csv(trials: &[Trial]) -> String {
        let mut sheet = Sheet(GAME_COLUMNS.to_owned());
        for side in Color::ALL.map(Color::name) {
            sheet.cell(&format_args!("{side}_dropped,{side}_lost,{side}_left_over"));
            for kind in BUILT_IN_PIECES.iter() {
                sheet.cell(&format_args!("{side}_{}", Catalogue::built_in()[kind].code()));
            }
        }
        let mut own_codes = Vec::new();
        for catalogue in trials.iter().map(|trial| trial.rules().catalogue()) {
            let added = catalogue.kinds().without(KindSet::BUILT_IN.union(KindSet::PROMOTED));
            for code in added.iter().map(|kind| catalogue[kind].code()) {
                if !own_codes.contains(&code) {
                    sheet.cell(&format_args!("white_{code},black_{code}"));
                    own_codes.push(code);
                }
            }
        }
        let has_extras = trials.iter().any(|trial| trial.extras() != ["", ""]);
        let phase = |trial: &Trial| trial.players.challenger.as_ref()?.phase();
        let has_phases = trials.iter().any(|trial| phase(trial).is_some());
        sheet.0 += if has_extras { ",position,challenger_engine" } else { "" };
        sheet.0 += if has_phases { ",challenger_phase" } else { "" };
        sheet.0 += ",opening_captures,white_atoms,white_pawns,black_atoms,black_pawns\r\n";
        for trial in trials {
            let extras = trial.extras();
            for game in trial.games() {
                sheet.game(trial, game, &own_codes);
                for text in extras.iter().filter(|_| has_extras) {
                    sheet.0 += ",";
                    sheet.quoted(text);
                }
                if has_phases {
                    sheet.text(phase(trial).map_or("", Into::into));
                }
                sheet.number(game.opening_captures);
                for side in Color::ALL.map(|color| game.side(color)) {
                    sheet.number(side.atoms);
                    sheet.number(side.pawns);
                }
                sheet.0 += "\r\n";
            }
        }
        sheet.0
    }

    /// The cells of two late columns, which a sheet has only if it needs them.
    fn extras(&self) -> [String; 2] {
        let engine = self.players.engine().unwrap_or_default();
        [self.start.text_unless_initial().unwrap_or_default(), engine.to_owned()]
    }
}
