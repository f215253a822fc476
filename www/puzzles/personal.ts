// Positions from the player's own games, which a review has kept as puzzles.

import * as v from "valibot";
import { Store } from "../storage/store.ts";
import { hashOf } from "./hash.ts";

const PersonalSchema = v.object({
  rules: v.string(),
  position: v.string(),
  /** Every action that solves it, the best first. */
  accepted: v.pipe(v.array(v.string()), v.nonEmpty()),
  /** What the player did in the game. */
  played: v.optional(v.string()),
  /** When it was kept, in milliseconds since 1970. */
  at: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)),
});

export type PersonalPuzzle = v.InferOutput<typeof PersonalSchema>;

export const personalStore = new Store("personal-puzzle", PersonalSchema);

/** A position is kept once, however often it is tried. Returns why it could not be stored. */
export function keepPersonalPuzzle(puzzle: Omit<PersonalPuzzle, "at">): string | undefined {
  const id = `own-${hashOf(`${puzzle.rules} ${puzzle.position}`).toString(36)}`;
  const kept = personalStore.read(id)?.value;
  const accepted = [...new Set([...puzzle.accepted, ...(kept?.accepted ?? [])])];
  return personalStore.write(id, { ...puzzle, accepted, at: kept?.at ?? Date.now() });
}

/** The newest first. */
export function personalPuzzles(): (PersonalPuzzle & { id: string })[] {
  return personalStore
    .all()
    .flatMap(({ id, value }) => (value ? { ...value, id } : []))
    .sort((first, second) => second.at - first.at);
}
