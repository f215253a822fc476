// `npm run bench [parts] [baseline=FOLDER]` measures the built engine against its targets, and fails
// if it misses one. FOLDER is a built checkout, which the part `release` takes for the last release.

import { fail, run } from "./lib/process.mjs";

run(process.execPath, "scripts/build.mjs", "--engine");

// These load the engine, which a fresh clone has only now.
const { besideFairy, onBigBoards, withOwnPieces } = await import("../benches/speed.mjs");
const { besideBaseline } = await import("../benches/baseline.mjs");
const { network, sizes, steps, timeAndMemory } = await import("../benches/limits.mjs");
const { drawing } = await import("../benches/drawing.mjs");
const { blocking } = await import("../benches/blocking.mjs");
const { collections } = await import("../benches/collections.mjs");
const { liveLatency } = await import("../benches/live.mjs");
const { reviewSpeed } = await import("../benches/review.mjs");
const { shogiSpeed } = await import("../benches/shogi.mjs");
const { readStrayFiles } = await import("../benches/stray.mjs");
const { selections } = await import("../benches/selections.mjs");
const { strategy } = await import("../benches/strategy.mjs");

const words = process.argv.slice(2);
const baseline = words.find((word) => word.startsWith("baseline="));
const named = words.filter((word) => word !== baseline);

/** @type {Record<string, () => unknown>} */
const parts = {
  speed: besideFairy,
  own: withOwnPieces,
  shogi: shogiSpeed,
  release: () => besideBaseline(baseline?.slice("baseline=".length)),
  big: onBigBoards,
  limits: timeAndMemory,
  steps,
  network,
  selections,
  drawing,
  stray: readStrayFiles,
  blocking,
  collections,
  live: liveLatency,
  review: reviewSpeed,
  sizes,
  strategy,
};
// The figures on strategy have no targets and take minutes, so they run only when named.
const usual = Object.keys(parts).filter((name) => name !== "strategy");
const chosen = named.length > 0 ? named : usual;
const unknown = chosen.find((name) => !Object.hasOwn(parts, name));
if (unknown) fail(`There is no part “${unknown}”. The parts are ${Object.keys(parts).join(", ")}.`);

for (const name of chosen) await parts[name]?.();
