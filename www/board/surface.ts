// The empty board: wood with a Go grid, chequered squares, and the change from one to the other.

import { type Group, oval, type Pen, rectangle } from "../art/pen.ts";
import { BOARD_COLORS, type Colors } from "./colors.ts";
import type { Geometry } from "./geometry.ts";
import type { Scene } from "./scene.ts";
import { FILES, squareAt } from "./squares.ts";

export const DEFAULT_COLORS: Colors = BOARD_COLORS.wood;

const INK = "#3d2a12";

/** Paints nothing outside a cropped board's part. */
export function withinCrop(pen: Pen, geometry: Geometry, paint: () => void, group?: Group): void {
  const { part, size, cell, margin, headroom } = geometry;
  const clip = rectangle(margin, headroom, part.columns * cell, part.rows * cell);
  const paintClipped = (): void => {
    // resvg fails on a group that lies wholly outside its picture, which this unseen fill prevents.
    pen.path(clip, { fill: "#00000000" });
    paint();
  };
  if (part.columns < size || part.rows < size) pen.within({ ...group, clip }, paintClipped);
  else if (group) pen.within(group, paint);
  else paint();
}

/** All of the empty board that lies on its wood. */
export function paintSurface(pen: Pen, geometry: Geometry, colors: Colors, scene: Scene): void {
  const isChess = scene.look === "chess";
  if (scene.coordinates) paintCoordinates(pen, geometry);
  withinCrop(pen, geometry, () => {
    if (isChess && !scene.isRuled) paintSquares(pen, geometry, colors, 1);
    else paintGrid(pen, geometry, isChess);
  });
}

/** Paints the wood's grain. Files go without it, as it would make them several times as large. */
export function paintGrain(pen: Pen, { pixels, height }: Geometry): void {
  // Park and Miller's generator from a fixed seed, so that the grain is the same on every visit.
  let seed = 7;
  const random = (): number => {
    seed = (seed * 16807) % 2147483647;
    return seed / 2147483647;
  };
  for (let streak = 0; streak < 260; streak++) {
    const x = random() * pixels;
    const sway = (random() - 0.5) * pixels * 0.025;
    const line = `M${x} 0C${x + sway} ${height * 0.35} ${x - sway} ${height * 0.65} ${x + sway / 2} ${height}`;
    pen.within({ opacity: 0.02 + random() * 0.045 }, () =>
      pen.path(line, {
        stroke: streak % 3 === 0 ? "#fff3d0" : "#8a5a1c",
        width: pixels * (0.0006 + random() ** 4 * 0.012),
      }),
    );
  }
  pen.path(rectangle(0, 0, pixels, height), {
    fill: { from: [0, 0], to: [pixels, height], colors: ["#ffffff1c", "#5a300018"] },
  });
}

/** The grid's lines pass through the squares' middles as in Go, or between them as in shogi. */
function paintGrid(pen: Pen, { size, cell, origin }: Geometry, isBetween: boolean): void {
  const width = Math.max(1, Math.round(cell / 44));
  const at = (index: number): number =>
    index * cell + Math.floor(((isBetween ? 0 : cell) - width) / 2);
  const count = size + Number(isBetween);
  const length = (count - 1) * cell + width;
  let grid = "";
  for (let index = 0; index < count; index++) {
    grid += rectangle(origin.x + at(index), origin.y + at(0), width, length);
    grid += rectangle(origin.x + at(0), origin.y + at(index), length, width);
  }
  pen.path(grid, { fill: "#5b4220" });
  if (isBetween) return;

  const inset = size >= 12 ? 3 : 2;
  const middle = (size - 1) / 2;
  const lines =
    size < 7 ? [] : [inset, size - 1 - inset, ...(size % 2 === 1 && size >= 15 ? [middle] : [])];
  const stars = lines.flatMap((column) => lines.map((row) => [column, row] as const));
  if (size % 2 === 1) stars.push([middle, middle]);
  const radius = Math.max(width * 1.8, cell * 0.07);
  const dots = stars.map(([column, row]) =>
    oval(origin.x + at(column) + width / 2, origin.y + at(row) + width / 2, radius),
  );
  pen.path(dots.join(""), { fill: INK });
}

function paintCoordinates(pen: Pen, geometry: Geometry): void {
  const { size, cell, margin, headroom, pixels, height, part, density } = geometry;
  const right = margin + part.columns * cell;
  const bottom = headroom + part.rows * cell;
  const largest = Math.max(15 * density, pixels / 50);
  const type = {
    size: Math.round(Math.min(margin * 0.62, cell * 0.55, largest)),
    fill: `${INK}d0`,
    isBold: true,
  };
  for (let index = 0; index < size; index++) {
    const { x, y } = geometry.centre(squareAt(index, index));
    if (x > margin && x < right)
      for (const edge of [headroom, height + bottom])
        pen.text(FILES.charAt(index), x, edge / 2 - type.size * 0.06, type);
    if (y > headroom && y < bottom)
      for (const edge of [margin, pixels + right]) pen.text(String(index + 1), edge / 2, y, type);
  }
}

/** Each square grows out of its intersection, in a wave from the middle of the board. */
export function paintSquares(pen: Pen, geometry: Geometry, colors: Colors, progress: number): void {
  const { size, cell, origin } = geometry;
  const middle = (size - 1) / 2;
  // Once all have grown, one light ground does for half of them.
  const squares = {
    light: progress === 1 ? rectangle(origin.x, origin.y, size * cell) : "",
    dark: "",
  };
  for (let column = 0; column < size; column++) {
    for (let row = 0; row < size; row++) {
      const delay = Math.hypot(column - middle, row - middle) / Math.hypot(middle, middle);
      const grown = Math.min(1, Math.max(0, progress * 2 - delay));
      const inset = Math.round(((1 - grown) ** 2 * cell) / 2);
      const shade = (column + row + size) % 2 === 1 ? "dark" : "light";
      if (grown === 0 || (progress === 1 && shade === "light")) continue;
      const x = origin.x + column * cell + inset;
      const y = origin.y + row * cell + inset;
      squares[shade] += rectangle(x, y, cell - 2 * inset);
    }
  }
  pen.path(squares.light, { fill: colors.light });
  pen.path(squares.dark, { fill: colors.dark });
  const width = Math.max(1, Math.round(cell / 40));
  const rim = rectangle(origin.x - width / 2, origin.y - width / 2, size * cell + width);
  pen.within({ opacity: progress ** 4 * 0.7 }, () => pen.path(rim, { stroke: INK, width }));
}
