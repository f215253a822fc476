// The engine's answers on what a side could build, kept for as long as the position is on show.

import type { Atoms, Color, Outlook, State, Unit, Way } from "../engine/index.ts";
import { isAtom } from "../engine/words.ts";
import type { Cursor } from "./cursor.ts";

interface Answers {
  outlooks: Map<string, Outlook>;
  attacked: Partial<Record<Color, readonly string[]>>;
}

const known = new WeakMap<State, Answers>();

function answersFor(state: State): Answers {
  const answers = known.get(state) ?? { outlooks: new Map(), attacked: {} };
  known.set(state, answers);
  return answers;
}

/** Where a side would stand after these actions of its own. */
export function outlookOf(cursor: Cursor, side: Color, actions: readonly string[]): Outlook {
  const { outlooks } = answersFor(cursor.state);
  const key = [side, ...actions].join(" ");
  const outlook = outlooks.get(key) ?? cursor.shown.outlook(side, actions);
  outlooks.set(key, outlook);
  return outlook;
}

/** The squares on which a side's pieces could be taken if chess began now. */
export function attackedSquares(cursor: Cursor, side: Color): readonly string[] {
  const { attacked } = answersFor(cursor.state);
  attacked[side] ??= cursor.shown.dangers(side).attacked;
  return attacked[side];
}

/** The ways to build a piece that are worth offering, beginning with the one to suggest. */
export function waysOf(cursor: Cursor, { state, pieces }: Outlook, code: string): Way[] {
  const ways = pieces.find((piece) => piece.code === code)?.ways ?? [];
  // Before a line-up the square hardly matters, so there is nothing to choose but the stones.
  if (state.lineUp) return ways.filter(({ inputs }) => inputs.join() === ways[0]?.inputs.join());
  const attacked = attackedSquares(cursor, state.turn);
  const risk = ({ square }: Way): number => Number(attacked.includes(square));
  return ways.toSorted((first, second) => risk(first) - risk(second));
}

export function isLoose({ code }: Unit): boolean {
  return isAtom(code) || code === "pile";
}

/** The stones that the side to move has not yet put into pieces. */
export function looseStones({ units, turn }: State): Atoms {
  const loose = units.filter((unit) => unit.color === turn && isLoose(unit));
  const total = (mark: keyof Atoms): number => loose.reduce((sum, unit) => sum + unit[mark], 0);
  return { wazirs: total("wazirs"), ferzes: total("ferzes") };
}
