import type { RefusalData } from "../common/refusal.mjs";
import type { Advice, Game, Progress, SearchOptions } from "./index.ts";
import { mergeParts } from "./merge-parts.ts";
import { Searcher } from "./searcher.ts";

export type Answer = { result: Advice } | { failure: RefusalData };

/** Shares one question at a time among several workers. A cancelled question is never answered. */
export class SearchTeam {
  /** The merged reports on the question that is open. */
  progress: Progress | undefined;
  #searchers: Searcher[] = [];

  ask(
    game: Game,
    options: SearchOptions,
    workers: number,
    reply: (answer: Answer) => void,
    onProgress: () => void,
  ): void {
    this.cancel();
    const link = game.link();
    const count = options.actions ? 1 : workers;
    const parts = new Array<Progress | undefined>(count);
    const finish = (answer: Answer): void => {
      this.cancel();
      reply(answer);
    };
    const note = (index: number, progress: Progress): void => {
      parts[index] = progress;
      this.progress = mergeParts(parts, options.lines);
      if (this.progress?.isFinished) finish({ result: this.progress.advice });
      else if (this.progress) onProgress();
    };
    for (const index of parts.keys()) {
      const share = count > 1 ? { ...options, part: { index, count } } : options;
      this.#searchers[index] ??= new Searcher();
      this.#searchers[index].ask(
        link,
        share,
        (progress) => note(index, progress),
        (failure) => finish({ failure }),
      );
    }
  }

  cancel(): void {
    for (const searcher of this.#searchers) searcher.cancel();
    this.progress = undefined;
  }

  dispose(): void {
    for (const searcher of this.#searchers) searcher.dispose();
    this.progress = undefined;
  }
}
