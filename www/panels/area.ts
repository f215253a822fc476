// The room that the prompt leaves: for what a player builds with, or else for the lists.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { t } from "../text/index.ts";
import type { Tab, View } from "../view/view.ts";
import { cataloguePanel } from "./catalogue.ts";
import { movesPanel } from "./moves.ts";
import type { Markup } from "./parts.ts";
import { positionPanel } from "./position.ts";

const TABS: readonly Tab[] = ["moves", "pieces", "position"];

/** Scrollers are keyed, so that a new list starts at its top. */
export function areaPanel(view: View, building: TemplateResult | undefined): Markup {
  const { kind } = view.input.selection;
  const wantsLists = view.showsSheet && kind === "empty";
  if (building && !wantsLists) {
    return html`<div class="area building">
      <div class="scroller" tabindex="0" role="group" aria-label=${t("area-choices")}>${building}</div>
    </div>`;
  }
  return view.isGuided
    ? nothing
    : html`<div class="area lists ${view.showsSheet ? "asked" : ""}">${lists(view)}</div>`;
}

function lists(view: View): TemplateResult {
  const { match, cursor } = view;
  const offered = TABS.filter((name) => name !== "pieces" || view.listsPieces);
  const tab = offered.includes(view.tab) ? view.tab : "moves";
  const tabs = offered.map(
    (name) =>
      html`<button role="tab" aria-selected=${tab === name} @click=${() => view.set({ tab: name })}>${t(`tab-${name}`)}</button>`,
  );
  const panels: Record<Tab, () => TemplateResult> = {
    moves: () => movesPanel(view),
    pieces: () => cataloguePanel(view),
    position: () => positionPanel(cursor),
  };
  // The lists are long, and the pointer's every move asks for a new render.
  const inputs = [
    tab,
    cursor.state,
    match.comments,
    match.variations,
    view.orientation,
    view.flagged,
  ];
  return html`<h2 class="unseen">${t("area-lists")}</h2>
    <div class="tabs" role="tablist">${tabs}</div>
    ${keyed(tab, html`<div class="scroller ${tab === "pieces" ? "catalogue" : ""}" role="tabpanel" tabindex="0" aria-label=${t(`tab-${tab}`)}>${guard(inputs, panels[tab])}</div>`)}`;
}
