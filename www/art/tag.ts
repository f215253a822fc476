// A piece's code in a corner of its picture, for kinds that look alike.

import { lettering } from "./lettering.ts";
import { type Pen, placed, rectangle } from "./pen.ts";

const HEIGHT = 30;
const LETTER_WIDTH = 20;
const LETTER_SCALE = 0.72;

/** Paints into the bottom left corner of the 100 x 100 box. */
export function paintTag(pen: Pen, code: string): void {
  const width = LETTER_WIDTH * code.length + 8;
  const top = 98 - HEIGHT;
  pen.path(rectangle(2, top, width, HEIGHT, 7), { fill: "#fffdf7", stroke: "#1d1712", width: 4 });
  // Lettering is centred on x = 50, and is 24 high.
  const left = 2 + width / 2 - 50 * LETTER_SCALE;
  pen.within(placed(left, top + HEIGHT / 2, LETTER_SCALE), () =>
    pen.path(lettering(code, -12), { stroke: "#1d1712", width: 6 }),
  );
}
