// A still as SVG: the board, the stands of shogi, and the caption.

import { placed, rectangle } from "../art/pen.ts";
import { Geometry } from "../board/geometry.ts";
import { paintScene } from "../board/paint.ts";
import { DEFAULT_COLORS, paintSurface } from "../board/surface.ts";
import { opposite } from "../engine/words.ts";
import { type Still, wholeOption } from "./still.ts";
import { SvgPen } from "./svg-pen.ts";
import { wrapped } from "./wrap.ts";

export const PAPER = "#fffdf7";
export const TEXT = "#2a241c";
/** A file that would be larger has its pieces drawn plainly. */
const MAX_FILE_BYTES = 60_000;

/** The room that is kept around a board. All frames of a GIF have the same. */
export interface Margins {
  hasStands: boolean;
  captionLines: number;
}

const captionSize = (width: number): number => Math.round(Math.max(12, width / 32));

function captionOf({ caption }: Still, width: number): string[] {
  return wrapped(caption, (0.94 * width) / captionSize(width));
}

export function marginsFor(stills: readonly Still[], width: number): Margins {
  return {
    hasStands: stills.some(({ hands }) => hands),
    captionLines: Math.max(...stills.map((still) => captionOf(still, width).length)),
  };
}

export function checkWidth(width: number): number {
  return wholeOption("width", width, 100, 4000);
}

/** The SVG to save as a file: drawn plainly if it would otherwise be too large. */
export function smallSvg(still: Still, width = 760): string {
  const rich = svgOf(still, width);
  return new Blob([rich]).size < MAX_FILE_BYTES ? rich : svgOf(still, width, undefined, true);
}

export function svgOf(
  still: Still,
  width: number,
  { hasStands, captionLines } = marginsFor([still], checkWidth(width)),
  isPlain = false,
): string {
  const { scene, hands = [], catalogue, caption } = still;
  const pen = new SvgPen(isPlain);
  const geometry = new Geometry(width, scene, 1);
  const size = captionSize(width);
  const stand = hasStands ? Math.round(width / 11) : 0;
  const foot = geometry.height + 2 * stand;
  const height = foot + (captionLines && Math.round(size * (1.35 * captionLines + 0.9)));

  pen.path(rectangle(0, 0, width, height), { fill: PAPER });
  pen.path(rectangle(0, 0, width, foot), { fill: DEFAULT_COLORS.wood });
  pen.within(placed(0, stand), () => {
    paintSurface(pen, geometry, DEFAULT_COLORS, scene);
    paintScene(pen, geometry, scene);
  });
  for (const side of hasStands ? [opposite(scene.orientation), scene.orientation] : []) {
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
  return pen.finish(width, height, `${caption} ${scene.description}`.trim());
}
