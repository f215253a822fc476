// `npm run build` writes dist/. With `--engine` it writes only what the commands need, and with
// `--rest` all but the site that `npm start` is serving.

import { buildCompanions, buildProduct } from "./lib/product.mjs";

const [isEngine, isRest] = ["--engine", "--rest"].map((flag) => process.argv.includes(flag));
await buildProduct({ engineOnly: isEngine || isRest });
if (isRest) {
  await buildCompanions();
  (await import("./lib/bundle.mjs")).copyCompanions();
}
