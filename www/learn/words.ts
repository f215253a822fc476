// The course's text, which the catalogue keeps under the ids of its parts, exercises and steps.

import { hasMessage, t } from "../text/index.ts";
import type { Exercise, ExerciseStep } from "./exercise.ts";

export function titleOf({ id }: Exercise): string {
  return t(`learn-exercise-${id}`);
}

export function summaryOf({ id }: Exercise): string {
  return t(`learn-exercise-${id}.summary`);
}

/** What to do, why, a nudge towards it, or what the learner has found. */
export function stepWords(
  { id, sharedId }: ExerciseStep,
  words: "task" | "text" | "hint" | "praise",
): string {
  const own = `learn-step-${id}.${words}`;
  return t(sharedId && !hasMessage(own) ? `learn-step-${sharedId}.${words}` : own);
}
