import type { Emblem } from "./emblem.ts";
import { horses } from "./horses.ts";
import { jumpers } from "./jumpers.ts";
import type { Drawing } from "./layers.ts";
import { ownPiece } from "./own-piece.ts";
import { paintPiece } from "./paint-piece.ts";
import { palettes } from "./palette.ts";
import { type Pen, placed } from "./pen.ts";
import { staunton } from "./staunton.ts";
import { paintAtom, paintPile } from "./stones.ts";
import { paintTag } from "./tag.ts";
import { type Face, paintWedge, WEDGES } from "./wedges.ts";

export { CanvasPen } from "./canvas-pen.ts";
export { type Emblem, emblemOf } from "./emblem.ts";
export type { Face };

export type PieceSet = (code: string) => Drawing;

export interface Figure {
  color: "white" | "black";
  /** A catalogue code such as "ZG", or "pile". */
  code: string;
  /** The counts matter only for piles. */
  wazirs: number;
  ferzes: number;
  /** Only an own piece has one, and is drawn from it. */
  emblem?: Emblem | undefined;
  /** Whether its forward is down the screen. */
  facesDown?: boolean;
  /** Set for the king of the shogi set, which shares its code with that of chess. */
  isShogi?: boolean | undefined;
  face?: Face | undefined;
  /** Whether its picture bears its code. */
  hasTag?: boolean;
  /** Another set's drawing for a code, in place of the picture. */
  set?: PieceSet | undefined;
}

const drawings = new Map<string, Drawing>(Object.entries({ ...staunton, ...horses, ...jumpers }));

/** Whether it is drawn as a stone, or as a pile of them. */
export function isStone({ code }: Pick<Figure, "code">): boolean {
  return ["W", "F", "pile"].includes(code);
}

/** Whether it is drawn as a shogi piece. */
export function isWedge({ code, isShogi }: Pick<Figure, "code" | "isShogi">): boolean {
  return code === "K" ? isShogi === true : Object.hasOwn(WEDGES, code);
}

/** Those of these codes that need a tag: horses' heads, if there are several kinds. The Knight's is known. */
export function lookAlikes(codes: readonly string[]): string[] {
  const present = Object.keys(horses).filter((code) => codes.includes(code));
  return present.length > 1 ? present.filter((code) => code !== "N") : [];
}

/** Paints into the square from 0,0 to size,size, in device pixels. Throws if it has no drawing. */
export function paintUnit(pen: Pen, figure: Figure, size: number): void {
  const { code, wazirs, ferzes, emblem, facesDown = false, set } = figure;
  const picture = emblem ? ownPiece(code, emblem, facesDown) : drawings.get(code);
  const wedge = isWedge(figure) ? WEDGES[code] : undefined;
  if (!picture && !wedge && !isStone(figure)) throw new Error(`No drawing for "${code}"`);
  const drawing = picture && set ? set(code) : picture;
  const palette = palettes[figure.color];
  pen.within(placed(0, 0, size / 100), () => {
    if (wedge) paintWedge(pen, figure, wedge, size);
    else if (drawing) paintPiece(pen, drawing, palette, size);
    else if (code === "W" || code === "F") paintAtom(pen, code, palette, size);
    else paintPile(pen, wazirs, ferzes, palette, size);
    if (figure.hasTag && !set) paintTag(pen, code);
  });
}

/** Alike for figures that look alike. One code may stand for different own pieces in two games. */
export function keyOf(figure: Figure): string {
  const { color, code, wazirs, ferzes, emblem, facesDown, hasTag = false } = figure;
  const variant =
    code === "pile" ? [wazirs, ferzes] : emblem && [facesDown, JSON.stringify(emblem)];
  return [color, code, variant, hasTag, isWedge(figure) && Number(facesDown)].join();
}
