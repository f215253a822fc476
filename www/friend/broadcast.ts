// What a player tells spectators, and what they make of it. Nothing goes the other way.

import * as v from "valibot";
import { attempt } from "../common/attempt.ts";
import { COLORS } from "../engine/words.ts";
import { clockForLine, spentAt } from "../match/clock.ts";
import type { Match } from "../match/match.ts";
import { SIDE_TAGS } from "../match/seats.ts";
import { readControl, writeControl } from "../match/time-control.ts";
import { adoptLine, lineOf } from "./reconcile.ts";
import { Count, MAX_ACTIONS, MAX_LENGTH, Name, Readings, readMessage } from "./sync-message.ts";

const BroadcastSchema = v.object({
  version: v.literal(1),
  round: Count,
  link: v.string(),
  names: v.object({ white: Name, black: Name }),
  clock: v.optional(
    v.object({
      control: v.string(),
      readings: Readings,
      spent: Count,
      runs: v.boolean(),
      hasPhaseDelay: v.optional(v.literal(true)),
    }),
  ),
});

export type Broadcast = v.InferOutput<typeof BroadcastSchema>;

export function writeBroadcast({ game, clock }: Match, round: number): string {
  const name = (tag: string): string => (game.tags[tag] ?? "").slice(0, MAX_LENGTH.name);
  const broadcast: Broadcast = {
    version: 1,
    round,
    link: game.link(),
    names: { white: name("White"), black: name("Black") },
    clock: clock && {
      control: writeControl(clock.control),
      readings: clock.readings.slice(-MAX_ACTIONS).map(Math.round),
      spent: Math.round(spentAt(clock, Date.now())),
      runs: clock.since !== undefined,
      hasPhaseDelay: clock.hasPhaseDelay,
    },
  };
  return JSON.stringify(broadcast);
}

export function readBroadcast(text: string): Broadcast | undefined {
  return readMessage(BroadcastSchema, text);
}

/** Makes a spectator's match what the player shows, if that is a legal line of the same game. */
export function showBroadcast(match: Match, { link, names, clock }: Broadcast): void {
  const comparison = match.game.compareLink(link);
  const line = link === match.game.link() ? match.history : comparison && lineOf(link);
  if (!comparison || !line) return;
  const control = clock && readControl(clock.control);
  if (control && !match.clock)
    match.setClock(clockForLine({ control, readings: [], spent: 0 }, match.history, 0));
  if (comparison.shared < match.history.length) match.takeBack(comparison.shared);
  adoptLine(match, line, clock?.readings ?? []);

  for (const color of COLORS)
    if (names[color] !== (match.game.tags[SIDE_TAGS[color]] ?? ""))
      attempt(() => match.setTag(SIDE_TAGS[color], names[color]));
  if (!clock || !control || !match.clock) return;
  const { spent, runs, hasPhaseDelay } = clock;
  match.setClock({
    ...match.clock,
    control,
    spent,
    hasPhaseDelay,
    since: runs ? Date.now() : undefined,
  });
}
