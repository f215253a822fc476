import {
  html,
  LitElement,
  nothing,
  type PropertyValues,
  type TemplateResult,
  unsafeCSS,
} from "lit";
import { guard } from "lit/directives/guard.js";
import "../board/board-element.ts";
import { define } from "../define.ts";
import type { Appearance } from "../state/scene.ts";
import { sceneOf } from "../state/scene.ts";
import type { Tab, Table } from "../state/table.ts";
import base from "../styles/base.css?inline";
import panels from "../styles/panels.css?inline";
import pieces from "../styles/pieces.css?inline";
import layout from "../styles/table.css?inline";
import { cataloguePanel } from "./catalogue.ts";
import { controlsPanel, evaluationPanel } from "./controls.ts";
import { movesPanel, scrollToCurrent } from "./moves.ts";
import { notice, overlay } from "./overlays.ts";
import type { View } from "./parts.ts";
import { phasesPanel, playersPanel, statusPanel } from "./status.ts";
import { workbenchPanel } from "./workbench.ts";
import { workshopPanel } from "./workshop.ts";

/** A board with its panels. The page adds to it through the slots `header` and `news`. */
export class TableElement extends LitElement {
  static override styles = [base, layout, panels, pieces].map((css) => unsafeCSS(css));
  static override properties = {
    table: { attribute: false },
    appearance: { attribute: false },
    guided: { attribute: false },
  };

  declare table: Table | undefined;
  declare appearance: Appearance;
  /** Shows only the board, the slots and the workshop, for a lesson to speak in. */
  declare guided: boolean | undefined;
  rematch: (() => void) | undefined;
  #unsubscribe: (() => void) | undefined;
  #scrolledFor = "";

  override connectedCallback(): void {
    super.connectedCallback();
    this.#watch();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unsubscribe?.();
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("table")) this.#watch();
  }

  override render(): View {
    const { table } = this;
    if (!table) return nothing;
    const workshop = workshopOf(table);
    if (this.guided) {
      return html`<div class="table">
        <div class="stage">
          <gochess-board .scene=${sceneOf(table, this.appearance)} .input=${table.hand}></gochess-board>
          ${table.session.state.outcome ? nothing : overlay(table, undefined)}${notice(table)}
        </div>
        <div class="side">
          <slot name="header"></slot><slot name="news"></slot>
          ${workshop ? html`<div class="drawer"><div class="scroller">${workshop}</div></div>` : nothing}
        </div>
      </div>`;
    }
    return html`<div class="table ${workshop ? "working" : ""}">
      <div class="stage">
        <gochess-board .scene=${sceneOf(table, this.appearance)} .input=${table.hand}></gochess-board>
        ${overlay(table, this.rematch)}${notice(table)}
      </div>
      <div class="side" @pointerdown=${() => table.hand.grip.kind === "promoting" && table.hand.back()}>
        <slot name="header"></slot>
        <div class="summary">${phasesPanel(table)}${playersPanel(table)}</div>
        ${statusPanel(table, this.rematch)}${evaluationPanel(table)}
        <slot name="news"></slot>
        <div class="drawer">${workshop ? html`<div class="scroller">${workshop}</div>` : this.#lists(table)}</div>
        ${controlsPanel(table)}
      </div>
    </div>`;
  }

  override updated(): void {
    const scroller = this.renderRoot.querySelector(".scroller");
    const wanted = [
      this.table?.tab,
      this.table?.session.cursor,
      this.table?.hand.grip.kind === "units",
    ].join();
    if (scroller && wanted !== this.#scrolledFor) scrollToCurrent(scroller);
    this.#scrolledFor = wanted;
  }

  #watch(): void {
    this.#unsubscribe?.();
    this.#scrolledFor = "";
    this.#unsubscribe = this.table?.subscribe(() => this.requestUpdate());
  }

  #lists(table: Table): TemplateResult {
    const { session, tab } = table;
    const tabButton = (name: Tab, label: string): TemplateResult =>
      html`<button role="tab" aria-selected=${tab === name} @click=${() => table.set({ tab: name })}>${label}</button>`;
    // Both lists are long, and the pointer's every move asks for a new render.
    const content =
      tab === "moves"
        ? html`<div class="scroller" role="tabpanel">${guard([session.state, session.comments], () => movesPanel(session))}</div>`
        : html`<div class="scroller catalogue" role="tabpanel">${guard([session.state, table.inspected, table.isPlayable], () => cataloguePanel(table))}</div>`;
    return html`<div class="tabs" role="tablist">${tabButton("moves", "Moves")}${tabButton("pieces", "Pieces")}</div>${content}`;
  }
}

/** The panel that takes the place of the lists while something is being combined. */
function workshopOf(table: Table): TemplateResult | undefined {
  const { grip } = table.hand;
  if (grip.kind === "bench") return workbenchPanel(table, grip);
  if (grip.kind === "placing") return workshopPanel(table, grip);
  if (grip.kind !== "units" || !grip.selection) return undefined;
  const isKing = table.session.unitAt(grip.squares[0] ?? "")?.code === "K";
  return isKing ? undefined : workshopPanel(table, grip);
}

define("gochess-table", TableElement);
