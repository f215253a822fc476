// While armies are built, the two homes as they would stand if chess began now.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { coordinates } from "../board/squares.ts";
import type { Color, State, Unit } from "../engine/index.ts";
import { opposite } from "../engine/words.ts";
import { t } from "../text/index.ts";
import { positionInWords } from "../view/narration.ts";
import type { View } from "../view/view.ts";
import type { Markup } from "./parts.ts";
import { figure } from "./parts.ts";

const FIGURE_PIXELS = 24;

/** `state` may be one that building would lead to. The home of `first` comes first. */
export function lineUpPanel(
  { cursor: { catalogue }, orientation }: View,
  state: State,
  first: Color,
): Markup {
  const { lineUp, size, home, phase, outcome } = state;
  if (!lineUp || phase !== "combine" || outcome) return nothing;
  const units = [...lineUp.pieces, ...lineUp.pawns];
  const cell = ({ square, color, code }: Unit): TemplateResult => {
    const [file, rank] = coordinates(square);
    const depth = color === "white" ? rank : size - 1 - rank;
    const row = color === orientation ? home - depth : depth + 1;
    const column = orientation === "white" ? file + 1 : size - file;
    return html`<i .style=${`grid-area: ${row} / ${column}`}>${figure(color, catalogue.artOf(code), FIGURE_PIXELS, undefined, color !== orientation)}</i>`;
  };
  const homeOf = (side: Color): TemplateResult =>
    html`<div>${units.filter(({ color }) => color === side).map(cell)}</div>`;
  const draw = (): TemplateResult => html`<figure class="line-up">
    <figcaption>${t("line-up-caption", { game: catalogue.game })}</figcaption>
    <div class="homes" role="img" aria-label=${positionInWords({ size, units }, catalogue)} .style=${`--files: ${size}; --ranks: ${home}`}>${[first, opposite(first)].map(homeOf)}</div>
  </figure>`;
  // The pointer's every move asks for a new render.
  return html`${guard([state, orientation, first], draw)}`;
}
