// Lines through a game's tree of variations. A line always begins at the start of the game.

import type { Played } from "../engine/index.ts";
import type { Step, Variation } from "./tree.ts";

export type Line = readonly Step[];

/** A line as the engine takes it. */
export function pathOf(line: Line): string[] {
  return line.map(({ action }) => action);
}

/** How many actions two lines begin with alike. */
export function sharedLength(first: Line, second: Line): number {
  const parting = first.findIndex((step, index) => step.action !== second[index]?.action);
  return parting < 0 ? first.length : parting;
}

export interface TreeLine {
  /** The tree's own line that begins as the wanted one does. */
  line: Line;
  /** The variations that it enters, the outermost first. */
  entered: readonly Variation[];
}

export function lineThrough(main: Line, variations: readonly Variation[], wanted: Line): TreeLine {
  const entered: Variation[] = [];
  for (let line = main; ; ) {
    const at = sharedLength(line, wanted);
    const taken = (entered.at(-1)?.variations ?? variations).find(
      (variation) => variation.at === at && variation.steps[0]?.action === wanted[at]?.action,
    );
    if (!taken) return { line, entered };
    entered.push(taken);
    line = line.slice(0, at).concat(taken.steps);
  }
}

/** The last turn of the first `length` actions: one action, or both stones of a pair. */
export function turnBefore(line: Line, length: number): Played[] {
  const actions = line[length - 1]?.endsPair ? 2 : 1;
  return line.slice(Math.max(0, length - actions), length).map(({ played }) => played);
}
