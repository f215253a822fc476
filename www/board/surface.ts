// The empty board: wood with a Go grid, chequered squares, and the change from one to the other.

import type { Geometry } from "./geometry.ts";
import type { Scene } from "./scene.ts";
import { blankCanvas } from "./sprites.ts";
import { FILES, squareAt } from "./squares.ts";

export interface Colors {
  wood: string;
  light: string;
  dark: string;
}

export const DEFAULT_COLORS: Colors = { wood: "#dfb56c", light: "#f0dfbd", dark: "#b98d5f" };

const INK = "#3d2a12";

/** Paints the empty board. `chequered` runs from 0, a Go board, to 1, a chess board. */
export class Surface {
  #cached: { key: string; canvas: HTMLCanvasElement } | undefined;

  paint(
    context: CanvasRenderingContext2D,
    geometry: Geometry,
    colors: Colors,
    chequered: number,
    { coordinates: labelled, isRuled = false }: Pick<Scene, "coordinates" | "isRuled">,
  ): void {
    const isChess = chequered === 1;
    const key = JSON.stringify([geometry, colors, labelled, isChess, isRuled]);
    if (this.#cached?.key !== key) {
      const [canvas, empty] = blankCanvas(geometry.pixels);
      paintWood(empty, geometry.pixels, colors.wood);
      paintGrid(empty, geometry, isChess && isRuled);
      if (labelled) paintCoordinates(empty, geometry);
      if (isChess && !isRuled) paintSquares(empty, geometry, colors, 1);
      this.#cached = { key, canvas };
    }
    context.drawImage(this.#cached.canvas, 0, 0);
    if (chequered > 0 && !isChess && !isRuled) paintSquares(context, geometry, colors, chequered);
  }
}

function paintWood(context: CanvasRenderingContext2D, pixels: number, color: string): void {
  context.fillStyle = color;
  context.fillRect(0, 0, pixels, pixels);

  // A fixed sequence, so that the grain is the same on every visit.
  let seed = 7;
  const random = (): number => {
    seed = (seed * 16807) % 2147483647;
    return seed / 2147483647;
  };
  for (let streak = 0; streak < 260; streak++) {
    const [x, sway] = [random() * pixels, (random() - 0.5) * pixels * 0.025];
    context.strokeStyle = streak % 3 === 0 ? "#fff3d0" : "#8a5a1c";
    context.globalAlpha = 0.02 + random() * 0.045;
    context.lineWidth = pixels * (0.0006 + random() ** 4 * 0.012);
    context.beginPath();
    context.moveTo(x, 0);
    context.bezierCurveTo(x + sway, pixels * 0.35, x - sway, pixels * 0.65, x + sway / 2, pixels);
    context.stroke();
  }
  context.globalAlpha = 1;

  const light = context.createLinearGradient(0, 0, pixels, pixels);
  light.addColorStop(0, "#ffffff1c");
  light.addColorStop(1, "#5a300018");
  context.fillStyle = light;
  context.fillRect(0, 0, pixels, pixels);
}

/** Its lines pass through the squares' middles as in Go, or between them as in shogi. */
function paintGrid(
  context: CanvasRenderingContext2D,
  { size, cell, margin }: Geometry,
  isBetween: boolean,
): void {
  const width = Math.max(1, Math.round(cell / 44));
  const at = (index: number): number =>
    margin + index * cell + Math.floor(((isBetween ? 0 : cell) - width) / 2);
  const count = size + Number(isBetween);
  const length = (count - 1) * cell + width;
  context.fillStyle = "#5b4220";
  for (let index = 0; index < count; index++) {
    context.fillRect(at(index), at(0), width, length);
    context.fillRect(at(0), at(index), length, width);
  }
  if (isBetween) return;

  const [inset, middle] = [size >= 12 ? 3 : 2, (size - 1) / 2];
  const lines =
    size < 7 ? [] : [inset, size - 1 - inset, ...(size % 2 === 1 && size >= 15 ? [middle] : [])];
  const stars = lines.flatMap((column) => lines.map((row) => [column, row] as const));
  if (size % 2 === 1) stars.push([middle, middle]);
  context.fillStyle = INK;
  for (const [column, row] of stars) {
    context.beginPath();
    context.arc(
      at(column) + width / 2,
      at(row) + width / 2,
      Math.max(width * 1.8, cell * 0.07),
      0,
      2 * Math.PI,
    );
    context.fill();
  }
}

function paintCoordinates(context: CanvasRenderingContext2D, geometry: Geometry): void {
  const { size, cell, margin, pixels } = geometry;
  const far = (pixels + margin + size * cell) / 2;
  context.font = `600 ${Math.round(Math.min(margin * 0.62, cell * 0.55, 15 * devicePixelRatio))}px system-ui, sans-serif`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillStyle = `${INK}d0`;
  for (let index = 0; index < size; index++) {
    const { x, y } = geometry.centre(squareAt(index, index));
    for (const edge of [margin / 2, far]) {
      context.fillText(FILES.charAt(index), x, edge);
      context.fillText(String(index + 1), edge, y);
    }
  }
}

/** Each square grows out of its intersection, in a wave from the middle of the board. */
function paintSquares(
  context: CanvasRenderingContext2D,
  geometry: Geometry,
  colors: Colors,
  progress: number,
): void {
  const { size, cell, margin } = geometry;
  const middle = (size - 1) / 2;
  for (let column = 0; column < size; column++) {
    for (let row = 0; row < size; row++) {
      const delay = Math.hypot(column - middle, row - middle) / Math.hypot(middle, middle);
      const grown = Math.min(1, Math.max(0, progress * 2 - delay));
      const inset = Math.round(((1 - grown) ** 2 * cell) / 2);
      if (grown === 0) continue;
      context.fillStyle = (column + row + size) % 2 === 1 ? colors.dark : colors.light;
      context.fillRect(
        margin + column * cell + inset,
        margin + row * cell + inset,
        cell - 2 * inset,
        cell - 2 * inset,
      );
    }
  }
  const width = Math.max(1, Math.round(cell / 40));
  context.globalAlpha = progress ** 4 * 0.7;
  context.strokeStyle = INK;
  context.lineWidth = width;
  context.strokeRect(
    margin - width / 2,
    margin - width / 2,
    size * cell + width,
    size * cell + width,
  );
  context.globalAlpha = 1;
}
