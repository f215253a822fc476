// `npm test` runs every suite. `node scripts/test.mjs rust node` runs only those, one by one.

import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { fail, root, run, runAside } from "./lib/process.mjs";
import { buildProduct } from "./lib/product.mjs";
import { ensureBrowsers, setUp } from "./lib/setup.mjs";

const CARGO_ARGS = ["test", "--locked", "--workspace", "--exclude=gochess-bindgen"];

/** @param {number} cores */
function nodeArgs(cores) {
  const files = readdirSync(join(root, "tests/node")).filter((file) => file.endsWith(".test.mjs"));
  return ["--test", `--test-concurrency=${cores}`, ...files.map((file) => `tests/node/${file}`)];
}

function testInBrowsers() {
  ensureBrowsers();
  run("playwright", "test", "--config", "tests/browser");
}

/** @type {Record<string, () => unknown>} */
const suites = {
  rust: () => run("cargo", ...CARGO_ARGS),
  async node() {
    await buildProduct();
    run("node", ...nodeArgs(availableParallelism()));
  },
  async browser() {
    await buildProduct();
    testInBrowsers();
  },
};

/** The build uses one core and the browsers often wait, so the other suites run beside them. */
async function testAll() {
  const finishRust = runAside("cargo", ...CARGO_ARGS);
  await buildProduct();
  const finishNode = runAside("node", ...nodeArgs(Math.ceil(availableParallelism() / 2)));
  // The browser tests have time limits, so only one suite competes with them.
  await finishRust();
  testInBrowsers();
  await finishNode();
}

const named = process.argv
  .slice(2)
  .map(
    (name) =>
      suites[name] ??
      fail(`There is no suite “${name}”. Choose from: ${Object.keys(suites).join(", ")}.`),
  );
setUp();
for (const suite of named.length > 0 ? named : [testAll]) await suite();
