// The kinds that jump two squares: tusks for the diagonal jump, wheels for the orthogonal one.

import { bar, circle, paired, withMirrorImage } from "./geometry.ts";
import { type Drawing, engraving, fine, inlay, line, place, solid } from "./layers.ts";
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
  "M62 22C52 11 32 13 25 27C20 36 19 46 19 57C19 64 17 68 11 65L8 72C20 80 29 71 30 59" +
  "C31 53 35 53 39 56C47 60 58 55 62 46Z";
const raisedTrunk =
  "M60 24C52 15 37 17 31 29C28 36 22 38 20 32C18 26 24 20 22 9L13 9C14 18 6 26 9 37" +
  "C12 49 25 52 34 54C44 61 57 55 61 46Z";
const ear = "M51 27C58 14 84 16 85 36C85 49 75 63 64 64C54 60 47 43 51 27Z";

function elephant(head: string, tusk: string): Drawing {
  return [
    solid("M33 78C38 70 40 62 38 52L70 36C77 48 74 66 71 78Z"),
    solid(head),
    inlay(circle(39, 35, 2.7)),
    solid(tusk, "ivory"),
  ];
}

const trumpetingElephant = elephant(raisedTrunk, "M38 48C31 56 21 59 10 55C18 67 34 65 43 54Z");

const markedEar: Drawing = [solid(ear, "diagonal"), diagonalStep(67, 38, 10, "body")];

const robe = solid(withMirrorImage("M36 48C33 60 31 71 27 78"));
/** The tusks are its moustache. */
const shamanFace: Drawing = [
  solid(withMirrorImage("M36 38C32 52 42 61 50 66")),
  inlay(paired("M39 42.5L47.5 44.5Q42 49 39 42.5Z")),
  solid(paired("M50 51C42 47 36 58 18 46C21 62 42 62 50 55Z"), "ivory"),
];

export const helm: Drawing = [
  solid(withMirrorImage("M50 27C37 27 29 36 29 49C29 60 27 68 22 76")),
  inlay(withMirrorImage("M50 56L35 51C35 58 40 61 46 61L45 76")),
];

const hero: Drawing = [...helm, orthogonalStep(50, 41, 6.5), ...wheels];

/** A turret with the wazir's mark, standing on the wheels. */
const turret: Drawing = [
  solid(withMirrorImage("M31 40L29 76")),
  orthogonalStep(50, 57, 10.5),
  battlement(41),
];

const narrowTower: Drawing = [
  solid(withMirrorImage("M37 28L36 76")),
  orthogonalStep(50, 48, 8),
  solid(withMirrorImage("M45 18L45 10L34 10L34 26L37 30"), "body"),
];

/** A hero with tusks, since it jumps both ways. */
const general: Drawing = [
  solid(paired("M32 62C18 62 8 52 8 34C14 46 22 50 33 50Z"), "ivory"),
  ...helm,
  anyStep(50, 41, 8, "both"),
  ...wheels,
];

