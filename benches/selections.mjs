// The queries behind a selection, on boards where 180 stones touch and everything is allowed.

import { engine, random, report } from "./engine.mjs";

const STONES = 180;
const SELECTIONS_PER_BOARD = 150;
const FRAME_MS = 16;
/** How many of each hundred stones are wazirs. A scarce atom makes sites hardest to find. */
const MIXES = [50, 90, 10, 99];

/** @param {number} index */
const squareAt = (index) => `${"abcdefghijklmnopqrs"[index % 19]}${Math.floor(index / 19) + 1}`;

/**
 * @param {number} wazirs
 * @param {import("./engine.mjs").Random} rng
 */
function crowdedGame(wazirs, rng) {
  const stones = Array.from({ length: STONES }, () => (rng.below(100) < wazirs ? "W" : "F"));
  const rows = Array.from({ length: 18 }, (_, rank) => {
    const row = stones.slice(rank * 19, rank * 19 + 19).join("");
    return row + (19 - row.length || "");
  });
  return new engine.Game("alchemy", `${[...rows, "k17K"].reverse().join("/")} w combine`);
}

/**
 * One to twelve stones: a chain, or scattered so that catalysts must link them.
 * @param {import("./engine.mjs").Random} rng
 */
function selection(rng) {
  const [wanted, reach] = [1 + rng.below(12), 1 + rng.below(2)];
  const chosen = new Set([rng.below(STONES)]);
  while (chosen.size < wanted) {
    const from = rng.pick([...chosen]) ?? 0;
    const offset = () => rng.below(2 * reach + 1) - reach;
    const [file, rank] = [(from % 19) + offset(), Math.floor(from / 19) + offset()];
    if (file >= 0 && file < 19 && rank >= 0 && rank * 19 + file < STONES)
      chosen.add(rank * 19 + file);
  }
  return [...chosen].map(squareAt);
}

export function selections() {
  /** @type {Map<string, number[]>} */
  const times = new Map();
  /** The faster of two calls, so that a pause of the machine is not blamed on the query.
   * @type {<T>(name: string, query: () => T) => T} */
  const time = (name, query) => {
    const start = performance.now();
    query();
    const middle = performance.now();
    const result = query();
    const taken = Math.min(middle - start, performance.now() - middle);
    times.set(name, [...(times.get(name) ?? []), taken]);
    return result;
  };

  const rng = random(1);
  for (const wazirs of MIXES) {
    const game = crowdedGame(wazirs, rng);
    time("buildable", () => game.buildable());
    for (const { code } of engine.catalogue(game.rules)) time("sites", () => game.sites(code));
    for (let count = 0; count < SELECTIONS_PER_BOARD; count++) {
      const squares = selection(rng);
      time("combinations", () => game.combinations(squares));
      const [source] = time("examine", () => game.examine(squares)).sources;
      time("combinations and examine", () => [game.combinations(squares), game.examine(squares)]);

      /** @type {[outputs: string[], placed: string[]]} */
      const [outputs, placed] = [[], []];
      while (source) {
        const bench = time("workbench", () => benchOrDeadEnd(game, source, outputs, placed));
        const [code, square] = [rng.pick(bench?.choices ?? []), rng.pick(bench?.squares ?? [])];
        if (code) outputs.push(code);
        else if (square) placed.push(square);
        else break;
      }
    }
  }
  for (const [name, taken] of times) {
    const worst = Math.max(...taken);
    const figure = `${worst.toFixed(1)} ms, the worst of ${taken.length} calls`;
    report(`${name}, ${STONES} stones`, figure, [`${FRAME_MS} ms`, worst <= FRAME_MS]);
  }
}

/**
 * A random choice of outputs may be one that the rules refuse.
 * @param {import("./engine.mjs").Game} game
 * @param {Parameters<import("./engine.mjs").Game["workbench"]>} query
 */
function benchOrDeadEnd(game, ...query) {
  try {
    return game.workbench(...query);
  } catch (error) {
    if (error instanceof Error && "code" in error && error.code !== "bad-argument")
      return undefined;
    throw error;
  }
}
