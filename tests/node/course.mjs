// The lessons and puzzles.

import { load } from "./page.mjs";

export const { EXAMPLE_GAME, LESSONS, PUZZLES, SHOGI_LESSONS, answerTo, gameOn, judge } =
  await load("learn/course.ts", "learn/exercise.ts");

/** Plays Black's part of a step, and returns it. */
export function reply(step, game) {
  const replies = [];
  while (game.turn === "black" && step.reply?.(game))
    replies.push(game.play(step.reply(game)).action);
  return replies;
}
