// Plays the lab's games off the page's thread. It is handed the compiled engine, and fetches nothing.

import { initSync, Playtest } from "../../build/wasm/gochess.js";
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

self.onmessage = ({ data: { module, options, seed, index } }: MessageEvent<Job>) => {
  initSync({ module });
  const playtest = new Playtest(options);
  postMessage({ index, links: playtest.play(seed, index) } satisfies Result);
  playtest.free();
};
