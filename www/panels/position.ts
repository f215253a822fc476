import { html, type TemplateResult } from "lit";
import type { Color } from "../engine/index.ts";
import { COLORS, sideName } from "../engine/words.ts";
import { t } from "../text/index.ts";
import type { Cursor } from "../view/cursor.ts";
import { groupsByKind, handInWords } from "../view/narration.ts";
import { figure } from "./parts.ts";

/** The position as a list. */
export function positionPanel({ state, catalogue }: Cursor): TemplateResult {
  const side = (color: Color): TemplateResult => {
    const groups = groupsByKind(state.units, color, catalogue).map(
      ({ sample, name, squares }) =>
        html`<li>${figure(color, catalogue.artOf(sample.code), 24, sample)}<span><b>${name}</b> ${squares.join(", ")}</span></li>`,
    );
    const held = handInWords(state.hands, color, catalogue);
    return html`<h3>${sideName(color)}</h3>
      ${groups.length > 0 ? html`<ul class="troops">${groups}</ul>` : html`<p class="note">${t("position-empty")}</p>`}
      ${held && html`<p>${t("spoken-hand", { pieces: held })}</p>`}`;
  };
  return html`${COLORS.map(side)}`;
}
