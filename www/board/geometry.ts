import type { Scene } from "./scene.ts";
import { coordinates, squareAt } from "./squares.ts";

export interface Point {
  x: number;
  y: number;
}

/** Columns and rows of squares, counted from the top left as they are seen. */
interface Part {
  column: number;
  row: number;
  columns: number;
  rows: number;
}

/** Around a cropped board, in squares. */
const borderOf = ({ coordinates }: Scene): number => (coordinates ? 0.5 : 0.1);

function placeOf(square: string, size: number, flipped: boolean): [column: number, row: number] {
  const [file, rank] = coordinates(square);
  return flipped ? [size - 1 - file, rank] : [file, size - 1 - rank];
}

function partOf({ size, orientation, crop }: Scene): Part {
  if (!crop) return { column: 0, row: 0, columns: size, rows: size };
  const place = (square: string): [number, number] =>
    placeOf(square, size, orientation === "black");
  const [x1, y1] = place(crop[0]);
  const [x2, y2] = place(crop[1]);
  const columns = Math.abs(x1 - x2) + 1;
  const rows = Math.abs(y1 - y2) + 1;
  return { column: Math.min(x1, x2), row: Math.min(y1, y2), columns, rows };
}

/** A scene's width over its height. */
export function aspectOf(scene: Scene): number {
  const { columns, rows } = partOf(scene);
  const borders = 2 * borderOf(scene);
  return (columns + borders) / (rows + borders);
}

/** Where the squares lie in a picture. All lengths are device pixels, and squares are whole ones. */
export class Geometry {
  /** The picture's width. */
  readonly pixels: number;
  readonly height: number;
  readonly size: number;
  readonly cell: number;
  /** The distances from the left edge and from the top to the first square that is shown. */
  readonly margin: number;
  readonly headroom: number;
  readonly part: Part;
  /** The top left corner of the whole board. */
  readonly origin: Point;
  readonly flipped: boolean;
  /** Device pixels for each CSS pixel. */
  readonly density: number;

  constructor(pixels: number, scene: Scene, density: number) {
    const part = partOf(scene);
    const border = scene.coordinates
      ? Math.max(pixels * 0.026, Math.min(pixels * 0.045, 13 * density))
      : pixels * 0.008;
    const room = scene.crop
      ? pixels / (part.columns + 2 * borderOf(scene))
      : (pixels - 2 * border) / scene.size;
    this.pixels = pixels;
    this.height = Math.round(pixels / aspectOf(scene));
    this.size = scene.size;
    this.cell = Math.max(1, Math.floor(room));
    this.margin = Math.floor((pixels - this.cell * part.columns) / 2);
    this.headroom = Math.floor((this.height - this.cell * part.rows) / 2);
    this.part = part;
    this.origin = {
      x: this.margin - part.column * this.cell,
      y: this.headroom - part.row * this.cell,
    };
    this.flipped = scene.orientation === "black";
    this.density = density;
  }

  /** The top left corner of a square. */
  corner(square: string): Point {
    const [column, row] = placeOf(square, this.size, this.flipped);
    return { x: this.origin.x + column * this.cell, y: this.origin.y + row * this.cell };
  }

  centre(square: string): Point {
    const { x, y } = this.corner(square);
    return { x: x + this.cell / 2, y: y + this.cell / 2 };
  }

  /** A square's centre, in fractions of the canvas. */
  fractionsOf(square: string): Point {
    const { x, y } = this.centre(square);
    return { x: x / this.pixels, y: y / this.height };
  }

  squareAt({ x, y }: Point): string | undefined {
    const { part, cell, origin } = this;
    const column = Math.floor((x - origin.x) / cell);
    const row = Math.floor((y - origin.y) / cell);
    const across = column - part.column;
    const down = row - part.row;
    const last = this.size - 1;
    if (!(across >= 0 && down >= 0 && across < part.columns && down < part.rows)) return undefined;
    return this.flipped ? squareAt(last - column, row) : squareAt(column, last - row);
  }
}

export function distance(first: Point, second: Point): number {
  return Math.hypot(first.x - second.x, first.y - second.y);
}

export function along(from: Point, to: Point, fraction: number): Point {
  return { x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction };
}
