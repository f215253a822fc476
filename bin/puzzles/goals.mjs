// What a puzzle may ask for, and the proof of a whole puzzle.

import { Game } from "../../dist/engine.js";
import { readRules } from "../orthodox.mjs";
import { army, deny } from "./building.mjs";
import { mate, material } from "./chess.mjs";
import { capture, point, save } from "./drops.mjs";
import { idOf, replay } from "./puzzle.mjs";

/** @import { Puzzle } from "./puzzle.mjs" */

/** A position gives at most one puzzle, of the first goal that fits. */
export const GOALS = new Map(Object.entries({ capture, save, point, army, deny, mate, material }));

/**
 * What is wrong with a puzzle, or null if it is proved. An illegal position or action throws.
 * @param {Puzzle} puzzle
 */
export function faultOf(puzzle) {
  const game = new Game(readRules(puzzle.rules).rules, puzzle.position);
  try {
    const goal = GOALS.get(puzzle.goal);
    if (goal?.phase !== game.phase) return "Its goal is none of its phase.";
    if (puzzle.id !== idOf(game)) return "Its id is not that of its rules and position.";
    replay(game, puzzle.solution);
    return goal.prove(game, puzzle) ? null : "Its solution fails, or is not the only one.";
  } finally {
    game.free();
  }
}
