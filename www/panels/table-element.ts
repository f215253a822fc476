import { html, LitElement, nothing, type PropertyValues, unsafeCSS } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { repeat } from "lit/directives/repeat.js";
import type { Color } from "../engine/index.ts";
import { opposite } from "../engine/words.ts";
import { t } from "../text/index.ts";
import { buildingPanel } from "./building.ts";
import { playerBar } from "./players.ts";
import { SteadyHeight } from "./steady-height.ts";
import "../board/board-element.ts";
import type { BoardElement } from "../board/board-element.ts";
import { define } from "../common/define.ts";
import { useLanguageOf } from "../common/lang.ts";
import armyStyles from "../styles/armies.css?inline";
import base from "../styles/base.css?inline";
import buildingStyles from "../styles/building.css?inline";
import forecast from "../styles/forecast.css?inline";
import moves from "../styles/moves.css?inline";
import overlays from "../styles/overlays.css?inline";
import panels from "../styles/panels.css?inline";
import pieces from "../styles/pieces.css?inline";
import players from "../styles/players.css?inline";
import standStyles from "../styles/stands.css?inline";
import layout from "../styles/table.css?inline";
import unseen from "../styles/unseen.css?inline";
import workshopStyles from "../styles/workshop.css?inline";
import type { Appearance } from "../view/scene.ts";
import { sceneOf } from "../view/scene.ts";
import { selectionInWords } from "../view/selection-words.ts";
import { sound } from "../view/sounds.ts";
import type { View } from "../view/view.ts";
import { areaPanel } from "./area.ts";
import { controlsPanel } from "./controls.ts";
import { forecastPanel } from "./forecast.ts";
import { scrollToCurrent } from "./moves.ts";
import { notice, overlay } from "./overlays.ts";
import type { Markup } from "./parts.ts";
import { requestsPanel } from "./requests.ts";
import { standsOf, withStands } from "./stands.ts";
import { confirmButton, phasesPanel, statusPanel } from "./status.ts";
import { typingBox } from "./typing.ts";

const FOCUS_TARGETS = { typing: ".typing input", list: ".scroller" };

/** CSS cannot tell what a slot holds. */
function describeSlot({ target }: Event): void {
  const slot = target as HTMLSlotElement;
  const held = slot.assignedElements();
  slot.parentElement?.classList.toggle("empty", held.length === 0);
  slot.parentElement?.classList.toggle(
    "spare",
    held.every((element) => element.matches(".spare")),
  );
  slot.parentElement?.classList.toggle(
    "reviewing",
    held.some((element) => element.matches(".review, .analysis")),
  );
}

/**
 * A board with its panels. The page adds to it through the slots `header`, `news`, `clock-white`
 * and `clock-black`, and with the attribute `fills` gives it the whole window.
 */
export class TableElement extends LitElement {
  static override styles = [
    base,
    layout,
    overlays,
    panels,
    buildingStyles,
    armyStyles,
    workshopStyles,
    forecast,
    moves,
    pieces,
    standStyles,
    players,
    unseen,
  ].map((css) => unsafeCSS(css));
  static override properties = {
    view: { attribute: false },
    appearance: { attribute: false },
  };

  declare view: View | undefined;
  declare appearance: Appearance;
  #unsubscribe: (() => void) | undefined;
  #scrolledFor = "";
  #scroller: Element | null = null;
  /** Reading the list's height after each render would force a layout on every hover. */
  #resizes = new ResizeObserver(() => this.#scroller && scrollToCurrent(this.#scroller));
  #soundedAt = 0;
  /** What the keyboard was on before this render. */
  #focused: Element | undefined;
  /** The popup or the button Continue that was on show before this render. */
  #prompt: Element | null = null;
  #promptHeight = new SteadyHeight();

  constructor() {
    super();
    const attend = (): void => {
      if (this.view) this.view.briefing.isAttended = true;
    };
    for (const name of ["pointerdown", "keydown"])
      this.addEventListener(name, attend, { capture: true });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#watch();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unsubscribe?.();
  }

  /** A render that was asked for may come after the game is gone, and before the next is here. */
  override shouldUpdate(): boolean {
    return !this.view?.isDisposed;
  }

  override willUpdate(changed: PropertyValues<this>): void {
    useLanguageOf(this);
    if (changed.has("view")) this.#watch();
    if (this.view) this.view.warnsOfChess = this.appearance.handover && !this.view.isGuided;
    this.view?.forecaster.enable(this.appearance.forecast && !this.view.isGuided);
    const active = this.shadowRoot?.activeElement;
    this.#focused = active?.matches(":focus-visible") ? active : undefined;
  }

