// The next pair of stones in a row of like pairs.

import { coordinates, renameSquares, stepsBetween } from "../board/squares.ts";
import { attempt } from "../common/attempt.ts";
import type { State } from "../engine/index.ts";
import type { Line } from "../match/lines.ts";
import { t } from "../text/index.ts";
import type { Cursor } from "./cursor.ts";

export interface Repeat {
  label: string;
  actions: readonly string[];
}

/** A side's last two pairs are among so many actions. */
const MEMORY = 8;

const known = new WeakMap<State, Repeat | undefined>();

export function repeatOf(cursor: Cursor): Repeat | undefined {
  const { state, line, index } = cursor;
  if (!known.has(state)) {
    const recent = line.slice(Math.max(0, index - MEMORY), index);
    const own = recent.filter(({ color }) => color === state.turn);
    known.set(state, nextPair(cursor, own));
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
  if (!actions) return undefined;
  return {
    actions,
    // It may outlast a change of language.
    get label() {
      return t("next-pair", { squares: squares.join(" ") });
    },
  };
}
