// A player's bar, on their own side of the board: who they are, what they hold, and their clock.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Color } from "../engine/index.ts";
import { atomsInWords, opposite, sideName } from "../engine/words.ts";
import { isComputer, opponentIn } from "../match/seats.ts";
import { listed, t } from "../text/index.ts";
import type { Cursor } from "../view/cursor.ts";
import { shortName, yourSide } from "../view/names.ts";
import { materialOf } from "../view/story.ts";
import type { View } from "../view/view.ts";
import { face } from "./face.ts";
import type { Markup } from "./parts.ts";
import { atomCount, figure, icon } from "./parts.ts";

const CAPTIVE_PIXELS = 20;

export function playerBar(view: View, color: Color): TemplateResult {
  const { cursor, match } = view;
  const { state } = cursor;
  const { editPlayers } = view.pageActions;
  const seat = match.seats[color];
  const name = nameplate(view, color);
  const standing = seat === "human" ? view.pageActions.standing?.() : undefined;
  const holdings = (): Markup => (state.truce || state.stone ? stones : captives)(cursor, color);
  return html`<div class="player ${color} ${color === view.orientation ? "near" : "far"}" role="group" aria-label=${sideName(color)}
    aria-current=${color === state.turn && !state.outcome}>
    <i class="stone"></i>${isComputer(seat) ? face(opponentIn(seat).level) : nothing}
    ${
      editPlayers
        ? html`<button class="name" title=${t("player-edit", { name: match.nameOf(color) })} @click=${editPlayers}>${name}</button>`
        : html`<span class="name">${name}</span>`
    }
    ${standing ? html`<span class="standing" role="img" title=${standing.sentence} aria-label=${standing.sentence}>${standing.label}</span>` : nothing}
    <span class="holdings">${guard([state, color], holdings)}</span>
    <slot name="clock-${color}"></slot>
  </div>`;
}

function nameplate(view: View, color: Color): TemplateResult {
  const seat = view.match.seats[color];
  const name = shortName(view.match, color);
  if (isComputer(seat))
    return html`<b>${name}</b> <small>${t("player-level", opponentIn(seat))}</small>`;
  if (yourSide(view) !== color) return html`<b>${name}</b>`;
  return html`<b>${t("player-you")}</b> <small>${name}</small>`;
}

/** Before chess: the loose stones by their marks, and how many of the opponent's were taken. */
function stones({ state, shown }: Cursor, color: Color): TemplateResult {
  const side = state[color];
  const loose = atomsInWords(side);
  const count = shown.captures(color);
  const taken = t("player-captures", { count });
  return html`${count > 0 ? html`<span class="prisoners" role="img" title=${taken} aria-label=${taken}>${icon("captured")}${count}</span>` : nothing}
    <span class="cost" role="img" title=${loose} aria-label=${loose}>${atomCount("W", side.wazirs)}${atomCount("F", side.ferzes)}</span>`;
}

/** In chess: the pieces taken, unless they are in hand, and a lead in material. */
function captives({ state, path, catalogue }: Cursor, color: Color): Markup {
  const codes = path
    .filter(({ played }) => played.color === color && played.moved && !state.hands)
    .flatMap(({ played }) => played.captured.map(({ code }) => code))
    .toSorted((first, second) => catalogue.worthOf(second) - catalogue.worthOf(first));
  const taken = t("player-taken", { pieces: listed(codes.map((code) => catalogue.nameOf(code))) });
  const captive = (code: string): TemplateResult =>
    html`<i>${figure(opposite(color), catalogue.artOf(code), CAPTIVE_PIXELS)}</i>`;
  const lead = materialOf(state, color, catalogue) - materialOf(state, opposite(color), catalogue);
  const ahead = t("player-lead", { pawns: lead });
  return html`${codes.length > 0 ? html`<span class="captives" role="img" title=${taken} aria-label=${taken}>${codes.map(captive)}</span>` : nothing}
    ${lead > 0 ? html`<span class="lead" role="img" title=${ahead} aria-label=${ahead}>+${lead}</span>` : nothing}`;
}
