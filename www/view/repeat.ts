// A player's last build over again, on the next stones that fit, or the next pair of a row.

import { coordinates, renameSquares, stepsBetween } from "../board/squares.ts";
import { attempt } from "../common/attempt.ts";
import type { Game, Played, State } from "../engine/index.ts";
import type { Line } from "../match/lines.ts";
import type { Cursor } from "./cursor.ts";
import { selectUnits } from "./selection.ts";

export interface Repeat {
  label: string;
  actions: readonly string[];
}

/** No side waits longer than this many actions between two builds that it would repeat. */
const MEMORY = 24;

const known = new WeakMap<State, Repeat | undefined>();

export function repeatOf(cursor: Cursor): Repeat | undefined {
  const { state, line, index } = cursor;
  if (!known.has(state)) {
    const recent = line.slice(Math.max(0, index - MEMORY), index);
    const own = recent.filter(({ color }) => color === state.turn);
    known.set(state, nextPair(cursor, own) ?? nextBuild(cursor, own));
  }
  return known.get(state);
}

/** Where the last two pairs were alike and side by side, a third in line with them. */
function nextPair({ shown, state }: Cursor, own: Line): Repeat | undefined {
  const stones = own
    .slice(-4)
    .flatMap(({ kind, action }) => (kind === "drop" ? action.slice(1) : []));
  const [a, b, c, d] = stones;
  if (state.stone !== "first" || !a || !b || !c || !d || stepsBetween(a, c) > 2) return undefined;
  const [x1, y1] = coordinates(a);
  const [x2, y2] = coordinates(c);
  const next = (square: string): string =>
    renameSquares(square, (x, y) => [x + x2 - x1, y + y2 - y1]);
  if (next(b) !== d) return undefined;
  const squares = [next(c), next(d)];
  const copy = shown.clone();
  const actions = attempt(() => squares.map((square) => copy.play(`@${square}`).action));
  copy.free();
  return actions && { label: `Next pair: ${squares.join(" ")}`, actions };
}

function nextBuild({ shown, state, catalogue }: Cursor, own: Line): Repeat | undefined {
  const last = own.findLast(({ kind }) => kind === "combine")?.played;
  const [piece, ...others] = last?.placed ?? [];
  if (!state.canCombine || !last || !piece || others.length > 0) return undefined;
  const { code, square } = piece;
  if (code === "K" || code === "pile") return undefined;
  const action = inSameShape(shown, state, last, square) ?? buildNear(shown, code, square);
  return action ? { label: `Another ${catalogue.nameOf(code)}`, actions: [action] } : undefined;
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
  const build =
    site && selectUnits(game, site.inputs, true).builds.find((one) => one.code === code);
  const squares = [...(build?.actions.keys() ?? [])];
  const [nearest] = squares.sort((a, b) => distance([a]) - distance([b]));
  return nearest && build?.actions.get(nearest);
}
