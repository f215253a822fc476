// The package's entry, built into dist/engine.js. The page uses the engine through it too.

import { loadEngine } from "./load.ts";

export type * from "../../build/wasm/gochess.js";
export {
  catalogue,
  describePiece,
  describeRules,
  describeSgf,
  Engine,
  fitRules,
  Game,
  identify,
  Outline,
  Playtest,
  presets,
  previewPiece,
  readDiagram,
  writeBetza,
  writeDiagram,
} from "../../build/wasm/gochess.js";

/** Loads the engine. Await it once before anything else; later calls cost nothing. */
export default async function init(): Promise<void> {
  await loadEngine();
}
