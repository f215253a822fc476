// What the coach says of a puzzle.

import { Catalogue } from "../engine/catalogue.ts";
import type { Color, Played } from "../engine/index.ts";
import { hasMessage, listed, paragraph, t } from "../text/index.ts";
import { pieceOfTopic } from "./choose.ts";
import { today } from "./days.ts";
import { type Puzzle, turnsOf } from "./puzzle.ts";

/** The themes that give a hint, the most telling first. */
const TELLING_THEMES = [
  "ladder",
  "double-atari",
  "cut",
  "fork",
  "skewer",
  "discovered-attack",
  "sacrifice",
  "quiet-move",
  "promotion",
];

/** A shogi piece is known only to the rules of shogi. */
export function catalogueWith(code: string): Catalogue {
  return Catalogue.of().find(code) ? Catalogue.of() : Catalogue.of("shogi");
}

export function isKnownTheme(theme: string): boolean {
  return hasMessage(`puzzle-theme-${theme}`);
}

export function topicName(topic: string): string {
  const code = pieceOfTopic(topic);
  return code ? catalogueWith(code).nameOf(code) : t(`puzzle-theme-${topic}`);
}

/** What to do, as a heading or in full. */
export function taskOf(
  { puzzle, side }: { puzzle: Puzzle; side: Color },
  words: "task" | "text",
): string {
  return t(`puzzle-goal-${puzzle.goal}.${words}`, {
    side,
    turns: turnsOf(puzzle),
    pieces: Catalogue.of(puzzle.rules).namesOf(puzzle.pieces),
    squares: listed(puzzle.marks),
    marked: puzzle.marks.length,
  });
}

export function tellingTheme({ themes }: Puzzle): string | undefined {
  return TELLING_THEMES.find((theme) => themes.includes(theme));
}

/** A hint that stops short of the answer. */
export function nudgeFor(puzzle: Puzzle, answer: Played, catalogue: Catalogue): string {
  const {
    kind,
    moved,
    placed: [unit],
  } = answer;
  if (moved)
    return t("puzzle-nudge-move", { piece: catalogue.nameOf(moved.code), square: moved.from });
  if (!unit) return t("puzzle-nudge-pass");
  if (kind === "hand") return t("puzzle-nudge-hand", { piece: catalogue.nameOf(unit.code) });
  if (puzzle.goal === "army") return t("puzzle-nudge-army", { piece: catalogue.nameOf(unit.code) });
  if (kind === "combine") return t("puzzle-nudge-build", { stones: answer.used.length });
  const theme = tellingTheme(puzzle);
  const where = t("puzzle-nudge-drop", { file: unit.square.charAt(0) });
  return theme ? paragraph(t(`puzzle-theme-${theme}.about`), where) : where;
}

export function returnInWords(day: number | undefined): string {
  return day === undefined ? "" : t("puzzle-returns", { days: Math.max(0, day - today()) });
}
