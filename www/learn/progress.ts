import * as v from "valibot";
import { Store } from "../storage/store.ts";
import type { Exercise } from "./exercise.ts";

export const progressStore = new Store("learned", v.object({}));
/** What could not be stored still counts until the page is closed. */
const unsaved = new Set<string>();
let failure: string | undefined;

export function isDone({ id }: Exercise): boolean {
  return unsaved.has(id) || progressStore.read(id) !== undefined;
}

export function markDone(exercise: Exercise): void {
  if (progressStore.read(exercise.id)) return;
  failure = progressStore.write(exercise.id, {});
  if (failure) unsaved.add(exercise.id);
}

/** Why progress is not being kept, if it is not. */
export function progressFailure(): string | undefined {
  return failure;
}

/** The first that is not done. */
export function nextOf(exercises: readonly Exercise[]): Exercise | undefined {
  return exercises.find((exercise) => !isDone(exercise));
}
