import type { Shape } from "../board/scene.ts";
import type { Game, Played } from "../engine/index.ts";
import { preview } from "../engine/preview.ts";
import { Thinker } from "../engine/thinker.ts";
import type { Line } from "../match/lines.ts";
import type { Evaluation } from "../view/adviser.ts";
import { forWhite, shareOf } from "../view/adviser.ts";
import type { View } from "../view/view.ts";

/** Counted in nodes and seeded, so that a game gets the same review on any device. */
const EFFORT = { nodes: 25_000, seed: 1 };
/** An action is faulted if it gives away this much of the graph's height. */
const GRAVE_LOSS = 0.1;
const MOST_TURNING_POINTS = 8;

export interface TurningPoint {
  /** How many actions come before it. */
  at: number;
  played: Played;
  better: Played;
  /** The evaluation after each of the two. */
  actual: Evaluation;
  possible: Evaluation;
  loss: number;
}

/** The computer's opinion of a whole game, gathered in a worker from the first position to the last. */
export class Review {
  readonly view: View;
  readonly history: Line;
  /** One for each position reached so far, beginning with the start. */
  evaluations: Evaluation[] = [];
  failure: string | undefined;
  #faults: TurningPoint[] = [];
  #thinker = new Thinker();
  #game: Game;
  #changed: () => void;
  #unsubscribe: () => void;

  constructor(view: View, changed: () => void) {
    this.view = view;
    this.history = view.match.history;
    this.#changed = changed;
    this.#game = view.match.game.at([]);
    this.#unsubscribe = view.cursor.subscribe(() => this.#show());
    this.#run().catch((failure: string) => {
      this.failure = `The computer cannot review. ${failure}`;
      changed();
    });
  }

  get isDone(): boolean {
    return this.evaluations.length > this.history.length;
  }

  /** The gravest faults, in the order of the game. */
  get turningPoints(): TurningPoint[] {
    return this.#faults
      .toSorted((first, second) => second.loss - first.loss)
      .slice(0, MOST_TURNING_POINTS)
      .toSorted((first, second) => first.at - second.at);
  }

  /** The turning point that is about to be played on the board. */
  get current(): TurningPoint | undefined {
    const { isAside, index } = this.view.cursor;
    return isAside ? undefined : this.turningPoints.find(({ at }) => at === index);
  }

  dispose(): void {
    this.#thinker.dispose();
    this.#unsubscribe();
    this.#game.free();
    this.view.set({ guides: [], flagged: [] });
  }

  async #run(): Promise<void> {
    const game = this.#game;
    let before = await this.#evaluate(game);
    for (const [at, { played }] of this.history.entries()) {
      this.evaluations.push(before);
      this.#changed();
      game.play(played.action);
      // Giving up or agreeing a draw says nothing new about the board.
      if (played.kind === "resign" || played.kind === "draw") break;
      const actual = await this.#evaluate(game);
      await this.#judge(at, played, before, actual);
      before = actual;
    }
    this.evaluations.push(before);
    this.#thinker.dispose();
    this.#show();
  }

  /** Both actions are judged after they are played, so that a change of phase is nobody's fault. */
  async #judge(at: number, played: Played, before: Evaluation, actual: Evaluation): Promise<void> {
    const lossAgainst = (other: Evaluation): number =>
      (shareOf(other) - shareOf(actual)) * (played.color === "white" ? 1 : -1);
    const [best] = before.line;
    if (!best || best === played.action || lossAgainst(before) < GRAVE_LOSS / 2) return;

    const game = this.#game;
    // With all phases at once, the evaluation is too rough to blame anyone while drops last.
    if (game.phase === "together" && game.state().stone) return;
    game.undo();
    const better = preview(game, best);
    game.play(best);
    const possible = await this.#evaluate(game);
    game.undo();
    game.play(played.action);
    const loss = lossAgainst(possible);
    if (loss < GRAVE_LOSS) return;
    this.#faults.push({ at, played, better, actual, possible, loss });
    this.#show();
  }

  /** After `dispose` this never settles, which ends the run. */
  #evaluate(game: Game): Promise<Evaluation> {
    const { outcome, turn } = game;
    if (outcome) {
      const score = outcome.winner ? (outcome.winner === "white" ? 1 : -1) : 0;
      return Promise.resolve({ score, mate: outcome.winner ? 0 : null, line: [] });
    }
    return new Promise((resolve, reject) =>
      this.#thinker.ask(game, EFFORT, (answer) =>
        "result" in answer ? resolve(forWhite(answer.result, turn)) : reject(answer.failure),
      ),
    );
  }

  #show(): void {
    const { current } = this;
    this.view.set({
      flagged: this.turningPoints.map(({ at }) => at + 1),
      guides: current ? guidesFor(current) : [],
    });
    this.#changed();
  }
}

function guidesFor({ played, better }: TurningPoint): Shape[] {
  const green = shapesOf(better, "green");
  const isHidden = ({ from, to }: Shape): boolean =>
    green.some((shape) => shape.from === from && shape.to === to);
  return [...shapesOf(played, "red").filter((shape) => !isHidden(shape)), ...green];
}

function shapesOf({ moved, placed, used }: Played, brush: Shape["brush"]): Shape[] {
  if (moved) return [{ ...moved, brush }];
  const squares = new Set([...used, ...placed].map(({ square }) => square));
  return [...squares].map((from) => ({ from, brush }));
}
