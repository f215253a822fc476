// Looks for puzzles in game after game.

import { Game } from "../../dist/engine.js";
import { readRules } from "../orthodox.mjs";
import { GOALS } from "./goals.mjs";
import { idOf } from "./puzzle.mjs";
import { TooLong } from "./reader.mjs";
import { scenesOfPhase, skipPhase } from "./self-play.mjs";

/** @import { Puzzle, Scene } from "./puzzle.mjs" */

/** After so many games in a row without a puzzle, the rules are taken to have no more. */
export const PATIENCE = 200;

/** After a find so many turns go by, or the next puzzle would look the same. */
const REST = 5;
const PHASES = ["drop", "combine", "chess"];
/** Reaching a later phase takes longer than playing it, so it is played several times. */
const ROUNDS = 3;

/**
 * @typedef {object} Wish
 * @property {string} rules
 * @property {string[]} goals
 * @property {string[] | null} pieces the only ones that the armies of chess may have
 */

/**
 * Puzzles, always the same ones for the same arguments.
 * @param {Wish} wish
 * @param {number} seed
 * @returns {Generator<Puzzle>}
 */
export function* findPuzzles(wish, seed) {
  const seen = new Set();
  for (let index = 0, lastFind = 0; index - lastFind < PATIENCE; index++) {
    for (const puzzle of puzzlesOfGame(wish, `${seed} ${index}`)) {
      if (seen.has(puzzle.id)) continue;
      seen.add(puzzle.id);
      lastFind = index;
      yield puzzle;
    }
  }
}

/**
 * @param {Wish} wish
 * @param {string} seed
 */
function* puzzlesOfGame({ rules, goals, pieces }, seed) {
  const start = readRules(rules);
  const game = new Game(start.rules, start.position);
  const goalsOf = (/** @type {string} */ phase) =>
    goals.filter((name) => GOALS.get(name)?.phase === phase);
  try {
    for (const [index, phase] of PHASES.entries()) {
      if (game.phase !== phase) continue;
      const rounds = goalsOf(phase).length === 0 ? 0 : phase === "drop" ? 1 : ROUNDS;
      for (let round = 0; round < rounds; round++)
        yield* puzzlesOfPhase(game, rules, `${seed} ${round}`, goalsOf(phase));
      if (PHASES.slice(index + 1).flatMap(goalsOf).length === 0) return;
      skipPhase(game, seed, pieces);
    }
  } finally {
    game.free();
  }
}

/**
 * @param {Game} start
 * @param {string} rules
 * @param {string} seed
 * @param {string[]} goals
 */
function* puzzlesOfPhase(start, rules, seed, goals) {
  const game = start.clone();
  const answers = new Set();
  let rest = 0;
  try {
    for (const scene of scenesOfPhase(game, seed)) {
      if (rest-- > 0 || answers.has(scene.glance.action)) continue;
      const puzzle = puzzleIn(scene, rules, goals);
      if (!puzzle) continue;
      rest = REST;
      for (const action of puzzle.solution) answers.add(action);
      yield puzzle;
    }
  } finally {
    game.free();
  }
}

/**
 * @param {Scene} scene
 * @param {string} rules
 * @param {string[]} names
 * @returns {Puzzle | null}
 */
function puzzleIn(scene, rules, names) {
  const goals = [...GOALS].filter(([name, goal]) => names.includes(name) && goal.isLikely(scene));
  if (goals.length === 0 || !isPlain(scene.game)) return null;
  // A solver knows the position alone, and not which earlier ones would be repetitions.
  const game = new Game(scene.game.rules, scene.game.position());
  try {
    for (const [goal, { find }] of goals) {
      const finding = find({ ...scene, game });
      if (!finding) continue;
      const { solution, rating, themes, pieces, marks, also = [] } = finding;
      const where = { id: idOf(game), rules, position: game.position() };
      const extras = { ...(also.length > 0 && { also }), ...(marks && { marks }) };
      return {
        ...where,
        solution,
        rating,
        themes,
        goal,
        pieces,
        ...extras,
        last: scene.last.action,
      };
    }
    return null;
  } catch (error) {
    if (error instanceof TooLong) return null;
    throw error;
  } finally {
    game.free();
  }
}

/**
 * Whether the sides take turns, with actions of one phase alone. The proofs rely on that.
 * @param {Game} game
 */
function isPlain(game) {
  const { phase, stone, canCombine } = game.state();
  if (phase === "drop") return stone === "single" && !game.rules.includes("combine-from");
  return phase === "combine" || !canCombine;
}
