// `npm run match [matches] [games]` measures the computer's play, and fails if it misses a target.

import { existsSync } from "node:fs";
import { fail, run } from "./lib/process.mjs";

run(process.execPath, "scripts/build.mjs", "--engine");

// This loads the engine, which a fresh clone has only now.
const { againstBuild, againstFairy, againstGreedy, beginners, levels, mates, onePhase } =
  await import("../benches/matches.mjs");
const { againstGnuGo } = await import("../benches/gnugo.mjs");

/** @type {Record<string, (games?: number) => unknown>} */
const matches = {
  mates: (games = 20) => mates(games),
  drops: (games = 60) => onePhase(games, "drop"),
  army: (games = 60) => onePhase(games, "combine"),
  beginner: (games = 60) => beginners(games),
  levels: (games = 60) => levels(games),
  greedy: (games = 20) => againstGreedy(games),
  gnugo: (games = 20) => againstGnuGo(games),
  "fairy-2200": (games = 100) => againstFairy(games, 2200),
  "fairy-full": (games = 100) => againstFairy(games),
};

const words = process.argv.slice(2);
// The path of another build's engine.js names a match against that build.
for (const file of words.filter((word) => word.endsWith(".js") && existsSync(word))) {
  matches[file] = (games = 200) => againstBuild(games, file);
}
const games = words.find((word) => /^[1-9]\d*$/.test(word));
const named = words.filter((word) => word !== games);
const unknown = named.find((name) => !Object.hasOwn(matches, name));
if (unknown)
  fail(`There is no match “${unknown}”. The matches are ${Object.keys(matches).join(", ")}.`);

for (const name of named.length > 0 ? named : Object.keys(matches)) {
  await matches[name]?.(games === undefined ? undefined : Number(games));
}
