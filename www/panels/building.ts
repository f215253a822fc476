import type { TemplateResult } from "lit";
import { html } from "lit";
import type { View } from "../view/view.ts";
import { lineUpPanel } from "./line-up.ts";
import { workbenchPanel } from "./workbench.ts";
import { workshopPanel } from "./workshop.ts";

/** What a player builds with, if anything is to be built now. */
export function buildingPanel(view: View): TemplateResult | undefined {
  const { selection } = view.input;
  const { phase, outcome } = view.cursor.state;
  const idle =
    phase === "combine" && !outcome && !view.isGuided ? html`${lineUpPanel(view)}` : undefined;
  if (selection.kind === "bench") return workbenchPanel(view, selection);
  if (selection.kind === "placing") return workshopPanel(view, selection);
  if (selection.kind !== "units" || !selection.combining) return idle;
  const cannotCombine = selection.options && selection.combining.sources.length === 0;
  return cannotCombine ? idle : workshopPanel(view, selection);
}
