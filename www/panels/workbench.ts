// Fission: the selected atoms form a pool, which the player spends on results and then places.

import { html, nothing, type TemplateResult } from "lit";
import type { Kind } from "../engine/catalogue.ts";
import { atomsInWords } from "../engine/words.ts";
import { t } from "../text/index.ts";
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

  const resultName = (code: string, square: string | undefined): string =>
    square ? t("workshop-unit", { piece: catalogue.nameOf(code), square }) : catalogue.nameOf(code);
  const result = (code: string, index: number): TemplateResult =>
    html`<button class="chip" title=${t("workbench-put-back")} aria-current=${pool.length === 0 && index === placed.length}
      @click=${() => input.reviseBench(selection, outputs.toSpliced(index, 1))}>
      ${figure(color, catalogue.artOf(code), 28)}${resultName(code, placed[index])}${icon("cross")}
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

  const emptyPool = t(step ? "workbench-place" : "workbench-empty");
  const held = atomsInWords(step?.pool ?? { wazirs: 0, ferzes: 0 });

  return html`<section class="workshop workbench" aria-label=${t("workbench-title")}>
    <header><h3>${t("workbench-title")}</h3>${button(t("button-back"), () => input.back(), "quiet")}</header>
    <div class="pool" role="img" aria-label=${t("workbench-pool", { stones: held })}>
      ${pool.length > 0 ? pool.map((code) => figure(color, code, 24)) : emptyPool}
    </div>
    ${outputs.length > 0 ? html`<div class="chips results">${outputs.map(result)}</div>` : nothing}
    ${typeof bench === "string" ? html`<p class="note refusal">${t("workbench-stuck", { reason: bench })}</p>` : nothing}
    ${choices.length > 0 ? html`<h3>${t("workbench-take")}</h3><div class="cards">${choices.map(choice)}</div>` : nothing}
  </section>`;
}
