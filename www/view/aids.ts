// Help with a crowded board. The engine finds the dangers; this chooses whose to show.

import type { Scene } from "../board/scene.ts";
import type { Color, Dangers, State } from "../engine/index.ts";
import { COLORS } from "../engine/words.ts";
import type { Cursor } from "./cursor.ts";
import type { View } from "./view.ts";

export const AIDS = ["attacked", "hanging", "atari", "checks", "handover", "forecast"] as const;

export type Aids = Record<(typeof AIDS)[number], boolean>;

export const DEFAULT_AIDS: Aids = {
  attacked: false,
  hanging: false,
  atari: true,
  checks: true,
  handover: true,
  forecast: true,
};

/** A scene is made at every move of the pointer, and the dangers only change with the position. */
const known = new WeakMap<State, Partial<Record<Color, Dangers>>>();

function dangersOf({ shown, state }: Cursor, color: Color): Dangers {
  const sides = known.get(state) ?? {};
  known.set(state, sides);
  sides[color] ??= shown.dangers(color);
  return sides[color];
}

export function addAids(scene: Scene, { cursor, players }: View, aids: Aids): void {
  const { turn, checks, stone: dueDrop, outcome } = cursor.state;
  const { marks } = scene;
  if (aids.checks) scene.checks = checks;
  if (outcome) return;
  // One person at the screen is always shown their own dangers; two, those of the side to move.
  const { atScreen } = players;
  const own = atScreen.includes(turn) ? turn : (atScreen[0] ?? turn);
  if (aids.attacked) marks.threatened = dangersOf(cursor, own).attacked;
  const { phase, passEffect, [own]: side } = cursor.state;
  const isLastChance = phase === "combine" && (passEffect === "phase" || side.turnsLeft === 1);
  if (aids.hanging || (aids.handover && isLastChance))
    marks.hanging = dangersOf(cursor, own).hanging;
  if (aids.atari && dueDrop)
    marks.atari = COLORS.flatMap((color) => dangersOf(cursor, color).atari);
}
