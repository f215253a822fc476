// The computer's levels and styles, as players know them.

import type { Style } from "../engine/index.ts";
import { t } from "../text/index.ts";

export const LEVELS = { min: 1, default: 3, max: 8 } as const;

/** Each level's name in records, and the most milliseconds that it thinks in chess. */
const LADDER = [
  ["Pebble", 150],
  ["Chalk", 150],
  ["Slate", 200],
  ["Flint", 300],
  ["Marble", 400],
  ["Granite", 600],
  ["Jade", 900],
  ["Diamond", 1500],
] as const;

export const STYLE_NAMES: readonly Style[] = ["classic", "fighter", "builder", "cavalry", "giants"];

const rungOf = (level: number): (typeof LADDER)[number] => LADDER[level - 1] ?? LADDER[0];

export function thinkingMs(level: number): number {
  return rungOf(level)[1];
}

/** The computer's name in a record, which is the same in every language. */
export function recordedName(level: number): string {
  return `${rungOf(level)[0]} (level ${level})`;
}

export function aboutLevel(level: number): { name: string; about: string } {
  const key = rungOf(level)[0].toLowerCase();
  return { name: t(`computer-level-${key}`), about: t(`computer-level-${key}.about`) };
}

export function aboutStyle(style: Style): { name: string; about: string } {
  return { name: t(`computer-style-${style}`), about: t(`computer-style-${style}.about`) };
}

/** The levels, for a menu. */
export function levelChoices(): (readonly [level: number, text: string])[] {
  return LADDER.map((_, index) => {
    const level = index + 1;
    return [level, t("computer-choice", { name: aboutLevel(level).name, level })];
  });
}

export function resolveStyle(style: Style | "random"): Style {
  if (style !== "random") return style;
  return STYLE_NAMES[Math.floor(Math.random() * STYLE_NAMES.length)] ?? "classic";
}
