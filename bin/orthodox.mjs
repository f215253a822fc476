// Orthodox chess, which the commands call `chess`. It is no preset, as it also needs a position.

import { Game } from "../dist/engine.js";

const RULES = "size=8,home=2,pawn-steps=2,castling=yes,quiet-turns=50";
const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const NAME = /^\s*chess\s*(?=,|$)/i;

/**
 * Reads rules that may be led by `chess` in place of a preset.
 * @param {string} text
 * @returns {{ rules: string, position?: string }} with a position unless they start on the empty board
 */
export function readRules(text) {
  return NAME.test(text) ? { rules: text.replace(NAME, RULES), position: START } : { rules: text };
}

/**
 * As `Game.open`, with rules that may be led by `chess`.
 * @param {string | Uint8Array} file
 */
export function openGame(file, rules = "") {
  return Game.open(file, readRules(rules).rules);
}
