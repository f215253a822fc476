// What a puzzle is. docs/puzzles.md describes its fields.

import { createHash } from "node:crypto";

/** @import { Advice, Game, Played } from "../../dist/engine.js" */

/**
 * @typedef {object} Task what the solver must do in a position
 * @property {string[]} solution the actions of both sides, the solver's first and last
 * @property {string[]} [also] other right last actions
 * @property {string[]} [marks] the stones to capture or to save
 * @property {string[]} pieces the codes that the solver moves or builds
 *
 * @typedef {Task & { themes: string[], rating: number }} Finding
 *
 * @typedef {Finding & { id: string, rules: string, position: string, goal: string, last?: string }} Puzzle
 *
 * @typedef {object} Scene a position of self-play
 * @property {Game} game
 * @property {Played} last the action that led to it
 * @property {Advice} glance a short search
 * @property {number} expected the score that the solver had a turn ago
 *
 * @typedef {object} Goal
 * @property {"drop" | "combine" | "chess"} phase
 * @property {(scene: Scene) => boolean} isLikely a cheap test that rules out most scenes
 * @property {(scene: Scene) => Finding | null} find
 * @property {(game: Game, task: Task) => boolean} prove
 */

/**
 * Addresses and progress name a puzzle by its id, so it depends on nothing that a finder chooses.
 * @param {Game} game
 */
export function idOf(game) {
  const hash = createHash("sha256").update(`${game.rules}\n${game.position()}`);
  return hash.digest("hex").slice(0, 8);
}

/**
 * The actions that end a task rightly.
 * @param {Task} task
 */
export function endings({ solution, also = [] }) {
  return [...solution.slice(-1), ...also];
}

/** @param {Pick<Task, "solution">} task */
export function turnsOf({ solution }) {
  return (solution.length + 1) / 2;
}

/**
 * @param {string[]} some
 * @param {string[]} others
 */
export function areSame(some, others) {
  return some.toSorted().join() === others.toSorted().join();
}

/**
 * What `look` gives once the actions are played. The game is then put back.
 * @template Seen
 * @param {Game} game
 * @param {string[]} actions
 * @param {(played: Played[]) => Seen} look
 */
export function after(game, actions, look) {
  const played = actions.map((action) => game.play(action));
  try {
    return look(played);
  } finally {
    for (const _ of played) game.undo();
  }
}

/**
 * @param {Game} game
 * @param {string[]} actions
 */
export function replay(game, actions) {
  return after(game, actions, (played) => played);
}

/**
 * The names whose conditions hold.
 * @param {Record<string, boolean>} conditions
 */
export function themesWhere(conditions) {
  return Object.keys(conditions).filter((theme) => conditions[theme]);
}
