// How much time each side is given, and that as text.

import type { Color } from "../engine/index.ts";
import { COLORS } from "../engine/words.ts";
import { paragraph, t } from "../text/index.ts";

/** One side's time control, in whole seconds. It has an increment or byo-yomi, but not both. */
export interface Allowance {
  base: number;
  increment: number;
  periods: number;
  period: number;
}

export type TimeControl = Readonly<Record<Color, Allowance>>;

export const MAX = { base: 10 * 3600, increment: 600, periods: 30, period: 600 } as const;

export const DAY_SECONDS = 86_400;
const MAX_DAYS = 14;

/** So many days a turn are one period of byo-yomi, with no main time. */
export function daysControl(days: number): TimeControl {
  const allowance = { base: 0, increment: 0, periods: 1, period: days * DAY_SECONDS };
  return { white: allowance, black: allowance };
}

/** The days that an allowance gives for a turn, if it is of that sort. */
export function daysIn({ base, periods, period }: Allowance): number | undefined {
  const days = period / DAY_SECONDS;
  const fits = Number.isInteger(days) && days >= 1 && days <= MAX_DAYS;
  return fits && base === 0 && periods === 1 ? days : undefined;
}

export function isInDays(control: TimeControl | undefined): boolean {
  return control !== undefined && daysIn(control.white) !== undefined;
}

/** Days are the same for both sides. Only other time may be shared out unevenly. */
export function isConsistent({ white, black }: TimeControl): boolean {
  return daysIn(white) === daysIn(black);
}

/** PGN's `300` and `300+3`, and `300+5x30` for five periods of 30 seconds. */
export function readAllowance(text: string): Allowance | undefined {
  const parts = /^(\d+)(?:\+(?:(\d+)|([1-9]\d*)x([1-9]\d*)))?$/.exec(text.trim());
  const [base = 0, increment = 0, periods = 0, period = 0] =
    parts?.slice(1).map((digits) => Number(digits ?? 0)) ?? [];
  const allowance = { base, increment, periods, period };
  if (daysIn(allowance)) return allowance;
  const fits =
    base <= MAX.base &&
    increment <= MAX.increment &&
    periods <= MAX.periods &&
    period <= MAX.period;
  return fits && base + periods > 0 ? allowance : undefined;
}

export function writeAllowance({ base, increment, periods, period }: Allowance): string {
  if (periods > 0) return `${base}+${periods}x${period}`;
  return increment > 0 ? `${base}+${increment}` : String(base);
}

/** One allowance for both, or White's and Black's with a slash between them. */
export function readControl(text: string): TimeControl | undefined {
  const [first = "", second = first, ...more] = text.split("/");
  const white = readAllowance(first);
  const black = readAllowance(second);
  const control = white && black && { white, black };
  return control && isConsistent(control) && more.length === 0 ? control : undefined;
}

export function writeControl(control: TimeControl): string {
  return [...new Set(COLORS.map((color) => writeAllowance(control[color])))].join("/");
}

/** One sentence, for a side or for both. */
function allowanceInWords(allowance: Allowance, side: Color | "both"): string {
  const { base, increment, periods } = allowance;
  const main =
    base % 60 === 0 ? t("time-minutes", { count: base / 60 }) : t("time-seconds", { count: base });
  const args = { ...allowance, side, main };
  if (periods > 0) return t(base > 0 ? "time-byo-yomi" : "time-byo-yomi-alone", args);
  return t(increment > 0 ? "time-increment" : "time-sudden-death", args);
}

export function controlInWords(control: TimeControl): string {
  const days = daysIn(control.white);
  if (days) return t("time-days", { days });
  if (writeAllowance(control.white) === writeAllowance(control.black))
    return allowanceInWords(control.white, "both");
  return paragraph(...COLORS.map((color) => allowanceInWords(control[color], color)));
}

/** What is left of a turn of days, rounded up, in its two largest units. */
export function daysLeftInWords(ms: number): string {
  if (ms <= 0) return t("days-left-none");
  const minutes = Math.ceil(ms / 60_000);
  if (minutes < 60) return t("days-left-minutes", { minutes });
  if (minutes < 24 * 60)
    return t("days-left-hours", { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
  const hours = Math.ceil(minutes / 60);
  return t("days-left-days", { days: Math.floor(hours / 24), hours: hours % 24 });
}
