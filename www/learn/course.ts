import { DRAFT_LESSONS } from "./draft-lessons.ts";
import type { Exercise } from "./exercise.ts";
import { FIRST_LESSONS } from "./first-lessons.ts";
import { FULL_LESSONS } from "./full-lessons.ts";
import { GO_LESSONS } from "./go-lessons.ts";
import { SHOGI_LESSONS } from "./shogi-lessons.ts";
import { STRATEGY_LESSONS } from "./strategy-lessons.ts";
import { TACTICS } from "./tactics.ts";

export interface Part {
  /** Names its message, `learn-part-…`. */
  id: string;
  exercises: readonly Exercise[];
  /** The rules of the game that it leads to. */
  rules: string;
}

export const FIRST_PART: Part = { id: "first", exercises: FIRST_LESSONS, rules: "starter" };

export const TACTICS_PART: Part = { id: "tactics", exercises: TACTICS, rules: "draft" };

export const OPTIONAL_PARTS: readonly Part[] = [
  { id: "go", exercises: GO_LESSONS, rules: "starter" },
  { id: "draft", exercises: DRAFT_LESSONS, rules: "draft" },
  { id: "strategy", exercises: STRATEGY_LESSONS, rules: "draft" },
  { id: "full", exercises: FULL_LESSONS, rules: "full" },
  { id: "shogi", exercises: SHOGI_LESSONS, rules: "shogi" },
  TACTICS_PART,
];

export const PARTS: readonly Part[] = [FIRST_PART, ...OPTIONAL_PARTS];

export const EXERCISES: readonly Exercise[] = PARTS.flatMap(({ exercises }) => exercises);

export function partOf(exercise: Exercise): Part {
  return PARTS.find(({ exercises }) => exercises.includes(exercise)) ?? FIRST_PART;
}
