// Perft and search speed, beside Fairy-Stockfish and on crowded 19x19 boards.

import { BIG_POSITIONS, engine, ORTHODOX, ORTHODOX_START, report } from "./engine.mjs";
import { fairyPerft, lastNumber, ownPieces, startFairy } from "./fairy.mjs";

/** Each speed is the best of this many runs, taken in turns, since other work only ever slows one. */
const RUNS = 3;
const SEARCH_MS = 1000;

/** @type {[name: string, variant: string, fen: string, perftDepth: number][]} */
export const SHARED = [
  ["8x8 start", "chess", ORTHODOX_START, 5],
  [
    "8x8 middle game",
    "chess",
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w - - 0 1",
    4,
  ],
  ["8x8 ending", "chess", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 6],
  [
    "10x10 start",
    "ten",
    "rnabqkbcnr/pppppppppp/10/10/10/10/10/10/PPPPPPPPPP/RNABQKBCNR w - - 0 1",
    5,
  ],
  [
    "10x10 middle game",
    "ten",
    "r3qk3r/pp1b2bppp/2np1apcn1/2p1pp4/10/3P1P4/2P1P1P3/2NA1B1CN1/PP1B3PPP/R3QK3R w - - 0 1",
    4,
  ],
];

/** Each variant's own pieces are `w`, `x`, `y` and `z`. */
const OWN = [
  { name: "leapers and riders", size: 10, forms: ["NN", "CW", "R4F", "fhNbB"] },
  { name: "hoppers and lame", size: 10, forms: ["mRcpR", "gQ", "nN", "nAW"] },
];
/** @type {[name: string, fen: string, perftDepth: number][]} */
const OWN_POSITIONS = [
  ["start", "rwxyqkzbnr/pppppppppp/10/10/10/10/10/10/PPPPPPPPPP/RWXYQKZBNR w - - 0 1", 5],
  [
    "middle game",
    "r3qk3r/pp1b2xppp/2np1wpzy1/2p1pp4/10/3P1P4/2P1P1P3/2NW1X1ZY1/PP1B3PPP/R3QK3R w - - 0 1",
    4,
  ],
];

/**
 * @param {() => number | Promise<number>} countNodes
 */
async function timed(countNodes) {
  const start = performance.now();
  const nodes = await countNodes();
  return { nodes, perSecond: (nodes * 1000) / (performance.now() - start) };
}

/** @param {number} count */
export const millions = (count) => `${(count / 1e6).toFixed(2)}M`;

/**
 * @param {string} measure
 * @param {() => number} ours
 * @param {() => Promise<number>} theirs
 * @param {() => Promise<unknown>} reset
 * @param {number} target The least ratio.
 */
export async function race(measure, ours, theirs, reset, target = 3) {
  let [ourBest, theirBest, agree] = [0, 0, true];
  for (let run = 0; run < RUNS; run++) {
    await reset();
    const [our, their] = [await timed(ours), await timed(theirs)];
    ourBest = Math.max(ourBest, our.perSecond);
    theirBest = Math.max(theirBest, their.perSecond);
    agree &&= our.nodes === their.nodes;
  }
  const ratio = ourBest / theirBest;
  const figure = `${millions(ourBest)} against ${millions(theirBest)} nodes/s, ${ratio.toFixed(1)}x`;
  report(measure, figure, [`${target}x`, ratio >= target]);
  return agree;
}

/**
 * @param {string} name
 * @param {import("./engine.mjs").Game} game
 * @param {number} depth
 * @param {() => Promise<number>} theirs
 * @param {() => Promise<unknown>} reset
 */
async function racePerft(name, game, depth, theirs, reset) {
  if (!(await race(`perft ${depth}, ${name}`, () => game.perft(depth), theirs, reset)))
    throw new Error(`The two engines count different perft totals: ${name}.`);
}

/**
 * @param {string} variant
 * @param {string} fen
 * @returns {[rules: string, position: string]}
 */
export function inOurTexts(variant, fen) {
  if (variant === "chess") return [ORTHODOX, fen];
  const board = fen.replace(/[Aa]/g, (letter) => (letter === "A" ? "{AB}" : "{ab}"));
  return ["size=10", board.replace(/- - 0 1$/, "chess")];
}

export async function besideFairy() {
  const fairy = await startFairy();
  for (const [name, variant, fen, depth] of SHARED) {
    const game = new engine.Game(...inOurTexts(variant, fen));
    const reset = () => fairy.newGame({ UCI_Variant: variant });
    await racePerft(name, game, depth, () => fairyPerft(fairy, fen, depth), reset);
    const commands = [`position fen ${fen}`, `go movetime ${SEARCH_MS}`];
    const theirSearch = async () => lastNumber(await fairy.ask(commands, "bestmove"), " nodes");
    const ourSearch = () => game.search({ ms: SEARCH_MS }).nodes;
    await race(`search, ${name}`, ourSearch, theirSearch, reset, 4);
  }
  fairy.stop();
}

export async function withOwnPieces() {
  for (const { name, size, forms } of OWN) {
    const variant = ownPieces(size, forms);
    const fairy = await startFairy(variant.ini);
    const reset = () => fairy.newGame({ UCI_Variant: variant.name });
    for (const [stage, fen, depth] of OWN_POSITIONS) {
      const game = new engine.Game(variant.rules, variant.position(fen));
      await racePerft(`${name}, ${stage}`, game, depth, () => fairyPerft(fairy, fen, depth), reset);
    }
    fairy.stop();
  }
}

export async function onBigBoards() {
  for (const [index, [rules, position]] of BIG_POSITIONS.entries()) {
    const game = new engine.Game(rules, position);
    let perft = 0;
    for (let run = 0; run < RUNS; run++) {
      perft = Math.max(perft, (await timed(() => game.perft(3))).perSecond);
    }
    const { depth, nodes, mate } = game.search({ ms: SEARCH_MS, seed: 1 });
    const found = mate === null ? `${millions(nodes)} nodes` : `mate in ${mate}`;
    const figure = `depth ${depth} in 1 s (${found}), perft ${millions(perft)} nodes/s`;
    report(`19x19 position ${index + 1}`, figure, ["depth 6", depth >= 6]);
  }
}
