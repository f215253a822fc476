// Saves pictures from the page.

import { blankCanvas } from "../board/sprites.ts";
import { download } from "../common/download.ts";
import { nextTask } from "../common/next-task.ts";
import type { Game } from "../engine/index.ts";
import { type GifOptions, gifOf, type Pixels, pngOf } from "../picture/encode.ts";

async function rasterize(svg: string): Promise<Pixels> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const { width, height } = image;
  const [, context] = blankCanvas(width, height);
  context.drawImage(image, 0, 0);
  const { buffer } = context.getImageData(0, 0, width, height).data;
  return { width, height, data: new Uint8Array(buffer) };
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
