// Each mark has a shape of its own, so that none depends on colour alone.

import type { Geometry } from "./geometry.ts";
import type { MarkKind, Scene } from "./scene.ts";
import { areNeighbours } from "./squares.ts";

/** Paints on a square whose centre is 0,0 and whose side is 1. */
type Painter = (context: CanvasRenderingContext2D, scene: Scene) => void;

const GREEN = "#12703c";
const BRIGHT_GREEN = "#35c46f";
const RED = "#c81e14";
const BLUE = "#1c64d1";
const VIOLET = "#7a2fd0";
const ORANGE = "#d65a00";
const AMBER = "#7a4200";

function disc(
  context: CanvasRenderingContext2D,
  radius: number,
  fill: string | CanvasGradient,
): void {
  context.beginPath();
  context.arc(0, 0, radius, 0, 2 * Math.PI);
  context.fillStyle = fill;
  context.fill();
}

/** Strokes the current path with a pale edge, so that it shows on black stones and on wood. */
function stroke(context: CanvasRenderingContext2D, color: string, width: number): void {
  for (const [style, extra] of [
    ["#ffffffc0", 0.04],
    [color, 0],
  ] as const) {
    context.strokeStyle = style;
    context.lineWidth = width + extra;
    context.stroke();
  }
}

function ring(
  context: CanvasRenderingContext2D,
  radius: number,
  color: string,
  width: number,
  dashes = 0,
): void {
  const dash = (2 * Math.PI * radius) / Math.max(dashes, 1);
  if (dashes > 0) context.setLineDash([dash * 0.45, dash * 0.55]);
  context.beginPath();
  context.arc(0, 0, radius, 0, 2 * Math.PI);
  stroke(context, color, width);
}

function corners(context: CanvasRenderingContext2D, color: string, reach: number): void {
  context.beginPath();
  for (let corner = 0; corner < 4; corner++) {
    context.rotate(Math.PI / 2);
    context.moveTo(0.5, 0.5);
    context.lineTo(0.5 - reach, 0.5);
    context.lineTo(0.5, 0.5 - reach);
  }
  context.fillStyle = color;
  context.fill();
}

function cross(
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  arm: number,
  width: number,
): void {
  context.beginPath();
  context.moveTo(x - arm, y - arm);
  context.lineTo(x + arm, y + arm);
  context.moveTo(x + arm, y - arm);
  context.lineTo(x - arm, y + arm);
  stroke(context, RED, width);
}

/** A small sign in the top left corner, with so many corners. */
function badge(context: CanvasRenderingContext2D, sides: number, color: string): void {
  context.translate(-0.3, -0.27);
  context.beginPath();
  for (let side = 0; side < sides; side++) {
    const angle = (2 * Math.PI * side) / sides;
    context.lineTo(0.2 * Math.sin(angle), -0.2 * Math.cos(angle));
  }
  context.closePath();
  stroke(context, color, 0.06);
  context.fillStyle = color;
  context.fill();
  context.fillStyle = "#fff";
}

function claim(context: CanvasRenderingContext2D, fill: string): void {
  context.beginPath();
  context.rect(-0.11, -0.11, 0.22, 0.22);
  context.fillStyle = fill;
  context.fill();
  context.strokeStyle = "#2a241c90";
  context.lineWidth = 0.02;
  context.stroke();
}

const UNDER_UNITS: Partial<Record<MarkKind, Painter>> = {
  whiteTerritory: (context) => claim(context, "#fffdf7"),
  blackTerritory: (context) => claim(context, "#26272b"),
  threatened(context) {
    context.fillStyle = `${RED}24`;
    context.fillRect(-0.5, -0.5, 1, 1);
    context.beginPath();
    for (const side of [-0.5, 0.5]) {
      context.moveTo(side, 0);
      context.lineTo(0, side);
    }
    context.moveTo(-0.5, 0.5);
    context.lineTo(0.5, -0.5);
    context.strokeStyle = `${RED}50`;
    context.lineWidth = 0.035;
    context.stroke();
  },
  last(context, { look }) {
    context.beginPath();
    context.roundRect(-0.48, -0.48, 0.96, 0.96, look === "go" ? 0.1 : 0);
    context.fillStyle = look === "go" ? "#fff36bd0" : "#f5e13c8c";
    context.fill();
    context.strokeStyle = AMBER;
    context.lineWidth = 0.04;
    context.stroke();
  },
  check(context) {
    const glow = context.createRadialGradient(0, 0, 0.15, 0, 0, 0.75);
    glow.addColorStop(0, "#ff1a0d");
    glow.addColorStop(0.5, "#e6140ac0");
    glow.addColorStop(1, "#c8000000");
    disc(context, 0.75, glow);
    ring(context, 0.52, RED, 0.06);
  },
  selected: (context) => disc(context, 0.5, "#a9e8bf"),
  capture: (context) => corners(context, GREEN, 0.3),
  attacked: (context) => corners(context, RED, 0.26),
};

