import { presetName } from "../engine/presets.ts";
import { aboutLevel } from "../match/opponents.ts";
import { gainOf, isProvisional, type Rating, ratingDigits } from "../progress/rating.ts";
import { t } from "../text/index.ts";
import type { Rung } from "./rungs.ts";

export function ratingInWords(rating: Rating): string {
  const digits = ratingDigits(rating.rating);
  return isProvisional(rating) ? t("rating-provisional", { rating: digits }) : digits;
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
