// `npm run fit [games] [pairs]` adds self-play games to build/fit-games.tsv, fits the computer's
// weights to all of them, and keeps the new weights if they beat the old over `pairs` pairs of games.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./lib/process.mjs";
import { ensureRust } from "./lib/setup.mjs";

ensureRust();
mkdirSync(join(root, "build"), { recursive: true });
run("cargo", "run", "--release", "--package=gochess-tools", "--", "fit", ...process.argv.slice(2));
