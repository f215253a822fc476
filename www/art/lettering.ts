// Capitals and digits as strokes, so that a code looks the same whatever fonts a device has.

import { placePath } from "./geometry.ts";

const OVAL = "M9 0Q0 0 0 12Q0 24 9 24Q18 24 18 12Q18 0 9 0Z";
const BOWL = "M1 24L1 0L9 0Q17 0 17 7Q17 14 9 14L1 14";

/** Each glyph is 18 wide and 24 high. */
const GLYPHS: Record<string, string> = {
  A: "M0 24L9 0L18 24M3 17.5L15 17.5",
  B: "M1 11.5L9 11.5Q16 11.5 16 6Q16 0 9 0L1 0L1 24L10 24Q17 24 17 18Q17 11.5 9 11.5",
  C: "M17 3Q14 0 10 0Q0 0 0 12Q0 24 10 24Q14 24 17 21",
  D: "M1 0L1 24L7 24Q18 24 18 12Q18 0 7 0Z",
  E: "M16 0L2 0L2 24L16 24M2 12L14 12",
  F: "M17 0L3 0L3 24M3 12L15 12",
  G: "M16 2Q14 0 10 0Q0 0 0 12Q0 24 10 24Q15 24 18 21L18 13L11 13",
  H: "M1 0L1 24M17 0L17 24M1 12L17 12",
  I: "M9 0L9 24M3 0L15 0M3 24L15 24",
  J: "M7 0L15 0L15 16Q15 24 8 24Q3 24 1 19",
  K: "M2 0L2 24M16 0L2 14M7 10L17 24",
  L: "M3 0L3 24L17 24",
  M: "M-1 24L0 0L9 15L18 0L19 24",
  N: "M1 24L1 0L17 24L17 0",
  O: OVAL,
  P: BOWL,
  Q: `${OVAL}M10 16L19 26`,
  R: `${BOWL}M9 14L17 24`,
  S: "M16 2Q13 0 9 0C0 0 -2 9 9 12C20 15 18 24 9 24Q4 24 1 21",
  T: "M0 0L18 0M9 0L9 24",
  U: "M1 0L1 15Q1 24 9 24Q17 24 17 15L17 0",
  V: "M0 0L9 24L18 0",
  W: "M-1 0L3 24L9 8L15 24L19 0",
  X: "M1 0L17 24M17 0L1 24",
  Y: "M0 0L9 13L18 0M9 13L9 24",
  Z: "M1 0L17 0L1 24L17 24",
  0: "M9 0Q2 0 2 12Q2 24 9 24Q16 24 16 12Q16 0 9 0ZM13 5L5 19",
  1: "M3 5L11 0L11 24",
  2: "M2 4Q4 0 9 0C18 0 18 9 11 15L2 24L17 24",
  3: "M2 2Q5 0 9 0C18 0 18 11 7 11.5C20 11 19 24 9 24Q4 24 1 21",
  4: "M13 24L13 0L0 17L18 17",
  5: "M16 0L4 0L3 10C20 6 22 24 8 24Q4 24 2 22",
  6: "M14 0Q1 0 1 15Q1 24 9 24C19 24 19 10 10 10Q3 10 1 15",
  7: "M1 0L17 0L7 24",
  8: "M9 11C-1 10 0 0 9 0C18 0 19 10 9 11C-2 12 -1 24 9 24C19 24 20 12 9 11Z",
  9: "M4 24Q17 24 17 9Q17 0 9 0C-1 0 -1 14 8 14Q15 14 17 9",
};

const ADVANCE = 28;

/** A path to stroke: the text, centred, with its top at `top`. */
export function lettering(text: string, top: number): string {
  const left = 41 - (ADVANCE * (text.length - 1)) / 2;
  return [...text]
    .map((letter, index) => placePath(GLYPHS[letter] ?? "", { x: left + index * ADVANCE, y: top }))
    .join("");
}
