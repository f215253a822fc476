import { stopped } from "./clock.ts";
import type { Match } from "./match.ts";
import type { Players } from "./players.ts";
import { hasRemotePlayer, isComputer } from "./seats.ts";

/** A timer stands still while the device sleeps, so the time of day is looked at this often. */
const MAX_WAIT_MS = 1000;
/** A reload takes less than this. */
const MAX_ABSENCE_MS = 10_000;

function runsHere(match: Match): boolean {
  return match.isTicking && !hasRemotePlayer(match.seats);
}

/**
 * Calls `tick` every second while a clock runs at this screen, until the returned function is
 * called. A tab may be ended without notice, so only this can tell when it was.
 */
export function tickWhileRunning(match: Match, tick: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const beat = (): void => {
    clearTimeout(timer);
    if (!runsHere(match)) return;
    tick();
    timer = setTimeout(beat, MAX_WAIT_MS);
  };
  const unsubscribe = match.subscribe(beat);
  beat();
  return () => {
    clearTimeout(timer);
    unsubscribe();
  };
}

/** Stops a saved match's clock as it stood at the last tick, if no tab has it running any more. */
export function stopIfAbandoned(match: Match, lastTick: number): void {
  const { clock, game } = match;
  if (!clock || !runsHere(match)) return;
  const at = Math.max(lastTick, clock.since ?? 0);
  if (Date.now() - at > MAX_ABSENCE_MS || match.timeLeft(game.turn) <= 0)
    match.setClock(stopped(clock, at));
}

/**
 * Ends a game at this screen when a person's time runs out, until the returned function is called.
 * `catchUp` first brings in what other tabs have played.
 */
export function keepTime(players: Players, catchUp: () => void): () => void {
  const { match } = players;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const left = (): number => {
    const { turn } = match.game;
    const isRunning = players.keepsTime && !players.isPaused && match.isTicking;
    return isRunning && !isComputer(match.seats[turn]) ? match.timeLeft(turn) : Infinity;
  };
  const check = (): void => {
    if (left() <= 0) catchUp();
    if (left() <= 0) match.play(match.game.timeout);
    wait();
  };
  const wait = (): void => {
    clearTimeout(timer);
    if (left() < Infinity) timer = setTimeout(check, Math.min(left(), MAX_WAIT_MS));
  };
  const unsubscribe = players.subscribe(wait);
  wait();
  return () => {
    clearTimeout(timer);
    unsubscribe();
  };
}
