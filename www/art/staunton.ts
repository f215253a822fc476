// The lathe-turned pieces: the orthodox ones, their short-range forms and the guard.

import { bar, circle, turned } from "./geometry.ts";
import { type Drawing, engraving, inlay, place, solid } from "./layers.ts";
import { anyStep, battlement, coronet, mitre, plinth, rangeBand, stem } from "./motifs.ts";

const tower = solid(turned("M34 32C34 50 33 66 29 78"));

export const staunton: Record<string, Drawing> = {
  K: [
    solid(turned("M45.5 4L47 11L39 9.5L39 18.5L47 17L45.5 26")),
    solid(turned("M50 24C41 24 31 26 27 31C32 37 37 44 38 52")),
    engraving("M33 34Q50 29 67 34"),
    ...stem(51),
  ],
  Q: [...coronet(), ...stem(51)],
  R: [tower, battlement(33), solid(bar(32, 5, 20)), ...plinth],
  R9: [
    tower,
    ...[41, 55, 69].flatMap((y) => rangeBand(y, 8.5, "orthogonal")),
    battlement(33, "orthogonal"),
    ...plinth,
  ],
  R3: [
    solid(turned("M33 52L30 78")),
    ...rangeBand(65, 13, "orthogonal"),
    battlement(54),
    ...plinth,
  ],
  B: [...mitre(), ...stem(55)],
  B9: [
    solid(turned("M39 40C39 56 36 70 28 78")),
    ...[51, 61.5, 72].flatMap((y) => rangeBand(y, 7, "diagonal")),
    ...place(mitre("diagonal"), { scale: 0.8, y: -17 }),
    solid(bar(41, 5, 17)),
    ...plinth,
  ],
  B3: [
    solid(turned("M36 62L31 78")),
    ...rangeBand(70, 13, "diagonal"),
    ...place(mitre(), { scale: 0.85, y: 3 }),
    ...plinth,
  ],
  P: [
    solid(turned("M43 50C43 64 39 74 31 82")),
    solid(circle(50, 35, 13)),
    solid(bar(47, 6, 16)),
    solid(turned("M34 81C28 82 26 86 26 91Q26 93 28 93")),
  ],
  G: [
    solid(turned("M50 12C41 14 37 20 37 28L38 44")),
    inlay(bar(31, 4, 9)),
    solid(bar(25, 5, 20)),
    ...plinth,
    solid(turned("M50 39Q38 44 26 42C25 62 33 77 50 86"), "both"),
    anyStep(50, 60, 12.5, "body"),
  ],
};
