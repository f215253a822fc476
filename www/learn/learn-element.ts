import { html, LitElement, nothing, type PropertyValues, unsafeCSS } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { define } from "../common/define.ts";
import type { Markup } from "../panels/parts.ts";
import { isTyping } from "../panels/shortcuts.ts";
import base from "../styles/base.css?inline";
import pieces from "../styles/pieces.css?inline";
import unseen from "../styles/unseen.css?inline";
import type { Appearance } from "../view/scene.ts";
import coach from "./coach.css?inline";
import { coachView } from "./coach-view.ts";
import contents from "./contents.css?inline";
import { contentsView } from "./contents-view.ts";
import type { Drill, Stage } from "./drill.ts";
import type { School } from "./school.ts";

/** The list of exercises, or the one that is open. It also speaks, and steers the focus. */
export class LearnElement extends LitElement {
  static override styles = [base, pieces, unseen, contents, coach].map((css) => unsafeCSS(css));
  static override properties = { school: { attribute: false }, appearance: { attribute: false } };

  declare school: School | undefined;
  declare appearance: Appearance;
  #unsubscribe: (() => void) | undefined;
  #seen: { drill: Drill | undefined; stage: Stage | undefined } | undefined;
  #isOnKeyboard = false;

  constructor() {
    super();
    this.addEventListener("pointerdown", () => {
      this.#isOnKeyboard = false;
    });
    this.addEventListener("keydown", (event) => {
      this.#isOnKeyboard = true;
      // The Enter that solves a step must not also press the button that then takes the focus.
      if (event.key === "Enter" && (event.repeat || isTyping(event))) event.preventDefault();
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unsubscribe?.();
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("school")) {
      this.#unsubscribe?.();
      this.#unsubscribe = this.school?.subscribe(() => this.requestUpdate());
    }
  }

  override render(): Markup {
    const { school } = this;
    if (!school) return nothing;
    const { drill } = school;
    // Outside the view, whose sheet hides the coach on a phone. Keys make a repeat speak again.
    return html`${drill ? coachView(school, drill, this.appearance) : contentsView(school)}
      <div class="unseen spoken" aria-live="polite">
        ${drill?.remark ? keyed(drill.remark, html`<p>${drill.remark.text}</p>`) : nothing}
        ${drill ? keyed(drill.step, html`<p>${drill.step.task}. ${drill.step.text}</p>`) : nothing}
      </div>`;
  }

  /** The keyboard goes to whatever is to be done next. */
  override updated(): void {
    const before = this.#seen;
    const drill = this.school?.drill;
    const stage = drill?.stage;
    this.#seen = { drill, stage };
    const isNew = !before || before.drill !== drill;
    if (isNew) scrollTo(0, 0);
    if (stage === "watching" || (!isNew && stage === before.stage)) return;
    const focus = (selector: string): void =>
      this.renderRoot.querySelector<HTMLElement>(selector)?.focus();
    if (!drill && before?.drill) focus(`[data-exercise="${before.drill.exercise.id}"]`);
    else if (stage !== "asking") focus(".primary");
    else if (this.shadowRoot?.activeElement) return;
    else if (this.#isOnKeyboard) this.#focusBoard();
    else focus("h1");
  }

  /** A new view has no board until it has been rendered once. */
  async #focusBoard(): Promise<void> {
    await this.renderRoot.querySelector<LitElement>("gochess-table")?.updateComplete;
    this.school?.drill?.view.set({ focusWanted: "board" });
  }
}

define("gochess-learn", LearnElement);
