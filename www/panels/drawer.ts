// The lists beside the board, or the workshop in their place. On a phone it is a sheet.
// Scrollers are keyed, so that a new list starts at its top.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { promptOf } from "../state/prompt.ts";
import type { Tab, Table } from "../state/table.ts";
import { cataloguePanel } from "./catalogue.ts";
import { movesPanel } from "./moves.ts";
import type { View } from "./parts.ts";
import { iconButton } from "./parts.ts";
import { positionPanel } from "./position.ts";
import { confirmButton } from "./status.ts";
import { workbenchPanel } from "./workbench.ts";
import { workshopPanel } from "./workshop.ts";

const TABS: Record<Tab, string> = { moves: "Moves", pieces: "Pieces", position: "Position" };

export function drawerPanel(table: Table): View {
  const workshop = workshopOf(table);
  if (workshop) {
    // A sheet covers the status, so it repeats what is needed of it.
    return html`<div class="drawer raised">
      <div class="reminder"><h2 aria-live="polite">${promptOf(table).task}</h2>${confirmButton(table)}</div>
      ${keyed(table.hand.grip.kind === "bench", html`<div class="scroller" tabindex="0" role="group" aria-label="Choices">${workshop}</div>`)}
    </div>`;
  }
  return table.isGuided
    ? nothing
    : html`<div class="drawer ${table.showsSheet ? "raised" : ""}">${lists(table)}</div>`;
}

function lists(table: Table): TemplateResult {
  const { session, tab } = table;
  const tabs = (Object.keys(TABS) as Tab[]).map(
    (name) =>
      html`<button role="tab" aria-selected=${tab === name} @click=${() => table.set({ tab: name })}>${TABS[name]}</button>`,
  );
  const panels: Record<Tab, () => TemplateResult> = {
    moves: () => movesPanel(table),
    pieces: () => cataloguePanel(table),
    position: () => positionPanel(session.state),
  };
  // The lists are long, and the pointer's every move asks for a new render.
  const inputs = [
    tab,
    session.state,
    session.comments,
    table.inspected,
    table.isPlayable,
    table.flagged,
  ];
  return html`<h2 class="unseen">Moves and pieces</h2>
    <div class="tabs">
      <div role="tablist">${tabs}</div>${iconButton("lower", "Close the sheet", () => table.toggleSheet())}
    </div>
    ${keyed(tab, html`<div class="scroller ${tab === "pieces" ? "catalogue" : ""}" role="tabpanel" tabindex="0" aria-label=${TABS[tab]}>${guard(inputs, panels[tab])}</div>`)}`;
}

function workshopOf(table: Table): TemplateResult | undefined {
  const { grip } = table.hand;
  if (grip.kind === "bench") return workbenchPanel(table, grip);
  if (grip.kind === "placing") return workshopPanel(table, grip);
  if (grip.kind !== "units" || !grip.selection) return undefined;
  const isKing = table.session.unitAt(grip.squares[0] ?? "")?.code === "K";
  return isKing ? undefined : workshopPanel(table, grip);
}
