import { type RefusalData, refusalData } from "../common/refusal.mjs";
import { workerCount } from "../engine/cores.ts";
import type { Advice, Game, Progress, SearchOptions } from "../engine/index.ts";
import { type Answer, SearchTeam } from "../engine/search-team.ts";
import { LEVELS } from "./opponents.ts";

/** The least time between two automatic actions, so that the eye can follow them. */
export const PACE_MS = { default: 380, hurried: 40 } as const;

/** Does one thing at a time without a person: thinks, waits, acts. A cancelled task never runs. */
export class Autopilot {
  #team = new SearchTeam();
  #onFailure: (failure: RefusalData) => void;
  #onProgress: () => void;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(onFailure: (failure: RefusalData) => void, onProgress: () => void) {
    this.#onFailure = onFailure;
    this.#onProgress = onProgress;
  }

  get progress(): Progress | undefined {
    return this.#team.progress;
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
    const workers = effort.level === LEVELS.max ? workerCount() : 1;
    this.#team.ask(game, effort, workers, reply, this.#onProgress);
  }

  cancel(): void {
    this.#team.cancel();
    clearTimeout(this.#timer);
  }

  /** Also ends the workers. The next search starts others. */
  stop(): void {
    this.#team.dispose();
    clearTimeout(this.#timer);
  }
}
