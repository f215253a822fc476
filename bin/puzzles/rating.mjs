// Estimates of how hard a puzzle is. docs/puzzles.md gives the method.

import { endings, turnsOf } from "./puzzle.mjs";

/** @import { Game } from "../../dist/engine.js" */
/** @import { Task } from "./puzzle.mjs" */

const EASIEST = 600;
const IF_ALL_MISS = 900;
const FOR_EACH_FURTHER_TURN = 200;
const LEVELS = [1, 2, 3, 4, 5, 6];
const SEEDS = [1, 2];

/** What people find harder than the computer does. */
const SURCHARGES = new Map([
  ["largest-point", 400],
  ["cut", 100],
  ["quiet-move", 150],
  ["sacrifice", 150],
  ["fairy-piece", 100],
  ["shogi", 100],
]);

/**
 * @param {number} misses the share of attempts that fail
 * @param {number} turns
 * @param {string[]} themes
 */
export function rating(misses, turns, themes) {
  let points = EASIEST + IF_ALL_MISS * misses + FOR_EACH_FURTHER_TURN * (turns - 1);
  for (const theme of themes) points += SURCHARGES.get(theme) ?? 0;
  return 10 * Math.round(points / 10);
}

/**
 * Adds the rating that follows from how often the weaker levels miss the first action.
 * @param {Game} game
 * @param {Task & { themes: string[] }} task
 */
export function rated(game, task) {
  const turns = turnsOf(task);
  const right = turns === 1 ? endings(task) : task.solution.slice(0, 1);
  const attempts = LEVELS.flatMap((level) =>
    SEEDS.map((seed) => game.search({ level, seed, nodes: 3000 }).action),
  );
  const missed = attempts.filter((action) => !right.includes(action));
  return { ...task, rating: rating(missed.length / attempts.length, turns, task.themes) };
}
