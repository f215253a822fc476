// A seat may be played from several devices. One that has missed something learns it from the
// seat's own letter, or from the friend's receipt for it.

import type { Color } from "../engine/index.ts";
import { sharedLength } from "../match/lines.ts";
import type { Match } from "../match/match.ts";
import { macOf } from "./identity.ts";
import type { Pairing } from "./pairing.ts";
import { adoptLine, keepingResignation, lineOf } from "./reconcile.ts";
import type { SeatState } from "./sync-message.ts";

const REQUESTS = ["draw", "takeback", "rematch"] as const;

export function macOfState(key: string, state: SeatState): string {
  const { side, round, takebacks, link, readings, wishes, answered } = state;
  const requests = REQUESTS.map((kind) => [wishes[kind]?.id, wishes[kind]?.at, answered[kind]]);
  return macOf(key, JSON.stringify([side, round, takebacks, link, readings, requests]));
}

/**
 * Takes in what this seat has done elsewhere in the present round. Where two devices have played
 * differently, the line that `isConfirmed` by the friend counts.
 */
export function catchUp(
  match: Match,
  pairing: Pairing,
  side: Color,
  state: SeatState,
  isConfirmed: boolean,
): void {
  if (state.takebacks < pairing.takebacks) return;
  const hasTakenBack = state.takebacks > pairing.takebacks;
  const comparison = match.game.compareLink(state.link);
  if (!comparison) return;
  const mayAdd = comparison.length > comparison.shared && pairing.settledAt === undefined;
  const line = hasTakenBack || mayAdd ? lineOf(state.link) : undefined;
  if (line) {
    const shared = sharedLength(match.history, line);
    const ours = match.history.slice(shared);
    const isAhead = ours.length === 0;
    const prevails =
      isConfirmed &&
      ours.every(({ color, kind }) => color === side || kind === "timeout") &&
      line.slice(shared).some(({ color, kind }) => color === side && kind !== "draw");
    if (hasTakenBack) Object.assign(pairing, { takebacks: state.takebacks, wishes: {} });
    if (hasTakenBack || isAhead || prevails)
      keepingResignation(match, side, () => adoptLine(match, line, state.readings));
  }

  const { lastId } = pairing;
  for (const kind of REQUESTS) {
    const request = state.wishes[kind];
    if (request && request.id > lastId) pairing.wishes[kind] = request;
    pairing.lastId = Math.max(pairing.lastId, request?.id ?? 0);
    pairing.answered[kind] = Math.max(pairing.answered[kind], state.answered[kind]);
  }
  const { asked, answered } = pairing;
  if (asked && asked.id <= answered[asked.kind]) pairing.asked = undefined;
}
