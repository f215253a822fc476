// `npm start`: sets up, builds and serves. Its arguments go to the server.

import { buildProduct } from "./lib/product.mjs";

await buildProduct();
await import("../bin/gochess.mjs");
