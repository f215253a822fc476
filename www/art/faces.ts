// The computer's eight levels as characters: each is the stone that it is named after, with a face.

/** An SVG path in a box of 64. It is a stroke if it has a width, and is filled otherwise. */
export type Feature = readonly [path: string, color: string, width?: number];

const INK = "#241d16";
const WHITE = "#fffdf7";
const BLUSH = "#f0a08c";

function oval(x: number, y: number, across: number, down = across): string {
  const half = `a${across} ${down} 0 1 0`;
  return `M${x - across} ${y}${half} ${2 * across} 0${half} ${-2 * across} 0`;
}

/** The stone itself, and then its markings under the outline. */
function body(outline: string, color: string, ...markings: Feature[]): Feature[] {
  return [[outline, color], ...markings, [outline, INK, 2]];
}

const PEBBLE: Feature[] = [
  ...body("M7 40C7 25 19 17 33 17S58 26 58 40S46 57 32 57S7 52 7 40Z", "#cdbba2"),
  ["M15 30Q19 23 27 22", "#efe4d2", 2.5],
  ["M33 17Q33 11 36 8", INK, 2],
  ["M36 9Q39 2 47 5Q44 13 36 9Z", "#5aa552"],
  [oval(17, 44, 4, 2.6) + oval(48, 44, 4, 2.6), BLUSH],
  [oval(24, 37, 3.6, 4.2) + oval(41, 37, 3.6, 4.2), INK],
  [oval(25.2, 35.4, 1.3) + oval(42.2, 35.4, 1.3), WHITE],
  ["M28 46Q32.5 50.5 37 46", INK, 2],
];

const CHALK: Feature[] = [
  ...body("M16 13L25 7L31 12L39 5L48 11V54Q32 62 16 54Z", "#faf7ee", [
    "M42 7L48 11V54Q45 56 42 56.5Z",
    "#e2dccb",
  ]),
  ["M20 20L29 24M44 20L35 24", INK, 2.4],
  [oval(25.5, 29, 2.6) + oval(38.5, 29, 2.6), INK],
  ["M22 38H42Q41 50 32 50T22 38Z", INK],
  ["M25 38H31V42H25ZM35 38H39V42H35Z", WHITE],
  [oval(32, 47, 4, 2), "#d9604f"],
  [oval(9, 48, 2.4) + oval(6, 40, 1.4) + oval(55, 50, 2) + oval(58, 42, 1.4), "#b5ac98"],
];

const SLATE: Feature[] = [
  ...body("M10 25H54V57H10Z", "#8797a8", ["M10 51H24M40 53H54M46 47H54", "#617183", 1.5]),
  ...body("M4 26L32 6L60 26Z", "#556476", ["M14 19H50M23 13H41", "#8797a8", 1.5]),
  [oval(23, 37, 6.5) + oval(41, 37, 6.5), WHITE],
  [`${oval(23, 37, 6.5)}${oval(41, 37, 6.5)}M29.5 36H34.5`, INK, 2],
  [oval(24, 38, 2.3) + oval(40, 38, 2.3), INK],
  ["M28 50Q32 52 36 50", INK, 2],
];

const FLINT: Feature[] = [
  ...body("M30 4L45 19L55 42L45 58H18L8 43L17 21Z", "#a87c56", [
    "M30 4L45 19L55 42L45 58L47 40L37 20Z",
    "#83593a",
  ]),
  ["M52 3L54 9L60 11L54 13L52 19L50 13L44 11L50 9Z", "#f2a516"],
  ["M16 22H46L49 28H14ZM15 24L3 19L6 27L2 33L15 27Z", "#c7372b"],
  [oval(24, 36, 4.4), WHITE],
  [oval(25, 36, 2.3), INK],
  ["M35 37Q39 33 44 36M23 47Q33 53 41 44", INK, 2.2],
];

const MARBLE: Feature[] = [
  ...body(oval(32, 35, 25, 24), "#f3e9ea", [
    "M9 42L15 45L17 51L23 55M56 30L51 34L52 41L47 46",
    "#bfa9b4",
    1.4,
  ]),
  ...body("M19 16L17 3L26 9L32 2L38 9L47 3L45 16Q32 12 19 16Z", "#edbe3c"),
  ["M18 25Q23 20 28 24M36 24Q41 20 46 25M19 31H28M36 31H45", INK, 2],
  ["M21 31a3 3.4 0 0 0 6 0ZM37 31a3 3.4 0 0 0 6 0Z", INK],
  ["M32 40Q26 36 22 42Q18 44 15 40Q16 50 32 44Q48 50 49 40Q46 44 42 42Q38 36 32 40Z", "#6b5560"],
  ["M29 51H35", INK, 2],
];

const GRANITE: Feature[] = [
  ...body(
    "M12 12L26 7L50 9L57 20L59 50L51 58H13L5 49L6 22Z",
    "#b99a94",
    [oval(15, 19, 1.5) + oval(47, 16, 1.8) + oval(11, 42, 1.6) + oval(52, 45, 1.5), "#5c4a48"],
    [oval(39, 14, 1.4) + oval(53, 36, 1.4) + oval(17, 52, 1.6) + oval(45, 53, 1.3), "#f0e2dc"],
  ),
  ["M27 8L30 14L26 18", INK, 1.5],
  ["M15 27L28 28M36 28L49 27", INK, 5],
  [oval(22, 34, 2.4) + oval(42, 34, 2.4), INK],
  ["M31 32L28 41H36M21 49Q32 46 43 49", INK, 2.2],
];

const JADE: Feature[] = [
  ...body("M9 6L24 16Q32 14 40 16L55 6Q58 22 56 34Q53 52 32 59Q11 52 8 34Q6 22 9 6Z", "#52b287", [
    "M13 14L20 19L13 25ZM51 14L44 19L51 25ZM32 20L35 25L32 30L29 25Z",
    "#21775a",
  ]),
  ["M14 31Q24 29 28 38Q17 40 14 31ZM50 31Q40 29 36 38Q47 40 50 31Z", "#fbf0b4"],
  [oval(22, 34.5, 1.7, 3.4) + oval(42, 34.5, 1.7, 3.4), INK],
  ["M13 30Q24 29 28 38M51 30Q40 29 36 38M24 48Q28 51 32 47Q36 51 40 48", INK, 2],
  ["M29 43H35L32 47Z", INK],
];

const DIAMOND: Feature[] = [
  ...body(
    "M16 8H48L61 23L32 60L3 23Z",
    "#b9e6f7",
    ["M16 8L21 23H3ZM32 8L43 23H21ZM48 8L61 23H43Z", "#ecfaff"],
    ["M61 23L32 60L49 23ZM3 23L32 60L15 23Z", "#7cc3e6"],
    ["M3 23H61", "#4c93bb", 1.4],
  ),
  ["M20 28L30 31Q23 37 20 28ZM44 28L34 31Q41 37 44 28Z", INK],
  ["M28 42Q33 43 37 40", INK, 2],
  ["M54 41L55.5 46L60 47.5L55.5 49L54 54L52.5 49L48 47.5L52.5 46Z", "#4c93bb"],
];

const FACES = [PEBBLE, CHALK, SLATE, FLINT, MARBLE, GRANITE, JADE, DIAMOND];

export function faceOf(level: number): readonly Feature[] {
  return FACES[level - 1] ?? PEBBLE;
}
