// PNG and GIF are made from the SVG, by whatever the host has that turns SVG into pixels.

import { encode } from "fast-png";
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { refuseOption } from "../common/bad-value.ts";
import type { Game } from "../engine/index.ts";
import type { PictureOptions } from "./api.d.ts";
import { stillsOf, wholeOption } from "./still.ts";
import { checkWidth, marginsFor, svgOf } from "./svg.ts";

export interface Pixels {
  width: number;
  height: number;
  /** Red, green, blue and alpha, in a buffer of their own. */
  data: Uint8Array;
}

export type Rasterize = (svg: string) => Pixels | Promise<Pixels>;

export interface GifOptions extends PictureOptions {
  /** The first frame, as `step` is the last. */
  from?: number | undefined;
  /** How long each frame is shown, in milliseconds. */
  delay?: number | undefined;
}

export const PNG_WIDTH = 1200;
const GIF_WIDTH = 640;
const MAX_FRAMES = 1000;
/** The last frame stays longer, so that a viewer can tell where the game ends. */
const LAST_FRAME_MS = 3000;
const KEEP_FRAME = 1;

/** Encodes with a palette, which takes a fifth of the size of true colour. */
export function pngOf({ width, height, data }: Pixels): Uint8Array<ArrayBuffer> {
  const palette = quantize(data, 256);
  const image = { width, height, palette, channels: 1, data: applyPalette(data, palette) };
  return new Uint8Array(encode(image, { zlib: { level: 9 } }));
}

/** `report` is awaited after each frame, and may throw to give up. */
export async function gifOf(
  game: Game,
  options: GifOptions,
  rasterize: Rasterize,
  report: (done: number, frames: number) => void | Promise<void>,
): Promise<Uint8Array<ArrayBuffer>> {
  const { from = 0, step = game.comments.length - 1, crop = "" } = options;
  const width = checkWidth(options.width ?? GIF_WIDTH);
  const delay = wholeOption("delay", options.delay ?? 600, 20, 60_000);
  if (step - from >= MAX_FRAMES)
    refuseOption("from", String(from), { expected: "fewer-frames", max: MAX_FRAMES });
  const stills = [...stillsOf(game, { ...options, crop }, from, step)];
  const margins = marginsFor(stills, width);
  const gif = GIFEncoder();
  let before: Uint32Array | undefined;
  for (const [index, still] of stills.entries()) {
    const { height, data } = await rasterize(svgOf(still, width, margins));
    const pixels = new Uint32Array(data.buffer);
    const { indices, palette } = difference(pixels, before);
    gif.writeFrame(indices, width, height, {
      palette,
      delay: index === stills.length - 1 ? Math.max(delay, LAST_FRAME_MS) : delay,
      transparent: index > 0,
      transparentIndex: 0,
      dispose: KEEP_FRAME,
    });
    before = pixels;
    await report(index + 1, stills.length);
  }
  gif.finish();
  return gif.bytes();
}

/** Only the pixels that have changed get a colour. The rest have the index 0. */
function difference(
  pixels: Uint32Array,
  before: Uint32Array | undefined,
): { indices: Uint8Array; palette: number[][] } {
  const places: number[] = [];
  for (let at = 0; at < pixels.length; at++) if (pixels[at] !== before?.[at]) places.push(at);
  const changed = new Uint8Array(Uint32Array.from(places, (at) => pixels[at] ?? 0).buffer);
  const colors = places.length > 0 ? quantize(changed, 255) : [[0, 0, 0]];
  const chosen = applyPalette(changed, colors);
  const indices = new Uint8Array(pixels.length);
  for (const [order, at] of places.entries()) indices[at] = 1 + (chosen[order] ?? 0);
  return { indices, palette: [[0, 0, 0], ...colors] };
}
