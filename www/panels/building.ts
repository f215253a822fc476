// What a player builds with: the palette, whole armies, or the workshop for stones chosen by hand.

import { html, nothing, type TemplateResult } from "lit";
import { t } from "../text/index.ts";
import type { Palette } from "../view/palette.ts";
import { paletteOf } from "../view/palette.ts";
import type { UnitsSelection } from "../view/selection.ts";
import type { View } from "../view/view.ts";
import { armyList, draftList, runningList } from "./armies.ts";
import { buildBar } from "./build-bar.ts";
import { lineUpPanel } from "./line-up.ts";
import { aboutPiece, paletteTiles } from "./palette.ts";
import type { Markup } from "./parts.ts";
import { workbenchPanel } from "./workbench.ts";
import { workshopPanel } from "./workshop.ts";

/** More than so many tiles fill over two rows of a phone. */
const MANY_KINDS = 16;

/** Undefined if nothing is to be built now, which leaves the room to the lists. */
export function buildingPanel(view: View): TemplateResult | undefined {
  const panel = panelFor(view);
  const kinds = view.cursor.catalogue.kinds.filter(({ buildable }) => buildable);
  return panel && html`<div class=${kinds.length > MANY_KINDS ? "many-kinds" : ""}>${panel}</div>`;
}

function panelFor(view: View): TemplateResult | undefined {
  const { selection } = view.input;
  if (selection.kind === "bench") return workbenchPanel(view, selection);
  if (selection.kind === "placing") return workshopPanel(view, selection);
  if (selection.kind === "units" && isForBuilding(view, selection))
    return workshopPanel(view, selection);
  const palette = paletteOf(view);
  if (!palette) return undefined;
  const { side, outlook, after } = palette;
  return html`<section class="builder" aria-label=${t("building-title")}>
    ${choices(view, palette)}${buildBar(view, palette)}
    ${view.isGuided ? nothing : lineUpPanel(view, (after ?? outlook).state, side)}
    ${aboutPiece(view, palette)}
  </section>`;
}

/** Where phases mix, a lone unit is usually held in order to be moved. */
function isForBuilding({ cursor }: View, selection: UnitsSelection): boolean {
  const { combining, options, builds, fissions } = selection;
  if (!combining) return false;
  if (!options) return true;
  if (cursor.state.phase === "combine") return combining.sources.length > 0;
  return builds.length + fissions.length > 0;
}

function choices(view: View, palette: Palette): Markup {
  const { page, running } = view.planner;
  if (running) return runningList(view, palette.side, running);
  if (page === "armies") return armyList(view, palette);
  return html`${page === "draft" ? draftList(view, palette) : nothing}${paletteTiles(view, palette)}`;
}
