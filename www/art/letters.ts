// The second piece set: a tile that bears the piece's code.

import { placePath } from "./geometry.ts";
import { type Drawing, line, solid } from "./layers.ts";
import { lettering } from "./lettering.ts";

const TILE = "M22 10L78 10Q91 10 91 23L91 77Q91 90 78 90L22 90Q9 90 9 77L9 23Q9 10 22 10Z";
/** The king must be found at a glance. */
const CROWN = "M6 8L29 24L50 4L71 24L94 8L88 80Q87 92 76 92L24 92Q13 92 12 80Z";

export function letterPiece(code: string): Drawing {
  const isKing = code === "K";
  const scale = code.length > 1 ? 1.3 : 1.75;
  // Letters 24 high that are set at 66 have their middle where `placePath` scales about.
  const letters = placePath(lettering(code, 66), { scale, y: isKing ? -19 : -28 });
  return [solid(isKing ? CROWN : TILE), line(letters, code.length > 1 ? 7.5 : 9.5)];
}
