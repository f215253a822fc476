// `npm run lint`: formatting, lints, types and the direction of imports. TypeScript needs the engine's generated types.

import { run } from "./lib/process.mjs";
import { buildProduct } from "./lib/product.mjs";
import { ensureLinters, setUp } from "./lib/setup.mjs";

setUp();
ensureLinters();
run("cargo", "fmt", "--all", "--check");
run("cargo", "clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings");
const forWasm = ["--target", "wasm32-unknown-unknown", "--features", "own-pieces"];
run(
  "cargo",
  "clippy",
  "--locked",
  ...forWasm,
  "--",
  "-D",
  "warnings",
  "--cfg",
  "without_shorthand",
);
process.env.RUSTDOCFLAGS = "-D warnings";
run("cargo", "doc", "--no-deps");
run("biome", "ci", "--error-on-warnings", ".");
await buildProduct({ engineOnly: true });
run("tsc");
run("depcruise", "www");
