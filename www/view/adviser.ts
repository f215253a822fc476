import { Notifier } from "../common/notifier.ts";
import { workerCount } from "../engine/cores.ts";
import type { Advice, Color, Played, Progress } from "../engine/index.ts";
import { preview } from "../engine/preview.ts";
import { type Answer, SearchTeam } from "../engine/search-team.ts";
import { messageOf, t } from "../text/index.ts";
import type { Cursor } from "./cursor.ts";

const HINT_MS = 700;
const EVALUATION_MS = 500;

export interface Evaluation {
  /** White's lead, in hundredths of a pawn. */
  score: number;
  /** Turns to mate, positive if White gives it, and 0 once the game is won. */
  mate: number | null;
  line: readonly string[];
}

/** A lead of this many hundredths of a pawn is about three quarters of the whole. */
const CLEAR_LEAD = 500;

/** How much of a bar or a graph is White's, from 0 to 1: a logistic curve of the score. */
export function shareOf({ score, mate }: Evaluation): number {
  return mate === null ? 1 / (1 + Math.exp(-score / CLEAR_LEAD)) : Number(score > 0);
}

export function forWhite({ score, mate, line }: Advice, turn: Color): Evaluation {
  const sign = turn === "white" ? 1 : -1;
  return { score: sign * score, mate: mate === null ? null : sign * mate, line };
}

/** The computer's opinions on the position on show: a hint when asked, and a running evaluation. */
export class Adviser extends Notifier {
  hint: Played | "thinking" | undefined;
  evaluation: Evaluation | undefined;
  #evaluating = false;
  #isRunning = false;
  #cursor: Cursor;
  #team = new SearchTeam();
  #onFailure: (message: string) => void;

  constructor(cursor: Cursor, onFailure: (message: string) => void) {
    super();
    this.#cursor = cursor;
    this.#onFailure = onFailure;
  }

  /** How far the search for a hint has got. */
  get progress(): Progress | undefined {
    return this.hint === "thinking" ? this.#team.progress : undefined;
  }

  get evaluating(): boolean {
    return this.#evaluating;
  }

  set evaluating(evaluating: boolean) {
    if (evaluating === this.#evaluating) return;
    this.#evaluating = evaluating;
    this.restart();
  }

  /** Drops opinions on a position that is no longer on show. The bar keeps its level meanwhile. */
  restart(): void {
    this.#team.cancel();
    this.hint = undefined;
    const isWanted = this.#evaluating && !this.#cursor.state.outcome;
    this.evaluation = isWanted && this.evaluation ? { ...this.evaluation, line: [] } : undefined;
    if (isWanted && this.#isRunning) this.#consult(EVALUATION_MS, () => {});
  }

  askForHint(): void {
    if (!this.#isRunning) return;
    this.#consult(HINT_MS, ({ action }) => {
      this.hint = preview(this.#cursor.shown, action);
    });
    this.hint = "thinking";
    this.notify();
  }

  #consult(ms: number, use: (result: Advice) => void): void {
    const { turn } = this.#cursor.state;
    const reply = (answer: Answer): void => {
      this.hint = undefined;
      if ("result" in answer) {
        this.evaluation = forWhite(answer.result, turn);
        use(answer.result);
      } else {
        this.#onFailure(t("hint-failed", { why: messageOf(answer.failure) }));
      }
      this.notify();
    };
    this.#team.ask(this.#cursor.shown, { ms }, workerCount(), reply, () => {
      const { progress } = this.#team;
      if (progress) this.evaluation = forWhite(progress.advice, turn);
      this.notify();
    });
  }

  start(): void {
    this.#isRunning = true;
    this.restart();
  }

  stop(): void {
    this.#isRunning = false;
    this.#team.dispose();
  }
}
