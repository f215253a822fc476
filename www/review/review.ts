import type { Shape } from "../board/scene.ts";
import type { Game, Played } from "../engine/index.ts";
import { isEnding } from "../engine/words.ts";
import type { Line } from "../match/lines.ts";
import { stepOf } from "../match/tree.ts";
import { messageOf, t } from "../text/index.ts";
import type { Evaluation } from "../view/adviser.ts";
import { forWhite, shareOf } from "../view/adviser.ts";
import type { View } from "../view/view.ts";
import { continuationOf } from "./continuation.ts";
import type { EvaluatedLine, Explanation } from "./reasons.ts";
import { reasonsFor } from "./reasons.ts";
import { SearchPool } from "./search-pool.ts";

/** Counted in nodes and seeded, so that a game gets the same review on any device. */
const FULL_SEARCH = { nodes: 25_000, seed: 1 };
/** The search for each action by which a short line is extended. */
const QUICK_SEARCH = { nodes: 6_000, seed: 1 };
/** So many positions for each worker are asked about early, so that none waits for the slowest. */
const AHEAD_PER_WORKER = 2;
/** An action is faulted if it gives away this much of the graph's height. */
const BLUNDER_LOSS = 0.1;
const MAX_TURNING_POINTS = 8;
const RESULT_SCORES = { white: 1, draw: 0, black: -1 };

/** The action played at a turning point, or the better one. */
export interface Branch {
  played: Played;
  /** The evaluation after it. */
  evaluation: Evaluation;
  /** The game up to it, and on as the computer expects. */
  line: Line;
}

export interface TurningPoint {
  /** How many actions come before it. */
  at: number;
  worse: Branch;
  better: Branch;
  reasons: Explanation[];
  loss: number;
}

/** The computer's opinion of a whole game, gathered from the first position to the last. */
export class Review {
  readonly view: View;
  readonly history: Line;
  /** The evaluation of each position reached so far, beginning with the start. */
  evaluations: Evaluation[] = [];
  failure: string | undefined;
  #faults: TurningPoint[] = [];
  #pool = new SearchPool((failure) => this.#fail(failure));
  #game: Game;
  #changed: () => void;
  #unsubscribe: () => void;

  constructor(view: View, changed: () => void) {
    this.view = view;
    this.history = view.match.history;
    this.#changed = changed;
    this.#game = view.match.game.at([]);
    this.#unsubscribe = view.cursor.subscribe(() => this.#show());
    this.#run().catch((failure: unknown) => this.#fail(failure));
  }

  get isDone(): boolean {
    return this.evaluations.length > this.history.length;
  }

  /** The gravest faults, in the order of the game. */
  get turningPoints(): TurningPoint[] {
    return this.#faults
      .toSorted((first, second) => second.loss - first.loss)
      .slice(0, MAX_TURNING_POINTS)
      .toSorted((first, second) => first.at - second.at);
  }

  /** The turning point that is about to be played on the board, or one of whose lines is on show. */
  get current(): TurningPoint | undefined {
    const { isInVariation, index, draftAt } = this.view.cursor;
    const place = isInVariation ? draftAt : index;
    // A turning point whose line is on show stays, even if worse ones are found meanwhile.
    return (isInVariation ? this.#faults : this.turningPoints).find(({ at }) => at === place);
  }

  dispose(): void {
    const { cursor } = this.view;
    this.#pool.dispose();
    this.#unsubscribe();
    this.#game.free();
    if (cursor.draftAt !== undefined) cursor.showInGame(cursor.draftAt);
    this.view.set({ guides: [], flagged: [] });
  }

  #fail(failure: unknown): void {
    this.#pool.dispose();
    this.failure = t("review-failed", { cause: messageOf(failure) });
    this.#changed();
  }

