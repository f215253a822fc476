// Arrows and rings: a player's own, a hint's, and the path of a check.

import type { Geometry } from "./geometry.ts";
import { along, distance } from "./geometry.ts";
import type { Brush, Shape } from "./scene.ts";

const BRUSHES: Record<Brush, string> = {
  green: "#12703c",
  red: "#c81e14",
  blue: "#1c64d1",
  yellow: "#e08a00",
};

/** In squares. */
const SHAFT = 0.17;
const HEAD = 0.42;
const CLEARANCE = 0.3;

export function paintShape(
  context: CanvasRenderingContext2D,
  geometry: Geometry,
  { from, via, to, brush = "blue" }: Shape,
): void {
  const { cell } = geometry;
  const origin = geometry.centre(from);
  context.save();
  context.strokeStyle = context.fillStyle = `${BRUSHES[brush]}cc`;
  context.lineJoin = "round";
  context.beginPath();
  if (!to || to === from) {
    context.lineWidth = Math.max(2, cell * 0.09);
    context.arc(origin.x, origin.y, cell * 0.48, 0, 2 * Math.PI);
    context.stroke();
  } else {
    const [tip, bend] = [geometry.centre(to), via ? geometry.centre(via) : undefined];
    const [firstAim, lastStart] = [bend ?? tip, bend ?? origin];
    const tail = along(origin, firstAim, (CLEARANCE * cell) / distance(origin, firstAim));
    const neck = along(tip, lastStart, (HEAD * cell) / distance(tip, lastStart));
    for (const { x, y } of bend ? [tail, bend, neck] : [tail, neck]) context.lineTo(x, y);
    context.lineWidth = cell * SHAFT;
    context.stroke();

    context.setTransform(cell, 0, 0, cell, neck.x, neck.y);
    context.rotate(Math.atan2(tip.y - neck.y, tip.x - neck.x));
    context.beginPath();
    context.moveTo(0, 0.27);
    context.lineTo(HEAD, 0);
    context.lineTo(0, -0.27);
    context.fill();
  }
  context.restore();
}
