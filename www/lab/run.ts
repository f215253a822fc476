import { messageOf } from "../common/text.ts";
import type { PlaytestOptions } from "../engine/index.ts";
import { loadEngine } from "../engine/load.ts";
import type { Job, Result } from "./worker.ts";
import GameWorker from "./worker.ts?worker&inline";

export interface Listener {
  played(result: Result): void;
  /** Called once, unless the run is stopped first. */
  ended(failure?: string): void;
}

/** Plays some games of a seed, with a worker for each core. */
export class Run {
  readonly total: number;
  done = 0;
  #start = performance.now();
  #workers: Worker[] = [];
  #isStopped = false;
  #listener: Listener;

  constructor(options: PlaytestOptions, seed: number, indices: number[], listener: Listener) {
    this.total = indices.length;
    this.#listener = listener;
    const waiting = indices.toReversed();
    const employ = (module: WebAssembly.Module): void => {
      const worker = new GameWorker();
      const next = (): void => {
        const index = waiting.pop();
        if (index !== undefined) worker.postMessage({ module, options, seed, index } satisfies Job);
      };
      worker.onmessage = ({ data }: MessageEvent<Result>) => {
        next();
        this.#receive(data);
      };
      worker.onerror = (event) =>
        this.#end(event.message || "A background thread could not be started.");
      this.#workers.push(worker);
      next();
    };
    loadEngine()
      .then((module) => {
        const threads = Math.min(navigator.hardwareConcurrency || 1, this.total);
        while (!this.#isStopped && this.#workers.length < threads) employ(module);
      })
      .catch((error: unknown) => this.#end(messageOf(error)));
  }

  /** Unknown until a game has finished. */
  get msLeft(): number | undefined {
    const spent = performance.now() - this.#start;
    return this.done > 0 ? (spent / this.done) * (this.total - this.done) : undefined;
  }

  /** Games in play are thrown away with their workers. */
  stop(): void {
    this.#isStopped = true;
    for (const worker of this.#workers) worker.terminate();
  }

  #receive(result: Result): void {
    if (this.#isStopped) return;
    try {
      this.#listener.played(result);
      if (++this.done === this.total) this.#end();
    } catch (error) {
      this.#end(messageOf(error));
    }
  }

  #end(failure?: string): void {
    if (this.#isStopped) return;
    this.stop();
    this.#listener.ended(failure);
  }
}
