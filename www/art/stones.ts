import { plus, saltire } from "./geometry.ts";
import type { Palette } from "./palette.ts";

export type Atom = "W" | "F";

export function paintAtom(
  ctx: CanvasRenderingContext2D,
  atom: Atom,
  palette: Palette,
  size: number,
): void {
  paintStone(ctx, palette, size, 50, 46);
  paintMark(ctx, atom, palette, 50, 50, 18, Math.max(6.5, 170 / size));
}

/** Stones seen from the side: one labelled for each kind of atom, on top of the rest. */
export function paintPile(
  ctx: CanvasRenderingContext2D,
  wazirs: number,
  ferzes: number,
  palette: Palette,
  size: number,
): void {
  const tall = wazirs + ferzes > 2;
  if (wazirs > 0 && ferzes > 0) {
    if (tall) paintStone(ctx, palette, size, 76, 22);
    const lower = tall ? 66 : 71;
    paintStone(ctx, palette, size, lower, 25);
    paintStone(ctx, palette, size, 25, 23);
    paintCount(ctx, "W", wazirs, palette, 25, 43);
    paintCount(ctx, "F", ferzes, palette, lower + 3, 43);
    return;
  }
  for (const y of tall ? [69, 53, 35] : [62, 40]) paintStone(ctx, palette, size, y, 28);
  paintCount(ctx, wazirs > 0 ? "W" : "F", wazirs + ferzes, palette, tall ? 35 : 40, 50);
}

function paintStone(
  ctx: CanvasRenderingContext2D,
  palette: Palette,
  size: number,
  y: number,
  halfHeight: number,
): void {
  const shape = new Path2D();
  shape.ellipse(50, y, 46, halfHeight, 0, 0, 2 * Math.PI);
  const rim = Math.max(1.2, 70 / size);
  ctx.strokeStyle = palette.halo;
  ctx.lineWidth = rim * 2.4;
  ctx.stroke(shape);
  ctx.strokeStyle = `${palette.outline}b0`;
  ctx.lineWidth = rim * 1.4;
  ctx.stroke(shape);

  ctx.save();
  ctx.translate(50, y);
  ctx.scale(1, halfHeight / 46);
  const light = ctx.createRadialGradient(-17, -21, 2, -6, -8, 56);
  for (const [index, color] of palette.stone.entries()) light.addColorStop(index / 2, color);
  ctx.fillStyle = light;
  ctx.beginPath();
  ctx.arc(0, 0, 46, 0, 2 * Math.PI);
  ctx.fill();
  ctx.restore();
}

function paintMark(
  ctx: CanvasRenderingContext2D,
  atom: Atom,
  palette: Palette,
  x: number,
  y: number,
  arm: number,
  width: number,
): void {
  ctx.strokeStyle = atom === "W" ? palette.orthogonal : palette.diagonal;
  ctx.lineWidth = width;
  ctx.stroke(new Path2D((atom === "W" ? plus : saltire)(x, y, arm)));
}

function paintCount(
  ctx: CanvasRenderingContext2D,
  atom: Atom,
  count: number,
  palette: Palette,
  y: number,
  fontSize: number,
): void {
  paintMark(ctx, atom, palette, count > 9 ? 26 : 32, y, 10, 6.5);
  ctx.font = `bold ${fontSize}px system-ui, sans-serif`;
  ctx.textAlign = "center";
  ctx.textBaseline = "alphabetic";
  ctx.fillStyle = palette.detail;
  ctx.fillText(String(count), 63, y + fontSize * 0.36, 42);
}
