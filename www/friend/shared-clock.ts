// The clocks of a game with a friend.
//
// In minutes, each side times itself, so that a slow carrier costs nobody time. They run once the two
// have met, and for the grace period after either has left.
// In days, the side that waits does the timing, from the moment that its action has been sent.

import type { Color } from "../engine/index.ts";
import { hasStarted, readingAfter, running, spentAt, stopped } from "../match/clock.ts";
import type { Match } from "../match/match.ts";
import { hasSeat } from "../match/seats.ts";
import { isInDays } from "../match/time-control.ts";
import type { Presence } from "./presence.ts";
import type { SyncMessage } from "./sync-message.ts";

/** On a direct connection, how much longer than the friend says an action may seem to take here. */
export const LAG_MS = 6000;
/** The clock on show is corrected when it is so far from what the side that times it says. */
const DRIFT_MS = { minutes: 500, days: 60_000 };

/** Whether the game goes on, with a clock that needs both players to be there. */
export function isInMinutes({ clock, game }: Match): boolean {
  return clock !== undefined && !isInDays(clock.control) && !game.outcome;
}

export class SharedClock {
  #match: Match;
  #side: Color;
  #presence: Presence;
  /** Since when the next action has been awaited on an unbroken direct connection. */
  #awaitedSince: number | undefined;
  /** Whether the friend has been asked for the next action since their days ran out. */
  #hasProbed = false;

  constructor(match: Match, side: Color, presence: Presence) {
    this.#match = match;
    this.#side = side;
    this.#presence = presence;
  }

  get isInDays(): boolean {
    return isInDays(this.#match.clock?.control);
  }

  get isInMinutes(): boolean {
    return isInMinutes(this.#match);
  }

  /** The least that the friend can have spent on the next action. */
  get minSpent(): number {
    return Math.max(0, Date.now() - (this.#awaitedSince ?? Infinity) - LAG_MS);
  }

  get spent(): number {
    const { clock } = this.#match;
    return clock ? Math.round(spentAt(clock, Date.now())) : 0;
  }

  /** Whether the friend is to play, and has stayed away for longer than the clock allows. */
  get isFriendOverdue(): boolean {
    const match = this.#match;
    const { clock, game, history } = match;
    if (!clock || game.outcome || game.turn === this.#side || !hasStarted(history)) return false;
    return this.isInDays ? match.timeLeft(game.turn) <= 0 : this.#presence.hasFriendLeft;
  }

  /** Nobody can have left who is directly connected. */
  get acceptsClaim(): boolean {
    return this.isInDays || (this.#match.clock !== undefined && !this.#presence.isConnected);
  }

  /** Starts or stops the clocks as is due, and ends the game if this side's minutes are up. */
  update(): void {
    const match = this.#match;
    const isOwnTurn = match.game.turn === this.#side;
    this.#presence.update(this.isInMinutes);
    const { isConnected, graceEnd } = this.#presence;
    if (this.isInDays && isOwnTurn) this.#start();
    if (this.isInDays && this.isFriendOverdue && !this.#hasProbed) {
      this.#hasProbed = true;
      this.#presence.probe();
    }
    if (!this.isInMinutes) return;
    const runs = Date.now() < graceEnd;
    this.#awaitedSince = runs && isConnected ? (this.#awaitedSince ?? Date.now()) : undefined;
    if (runs) this.#start();
    else this.#stop(graceEnd);
    if (isOwnTurn && hasStarted(match.history) && match.timeLeft(this.#side) <= 0)
      match.play(match.game.timeout);
  }

  /** Only two pages that both know of the delay may have it, or their times would part. */
  setPhaseDelay(hasDelay: boolean): void {
    const { clock } = this.#match;
    if (clock && !this.isInDays && hasDelay !== Boolean(clock.hasPhaseDelay))
      this.#match.setClock({ ...clock, hasPhaseDelay: hasDelay || undefined });
  }

  followLine(): void {
    this.#hasProbed = false;
    this.#awaitedSince &&= Date.now();
    if (this.isInDays && this.#match.game.turn !== this.#side) this.#stop(0);
  }

  /** The line has reached the friend or a relay. */
  noteSent(at = Date.now()): void {
    if (this.isInDays) this.#start(Math.min(at, Date.now()));
  }

  /** From a friend who has the same line. One who plays on far past their minutes has lost. */
  hear({ spent, serial }: SyncMessage): void {
    const match = this.#match;
    const { clock, history, game } = match;
    if (!clock || game.outcome || !hasStarted(history)) return;
    const isOwnTurn = game.turn === this.#side;
    if (this.isInDays) {
      // A device's time of day is good enough here, as it decides only what is shown.
      if (isOwnTurn) this.#correct(spent + Math.max(0, Date.now() - serial), DRIFT_MS.days);
    } else if (!isOwnTurn) {
      const allowed = readingAfter(clock, history, game.turn) + match.delay;
      if (this.minSpent >= allowed) match.play(game.timeout);
      else this.#correct(Math.max(spent, this.minSpent), DRIFT_MS.minutes);
    }
  }

  #correct(spent: number, drift: number): void {
    const { clock } = this.#match;
    if (!clock || Math.abs(spent - this.spent) <= drift) return;
    const since = clock.since === undefined ? undefined : Date.now();
    this.#match.setClock({ ...clock, spent, since });
  }

  #start(since = Date.now()): void {
    const { clock, game, seats } = this.#match;
    // A session hears of the change that takes its match off the network.
    if (clock && clock.since === undefined && !game.outcome && hasSeat(seats, "live"))
      this.#match.setClock({ ...running(clock), since });
  }

  #stop(at: number): void {
    const { clock } = this.#match;
    if (clock?.since !== undefined) this.#match.setClock(stopped(clock, at));
  }
}
