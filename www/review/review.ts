import type { Shape } from "../board/scene.ts";
import type { Line } from "../match/lines.ts";
import { stepOf } from "../match/tree.ts";
import { messageOf, t } from "../text/index.ts";
import type { View } from "../view/view.ts";
import { firstOf, type Mistake } from "./judgement.ts";
import type { EvaluatedLine } from "./reasons/facts.ts";
import { Report } from "./report.ts";
import { Retry } from "./retry.ts";
import { SearchPool } from "./search-pool.ts";
import { shapesOf, topmost } from "./shapes.ts";

/** So many actions for each worker are judged at a time, so that none waits for the slowest. */
const ACTIONS_PER_WORKER = 3;

/** A game's report on the board: which mistake is on show, and how much of its answer. */
export class Review {
  readonly view: View;
  readonly history: Line;
  readonly report: Report;
  retry: Retry | undefined;
  failure: string | undefined;
  /** The mistakes whose better action the player has found or asked for. */
  #answered = new Set<Mistake>();
  #pool = this.#newPool();
  #retryPool: SearchPool | undefined;
  #changed: () => void;
  #unsubscribe: () => void;

  constructor(view: View, changed: () => void) {
    this.view = view;
    this.history = view.match.history;
    this.report = new Report(this.history.map(({ played }) => played));
    this.#changed = changed;
    this.#unsubscribe = view.cursor.subscribe(() => this.#show());
    const pool = this.#pool;
    this.report
      .gather(pool, view.match.game.at([]), ACTIONS_PER_WORKER * pool.size, () => this.#show())
      .then(
        () => pool.stop(),
        (failure: unknown) => this.#fail(failure),
      );
  }

  /** The mistake that is about to be played on the board, or one of whose lines is on show. */
  get current(): Mistake | undefined {
    const { isInVariation, index, draftAt } = this.view.cursor;
    const place = isInVariation ? draftAt : index;
    return this.report.mistakes.find(({ at }) => at === place);
  }

  isAnswered(mistake: Mistake): boolean {
    return this.#answered.has(mistake);
  }

  /** The game up to a mistake, and on along one of its lines. */
  lineOf({ at }: Mistake, { continuation }: EvaluatedLine): Line {
    return [...this.history.slice(0, at), ...continuation.map(({ played }) => stepOf(played))];
  }

  tryAgain(mistake: Mistake): void {
    this.endRetry();
    this.#answered.delete(mistake);
    this.view.cursor.showInGame(mistake.at);
    this.#retryPool = this.#newPool();
    this.retry = new Retry(this.view, mistake, this.#retryPool, () => this.#show());
    this.#show();
  }

  showAnswer(mistake: Mistake): void {
    this.endRetry();
    this.#answered.add(mistake);
    this.view.cursor.showInGame(mistake.at);
  }

  endRetry(): void {
    this.#retryPool?.stop();
    this.retry?.dispose();
    this.retry = undefined;
  }

  dispose(): void {
    const { cursor } = this.view;
    this.#pool.stop();
    this.endRetry();
    this.#unsubscribe();
    if (cursor.draftAt !== undefined) cursor.leaveDraft();
    this.view.set({ guides: [], flagged: [] });
  }

  #newPool(): SearchPool {
    return new SearchPool((failure) => this.#fail(failure));
  }

  #fail(failure: unknown): void {
    this.#pool.stop();
    this.endRetry();
    this.failure = t("review-failed", { cause: messageOf(failure) });
    this.#changed();
  }

  #show(): void {
    const { current, retry, view } = this;
    if (retry?.isSolved) this.#answered.add(retry.mistake);
    if (retry && retry.mistake !== current) this.endRetry();
    const { mistakes } = this.report;
    // The table is drawn anew for each change, which would slow the review down.
    if (view.flagged.length !== mistakes.length)
      view.set({ flagged: mistakes.map(({ at }) => at + 1) });
    if (current || view.guides.length > 0)
      view.set({ guides: current ? this.#guidesFor(current) : [] });
    this.#changed();
  }

  #guidesFor(mistake: Mistake): Shape[] {
    const { index, line } = this.view.cursor;
    if (index !== mistake.at) {
      const next = line[index]?.played;
      return next ? topmost(shapesOf(next, "blue")) : [];
    }
    const rings = this.retry ? [] : mistake.reasons.flatMap(({ squares = [] }) => squares);
    const ringShapes = rings.map((from): Shape => ({ from, brush: "yellow" }));
    const worse = firstOf(mistake.worse);
    const worseShapes = shapesOf(worse, "red");
    return topmost([
      // The stones that a build wastes are among those that it uses.
      ...(worse.kind === "combine"
        ? [...worseShapes, ...ringShapes]
        : [...ringShapes, ...worseShapes]),
      ...(this.isAnswered(mistake) ? shapesOf(firstOf(mistake.better), "green") : []),
    ]);
  }
}
