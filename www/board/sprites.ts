import type { Face, Figure, PieceSet } from "../art/index.ts";
import { CanvasPen, keyOf, paintUnit } from "../art/index.ts";
import { t } from "../text/index.ts";
import type { BoardPen } from "./units.ts";

/** The cache holds every kind in both colours at a dozen sizes. */
const MAX_SPRITES = 900;

const sprites = new Map<string, HTMLCanvasElement>();
let set: PieceSet | undefined;
let face: Face | undefined;

/** From now on, pieces are drawn from this set or, without one, as pictures; and wedges with this face. */
export function usePieceSet(chosen: PieceSet | undefined, chosenFace: Face): void {
  if (chosen !== set || chosenFace !== face) sprites.clear();
  set = chosen;
  face = chosenFace;
}

export function inChosenSet(figure: Figure): Figure {
  return { ...figure, set, face };
}

export function blankCanvas(
  pixels: number,
  height = pixels,
): [HTMLCanvasElement, CanvasRenderingContext2D] {
  const canvas = document.createElement("canvas");
  canvas.width = pixels;
  canvas.height = height;
  return [canvas, contextOf(canvas)];
}

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error(t("board-no-canvas"));
  return context;
}

/** A unit's picture with its shadow, painted once for each size in device pixels. */
export function spriteOf(figure: Figure, pixels: number): HTMLCanvasElement {
  const key = `${pixels},${keyOf(figure)}`;
  const known = sprites.get(key);
  if (known) return known;

  const [flat, flatContext] = blankCanvas(pixels);
  paintUnit(new CanvasPen(flatContext), inChosenSet(figure), pixels);
  const [sprite, context] = blankCanvas(pixels);
  context.shadowColor = "#2a160066";
  context.shadowBlur = pixels * 0.035;
  context.shadowOffsetY = pixels * 0.02;
  context.drawImage(flat, 0, 0);

  if (sprites.size >= MAX_SPRITES) sprites.clear();
  sprites.set(key, sprite);
  return sprite;
}

/** Paints each kind of unit from its sprite. */
export class SpritePen extends CanvasPen implements BoardPen {
  figure(figure: Figure, x: number, y: number, pixels: number, scale = 1): void {
    this.context.drawImage(spriteOf(figure, pixels), x, y, pixels * scale, pixels * scale);
  }
}
