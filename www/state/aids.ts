// Help with a crowded board. The engine finds the dangers; this chooses whose to show.

import type { Color, Dangers, State } from "../engine/index.ts";
import type { Scene } from "./scene.ts";
import type { Table } from "./table.ts";
import { COLORS, opposite } from "./words.ts";

export const AIDS = ["attacked", "hanging", "atari", "checks"] as const;

export type Aids = Record<(typeof AIDS)[number], boolean>;

export const USUAL_AIDS: Aids = { attacked: false, hanging: false, atari: true, checks: true };

/** A scene is made at every move of the pointer, and the dangers only change with the position. */
const known = new WeakMap<State, Partial<Record<Color, Dangers>>>();

function dangersOf({ session: { shown, state } }: Table, color: Color): Dangers {
  const sides = known.get(state) ?? {};
  known.set(state, sides);
  sides[color] ??= shown.dangers(color);
  return sides[color];
}

export function addAids(scene: Scene, table: Table, aids: Aids): void {
  const { turn, checks, stone, outcome } = table.session.state;
  const { marks } = scene;
  if (aids.checks) scene.shapes = checks.map((check) => ({ ...check, brush: "red" }));
  if (outcome) return;
  // One person at the screen is always shown their own dangers; two, those of the side to move.
  const isTheirs = table.seats[turn] !== "human" && table.seats[opposite(turn)] === "human";
  const own = isTheirs ? opposite(turn) : turn;
  if (aids.attacked) marks.threatened = dangersOf(table, own).attacked;
  if (aids.hanging) marks.hanging = dangersOf(table, own).hanging;
  if (aids.atari && stone) marks.atari = COLORS.flatMap((color) => dangersOf(table, color).atari);
}