export const jumpers: Record<string, Drawing> = {
  A: [
    ...place(
      [
        ...elephant(hangingTrunk, "M36 43C28 49 15 49 6 40C9 56 28 58 40 50Z"),
        solid(ear),
        engraving("M58 29C66 22 78 26 78 37"),
      ],
      { scale: 0.92, x: 1 },
    ),
    ...plinth,
  ],
  E: [...trumpetingElephant, ...markedEar, ...plinth],
  S: [
    robe,
    ...shamanFace,
    solid(withMirrorImage("M50 4C46 14 40 26 34 36"), "diagonal"),
    fine(diagonalStep(50, 26, 5, "body")),
    solid(bar(35, 4.5, 22)),
    ...plinth,
  ],
  BS: [
    robe,
    zigzag(71, "diagonal"),
    ...shamanFace,
    solid(
      "M31 36C35 25 38 13 47 5C63 4 79 13 90 30C80 24 71 21 61 20C63 27 66 32 69 36Z",
      "diagonal",
    ),
    fine(diagonalStep(50, 26, 5, "body")),
    solid(bar(35, 4.5, 26)),
    ...plinth,
  ],
  O: [
    robe,
    ...plinth,
    solid(paired("M38 25C28 12 7 16 7 33C7 45 17 57 27 58C34 55 40 42 38 25Z"), "diagonal"),
    diagonalStep(20, 34, 7, "body"),
    diagonalStep(80, 34, 7, "body"),
    ...place(tusks, { y: 3 }),
    solid(withMirrorImage("M50 15C38 15 33 23 33 35C33 46 40 50 42 58L44 82Q44 86 50 86")),
    inlay(paired("M37 34Q44 35 44 41Q37 40 37 34Z")),
    engraving("M46 58L54 58M46 65L54 65M47 72L53 72"),
  ],
  TN: [
    robe,
    ...plinth,
    solid(paired("M39 22C33 10 20 7 12 13C5 19 8 29 14 33C15 42 24 48 34 45Z")),
    diagonalStep(22, 25, 6.5),
    diagonalStep(78, 25, 6.5),
    ...place(tusks, { y: -1, scale: 0.9 }),
    solid(
      "M50 14C38 14 33 22 33 33C33 42 38 46 40 52C42 59 53 60 53 64C53 68 37 68 37 77" +
        "C37 86 52 88 63 87L63 80C56 80 48 80 48 77C48 74 66 73 66 63C66 57 60 55 60 51C62 46 67 42 67 33C67 22 62 14 50 14Z",
    ),
    inlay("M50 38L70 54L70 90L30 90L30 54Z", "diagonal"),
    inlay(paired("M37 31Q44 32 44 38Q37 37 37 31Z")),
  ],
  D: [
    solid(withMirrorImage("M29 54L27 76")),
    inlay(withMirrorImage("M50 60C44 60 43 64 43 67L43 76")),
    ...place([battlement(56)], { scale: 1.1, y: 2 }),
    ...wheels,
  ],
  WM: [...turret, ...wheels],
  H: [
    solid(withMirrorImage("M50 4C45 4 41 5 38 8L45 32"), "orthogonal"),
    engraving(paired("M46.5 10L48 24"), "body"),
    ...hero,
  ],
  BH: [
    solid("M44 32L33 11C46 1 71 3 83 19C92 31 92 46 93 60C82 57 73 50 64 44Z", "orthogonal"),
    fine(line("M43 13L51 20L58 11L63 23L75 19L73 31L85 32L79 42L86 50", 2.4, "body")),
    ...hero,
  ],
  LW: [...place(narrowTower, { x: -18 }), ...place(narrowTower, { x: 18 }), ...wheels],
  FN: place(
    [
      solid("M28 76C24 58 29 40 43 27L71 50C66 57 67 67 72 76Z"),
      zigzag(64, "orthogonal"),
      orthogonalStep(49, 46, 6),
      ...place([battlement(78, "orthogonal")], { scale: 0.94, turn: 40, x: 8, y: -42 }),
      ...wheels,
    ],
    { flip: true },
  ),
  WE: [
    ...place([solid(withMirrorImage("M32 60L32 100")), battlement(62, "orthogonal")], {
      scale: 0.74,
      x: 12,
      y: -43,
    }),
    ...place([...trumpetingElephant, solid(ear), diagonalStep(67, 39, 9)], {
      scale: 0.88,
      x: -2,
      y: 4,
    }),
    ...wheels,
  ],
  JG: [solid(circle(50, 24, 5), "both"), ...general],
  PG: [
    solid(paired("M29 48L29 12L42 4L42 32Z"), "both"),
    engraving(paired("M35.5 14L35.5 32"), "body"),
    ...general,
  ],
  ZG: [solid(paired("M35 40L19 28L27 20L9 5L32 7L44 21L37 26L46 31Z"), "both"), ...general],
};
