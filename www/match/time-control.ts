// How much time each side is given, and that as text.

import type { Color } from "../engine/index.ts";
import { COLORS } from "../engine/words.ts";
import { t } from "../text/index.ts";

/** One side's time control, in whole seconds. It has an increment or byo-yomi, but not both. */
export interface Allowance {
  base: number;
  increment: number;
  periods: number;
  period: number;
}

export type TimeControl = Readonly<Record<Color, Allowance>>;

export const MAX = { base: 10 * 3600, increment: 600, periods: 30, period: 600 } as const;

/** PGN's `300` and `300+3`, and `300+5x30` for five periods of 30 seconds. */
export function readAllowance(text: string): Allowance | undefined {
  const parts = /^(\d+)(?:\+(?:(\d+)|([1-9]\d*)x([1-9]\d*)))?$/.exec(text.trim());
  const [base = 0, increment = 0, periods = 0, period = 0] =
    parts?.slice(1).map((digits) => Number(digits ?? 0)) ?? [];
  const fits =
    base <= MAX.base &&
    increment <= MAX.increment &&
    periods <= MAX.periods &&
    period <= MAX.period;
  return fits && base + periods > 0 ? { base, increment, periods, period } : undefined;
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
  return white && black && more.length === 0 ? { white, black } : undefined;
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
  if (writeAllowance(control.white) === writeAllowance(control.black))
    return allowanceInWords(control.white, "both");
  return COLORS.map((color) => allowanceInWords(control[color], color)).join(" ");
}
