// Runs each `go` in a thread, so that the client is heard meanwhile. `stop` ends the thread,
// which may be deep in a perft, and takes the last action that it reported.

import { on, once } from "node:events";
import { Worker } from "node:worker_threads";
import { Game } from "../../dist/engine.js";
import { NO_ACTION, toUci } from "./words.mjs";

/**
 * @typedef {object} Job
 * @property {string | undefined} link
 * @property {import("./limits.mjs").Limits} limits
 * @property {import("../../dist/engine.js").SearchOptions} options
 * @property {number} [start] when its time began to run, as `Date.now()`
 */
/** @typedef {{ lines: string[], action?: string }} Report */

/** The nodes of the fallback search, for when the thread is stopped before it has an action. */
const FALLBACK_NODES = 2000;

export class Searcher {
  /** Settles once the thread can begin at once. */
  ready = Promise.resolve();
  #thread = this.#newThread();
  #say;
  #queue = Promise.resolve();
  #stopAll = new AbortController();
  #stopEndless = new AbortController();

  /** @param {(line: string) => void} say */
  constructor(say) {
    this.#say = say;
  }

  /**
   * Answers after the jobs before it, of which an endless one is stopped.
   * @param {Job} job
   */
  add(job) {
    this.#endEndless();
    const { signal } = job.limits.isEndless ? this.#stopEndless : this.#stopAll;
    this.#queue = this.#queue.then(() => this.#answer(job, signal));
  }

  stop() {
    this.#endEndless();
    this.#stopAll.abort();
    this.#stopAll = new AbortController();
  }

  async close() {
    this.#endEndless();
    await this.#queue;
    await this.#thread.terminate();
  }

  #endEndless() {
    this.#stopEndless.abort();
    this.#stopEndless = new AbortController();
  }

  #newThread() {
    const thread = new Worker(new URL("./thread.mjs", import.meta.url));
    this.ready = once(thread, "message").then(() => {});
    return thread;
  }

  /**
   * @param {Job} job
   * @param {AbortSignal} signal
   */
  async #answer(job, signal) {
    const found = signal.aborted ? undefined : await this.#think(job, signal);
    if (job.limits.isEndless && !signal.aborted) await once(signal, "abort");
    if (job.limits.perft === undefined)
      this.#say(`bestmove ${toUci(found ?? fallbackAction(job))}`);
  }

  /**
   * @param {Job} job
   * @param {AbortSignal} signal
   */
  async #think(job, signal) {
    const start = Date.now();
    await this.ready;
    if (signal.aborted) return undefined;
    let action;
    try {
      this.#thread.postMessage({ ...job, start });
      for await (const [report] of on(this.#thread, "message", { signal })) {
        if (report === null) break;
        for (const line of report.lines) this.#say(line);
        action = /** @type {Report} */ (report).action;
      }
    } catch (error) {
      if (!signal.aborted) this.#say(`info string The search failed: ${error}`);
      this.#thread.terminate();
      this.#thread = this.#newThread();
    }
    return action;
  }
}

/** @param {Job} job */
function fallbackAction({ link, options }) {
  const game = link === undefined ? undefined : Game.fromLink(link);
  return !game || game.outcome
    ? NO_ACTION
    : game.search({ ...options, nodes: FALLBACK_NODES }).action;
}
