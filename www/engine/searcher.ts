import { type RefusalData, refusal } from "../common/refusal.mjs";
import type { Progress, SearchOptions } from "./index.ts";
import { loadEngine } from "./load.ts";
import type { Queries, Report, SearchReply, SearchRequest, Task } from "./worker.ts";
import SearchWorker from "./worker.ts?worker&inline";

/** A worker that the browser ends, for want of memory say, raises no event. */
const SILENCE_MS = 30_000;

const FAILURES = {
  start: refusal(
    "worker-not-started",
    "Its background thread could not be started. This page or browser may forbid it.",
    { reason: "search" },
  ),
  crash: refusal("worker-failed", "Its background thread failed.", { reason: "search" }),
  silence: refusal("worker-silent", "Its background thread has stopped answering."),
};

interface Request extends Pick<SearchRequest, "id" | "link"> {
  task: Task;
  onReport(report: Report): void;
  onFailure(failure: RefusalData): void;
  isRetry?: boolean;
}

/** Asks one engine, in a worker, one question at a time. A cancelled question is never answered. */
export class Searcher {
  #worker: Worker | undefined;
  #pending: Request | undefined;
  #asked = 0;
  #watchdog: ReturnType<typeof setTimeout> | undefined;

  /** If the worker fails, a new one is asked before the failure is reported. */
  ask(
    link: string,
    options: SearchOptions,
    onProgress: (progress: Progress) => void,
    onFailure: Request["onFailure"],
  ): void {
    const onReport = (report: Report): void => {
      if ("progress" in report) onProgress(report.progress);
    };
    const task: Task = { method: "search", options };
    this.#post({ id: ++this.#asked, link, task, onReport, onFailure });
  }

  /** Calls a method of the game in the worker, which hears nothing else until that has returned. */
  query<Method extends keyof Queries>(
    link: string,
    method: Method,
    options: Queries[Method]["options"],
    onResult: (result: Queries[Method]["result"]) => void,
    onFailure: Request["onFailure"],
  ): void {
    const onReport = (report: Report): void => {
      if ("result" in report) onResult(report.result);
    };
    const task: Task = { method, options };
    this.#post({ id: ++this.#asked, link, task, onReport, onFailure });
  }

  /** The engine stops after its present step, and keeps what it has learned. */
  cancel(): void {
    if (this.#pending) this.#worker?.postMessage(null);
    this.#close();
  }

  dispose(): void {
    this.#close();
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #close(): void {
    clearTimeout(this.#watchdog);
    this.#pending = undefined;
  }

  #post(request: Request): void {
    const { id, link, task } = request;
    this.#close();
    this.#pending = request;
    this.#watch();
    loadEngine()
      .then((module) => {
        if (this.#pending !== request) return;
        this.#worker ??= this.#newWorker();
        const message: SearchRequest = { ...task, id, module, link, askedAt: Date.now() };
        this.#worker.postMessage(message);
      })
      .catch(() => this.#pending === request && this.#fail(FAILURES.start));
  }

  #newWorker(): Worker {
    const worker = new SearchWorker();
    worker.onmessage = ({ data }: MessageEvent<SearchReply>) => this.#receive(data);
    // Only an error inside a running script has a message.
    worker.onerror = (event) => {
      event.preventDefault();
      if (worker === this.#worker) this.#fail(event.message ? FAILURES.crash : FAILURES.start);
    };
    return worker;
  }

  #receive(report: SearchReply): void {
    const request = this.#pending;
    if (report.id !== request?.id) return;
    if ("failure" in report) {
      this.#fail(report.failure);
      return;
    }
    if ("result" in report || report.progress.isFinished) this.#close();
    else this.#watch();
    request.onReport(report);
  }

  #watch(): void {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.#fail(FAILURES.silence), SILENCE_MS);
  }

  #fail(failure: RefusalData): void {
    const request = this.#pending;
    this.dispose();
    if (request?.isRetry) request.onFailure(failure);
    else if (request) this.#post({ ...request, id: ++this.#asked, isRetry: true });
  }
}
