// How a game might go on from one action, with what the engine says of the positions on the way.

import type { Dangers, Game, Played, State } from "../engine/index.ts";
import { preview } from "../engine/preview.ts";

/** A continuation is this long at least, and then goes on until an exchange or a mate is over. */
const MIN_ACTIONS = 6;
const MAX_ACTIONS = 16;

export interface ContinuationStep {
  played: Played;
  /** The position after it. */
  state: State;
  dangers: Record<Played["color"], Dangers>;
  /** The enemy units that the moved unit then attacks. */
  attacks: string[];
}

export type Continuation = readonly [ContinuationStep, ...ContinuationStep[]];

/** Plays `first`, then `expected`, then what `advise` gives. `game` stays as it is. */
export async function continuationOf(
  game: Game,
  first: string,
  expected: { line: readonly string[]; mate: number | null },
  advise: (game: Game) => Promise<readonly string[]>,
): Promise<Continuation> {
  // If the review is closed meanwhile, the garbage collector frees it.
  const ahead = game.clone();
  const continuation: [ContinuationStep, ...ContinuationStep[]] = [momentAfter(ahead, first)];
  const coming = [...expected.line];
  while (!ahead.outcome && continuation.length < MAX_ACTIONS) {
    const action = coming.shift() ?? (await advise(ahead))[0];
    if (!action) break;
    const isSettled =
      expected.mate === null &&
      !continuation.at(-1)?.played.check &&
      preview(ahead, action).captured.length === 0;
    if (continuation.length >= MIN_ACTIONS && isSettled) break;
    continuation.push(momentAfter(ahead, action));
  }
  ahead.free();
  return continuation;
}

function momentAfter(game: Game, action: string): ContinuationStep {
  const played = game.play(action);
  const arrival = arrivalOf(played);
  return {
    played,
    state: game.state(),
    dangers: { white: game.dangers("white"), black: game.dangers("black") },
    attacks: arrival && !played.lineUp ? game.reach(arrival).attacks : [],
  };
}

/** Where a move ended, or a piece from hand was dropped. */
export function arrivalOf({ kind, moved, placed }: Played): string | undefined {
  return kind === "hand" ? placed[0]?.square : moved?.to;
}
