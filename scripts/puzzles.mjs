// `node scripts/puzzles.mjs` finds the shipped puzzles again. It takes about a quarter of an hour.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, output, root } from "./lib/process.mjs";

const BATCHES = [
  "--rules=starter --seed=1 --count=130 --goals=capture,save,point",
  "--rules=draft --seed=1 --count=110 --goals=capture,save,point",
  "--rules=draft --seed=1 --count=80 --goals=army,deny",
  "--rules=shogi --seed=1 --count=12 --goals=army",
  "--rules=draft --seed=1 --count=300 --goals=mate,material",
  "--rules=starter --seed=1 --count=160 --goals=mate,material",
  "--rules=shogi --seed=1 --count=100 --goals=mate,material",
  "--rules=full --seed=1 --count=80 --goals=mate,material",
  "--rules=draft --seed=2 --count=70 --goals=material",
  "--rules=starter --seed=2 --count=40 --goals=material",
  "--rules=full --seed=2 --count=12 --goals=material",
  "--rules=full --seed=3 --count=100 --goals=mate,material --pieces=BS,TN,O,B9,B3,WE,NW,NF,HO,A,D,M,R3,BH",
  "--rules=full --seed=4 --count=22 --goals=mate,material --pieces=A,D,HO,NW,NF,WE,B3,R3,O",
];

const lines = new Map();
for (const flags of BATCHES) {
  console.log(`gochess puzzles ${flags}`);
  const found = output(process.execPath, "bin/gochess.mjs", "puzzles", ...flags.split(" "));
  if (found === undefined) fail("That command failed. Has `npm run build` been run?");
  for (const line of found.split("\n")) lines.set(JSON.parse(line).id, line);
}
// A line begins with its id, so a puzzle keeps its place when others are added.
writeFileSync(
  join(root, "www/puzzles/puzzles.jsonl"),
  `${[...lines.values()].sort().join("\n")}\n`,
);
