// A still as SVG: the board, the stands of shogi, and the caption.

import { placed, rectangle } from "../art/pen.ts";
import { Geometry } from "../board/geometry.ts";
import { paintScene } from "../board/paint.ts";
import type { Scene } from "../board/scene.ts";
import { DEFAULT_COLORS, paintSurface } from "../board/surface.ts";
import type { BoardPen } from "../board/units.ts";
import { opposite } from "../engine/words.ts";
import { type Still, wholeOption } from "./still.ts";
import { SvgPen } from "./svg-pen.ts";
import { wrapped } from "./wrap.ts";

export const PAPER = "#fffdf7";
export const TEXT = "#2a241c";
/** A file that would be larger has its pieces drawn plainly. */
const MAX_FILE_BYTES = 60_000;

/** Where the parts of a picture lie. All frames of a GIF have the same. */
export interface Layout {
  width: number;
  height: number;
  geometry: Geometry;
  /** The height of each of the stands above and below the board, and where the lower one ends. */
  stand: number;
  foot: number;
}

const captionSize = (width: number): number => Math.round(Math.max(12, width / 32));

function captionOf({ caption }: Still, width: number): string[] {
  return wrapped(caption, (0.94 * width) / captionSize(width));
}

/** A layout with room for the stands and the caption of each of these stills. */
export function layoutFor(stills: Iterable<Still>, width: number): Layout {
  wholeOption("width", width, 100, 4000);
  let geometry: Geometry | undefined;
  let stand = 0;
  let captionLines = 0;
  for (const still of stills) {
    geometry ??= new Geometry(width, still.scene, 1);
    if (still.hands) stand = Math.round(width / 11);
    captionLines = Math.max(captionLines, captionOf(still, width).length);
  }
  if (!geometry) throw new RangeError("stills");
  const foot = geometry.height + 2 * stand;
  const caption = captionLines && Math.round(captionSize(width) * (1.35 * captionLines + 0.9));
  return { width, height: foot + caption, geometry, stand, foot };
}

/** The SVG to save as a file: drawn plainly if it would otherwise be too large. */
export function smallSvg(still: Still, width = 760): string {
  const rich = svgOf(still, width);
  return new Blob([rich]).size < MAX_FILE_BYTES ? rich : svgOf(still, width, true);
}

export function svgOf(still: Still, width: number, isPlain = false): string {
  const { scene, caption } = still;
  const layout = layoutFor([still], width);
  const pen = new SvgPen(isPlain);
  paintGround(pen, layout, scene);
  pen.within(placed(0, layout.stand), () => paintScene(pen, layout.geometry, scene));
  paintMargins(pen, layout, still);
  return pen.finish(width, layout.height, `${caption} ${scene.description}`.trim());
}

/** The paper and the empty board. */
export function paintGround(pen: BoardPen, layout: Layout, scene: Scene): void {
  const { width, height, geometry, stand, foot } = layout;
  pen.path(rectangle(0, 0, width, height), { fill: PAPER });
  pen.path(rectangle(0, 0, width, foot), { fill: DEFAULT_COLORS.wood });
  pen.within(placed(0, stand), () => paintSurface(pen, geometry, DEFAULT_COLORS, scene));
}

/** The stands and the caption. */
export function paintMargins(pen: BoardPen, layout: Layout, still: Still): void {
  const { width, geometry, stand, foot } = layout;
  const { scene, hands = [], catalogue } = still;
  const size = captionSize(width);
  for (const side of stand > 0 ? [opposite(scene.orientation), scene.orientation] : []) {
    const facesDown = side !== scene.orientation;
    const held = hands.filter(({ color }) => color === side);
    const top = facesDown ? 0 : foot - stand;
    const pitch = Math.min(1.45 * stand, width / (held.length + 0.5));
    pen.path(rectangle(0, top, width, stand), { fill: "#5a300024" });
    for (const [index, { code, count }] of held.entries()) {
      const figure = {
        ...catalogue.artOf(code),
        color: side,
        facesDown,
        wazirs: 0,
        ferzes: 0,
      };
      const x = geometry.margin + index * pitch;
      pen.figure(figure, x, top + 0.05 * stand, 0.9 * stand);
      const type = { size: stand * 0.36, fill: TEXT, isBold: true, starts: true };
      if (count > 1) pen.text(String(count), x + 0.88 * stand, top + 0.72 * stand, type);
    }
  }
  for (const [index, line] of captionOf(still, width).entries())
    pen.text(line, width / 2, foot + size * (1.1 + 1.35 * index), { size, fill: TEXT });
}
