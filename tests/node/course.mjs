// The lessons.

import { load } from "./page.mjs";

export const {
  EXERCISES,
  FIRST_PART,
  PARTS,
  answerTo,
  exampleGame,
  gameOn,
  judge,
  stepWords,
  summaryOf,
  titleOf,
} = await load("learn/course.ts", "learn/example-game.ts", "learn/exercise.ts", "learn/words.ts");

export const exercise = (id) => EXERCISES.find((each) => each.id === id);

/** Plays Black's part of a step, and returns it. */
export function reply(step, game) {
  const replies = [];
  while (game.turn === "black" && step.reply?.(game))
    replies.push(game.play(step.reply(game)).action);
  return replies;
}
