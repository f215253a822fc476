import { Notifier } from "../common/notifier.ts";
import { workerCount } from "../engine/cores.ts";
import type { Played, Progress } from "../engine/index.ts";
import { preview } from "../engine/preview.ts";
import { type Answer, SearchTeam } from "../engine/search-team.ts";
import { messageOf, t } from "../text/index.ts";
import type { Cursor } from "./cursor.ts";
import type { Words } from "./messages.ts";

const HINT_MS = 700;

/** The computer's hint for the position on show. */
export class Adviser extends Notifier {
  hint: Played | "thinking" | undefined;
  #isRunning = false;
  #cursor: Cursor;
  #team = new SearchTeam();
  #onFailure: (words: Words) => void;

  constructor(cursor: Cursor, onFailure: (words: Words) => void) {
    super();
    this.#cursor = cursor;
    this.#onFailure = onFailure;
  }

  /** How far the search for a hint has got. */
  get progress(): Progress | undefined {
    return this.#team.progress;
  }

  /** Drops the hint for a position that is no longer on show. */
  forget(): void {
    this.#team.cancel();
    this.hint = undefined;
  }

  askForHint(): void {
    if (!this.#isRunning) return;
    const reply = (answer: Answer): void => {
      this.hint = undefined;
      if ("result" in answer) this.hint = preview(this.#cursor.shown, answer.result.action);
      else this.#onFailure(() => t("hint-failed", { why: messageOf(answer.failure) }));
      this.notify();
    };
    this.#team.ask(this.#cursor.shown, { ms: HINT_MS }, workerCount(), reply, () => this.notify());
    this.hint = "thinking";
    this.notify();
  }

  start(): void {
    this.#isRunning = true;
    this.forget();
  }

  stop(): void {
    this.#isRunning = false;
    this.#team.dispose();
  }
}
