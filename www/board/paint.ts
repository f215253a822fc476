import type { Geometry } from "./geometry.ts";
import { paintHomes, paintOverUnits, paintUnderUnits } from "./marks.ts";
import type { Motion } from "./motion.ts";
import type { Scene } from "./scene.ts";
import { paintInscription, paintShape } from "./shapes.ts";
import { withinCrop } from "./surface.ts";
import { paintOwners, paintTerritory } from "./territory.ts";
import { type BoardPen, paintUnitAt, paintUnits } from "./units.ts";

/** All of a scene that lies on the empty board, `elapsed` milliseconds into a motion. */
export function paintScene(
  pen: BoardPen,
  geometry: Geometry,
  scene: Scene,
  motion?: Motion,
  elapsed = 0,
): void {
  const { marks, ghosts = [] } = scene;
  const isBare = (square: string): boolean => !ghosts.some((ghost) => ghost.square === square);
  const units = scene.units.filter(({ square }) => geometry.squareAt(geometry.centre(square)));
  paintHomes(pen, geometry, scene);
  withinCrop(pen, geometry, () => {
    paintOwners(pen, geometry, scene);
    paintUnderUnits(pen, geometry, scene);
    paintTerritory(pen, geometry, scene);
    paintUnits(pen, geometry, { ...scene, units }, motion, elapsed);
    paintOverUnits(pen, geometry, {
      ...scene,
      marks: { ...marks, target: marks.target?.filter(isBare), move: marks.move?.filter(isBare) },
    });
    paintDrawings(pen, geometry, scene);
    for (const ghost of ghosts)
      paintUnitAt(pen, geometry, ghost, geometry.centre(ghost.square), scene.faded ? 0.95 : 0.6);
  });
}

/** Arrows, rings and labels. */
export function paintDrawings(pen: BoardPen, geometry: Geometry, scene: Scene): void {
  const { units, shapes = [], inscriptions = [] } = scene;
  for (const shape of shapes) paintShape(pen, geometry, shape);
  for (const inscription of inscriptions) {
    const isOnUnit = units.some(({ square }) => square === inscription.square);
    paintInscription(pen, geometry, inscription, isOnUnit || inscription.isAside === true);
  }
}
