// Saves pictures from the page.

import { download } from "../common/download.ts";
import { nextTask } from "../common/next-task.ts";
import type { Game } from "../engine/index.ts";
import { type GifOptions, gifOf, pngOf } from "../picture/encode.ts";
import type { Pixels } from "../picture/pixels.ts";

/** One canvas serves all pictures, since a browser is slow to take back a canvas's memory. */
let context: OffscreenCanvasRenderingContext2D | null | undefined;

async function rasterize(svg: string): Promise<Pixels> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const { width, height } = image;
  context ??= new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("This browser cannot draw on a canvas.");
  Object.assign(context.canvas, { width, height });
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  premultiply(data);
  return { width, height, data: new Uint8Array(data.buffer) };
}

function premultiply(data: Uint8ClampedArray): void {
  for (let at = 0; at < data.length; at += 4) {
    const alpha = (data[at + 3] ?? 0) / 255;
    if (alpha === 0 || alpha === 1) continue;
    for (let channel = at; channel < at + 3; channel++)
      data[channel] = (data[channel] ?? 0) * alpha;
  }
}

export async function savePng(name: string, svg: string): Promise<void> {
  download(name, new Blob([pngOf(await rasterize(svg))]));
}

/** `report` is told how far it has got, from 0 to 1. */
export async function saveGif(
  name: string,
  game: Game,
  options: GifOptions,
  report: (progress: number) => void,
  signal: AbortSignal,
): Promise<void> {
  const bytes = await gifOf(game, options, rasterize, async (done, frames) => {
    report(done / frames);
    await nextTask();
    signal.throwIfAborted();
  });
  download(name, new Blob([bytes]));
}
