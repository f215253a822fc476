import type { Drawing, Layer } from "./layers.ts";
import type { Palette } from "./palette.ts";
import { type Pen, placed } from "./pen.ts";

const smallestSizeWithFineDetail = 30;

/** Paints a drawing into the 100 x 100 box, which will cover `size` device pixels. */
export function paintPiece(pen: Pen, drawing: Drawing, palette: Palette, size: number): void {
  const pixel = 100 / size;
  const outline = Math.max(2.3, 0.75 * pixel);
  const detailed = size >= smallestSizeWithFineDetail && !pen.isPlain;
  const parts = groupBySolid(drawing.filter((layer) => detailed || !layer.fine));

  const silhouette = parts.map((part) => part.solid.path);
  const halo = 2 * outline + Math.max(1.6, 1.1 * pixel);
  if (!pen.isPlain) {
    pen.path(silhouette, { stroke: palette.halo, width: halo });
    pen.path(silhouette, { stroke: palette.outline, width: 2 * outline });
  }

  const seamWidth = detailed ? 3.2 : 2.2;
  for (const { solid, inlays } of parts) {
    // Seams are lighter than the silhouette, or a small white piece would turn grey.
    const seam = { stroke: palette.outline, width: pen.isPlain ? 4 : seamWidth };
    pen.path(solid.path, { ...seam, fill: palette[solid.material] });
    pen.within({ clip: solid.path }, () => {
      if (!pen.isPlain) fillEdge(pen, solid.path, palette.highlight, 2, 1.6);
      for (const { path, material, width } of inlays)
        pen.path(path, width ? { stroke: palette[material], width } : { fill: palette[material] });
      if (detailed) fillEdge(pen, solid.path, palette.shade, -5, -1);
    });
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

/** Fills what a shifted copy of the shape leaves bare: under its clip, a crescent on one side. */
function fillEdge(pen: Pen, path: string, fill: string, shiftX: number, shiftY: number): void {
  pen.within(placed(shiftX, shiftY), () =>
    pen.path(`M-20 -20H120V120H-20Z${path}`, { fill, isEvenOdd: true }),
  );
}
