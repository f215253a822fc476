// The log of finished games against the computer, and the rungs that have been climbed. Each is an
// entry of its own that outlasts its game, so tabs and backups merge by taking the union.

import * as v from "valibot";
import { LEVELS } from "../match/opponents.ts";
import { Time } from "../match/saved-match.ts";
import { newRating, type Rating, ratingHistory } from "../progress/rating.ts";
import { type Entry, Store } from "../storage/store.ts";
import { RUNGS, type Rung } from "./rungs.ts";

/** Between the two lowest rungs, where most newcomers belong. */
const FIRST_RATING = newRating(600);

const Count = v.pipe(v.number(), v.minValue(0), v.maxValue(100_000));
/** The player's figure, and then the computer's. */
const Contest = v.tuple([Count, Count]);

const ResultSchema = v.object({
  at: Time,
  level: v.pipe(v.number(), v.integer(), v.minValue(LEVELS.min), v.maxValue(LEVELS.max)),
  score: v.picklist([0, 0.5, 1]),
  /** The computer's rating. It is missing if the game was unrated. */
  opponent: v.optional(v.pipe(v.number(), v.minValue(1), v.maxValue(4000))),
  /** For each phase that was played out: stones, the army's worth, and the worth of what was taken. */
  phases: v.fallback(
    v.object({
      drop: v.optional(Contest),
      combine: v.optional(Contest),
      chess: v.optional(Contest),
    }),
    {},
  ),
  /** The kinds with which the player began chess, and how many pieces each of them took. */
  pieces: v.fallback(v.record(v.string(), Count), {}),
});

export type Result = v.InferOutput<typeof ResultSchema>;

export interface Logged extends Result {
  /** The game's. */
  id: string;
}

export type Rated = Logged & { before: Rating; after: Rating };

const resultStore = new Store("result", ResultSchema);
export const beatenStore = new Store("beaten", v.object({}));

/** What could not be stored still counts until the page is closed. */
const unsaved = { results: new Map<string, Result>(), beaten: new Set<number>() };
let failure: string | undefined;

/** Why progress is not being kept, if it is not. */
export function logFailure(): string | undefined {
  return failure;
}

export function resultFor(id: string): Result | undefined {
  return resultStore.read(id)?.value ?? unsaved.results.get(id);
}

/** The oldest first. */
export function results(): Logged[] {
  const ids = new Set([...resultStore.ids(), ...unsaved.results.keys()]);
  const logged = [...ids].sort().flatMap((id) => {
    const result = resultFor(id);
    return result ? { ...result, id } : [];
  });
  return logged.sort((first, second) => first.at - second.at);
}

/** A game counts once, by its first ending. */
export function logResult(id: string, result: Result): void {
  if (resultFor(id)) return;
  failure = resultStore.write(id, result);
  if (failure) unsaved.results.set(id, result);
}

/** For a backup, which is the way to keep what storage has refused. */
export function resultEntries(): Entry<Result>[] {
  const refused = [...unsaved.results].map(([id, result]) =>
    resultStore.parse(id, resultStore.stringify(result)),
  );
  return [...resultStore.all(), ...refused];
}

/** Takes in an entry of a backup, unless that game has ended earlier here. Returns whether it fits. */
export function restoreResult(id: string, raw: string): boolean {
  const here = resultStore.read(id);
  const arriving = resultStore.parse(id, raw).value;
  const isEarlier = arriving !== undefined && arriving.at < (here?.value?.at ?? Infinity);
  return (here !== undefined && !isEarlier) || resultStore.writeRaw(id, raw) === undefined;
}

export function ratedResults(): Rated[] {
  const rated = results().flatMap(({ opponent, ...result }) =>
    opponent === undefined ? [] : { ...result, opponent },
  );
  return ratingHistory(FIRST_RATING, rated);
}

export function currentRating(): Rating {
  return ratedResults().at(-1)?.after ?? FIRST_RATING;
}

export function isBeaten(level: number): boolean {
  return unsaved.beaten.has(level) || beatenStore.read(String(level)) !== undefined;
}

export function markBeaten(level: number): void {
  if (!isBeaten(level) && beatenStore.write(String(level), {})) unsaved.beaten.add(level);
}

/** For a backup. */
export function beatenEntries(): Entry<object>[] {
  const beaten = RUNGS.filter(({ level }) => isBeaten(level));
  return beaten.map(({ level }) => beatenStore.parse(String(level), beatenStore.stringify({})));
}

/** The one above the highest that has been beaten or, at the top, the top again. */
export function nextRung(): Rung {
  const highest = RUNGS.findLast(({ level }) => isBeaten(level));
  return highest ? (RUNGS[highest.level] ?? highest) : RUNGS[0];
}
