import { html, LitElement, nothing, unsafeCSS } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { define } from "../common/define.ts";
import coach from "../learn/coach.css?inline";
import contents from "../learn/contents.css?inline";
import { KeyboardUse } from "../learn/keyboard-use.ts";
import type { Markup } from "../panels/parts.ts";
import { isTyping } from "../panels/shortcuts.ts";
import { SteadyHeight } from "../panels/steady-height.ts";
import base from "../styles/base.css?inline";
import pieces from "../styles/pieces.css?inline";
import unseen from "../styles/unseen.css?inline";
import type { Appearance } from "../view/scene.ts";
import { listView } from "./list-view.ts";
import type { PuzzleRun } from "./puzzle-run.ts";
import { endingInWords, puzzleView } from "./puzzle-view.ts";
import puzzles from "./puzzles.css?inline";
import type { Trainer } from "./trainer.ts";
import { taskOf } from "./words.ts";

const STEP_KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** The list of themes, or the puzzle that is open. It also speaks, and steers the focus. */
export class PuzzlesElement extends LitElement {
  static override styles = [base, pieces, unseen, contents, coach, puzzles].map((css) =>
    unsafeCSS(css),
  );
  static override properties = { trainer: { attribute: false }, appearance: { attribute: false } };

  declare trainer: Trainer;
  declare appearance: Appearance;
  #unsubscribe: (() => void) | undefined;
  #seen: { run: PuzzleRun | undefined; isOver: boolean; deleted: string | undefined } | undefined;
  #keyboard = new KeyboardUse(this);
  #coachHeight = new SteadyHeight();
  #refresh = (): void => this.trainer.refresh();

  constructor() {
    super();
    this.addEventListener("keydown", (event) => {
      const step = STEP_KEYS[event.key];
      if (step && !event.defaultPrevented && !event.altKey && !isTyping(event))
        this.trainer.run?.step(step);
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#unsubscribe = this.trainer.subscribe(() => this.requestUpdate());
    for (const name of ["storage", "focus"]) addEventListener(name, this.#refresh);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unsubscribe?.();
    for (const name of ["storage", "focus"]) removeEventListener(name, this.#refresh);
  }

  override render(): Markup {
    const { trainer } = this;
    const { run } = trainer;
    // Outside the table, so that it is there before the first puzzle. Keys make a repeat speak again.
    return html`${run ? puzzleView(trainer, run, this.appearance) : listView(trainer)}
      <div class="unseen spoken" aria-live="polite">
        ${run ? keyed(run, html`<p>${taskOf(run, "task")}</p><p>${taskOf(run, "text")}</p>`) : nothing}
        ${run?.feedback ? keyed(run.feedback, html`<p>${run.feedback.text}</p>`) : nothing}
        ${run?.isOver ? html`<p>${endingInWords(trainer, run)}</p>` : nothing}
      </div>`;
  }

  override updated(): void {
    const coach = this.renderRoot.querySelector<HTMLElement>(".coach");
    this.#coachHeight.watch(coach, this.trainer.run?.puzzle.id ?? "");
    this.#steerFocus();
  }

  /** The keyboard goes to whatever is to be done next. */
  #steerFocus(): void {
    const before = this.#seen;
    const { run } = this.trainer;
    const isOver = run?.isOver ?? false;
    const deleted = this.trainer.deleted?.id;
    this.#seen = { run, isOver, deleted };
    const isNew = !before || before.run !== run;
    if (isNew) scrollTo(0, 0);
    const focus = (selector: string): void =>
      this.renderRoot.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
    if (isOver && !before?.isOver) focus(".primary");
    else if (isNew && run && this.#keyboard.isOnKeyboard) this.#focusBoard();
    else if (isNew) focus("h1");
    else if (deleted !== before.deleted) focus(deleted ? ".own .alert .button" : ".own h2");
  }

  /** A new view has no board until it has been rendered once. */
  async #focusBoard(): Promise<void> {
    await this.renderRoot.querySelector<LitElement>("gochess-table")?.updateComplete;
    this.trainer.run?.view.set({ focusWanted: "board" });
  }
}

define("gochess-puzzles", PuzzlesElement);
