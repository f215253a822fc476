// Each mark has a shape of its own, so that none depends on colour alone.

import { isStone } from "../art/index.ts";
import { oval, type Pen, placed, rectangle } from "../art/pen.ts";
import type { Geometry } from "./geometry.ts";
import type { MarkKind, Scene } from "./scene.ts";
import { areNeighbours } from "./squares.ts";
import { withinCrop } from "./surface.ts";

/** Paints on a square whose centre is 0,0 and whose side is 1. */
type Painter = (pen: Pen, scene: Scene, square: string) => void;

const GREEN = "#12703c";
const BRIGHT_GREEN = "#35c46f";
const RED = "#c81e14";
const BLUE = "#1c64d1";
const VIOLET = "#7a2fd0";
const ORANGE = "#d65a00";
const BROWN = "#4a2c08";

const HATCHING = "M-.5 0 0-.5M.5 0 0 .5M-.5 .5 .5-.5";

/** Blended, so that the grid's lines stay as dark as elsewhere. */
const HOME_TINTS = {
  white: { fill: "#ffffffb0", blend: "soft-light" },
  black: { fill: "#e2d5ca", blend: "multiply" },
} as const;

function disc(pen: Pen, radius: number, fill: string): void {
  pen.path(oval(0, 0, radius), { fill });
}

/** Strokes with a pale edge, so that it shows on black stones and on wood. */
function edged(pen: Pen, path: string, stroke: string, width: number, dash?: number[]): void {
  pen.path(path, { stroke: "#ffffffc0", width: width + 0.04, dash });
  pen.path(path, { stroke, width, dash });
}

function ring(pen: Pen, radius: number, color: string, width: number, dashes = 0): void {
  const dash = (2 * Math.PI * radius) / dashes;
  edged(pen, oval(0, 0, radius), color, width, dashes ? [dash * 0.45, dash * 0.55] : undefined);
}

function corners(pen: Pen, fill: string, reach: number): void {
  const corner = (x: number, y: number): string =>
    `M${x / 2} ${y / 2}h${-x * reach}l${x * reach} ${-y * reach}z`;
  pen.path(corner(1, 1) + corner(1, -1) + corner(-1, 1) + corner(-1, -1), { fill });
}

/** Where a unit stood that has been captured, or stands that would be. */
function vacancy(pen: Pen): void {
  pen.path(oval(0, 0, 0.46), { stroke: `${BROWN}c0`, width: 0.04, dash: [0.09, 0.09] });
}

/** `start` is the angle of a corner, clockwise from the top. */
function polygon(sides: number, radius: number, start = 0): string {
  const points = Array.from({ length: sides }, (_, side) => {
    const angle = start + (2 * Math.PI * side) / sides;
    return [Math.sin(angle), -Math.cos(angle)].map((unit) => (radius * unit).toFixed(3)).join(" ");
  });
  return `M${points.join("L")}z`;
}

/** A small sign in the top left corner, with so many corners. */
function badge(pen: Pen, sides: number, color: string, sign: string): void {
  pen.within(placed(-0.3, -0.27), () => {
    edged(pen, polygon(sides, 0.2), color, 0.06);
    pen.path(polygon(sides, 0.2), { fill: color });
    pen.path(sign, { fill: "#fff" });
  });
}

const UNDER_UNITS: Partial<Record<MarkKind, Painter>> = {
  threatened(pen) {
    pen.path(rectangle(-0.5, -0.5, 1), { fill: `${RED}24` });
    pen.path(HATCHING, { stroke: `${RED}50`, width: 0.035 });
  },
  last(pen, { look }) {
    // It must differ from the board in grey too, and wood is lighter than a dark square.
    pen.path(rectangle(-0.5, -0.5, 1), { fill: look === "go" ? "#faf096b8" : "#dbd06aeb" });
  },
  captured: vacancy,
  check(pen) {
    const colors = ["#e0140a", "#d0140ae0", "#b4000000"];
    pen.path(oval(0, 0, 0.64), { fill: { from: [0, 0, 0.15], to: [0, 0, 0.64], colors } });
  },
  checker(pen, { checks = [] }) {
    // The path of a check already leads to it.
    if (checks.length === 0) pen.path(oval(0, 0, 0.5), { stroke: `${RED}c0`, width: 0.06 });
  },
  selected: (pen) => disc(pen, 0.5, "#a9e8bf"),
  capture: (pen) => corners(pen, GREEN, 0.3),
  attacked: (pen) => corners(pen, RED, 0.26),
};

