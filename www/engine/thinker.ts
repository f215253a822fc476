import type { Advice, Game, SearchOptions } from "./index.ts";
import { loadEngine } from "./load.ts";
import SearchWorker from "./worker.ts?worker&inline";

export interface Question {
  module: WebAssembly.Module;
  link: string;
  options: SearchOptions;
}

export type Answer = { result: Advice } | { failure: string };

/** Asks a worker one question at a time. A cancelled question is never answered. */
export class Thinker {
  #worker: Worker | undefined;
  #pending: symbol | undefined;

  get busy(): boolean {
    return this.#pending !== undefined;
  }

  ask(game: Game, options: SearchOptions, reply: (answer: Answer) => void): void {
    this.cancel();
    const [question, link] = [Symbol(), game.link()];
    this.#pending = question;
    const settle = (answer: Answer): void => {
      if (this.#pending !== question) return;
      this.#pending = undefined;
      reply(answer);
    };
    const fail = (): void => {
      this.#stopWorker();
      settle({ failure: "this page does not allow it a background thread." });
    };
    loadEngine()
      .then((module) => {
        if (this.#pending !== question) return;
        this.#worker ??= new SearchWorker();
        this.#worker.onmessage = ({ data }: MessageEvent<Answer>) => settle(data);
        this.#worker.onerror = fail;
        this.#worker.postMessage({ module, link, options } satisfies Question);
      })
      .catch(fail);
  }

  /** Without shared memory a search cannot be interrupted, so its worker is thrown away. */
  cancel(): void {
    if (this.busy) this.dispose();
  }

  dispose(): void {
    this.#pending = undefined;
    this.#stopWorker();
  }

  #stopWorker(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
