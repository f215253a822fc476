// The shogi set: wedges that point at the opponent. The kanji are strokes, so no font is needed.

import { lettering } from "./lettering.ts";
import type { SideColor } from "./palette.ts";
import { type Pen, placed } from "./pen.ts";

/** What a wedge bears. */
export type Face = "kanji" | "moves" | "letters";

/** A kanji in a box of 100; how large its wedge is; and its steps and slides, as on a numeric keypad. */
type Wedge = readonly [kanji: string, size: number, steps: string, slides?: string];

const KING = "M14 12H86M20 50H80M6 90H94M50 12V90";
const ROOF = "M50 3Q34 28 4 44M50 6Q68 28 96 42";
const GOLD_STEPS = "789462";

/** `J` stands for the knight's two jumps. */
export const WEDGES: Record<string, Wedge> = {
  K: [KING, 1, "12346789"],
  FU: [
    "M50 4V40M50 20H78M26 16V40M6 40H94M50 42V70L42 68M30 52 14 68M68 50 88 64M74 66Q60 90 18 97",
    0.86,
    "8",
  ],
  KY: [
    "M74 5Q50 13 24 13M8 27H92M50 11V50M48 28Q34 46 6 55M52 28Q66 46 94 54M28 97V61H72V97M28 78H72M28 94H72",
    0.89,
    "",
    "8",
  ],
  KE: [
    "M3 30H39M21 5V97M21 32Q16 54 2 68M24 44 36 56M50 22H92M71 5V44M46 44H97M50 70H92M71 56V92M42 92H99",
    0.92,
    "J",
  ],
  GI: [
    "M23 4Q16 22 2 34M24 8 41 23M12 36H35M4 53H41M23 36V87M8 64 11 77M38 63 34 74M3 93 42 84M70 86 55 93V10H89V48H55M55 29H89M68 50Q76 80 98 93M95 59 81 69",
    0.95,
    "78913",
  ],
  KI: [`${ROOF}M30 41H70M16 60H84M50 41V93M26 70 32 83M75 69 68 83M7 93H93`, 0.95, GOLD_STEPS],
  KA: [
    "M40 3Q30 20 10 32M36 14H68L56 32M11 97Q24 86 24 68V33H82V90Q82 97 68 95M24 52H82M24 71H82M53 33V71",
    0.98,
    "",
    "1379",
  ],
  HI: [
    "M10 9H62Q64 36 88 42L96 35M89 9 72 19 92 25M3 55H64Q66 88 88 96L97 86M92 57 74 67 93 74M37 23 9 35M24 31V62Q24 84 8 96M45 22V97",
    0.98,
    "",
    "2468",
  ],
  TO: ["M32 8 42 46M78 30Q22 50 22 74Q22 92 52 92Q68 92 82 89", 0.86, GOLD_STEPS],
  NY: [
    "M8 22H92M50 3V54M48 24Q34 44 6 55M52 24Q66 44 94 54M26 97V66H74V97M26 92H74",
    0.89,
    GOLD_STEPS,
  ],
  NK: ["M18 21H82M50 4V44M7 44H93M18 72H82M50 57V94M5 94H95", 0.92, GOLD_STEPS],
  NG: [`${ROOF}M26 45H74M22 68H78M50 45V93M9 93H91`, 0.95, GOLD_STEPS],
  UM: [
    "M84 7H24V62H90Q90 96 73 95M24 25H78M24 43H78M52 7V62M14 76 7 93M30 77 32 92M47 76 51 89M64 74 69 83",
    0.98,
    "2468",
    "1379",
  ],
  RY: [
    "M50 1V13M18 14H82M34 17 38 31M66 17 62 31M6 33H94M22 80V47H78V78H22M22 62H78M49 47V88Q49 97 60 97H88L95 88",
    0.98,
    "1379",
    "2468",
  ],
};

const PROMOTED = ["TO", "NY", "NK", "NG", "UM", "RY"];
const OUTLINE = "M50 3 80 14 91 95H9L20 14Z";
/** The sides differ a little in wood, for lists in which no wedge points. */
const WOODS = { white: ["#fff6dc", "#f6dfa6"], black: ["#f3d296", "#e2b368"] } as const;
const INK = "#1d1712";
const RED = "#b3150c";

/** A dot for each step, and an arrow for each slide, about the point 0,0. */
function movesOf([, , steps, slides = ""]: Wedge): [dots: string, arrows: string] {
  const toward = (key: string): [number, number] => [
    ((Number(key) - 1) % 3) - 1,
    1 - Math.floor((Number(key) - 1) / 3),
  ];
  const dot = (key: string): string =>
    key === "J" ? "M-15-25h.1M15-25h.1" : `M${toward(key).map((unit) => 19 * unit)}h.1`;
  const arrow = (key: string): string => {
    const [x, y] = toward(key);
    const [reach, barb] = x && y ? [22, 5] : [26, 7];
    const tip = `${reach * x} ${reach * y}`;
    return `M0 0L${tip}l${barb * (y - x)} ${barb * (-x - y)}M${tip}l${barb * (-x - y)} ${barb * (x - y)}`;
  };
  const stem = steps === "J" ? "M0 14V-6L-15-25M0-6 15-25" : "M0 0h.1";
  return [[...steps].map(dot).join(""), stem + [...slides].map(arrow).join("")];
}

/** Paints into the 100 x 100 box, which will cover `pixels` device pixels. */
export function paintWedge(
  pen: Pen,
  {
    code,
    color,
    facesDown,
    face = "kanji",
  }: { code: string; color: SideColor; facesDown?: boolean; face?: Face | undefined },
  wedge: Wedge,
  pixels: number,
): void {
  const stroke = PROMOTED.includes(code) ? RED : INK;
  const [kanji, size] = wedge;
  const scale = (facesDown ? -1 : 1) * size;
  pen.within(placed(50 - 50 * scale, 50 - 50 * scale, scale), () => {
    pen.path(OUTLINE, { fill: { from: [0, 0], to: [30, 100], colors: WOODS[color] } });
    pen.path(OUTLINE, { stroke: "#4a3212", width: Math.max(2, 90 / pixels) });
    if (face === "moves") {
      const [dots, arrows] = movesOf(wedge);
      pen.within(placed(50, 56), () => {
        pen.path(dots, { stroke, width: 12.5 });
        pen.path(arrows, { stroke, width: 5 });
      });
    } else if (face === "letters") {
      // Letters are read the right way up, whoever owns them.
      const upright = Math.sign(scale) * 1.15;
      pen.within(placed(50 - 50 * upright, 56, upright), () =>
        pen.path(lettering(code, -12), { stroke, width: 5.5 }),
      );
    } else {
      // The first player's king is the jewelled one.
      const strokes = code === "K" && color === "white" ? `${KING}M68 64 80 76` : kanji;
      pen.within({ matrix: [0.56, 0, 0, 0.62, 22, 25] }, () =>
        pen.path(strokes, { stroke, width: pixels < 30 ? 10 : 8.5 }),
      );
    }
  });
}
