// Puzzles of the drops. Each answer is also the computer's choice, so that none teaches bad play.

import { DEEP_NODES, leadOf, NODES, SPARE } from "./margin.mjs";
import { areSame, endings, replay, themesWhere } from "./puzzle.mjs";
import { rated } from "./rating.mjs";
import { CaptureReader, HastyReader, Stones } from "./stones.mjs";

/** @import { Game } from "../../dist/engine.js" */
/** @import { Goal } from "./puzzle.mjs" */

/** The most stones that a capture may take. Stones are saved if they outlast as many. */
const HORIZON = 4;
const TRIES = 20_000;
/** About the worth of a pawn. */
const MARGIN = 75;

/** @type {Goal} */
export const capture = {
  phase: "drop",

  isLikely: ({ game }) => hasRoomToFight(game),

  find({ game, glance }) {
    const { action, line } = glance;
    for (const marks of targets(game, action.slice(1))) {
      const hasty = new HastyReader(game, marks, TRIES);
      const turns = [2, 3, HORIZON].find((count) => hasty.wins(action, count));
      if (!turns || hasty.canWin(turns - 1)) continue;
      const reader = new CaptureReader(game, marks, TRIES);
      const found = reader.onlyLine(turns, line);
      if (!found) continue;
      const themes = ["drops", "capture", ...captureThemes(reader, found.solution)];
      return rated(game, { ...found, marks, pieces: [], themes });
    }
    return null;
  },

  prove: (game, task) => new CaptureReader(game, task.marks ?? []).proves(task),
};

/** @type {Goal} */
export const save = {
  phase: "drop",

  isLikely: ({ game }) => hasRoomToFight(game),

  find({ game, glance }) {
    for (const { color, squares, liberties } of new Stones(game).groups()) {
      if (color !== game.turn || liberties.length > 2) continue;
      const hasty = new HastyReader(game, squares, TRIES);
      const { action } = glance;
      if (hasty.holds("pass", HORIZON) || !hasty.holds(action, HORIZON + 2)) continue;
      // Where every liberty will do, there is nothing to choose.
      if (hasty.onLiberties(hasty.weakGroups(2)).every((drop) => hasty.holds(drop, HORIZON)))
        continue;
      if (game.legalActions().filter((drop) => hasty.holds(drop, HORIZON)).length > 2) continue;
      const saviours = savioursOf(new CaptureReader(game, squares, TRIES));
      if (saviours.length > 2 || !saviours.includes(action)) continue;
      const also = saviours.filter((other) => other !== action);
      const themes = ["drops", "save"];
      return rated(game, { solution: [action], also, marks: squares, pieces: [], themes });
    }
    return null;
  },

  prove: (game, task) =>
    areSame(savioursOf(new CaptureReader(game, task.marks ?? [])), endings(task)),
};

/** @type {Goal} */
export const point = {
  phase: "drop",

  isLikely({ glance: { action, lines: [best, second] = [] } }) {
    return action !== "pass" && !!best && !!second && best.score - second.score >= SPARE * MARGIN;
  },

  find({ game, glance: { action } }) {
    const stones = new Stones(game);
    // Taking a stone in atari is no puzzle, and leaving it looks like a mistake.
    if (stones.groups().some(({ liberties }) => liberties.length === 1)) return null;
    if (!leads(game, [action], SPARE * MARGIN)) return null;
    const touched = stones.groups(stones.beside(action.slice(1)));
    const enemies = touched.filter(({ color }) => color !== game.turn);
    const themes = ["drops", isCut(enemies) ? "cut" : "largest-point"];
    return rated(game, { solution: [action], pieces: [], themes });
  },

  prove: (game, task) => leads(game, endings(task), MARGIN),
};

/**
 * Whether no fight can be cut short by the end of the drops.
 * @param {Game} game
 */
function hasRoomToFight(game) {
  return (game.state().stonesLeft ?? Infinity) > 2 * HORIZON;
}

/**
 * The stones that a drop may doom: each weak group near it, the largest first, or else all that it
 * puts in atari, if they are several.
 * @param {Game} game
 * @param {string} square
 */
function targets(game, square) {
  const stones = new Stones(game);
  const near = [square, ...stones.beside(square)];
  const enemies = stones
    .groups()
    .filter(
      ({ color, liberties }) => color !== game.turn && near.some((one) => liberties.includes(one)),
    );
  const weak = enemies.filter(({ liberties }) => [2, 3].includes(liberties.length));
  const single = weak.map(({ squares }) => squares).sort((one, other) => other.length - one.length);
  const inAtari = weak.filter(
    ({ liberties }) => liberties.length === 2 && liberties.includes(square),
  );
  return inAtari.length > 1 ? [inAtari.flatMap(({ squares }) => squares)] : single;
}

/**
 * @param {CaptureReader} reader
 * @param {string[]} solution
 */
function captureThemes({ game, marks }, solution) {
  const stones = new Stones(game);
  const played = replay(game, solution.slice(0, -1));
  const liberties = played.map((step) => {
    stones.play(step);
    return stones.groups(marks).map((group) => group.liberties.length);
  });
  const ataris = liberties
    .filter((_, index) => index % 2 === 0)
    .map((counts) => counts.filter((count) => count === 1).length);
  const isSacrifice = played.some((step, index) => index % 2 === 1 && step.captured.length > 0);
  return themesWhere({
    "double-atari": (ataris[0] ?? 0) > 1,
    ladder: ataris.length > 1 && !ataris.includes(0) && !isSacrifice,
    "quiet-move": ataris[0] === 0,
    sacrifice: isSacrifice,
  });
}

/** @param {CaptureReader} reader */
function savioursOf(reader) {
  return reader.defences().filter((action) => reader.holds(action, HORIZON));
}

/**
 * Whether a drop takes the only point on which two of the groups beside it could join.
 * @param {{ liberties: string[] }[]} groups
 */
function isCut([one, other]) {
  if (!one || !other) return false;
  return one.liberties.filter((square) => other.liberties.includes(square)).length === 1;
}

/**
 * @param {Game} game
 * @param {string[]} right
 * @param {number} margin
 */
function leads(game, right, margin) {
  return [NODES, DEEP_NODES].every((nodes) => leadOf(game, right, nodes) >= margin);
}
