// Encodes pixels as PNG, and a game as GIF.

import { encode } from "fast-png";
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { refuseOption } from "../common/bad-value.ts";
import type { Game } from "../engine/index.ts";
import type { PictureOptions } from "./api.d.ts";
import { FramePainter } from "./frames.ts";
import type { Pixels, Rasterize } from "./pixels.ts";
import { stillsOf, wholeOption } from "./still.ts";
import { layoutFor } from "./svg.ts";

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
  const delay = wholeOption("delay", options.delay ?? 600, 20, 60_000);
  if (step - from >= MAX_FRAMES)
    refuseOption("from", String(from), { expected: "fewer-frames", max: MAX_FRAMES });
  // The stills are made twice, since a thousand of them would take too much memory.
  const stills = () => stillsOf(game, { ...options, crop }, from, step);
  const layout = layoutFor(stills(), options.width ?? GIF_WIDTH);
  const { width, height } = layout;
  const painter = new FramePainter(layout, rasterize);
  const frame = { width, height, data: new Uint8Array(4 * width * height) };
  const before = new Uint32Array(width * height);
  const indices = new Uint8Array(width * height);
  const frames = step - from + 1;
  const gif = GIFEncoder();
  let done = 0;
  for (const still of stills()) {
    painter.paint(frame, still);
    const palette = indexChanges(new Uint32Array(frame.data.buffer), before, indices);
    done++;
    gif.writeFrame(indices, width, height, {
      palette,
      delay: done === frames ? Math.max(delay, LAST_FRAME_MS) : delay,
      transparent: done > 1,
      transparentIndex: 0,
      dispose: KEEP_FRAME,
    });
    await report(done, frames);
  }
  gif.finish();
  return gif.bytes();
}

/**
 * Fills `indices`, and returns their palette. Only the pixels that differ from `before` get a colour,
 * and the rest the index 0. It brings `before` up to date.
 */
function indexChanges(pixels: Uint32Array, before: Uint32Array, indices: Uint8Array): number[][] {
  const places: number[] = [];
  for (let at = 0; at < pixels.length; at++) if (pixels[at] !== before[at]) places.push(at);
  const changed = new Uint8Array(Uint32Array.from(places, (at) => pixels[at] ?? 0).buffer);
  const colors = places.length > 0 ? quantize(changed, 255) : [[0, 0, 0]];
  const chosen = applyPalette(changed, colors);
  indices.fill(0);
  for (const [order, at] of places.entries()) indices[at] = 1 + (chosen[order] ?? 0);
  before.set(pixels);
  return [[0, 0, 0], ...colors];
}
