// `npm run lint`: formatting, lints, documentation, types and the direction of imports.

import { run, runAside } from "./lib/process.mjs";
import { ensureLinters, ensurePythonLinters, setUp, WASM_TARGET } from "./lib/setup.mjs";
import { EMBED, FULL, VIEWER } from "./lib/wasm.mjs";

/** @param {string[]} flags */
const clippy = (...flags) => run("cargo", "clippy", "--locked", ...flags, "--", "-D", "warnings");

setUp();
ensureLinters();
ensurePythonLinters();
const finishEngine = runAside("node", "scripts/build.mjs", "--engine");
run("cargo", "fmt", "--all", "--check");
run("biome", "ci", "--error-on-warnings", ".");
const ruffFlags = ["--no-cache", "--line-length=100", "tests", "tools"];
run("ruff", "format", "--check", ...ruffFlags);
run("ruff", "check", ...ruffFlags);
// cshogi has no types, and PyTorch is too large to install for its own.
const mypyFlags = ["--strict", "--ignore-missing-imports", "--cache-dir=build/mypy"];
run("mypy", ...mypyFlags, "tests");
run("mypy", ...mypyFlags, "--allow-subclassing-any", "tools/train");
clippy("--workspace", "--all-targets");
for (const { features } of [FULL, EMBED, VIEWER]) clippy(`--target=${WASM_TARGET}`, ...features);
process.env.RUSTDOCFLAGS = "-D warnings";
run("cargo", "doc", "--locked", "--no-deps");
// These two need the engine's generated bindings.
await finishEngine();
run("tsc");
run("depcruise", "www");
