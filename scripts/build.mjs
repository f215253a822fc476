// `npm run build` writes dist/. With `--engine` it writes only what the commands need, and with
// `--rest` it completes the site that `npm start` is serving.

import { buildEngine, buildProduct } from "./lib/product.mjs";

if (process.argv.includes("--engine")) await buildEngine();
else await buildProduct({ isServed: process.argv.includes("--rest") });
