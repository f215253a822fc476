import { type Placement, placePath } from "./geometry.ts";
import type { Material } from "./palette.ts";

export interface Layer {
  /** A solid is outlined and shaded. An inlay is flat, and is cut to the solid before it. */
  role: "solid" | "inlay";
  path: string;
  material: Material;
  /** An inlay with a width is stroked; one without is filled. */
  width?: number;
  /** Left out at small sizes, where it would only muddy the shape. */
  fine?: boolean;
}

/** Layers from back to front. */
export type Drawing = readonly Layer[];

export function solid(path: string, material: Material = "body"): Layer {
  return { role: "solid", path, material };
}

export function inlay(path: string, material: Material = "detail"): Layer {
  return { role: "inlay", path, material };
}

export function line(path: string, width: number, material: Material = "detail"): Layer {
  return { role: "inlay", path, material, width };
}

export function fine(layer: Layer): Layer {
  return { ...layer, fine: true };
}

export function engraving(path: string, material: Material = "detail"): Layer {
  return fine(line(path, 1.6, material));
}

export function place(drawing: Drawing, placement: Placement): Drawing {
  return drawing.map((layer) => ({ ...layer, path: placePath(layer.path, placement) }));
}
