import { html, type TemplateResult } from "lit";
import { capitalized } from "../common/text.ts";
import type { Color } from "../engine/index.ts";
import { COLORS } from "../engine/words.ts";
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
    return html`<h3>${capitalized(color)}</h3>
      ${groups.length > 0 ? html`<ul class="troops">${groups}</ul>` : html`<p class="note">Nothing on the board.</p>`}
      ${held && html`<p><b>In hand</b> ${held}</p>`}`;
  };
  return html`${COLORS.map(side)}`;
}
