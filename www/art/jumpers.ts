// The kinds that jump two squares: tusks for the diagonal jump, wheels for the orthogonal one.

import { bar, circle, paired, turned } from "./geometry.ts";
import { type Drawing, engraving, inlay, line, place, solid } from "./layers.ts";
import {
  anyStep,
  battlement,
  diagonalStep,
  orthogonalStep,
  plinth,
  tusks,
  wheels,
  zigzag,
} from "./motifs.ts";

const hangingTrunk =
  "M60 22C50 12 31 15 25 29C21 37 19 46 19 56C19 63 18 67 12 67L12 75C24 77 29 68 30 59" +
  "C31 54 34 54 38 56C46 60 57 55 61 46Z";
const raisedTrunk =
  "M60 24C52 15 37 17 31 29C28 36 22 38 20 32C18 26 24 20 22 9L13 9C14 18 6 26 9 37" +
  "C12 49 25 52 34 54C44 61 57 55 61 46Z";
const ear = "M51 27C58 14 84 16 85 36C85 49 75 63 64 64C54 60 47 43 51 27Z";

function elephant(head: string): Drawing {
  return [
    solid("M33 78C38 70 40 62 38 52L70 36C77 48 74 66 71 78Z"),
    solid(head),
    inlay(circle(39, 35, 2.7)),
    solid("M38 47C31 55 20 57 8 51C15 65 33 65 43 53Z", "ivory"),
  ];
}

const markedEar: Drawing = [solid(ear, "diagonal"), diagonalStep(67, 38, 10, "body")];

/** One marked ear for each of its two moves. */
const twoEars: Drawing = [
  solid(paired("M38 25C28 12 6 16 6 33C6 45 16 57 27 58C34 55 40 42 38 25Z"), "diagonal"),
  diagonalStep(20, 34, 7.5, "body"),
  diagonalStep(80, 34, 7.5, "body"),
];
const twoEyes = inlay(paired(circle(41, 37, 2.5)));

const robe = solid(turned("M39 50C38 62 34 72 28 78"));
const shamanMask: Drawing = [
  ...place(tusks, { scale: 0.85, y: -10 }),
  solid(turned("M36 34C35 46 42 54 50 58")),
  inlay(paired("M39 41L47 43Q43 49 39 41Z")),
];

const helm: Drawing = [
  solid(turned("M50 29C39 29 32 34 31 44L30 68L25 75")),
  line("M37 48L63 48M50 40L50 64", 6),
];

/** A turret with the wazir's mark, standing on the wheels. */
const turret: Drawing = [
  solid(turned("M31 40L29 76")),
  orthogonalStep(50, 57, 10.5),
  battlement(41),
];

const narrowTower: Drawing = [
  solid(turned("M37 28L36 76")),
  orthogonalStep(50, 48, 8),
  solid(turned("M45 18L45 10L34 10L34 26L37 30"), "body"),
];

const general: Drawing = [
  solid(turned("M34 42C26 48 22 56 20 64L32 66L30 76")),
  solid(turned("M37 48C37 62 41 70 50 73")),
  inlay(paired("M39 53L48 55Q43 61 39 53Z")),
  ...place(tusks, { scale: 0.85, y: 2 }),
  solid(turned("M50 25C37 25 30 34 30 47")),
  anyStep(50, 36, 7, "both"),
  solid(bar(45, 5, 25), "both"),
  ...wheels,
];

export const jumpers: Record<string, Drawing> = {
  A: [
    ...place([...elephant(hangingTrunk), solid(ear), engraving("M58 29C66 22 78 26 78 37")], {
      scale: 0.88,
    }),
    ...plinth,
  ],
  E: [...elephant(raisedTrunk), ...markedEar, ...plinth],
  S: [
    robe,
    diagonalStep(50, 68, 6.5),
    ...shamanMask,
    solid(turned("M50 3L35 34"), "diagonal"),
    solid(bar(32, 5, 20), "diagonal"),
    ...plinth,
  ],
  BS: [
    robe,
    zigzag(68, "diagonal"),
    ...shamanMask,
    solid("M32 34C34 24 38 12 46 5C62 4 78 12 89 27C78 23 70 21 61 21L68 34Z", "diagonal"),
    solid(bar(32, 5, 25), "diagonal"),
    ...plinth,
  ],
  O: [
    robe,
    ...plinth,
    ...twoEars,
    ...place(tusks, { y: 3 }),
    solid(turned("M50 15C38 15 33 23 33 35C33 46 40 50 42 58L44 82Q44 86 50 86")),
    twoEyes,
    engraving("M46 58L54 58M46 65L54 65M47 72L53 72"),
  ],
  TN: [
    robe,
    zigzag(71, "diagonal"),
    ...plinth,
    ...place([...twoEars, ...tusks], { y: 9, scale: 0.94 }),
    solid(turned("M50 28C38 28 33 35 33 45C33 55 40 63 50 64")),
    inlay(paired(circle(39, 46, 2.5))),
    solid(
      "M44 54C44 44 49 36 43 28C35 18 42 5 55 5L74 5L74 14L57 14C50 14 50 19 54 25C61 36 56 46 56 54",
    ),
  ],
  D: [
    solid(turned("M29 54L27 76")),
    inlay(turned("M50 60C44 60 43 64 43 67L43 76")),
    ...place([battlement(56)], { scale: 1.1, y: 2 }),
    ...wheels,
  ],
  WM: [...turret, ...wheels],
  H: [solid(turned("M50 3C40 10 39 22 46 32"), "orthogonal"), ...helm, ...wheels],
  BH: [
    solid(
      "M38 34C30 18 36 5 52 5C76 5 90 20 92 50C84 42 80 40 76 40C72 30 62 22 54 32Z",
      "orthogonal",
    ),
    ...place(helm, { x: -4 }),
    zigzag(68, "orthogonal"),
    ...wheels,
  ],
  LW: [...place(narrowTower, { x: -18 }), ...place(narrowTower, { x: 18 }), ...wheels],
  FN: [
    ...place(turret, { scale: 0.85, turn: 32, x: -6, y: -21 }),
    solid("M27 76L26 44L62 54L69 76Z"),
    zigzag(62, "orthogonal"),
    ...wheels,
  ],
  WE: [
    ...place([solid(turned("M32 60L32 100")), battlement(62, "orthogonal")], {
      scale: 0.78,
      x: 12,
      y: -43,
    }),
    ...place([...elephant(hangingTrunk), ...markedEar], { scale: 0.86, x: -2, y: 3 }),
    ...wheels,
  ],
  JG: general,
  PG: [solid(paired("M33 36L29 4L43 4L45 30Z"), "both"), ...general],
  ZG: [solid(paired("M34 42L15 30L25 20L9 5L28 5L43 20L36 27L46 31Z"), "both"), ...general],
};
