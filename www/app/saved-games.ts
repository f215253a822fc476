// The saved games for lists, and those among them in which a friend is waiting. No DOM.

import type { Library } from "../match/library.ts";
import type { SavedMatch } from "../match/saved-match.ts";
import { hasRemotePlayer, hasSeat } from "../match/seats.ts";
import type { Entry } from "../storage/store.ts";
import { summaryOf } from "./game-summary.ts";

type Entries = readonly Entry<SavedMatch>[];

/** The tag in the record of a game that is over, which spares a replay. */
const RESULT_TAG = /^\[Result "(?:1-0|0-1|1\/2-1\/2)"\]$/m;

function isAwaited(entry: Entry<SavedMatch>): boolean {
  if (!entry.value) return false;
  const { seats, record } = entry.value;
  if (!hasRemotePlayer(seats) || !hasSeat(seats, "human") || RESULT_TAG.test(record)) return false;
  const { isOwnTurn, isOfferedDraw } = summaryOf(entry);
  return isOwnTurn || isOfferedDraw;
}

function deadlineOf(entry: Entry<SavedMatch>): number {
  return summaryOf(entry).deadline ?? Number.MAX_SAFE_INTEGER;
}

/** Reads storage only when it is asked after a change of the library. */
export class SavedGames {
  #library: Library;
  #entries: Entries = [];
  #awaited: Entries = [];
  #isStale = true;

  constructor(library: Library) {
    this.#library = library;
    library.subscribe(() => {
      this.#isStale = true;
    });
  }

  /** The games in which the player here is to play, or to answer a friend. The most urgent first. */
  get awaited(): Entries {
    this.#catchUp();
    return this.#awaited;
  }

  /** All other games, the latest first. */
  get others(): Entries {
    const awaited = new Set(this.awaited);
    return this.#entries.filter((entry) => !awaited.has(entry));
  }

  #catchUp(): void {
    if (!this.#isStale) return;
    this.#isStale = false;
    this.#entries = this.#library.entries(this.#entries);
    this.#awaited = this.#entries
      .filter(isAwaited)
      .sort((first, second) => deadlineOf(first) - deadlineOf(second));
  }
}
