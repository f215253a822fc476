// Saves pictures from the page.

import { CanvasPen, type Figure, paintUnit } from "../art/index.ts";
import { placed } from "../art/pen.ts";
import { inChosenSet } from "../board/sprites.ts";
import type { BoardPen } from "../board/units.ts";
import { download } from "../common/download.ts";
import { nextTask } from "../common/next-task.ts";
import type { Game } from "../engine/index.ts";
import { type GifOptions, gifOf, pngOf } from "../picture/encode.ts";
import type { Paint, Pixels, Size } from "../picture/pixels.ts";
import { t } from "../text/index.ts";

/** Paints units as a file has them, without shadows. */
class FlatPen extends CanvasPen implements BoardPen {
  figure(figure: Figure, x: number, y: number, pixels: number): void {
    this.within(placed(x, y), () => paintUnit(this, inChosenSet(figure), pixels));
  }
}

/** One canvas serves all pictures, since a browser is slow to take back a canvas's memory. */
let context: CanvasRenderingContext2D | null | undefined;

function pixelsOf(draw: (context: CanvasRenderingContext2D) => void, size: Size): Pixels {
  const { width, height } = size;
  context ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error(t("picture-no-canvas"));
  const { canvas } = context;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.clearRect(0, 0, width, height);
  draw(context);
  const { data } = context.getImageData(0, 0, width, height);
  premultiply(data);
  return { width, height, data: new Uint8Array(data.buffer) };
}

/** A GIF does not go through SVG, as the browser would keep every image that it has decoded. */
function rasterize(paint: Paint, size: Size): Pixels {
  return pixelsOf((canvas) => paint(new FlatPen(canvas)), size);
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
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const pixels = pixelsOf((canvas) => canvas.drawImage(image, 0, 0), image);
  download(name, new Blob([pngOf(pixels)]));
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
    // Each report draws the page again, which costs more than a frame does.
    if (done % Math.ceil(frames / 50) === 0) report(done / frames);
    await nextTask();
    signal.throwIfAborted();
  });
  download(name, new Blob([bytes]));
}
