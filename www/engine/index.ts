// The engine, as the page and the package use it: wasm-bindgen's bindings, guarded against misuse.

import * as bindings from "../../build/wasm/gochess.js";
import { guard, guardClass, markLoaded } from "./guard.ts";
import { loadEngine } from "./load.ts";

export type * from "../../build/wasm/gochess.js";

export type Collection = bindings.Collection;
export type Engine = bindings.Engine;
export type Game = bindings.Game;
export type Outline = bindings.Outline;
export type Playtest = bindings.Playtest;

export const Collection = guardClass(bindings.Collection);
export const Engine = guardClass(bindings.Engine);
export const Game = guardClass(bindings.Game);
export const Outline = guardClass(bindings.Outline);
export const Playtest = guardClass(bindings.Playtest);

// A script drops those that it does not use, which its smaller engine may lack.
export const catalogue = /* @__PURE__ */ guard(bindings.catalogue);
export const fileText = /* @__PURE__ */ guard(bindings.fileText);
export const describePiece = /* @__PURE__ */ guard(bindings.describePiece);
export const describeRules = /* @__PURE__ */ guard(bindings.describeRules);
export const describeSgf = /* @__PURE__ */ guard(bindings.describeSgf);
export const diagramReach = /* @__PURE__ */ guard(bindings.diagramReach);
export const fitRules = /* @__PURE__ */ guard(bindings.fitRules);
export const identify = /* @__PURE__ */ guard(bindings.identify);
export const presets = /* @__PURE__ */ guard(bindings.presets);
export const previewPiece = /* @__PURE__ */ guard(bindings.previewPiece);
export const readDiagram = /* @__PURE__ */ guard(bindings.readDiagram);
export const writeBetza = /* @__PURE__ */ guard(bindings.writeBetza);
export const writeDiagram = /* @__PURE__ */ guard(bindings.writeDiagram);

/** Loads the engine. Await it once before anything else; later calls cost nothing. */
export default async function init(): Promise<void> {
  await loadEngine();
  markLoaded();
}
