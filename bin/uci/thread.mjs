// The thread of `gochess uci`. It answers a job with reports, and with null when it is free.

import { parentPort } from "node:worker_threads";
import init, { Game } from "../../dist/engine.js";
import { isRefusal, Mistake } from "../command.mjs";
import { infoLines, toUci } from "./words.mjs";

/** @import { Job, Report } from "./thinker.mjs" */

/** With fewer, a search of drops may see only a pass. */
const FIRST_NODES = { chess: 64, other: 2048 };
/** Once previews have taken this share of a limit, the rest goes to one last search. */
const PREVIEW = 1 / 32;

/**
 * A search tells nothing until it ends, and takes no depth. So it is run again with ever more
 * nodes: until it is deep enough or, where no depth is asked for, as previews of the real one.
 * @param {Game} game
 * @param {Job} job
 * @returns {Generator<Report>}
 */
function* search(game, { limits: { ms, nodes, depth }, options, start = Date.now() }) {
  const elapsed = () => Date.now() - start;
  let allowed = Math.min(game.phase === "chess" ? FIRST_NODES.chess : FIRST_NODES.other, nodes);
  for (let reached = 0; ; ) {
    const began = performance.now();
    const advice = game.search({ ...options, nodes: allowed, ms: Math.max(ms - elapsed(), 1) });
    const nps = (1000 * advice.nodes) / (performance.now() - began);
    const isOutOfTime = elapsed() >= ms - 1;
    if (advice.depth >= reached || !isOutOfTime)
      yield { lines: infoLines(advice, nps, elapsed()), action: advice.action };
    reached = advice.depth;
    if (allowed === nodes || isOutOfTime || reached >= (depth ?? Infinity)) return;

    // A search that leaves most of its nodes has found a mate, say, or is of a weak level.
    const isSettled = advice.nodes < allowed / 8;
    if (isSettled && depth !== undefined) return;
    const hasPreviewed = isSettled || allowed > nodes * PREVIEW || elapsed() > ms * PREVIEW;
    allowed = hasPreviewed && depth === undefined ? nodes : Math.min(2 * allowed, nodes);
  }
}

/**
 * In the form that Stockfish gives, which tools read.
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
  if (job.link === undefined) throw new Mistake("There is no position: the last one was refused.");
  const game = Game.fromLink(job.link);
  const { outcome } = game;
  if (job.limits.perft !== undefined) yield* perft(game, job.limits.perft);
  else if (!outcome) yield* search(game, job);
  else {
    const score = { [game.turn]: "mate 1", draw: "cp 0" }[outcome.winner ?? "draw"] ?? "mate 0";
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
