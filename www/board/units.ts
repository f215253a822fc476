import type { Figure } from "../art/index.ts";
import type { Pen } from "../art/pen.ts";
import type { Geometry, Point } from "./geometry.ts";
import { along } from "./geometry.ts";
import { type Motion, progressOf } from "./motion.ts";
import type { Piece, Scene } from "./scene.ts";

/** A board has many units of few kinds, so its pens paint a kind once and repeat it. */
export interface BoardPen extends Pen {
  /** Paints a unit with its top left corner at x,y. */
  figure(figure: Figure, x: number, y: number, pixels: number, scale?: number): void;
}

const easeOut = (progress: number): number => 1 - (1 - progress) ** 3;

export function paintUnitAt(
  pen: BoardPen,
  { cell, flipped }: Geometry,
  unit: Piece,
  centre: Point,
  opacity = 1,
  scale = 1,
): void {
  const side = cell * scale;
  const figure = { ...unit, facesDown: (unit.color === "white") === flipped };
  const paint = (): void =>
    pen.figure(figure, centre.x - side / 2, centre.y - side / 2, cell, scale);
  if (opacity === 1) paint();
  else pen.within({ opacity }, paint);
}

/** Each leg slows towards its end, so that the eye sees the bend. */
function onPath(geometry: Geometry, path: readonly string[], progress: number): Point {
  const travelled = progress * (path.length - 1);
  const [from = "", to = from] = path.slice(Math.floor(travelled));
  return along(geometry.centre(from), geometry.centre(to), easeOut(travelled % 1));
}

function isFaint({ carried, faded, marks }: Scene, square: string): boolean {
  return [carried, ...(faded ?? []), ...(marks.doomed ?? [])].includes(square);
}

/** Paints a scene's units, `elapsed` milliseconds into a motion. */
export function paintUnits(
  pen: BoardPen,
  geometry: Geometry,
  scene: Scene,
  motion: Motion | undefined,
  elapsed: number,
): void {
  for (const { unit, into, travel, fade } of motion?.vanishing ?? []) {
    const centre = onPath(geometry, [unit.square, into], progressOf(travel, elapsed));
    const faded = progressOf(fade, elapsed);
    paintUnitAt(pen, geometry, unit, centre, 1 - faded, 1 - 0.3 * easeOut(faded));
  }
  const isGliding = (unit: Piece): number => Number(motion?.gliding.has(unit.square) ?? false);
  for (const unit of scene.units.toSorted(
    (first, second) => isGliding(first) - isGliding(second),
  )) {
    const { square } = unit;
    const span = motion?.spans.get(square);
    const progress = span ? progressOf(span, elapsed) : 1;
    const centre = onPath(geometry, motion?.gliding.get(square) ?? [square], progress);
    if (motion?.appearing.has(square)) {
      const eased = easeOut(progress);
      paintUnitAt(pen, geometry, unit, centre, eased, 1.25 - 0.25 * eased);
    } else if (!scene.ghosts?.some((ghost) => ghost.square === square)) {
      paintUnitAt(pen, geometry, unit, centre, isFaint(scene, square) ? 0.35 : 1);
    }
  }
}
