// Arrows, rings and labels: a player's own, and a hint's.

import { oval, type Pen } from "../art/pen.ts";
import type { Geometry } from "./geometry.ts";
import { along, distance } from "./geometry.ts";
import type { Brush, Inscription, Shape } from "./scene.ts";

export const BRUSH_COLORS: Record<Brush, string> = {
  green: "#12703c",
  red: "#c81e14",
  blue: "#1c64d1",
  yellow: "#e08a00",
};

/** An arrow's width, the length of its head and the gap at its tail, in squares. */
const SHAFT = 0.17;
const HEAD = 0.42;
const CLEARANCE = 0.3;

export function paintShape(pen: Pen, geometry: Geometry, shape: Shape): void {
  const { from, via, to, brush = "blue" } = shape;
  const { cell } = geometry;
  const origin = geometry.centre(from);
  const color = `${BRUSH_COLORS[brush]}cc`;
  if (!to || to === from) {
    const width = Math.max(2, cell * 0.09);
    pen.path(oval(origin.x, origin.y, cell * 0.48), { stroke: color, width });
    return;
  }
  const tip = geometry.centre(to);
  const bend = via ? geometry.centre(via) : undefined;
  const firstAim = bend ?? tip;
  const lastStart = bend ?? origin;
  const tail = along(origin, firstAim, (CLEARANCE * cell) / distance(origin, firstAim));
  const neck = along(tip, lastStart, (HEAD * cell) / distance(tip, lastStart));
  const shaft = (bend ? [tail, bend, neck] : [tail, neck]).map(({ x, y }) => `${x} ${y}`);
  pen.path(`M${shaft.join("L")}`, { stroke: color, width: cell * SHAFT, hasFlatEnds: true });
  const x = (tip.x - neck.x) / HEAD;
  const y = (tip.y - neck.y) / HEAD;
  pen.within({ matrix: [x, y, -y, x, neck.x, neck.y] }, () =>
    pen.path(`M0 .27L${HEAD} 0L0 -.27z`, { fill: color }),
  );
}

/** A label on a unit keeps to a corner, so that the unit can still be recognised. */
export function paintInscription(
  pen: Pen,
  geometry: Geometry,
  { square, text }: Inscription,
  isInCorner: boolean,
): void {
  const { x, y } = geometry.centre(square);
  const { cell } = geometry;
  const [radius, shift] = isInCorner ? [0.26 * cell, 0.23 * cell] : [0.36 * cell, 0];
  const size = radius * Math.min(1.35, 2.5 / [...text].length);
  pen.path(oval(x + shift, y - shift, radius), {
    fill: "#fffdf7",
    stroke: "#3d2a12",
    width: cell * 0.04,
  });
  pen.text(text, x + shift, y - shift, { size, fill: "#1d1712", isBold: true });
}