const OVER_UNITS: Partial<Record<MarkKind, Painter>> = {
  selected(context) {
    context.beginPath();
    context.arc(0, 0, 0.5, 0, 2 * Math.PI);
    for (const [color, width] of [
      [GREEN, 0.16],
      [BRIGHT_GREEN, 0.09],
    ] as const) {
      context.strokeStyle = color;
      context.lineWidth = width;
      context.stroke();
    }
  },
  captured: (context) => cross(context, 0.32, -0.32, 0.085, 0.065),
  checker: (context) => ring(context, 0.5, RED, 0.06, 10),
  reach(context) {
    disc(context, 0.13, "#ffffffa0");
    ring(context, 0.13, BLUE, 0.05);
  },
  move: (context) => disc(context, 0.16, `${GREEN}d0`),
  candidate: (context) => ring(context, 0.5, GREEN, 0.075, 8),
  catalyst(context) {
    context.beginPath();
    for (let side = 0; side < 6; side++) {
      context.lineTo(0.55 * Math.cos((side * Math.PI) / 3), 0.55 * Math.sin((side * Math.PI) / 3));
    }
    context.closePath();
    stroke(context, VIOLET, 0.08);
  },
  target(context) {
    ring(context, 0.4, GREEN, 0.07);
    disc(context, 0.12, GREEN);
  },
  doomed: (context) => cross(context, 0, 0, 0.3, 0.09),
  hint: (context) => ring(context, 0.52, BLUE, 0.1),
  hanging(context) {
    badge(context, 3, RED);
    context.fillRect(-0.024, -0.11, 0.048, 0.12);
    context.fillRect(-0.024, 0.04, 0.048, 0.048);
  },
  atari(context) {
    badge(context, 4, ORANGE);
    disc(context, 0.055, "#fff");
  },
  cursor(context) {
    context.beginPath();
    context.roundRect(-0.5, -0.5, 1, 1, 0.12);
    stroke(context, BLUE, 0.1);
  },
};

function paintMarks(
  context: CanvasRenderingContext2D,
  geometry: Geometry,
  scene: Scene,
  painters: typeof OVER_UNITS,
): void {
  for (const [kind, painter] of Object.entries(painters)) {
    for (const square of scene.marks[kind as MarkKind] ?? []) {
      const { x, y } = geometry.centre(square);
      context.save();
      context.setTransform(geometry.cell, 0, 0, geometry.cell, x, y);
      context.lineCap = context.lineJoin = "round";
      painter(context, scene);
      context.restore();
    }
  }
}

export function paintUnderUnits(
  context: CanvasRenderingContext2D,
  geometry: Geometry,
  scene: Scene,
): void {
  paintHomes(context, geometry, scene);
  paintChain(context, geometry, scene);
  if (scene.crosshair) {
    const { x, y } = geometry.corner(scene.crosshair);
    context.fillStyle = `${BLUE}50`;
    context.fillRect(x, 0, geometry.cell, geometry.pixels);
    context.fillRect(0, y, geometry.pixels, geometry.cell);
  }
  paintMarks(context, geometry, scene, UNDER_UNITS);
}

export function paintOverUnits(
  context: CanvasRenderingContext2D,
  geometry: Geometry,
  scene: Scene,
): void {
  paintMarks(context, geometry, scene, OVER_UNITS);
}

function paintHomes(
  context: CanvasRenderingContext2D,
  { size, cell, margin, flipped }: Geometry,
  { homes }: Scene,
): void {
  if (!homes) return;
  for (const color of ["white", "black"]) {
    const top = (color === "white") === flipped ? 0 : size - homes.depth;
    context.beginPath();
    context.roundRect(margin, margin + top * cell, size * cell, homes.depth * cell, cell * 0.12);
    // Blended, so that the grid's lines stay as dark as elsewhere.
    context.globalCompositeOperation = color === "white" ? "soft-light" : "multiply";
    context.fillStyle = color === "white" ? "#ffffffb0" : "#e2d5ca";
    context.fill();
    context.globalCompositeOperation = "source-over";
    if (homes.required === color) {
      context.strokeStyle = GREEN;
      context.lineWidth = Math.max(2, Math.round(cell * 0.05));
      context.stroke();
    }
  }
}

/** Bands between neighbours of a selection, so that it reads as one thing. */
function paintChain(context: CanvasRenderingContext2D, geometry: Geometry, { marks }: Scene): void {
  if (!marks.selected) return;
  const members = [...marks.selected, ...(marks.catalyst ?? [])];
  context.beginPath();
  members.forEach((square, index) => {
    for (const other of members
      .slice(0, index)
      .filter((earlier) => areNeighbours(earlier, square))) {
      const [from, to] = [geometry.centre(square), geometry.centre(other)];
      context.moveTo(from.x, from.y);
      context.lineTo(to.x, to.y);
    }
  });
  context.strokeStyle = BRIGHT_GREEN;
  context.lineWidth = geometry.cell * 0.5;
  context.stroke();
}
