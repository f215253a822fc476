import type { Game, Played } from "./index.ts";

/** What an action would do. It throws as `play` would. */
export function preview(game: Game, action: string): Played {
  const copy = game.clone();
  try {
    return copy.play(action);
  } finally {
    copy.free();
  }
}
