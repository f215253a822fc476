// The heads of own pieces. Like the built-in kinds they stand on y = 78, and are shrunk afterwards.

import type { Bust } from "./emblem.ts";
import { circle, paired, plus, withMirrorImage } from "./geometry.ts";
import { horse, horseHead, lameHorse } from "./horses.ts";
import { helm } from "./jumpers.ts";
import { type Drawing, engraving, fine, inlay, line, place, solid } from "./layers.ts";
import type { Accent } from "./palette.ts";

export const busts: Record<Bust, (accent: Accent) => Drawing> = {
  horse: () => horse,
  lameHorse: () => place(lameHorse, { scale: 1.1 }),
  zebra: () => [
    solid(
      "M43 13L50 5L56 12L67 9L68 19L79 21L76 30L85 37L79 44L85 54L77 59L73 78L55 78Z",
      "detail",
    ),
    ...horseHead,
    inlay(
      "M50 14L60 18L44 36ZM65 24L72 35L49 43ZM74 43L74 55L46 54ZM74 61L72 73L38 67Z" +
        "M14 40L19 35L31 48Z",
    ),
  ],
  camel: (accent) => [
    solid("M48 78C48 58 56 33 67 33C73 33 75 45 79 45C82 45 83 37 88 37C97 37 100 62 99 78Z"),
    line("M50 62Q76 69 102 60", 9, accent),
    solid(
      "M27 78C19 66 22 50 27 34C22 35 17 37 11 37C3 37 1 30 3 25C5 19 14 18 20 14C25 10 31 10 36 11" +
        "L44 5L45 17C48 28 42 42 44 53C45 61 52 63 57 68L59 78Z",
    ),
    inlay("M24 22Q27 16 33 18Q31 24 24 22Z"),
    engraving("M4 31L14 30M8 24L11 23"),
  ],
  cannon: (accent) => [
    ...place(
      [
        solid(circle(98, 52, 6)),
        solid("M12 42L76 35C98 33 98 71 76 69L12 62Z"),
        line("M32 30L32 74", 6, accent),
        solid("M7 37L13 37Q16 37 16 40L16 64Q16 67 13 67L7 67Q4 67 4 64L4 40Q4 37 7 37Z"),
      ],
      { turn: 28, x: -16, y: -14 },
    ),
    solid(circle(54, 62, 18), accent),
    fine(line(circle(54, 62, 12), 1.6, "body")),
    fine(line(plus(54, 62, 12), 1.6, "body")),
    inlay(circle(54, 62, 5), "body"),
  ],
  grasshopper: (accent) => [
    solid("M22 36C18 22 10 13 -1 11C13 8 25 20 28 34ZM28 34C29 20 33 10 43 4C36 14 34 24 34 36Z"),
    solid("M30 62L22 78L29 78L39 62Z"),
    solid("M32 41C55 36 84 50 100 68C78 74 48 72 30 64Z"),
    engraving("M44 41Q48 54 43 68"),
    solid("M75 16L82 15L95 78L87 78Z", accent),
    solid("M49 60C50 44 64 24 76 13Q83 11 83 18C78 36 70 56 60 65Q51 68 49 60Z", accent),
    solid("M24 31C36 30 41 40 38 52C36 62 26 70 17 69C9 62 8 33 24 31Z"),
    inlay(circle(23, 44, 5)),
  ],
  griffon: (accent) => [
    solid(
      "M52 78C50 50 68 22 99 8C100 20 96 27 90 32L98 32C97 41 92 46 85 49L93 51C90 59 85 62 78 64" +
        "L84 68L72 78Z",
      accent,
    ),
    engraving("M90 32L73 42M85 49L69 55", "body"),
    solid("M24 78C22 64 29 54 28 42L22 24C26 14 36 10 46 12L62 5L58 19C66 32 60 46 64 58L70 78Z"),
    inlay("M30 23L43 23Q38 33 30 23Z"),
    engraving("M28 58L36 65L43 57L51 65L59 57"),
    solid("M25 20C10 19 1 30 6 47C9 41 13 39 18 40L31 40Q32 28 25 20Z", "ivory"),
    engraving("M13 35L28 34"),
  ],
  helm: (accent) => [
    solid(withMirrorImage("M50 4C43 4 37 6 33 10L44 32"), accent),
    engraving(paired("M44 11L47.5 24"), "body"),
    ...place(helm, { scale: 1.1, y: 2 }),
  ],
};
