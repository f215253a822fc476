// Solves and fails puzzles by real clicks. A phase is "drops", "building" or "chess".

import { readFileSync } from "node:fs";
import { dist, expect, Game, Player } from "./support.mjs";

export const PUZZLES = readFileSync(dist("site/puzzles.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const GOALS = { drops: "capture", building: "deny", chess: "mate" };

/** The puzzles of a phase on a small board and without a promotion, the shortest first. */
export function shortPuzzles(phase) {
  const isPlain = ({ rules, solution }) =>
    rules !== "full" && !solution.some((action) => /-.*=/.test(action));
  return PUZZLES.filter(({ themes, goal }) => themes[0] === phase && goal === GOALS[phase])
    .filter(isPlain)
    .sort((first, second) => first.solution.length - second.solution.length);
}

export const coachOf = (page) => page.locator("gochess-puzzles .coach");

export async function openPuzzle(page, { id }) {
  const url = new URL(page.url());
  url.hash = `puzzles/${id}`;
  await page.goto(url.href);
  await expect(coachOf(page)).toHaveAttribute("data-puzzle", id);
}

/** Plays the solver's actions of the open puzzle, each once it is asked for. */
export async function playSolution(page, { solution }) {
  const player = new Player(page);
  for (const action of solution.filter((_, index) => index % 2 === 0)) {
    await expect(coachOf(page)).toHaveAttribute("data-stage", "asking");
    await player.play(action);
  }
  await expect(coachOf(page)).toHaveAttribute("data-stage", "finished");
}

/** A legal first action that is wrong. */
function wrongAction({ rules, position, solution, also = [], goal, pieces }) {
  const game = new Game(rules, position);
  if (goal === "deny") {
    const others = game.outlook(game.turn, []).pieces.filter(({ code }) => code !== pieces[0]);
    return others.flatMap(({ ways }) => ways).at(-1).action;
  }
  const right = [...solution, ...also];
  return game.legalActions().find((action) => !right.includes(action) && !/=|pass/.test(action));
}

/** Returns the puzzle, which is always the same one for a phase. */
export async function solvePuzzle(page, phase) {
  const [puzzle] = shortPuzzles(phase);
  await openPuzzle(page, puzzle);
  await playSolution(page, puzzle);
  await expect(coachOf(page)).toHaveAttribute("data-result", "solved");
  return puzzle;
}

/** Returns the puzzle, which is not the one that `solvePuzzle` takes. */
export async function failPuzzle(page, phase) {
  const [, puzzle] = shortPuzzles(phase);
  await openPuzzle(page, puzzle);
  await new Player(page).play(wrongAction(puzzle));
  await expect(coachOf(page)).toHaveAttribute("data-result", "failed");
  return puzzle;
}
