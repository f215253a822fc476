import { plus, saltire } from "./geometry.ts";
import type { Palette } from "./palette.ts";
import { oval, type Pen } from "./pen.ts";

export type Atom = "W" | "F";

export function paintAtom(pen: Pen, atom: Atom, palette: Palette, size: number): void {
  paintStone(pen, palette, size, 50, 46);
  paintMark(pen, atom, palette, 50, 50, 18, Math.max(6.5, 170 / size));
}

/** Stones seen from the side: one labelled for each kind of atom, on top of the rest. */
export function paintPile(
  pen: Pen,
  wazirs: number,
  ferzes: number,
  palette: Palette,
  size: number,
): void {
  const tall = wazirs + ferzes > 2;
  if (wazirs > 0 && ferzes > 0) {
    if (tall) paintStone(pen, palette, size, 76, 22);
    const lower = tall ? 66 : 71;
    paintStone(pen, palette, size, lower, 25);
    paintStone(pen, palette, size, 25, 23);
    paintCount(pen, "W", wazirs, palette, 25, 43);
    paintCount(pen, "F", ferzes, palette, lower + 3, 43);
    return;
  }
  for (const y of tall ? [69, 53, 35] : [62, 40]) paintStone(pen, palette, size, y, 28);
  paintCount(pen, wazirs > 0 ? "W" : "F", wazirs + ferzes, palette, tall ? 35 : 40, 50);
}

function paintStone(pen: Pen, palette: Palette, size: number, y: number, halfHeight: number): void {
  const shape = oval(50, y, 46, halfHeight);
  const rim = Math.max(1.2, 70 / size);
  pen.path(shape, { stroke: palette.halo, width: rim * 2.4 });
  pen.path(shape, { stroke: `${palette.outline}b0`, width: rim * 1.4 });
  pen.within({ matrix: [1, 0, 0, halfHeight / 46, 50, y] }, () =>
    pen.path(oval(0, 0, 46), {
      fill: { from: [-17, -21, 2], to: [-6, -8, 56], colors: palette.stone },
    }),
  );
}

function paintMark(
  pen: Pen,
  atom: Atom,
  palette: Palette,
  x: number,
  y: number,
  arm: number,
  width: number,
): void {
  const stroke = atom === "W" ? palette.orthogonal : palette.diagonal;
  pen.path((atom === "W" ? plus : saltire)(x, y, arm), { stroke, width });
}

function paintCount(
  pen: Pen,
  atom: Atom,
  count: number,
  palette: Palette,
  y: number,
  fontSize: number,
): void {
  paintMark(pen, atom, palette, count > 9 ? 26 : 32, y, 10, 6.5);
  const size = count > 9 ? 33 : fontSize;
  pen.text(String(count), 63, y, { size, fill: palette.detail, isBold: true });
}
