import type { Brush, Inscription } from "../board/scene.ts";
import { workerCount } from "../engine/cores.ts";
import type { Forecast, State } from "../engine/index.ts";
import { type Answer, SearchTeam } from "../engine/search-team.ts";
import { chancesFor, evaluationOfOutcome } from "../review/evaluation.ts";
import { SearchPool } from "../review/search-pool.ts";
import { shapesOf, topmost } from "../review/shapes.ts";
import { messageOf, t } from "../text/index.ts";
import type { View } from "../view/view.ts";
import {
  CANDIDATES,
  type Candidate,
  candidatesOfPlans,
  candidatesOfSearch,
  mateText,
} from "./candidates.ts";

/** The candidates' colours, the best first. */
export const BRUSHES: readonly Brush[] = ["green", "blue", "yellow"];

/** Someone who is stepping through a game gets this long before the computer begins. */
const SETTLE_MS = 120;
/** Each round of thought is twice as long as the last, from these. */
const FIRST_MS = 200;
const FIRST_PLAN_NODES = 20_000;
/** The engine takes no longer limit. */
const MAX_MS = 3_600_000;
/** Planning cannot report on the way, so a longer one would look like a worker that has died. */
const MAX_PLAN_NODES = 3_000_000;
const FORECAST = { nodes: 12_000, seed: 1 };

/** The computer's running opinion of whatever position is on show. */
export class Analysis {
  readonly view: View;
  candidates: readonly Candidate[] = [];
  /** White's. They stand until the next position has some, so that the bar moves only once. */
  chances = 50;
  forecast: Forecast | undefined;
  /** How many positions and plans it has looked at. */
  nodes = 0;
  /** It has settled when more thought could change nothing. */
  status: "thinking" | "paused" | "settled" = "thinking";
  failure: string | undefined;
  #round = 0;
  #position: State | undefined;
  #team = new SearchTeam();
  #pool: SearchPool | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #changed: () => void;
  #unsubscribe: () => void;

  constructor(view: View, changed: () => void) {
    this.view = view;
    this.#changed = changed;
    this.#unsubscribe = view.subscribe(() => this.#follow());
    this.#follow();
  }

  pause(): void {
    this.#halt();
    this.#team.dispose();
    this.status = "paused";
    this.#changed();
  }

  resume(): void {
    this.status = "thinking";
    this.failure = undefined;
    this.#begin();
    this.#changed();
  }

  dispose(): void {
    this.#unsubscribe();
    this.#halt();
    this.#team.dispose();
    this.view.set({ analysed: undefined });
  }

  /** Nothing is thought about while the view rests behind another screen. */
  #follow(): void {
    const { cursor, isRunning } = this.view;
    const position = isRunning ? cursor.state : undefined;
    if (position === this.#position) return;
    this.#position = position;
    this.#halt();
    this.#round = 0;
    this.nodes = 0;
    this.candidates = [];
    this.forecast = undefined;
    if (this.status !== "paused") this.status = position?.outcome ? "settled" : "thinking";
    if (position && this.status === "thinking")
      this.#timer = setTimeout(() => this.#begin(), SETTLE_MS);
    this.#show();
  }

  #halt(): void {
    clearTimeout(this.#timer);
    this.#team.cancel();
    this.#pool?.stop();
  }

  #begin(): void {
    const { shown, state } = this.view.cursor;
    if (state.outcome) {
      this.status = "settled";
      return;
    }
    const pool = new SearchPool((failure) => this.#fail(failure));
    this.#pool = pool;
    if (state.phase === "combine") {
      this.#plan(pool).catch((failure: unknown) => this.#fail(failure));
      return;
    }
    if (state.phase === "drop" && !this.forecast)
      void pool.forecast(shown, FORECAST).then((forecast) => {
        pool.stop();
        this.forecast = forecast ?? undefined;
        this.#show();
      });
    this.#search();
  }

  #search(): void {
    const ms = Math.min(MAX_MS, FIRST_MS * 2 ** this.#round);
    const startedAt = performance.now();
    const reply = (answer: Answer): void => {
      if ("failure" in answer) {
        this.#fail(answer.failure);
        return;
      }
      this.candidates = candidatesOfSearch(this.view.cursor.shown, answer.result);
      this.nodes += answer.result.nodes;
      this.#round++;
      // A search that has no use for its time has proved its answer, or has no choice.
      const isSettled = ms > 4 * FIRST_MS && performance.now() - startedAt < ms / 10;
      if (isSettled) this.status = "settled";
      else this.#search();
      this.#show();
    };
    this.#team.ask(
      this.view.cursor.shown,
      { ms, lines: CANDIDATES },
      workerCount(),
      reply,
      () => {},
    );
  }

  async #plan(pool: SearchPool): Promise<void> {
    // If the pool is stopped meanwhile, the garbage collector frees it.
    const game = this.view.cursor.shown.clone();
    const nodes = (): number => FIRST_PLAN_NODES * 2 ** this.#round;
    for (; nodes() <= MAX_PLAN_NODES; this.#round++) {
      this.candidates = await candidatesOfPlans(pool, game, nodes());
      this.nodes += nodes();
      this.#show();
    }
    game.free();
    pool.stop();
    this.status = "settled";
    this.#changed();
  }

  #fail(failure: unknown): void {
    this.failure = t("analysis-failed", { cause: messageOf(failure) });
    this.pause();
  }

  #show(): void {
    const { outcome } = this.view.cursor.state;
    const evaluation = outcome ? evaluationOfOutcome(outcome) : this.candidates[0]?.evaluation;
    this.chances = evaluation?.chances ?? this.chances;
    const drawn = this.candidates.flatMap(({ steps: [first], evaluation }, index) => {
      if (!first) return [];
      const { played } = first;
      const square = played.moved?.to ?? played.placed[0]?.square;
      const text =
        mateText(evaluation, played.color) ??
        String(Math.round(chancesFor(played.color, evaluation)));
      const labels: Inscription[] = square
        ? [{ square, text, isAside: played.moved !== null }]
        : [];
      // Builds overlap, so only the best shows the stones that it takes.
      const shown = index === 0 ? played : { ...played, used: [] };
      return { shapes: shapesOf(shown, BRUSHES[index] ?? "blue"), labels };
    });
    // The best is drawn last, over the others.
    drawn.reverse();
    const labels = drawn.flatMap(({ labels }) => labels);
    const analysed = {
      shapes: topmost(drawn.flatMap(({ shapes }) => shapes)),
      inscriptions: [...new Map(labels.map((label) => [label.square, label])).values()],
      owners: this.forecast?.owners,
    };
    this.view.set({ analysed });
    this.#changed();
  }
}
