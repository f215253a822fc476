// Matches a game that arrives by link with the saved game that it belongs to.

import type { Color, Game } from "../engine/index.ts";
import type { Seats } from "../state/seats.ts";
import { against, isComputer } from "../state/seats.ts";
import { opposite } from "../state/words.ts";
import type { SavedGame } from "./saved-games.ts";
import { savedGames } from "./saved-games.ts";

/** A reply is one turn, or two where a phase ends between them, and a turn is two actions at most. */
const LONGEST_REPLY = 4;

export interface Arrival {
  seats: Seats;
  /** The saved game that is this one, or that this one answers. */
  saved: SavedGame | undefined;
  /** What has been played since it was saved. */
  news: string[];
}

/** Resigning does not hand the turn over, but its link is still meant for the other side. */
function recipientOf(game: Game): Color {
  const last = game.outcome && game.history().at(-1);
  return last ? opposite(last.color) : game.turn;
}

export function matchArrival(game: Game): Arrival {
  const [games, seats] = [savedGames(), against("link", recipientOf(game))];
  const arrived = game.link();
  const same = games.find(({ link }) => link === arrived);
  if (same)
    return {
      saved: same,
      news: [],
      seats: Object.values(same.seats).some(isComputer) ? same.seats : seats,
    };

  const awaited = games.filter((saved) => Object.values(saved.seats).includes("link"));
  const [earlier, news] = [game.clone(), [] as string[]];
  let saved: SavedGame | undefined;
  while (!saved && news.length < LONGEST_REPLY) {
    const undone = earlier.undo();
    if (!undone) break;
    news.unshift(undone.action);
    const link = earlier.link();
    saved = awaited.find((candidate) => candidate.link === link);
  }
  earlier.free();
  return { seats, saved, news };
}
