// Exhaustive search: whether the side to move can force something within so many of its turns.
// Unlike the computer's search, it leaves out no defence and trusts no evaluation.

import { areSame, endings, turnsOf } from "./puzzle.mjs";

/** @import { Game, Played } from "../../dist/engine.js" */
/** @import { Task } from "./puzzle.mjs" */

/** Thrown when a reader has tried more actions than it may. */
export class TooLong extends Error {}

/** Reads for checkmate. A subclass reads for something else. */
export class Reader {
  /** How often each action has decided a node. Trying those first saves most of the work. */
  #successes = /** @type {Map<string, number>[]} */ ([]);
  #triesLeft;

  /**
   * @param {Game} game
   * @param {number} tries
   */
  constructor(game, tries = Infinity) {
    this.game = game;
    this.#triesLeft = tries;
  }

  /** @param {Played} played an action of the attacker */
  isWon(played) {
    return played.outcome?.reason === "checkmate";
  }

  /**
   * Every action that may win within so many turns.
   * @param {number} _turns
   */
  attacks(_turns) {
    return this.game.legalActions();
  }

  defences() {
    return this.game.legalActions();
  }

  /**
   * @template Seen
   * @param {string} action
   * @param {(played: Played) => Seen} look
   */
  after(action, look) {
    if (this.#triesLeft-- <= 0) throw new TooLong();
    const played = this.game.play(action);
    try {
      return look(played);
    } finally {
      this.game.undo();
    }
  }

  /**
   * Whether the attacker's action wins within `turns`, itself included.
   * @param {string} action
   * @param {number} turns
   * @returns {boolean}
   */
  wins(action, turns) {
    return this.after(action, (played) => {
      if (this.isWon(played)) return true;
      if (turns === 1 || endsPhase(played)) return false;
      return !this.#some(this.defences(), 2 * turns - 1, (reply) => this.holds(reply, turns - 1));
    });
  }

  /**
   * Whether the defender's action holds out against so many turns of attack.
   * @param {string} action
   * @param {number} turns
   * @returns {boolean}
   */
  holds(action, turns) {
    return this.after(action, (played) => endsPhase(played) || !this.canWin(turns));
  }

  /**
   * @param {number} turns
   * @returns {boolean}
   */
  canWin(turns) {
    // A quick win is far cheaper to prove than a slow one.
    if (turns > 1 && this.canWin(turns - 1)) return true;
    return this.#some(this.attacks(turns), 2 * turns, (action) => this.wins(action, turns));
  }

  /** @param {number} turns */
  winners(turns) {
    return this.attacks(turns).filter((action) => this.wins(action, turns));
  }

  /**
   * A line of exactly so many turns against a longest defence, in which each of the attacker's
   * actions but the last is the only one that wins in time.
   * @param {number} turns
   * @param {string[]} liked the replies to prefer
   * @returns {{ solution: string[], also: string[] } | null}
   */
  onlyLine(turns, liked = []) {
    const [first, ...also] = this.winners(turns);
    if (first === undefined) return null;
    if (turns === 1) return { solution: [first], also };
    if (also.length > 0) return null;
    return this.after(first, (played) => {
      if (this.isWon(played)) return null;
      const legal = this.defences();
      const replies = new Set([...liked.filter((reply) => legal.includes(reply)), ...legal]);
      replies.delete("pass");
      for (const reply of replies) {
        if (turns > 2 && !this.holds(reply, turns - 2)) continue;
        const rest = this.after(reply, () => this.onlyLine(turns - 1, liked));
        if (rest) return { solution: [first, reply, ...rest.solution], also: rest.also };
      }
      return null;
    });
  }

  /**
   * Whether at each of the solver's turns the task accepts just the actions that win in time.
   * @param {Task} task
   * @returns {boolean}
   */
  proves(task) {
    const [first = "", reply, ...solution] = task.solution;
    const winners = this.winners(turnsOf(task));
    if (reply === undefined) return areSame(winners, endings(task));
    if (!areSame(winners, [first])) return false;
    return this.after(first, () => this.after(reply, () => this.proves({ ...task, solution })));
  }

  /**
   * @param {string[]} actions
   * @param {number} height the actions of both sides that are left to read
   * @param {(action: string) => boolean} decides
   */
  #some(actions, height, decides) {
    const counts = this.#successes[height] ?? new Map();
    this.#successes[height] = counts;
    const count = (/** @type {string} */ action) => counts.get(action) ?? 0;
    const found = actions.sort((one, other) => count(other) - count(one)).find(decides);
    if (found !== undefined) counts.set(found, count(found) + 1);
    return found !== undefined;
  }
}

/** @param {Played} played */
function endsPhase({ outcome, newPhase }) {
  return outcome !== null || newPhase !== null;
}
