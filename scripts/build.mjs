// `npm run build` writes dist/. With `--engine` it writes dist/engine.js alone.

import { buildProduct } from "./lib/product.mjs";

await buildProduct({ engineOnly: process.argv.includes("--engine") });
