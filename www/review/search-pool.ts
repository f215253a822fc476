import type { RefusalData } from "../common/refusal.mjs";
import { workerCount } from "../engine/cores.ts";
import type { Advice, Game, Progress, SearchOptions } from "../engine/index.ts";
import { Searcher } from "../engine/searcher.ts";

interface Question {
  link: string;
  options: SearchOptions;
  resolve(advice: Advice): void;
}

/** Searches several positions at once, each in the next worker that is free. */
export class SearchPool {
  readonly size = workerCount();
  #searchers = Array.from({ length: this.size }, () => new Searcher());
  #idle = [...this.#searchers];
  #waiting: Question[] = [];
  #onFailure: (failure: RefusalData) => void;

  constructor(onFailure: (failure: RefusalData) => void) {
    this.#onFailure = onFailure;
  }

  /** It never settles if the search fails, or the pool is disposed of. */
  search(game: Game, options: SearchOptions): Promise<Advice> {
    const link = game.link();
    return new Promise((resolve) => {
      this.#waiting.push({ link, options, resolve });
      const searcher = this.#idle.pop();
      if (searcher) this.#employ(searcher);
    });
  }

  dispose(): void {
    this.#idle = [];
    for (const searcher of this.#searchers) searcher.dispose();
  }

  #employ(searcher: Searcher): void {
    const question = this.#waiting.shift();
    if (!question) {
      this.#idle.push(searcher);
      return;
    }
    const onReport = ({ advice, isFinished }: Progress): void => {
      if (!isFinished) return;
      question.resolve(advice);
      this.#employ(searcher);
    };
    searcher.ask(question.link, question.options, onReport, this.#onFailure);
  }
}
