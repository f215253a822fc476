import type { Color } from "../engine/index.ts";
import { readingAfter, running, spentAt, stopped } from "../match/clock.ts";
import type { Match } from "../match/match.ts";

/** How much longer than the friend says an action may seem to take here. */
export const LAG_MS = 6000;
/** The friend's clock on show is corrected when it is so far from their own. */
const DRIFT_MS = 500;

/** The clocks of a live game. Each side times itself, and they run only while both are there. */
export class LiveClock {
  #match: Match;
  #side: Color;
  /** Since when the next action has been awaited without a break. */
  #awaitedSince: number | undefined;

  /** A clock that was left running has had no friend since, and so has not run. */
  constructor(match: Match, side: Color) {
    this.#match = match;
    this.#side = side;
    this.stop(0);
  }

  /** The least that the friend can have spent on the next action. */
  get minSpent(): number {
    return Math.max(0, Date.now() - (this.#awaitedSince ?? Infinity) - LAG_MS);
  }

  get spent(): number {
    const { clock } = this.#match;
    return clock ? Math.round(spentAt(clock, Date.now())) : 0;
  }

  start(): void {
    const { clock } = this.#match;
    this.#awaitedSince = Date.now();
    if (clock) this.#match.setClock(running(clock));
  }

  stop(at: number): void {
    const { clock } = this.#match;
    this.#awaitedSince = undefined;
    if (clock?.since !== undefined) this.#match.setClock(stopped(clock, at));
  }

  /** Only two pages that both know of the delay may have it, or their times would part. */
  setPhaseDelay(hasDelay: boolean): void {
    const { clock } = this.#match;
    if (clock && hasDelay !== Boolean(clock.hasPhaseDelay))
      this.#match.setClock({ ...clock, hasPhaseDelay: hasDelay || undefined });
  }

  followLine(): void {
    this.#awaitedSince &&= Date.now();
  }

  /** Ends the game if this side's own time is up. */
  check(): void {
    const match = this.#match;
    if (match.isTicking && match.game.turn === this.#side && match.timeLeft(this.#side) <= 0)
      match.play(match.game.timeout);
  }

  /** From a friend who has the same line. One who plays on far past their time has lost. */
  hear(spent: number): void {
    const match = this.#match;
    const [{ clock, history, game }, { minSpent }] = [match, this];
    if (!clock || !match.isTicking || game.turn === this.#side) return;
    const believed = Math.max(spent, minSpent);
    const allowed = readingAfter(clock, history, game.turn) + match.delay;
    if (minSpent >= allowed) match.play(match.game.timeout);
    else if (Math.abs(believed - this.spent) > DRIFT_MS)
      match.setClock({ ...clock, spent: believed, since: Date.now() });
  }
}
