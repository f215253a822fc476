import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { PieceRule } from "../../engine/index.ts";
import { fieldText, figure } from "../../panels/parts.ts";
import { COST_NOTE, nameOf } from "../../state/words.ts";
import { problem } from "../fields.ts";

/** The editable chart. `set` takes a key and a value, as a rules text has them. */
export function costChart(
  pieces: readonly PieceRule[],
  troubleWith: (key: string) => string | undefined,
  set: (key: string, value: string) => void,
): TemplateResult {
  const row = ({ code, wazirs, ferzes, max, cappable, costChanged }: PieceRule): TemplateResult => {
    const name = nameOf(code);
    const trouble = troubleWith(`cost.${code}`) ?? troubleWith(`max.${code}`);
    const number = (
      label: string,
      value: number | null,
      change: (text: string) => void,
    ): TemplateResult =>
      html`<td><input type="number" min="0" aria-label="${name}: ${label}" placeholder=${value === null ? "any" : ""}
        .value=${live(String(value ?? ""))} @change=${(event: Event) => change(fieldText(event))}></td>`;
    return html`<tr class="${costChanged || max !== null ? "changed" : ""} ${max === 0 ? "banned" : ""}">
      <th scope="row"><span>${figure("white", code, 28)}${name}</span></th>
      ${number("wazirs", wazirs, (text) => set(`cost.${code}`, `${text || 0}W${ferzes}F`))}
      ${number("ferzes", ferzes, (text) => set(`cost.${code}`, `${wazirs}W${text || 0}F`))}
      ${
        cappable
          ? html`${number("at most", max, (text) => set(`max.${code}`, text || "none"))}
        <td><input type="checkbox" aria-label="${name}: banned" .checked=${live(max === 0)} @change=${() => set(`max.${code}`, max === 0 ? "none" : "0")}></td>`
          : html`<td colspan="2"></td>`
      }
    </tr>${trouble ? html`<tr><td colspan="5">${problem(trouble)}</td></tr>` : nothing}`;
  };
  // A piece that does not exist stays in sight while a setting of its own causes a conflict.
  const shown = pieces.filter(
    ({ exists, costChanged, max }) => exists || costChanged || max !== null,
  );
  return html`<p class="note">${COST_NOTE}</p>
    <table class="chart">
      <thead><tr><th>Piece</th><th>Wazirs</th><th>Ferzes</th><th>At most</th><th>Ban</th></tr></thead>
      <tbody>${shown.map(row)}</tbody>
    </table>`;
}
