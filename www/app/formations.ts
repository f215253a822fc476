// A side's drops and builds, kept to be played again as a plan. No DOM.

import * as v from "valibot";
import { renameSquares } from "../board/squares.ts";
import type { Color } from "../engine/index.ts";
import { preview } from "../engine/preview.ts";
import type { Match } from "../match/match.ts";
import type { Plan } from "../match/screen-player.ts";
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
export class FormationPlan implements Plan {
  #steps: { action: string; mark?: string | undefined }[];
  #color: Color;
  #skipped = new Set<object>();
  /** The game's length at the last call of `next`. Only later actions can stop the plan. */
  #seen: number | undefined;

  constructor({ size, drops, marks, builds }: Formation, color: Color, isMirrored: boolean) {
    this.#color = color;
    this.#steps = [...drops, ...builds].map((action, index) => ({
      action: forSide(action, size, color, isMirrored),
      mark: marks[index],
    }));
  }

  next(match: Match): ReturnType<Plan["next"]> {
    const { game, history } = match;
    const news = history.slice(this.#seen ?? history.length);
    this.#seen = history.length;
    const isLoss = news.some(
      ({ color, played }) => color !== this.#color && played.captured.length > 0,
    );
    if (isLoss) return { stop: "Your opponent has captured.", canGoOn: true };
    const { atari } = game.dangers(this.#color);
    if (news.some(({ color }) => color !== this.#color) && atari.length > 0)
      return { stop: `Your stone on ${atari[0]} is in atari.`, canGoOn: true };

    const { stone: dueDrop, canCombine } = game.state();
    const step = this.#remaining(match).find(({ mark }) => (mark ? dueDrop : canCombine));
    if (!step) {
      const awaitsBuilding = game.phase === "drop" && this.#remaining(match).length > 0;
      return {
        stop: awaitsBuilding ? "Its stones are all down." : "It is complete.",
        canGoOn: awaitsBuilding,
      };
    }
    const why = game.whyIllegal(step.action)?.message;
    const isChanged = !why && step.mark && preview(game, step.action).placed[0]?.code !== step.mark;
    if (!why && !isChanged) return { action: step.action };
    this.#skipped.add(step);
    return {
      stop: `${step.action} is left out. ${why ?? "It would now be the other atom."}`,
      canGoOn: true,
    };
  }

  #remaining({ history }: Match): { action: string; mark?: string | undefined }[] {
    // The engine writes a combination's squares in its own order.
    const normalized = (action: string): string =>
      action.replace(/^[^=>]*=/, (inputs) => inputs.split(/\b/).sort().join(""));
    const played = history
      .filter(({ color }) => color === this.#color)
      .map(({ action }) => normalized(action));
    return this.#steps.filter((step) => {
      const place = played.indexOf(normalized(step.action));
      if (place >= 0) played.splice(place, 1);
      return place < 0 && !this.#skipped.has(step);
    });
  }
}
