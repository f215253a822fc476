// Every kind with the knight's leap, or a part of it, has a horse's head.

import { bar, circle, paired, withMirrorImage } from "./geometry.ts";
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

export const horseHead: Drawing = [
  solid(
    "M30 78C29 66 41 59 46 47C42 51 37 52 33 53C30 55 29 61 24 61C19 61 13 57 13 52" +
      "C13 47 20 39 24 31C26 25 30 21 35 18L35 7L45 16C62 17 72 33 71 53C70 63 68 71 69 78Z",
  ),
  inlay("M30 34Q32 27 39 28Q38 35 30 34Z"),
  fine(inlay(circle(19.5, 49.5, 1.7))),
  engraving("M21 59L26 54M46 47Q51 42 50 35"),
];

export const horse: Drawing = [
  solid("M43 13C68 8 84 30 81 54C80 64 75 71 73 78L55 78Z"),
  engraving("M56 19L60 14M63 25L70 20M68 33L76 30M71 43L80 42M71 53L80 54M70 63L77 65"),
  ...horseHead,
];

/** A horse with its head hung low, because it cannot leap. */
export const lameHorse: Drawing = [
  solid("M33 23C50 7 79 18 81 48C82 60 76 70 73 78L55 78Z"),
  engraving("M48 23L49 16M58 26L63 19M66 33L73 28M70 43L79 41"),
  solid(
    "M34 78C35 68 42 60 41 51L34 56C31 60 32 69 25 71C19 72 13 69 13 63C13 57 16 49 17 42" +
      "C18 37 20 33 23 30L17 19L31 24C52 16 72 30 71 53C70 63 68 71 69 78Z",
  ),
  inlay("M22 46Q22 39 29 38Q30 45 22 46Z"),
  fine(inlay(circle(19, 63, 1.7))),
  engraving("M41 51Q43 46 40 41"),
];

export const horses: Record<string, Drawing> = {
  N: [...horse, ...plinth],
  HO: [
    solid(withMirrorImage("M39 36C33 50 37 68 29 78")),
    ...plinth,
    solid(paired("M36 31C29 25 29 15 32 7C40 12 44 18 45 25Z")),
    solid(
      withMirrorImage("M50 19C41 19 35 23 34 31L31.5 38C33 48 39 53 39.5 61C34 70 38 78 50 78"),
    ),
    inlay(paired("M32 35Q39 37 39 43.5Q32 42 32 35Z")),
    inlay(withMirrorImage("M50 21L40.5 34L46.5 33L46.5 57"), "both"),
    engraving("M40 61Q50 57 60 61"),
    fine(inlay(paired("M41 65Q46 66 45.5 71Q41 70 41 65Z"))),
  ],
  NW: [
    ...lameHorse,
    ...plinth,
    solid("M47 49L81 49L81 83L47 83Z", "orthogonal"),
    engraving("M50 52L78 52L78 80L50 80Z", "body"),
    orthogonalStep(64, 66, 7.5, "body"),
  ],
  NF: place(
    [
      ...lameHorse,
      ...plinth,
      solid("M65 39L90 64L65 89L40 64Z", "diagonal"),
      engraving("M65 43L86 64L65 85L44 64Z", "body"),
      diagonalStep(65, 64, 7.5, "body"),
    ],
    { flip: true },
  ),
  M: [...place(horse, { y: -2 }), orthogonalStep(56, 58, 8.5), ...wheels],
  HP: [
    ...place(horse, { scale: 0.8, x: -1 }),
    solid(withMirrorImage("M50 27C37 27 28 20 23 7C19 25 32 37 50 37"), "ivory"),
    solid(circle(50, 17, 12.5), "diagonal"),
    diagonalStep(50, 17, 6.5, "body"),
    ...plinth,
  ],
  AB: [
    ...place(
      [
        solid(withMirrorImage("M43 55C43 66 43 72 42 78")),
        ...mitre("diagonal"),
        solid(bar(55, 5, 14)),
      ],
      { x: 16 },
    ),
    ...place(horseHead, { scale: 0.86, x: -8 }),
    ...plinth,
  ],
  C: [
    ...place(horse, { scale: 0.8, x: 2, y: -16 }),
    solid(withMirrorImage("M33 68L31 78")),
    ...place([battlement(74, "orthogonal")], { y: 1 }),
    ...plinth,
  ],
  AM: [
    ...place(horse, { scale: 0.82 }),
    ...place([...coronet("both"), solid(bar(49, 7, 18))], { scale: 0.68, x: 3, y: -25, turn: 8 }),
    ...plinth,
  ],
};