const OVER_UNITS: Partial<Record<MarkKind, Painter>> = {
  threatened(pen, { units }, square) {
    // A stone hides nearly all of its square.
    const isCovered = units.some((unit) => unit.square === square && isStone(unit));
    if (isCovered) pen.path(HATCHING, { stroke: "#f0483ca0", width: 0.035 });
  },
  selected(pen) {
    pen.path(oval(0, 0, 0.5), { stroke: GREEN, width: 0.16 });
    pen.path(oval(0, 0, 0.5), { stroke: BRIGHT_GREEN, width: 0.09 });
  },
  reach(pen) {
    disc(pen, 0.13, "#ffffffa0");
    ring(pen, 0.13, BLUE, 0.05);
  },
  move: (pen) => disc(pen, 0.16, `${GREEN}d0`),
  candidate: (pen) => ring(pen, 0.5, GREEN, 0.075, 8),
  catalyst: (pen) => edged(pen, polygon(6, 0.55, Math.PI / 2), VIOLET, 0.08),
  target(pen) {
    ring(pen, 0.4, GREEN, 0.07);
    disc(pen, 0.12, GREEN);
  },
  doomed: vacancy,
  hint: (pen) => ring(pen, 0.52, BLUE, 0.1),
  hanging: (pen) =>
    badge(pen, 3, RED, rectangle(-0.024, -0.11, 0.048, 0.12) + rectangle(-0.024, 0.04, 0.048)),
  atari: (pen) => badge(pen, 4, ORANGE, oval(0, 0, 0.055)),
  cursor: (pen) => edged(pen, rectangle(-0.5, -0.5, 1, 1, 0.12), BLUE, 0.1),
};

function paintMarks(pen: Pen, geometry: Geometry, scene: Scene, painters: typeof OVER_UNITS): void {
  for (const [kind, painter] of Object.entries(painters)) {
    for (const square of scene.marks[kind as MarkKind] ?? []) {
      const { x, y } = geometry.centre(square);
      pen.within(placed(x, y, geometry.cell), () => painter(pen, scene, square));
    }
  }
}

export function paintUnderUnits(pen: Pen, geometry: Geometry, scene: Scene): void {
  paintChain(pen, geometry, scene);
  if (scene.crosshair) {
    const { x, y } = geometry.corner(scene.crosshair);
    const { cell, pixels, height } = geometry;
    for (const band of [rectangle(x, 0, cell, height), rectangle(0, y, pixels, cell)])
      pen.path(band, { fill: `${BLUE}50` });
  }
  paintMarks(pen, geometry, scene, UNDER_UNITS);
  paintChecks(pen, geometry, scene);
}

export function paintOverUnits(pen: Pen, geometry: Geometry, scene: Scene): void {
  paintMarks(pen, geometry, scene, OVER_UNITS);
}

export function paintHomes(pen: Pen, geometry: Geometry, scene: Scene): void {
  const { homes } = scene;
  if (!homes) return;
  // On chequered squares a tint would hide the last move's wash, so a line bounds the home.
  const isChequered = scene.look === "chess" && !scene.isRuled;
  const { size, cell, origin, flipped } = geometry;
  for (const color of ["white", "black"] as const) {
    const top = origin.y + cell * ((color === "white") === flipped ? 0 : size - homes.depth);
    const home = rectangle(origin.x, top, size * cell, homes.depth * cell, cell * 0.12);
    const { fill, blend } = HOME_TINTS[color];
    const front = top === origin.y ? top + homes.depth * cell : top;
    const width = Math.max(1, Math.round(cell / 40));
    const line = rectangle(origin.x, front - Math.floor(width / 2), size * cell, width);
    if (isChequered) withinCrop(pen, geometry, () => pen.path(line, { fill: `${BROWN}90` }));
    else withinCrop(pen, geometry, () => pen.path(home, { fill }), { blend });
    const outline = { stroke: GREEN, width: Math.max(2, Math.round(cell * 0.05)) };
    if (homes.required === color) withinCrop(pen, geometry, () => pen.path(home, outline));
  }
}

/** A line along each path of a check. It lies under the pieces, so that the king stays in view. */
function paintChecks(pen: Pen, geometry: Geometry, { checks = [] }: Scene): void {
  const lines = checks.map(({ from, via, to }) => {
    const points = [from, via, to].flatMap((square) => (square ? geometry.centre(square) : []));
    return `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;
  });
  if (lines.length > 0) pen.path(lines, { stroke: `${RED}c0`, width: geometry.cell * 0.07 });
}

/** Bands between neighbours of a selection, so that it reads as one thing. */
function paintChain(pen: Pen, geometry: Geometry, { marks }: Scene): void {
  if (!marks.selected) return;
  const members = [...marks.selected, ...(marks.catalyst ?? [])];
  const bands = members.flatMap((square, index) =>
    members
      .slice(0, index)
      .filter((earlier) => areNeighbours(earlier, square))
      .map((other) => {
        const from = geometry.centre(square);
        const to = geometry.centre(other);
        return `M${from.x} ${from.y}L${to.x} ${to.y}`;
      }),
  );
  pen.path(bands.join(""), { stroke: BRIGHT_GREEN, width: geometry.cell * 0.5 });
}
