// A game's two clocks, as data. They count by the time of day, so no timer has to be on time.

import type { Color, Phase } from "../engine/index.ts";
import type { Line } from "./lines.ts";
import { keysOf } from "./places.ts";
import { hasRemotePlayer, type Seats } from "./seats.ts";
import type { Allowance, TimeControl } from "./time-control.ts";

/** Times are in milliseconds. A side's time is all that it has before it loses, byo-yomi included. */
export interface Clock {
  readonly control: TimeControl;
  /** The time of the side that played each action, after it. */
  readonly readings: readonly number[];
  /** What the next action had taken at `since`. */
  readonly spent: number;
  /** When the clock was last set going. Missing while it is stopped. */
  readonly since?: number | undefined;
  /** Set while it stands still for a person who is reading. It is not paused: play sets it going. */
  readonly isHeld?: true | undefined;
  /** Whether each side's first action of a new phase has `PHASE_DELAY_MS` free. */
  readonly hasPhaseDelay?: true | undefined;
  /** The readings of the actions that are undone or in variations. */
  readonly times?: Times | undefined;
}

/** The time that a live game allows for reading how a phase has ended. Both pages must agree on it. */
export const PHASE_DELAY_MS = 20_000;

/** Readings by the key of the position that their action led to. */
export type Times = Readonly<Record<string, number>>;

/** What is known of an action's time, where the clock here is not the one to tell. */
export interface Timing {
  spent: number;
  /** The time left, as its player reports it. It is believed only if `spent` leaves as much. */
  reading?: number | undefined;
}

/** A new clock runs at once, unless a friend elsewhere has yet to arrive. */
export function newClock(control: TimeControl, seats: Seats): Clock {
  return {
    control,
    readings: [],
    spent: 0,
    since: hasRemotePlayer(seats) ? undefined : Date.now(),
  };
}

export function wholeTime({ base, periods, period }: Allowance): number {
  return 1000 * (base + periods * period);
}

/** A side's time after the last action of `line`. */
export function readingAfter({ control, readings }: Clock, line: Line, color: Color): number {
  return readings[line.findLastIndex((step) => step.color === color)] ?? wholeTime(control[color]);
}

/** Nobody's time runs until both sides have played. */
export function hasStarted(line: Line): boolean {
  return line.some(({ color }) => color !== line[0]?.color);
}

export function spentAt({ spent, since }: Clock, now: number): number {
  return spent + Math.max(0, now - (since ?? now));
}

/** The time that is free for a side's next action after `line`, which is played in `phase`. */
export function delayFor(clock: Clock, line: Line, color: Color, phase: Phase): number {
  const last = line.findLast((step) => step.color === color);
  return clock.hasPhaseDelay && last && last.phase !== phase ? PHASE_DELAY_MS : 0;
}

export function isOnPause({ since, isHeld }: Clock): boolean {
  return since === undefined && !isHeld;
}

export function stopped({ isHeld: _, ...clock }: Clock, at = Date.now()): Clock {
  return { ...clock, spent: spentAt(clock, at), since: undefined };
}

export function held(clock: Clock): Clock {
  return { ...stopped(clock), isHeld: true };
}

export function running({ isHeld: _, ...clock }: Clock): Clock {
  return { ...clock, since: clock.since ?? Date.now() };
}

/** A side's time after a turn: with Fischer's increment, or with its period of byo-yomi refilled. */
export function afterTurn({ increment, periods, period }: Allowance, left: number): number {
  const step = 1000 * period;
  return left < periods * step ? Math.ceil(left / step) * step : left + 1000 * increment;
}

/** The clock at the end of `line`, of which it has timed `kept` actions. The others cost nothing. */
export function clockForLine(clock: Clock, line: Line, kept: number, ...known: number[]): Clock {
  const readings = [...clock.readings.slice(0, kept), ...known];
  const timed = line.slice(0, readings.length);
  const last = (color: Color): number => readingAfter({ ...clock, readings }, timed, color);
  const left = { white: last("white"), black: last("black") };
  return {
    ...(isOnPause(clock) ? clock : running(stopped(clock))),
    readings: line.map(({ color }, index) => readings[index] ?? left[color]),
    spent: 0,
  };
}

/** All the times of a clock that stands at the end of `line`. */
export function timesOf({ readings, times }: Clock, line: Line): Record<string, number> {
  const all = { ...times };
  for (const [index, key] of keysOf(line).slice(1).entries()) {
    const reading = readings[index];
    if (reading !== undefined) all[key] = reading;
  }
  return all;
}

/** The clock with its readings along `line` taken from `times`. An action without one costs nothing. */
export function clockWithTimes({ times: _, ...clock }: Clock, line: Line, times: Times): Clock {
  const others = new Map(Object.entries(times));
  const left = { white: wholeTime(clock.control.white), black: wholeTime(clock.control.black) };
  const keys = keysOf(line);
  const readings = line.map(({ color }, index) => {
    const key = keys[index + 1] ?? "";
    left[color] = others.get(key) ?? left[color];
    others.delete(key);
    return left[color];
  });
  return { ...clock, readings, ...(others.size > 0 && { times: Object.fromEntries(others) }) };
}

/** The main time or the present period, and how many periods there are with it. */
export function clockDisplay(
  { periods, period }: Allowance,
  left: number,
): { ms: number; periods: number } {
  const step = 1000 * period;
  if (left > periods * step || left <= 0)
    return { ms: Math.max(0, left - periods * step), periods: 0 };
  const count = Math.ceil(left / step);
  return { ms: left - (count - 1) * step, periods: count };
}