  /** Asks for the evaluation after each action, as it is iterated. */
  *#questions(game: Game): Generator<Promise<Evaluation>, undefined> {
    for (const { played } of this.history) {
      // Giving up or agreeing a draw says nothing new about the board.
      if (isEnding(played)) break;
      game.play(played.action);
      yield this.#evaluate(game);
    }
    game.free();
  }

  async #run(): Promise<void> {
    const game = this.#game;
    const start = this.#evaluate(game);
    // If the review is closed meanwhile, the garbage collector frees the copy.
    const questions = this.#questions(game.clone());
    const length = AHEAD_PER_WORKER * this.#pool.size;
    const coming = Array.from({ length }, () => questions.next().value);
    let before = await start;
    for (const [at, { played }] of this.history.entries()) {
      this.evaluations.push(before);
      this.#changed();
      game.play(played.action);
      const actual = await coming.shift();
      if (!actual) break;
      coming.push(questions.next().value);
      await this.#judge(at, played, before, actual);
      before = actual;
    }
    this.evaluations.push(before);
    this.#pool.dispose();
    this.#show();
  }

  /** Both actions are judged after they are played, so that a change of phase is nobody's fault. */
  async #judge(at: number, played: Played, before: Evaluation, actual: Evaluation): Promise<void> {
    const lossAgainst = (other: Evaluation): number =>
      (shareOf(other) - shareOf(actual)) * (played.color === "white" ? 1 : -1);
    const [best] = before.line;
    if (!best || best === played.action || lossAgainst(before) < BLUNDER_LOSS / 2) return;

    const game = this.#game;
    // With all phases at once, the evaluation is too rough to blame anyone while drops last.
    if (game.phase === "together" && game.state().stone) return;
    game.undo();
    game.play(best);
    const possible = await this.#evaluate(game);
    game.undo();
    const loss = lossAgainst(possible);
    if (loss >= BLUNDER_LOSS) {
      const [worse, better] = await Promise.all([
        this.#evaluateLine(played.action, actual),
        this.#evaluateLine(best, possible),
      ]);
      const reasons = reasonsFor(game, worse, better);
      this.#faults.push({
        at,
        worse: this.#branch(at, worse),
        better: this.#branch(at, better),
        reasons,
        loss,
      });
      this.#show();
    }
    game.play(played.action);
  }

  async #evaluateLine(action: string, evaluation: Evaluation): Promise<EvaluatedLine> {
    const advise = async (game: Game) => (await this.#evaluate(game, QUICK_SEARCH)).line;
    return {
      continuation: await continuationOf(this.#game, action, evaluation, advise),
      evaluation,
    };
  }

  #branch(at: number, { continuation, evaluation }: EvaluatedLine): Branch {
    const line = [
      ...this.history.slice(0, at),
      ...continuation.map(({ played }) => stepOf(played)),
    ];
    return { played: continuation[0].played, evaluation, line };
  }

  /** After `dispose` or a failure, a search never settles, which ends the run. */
  #evaluate(game: Game, effort = FULL_SEARCH): Promise<Evaluation> {
    const { outcome, turn } = game;
    if (outcome) {
      const score = RESULT_SCORES[outcome.winner ?? "draw"];
      return Promise.resolve({ score, mate: outcome.winner ? 0 : null, line: [] });
    }
    return this.#pool.search(game, effort).then((advice) => forWhite(advice, turn));
  }

  #show(): void {
    const { current } = this;
    const { index, line } = this.view.cursor;
    const next = current && line[index]?.played;
    const nextShapes = next ? shapesOf(next, "blue") : [];
    this.view.set({
      flagged: this.turningPoints.map(({ at }) => at + 1),
      guides: current?.at === index ? guidesFor(current) : nextShapes,
    });
    this.#changed();
  }
}

function guidesFor({ worse, better, reasons }: TurningPoint): Shape[] {
  const rings = reasons.flatMap(({ squares = [] }) => squares);
  const shapes = [
    ...rings.map((from): Shape => ({ from, brush: "yellow" })),
    ...shapesOf(worse.played, "red"),
    ...shapesOf(better.played, "green"),
  ];
  // Of two shapes in one place, the later is shown.
  return [...new Map(shapes.map((shape) => [`${shape.from} ${shape.to}`, shape])).values()];
}

function shapesOf({ moved, placed, used }: Played, brush: Shape["brush"]): Shape[] {
  if (moved) return [{ ...moved, brush }];
  const squares = new Set([...used, ...placed].map(({ square }) => square));
  return [...squares].map((from) => ({ from, brush }));
}
