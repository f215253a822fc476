// Where no search can be exhaustive, the right actions must lead all others by a wide margin.

/** @import { Game } from "../../dist/engine.js" */

/** The search that must show the margin, and then show it again at ten times the nodes. */
export const NODES = 3000;
export const DEEP_NODES = 10 * NODES;

/** A finder asks for more than a proof, so that a puzzle outlives small changes of the computer. */
export const SPARE = 1.2;

/**
 * By how much the worst of the right actions scores more than the best of all the others.
 * @param {Game} game
 * @param {string[]} right
 * @param {number} nodes
 */
export function leadOf(game, right, nodes) {
  const score = (/** @type {string[]} */ actions) => game.search({ nodes, seed: 1, actions }).score;
  const others = game.legalActions().filter((action) => !right.includes(action));
  if (others.length === 0) return 0;
  return Math.min(...right.map((action) => score([action]))) - score(others);
}
