import type { RefusalData } from "../common/refusal.mjs";
import { workerCount } from "../engine/cores.ts";
import type {
  Advice,
  ArmyPlan,
  Forecast,
  ForecastOptions,
  Game,
  Progress,
  SearchOptions,
} from "../engine/index.ts";
import { Searcher } from "../engine/searcher.ts";
import type { Computer } from "./evaluation.ts";

type Question = (searcher: Searcher, done: () => void) => void;

/**
 * Answers several questions at once, each in the next worker that is free. An answer never comes
 * if its worker fails, or the pool is stopped.
 */
export class SearchPool implements Computer {
  readonly size = workerCount();
  #searchers = Array.from({ length: this.size }, () => new Searcher());
  #idle = [...this.#searchers];
  #waiting: Question[] = [];
  #onFailure: (failure: RefusalData) => void;

  constructor(onFailure: (failure: RefusalData) => void) {
    this.#onFailure = onFailure;
  }

  search(game: Game, options: SearchOptions): Promise<Advice> {
    const link = game.link();
    return this.#ask((searcher, answer) => {
      const onProgress = ({ advice, isFinished }: Progress): void => {
        if (isFinished) answer(advice);
      };
      searcher.ask(link, options, onProgress, this.#onFailure);
    });
  }

  forecast(game: Game, options: ForecastOptions): Promise<Forecast | null> {
    const link = game.link();
    return this.#ask((searcher, answer) =>
      searcher.query(link, "forecast", options, answer, this.#onFailure),
    );
  }

  plans(game: Game, options: SearchOptions): Promise<ArmyPlan[]> {
    const link = game.link();
    return this.#ask((searcher, answer) =>
      searcher.query(link, "plans", options, answer, this.#onFailure),
    );
  }

  /** Ends the workers, and answers nothing more. */
  stop(): void {
    this.#idle = [];
    this.#waiting = [];
    for (const searcher of this.#searchers) searcher.dispose();
  }

  #ask<Answer>(
    put: (searcher: Searcher, answer: (given: Answer) => void) => void,
  ): Promise<Answer> {
    return new Promise((resolve) => {
      this.#waiting.push((searcher, done) =>
        put(searcher, (given) => {
          resolve(given);
          done();
        }),
      );
      const searcher = this.#idle.pop();
      if (searcher) this.#employ(searcher);
    });
  }

  #employ(searcher: Searcher): void {
    const question = this.#waiting.shift();
    if (question) question(searcher, () => this.#employ(searcher));
    else this.#idle.push(searcher);
  }
}
