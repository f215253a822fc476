// What the log keeps of a finished game: its score, and how its phases and pieces went.

import type { Color, State } from "../engine/index.ts";
import { isAtom, opposite } from "../engine/words.ts";
import { pathOf } from "../match/lines.ts";
import type { Match } from "../match/match.ts";
import { materialOf, stonesOf } from "../view/story.ts";
import type { Result } from "./results.ts";

function stateAfter({ game, history }: Match, length: number): State {
  const past = game.at(pathOf(history.slice(0, length)));
  const state = past.state();
  past.free();
  return state;
}

export function scoreOf({ game }: Match, side: Color): Result["score"] {
  const winner = game.outcome?.winner;
  if (!winner) return 0.5;
  return winner === side ? 1 : 0;
}

export function accountOf(match: Match, side: Color): Pick<Result, "phases" | "pieces"> {
  const { catalogue } = match;
  const actions = match.history.map(({ played }) => played);
  const contest = (measure: (color: Color) => number): [number, number] => [
    measure(side),
    measure(opposite(side)),
  ];
  const phases: Result["phases"] = {};
  const pieces: Result["pieces"] = {};

  const afterDrops = actions.findIndex(({ phase, newPhase }) => phase === "drop" && newPhase) + 1;
  if (afterDrops > 0) {
    const state = stateAfter(match, afterDrops);
    phases.drop = contest((color) => stonesOf(state, color));
  }
  const beforeChess = actions.findIndex(({ newPhase }) => newPhase === "chess") + 1;
  const start = stateAfter(match, beforeChess);
  if (start.phase !== "chess") return { phases, pieces };
  if (beforeChess > 0) phases.combine = contest((color) => materialOf(start, color, catalogue));

  const moves = actions.slice(beforeChess).filter(({ moved }) => moved);
  if (moves.length === 0) return { phases, pieces };
  const worthTaken = (taker: Color): number =>
    moves
      .flatMap(({ color, captured }) => (color === taker ? captured : []))
      .reduce((sum, { code }) => sum + catalogue.worthOf(code), 0);
  phases.chess = contest((color) => Math.round(worthTaken(color)));

  for (const { color, code } of start.units) {
    const kind = catalogue.find(code);
    // The codes of own pieces and of shogi mean something only under their own rules.
    if (color !== side || !kind || kind.own || kind.isShogi) continue;
    if (isAtom(code) || code === "K" || code === "P") continue;
    const ownMoves = moves.filter(({ color, moved }) => color === side && moved?.code === code);
    pieces[code] = ownMoves.flatMap(({ captured }) => captured).length;
  }
  return { phases, pieces };
}
