// Runs searches off the page's thread. It is handed the compiled engine, and fetches nothing.

import { Game, initSync } from "../../build/wasm/gochess.js";
import { messageOf } from "../common/text.ts";
import type { Advice, SearchOptions } from "./index.ts";

export interface Question {
  module: WebAssembly.Module;
  link: string;
  options: SearchOptions;
}

export type Answer = { result: Advice } | { failure: string };

self.onmessage = ({ data }: MessageEvent<Question>) => {
  let answer: Answer;
  try {
    initSync({ module: data.module });
    const game = Game.fromLink(data.link);
    answer = { result: game.search(data.options) };
    game.free();
  } catch (error) {
    answer = { failure: messageOf(error) };
  }
  postMessage(answer);
};
