// The stands on which each side's pieces in hand lie, above and below a shogi board.

import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { BoardElement } from "../board/board-element.ts";
import { localPoint } from "../board/local-point.ts";
import type { Catalogue } from "../engine/catalogue.ts";
import type { Color, Diagram, Held } from "../engine/index.ts";
import { opposite } from "../engine/words.ts";
import { t } from "../text/index.ts";
import type { View } from "../view/view.ts";
import { figure } from "./parts.ts";

const FIGURE_PIXELS = 38;
/** How far a press may wander and still be a click. */
const SLACK_PIXELS = 6;

export interface Stands {
  hands: Diagram["hands"];
  catalogue: Catalogue;
  orientation: Color;
  /** Makes a piece a button, where it can be picked. */
  control?(held: Held, label: string, content: TemplateResult): TemplateResult | undefined;
}

/** A board between its stands. Without `hands` there are none. */
export function withStands(
  board: TemplateResult,
  { hands, catalogue, orientation, control }: Stands,
): TemplateResult {
  const piece = (held: Held): TemplateResult => {
    const { color, code, count } = held;
    const label = t("hand-piece", { piece: catalogue.nameOf(code), count });
    const content = html`${figure(color, catalogue.artOf(code), FIGURE_PIXELS, undefined, color !== orientation)}${count > 1 ? html`<b>${count}</b>` : nothing}`;
    return (
      control?.(held, label, content) ??
      html`<span role="img" aria-label=${label} title=${label}>${content}</span>`
    );
  };
  const stand = (color: Color): TemplateResult | typeof nothing =>
    hands
      ? html`<div class="stand ${color === orientation ? "near" : "far"}" role="group" aria-label=${t("hand-of", { side: color })}>
          ${repeat(
            hands.filter((held) => held.color === color),
            ({ code }) => code,
            piece,
          )}
        </div>`
      : nothing;
  return html`${stand(opposite(orientation))}${board}${stand(orientation)}`;
}

/** Lets a piece follow the pointer from its stand, and drops it where it is let go. */
function drag(view: View, code: string, start: PointerEvent): void {
  const button = start.currentTarget as HTMLElement;
  const board = button.closest(".stage")?.querySelector<BoardElement>("gochess-board");
  const { style } = button.querySelector("canvas") ?? button;
  const { input } = view;
  const press = new AbortController();
  const { state } = view.cursor;
  delete button.dataset.dragged;
  const move = (event: PointerEvent): void => {
    const from = localPoint(button, start);
    const to = localPoint(button, event);
    const x = (to.x - from.x) * button.offsetWidth;
    const y = (to.y - from.y) * button.offsetHeight;
    if (view.cursor.state !== state || (!style.translate && Math.hypot(x, y) < SLACK_PIXELS))
      return;
    if (!style.translate) input.takeFromStand(code);
    style.translate = `${x}px ${y}px`;
    button.dataset.dragged = "";
    const square = board?.squareUnder(event);
    if (square !== input.hovered) input.hover(square);
  };
  const end = (event: PointerEvent): void => {
    const square = event.type === "pointerup" ? board?.squareUnder(event) : undefined;
    const isAimed = style.translate && input.selection.kind === "dropping";
    // On small squares a finger previews first, as it does on the board.
    const isImprecise =
      event.pointerType === "touch" && (board?.clientWidth ?? 0) / state.size < 30;
    press.abort();
    style.translate = "";
    if (isAimed && square) input.click(square, isImprecise);
  };
  button.setPointerCapture(start.pointerId);
  button.addEventListener("pointermove", move, press);
  for (const name of ["pointerup", "pointercancel", "lostpointercapture"] as const)
    button.addEventListener(name, end, press);
}

/** The stands of a game, from which the side to move may drop. */
export function standsOf(view: View): Stands {
  const { cursor, input, orientation } = view;
  const { hands, turn, truce } = cursor.state;
  const control: Stands["control"] = ({ color, code }, label, content) => {
    if (color !== turn || !view.isPlayable) return undefined;
    const isHeld = input.selection.kind === "dropping" && input.selection.code === code;
    const click = ({ currentTarget, detail }: MouseEvent): void => {
      const isKey = detail === 0;
      if (!isKey && "dragged" in (currentTarget as HTMLElement).dataset) return;
      if (isHeld) input.back();
      else input.takeFromStand(code);
      if (isKey && !isHeld) view.set({ focusWanted: "board" });
    };
    return html`<button data-code=${code} aria-label=${label} title=${label} aria-pressed=${isHeld} @click=${click}
      @pointerdown=${(event: PointerEvent) => event.button === 0 && drag(view, code, event)}>${content}</button>`;
  };
  return { hands: truce ? undefined : hands, catalogue: cursor.catalogue, orientation, control };
}
