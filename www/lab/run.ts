import { type RefusalData, refusal, refusalData } from "../common/refusal.mjs";
import type { PlaytestOptions } from "../engine/index.ts";
import { loadEngine } from "../engine/load.ts";
import type { Job, Reply, Result } from "./worker.ts";
import GameWorker from "./worker.ts?worker&inline";

export interface Listener {
  played(result: Result): void;
  /** Called once, unless the run is stopped first. */
  ended(failure?: RefusalData): void;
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
    const startWorker = (module: WebAssembly.Module): void => {
      const worker = new GameWorker();
      const next = (): void => {
        const index = waiting.pop();
        if (index !== undefined) worker.postMessage({ module, options, seed, index } satisfies Job);
      };
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("failure" in data) {
          this.#end(data.failure);
        } else {
          next();
          this.#receive(data);
        }
      };
      worker.onerror = ({ message }) => {
        if (message) this.#end(refusal("worker-failed", message));
        else this.#end(refusal("worker-not-started", "A background thread could not be started."));
      };
      this.#workers.push(worker);
      next();
    };
    loadEngine()
      .then((module) => {
        const threads = Math.min(navigator.hardwareConcurrency || 1, this.total);
        while (!this.#isStopped && this.#workers.length < threads) startWorker(module);
      })
      .catch((error: unknown) => this.#end(refusalData(error)));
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
      this.#end(refusalData(error));
    }
  }

  #end(failure?: RefusalData): void {
    if (this.#isStopped) return;
    this.stop();
    this.#listener.ended(failure);
  }
}
