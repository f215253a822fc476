// The lists beside the board, or the workshop in their place. On a phone it is a sheet.
// Scrollers are keyed, so that a new list starts at its top.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { promptOf } from "../view/prompt.ts";
import type { Tab, View } from "../view/view.ts";
import { buildingPanel } from "./building.ts";
import { cataloguePanel } from "./catalogue.ts";
import { movesPanel } from "./moves.ts";
import type { Markup } from "./parts.ts";
import { iconButton } from "./parts.ts";
import { positionPanel } from "./position.ts";
import { confirmButton } from "./status.ts";

const TABS: Record<Tab, string> = { moves: "Moves", pieces: "Pieces", position: "Position" };

export function drawerPanel(view: View): Markup {
  const workshop = buildingPanel(view);
  if (workshop) {
    // A sheet covers the status, so it repeats what is needed of it.
    return html`<div class="drawer raised">
      <div class="reminder"><h2 aria-live="polite">${promptOf(view).task}</h2>${confirmButton(view)}</div>
      ${keyed(view.input.selection.kind === "bench", html`<div class="scroller" tabindex="0" role="group" aria-label="Choices">${workshop}</div>`)}
    </div>`;
  }
  return view.isGuided
    ? nothing
    : html`<div class="drawer ${view.showsSheet ? "raised" : ""}">${lists(view)}</div>`;
}

function lists(view: View): TemplateResult {
  const { match, cursor } = view;
  const offered = (Object.keys(TABS) as Tab[]).filter(
    (name) => name !== "pieces" || view.listsPieces,
  );
  const tab = offered.includes(view.tab) ? view.tab : "moves";
  const tabs = offered.map(
    (name) =>
      html`<button role="tab" aria-selected=${tab === name} @click=${() => view.set({ tab: name })}>${TABS[name]}</button>`,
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
    view.inspected,
    view.isPlayable,
    view.flagged,
  ];
  return html`<h2 class="unseen">Moves and pieces</h2>
    <div class="tabs">
      <div role="tablist">${tabs}</div>${iconButton("lower", "Close the sheet", () => view.toggleSheet())}
    </div>
    ${keyed(tab, html`<div class="scroller ${tab === "pieces" ? "catalogue" : ""}" role="tabpanel" tabindex="0" aria-label=${TABS[tab]}>${guard(inputs, panels[tab])}</div>`)}`;
}
