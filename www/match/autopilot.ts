import { messageOf } from "../common/text.ts";
import type { Advice, Game, SearchOptions } from "../engine/index.ts";
import { Thinker } from "../engine/thinker.ts";

/** The least time between two automatic actions, so that the eye can follow them. */
export const PACE_MS = { usual: 380, hurried: 40 } as const;

/** Does one thing at a time without a person: thinks, waits, acts. A cancelled task never runs. */
export class Autopilot {
  #thinker = new Thinker();
  #onFailure: (message: string) => void;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(onFailure: (message: string) => void) {
    this.#onFailure = onFailure;
  }

  after(ms: number, task: () => void): void {
    this.cancel();
    this.#timer = setTimeout(() => {
      try {
        task();
      } catch (refusal) {
        this.#onFailure(messageOf(refusal));
      }
    }, ms);
  }

  /** Searches, and uses the advice no sooner than `paceMs` from now. */
  think(game: Game, effort: SearchOptions, paceMs: number, use: (advice: Advice) => void): void {
    this.cancel();
    const due = performance.now() + paceMs;
    this.#thinker.ask(game, effort, (answer) => {
      if ("result" in answer)
        this.after(Math.max(0, due - performance.now()), () => use(answer.result));
      else this.#onFailure(answer.failure);
    });
  }

  cancel(): void {
    this.#thinker.cancel();
    clearTimeout(this.#timer);
  }

  /** Also ends the worker. The next search starts another. */
  stop(): void {
    this.#thinker.dispose();
    clearTimeout(this.#timer);
  }
}
