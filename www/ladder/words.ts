import { presetName } from "../engine/presets.ts";
import { aboutLevel } from "../match/opponents.ts";
import { isProvisional, type Rating } from "../progress/rating.ts";
import { t } from "../text/index.ts";
import type { Rung } from "./rungs.ts";

/** A rating is written without a separator of thousands. */
export function ratingDigits(rating: number): string {
  return String(Math.round(rating));
}

export function ratingInWords(rating: Rating): string {
  const digits = ratingDigits(rating.rating);
  return isProvisional(rating) ? t("rating-provisional", { rating: digits }) : digits;
}

/** The difference between two ratings as they are shown. */
export function gainOf(before: Rating, after: Rating): number {
  return Math.round(after.rating) - Math.round(before.rating);
}

export function changeInWords(before: Rating, after: Rating): string {
  const gain = gainOf(before, after);
  const args = { points: Math.abs(gain), rating: ratingDigits(after.rating) };
  if (gain === 0) return t("rating-stays", args);
  return t(gain > 0 ? "rating-rises" : "rating-falls", args);
}

export function rulesTitleOf({ level, preset }: Rung): string {
  return t("ladder-rules-title", { preset: presetName(preset), name: aboutLevel(level).name });
}
