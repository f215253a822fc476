// What a reason is read from: the game before an action, and how it goes on after that and a better one.

import type { Catalogue } from "../../engine/catalogue.ts";
import type { Color, Game, Unit } from "../../engine/index.ts";
import { isAtom } from "../../engine/words.ts";
import type { Continuation, ContinuationStep } from "../continuation.ts";
import type { Evaluation } from "../evaluation.ts";

export interface Explanation {
  text: string;
  /** The squares that it speaks of. */
  squares?: readonly string[];
}

/** What follows an action, and the evaluation just after it. */
export interface EvaluatedLine {
  continuation: Continuation;
  evaluation: Evaluation;
}

export interface Facts {
  /** The game before the action. */
  game: Game;
  worse: EvaluatedLine;
  better: EvaluatedLine;
  us: Color;
  catalogue: Catalogue;
}

export type Finder = (facts: Facts) => Explanation | undefined;

/** The least gain worth a mention, in the engine's units. */
export const MIN_GAIN = 50;

export function endOf({ continuation }: EvaluatedLine): ContinuationStep {
  return continuation.at(-1) ?? continuation[0];
}

export function isOn(squares: readonly string[]): (unit: Unit) => boolean {
  return ({ square }) => squares.includes(square);
}

export function atomsIn(holders: readonly Pick<Unit, "wazirs" | "ferzes">[]): number {
  return holders.reduce((sum, { wazirs, ferzes }) => sum + wazirs + ferzes, 0);
}

/** Two lists without the kinds that they share. Loose stones are all of one kind. */
export function unmatched<Item extends { code: string }>(
  first: readonly Item[],
  second: readonly Item[],
): [Item[], Item[]] {
  const rest = [...second];
  const own = first.filter(({ code }) => {
    const twin = rest.findIndex(
      (unit) => unit.code === code || (isAtom(code) && isAtom(unit.code)),
    );
    if (twin >= 0) rest.splice(twin, 1);
    return twin < 0;
  });
  return [own, rest];
}
