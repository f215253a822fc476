import { html, LitElement, type TemplateResult, unsafeCSS } from "lit";
import "../../board/board-element.ts";
import { define } from "../../common/define.ts";
import { iconButton } from "../../panels/parts.ts";
import base from "../../styles/base.css?inline";
import demo from "../../styles/demo.css?inline";
import { t } from "../../text/index.ts";
import { demoFrames, posterIndex } from "./demo.ts";

const PHASES = ["drop", "combine", "chess"] as const;
/** The loop first begins with some stones down, so that nobody is greeted by an empty board. */
const FIRST_FRAME = 14;

/** A silent loop of a whole game. With reduced motion it is a still picture until it is started. */
export class DemoElement extends LitElement {
  static override styles = [base, demo].map((css) => unsafeCSS(css));
  static override properties = { isHeld: { attribute: false } };

  /** Set while something lies over it. */
  declare isHeld: boolean;
  #frames = demoFrames();
  #isPaused = matchMedia("(prefers-reduced-motion: reduce)").matches;
  #index = this.#isPaused ? posterIndex(this.#frames) : FIRST_FRAME;
  #timer: ReturnType<typeof setTimeout> | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#timer);
  }

  override render(): TemplateResult {
    const { scene, phase, isMate } = this.#frames[this.#index] ?? {};
    const step = (name: (typeof PHASES)[number]): TemplateResult =>
      html`<li class=${name === phase ? "now" : ""}>${t(`demo-step-${name}`)}</li>`;
    const toggle = (): void => {
      this.#isPaused = !this.#isPaused;
      this.requestUpdate();
    };
    return html`<div class="picture" role="img" aria-label=${t("demo-description")}>
        <gochess-board aria-hidden="true" .scene=${scene}></gochess-board>
        <b class="mate" ?hidden=${!isMate}>${t("demo-mate")}</b>
      </div>
      <div class="caption">
        <ol>${PHASES.map(step)}</ol>
        ${this.#isPaused ? iconButton("play", t("demo-resume"), toggle) : iconButton("pause", t("demo-pause"), toggle)}
      </div>`;
  }

  override updated(): void {
    clearTimeout(this.#timer);
    if (this.#isPaused || this.isHeld || !this.isConnected) return;
    const advance = (): void => {
      this.#index = (this.#index + 1) % this.#frames.length;
      this.requestUpdate();
    };
    this.#timer = setTimeout(advance, this.#frames[this.#index]?.ms);
  }
}

define("gochess-demo", DemoElement);
