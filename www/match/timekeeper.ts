import type { Players } from "./players.ts";
import { isComputer } from "./seats.ts";

/** A timer stands still while the device sleeps, so the time of day is looked at this often. */
const MAX_WAIT_MS = 1000;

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
    if (left() <= 0) match.play("timeout");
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
