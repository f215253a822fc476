// A step names a position of a game: so many actions of its main line, then any other actions.

import type { Game } from "../engine/index.ts";
import { type Line, pathOf, sharedLength } from "../match/lines.ts";
import { stepOf } from "../match/tree.ts";
import type { Cursor } from "./cursor.ts";

/** The line that a step such as `12`, `12 Nf3 d5` or `1. e4 e5` names. It throws as `play` would. */
export function lineOfStep(game: Game, history: Line, step: string): Line {
  const [, count = "0", rest = ""] = /^\s*(?:(\d+)(?![^\s,]))?(.*)$/s.exec(step) ?? [];
  const line = history.slice(0, Number(count));
  const actions = rest.replace(/(?<![^\s,])\d+[.…]+/g, " ").match(/[^\s,]+/g);
  if (!actions) return line;
  const copy = game.at(pathOf(line));
  try {
    return [...line, ...actions.map((action) => stepOf(copy.play(action)))];
  } finally {
    copy.free();
  }
}

/** The step of the position on show, or nothing at the game's end. */
export function stepAt({ path, isAtEnd }: Cursor, history: Line): string {
  if (isAtEnd) return "";
  const shared = sharedLength(path, history);
  return [shared, ...pathOf(path.slice(shared))].join(" ");
}

/** Shows the end of a line. What the game does not hold of it is shown as a draft. */
export function showLine(cursor: Cursor, line: Line): void {
  cursor.showPath(line);
  if (cursor.index < line.length) cursor.showDraft(line, cursor.index);
}
