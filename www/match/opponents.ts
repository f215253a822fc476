// The computer's levels and styles, as players know them.

import type { Style } from "../engine/index.ts";

export const LEVELS = { min: 1, default: 3, max: 8 } as const;

/** Each level's name, its description, and the most milliseconds that it thinks in chess. */
const LADDER = [
  ["Pebble", "For a first game. It builds carelessly and leaves pieces hanging.", 150],
  ["Chalk", "Takes what you leave, but seldom sees a threat.", 150],
  ["Slate", "Sees one reply ahead, and sometimes misses it.", 200],
  ["Flint", "Builds a sound army, and falls for forks.", 300],
  ["Marble", "Seldom blunders. You will need a plan.", 400],
  ["Granite", "Sees short combinations, and punishes loose pieces.", 600],
  ["Jade", "Looks several moves ahead, with little error.", 900],
  ["Diamond", "The best that it can do.", 1500],
] as const;

export const STYLES: Readonly<Record<Style, string>> = {
  classic: "It plays whatever wins most.",
  fighter: "It drops against your stones, and marches on your king.",
  builder: "It stays at home, and builds many different pieces.",
  cavalry: "It builds pieces that leap, and none that slide.",
  giants: "It builds a few pieces, as large as the rules allow.",
};

export const STYLE_NAMES = Object.keys(STYLES) as Style[];

export function aboutLevel(level: number): { name: string; about: string; thinkingMs: number } {
  const [name, about, thinkingMs] = LADDER[level - 1] ?? LADDER[0];
  return { name, about, thinkingMs };
}

/** The levels, for a menu. */
export const LEVEL_CHOICES = LADDER.map(
  ([name], index) => [index + 1, `${name}, level ${index + 1}`] as const,
);

export function resolveStyle(style: Style | "random"): Style {
  if (style !== "random") return style;
  return STYLE_NAMES[Math.floor(Math.random() * STYLE_NAMES.length)] ?? "classic";
}
