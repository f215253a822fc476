// Every kind with the knight's leap, or a part of it, has a horse's head.

import { circle, paired, turned } from "./geometry.ts";
import { type Drawing, engraving, fine, inlay, place, solid } from "./layers.ts";
import {
  battlement,
  coronet,
  diagonalStep,
  mitre,
  orthogonalStep,
  plinth,
  wheels,
} from "./motifs.ts";
import type { Material } from "./palette.ts";

const profile =
  "M30 78C29 66 41 59 46 47C42 51 37 52 33 53C30 55 29 61 24 61C19 61 13 57 13 52" +
  "C13 47 20 39 24 31C26 25 30 21 35 18L35 7L45 16C62 17 72 33 71 53C70 63 68 71 69 78Z";

function horse(mane: Material = "body"): Drawing {
  return [
    solid("M43 13C68 8 84 30 81 54C80 64 75 71 73 78L55 78Z", mane),
    engraving(
      "M56 19L60 14M63 25L70 20M68 33L76 30M71 43L80 42M71 53L80 54M70 63L77 65",
      mane === "body" ? "detail" : "body",
    ),
    solid(profile),
    inlay("M30 34Q32 27 39 28Q38 35 30 34Z"),
    fine(inlay(circle(19.5, 49.5, 1.7))),
    engraving("M21 59L26 54M46 47Q51 42 50 35"),
  ];
}

/** With its head hung low, because it cannot leap. */
const lameHorse: Drawing = [
  solid("M33 23C50 7 79 18 81 48C82 60 76 70 73 78L55 78Z"),
  engraving("M48 23L49 16M58 26L63 19M66 33L73 28M70 43L79 41"),
  solid(
    "M34 78C35 68 42 60 41 51L34 56C31 60 32 69 25 71C19 72 13 69 13 63C13 57 16 49 17 42" +
      "C18 37 20 33 23 30L17 19L31 24C52 16 72 30 71 53C70 63 68 71 69 78Z",
  ),
  inlay("M22 46Q22 39 29 38Q30 45 22 46Z"),
  fine(inlay(circle(19, 63, 1.7))),
  engraving("M41 51Q43 46 40 41"),
  ...plinth,
];

export const horses: Record<string, Drawing> = {
  N: [...horse(), ...plinth],
  HO: [
    solid(turned("M50 12L29 22L22 78")),
    ...place([inlay(profile)], { scale: 0.68, x: 4, y: -6 }),
    fine(inlay("M40 42Q41 37 47 38Q46 43 40 42Z", "body")),
    ...plinth,
  ],
  NW: [
    ...lameHorse,
    solid("M48 50L84 50L84 85L48 85Z", "orthogonal"),
    orthogonalStep(66, 67.5, 10.5, "body"),
  ],
  NF: place(
    [
      ...lameHorse,
      solid("M66 40L91 65L66 90L41 65Z", "diagonal"),
      diagonalStep(66, 65, 10, "body"),
    ],
    { flip: true },
  ),
  M: [...place(horse(), { y: -2 }), orthogonalStep(56, 58, 8.5), ...wheels],
  HP: [
    ...place(horse(), { scale: 0.8, x: -1 }),
    diagonalStep(53, 65, 8),
    solid(paired("M50 35C33 35 22 22 27 6C30 18 38 25 50 25Z"), "ivory"),
    solid(circle(50, 17, 11), "diagonal"),
    diagonalStep(50, 17, 6, "body"),
    ...plinth,
  ],
  AB: [
    solid("M58 54L76 54L76 78L58 78Z"),
    ...place(mitre("diagonal"), { x: 17, y: 0 }),
    ...place(horse().slice(2), { scale: 0.86, x: -9 }),
    ...plinth,
  ],
  C: [
    ...place(horse(), { scale: 0.82, x: 2, y: -15 }),
    solid(turned("M32 68L30 78")),
    ...place([battlement(72, "orthogonal")], { scale: 1.12, y: 2 }),
    ...plinth,
  ],
  AM: [
    ...place(horse("both"), { scale: 0.82 }),
    ...place(coronet("both"), { scale: 0.68, x: 3, y: -25, turn: 6 }),
    ...plinth,
  ],
};
