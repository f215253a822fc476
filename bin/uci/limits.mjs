// The words after `go`.

/** @import { Color } from "../../dist/engine.js" */

/**
 * @typedef {object} Limits
 * @property {number} ms
 * @property {number} nodes
 * @property {number} [depth]
 * @property {number} [perft]
 * @property {boolean} isEndless whether the answer waits for `stop`
 */

const NUMBERS = "movetime nodes depth perft wtime btime winc binc movestogo".split(" ");
/** The most that one search takes. */
const MOST = { ms: 3_600_000, nodes: 2 ** 32 - 1 };
const USUAL_MS = 1000;
/** How many more moves a clock must last, unless the client says. */
const MOVES_TO_GO = 30;
/** Kept back for the answer's way to the client. */
const MARGIN_MS = 50;

/**
 * @param {number} left
 * @param {number} increment
 * @param {number} moves
 */
function shareOfClock(left, increment, moves) {
  const usable = left - MARGIN_MS;
  return Math.min(usable / moves + 0.75 * increment, 0.7 * usable);
}

/**
 * A client waits for a move after any `go`, so what cannot be read is only `ignored`.
 * @param {string[]} words
 * @param {Color} turn
 * @returns {{ limits: Limits, ignored: string[] }}
 */
export function readLimits(words, turn) {
  /** @type {Record<string, number>} */
  const given = {};
  const ignored = [];
  let isEndless = false;
  for (let index = 0; index < words.length; index++) {
    const [word = "", value = ""] = words.slice(index);
    if (word === "infinite" || word === "ponder") isEndless = true;
    else if (NUMBERS.includes(word) && /^-?\d{1,20}(\.\d*)?$/.test(value))
      given[word] = Math.trunc(Number(words[++index]));
    else ignored.push(word);
  }
  const { movetime, nodes, perft, movestogo, [`${turn[0]}time`]: left } = given;
  const depth = isEndless ? (given.depth ?? Infinity) : given.depth;
  const increment = given[`${turn[0]}inc`] ?? 0;
  const share = left === undefined ? left : shareOfClock(left, increment, movestogo || MOVES_TO_GO);
  const isLimited = [movetime, share, nodes, depth].some((limit) => limit !== undefined);
  const ms = Math.min(movetime ?? Infinity, share ?? Infinity, isLimited ? MOST.ms : USUAL_MS);
  const limits = {
    ms: Math.max(ms, 1),
    nodes: Math.max(Math.min(nodes ?? Infinity, MOST.nodes), 1),
    depth,
    perft,
    isEndless: isEndless && perft === undefined,
  };
  return { limits, ignored };
}
