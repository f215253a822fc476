// A stand-in for a person who has just learnt the game. It builds greedily, and in chess it sees
// no further than its own move and what that leaves hanging.

import { best, distance, greedyAction } from "./greedy.mjs";

/** @typedef {import("./engine.mjs").Game} Game */

/** On one move in so many it forgets to look for hanging pieces. */
const LAPSE = 4;

/**
 * In atoms, with a little for a check and for a step towards the enemy king.
 * @param {Game} game
 * @param {string} action
 * @param {boolean} isCareful
 */
function liking(game, action, isCareful) {
  const { color, captured, check } = game.play(action);
  const { units, outcome, turn, ...sides } = game.state();
  const hanging = isCareful ? game.dangers(color).hanging : [];
  game.undo();
  if (outcome) return outcome.winner === color ? Infinity : -1;

  /** @param {typeof units} some */
  const largest = (some) => Math.max(0, ...some.map(({ wazirs, ferzes }) => wazirs + ferzes));
  const [from = "", to = ""] = action.split(/[-=]/);
  const king = sides[turn].king ?? to;
  const approach = Math.sign(distance(from, king) - distance(to, king));
  const atRisk = largest(units.filter(({ square }) => hanging.includes(square)));
  return largest(captured) - atRisk + (Number(check) + approach) / 4;
}

/**
 * @param {Game} game
 * @param {import("./engine.mjs").Random} rng
 * @returns {string}
 */
export function noviceAction(game, rng) {
  const moves = game.phase === "chess" ? game.legalActions() : [];
  const isCareful = rng.below(LAPSE) > 0;
  return best(moves, (move) => liking(game, move, isCareful), rng) ?? greedyAction(game, rng);
}
