// Games in which the strongest level, thinking briefly, waits for the mistakes of a weak one.

import { createHash } from "node:crypto";
import { Engine } from "../../dist/engine.js";

/** @import { Game, Played, Style } from "../../dist/engine.js" */
/** @import { Scene } from "./puzzle.mjs" */

const GLANCE = { drop: 1000, combine: 100, chess: 700, together: 1 };
const CARELESS_LEVEL = { drop: 3, combine: 4, chess: 1, together: 1 };
const CAREFUL_LEVEL = 5;
/** @type {Style[]} */
const STYLES = ["classic", "classic", "builder", "cavalry"];
const LONGEST_PHASE = 200;
/** The weak side takes back a move that loses so much, which keeps the game close. */
const BLUNDER = 60;

/**
 * Plays out the phase that a game is in, and stops before each action of the strong side.
 * @param {Game} game
 * @param {string} seed
 * @returns {Generator<Scene>}
 */
export function* scenesOfPhase(game, seed) {
  const { phase } = game;
  const strong = pick(["white", "black"], `${seed} side`);
  // Large pieces first leave few atoms, and turns enough to build with them.
  /** @type {Style} */
  const style = phase === "combine" ? "giants" : "classic";
  const engine = new Engine();
  /** @type {Played | undefined} */
  let last;
  let expected = Infinity;
  let isCareful = false;
  try {
    for (let count = 0; count < LONGEST_PHASE && goesOn(game, phase); count++) {
      const options = { nodes: GLANCE[phase], style, seed: roll(`${seed} ${count}`) };
      if (game.turn !== strong) {
        const level = isCareful ? CAREFUL_LEVEL : CARELESS_LEVEL[phase];
        last = game.play(game.search({ ...options, level }).action);
        continue;
      }
      engine.start(game, { ...options, lines: phase === "drop" ? 2 : 1 });
      const glance = lastAdvice(engine);
      if (last) yield { game, last, glance, expected };
      isCareful = !isCareful && phase === "chess" && glance.score > expected + BLUNDER;
      if (isCareful) {
        game.undo();
        continue;
      }
      expected = glance.score;
      // A side that plays well before chess never has stones to save.
      const loosely = { ...options, level: CARELESS_LEVEL[phase] };
      last = game.play(phase === "chess" ? glance.action : game.search(loosely).action);
    }
  } finally {
    engine.free();
  }
}

/**
 * Plays out the phase that a game is in, quickly and evenly.
 * @param {Game} game
 * @param {string} seed
 * @param {string[] | null} builds the only pieces to build
 */
export function skipPhase(game, seed, builds) {
  const { phase } = game;
  for (let count = 0; count < LONGEST_PHASE && goesOn(game, phase); count++) {
    const style = phase === "combine" ? pick(STYLES, `${seed} ${game.turn}`) : null;
    game.play(
      game.search({ level: 4, nodes: 400, style, builds, seed: roll(`${seed} ${count}`) }).action,
    );
  }
}

/**
 * @param {Game} game
 * @param {string} phase
 */
function goesOn(game, phase) {
  return !game.outcome && game.phase === phase;
}

/** @param {Engine} engine */
function lastAdvice(engine) {
  for (;;) {
    const progress = engine.think();
    if (!progress) throw new Error("The search ended without advice.");
    if (progress.isFinished) return progress.advice;
  }
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {string} seed
 */
function pick(items, seed) {
  return /** @type {Item} */ (items[roll(seed) % items.length]);
}

/**
 * A number that looks random, and follows from the text.
 * @param {string} seed
 */
function roll(seed) {
  return createHash("sha256").update(seed).digest().readUInt32BE();
}
