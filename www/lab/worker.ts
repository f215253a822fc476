// Plays the lab's games off the page's thread. It is handed the compiled engine, and fetches nothing.

import { initSync, Playtest } from "../../build/wasm/gochess.js";
import { type RefusalData, refusalData } from "../common/refusal.mjs";
import type { PlaytestOptions } from "../engine/index.ts";

export interface Job {
  module: WebAssembly.Module;
  options: PlaytestOptions;
  seed: number;
  index: number;
}

export interface Result {
  index: number;
  links: string[];
}

export type Reply = Result | { failure: RefusalData };

function play({ module, options, seed, index }: Job): Reply {
  try {
    initSync({ module });
    const playtest = new Playtest(options);
    const links = playtest.play(seed, index);
    playtest.free();
    return { index, links };
  } catch (error) {
    return { failure: refusalData(error) };
  }
}

self.onmessage = ({ data }: MessageEvent<Job>) => postMessage(play(data));
