import type { Point } from "../board/geometry.ts";
import type { BoardPen } from "../board/units.ts";
import { SvgPen } from "./svg-pen.ts";

export interface Pixels {
  width: number;
  height: number;
  /** Red, green and blue, each multiplied by alpha, and alpha; in a buffer of their own. */
  data: Uint8Array;
}

export interface Size {
  width: number;
  height: number;
}

export type Box = Point & Size;
export type Paint = (pen: BoardPen) => void;

/** Gives what is painted on a clear ground of this size, by whatever means the host has. */
export type Rasterize = (paint: Paint, size: Size) => Pixels;

/** For a host that can turn only SVG into pixels. */
export function throughSvg(pixelsOf: (svg: string) => Pixels): Rasterize {
  return (paint, { width, height }) => {
    const pen = new SvgPen();
    paint(pen);
    return pixelsOf(pen.finish(width, height, ""));
  };
}

/** Lays `source` over an opaque `target`, with its top left corner at `at`. */
export function overlay(target: Pixels, source: Pixels, at: Point, clip?: Box): void {
  const box = clip ?? { x: 0, y: 0, width: target.width, height: target.height };
  const left = Math.max(at.x, box.x);
  const right = Math.min(at.x + source.width, box.x + box.width);
  const bottom = Math.min(at.y + source.height, box.y + box.height);
  const under = target.data;
  const over = source.data;
  for (let y = Math.max(at.y, box.y); y < bottom; y++) {
    let from = 4 * ((y - at.y) * source.width + left - at.x);
    let to = 4 * (y * target.width + left);
    for (let x = left; x < right; x++, from += 4, to += 4) {
      const alpha = over[from + 3] ?? 0;
      if (alpha === 0) continue;
      const through = 1 - alpha / 255;
      for (let channel = 0; channel < 3; channel++)
        under[to + channel] = (over[from + channel] ?? 0) + (under[to + channel] ?? 0) * through;
    }
  }
}
