// The game that New game and Play a friend begin with.

import { RUNGS, seatOf } from "../ladder/rungs.ts";
import type { Library } from "../match/library.ts";
import { LEVELS } from "../match/opponents.ts";
import { type ComputerSeat, hasSeat, isComputer } from "../match/seats.ts";

export const FIRST_RULES = "starter";

/** The computer that the player last faced or, for a first visitor, the gentlest. */
export function usualOpponent(library: Library): ComputerSeat {
  const played = library
    .entries()
    .flatMap(({ value }) => (value && hasSeat(value.seats, "human") ? value.seats : []));
  const last = played.flatMap((seats) => Object.values(seats)).find(isComputer) ?? LEVELS.min;
  // A rung's style belongs to its own game.
  return RUNGS.find((rung) => seatOf(rung) === last)?.level ?? last;
}
