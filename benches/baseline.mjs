// Perft and search speed, beside those of the last release or of another checkout.

import { BIG_POSITIONS, engine, report } from "./engine.mjs";
import { builtCheckout, engineOf, LAST_RELEASE } from "./release.mjs";
import * as shogi from "./shogi.mjs";
import { inOurTexts, millions, SHARED } from "./speed.mjs";

/** @import { Game } from "./engine.mjs" */

/** Each speed is the best of this many runs, since other work only ever slows one. */
const RUNS = 9;
const SEARCH_NODES = 100_000;

/** One position's ratio is noisier than the mean of all, so its target is lower. */
const LEAST_RATIO = 0.9;

/** @type {{ name: string, texts: string[], perftDepth: number }[]} */
const POSITIONS = [
  ...SHARED.map(([name, variant, fen, perftDepth]) => ({
    name,
    texts: inOurTexts(variant, fen),
    perftDepth,
  })),
  ...BIG_POSITIONS.slice(0, 2).map((texts, index) => ({
    name: `19x19 position ${index + 1}`,
    texts,
    perftDepth: 3,
  })),
  ...shogi.POSITIONS.map(([name, sfen, perftDepth]) => ({
    name,
    texts: [shogi.RULES, sfen],
    perftDepth,
  })),
];

/** @type {{ task: string, leastMean: number, countNodes: (game: Game, depth: number) => number }[]} */
const TASKS = [
  { task: "perft", leastMean: 0.95, countNodes: (game, depth) => game.perft(depth) },
  {
    task: "search",
    leastMean: 1,
    countNodes: (game) => game.search({ nodes: SEARCH_NODES, seed: 1 }).nodes,
  },
];

/**
 * By the processor's time, which other programs disturb less than the clock's.
 * @param {() => number} countNodes
 */
function nodesPerSecond(countNodes) {
  const start = process.cpuUsage();
  const nodes = countNodes();
  const { user, system } = process.cpuUsage(start);
  return (nodes * 1e6) / (user + system);
}

/** @param {number[]} values */
const geometricMean = (values) =>
  values.reduce((product, value) => product * value) ** (1 / values.length);

/** @param {string} [checkout] a folder in which the engine to compare with has been built */
export async function besideBaseline(checkout = builtCheckout(LAST_RELEASE)) {
  const baseline = await engineOf(checkout);
  for (const { task, leastMean, countNodes } of TASKS) {
    const ratios = POSITIONS.map(({ name, texts: [rules, position], perftDepth }) => {
      const ourGame = new engine.Game(rules, position);
      const theirGame = new baseline.Game(rules, position);
      let ours = 0;
      let theirs = 0;
      for (let run = 0; run < RUNS; run++) {
        ours = Math.max(
          ours,
          nodesPerSecond(() => countNodes(ourGame, perftDepth)),
        );
        theirs = Math.max(
          theirs,
          nodesPerSecond(() => countNodes(theirGame, perftDepth)),
        );
      }
      const ratio = ours / theirs;
      const figure = `${millions(ours)} against ${millions(theirs)} nodes/s, ${ratio.toFixed(2)}x`;
      report(`${task}, ${name}`, figure, [`${LEAST_RATIO}x`, ratio >= LEAST_RATIO]);
      return ratio;
    });
    const mean = geometricMean(ratios);
    report(`${task}, geometric mean`, `${mean.toFixed(3)}x`, [`${leastMean}x`, mean >= leastMean]);
  }
}
