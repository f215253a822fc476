// `npm run semver` compares the Rust API with the release's by cargo-semver-checks.

import { RELEASE } from "./lib/api.mjs";
import { run } from "./lib/process.mjs";
import { ensureCrate, ensureRust } from "./lib/setup.mjs";

ensureRust();
ensureCrate("cargo-semver-checks");
run(
  "cargo",
  "semver-checks",
  "--package=gochess",
  "--default-features",
  "--release-type=minor",
  `--baseline-rev=${RELEASE}`,
);
