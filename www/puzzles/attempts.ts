// The log of attempts. An entry is never changed, so two tabs, or a backup, merge by their union.

import * as v from "valibot";
import { type Entry, Store } from "../storage/store.ts";

const AttemptSchema = v.object({
  /** The puzzle's id. */
  puzzle: v.string(),
  /** In milliseconds since 1970. */
  at: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)),
  /** Whichever came first: the end, a wrong action or a look at the solution, or a hint. */
  result: v.picklist(["solved", "failed", "hinted"]),
  /** The puzzle's rating at the time. A personal puzzle has none. */
  rating: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(4000))),
  /** The day whose daily puzzle it was, as `dayOf` counts. */
  daily: v.optional(v.number()),
});

export type Attempt = v.InferOutput<typeof AttemptSchema>;

export const attemptStore = new Store("puzzle-attempt", AttemptSchema);

/** What could not be stored still counts, and goes into a backup, until the page is closed. */
const unsaved: Entry<Attempt>[] = [];

/** Returns why it could not be stored. */
export function logAttempt(attempt: Attempt): string | undefined {
  const id = `${attempt.at}-${attempt.puzzle}-${attempt.result}`;
  const failure = attemptStore.write(id, attempt);
  if (failure) unsaved.push(attemptStore.parse(id, attemptStore.stringify(attempt)));
  return failure;
}

export function attemptEntries(): Entry<Attempt>[] {
  return [...attemptStore.all(), ...unsaved];
}

/** The earliest first. */
export function allAttempts(): Attempt[] {
  const attempts = attemptEntries().flatMap(({ value }) => value ?? []);
  return attempts.sort((first, second) => first.at - second.at);
}
