// `npm test` runs every suite. `node scripts/test.mjs rust node` runs only those.

import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { fail, root, run } from "./lib/process.mjs";
import { buildProduct } from "./lib/product.mjs";
import { ensureBrowsers } from "./lib/setup.mjs";

/** @type {Record<string, () => void>} */
const suites = {
  rust: () => run("cargo", "test", "--locked", "--workspace", "--exclude=gochess-bindgen"),
  node() {
    const files = readdirSync(join(root, "tests/node")).filter((file) =>
      file.endsWith(".test.mjs"),
    );
    run(
      "node",
      "--test",
      `--test-concurrency=${availableParallelism()}`,
      ...files.map((file) => `tests/node/${file}`),
    );
  },
  browser() {
    ensureBrowsers();
    run("playwright", "test", "--config", "tests/browser");
  },
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(suites);
const chosen = wanted.map(
  (name) =>
    suites[name] ??
    fail(`There is no suite “${name}”. Choose from: ${Object.keys(suites).join(", ")}.`),
);
await buildProduct();
for (const suite of chosen) suite();
