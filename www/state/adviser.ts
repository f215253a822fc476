import type { Advice, Color, Game, Played } from "../engine/index.ts";
import { Thinker } from "../engine/thinker.ts";
import { Notifier } from "./notifier.ts";
import type { Session } from "./session.ts";

const HINT_MS = 700;
const EVALUATION_MS = 500;

export interface Evaluation {
  /** For White, in hundredths of a pawn. */
  score: number;
  /** Turns to mate, positive if White gives it, and 0 once the game is won. */
  mate: number | null;
  line: readonly string[];
}

/** A lead of this many hundredths of a pawn is about three quarters of the whole. */
const CLEAR_LEAD = 500;

/** How much of a bar or a graph is White's, from 0 to 1. */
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
  #session: Session;
  #thinker = new Thinker();
  #onFailure: (message: string) => void;

  constructor(session: Session, onFailure: (message: string) => void) {
    super();
    this.#session = session;
    this.#onFailure = onFailure;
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
    this.#thinker.cancel();
    this.hint = undefined;
    const isWanted = this.#evaluating && !this.#session.state.outcome;
    this.evaluation = isWanted && this.evaluation ? { ...this.evaluation, line: [] } : undefined;
    if (isWanted) this.consult(EVALUATION_MS, () => {});
  }

  askForHint(): void {
    this.consult(HINT_MS, ({ action }) => {
      this.hint = preview(this.#session.shown, action);
    });
    this.hint = "thinking";
    this.notify();
  }

  consult(ms: number, use: (result: Advice) => void): void {
    const { turn } = this.#session.state;
    this.#thinker.ask(this.#session.shown, { ms }, (answer) => {
      this.hint = undefined;
      if ("result" in answer) {
        this.evaluation = forWhite(answer.result, turn);
        use(answer.result);
      } else {
        this.#onFailure(`The computer cannot help: ${answer.failure}`);
      }
      this.notify();
    });
  }

  stop(): void {
    this.#thinker.dispose();
  }
}

/** What an action would do. */
export function preview(game: Game, action: string): Played {
  const copy = game.clone();
  const played = copy.play(action);
  copy.free();
  return played;
}
