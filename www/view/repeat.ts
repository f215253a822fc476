// The last build over again, on the next stones that fit.

import { coordinates, renameSquares, stepsBetween } from "../board/squares.ts";
import type { Game, Played, State } from "../engine/index.ts";
import type { Cursor } from "./cursor.ts";
import { gripUnits } from "./grip.ts";

export interface Repeat {
  code: string;
  action: string;
}

/** No side waits longer than this many actions between two builds that it would repeat. */
const MEMORY = 24;

const known = new WeakMap<State, Repeat | undefined>();

export function repeatOf({ shown, state, line, index }: Cursor): Repeat | undefined {
  if (!state.canCombine) return undefined;
  if (!known.has(state)) {
    const last = line
      .slice(Math.max(0, index - MEMORY), index)
      .findLast(({ kind, color }) => kind === "combine" && color === state.turn)?.played;
    const [piece, ...others] = last?.placed ?? [];
    const action =
      last && piece && others.length === 0 && piece.code !== "K" && piece.code !== "pile"
        ? (inSameShape(shown, state, last, piece.square) ??
          buildNear(shown, piece.code, piece.square))
        : undefined;
    known.set(state, action && piece ? { code: piece.code, action } : undefined);
  }
  return known.get(state);
}

/** Keeping the shape works through a regular formation without leaving scraps. */
function inSameShape(
  game: Game,
  { units, turn }: State,
  last: Played,
  square: string,
): string | undefined {
  const [file, rank] = coordinates(square);
  return units
    .filter(({ color }) => color === turn)
    .map((unit) => coordinates(unit.square))
    .map(([toFile, toRank]) => [toFile - file, toRank - rank] as const)
    .sort(([x1, y1], [x2, y2]) => Math.abs(y1) - Math.abs(y2) || Math.abs(x1) - Math.abs(x2))
    .map(([across, up]) => renameSquares(last.action, (x, y) => [x + across, y + up]))
    .find((action) => !game.whyIllegal(action));
}

/** An action that builds a piece as near to a square as it can. */
export function buildNear(game: Game, code: string, square: string): string | undefined {
  const distance = (squares: readonly string[]): number =>
    squares.reduce((sum, other) => sum + stepsBetween(square, other), 0) / squares.length;
  // Loose atoms come before finished pieces, which are fewer for the same cost.
  const [site] = game
    .sites(code)
    .sort((a, b) => b.inputs.length - a.inputs.length || distance(a.inputs) - distance(b.inputs));
  const build = site && gripUnits(game, site.inputs, true).builds.find((one) => one.code === code);
  return [...(build?.actions ?? [])].sort(([a], [b]) => distance([a]) - distance([b]))[0]?.[1];
}
