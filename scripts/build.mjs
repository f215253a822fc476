// `npm run build` writes dist/. With `--engine` it writes dist/engine.js alone.

import { setUp } from "./lib/setup.mjs";
import { buildWasm } from "./lib/wasm.mjs";

setUp();
buildWasm();

// This imports npm packages, which a fresh clone has only now.
const { bundleEngine } = await import("./lib/engine.mjs");
await bundleEngine();
