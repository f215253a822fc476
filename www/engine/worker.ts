// Runs searches off the page's thread. It is handed the compiled engine, and fetches nothing.

import { Game, initSync } from "../../build/wasm/gochess.js";
import type { Answer, Question } from "./thinker.ts";

self.onmessage = ({ data }: MessageEvent<Question>) => {
  let answer: Answer;
  try {
    initSync({ module: data.module });
    const game = Game.fromLink(data.link);
    answer = { result: game.search(data.options) };
    game.free();
  } catch (error) {
    answer = { failure: error instanceof Error ? error.message : String(error) };
  }
  postMessage(answer);
};
