// A side's drops and builds, kept to be played again as a plan. No DOM.

import * as v from "valibot";
import { renameSquares } from "../board/squares.ts";
import type { Color } from "../engine/index.ts";
import type { Match } from "../match/match.ts";
import { Plan } from "../match/plan.ts";
import { Store } from "../storage/store.ts";

const Actions = v.pipe(v.array(v.pipe(v.string(), v.maxLength(300))), v.maxLength(2000));

/** A formation is stored with White's squares. `marks` has a letter for the atom of each drop. */
const FormationSchema = v.object({
  size: v.number(),
  drops: Actions,
  marks: v.string(),
  builds: Actions,
});

export type Formation = v.InferOutput<typeof FormationSchema>;

export const formationStore = new Store("formation", FormationSchema);

/** Changes White's squares to a side's own, or back. */
function forSide(action: string, size: number, color: Color, isMirrored = false): string {
  return renameSquares(action, (file, rank) => [
    isMirrored ? size - 1 - file : file,
    color === "black" ? size - 1 - rank : rank,
  ]);
}

/** What a side has dropped, and what it has built and moved before chess. */
export function formationOf({ history, game }: Match, color: Color): Formation {
  const { size } = game.state();
  const own = history.filter((step) => step.color === color && step.phase !== "chess");
  const drops = own.filter(({ kind }) => kind === "drop").slice(0, 2000);
  const builds = own.filter(
    ({ kind, phase }) => kind === "combine" || (kind === "move" && phase !== "together"),
  );
  const asWhite = (steps: typeof own): string[] =>
    steps.slice(0, 2000).map(({ action }) => forSide(action, size, color));
  const marks = drops.map(({ played }) => played.placed[0]?.code).join("");
  return { size, drops: asWhite(drops), marks, builds: asWhite(builds) };
}

/** Plays whatever of a formation the side has not played yet, so it may be taken up at any time. */
export function planOf(formation: Formation, color: Color, isMirrored: boolean): Plan {
  const { size, drops, marks, builds } = formation;
  const steps = [...drops, ...builds].map((action, index) => ({
    action: forSide(action, size, color, isMirrored),
    mark: marks[index],
  }));
  return new Plan("formation", color, steps);
}
