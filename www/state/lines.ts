// Lines through a game's tree of variations. A line always begins at the start of the game.

import type { Game, Played, Variation } from "../engine/index.ts";

export type Line = readonly Played[];

/** How many actions two lines begin with alike. */
export function sharedLength(first: Line, second: Line): number {
  const parting = first.findIndex((played, index) => played.action !== second[index]?.action);
  return parting < 0 ? first.length : parting;
}

export interface Trail {
  /** The tree's own line that begins as the wanted one does. */
  line: Line;
  /** The variation in which it ends. */
  variation: Variation | undefined;
  /** The lines that it has branched off from, the game's first. */
  parents: Line[];
}

export function lineThrough(main: Line, variations: readonly Variation[], wanted: Line): Trail {
  const parents: Line[] = [];
  let line = main;
  let variation: Variation | undefined;
  for (;;) {
    const at = sharedLength(line, wanted);
    const taken = (variation?.variations ?? variations).find(
      (choice) => choice.at === at && choice.actions[0]?.action === wanted[at]?.action,
    );
    if (!taken) return { line, variation, parents };
    parents.push(line);
    [line, variation] = [[...line.slice(0, at), ...taken.actions], taken];
  }
}

/** Changes a game's line. The engine keeps whatever is left behind as a variation. */
export function switchLine(game: Game, from: Line, to: Line): void {
  const shared = sharedLength(from, to);
  game.branch(shared);
  for (const { action } of to.slice(shared)) game.play(action);
}
