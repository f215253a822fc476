import type { Face, Figure, PieceSet } from "../art/index.ts";
import { isWedge, paintUnit } from "../art/index.ts";

/** Enough for every kind in both colours at a dozen sizes. */
const MOST_SPRITES = 900;

const sprites = new Map<string, HTMLCanvasElement>();
let set: PieceSet | undefined;
let face: Face | undefined;

/** From now on, pieces are drawn from this set or, without one, as pictures; and wedges with this face. */
export function usePieceSet(chosen: PieceSet | undefined, chosenFace: Face): void {
  if (chosen !== set || chosenFace !== face) sprites.clear();
  [set, face] = [chosen, chosenFace];
}

export function blankCanvas(pixels: number): [HTMLCanvasElement, CanvasRenderingContext2D] {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = pixels;
  return [canvas, contextOf(canvas)];
}

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser cannot draw on a canvas.");
  return context;
}

/** A unit's picture with its shadow, painted once for each size in device pixels. */
export function spriteOf(figure: Figure, pixels: number): HTMLCanvasElement {
  const { color, code, wazirs, ferzes, emblem, facesDown } = figure;
  // One code may stand for different own pieces in two games.
  const variant =
    code === "pile" ? [wazirs, ferzes] : emblem && [facesDown, JSON.stringify(emblem)];
  const key = [pixels, color, code, variant, isWedge(figure) && Number(facesDown)].join();
  const known = sprites.get(key);
  if (known) return known;

  const [flat, flatContext] = blankCanvas(pixels);
  paintUnit(flatContext, { ...figure, set, face }, pixels);
  const [sprite, context] = blankCanvas(pixels);
  context.shadowColor = "#2a160066";
  context.shadowBlur = pixels * 0.035;
  context.shadowOffsetY = pixels * 0.02;
  context.drawImage(flat, 0, 0);

  if (sprites.size >= MOST_SPRITES) sprites.clear();
  sprites.set(key, sprite);
  return sprite;
}
