import type { Scene } from "./scene.ts";
import { coordinates, squareAt } from "./squares.ts";

export interface Point {
  x: number;
  y: number;
}

/** Where the squares lie on a canvas. All lengths are device pixels, and squares are whole ones. */
export class Geometry {
  readonly pixels: number;
  readonly size: number;
  readonly cell: number;
  /** From the canvas's edge to the first square. */
  readonly margin: number;
  readonly flipped: boolean;

  constructor(pixels: number, { size, orientation, coordinates }: Scene) {
    const border = coordinates
      ? Math.max(pixels * 0.026, Math.min(pixels * 0.045, 13 * devicePixelRatio))
      : pixels * 0.008;
    this.pixels = pixels;
    this.size = size;
    this.cell = Math.max(1, Math.floor((pixels - 2 * border) / size));
    this.margin = Math.floor((pixels - this.cell * size) / 2);
    this.flipped = orientation === "black";
  }

  /** The top left corner of a square. */
  corner(square: string): Point {
    const [file, rank] = coordinates(square);
    const last = this.size - 1;
    const [column, row] = this.flipped ? [last - file, rank] : [file, last - rank];
    return { x: this.margin + column * this.cell, y: this.margin + row * this.cell };
  }

  centre(square: string): Point {
    const { x, y } = this.corner(square);
    return { x: x + this.cell / 2, y: y + this.cell / 2 };
  }

  /** A square's centre, in fractions of the canvas. */
  fractionsOf(square: string): Point {
    const { x, y } = this.centre(square);
    return { x: x / this.pixels, y: y / this.pixels };
  }

  squareAt({ x, y }: Point): string | undefined {
    const column = Math.floor((x - this.margin) / this.cell);
    const row = Math.floor((y - this.margin) / this.cell);
    const last = this.size - 1;
    if (!(column >= 0 && row >= 0 && column <= last && row <= last)) return undefined;
    return this.flipped ? squareAt(last - column, row) : squareAt(column, last - row);
  }
}

export function distance(first: Point, second: Point): number {
  return Math.hypot(first.x - second.x, first.y - second.y);
}

export function along(from: Point, to: Point, fraction: number): Point {
  return { x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction };
}