  override render(): Markup {
    const { view } = this;
    if (!view) return nothing;
    const own = (panel: (view: View) => Markup): Markup => (view.isGuided ? nothing : panel(view));
    const board = html`<gochess-board .scene=${sceneOf(view, this.appearance)} .input=${view.input} .sketch=${view.sketch}></gochess-board>`;
    const stands = standsOf(view);
    const building = view.handover ? undefined : buildingPanel(view);
    const classes = {
      table: true,
      guided: view.isGuided,
      timed: Boolean(view.match.clock),
      handed: Boolean(stands.hands),
    };
    const bar = (color: Color): Markup => (view.isGuided ? nothing : playerBar(view, color));
    return html`<div class=${classMap(classes)}>
      <slot name="header"></slot>
      ${bar(opposite(view.orientation))}
      <div class="stage"><div class="fit">${withStands(board, stands)}${notice(view)}</div></div>
      ${overlay(view)}
      ${bar(view.orientation)}
      <div class="dock" @pointerdown=${() => view.input.selection.kind === "promoting" && view.input.back()}>
        <div class="now">
          ${own(phasesPanel)}${own(forecastPanel)}${own(requestsPanel)}
          ${view.isGuided ? confirmButton(view) : statusPanel(view)}${typingBox(view)}
          <div class="bulletins empty"><slot name="news" @slotchange=${describeSlot}></slot></div>
        </div>
        ${areaPanel(view, building)}${own(controlsPanel)}
      </div>
      <div class="unseen" role="log" aria-label=${t("spoken-log")}>${repeat(
        view.messages.log,
        (entry) => entry,
        ({ text }) => html`<p>${text}</p>`,
      )}</div>
      <p class="unseen held" aria-live="polite">${selectionInWords(view.input.selection, view.match.catalogue)}</p>
    </div>`;
  }

  override updated(): void {
    const { view } = this;
    if (!view) return;
    const { index, line } = view.cursor;
    const played = line[index - 1]?.played;
    if (played && index === this.#soundedAt + 1 && this.appearance.sound) sound(played);
    this.#soundedAt = index;
    this.#keepMoveInView(view);
    this.#keepFocus(view);
    this.#keepPromptSteady(view);
  }

  #keepPromptSteady({ match, cursor, briefing, tellsStory, adviser }: View): void {
    const hasHint = typeof adviser.hint === "object";
    const occasion = [match.id, cursor.state.phase, briefing.goal, tellsStory, hasHint].join();
    this.#promptHeight.watch(this.renderRoot.querySelector(".status:not(.ending)"), occasion);
  }

  #keepMoveInView({ tab, cursor, input }: View): void {
    const scroller = this.renderRoot.querySelector(".scroller");
    if (scroller !== this.#scroller) {
      this.#resizes.disconnect();
      if (scroller) this.#resizes.observe(scroller);
    }
    const wanted = [tab, cursor.index, input.selection.kind === "units"].join();
    if (scroller && wanted !== this.#scrolledFor) scrollToCurrent(scroller);
    this.#scroller = scroller;
    this.#scrolledFor = wanted;
  }

  /** The keyboard goes to a popup or to Continue, and returns to the board when what it was on is gone. */
  #keepFocus(view: View): void {
    const find = (selector: string): HTMLElement | null => this.renderRoot.querySelector(selector);
    const wanted = view.focusWanted;
    const popup = find(".backdrop .popup");
    const isLost =
      this.#focused && (!this.#focused.isConnected || this.#focused.matches(":disabled"));
    // Someone who types their actions goes on by typing the next.
    const isInterrupted = this.#focused && !this.#focused.matches("input");
    const prompt = popup ?? find(".continue");
    if (prompt && prompt !== this.#prompt && (popup || isInterrupted))
      prompt.focus({ preventScroll: true });
    else if (wanted && wanted !== "board") find(FOCUS_TARGETS[wanted])?.focus();
    else if (wanted || isLost) (find("gochess-board") as BoardElement).takeKeyboard();
    view.focusWanted = undefined;
    this.#prompt = prompt;
  }

  #watch(): void {
    this.#unsubscribe?.();
    this.#scrolledFor = "";
    this.#soundedAt = this.view?.cursor.index ?? 0;
    this.#unsubscribe = this.view?.subscribe(() => this.requestUpdate());
  }
}

define("gochess-table", TableElement);
