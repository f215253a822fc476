import type { Game, Played } from "../engine/index.ts";
import { type Line, pathOf } from "../match/lines.ts";
import { stepOf } from "../match/tree.ts";
import { keepPersonalPuzzle } from "../puzzles/personal.ts";
import type { View } from "../view/view.ts";
import { type Computer, type Evaluation, evaluate } from "./evaluation.ts";
import { CAREFUL_PLAN_NODES, firstOf, isNearlyBest, type Mistake } from "./judgement.ts";

/** The search for other actions that a puzzle of the position should accept. */
const RIVALS_SEARCH = { nodes: 60_000, seed: 1, lines: 6 };

export interface Attempt {
  played: Played;
  evaluation: Evaluation;
  verdict: "best" | "good" | "same" | "bad";
}

/** A second go at a mistake. It takes the actions on the board until one is good enough. */
export class Retry {
  readonly mistake: Mistake;
  /** The last action tried, once it has been judged. */
  attempt: Attempt | undefined;
  isJudging = false;
  /** Why the position could not be kept as a puzzle. */
  failure: string | undefined;
  #view: View;
  #computer: Computer;
  #changed: () => void;
  #path: Line;
  /** The garbage collector frees it, as a judgement may be under way at any time. */
  #game: Game;
  #accepted = new Set<string>();

  /** `computer` must not answer once the retry has been disposed of. */
  constructor(view: View, mistake: Mistake, computer: Computer, changed: () => void) {
    this.mistake = mistake;
    this.#view = view;
    this.#computer = computer;
    this.#changed = changed;
    this.#path = view.match.history.slice(0, mistake.at);
    this.#game = view.match.game.at(pathOf(this.#path));
    this.#accept(firstOf(mistake.better).action);
    view.trial = (played) => void this.#try(played);
    void this.#acceptRivals();
  }

  get isSolved(): boolean {
    return this.attempt?.verdict === "best" || this.attempt?.verdict === "good";
  }

  dispose(): void {
    this.#view.trial = undefined;
  }

  async #try(played: Played): Promise<void> {
    if (this.isJudging) return;
    const { cursor } = this.#view;
    this.isJudging = true;
    this.attempt = undefined;
    cursor.showDraft([...this.#path, stepOf(played)], this.mistake.at);

    const evaluation = await this.#evaluate(played.action);
    this.isJudging = false;
    this.attempt = { played, evaluation, verdict: this.#verdict(played, evaluation) };
    if (this.isSolved) {
      this.#view.trial = undefined;
      this.#view.planner.close();
      this.#accept(played.action);
    } else {
      cursor.showInGame(this.mistake.at);
    }
    this.#changed();
  }

  #evaluate(action: string): Promise<Evaluation> {
    return evaluate(this.#computer, this.#game, [action], CAREFUL_PLAN_NODES);
  }

  #verdict({ action }: Played, evaluation: Evaluation): Attempt["verdict"] {
    const { worse, better } = this.mistake;
    if (action === firstOf(better).action) return "best";
    if (action === firstOf(worse).action) return "same";
    return isNearlyBest(this.mistake, evaluation) ? "good" : "bad";
  }

  async #acceptRivals(): Promise<void> {
    const { lines = [] } = await this.#computer.search(this.#game, RIVALS_SEARCH);
    for (const { action } of lines) {
      const evaluation = await this.#evaluate(action);
      if (isNearlyBest(this.mistake, evaluation)) this.#accept(action);
    }
  }

  #accept(action: string): void {
    this.#accepted.add(action);
    this.failure = keepPersonalPuzzle({
      rules: this.#game.rules,
      position: this.#game.position(),
      accepted: [...this.#accepted],
      played: firstOf(this.mistake.worse).action,
    });
  }
}
