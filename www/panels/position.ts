import { html, type TemplateResult } from "lit";
import type { Color, State } from "../engine/index.ts";
import { troopsOf } from "../state/narration.ts";
import { COLORS, capitalized } from "../state/words.ts";
import { figure } from "./parts.ts";

/** The position as a list. */
export function positionPanel({ units }: State): TemplateResult {
  const side = (color: Color): TemplateResult => {
    const troops = troopsOf(units, color).map(
      ({ sample, name, squares }) =>
        html`<li>${figure(color, sample.code, 24, sample)}<span><b>${name}</b> ${squares.join(", ")}</span></li>`,
    );
    return html`<h3>${capitalized(color)}</h3>
      ${troops.length > 0 ? html`<ul class="troops">${troops}</ul>` : html`<p class="note">Nothing on the board.</p>`}`;
  };
  return html`${COLORS.map(side)}`;
}
