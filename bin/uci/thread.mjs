// The thread of `gochess uci`. It answers a job with reports, and with null when it is free.

import { parentPort } from "node:worker_threads";
import init, { Engine, Game } from "../../dist/engine.js";
import { refusal } from "../../www/common/refusal.mjs";
import { isRefusal } from "../command.mjs";
import { infoLines, toUci } from "./words.mjs";

/** @import { Job, Report } from "./searcher.mjs" */

/** The nodes of the first try at a depth. With fewer, a search of drops may see only a pass. */
const FIRST_NODES = { chess: 64, other: 2048 };
/** The part of a clock after which a depth that is asked for is given up. */
const CLOCK_FOR_DEPTH = 1 / 30;

/** The engine is kept between searches, so that its hash tables are too. */
let engine = /** @type {Engine | undefined} */ (undefined);

/**
 * @param {Game} game
 * @param {Job} job
 * @returns {Generator<Report>}
 */
function* search(game, { limits: { ms, nodes, clock, depth }, options, start = Date.now() }) {
  const elapsed = () => Date.now() - start;
  // With a seed, the answer must not depend on what was asked before.
  if (options.seed || depth !== undefined) {
    engine?.free();
    engine = undefined;
  }
  engine ??= new Engine();
  // The engine takes no depth, so for one it runs again with ever more nodes.
  const first = game.phase === "chess" ? FIRST_NODES.chess : FIRST_NODES.other;
  let allowed = depth === undefined ? nodes : Math.min(first, nodes);
  for (let reached = 0; ; allowed = Math.min(2 * allowed, nodes)) {
    const began = performance.now();
    engine.start(game, {
      ...options,
      nodes: allowed,
      ms: Math.max(ms - elapsed(), 1),
      clock: clock && { ...clock, left: Math.max(clock.left - elapsed(), 0) },
    });
    let isCutShort = false;
    for (let progress = engine.think(); progress; progress = engine.think()) {
      const { advice } = progress;
      isCutShort = advice.nodes < allowed / 8;
      if (advice.depth < reached) continue;
      reached = advice.depth;
      const nps = (1000 * advice.nodes) / (performance.now() - began);
      yield { lines: infoLines(advice, nps, elapsed()), action: advice.action };
    }
    // A search that leaves most of its nodes is out of time, has found a mate, or is of a weak level.
    if (allowed === nodes || isCutShort || reached >= (depth ?? 0)) return;
    if (elapsed() >= Math.min(ms, (clock?.left ?? Infinity) * CLOCK_FOR_DEPTH)) return;
  }
}

/**
 * Perft divide: the count for each move, in the format that Stockfish has made usual.
 * @param {Game} game
 * @param {number} depth
 * @returns {Generator<Report>}
 */
function* perft(game, depth) {
  // The engine refuses other phases and a negative depth. Bare kings have moves, but list none.
  let total = game.perft(game.outcome ? depth : Math.min(depth, 0));
  const moves = depth > 0 ? game.legalActions() : [];
  if (moves.length > 0) total = 0;
  for (const move of moves) {
    game.play(move);
    const count = game.perft(depth - 1);
    game.undo();
    total += count;
    yield { lines: [`${toUci(move)}: ${count}`] };
  }
  yield { lines: ["", `Nodes searched: ${total}`] };
}

/**
 * @param {Job} job
 * @returns {Generator<Report>}
 */
function* reports(job) {
  if (job.link === undefined)
    throw refusal("uci-no-position", "There is no position: the last one was refused.");
  const game = Game.fromLink(job.link);
  const { outcome } = game;
  if (job.limits.perft !== undefined) yield* perft(game, job.limits.perft);
  else if (!outcome) yield* search(game, job);
  else {
    const decisive = outcome.winner === game.turn ? "mate 1" : "mate 0";
    const score = outcome.winner ? decisive : "cp 0";
    yield {
      lines: [`info string The game is over: ${outcome.reason}.`, `info depth 0 score ${score}`],
    };
  }
  game.free();
}

await init();
parentPort?.on("message", (/** @type {Job} */ job) => {
  try {
    for (const report of reports(job)) parentPort?.postMessage(report);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    parentPort?.postMessage({ lines: [`info string ${error.message}`] });
  }
  parentPort?.postMessage(null);
});
parentPort?.postMessage(null);
