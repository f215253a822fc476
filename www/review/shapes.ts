import type { Brush, Shape } from "../board/scene.ts";
import type { Played } from "../engine/index.ts";

/** An arrow for a move, and otherwise a ring on each square that the action uses or fills. */
export function shapesOf({ moved, placed, used }: Played, brush: Brush): Shape[] {
  if (moved) return [{ ...moved, brush }];
  return [...used, ...placed].map(({ square }) => ({ from: square, brush }));
}

/** Of two shapes in one place, the later is shown. */
export function topmost(shapes: readonly Shape[]): Shape[] {
  return [...new Map(shapes.map((shape) => [`${shape.from} ${shape.to}`, shape])).values()];
}
