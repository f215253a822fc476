// `npm run build` writes dist/. With `--engine` it writes only what the commands need, and with
// `--rest` all but the site that `npm start` is serving.

import { buildAllButSite, buildEngine, buildProduct } from "./lib/product.mjs";

if (process.argv.includes("--engine")) await buildEngine();
else if (process.argv.includes("--rest")) await buildAllButSite();
else await buildProduct();
