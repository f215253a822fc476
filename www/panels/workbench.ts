// Fission: the selected atoms form a pool, which the player spends on results and then places.

import { html, nothing, type TemplateResult } from "lit";
import type { Kind } from "../engine/catalogue.ts";
import { atomsInWords } from "../engine/words.ts";
import type { BenchSelection } from "../view/selection.ts";
import type { View } from "../view/view.ts";
import { pieceCard } from "./catalogue.ts";
import { button, figure, icon } from "./parts.ts";

export function workbenchPanel({ cursor, input }: View, selection: BenchSelection): TemplateResult {
  const { outputs, placed, bench } = selection;
  const { catalogue } = cursor;
  const color = cursor.state.turn;
  const step = typeof bench === "string" ? undefined : bench;
  const pool = step
    ? [...Array<string>(step.pool.wazirs).fill("W"), ...Array<string>(step.pool.ferzes).fill("F")]
    : [];
  const choices = catalogue.kinds
    .filter(({ code }) => step?.choices.includes(code))
    .toSorted((first, second) => second.wazirs + second.ferzes - first.wazirs - first.ferzes);

  const result = (code: string, index: number): TemplateResult =>
    html`<button class="chip" title="Put back" aria-current=${pool.length === 0 && index === placed.length}
      @click=${() => input.reviseBench(selection, outputs.toSpliced(index, 1))}>
      ${figure(color, catalogue.artOf(code), 28)}${catalogue.nameOf(code)}${placed[index] ? ` on ${placed[index]}` : ""}${icon("cross")}
    </button>`;
  const choice = (entry: Kind): TemplateResult =>
    pieceCard(
      entry,
      catalogue,
      color,
      () => input.reviseBench(selection, [...outputs, entry.code]),
      {
        repeats: true,
      },
    );

  const emptyPool = step
    ? "The pool is empty. Place each result on the board."
    : "The pool is empty.";

  return html`<section class="workshop workbench" aria-label="Workbench">
    <header><h3>Workbench</h3>${button("Back", () => input.back(), "quiet")}</header>
    <div class="pool" role="img" aria-label="The pool holds ${step ? atomsInWords(step.pool) : "no atoms"}">
      ${pool.length > 0 ? pool.map((code) => figure(color, code, 24)) : emptyPool}
    </div>
    ${outputs.length > 0 ? html`<div class="chips results">${outputs.map(result)}</div>` : nothing}
    ${step ? nothing : html`<p class="note refusal">${bench} Put a result back to try again.</p>`}
    ${choices.length > 0 ? html`<h3>Take from the pool</h3><div class="cards">${choices.map(choice)}</div>` : nothing}
  </section>`;
}
