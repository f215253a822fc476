// What is written over the canvas: the label of a square, and the signs of a zoomed board.

import { html, nothing, type TemplateResult } from "lit";
import type { DirectiveResult } from "lit/directive.js";
import { keyed } from "lit/directives/keyed.js";
import { t } from "../text/index.ts";
import type { Geometry } from "./geometry.ts";
import type { Scene } from "./scene.ts";
import type { Zoom } from "./zoom.ts";
import { intoFrame } from "./zoom.ts";

/** What a finger hides around its tip, and the room that a label needs, in fractions of the frame. */
const FINGER = 0.11;
const LABEL_HEIGHT = 0.09;

export function labelView(
  { label, crosshair }: Scene,
  geometry: Geometry,
  zoom: Zoom,
): DirectiveResult {
  if (!label) return nothing;
  const { x: across, y: down } = intoFrame(zoom.project(geometry.fractionsOf(label.square)), 0);
  const half = (0.6 * zoom.scale * geometry.cell) / geometry.pixels;
  const clearance = crosshair ? Math.max(half, FINGER) : half;
  const below = down < clearance + LABEL_HEIGHT;
  // Sliding with the square keeps the label inside the board at either edge.
  const place = `left: ${100 * across}%; top: ${100 * (below ? down + clearance : down - clearance)}%;
    translate: ${-100 * across}% ${below ? 0 : -100}%`;
  return keyed(
    label.square,
    html`<div class="label ${crosshair ? "" : "patient"}" aria-hidden="true" .style=${place}>
      ${label.title && html`<b>${label.title}</b>`}${label.cue && html`<span>${label.cue}</span>`}
    </div>`,
  );
}

/** The way back to the whole board, and a dot on the frame towards each last action out of sight. */
export function zoomView(
  { marks }: Scene,
  geometry: Geometry,
  zoom: Zoom,
): TemplateResult | typeof nothing {
  if (!zoom.isZoomed) return nothing;
  const beacons = (marks.last ?? []).flatMap((square) => {
    const at = zoom.project(geometry.fractionsOf(square));
    if ([at.x, at.y].every((axis) => axis >= 0 && axis <= 1)) return [];
    const { x, y } = intoFrame(at, 0.015);
    return html`<i class="beacon" .style=${`left: ${100 * x}%; top: ${100 * y}%`}></i>`;
  });
  const label = t("board-zoom-out");
  return html`${beacons}<button title=${label} aria-label=${label} @click=${() => zoom.reset()}>
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M3.8 10.2A6.4 6.4 0 0 0 16.6 10.2A6.4 6.4 0 0 0 3.8 10.2M15 15L20.2 20.2M7.4 10.2H13" /></svg>
  </button>`;
}
