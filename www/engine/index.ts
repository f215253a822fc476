// The engine, as the page and the package use it.

import { loadEngine } from "./load.ts";

export * from "../../build/wasm/gochess.js";

/** Loads the engine. Await it once before anything else; later calls cost nothing. */
export default async function init(): Promise<void> {
  await loadEngine();
}
