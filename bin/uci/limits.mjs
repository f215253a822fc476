// The words after `go`.

/** @import { Clock, Color } from "../../dist/engine.js" */

/**
 * @typedef {object} Limits
 * @property {number} ms
 * @property {number} nodes
 * @property {Clock} [clock]
 * @property {number} [depth]
 * @property {number} [perft]
 * @property {boolean} isEndless whether the answer waits for `stop`
 */

const NUMBERS = "movetime nodes depth perft wtime btime winc binc movestogo".split(" ");
const KEYWORDS = [...NUMBERS, "infinite", "ponder", "searchmoves", "mate"];
/** The most that one search takes. */
const MAX = { ms: 3_600_000, nodes: 2 ** 32 - 1 };
const DEFAULT_MS = 1000;
/** The most moves for which a clock keeps back their overhead. */
const MOVES_AHEAD = 30;

/**
 * A client waits for a move after any `go`, so what cannot be read is only `ignored`.
 * @param {string[]} words
 * @param {Color} turn
 * @param {number} [overhead] the milliseconds that each answer loses on its way
 * @returns {{ limits: Limits, moves: string[], ignored: string[] }} `moves` follow `searchmoves`
 */
export function readLimits(words, turn, overhead = 0) {
  /** @type {Record<string, number>} */
  const given = {};
  const moves = [];
  const ignored = [];
  let keyword = "";
  let isEndless = false;
  for (let index = 0; index < words.length; index++) {
    const [word = "", value = ""] = words.slice(index);
    if (KEYWORDS.includes(word)) keyword = word;
    if (word === "searchmoves") continue;
    if (keyword === "searchmoves") moves.push(word);
    else if (word === "infinite" || word === "ponder") isEndless = true;
    else if (NUMBERS.includes(word) && /^-?\d{1,20}(\.\d*)?$/.test(value))
      given[word] = Math.trunc(Number(words[++index]));
    else ignored.push(word);
  }
  const { movetime, nodes, depth, perft, movestogo } = given;
  const left = turn === "white" ? given.wtime : given.btime;
  const ownIncrement = turn === "white" ? given.winc : given.binc;
  const increment = Math.max(ownIncrement ?? 0, 0);
  const turns = movestogo && movestogo > 0 ? Math.min(movestogo, MAX.nodes) : null;
  const isLimited =
    isEndless || [movetime, left, nodes, depth].some((limit) => limit !== undefined);
  const ms = Math.min((movetime ?? Infinity) - overhead, isLimited ? MAX.ms : DEFAULT_MS);
  const limits = {
    ms: Math.max(ms, 1),
    nodes: Math.max(Math.min(nodes ?? Infinity, MAX.nodes), 1),
    clock: left === undefined ? undefined : withOverhead({ left, increment, turns }, overhead),
    depth,
    perft,
    isEndless: isEndless && perft === undefined,
  };
  return { limits, moves, ignored };
}

/**
 * The overhead of later moves comes out of their increment, and the rest out of the time left.
 * @param {{ left: number, increment: number, turns: number | null }} clock
 * @param {number} overhead
 * @returns {Clock}
 */
function withOverhead({ left, increment, turns }, overhead) {
  const laterMoves = Math.min(turns ?? MOVES_AHEAD, MOVES_AHEAD) - 1;
  const reserve = overhead + laterMoves * Math.max(overhead - increment, 0);
  return { left: Math.max(left - reserve, 0), increment: Math.max(increment - overhead, 0), turns };
}
