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

export const catalogue = guard(bindings.catalogue);
export const fileText = guard(bindings.fileText);
export const describePiece = guard(bindings.describePiece);
export const describeRules = guard(bindings.describeRules);
export const describeSgf = guard(bindings.describeSgf);
export const diagramReach = guard(bindings.diagramReach);
export const fitRules = guard(bindings.fitRules);
export const identify = guard(bindings.identify);
export const presets = guard(bindings.presets);
export const previewPiece = guard(bindings.previewPiece);
export const readDiagram = guard(bindings.readDiagram);
export const writeBetza = guard(bindings.writeBetza);
export const writeDiagram = guard(bindings.writeDiagram);

/** Loads the engine. Await it once before anything else; later calls cost nothing. */
export default async function init(): Promise<void> {
  await loadEngine();
  markLoaded();
}
