import type { Game, SearchOptions } from "./index.ts";
import { loadEngine } from "./load.ts";
import type { Answer, Question } from "./worker.ts";
import SearchWorker from "./worker.ts?worker&inline";

/** A worker that the browser ends, for want of memory say, raises no event. */
const SILENCE_MS = 30_000;

const FAILURES = {
  start: "Its background thread could not be started. This page or browser may forbid it.",
  crash: "Its background thread failed.",
  silence: "Its background thread has stopped answering.",
};

/** Asks a worker one question at a time. A cancelled question is never answered. */
export class Thinker {
  #worker: Worker | undefined;
  #pending: symbol | undefined;
  #watchdog: ReturnType<typeof setTimeout> | undefined;

  /** If the worker fails, a new one is asked before the failure is reported. */
  ask(game: Game, options: SearchOptions, reply: (answer: Answer) => void): void {
    const question = { link: game.link(), options };
    this.#post(question, (answer) =>
      "result" in answer ? reply(answer) : this.#post(question, reply),
    );
  }

  /** Without shared memory a search cannot be interrupted, so its worker is thrown away. */
  cancel(): void {
    if (this.#pending) this.dispose();
  }

  dispose(): void {
    clearTimeout(this.#watchdog);
    this.#worker?.terminate();
    this.#pending = this.#worker = undefined;
  }

  #post(question: Omit<Question, "module">, reply: (answer: Answer) => void): void {
    this.cancel();
    const ticket = Symbol();
    const settle = (answer: Answer): void => {
      if (this.#pending !== ticket) return;
      this.#pending = undefined;
      clearTimeout(this.#watchdog);
      if ("failure" in answer) this.dispose();
      reply(answer);
    };
    this.#pending = ticket;
    this.#watchdog = setTimeout(() => settle({ failure: FAILURES.silence }), SILENCE_MS);
    loadEngine()
      .then((module) => {
        if (this.#pending !== ticket) return;
        this.#worker ??= new SearchWorker();
        this.#worker.onmessage = ({ data }: MessageEvent<Answer>) => settle(data);
        // Only an error inside a running script has a message.
        this.#worker.onerror = (event) => {
          event.preventDefault();
          settle({ failure: event.message ? FAILURES.crash : FAILURES.start });
        };
        this.#worker.postMessage({ module, ...question } satisfies Question);
      })
      .catch(() => settle({ failure: FAILURES.start }));
  }
}
