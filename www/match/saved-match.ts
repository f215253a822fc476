// A match as storage holds it.

import * as v from "valibot";
import { DRAWN_NAMES } from "../common/comment.ts";
import { COLORS } from "../engine/words.ts";
import type { MatchData } from "./match.ts";
import type { Seat } from "./seats.ts";
import { isSeat, ONE_SCREEN } from "./seats.ts";
import { isConsistent, readAllowance, writeAllowance } from "./time-control.ts";
import { UNRATED_REASONS } from "./unrated.ts";

export interface SavedMatch extends MatchData {
  /** Milliseconds since 1970. It rises with every save, and so also names this version. */
  updated: number;
  /** The version that was in storage when this one was written. */
  parent?: number | undefined;
}

const GivenSeats = v.object({ white: v.custom<Seat>(isSeat), black: v.custom<Seat>(isSeat) });

export const SeatsSchema = v.fallback(GivenSeats, ONE_SCREEN);

export const Time = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));

const AllowanceSchema = v.pipe(
  v.object({ base: Time, increment: Time, periods: Time, period: Time }),
  v.check((allowance) => readAllowance(writeAllowance(allowance)) !== undefined),
);

const ClockSchema = v.object({
  control: v.pipe(
    v.object({ white: AllowanceSchema, black: AllowanceSchema }),
    v.check((control) => isConsistent(control)),
  ),
  readings: v.array(Time),
  spent: Time,
  since: v.optional(Time),
  isHeld: v.optional(v.literal(true)),
  hasPhaseDelay: v.optional(v.literal(true)),
  times: v.optional(v.record(v.string(), Time)),
});

const ConsentSchema = v.object({ white: v.optional(v.boolean()), black: v.optional(v.boolean()) });

const SetAsideSchema = v.variant("field", [
  v.object({ field: v.literal("tag"), name: v.string(), value: v.string() }),
  v.object({
    field: v.literal("comment"),
    key: v.string(),
    length: v.number(),
    action: v.string(),
    part: v.picklist(["prose", ...DRAWN_NAMES]),
    value: v.string(),
  }),
  v.object({ field: v.literal("seats"), value: GivenSeats }),
  v.object({ field: v.literal("clock"), value: ClockSchema }),
]);

const PlanSchema = v.object({
  id: v.string(),
  kind: v.picklist(["army", "formation"]),
  steps: v.array(
    v.object({ action: v.string(), mark: v.optional(v.string()), code: v.nullish(v.string()) }),
  ),
  since: v.pipe(v.number(), v.integer(), v.minValue(0)),
});

const QueueSchema = v.object({
  lines: v.array(v.array(v.string())),
  plans: v.object({ white: v.optional(PlanSchema), black: v.optional(PlanSchema) }),
  updated: Time,
});

/** Only the record is needed. A game is not given up for a fault in anything else. */
export const SavedSchema = v.object({
  record: v.string(),
  link: v.fallback(v.string(), ""),
  seats: SeatsSchema,
  drawOffer: v.fallback(v.optional(v.picklist(COLORS)), undefined),
  declinedBy: v.fallback(v.optional(v.picklist(COLORS)), undefined),
  undone: v.fallback(v.array(v.string()), []),
  clock: v.fallback(v.optional(ClockSchema), undefined),
  forecast: v.fallback(ConsentSchema, {}),
  unrated: v.fallback(v.nullable(v.picklist(UNRATED_REASONS)), "elsewhere"),
  setAside: v.fallback(v.array(SetAsideSchema), []),
  shared: v.fallback(v.array(v.string()), []),
  queue: v.fallback(v.optional(QueueSchema), undefined),
  updated: v.fallback(Time, 0),
  parent: v.fallback(v.optional(Time), undefined),
});

/** Two tabs may save in the same millisecond, so the time alone does not tell. */
export function isSameVersion(first: SavedMatch, second: SavedMatch | undefined): boolean {
  return first.updated === second?.updated && first.record === second.record;
}

/** A text that does not depend on when a version was saved, or in which order it gathered things. */
function contentOf(data: MatchData): string {
  const { setAside, shared, clock, ...rest } = v.parse(SavedSchema, data);
  return JSON.stringify({
    ...rest,
    updated: 0,
    parent: 0,
    clock: { ...clock, times: undefined },
    times: Object.entries(clock?.times ?? {}).sort(),
    setAside: setAside.map((item) => JSON.stringify(item)).sort(),
    shared: shared.sort(),
  });
}

export function isSameData(first: MatchData, second: MatchData): boolean {
  return contentOf(first) === contentOf(second);
}
