import type { Drawing, Layer } from "./layers.ts";
import type { Palette } from "./palette.ts";

const smallestSizeWithFineDetail = 30;

/** Paints a drawing into the 100 x 100 box, which will cover `size` device pixels. */
export function paintPiece(
  ctx: CanvasRenderingContext2D,
  drawing: Drawing,
  palette: Palette,
  size: number,
): void {
  const pixel = 100 / size;
  const outline = Math.max(2.3, 0.75 * pixel);
  const detailed = size >= smallestSizeWithFineDetail;
  const layers = drawing.filter((layer) => detailed || !layer.fine);
  const parts = groupBySolid(layers);

  // One path, so that the translucent halo does not build up where parts overlap.
  const silhouette = new Path2D(parts.map((part) => part.solid.path).join(""));
  stroke(ctx, silhouette, palette.halo, 2 * outline + Math.max(1.6, 1.1 * pixel));
  stroke(ctx, silhouette, palette.outline, 2 * outline);

  for (const { solid, inlays } of parts) {
    const shape = new Path2D(solid.path);
    // Seams are lighter than the silhouette, or a small white piece would turn grey.
    stroke(ctx, shape, palette.outline, detailed ? 3.2 : 2.2);
    ctx.fillStyle = palette[solid.material];
    ctx.fill(shape);
    ctx.save();
    ctx.clip(shape);
    fillEdge(ctx, solid.path, palette.highlight, 2, 1.6);
    for (const inlay of inlays) paintInlay(ctx, inlay, palette);
    if (detailed) fillEdge(ctx, solid.path, palette.shade, -5, -1);
    ctx.restore();
  }
}

interface Part {
  solid: Layer;
  inlays: Layer[];
}

function groupBySolid(layers: Drawing): Part[] {
  const parts: Part[] = [];
  for (const layer of layers) {
    if (layer.role === "solid") parts.push({ solid: layer, inlays: [] });
    else parts.at(-1)?.inlays.push(layer);
  }
  return parts;
}

function paintInlay(ctx: CanvasRenderingContext2D, inlay: Layer, palette: Palette): void {
  const shape = new Path2D(inlay.path);
  ctx.fillStyle = palette[inlay.material];
  if (inlay.width) stroke(ctx, shape, palette[inlay.material], inlay.width);
  else ctx.fill(shape);
}

/** Fills what a shifted copy of the shape leaves bare: under its clip, a crescent on one side. */
function fillEdge(
  ctx: CanvasRenderingContext2D,
  path: string,
  color: string,
  shiftX: number,
  shiftY: number,
): void {
  ctx.save();
  ctx.translate(shiftX, shiftY);
  ctx.fillStyle = color;
  ctx.fill(new Path2D(`M-20 -20H120V120H-20Z${path}`), "evenodd");
  ctx.restore();
}

function stroke(ctx: CanvasRenderingContext2D, shape: Path2D, color: string, width: number): void {
  ctx.strokeStyle = color;
  ctx.lineWidth = width;
  ctx.stroke(shape);
}
