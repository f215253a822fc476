import { type RefusalData, refusalData } from "../common/refusal.mjs";
import type { Advice, Game, Progress, SearchOptions } from "../engine/index.ts";
import { type Answer, Searcher } from "../engine/searcher.ts";

/** The least time between two automatic actions, so that the eye can follow them. */
export const PACE_MS = { default: 380, hurried: 40 } as const;

/** Does one thing at a time without a person: thinks, waits, acts. A cancelled task never runs. */
export class Autopilot {
  #searcher = new Searcher();
  #onFailure: (failure: RefusalData) => void;
  #onProgress: () => void;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(onFailure: (failure: RefusalData) => void, onProgress: () => void) {
    this.#onFailure = onFailure;
    this.#onProgress = onProgress;
  }

  get progress(): Progress | undefined {
    return this.#searcher.progress;
  }

  after(ms: number, task: () => void): void {
    this.cancel();
    this.#timer = setTimeout(() => {
      try {
        task();
      } catch (refusal) {
        this.#onFailure(refusalData(refusal));
      }
    }, ms);
  }

  /** Searches, and uses the advice no sooner than `paceMs` from now. */
  think(game: Game, effort: SearchOptions, paceMs: number, use: (advice: Advice) => void): void {
    this.cancel();
    const due = performance.now() + paceMs;
    const reply = (answer: Answer): void => {
      if ("result" in answer)
        this.after(Math.max(0, due - performance.now()), () => use(answer.result));
      else this.#onFailure(answer.failure);
    };
    this.#searcher.ask(game, effort, reply, this.#onProgress);
  }

  cancel(): void {
    this.#searcher.cancel();
    clearTimeout(this.#timer);
  }

  /** Also ends the worker. The next search starts another. */
  stop(): void {
    this.#searcher.dispose();
    clearTimeout(this.#timer);
  }
}
