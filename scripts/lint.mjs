// `npm run lint`: formatting, lints, the released API, types and the direction of imports.

import { checkApi } from "./lib/api.mjs";
import { run } from "./lib/process.mjs";
import { buildProduct } from "./lib/product.mjs";
import { ensureLinters, setUp } from "./lib/setup.mjs";

/** @type {(forCargo: string[], ...forRustc: string[]) => void} */
const clippy = (forCargo, ...forRustc) =>
  run("cargo", "clippy", "--locked", ...forCargo, "--", "-D", "warnings", ...forRustc);

setUp();
ensureLinters();
run("cargo", "fmt", "--all", "--check");
clippy(["--all-targets"]);
clippy(["--all-targets", "--workspace", "--features=own-pieces"]);
clippy(["--target=wasm32-unknown-unknown"]);
clippy(["--target=wasm32-unknown-unknown", "--features=own-pieces"], "--cfg=without_shorthand");
clippy(["--target=wasm32-unknown-unknown", "--features=own-pieces"], "--cfg=viewer", "-Adead_code");
checkApi();
process.env.RUSTDOCFLAGS = "-D warnings";
run("cargo", "doc", "--no-deps");
run("biome", "ci", "--error-on-warnings", ".");
// TypeScript needs the engine's generated types.
await buildProduct({ engineOnly: true });
run("tsc");
run("depcruise", "www");
