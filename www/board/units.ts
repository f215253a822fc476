import type { Geometry, Point } from "./geometry.ts";
import { along } from "./geometry.ts";
import type { Motion } from "./motion.ts";
import type { Piece, Scene } from "./scene.ts";
import { spriteOf } from "./sprites.ts";

const easeOut = (progress: number): number => 1 - (1 - progress) ** 3;

export function paintUnitAt(
  context: CanvasRenderingContext2D,
  { cell, flipped }: Geometry,
  unit: Piece,
  centre: Point,
  opacity = 1,
  scale = 1,
): void {
  const side = cell * scale;
  const sprite = spriteOf({ ...unit, facesDown: (unit.color === "white") === flipped }, cell);
  context.globalAlpha = opacity;
  context.drawImage(sprite, centre.x - side / 2, centre.y - side / 2, side, side);
  context.globalAlpha = 1;
}

/** Paints a scene's units, `progress` of the way through a motion. */
export function paintUnits(
  context: CanvasRenderingContext2D,
  geometry: Geometry,
  scene: Scene,
  motion: Motion | undefined,
  progress: number,
): void {
  const eased = easeOut(progress);
  // Each leg slows towards its end, so that the eye sees the bend.
  const onPath = (path: readonly string[]): Point => {
    const travelled = progress * (path.length - 1);
    const [from = "", to = from] = path.slice(Math.floor(travelled));
    return along(geometry.centre(from), geometry.centre(to), easeOut(travelled % 1));
  };

  for (const { unit, into } of motion?.vanishing ?? []) {
    paintUnitAt(
      context,
      geometry,
      unit,
      onPath([unit.square, into]),
      1 - progress,
      1 - 0.3 * eased,
    );
  }
  const isGliding = (unit: Piece): number => Number(motion?.gliding.has(unit.square) ?? false);
  for (const unit of scene.units.toSorted(
    (first, second) => isGliding(first) - isGliding(second),
  )) {
    const { square } = unit;
    const centre = onPath(motion?.gliding.get(square) ?? [square]);
    if (motion?.appearing.has(square)) {
      paintUnitAt(context, geometry, unit, centre, eased, 1.25 - 0.25 * eased);
    } else if (!scene.ghosts?.some((ghost) => ghost.square === square)) {
      const isFaint = scene.carried === square || scene.faded?.includes(square);
      paintUnitAt(context, geometry, unit, centre, isFaint ? 0.35 : 1);
    }
  }
}
