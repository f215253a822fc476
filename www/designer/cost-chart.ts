import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { attempt } from "../common/attempt.ts";
import { Catalogue } from "../engine/catalogue.ts";
import { costNote } from "../engine/credit.ts";
import type { PieceRule, RulesDescription } from "../engine/index.ts";
import { generalCap, sharesCaps } from "../engine/options.ts";
import { field, problem } from "../panels/fields.ts";
import { fieldText, figure } from "../panels/parts.ts";
import { t } from "../text/index.ts";
import type { Draft } from "./draft.ts";

const MAX_AUTHOR_LENGTH = 60;

type Column = "wazirs" | "ferzes" | "cap";

/** What holds for a piece that has no cap of its own. */
function emptyCap(description: RulesDescription): string {
  return String(generalCap(description) ?? t("designer-no-cap"));
}

/** The editable chart. */
export function costChart(draft: Draft): TemplateResult {
  // Rules that contradict each other have none.
  const catalogue = attempt(() => Catalogue.of(draft.description.rules));
  const row = (piece: PieceRule): TemplateResult => {
    const { code, name, wazirs, ferzes, max, cappable, costChanged } = piece;
    const costKey = `cost.${code}`;
    const capKey = `max.${code}`;
    const error = draft.errorFor(costKey) ?? draft.errorFor(capKey);
    const head = html`<th scope="row"><span>${figure("white", draft.artOf(code), 28)}${name}</span></th>`;
    if (catalogue?.isFromLeftovers(code) && !error)
      return html`<tr>${head}<td colspan="4" class="note">${t("designer-not-built")}</td></tr>`;
    // One half of a cost may be no cost at all until the other half is typed too.
    const [w = String(wazirs), f = String(ferzes)] = draft.typed(costKey) ?? [];
    const [cap = String(max ?? "")] = draft.typed(capKey) ?? [];
    const setCost = (...texts: [string, string]): void =>
      draft.type(costKey, texts, `${texts[0] || 0}W${texts[1] || 0}F`);
    const number = (column: Column, value: string, type: (text: string) => void): TemplateResult =>
      html`<td><input type="number" min="0" aria-label=${t(`designer-field-${column}`, { piece: name })} placeholder=${column === "cap" ? emptyCap(draft.description) : "0"}
        .value=${live(value)} @input=${(event: Event) => type(fieldText(event))}></td>`;
    return html`<tr class="${costChanged || max !== null ? "changed" : ""} ${max === 0 ? "banned" : ""}">
      ${head}
      ${number("wazirs", w, (text) => setCost(text, f))}${number("ferzes", f, (text) => setCost(w, text))}
      ${
        cappable
          ? html`${number("cap", cap, (text) => draft.type(capKey, [text], text || "none"))}
        <td><input type="checkbox" aria-label=${t("designer-banned", { piece: name })} .checked=${live(max === 0)} @click=${() => draft.choose(capKey, max === 0 ? "none" : "0")}></td>`
          : html`<td colspan="2"></td>`
      }
    </tr>${error ? html`<tr><td colspan="5">${problem(error)}</td></tr>` : nothing}`;
  };
  // A piece that does not exist stays in sight while a setting of its own causes a conflict.
  const shown = draft.description.pieces
    .filter(({ exists, costChanged, max }) => exists || costChanged || max !== null)
    .toSorted((first, second) => Number(second.own) - Number(first.own));
  const author = html`<input aria-label=${t("designer-costs-by")} placeholder=${t("designer-costs-by-placeholder")} maxlength=${MAX_AUTHOR_LENGTH}
    .value=${live(draft.costsBy)} @input=${(event: Event) => draft.label({ costsBy: fieldText(event) })}>`;
  return html`${field(t("designer-costs-by"), author)}
    <p class="note credit">${costNote(draft.description.pieces, draft.costsBy)}</p>
    <table class="chart">
      <thead><tr><th>${t("designer-column-piece")}</th><th>${t("designer-wazirs")}</th><th>${t("designer-ferzes")}</th><th>${sharesCaps(draft.description) ? t("designer-column-shared-cap") : t("designer-column-cap")}</th><th>${t("designer-column-ban")}</th></tr></thead>
      <tbody>${shown.map(row)}</tbody>
    </table>`;
}
