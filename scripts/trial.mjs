// `npm run trial OPENINGS PAIRS MS SEED [techniques]` plays the search against itself with techniques
// switched off, and fails if one of them is not shown to help.

import { run } from "./lib/process.mjs";
import { ensureRust } from "./lib/setup.mjs";

ensureRust();
run(
  "cargo",
  "run",
  "--release",
  "--package=gochess-tools",
  "--",
  "trial",
  ...process.argv.slice(2),
);
