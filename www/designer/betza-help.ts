import { html, type TemplateResult } from "lit";
import { t } from "../text/index.ts";

const ROWS: readonly (readonly [notation: string, id: string])[] = [
  ["W F", "designer-help-steps"],
  ["D A", "designer-help-jumps"],
  ["H G", "designer-help-long-jumps"],
  ["N C Z", "designer-help-leaps"],
  ["K R B Q", "designer-help-chess-pieces"],
  ["RN", "designer-help-parts"],
  ["NN R4", "designer-help-riders"],
  ["f b l r v s", "designer-help-directions"],
  ["ffN fsN fhN", "designer-help-knight-directions"],
  ["m c", "designer-help-modes"],
  ["n", "designer-help-lame"],
  ["p g", "designer-help-hoppers"],
  ["[W-F]", "designer-help-two-legs"],
  ["[W?F] [W?aF]", "designer-help-optional-leg"],
];

export function betzaHelp(): TemplateResult {
  const row = ([notation, id]: (typeof ROWS)[number]): TemplateResult =>
    html`<div><dt translate="no">${notation.split(" ").map((text) => html`<code>${text}</code> `)}</dt><dd>${t(id)}</dd></div>`;
  return html`<details class="crib"><summary>${t("designer-help")}</summary><dl>${ROWS.map(row)}</dl></details>`;
}
