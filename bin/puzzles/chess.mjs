// Puzzles of chess and shogi: mates, and combinations that win material.

import { DEEP_NODES, leadOf, NODES, SPARE } from "./margin.mjs";
import { after, endings, replay } from "./puzzle.mjs";
import { rated, rating } from "./rating.mjs";
import { Reader } from "./reader.mjs";
import { describeLine, gainOf } from "./themes.mjs";

/** @import { Game } from "../../dist/engine.js" */
/** @import { Goal, Task } from "./puzzle.mjs" */

const TRIES = 120_000;
/** For a mate in one, two and three: the most legal moves with which reading it is quick. */
const MOST_MOVES = [Infinity, 160, 42];
/** A mate in one by a queen or a gold general is seen at once. */
const USUAL_MATERS = ["Q", "KI"];
/** The least by which each move of a combination leads all others: about a pawn and a half. */
const MARGIN = 120;
/** The least that it wins. */
const GAIN = 160;
/** With a higher score than this, a side wins whatever it plays. */
const WON = 1000;

/** @type {Goal} */
export const mate = {
  phase: "chess",

  isLikely({ game, glance }) {
    if (game.legalActions().length > (MOST_MOVES[(glance.mate ?? 0) - 1] ?? 0)) return false;
    // Hunting down a bare king is technique.
    return game.state().units.filter(({ color }) => color !== game.turn).length >= 4;
  },

  find({ game, glance: { mate: turns, line } }) {
    if (turns === null) return null;
    if (turns > 1 && hasSecondMate(game, turns)) return null;
    const found = new Reader(game, TRIES).onlyLine(turns, line);
    if (!found || found.also.length > (turns === 1 ? 0 : 2)) return null;
    const described = describeLine(game, found.solution, ["mate", `mate-in-${turns}`]);
    const task = { ...found, ...described };
    if (turns > 1) return rated(game, task);
    // No level misses a mate in one, so the other checks are what makes it hard.
    const checks = checksOf(game);
    const isObvious =
      task.pieces.some((code) => USUAL_MATERS.includes(code)) ||
      replay(game, task.solution)[0]?.captured.length;
    if (isObvious || checks < 3) return null;
    return { ...task, rating: rating(Math.min(checks / 30, 0.5), 1, task.themes) };
  },

  prove: (game, task) => new Reader(game).proves(task),
};

/** @type {Goal} */
export const material = {
  phase: "chess",

  isLikely({ game, last, expected, glance: { line, score } }) {
    if (
      score < 0 ||
      score > WON ||
      score - expected < MARGIN ||
      last.check ||
      !combinationIn(game, line)
    )
      return false;
    const isRecapture =
      last.captured.length > 0 && replay(game, line)[0]?.moved?.to === last.moved?.to;
    return !isRecapture;
  },

  find({ game, glance }) {
    if (leadOf(game, [glance.action], NODES) < SPARE * MARGIN) return null;
    const deep = game.search({ nodes: DEEP_NODES, seed: 1 });
    const solution = combinationIn(game, deep.line);
    if (!solution || deep.mate !== null || deep.score < 0) return null;
    const also = after(game, solution.slice(0, -1), () => equalCaptures(game, solution.at(-1)));
    const task = { solution, also, ...describeLine(game, solution, ["material"]) };
    return leadsThroughout(game, task, SPARE * MARGIN) ? rated(game, task) : null;
  },

  prove: (game, task) => leadsThroughout(game, task, MARGIN),
};

/**
 * A cheap way to rule out most mates that have two solutions.
 * @param {Game} game
 * @param {number} turns
 */
function hasSecondMate(game, turns) {
  const second = game.search({ nodes: NODES, seed: 1, lines: 2 }).lines?.[1]?.mate ?? 0;
  return second > 0 && second <= turns;
}

/** @param {Game} game */
function checksOf(game) {
  return game.legalActions().filter((action) => replay(game, [action])[0]?.check).length;
}

/**
 * A line as far as the capture that wins material for good, if that is its second or third move.
 * A piece that can simply be taken is no combination, nor is an exchange on one square.
 * @param {Game} game
 * @param {string[]} line
 */
function combinationIn(game, line) {
  const played = replay(game, line.slice(0, 8));
  const gainAfter = (/** @type {number} */ length) => gainOf(game, played.slice(0, length));
  if (gainAfter(2) >= GAIN) return null;
  const isExchange = played
    .slice(0, 3)
    .every(({ captured }) => captured.length > 0 && captured[0]?.square === played[0]?.moved?.to);
  if (isExchange) return null;
  const length = [3, 5].find(
    (count) =>
      count <= played.length && Math.min(gainAfter(count + 1), gainAfter(count + 3)) >= GAIN,
  );
  return length ? line.slice(0, length) : null;
}

/**
 * The other captures that are nearly as good as the best.
 * @param {Game} game
 * @param {string | undefined} best
 */
function equalCaptures(game, best) {
  const { score, lines = [] } = game.search({ nodes: NODES, seed: 1, lines: 3 });
  const good = lines.filter((line) => line.action !== best && score - line.score < MARGIN);
  return good
    .map(({ action }) => action)
    .filter((action) => replay(game, [action])[0]?.captured.length);
}

/**
 * @param {Game} game
 * @param {Task} task
 * @param {number} margin
 */
function leadsThroughout(game, task, margin) {
  const { solution } = task;
  const leadsAt = (/** @type {number} */ index, /** @type {number} */ nodes) => {
    const right = index === solution.length - 1 ? endings(task) : solution.slice(index, index + 1);
    return after(game, solution.slice(0, index), () => leadOf(game, right, nodes) >= margin);
  };
  return [NODES, DEEP_NODES].every((nodes) =>
    solution.every((_, index) => index % 2 === 1 || leadsAt(index, nodes)),
  );
}
