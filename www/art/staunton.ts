// The lathe-turned pieces: the orthodox ones, their short-range forms and the guard.

import { bar, circle, withMirrorImage } from "./geometry.ts";
import { type Drawing, inlay, place, solid } from "./layers.ts";
import { anyStep, battlement, coronet, mitre, plinth, rangeBand, stem } from "./motifs.ts";

const tower = solid(withMirrorImage("M34 32C34 50 33 66 29 78"));

export const staunton: Record<string, Drawing> = {
  K: [
    solid(withMirrorImage("M45 4L46.8 11.5L37 10L37 19.5L46.8 18L45.5 28"), "ivory"),
    solid(withMirrorImage("M50 26C43 26 37 28 34 33")),
    solid(withMirrorImage("M27 34C33 40 38 45 39 54")),
    solid(bar(31.5, 4.5, 26)),
    ...stem(53),
  ],
  Q: [...coronet(), ...stem(51)],
  R: [tower, battlement(33), solid(bar(32, 5, 20)), ...plinth],
  R9: [
    tower,
    ...[43, 56, 69].flatMap((y) => rangeBand(y, 7.5, "orthogonal")),
    battlement(33, "orthogonal"),
    ...plinth,
  ],
  R3: [
    solid(withMirrorImage("M33 52L30 78")),
    ...rangeBand(65, 13, "orthogonal"),
    battlement(54),
    ...plinth,
  ],
  B: [...mitre(), ...stem(55)],
  B9: [
    solid(withMirrorImage("M38 42C38 56 33 70 27 78")),
    ...[51, 61.5, 72].flatMap((y) => rangeBand(y, 6.5, "diagonal")),
    ...place(mitre(), { scale: 0.75, y: -19 }),
    solid(bar(41, 4, 17)),
    ...plinth,
  ],
  B3: [
    solid(withMirrorImage("M36 62L31 78")),
    ...rangeBand(70, 13, "diagonal"),
    ...place(mitre(), { scale: 0.85, y: 3 }),
    ...plinth,
  ],
  P: [
    solid(withMirrorImage("M43 50C43 64 39 74 31 82")),
    solid(circle(50, 35, 13)),
    solid(bar(47, 6, 16)),
    solid(withMirrorImage("M34 81C28 82 26 86 26 91Q26 93 28 93")),
  ],
  G: [
    solid(withMirrorImage("M50 10C41 14 35 20 35 31L37 46")),
    inlay(withMirrorImage("M50 30L38 27L39 33L47.5 35L47.5 44")),
    ...plinth,
    solid(withMirrorImage("M50 40Q37 46 22 42C21 64 32 79 50 88")),
    anyStep(50, 62, 15.5, "both"),
  ],
};
