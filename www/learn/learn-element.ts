import { html, LitElement, nothing, type PropertyValues, unsafeCSS } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { define } from "../common/define.ts";
import type { Markup } from "../panels/parts.ts";
import { SteadyHeight } from "../panels/steady-height.ts";
import base from "../styles/base.css?inline";
import pieces from "../styles/pieces.css?inline";
import unseen from "../styles/unseen.css?inline";
import type { Appearance } from "../view/scene.ts";
import coach from "./coach.css?inline";
import { coachView } from "./coach-view.ts";
import contents from "./contents.css?inline";
import { contentsView } from "./contents-view.ts";
import type { ExerciseRun, Stage } from "./exercise-run.ts";
import { KeyboardUse } from "./keyboard-use.ts";
import type { Tutorial } from "./tutorial.ts";
import { stepWords } from "./words.ts";

/** The list of exercises, or the one that is open. It also speaks, and steers the focus. */
export class LearnElement extends LitElement {
  static override styles = [base, pieces, unseen, contents, coach].map((css) => unsafeCSS(css));
  static override properties = { tutorial: { attribute: false }, appearance: { attribute: false } };

  declare tutorial: Tutorial | undefined;
  declare appearance: Appearance;
  #unsubscribe: (() => void) | undefined;
  #seen: { run: ExerciseRun | undefined; stage: Stage | undefined } | undefined;
  #keyboard = new KeyboardUse(this);
  #coachHeight = new SteadyHeight();

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unsubscribe?.();
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("tutorial")) {
      this.#unsubscribe?.();
      this.#unsubscribe = this.tutorial?.subscribe(() => this.requestUpdate());
    }
  }

  override render(): Markup {
    const { tutorial } = this;
    if (!tutorial) return nothing;
    const { run } = tutorial;
    // Outside the table, so that it is there before the first step. Keys make a repeat speak again.
    return html`${run ? coachView(tutorial, run, this.appearance) : contentsView(tutorial)}
      <div class="unseen spoken" aria-live="polite">
        ${run?.feedback ? keyed(run.feedback, html`<p>${run.feedback.text}</p>`) : nothing}
        ${run ? keyed(run.step, html`<p>${stepWords(run.step, "task")}</p><p>${stepWords(run.step, "text")}</p>`) : nothing}
      </div>`;
  }

  override updated(): void {
    this.#coachHeight.watch(
      this.renderRoot.querySelector(".coach"),
      this.tutorial?.run?.step.id ?? "",
    );
    this.#steerFocus();
  }

  /** The keyboard goes to whatever is to be done next. */
  #steerFocus(): void {
    const before = this.#seen;
    const run = this.tutorial?.run;
    const stage = run?.stage;
    this.#seen = { run, stage };
    const isNew = !before || before.run !== run;
    if (isNew) scrollTo(0, 0);
    if (stage === "watching" || (!isNew && stage === before.stage)) return;
    const focus = (selector: string): void =>
      this.renderRoot.querySelector<HTMLElement>(selector)?.focus();
    if (!run && before?.run) focus(`[data-exercise="${before.run.exercise.id}"]`);
    else if (stage !== "asking") focus(".primary");
    else if (this.shadowRoot?.activeElement) return;
    else if (this.#keyboard.isOnKeyboard) this.#focusBoard();
    else focus("h1");
  }

  /** A new view has no board until it has been rendered once. */
  async #focusBoard(): Promise<void> {
    await this.renderRoot.querySelector<LitElement>("gochess-table")?.updateComplete;
    this.tutorial?.run?.view.set({ focusWanted: "board" });
  }
}

define("gochess-learn", LearnElement);
