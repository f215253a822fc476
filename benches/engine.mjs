// The built engine, and what the benchmarks and matches share.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../scripts/lib/process.mjs";

/** @typedef {import("../www/engine/index.ts").Game} Game */

// Loading is the one moment at which the module's memory can be seen.
/** @type {WebAssembly.Memory | undefined} */
let memory;
const { Instance } = WebAssembly;
class WatchedInstance extends Instance {
  /** @param {ConstructorParameters<typeof Instance>} args */
  constructor(...args) {
    super(...args);
    if (this.exports.memory instanceof WebAssembly.Memory) memory = this.exports.memory;
  }
}
Object.assign(WebAssembly, { Instance: WatchedInstance });
/** @type {typeof import("../www/engine/index.ts")} */
export const engine = await import(pathToFileURL(join(root, "dist", "engine.js")).href);
await engine.default();
Object.assign(WebAssembly, { Instance });

/** The wasm memory never shrinks, so this is its peak. */
export function memoryBytes() {
  if (!memory) throw new Error("The engine's memory was not seen while it loaded.");
  return memory.buffer.byteLength;
}

export const ORTHODOX = "size=8,home=2,pawn-steps=2";
export const ORTHODOX_START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1";

/** Crowded 19x19 positions, as rules and position. */
export const BIG_POSITIONS = readFileSync(join(root, "tests/vectors/big-positions.tsv"), "utf8")
  .trim()
  .split(/\r?\n/)
  .map((line) => line.split("\t"));

/**
 * Repeatable random numbers (a Lehmer generator).
 * @param {number} seed
 */
export function random(seed) {
  let state = ((seed + 1) * 2_654_435_761) % 2_147_483_647;
  /** @param {number} limit */
  const below = (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
  return {
    below,
    /** @type {<T>(items: readonly T[]) => T | undefined} */
    pick: (items) => items[below(items.length)],
  };
}

/** @typedef {ReturnType<typeof random>} Random */

/**
 * Prints one figure, and with a target also whether it is met. A miss fails the script.
 * @param {string} measure
 * @param {string} figure
 * @param {[target: string, met: boolean]} [verdict]
 */
export function report(measure, figure, verdict) {
  const ending = verdict ? `  [${verdict[1] ? "met" : "MISSED"}: ${verdict[0]}]` : "";
  console.log(`${measure.padEnd(44)} ${figure}${ending}`);
  if (verdict && !verdict[1]) process.exitCode = 1;
}
