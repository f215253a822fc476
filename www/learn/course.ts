import { legs, mate } from "./chess-lessons.ts";
import { army, king, truce } from "./combine-lessons.ts";
import { capture, marks, pairs, territory } from "./drop-lessons.ts";
import type { Exercise } from "./exercise.ts";

export { default as EXAMPLE_GAME } from "./example-game.txt?raw";
export { PUZZLES } from "./puzzles.ts";
export { SHOGI_LESSONS } from "./shogi-lessons.ts";

export const LESSONS: readonly Exercise[] = [
  marks,
  capture,
  territory,
  pairs,
  king,
  army,
  legs,
  truce,
  mate,
];
