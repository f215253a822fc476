// `npm run match [matches] [games] [only=PARTS]` measures the computer's play, and fails if it
// misses a target.

import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { fail, run } from "./lib/process.mjs";

run(process.execPath, "scripts/build.mjs", "--engine");

// This loads the engine, which a fresh clone has only now.
const bench = await import("../benches/matches.mjs");
const { builtCheckout, engineOf, LAST_RELEASE } = await import("../benches/release.mjs");
const { shogiMatch } = await import("../benches/shogi.mjs");
const { againstGnuGo } = await import("../benches/gnugo.mjs");
const { againstKataGo } = await import("../benches/katago.mjs");
const { forecastErrors } = await import("../benches/forecast.mjs");
const { levels, rungs, workers } = await import("../benches/levels.mjs");

const lastRelease = () => engineOf(builtCheckout(LAST_RELEASE));

/** @type {Record<string, (games?: number, parts?: string[]) => unknown>} */
const matches = {
  mates: (games = 20) => bench.mates(games),
  drops: (games = 60) => bench.onePhase(games, "drop"),
  army: (games = 60) => bench.onePhase(games, "combine"),
  beginner: (games = 60) => bench.beginners(games),
  levels: (games = 60, presets = undefined) => levels(games, presets),
  rungs: (games = 60) => rungs(games),
  workers: (games = 100) => workers(games),
  styles: (games = 40) => bench.styles(games),
  greedy: (games = 10) => bench.againstGreedy(games),
  recipes: (games = 20) => bench.recipes(games),
  narrow: (games = 20, armies = undefined) => bench.narrowArmies(games, armies),
  release: async (games = 20, presets = undefined) =>
    bench.againstBuild(games, await lastRelease(), presets),
  playouts: async (games = 20) => bench.againstPlayouts(games, await lastRelease()),
  gnugo: (games = 20, sizes = undefined) => againstGnuGo(games, sizes),
  katago: (games = 20) => againstKataGo(games),
  forecast: (games = 20) => forecastErrors(games),
  "fairy-2200": (games = 40) => bench.againstWeakFairy(games),
  "fairy-full": (games = 40, boards = undefined) => bench.againstFairy(games, boards),
  "shogi-2200": (games = 40) => shogiMatch(games, 2200),
  "shogi-full": (games = 20) => shogiMatch(games),
};

const words = process.argv.slice(2);
// The path of another build's engine.js names a match against that build.
for (const file of words.filter((word) => word.endsWith(".js") && existsSync(word))) {
  const other = await import(pathToFileURL(file).href);
  await other.default();
  matches[file] = (games = 20, presets = undefined) => bench.againstBuild(games, other, presets);
}
const games = words.find((word) => /^[1-9]\d*$/.test(word));
const only = words.find((word) => word.startsWith("only="));
const named = words.filter((word) => word !== games && word !== only);
const unknown = named.find((name) => !Object.hasOwn(matches, name));
if (unknown)
  fail(`There is no match “${unknown}”. The matches are ${Object.keys(matches).join(", ")}.`);

for (const name of named.length > 0 ? named : Object.keys(matches)) {
  await matches[name]?.(
    games === undefined ? undefined : Number(games),
    only?.slice("only=".length).split(","),
  );
}
