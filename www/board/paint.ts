import type { Geometry } from "./geometry.ts";
import { paintOverUnits, paintUnderUnits } from "./marks.ts";
import type { Motion } from "./motion.ts";
import type { Scene } from "./scene.ts";
import { paintInscription, paintShape } from "./shapes.ts";
import { withinCrop } from "./surface.ts";
import { type BoardPen, paintUnitAt, paintUnits } from "./units.ts";

/** All of a scene that lies on the empty board, `progress` of the way through a motion. */
export function paintScene(
  pen: BoardPen,
  geometry: Geometry,
  scene: Scene,
  motion?: Motion,
  progress = 1,
): void {
  const { marks, units, ghosts = [], shapes = [], inscriptions = [] } = scene;
  const isBare = (square: string): boolean => !ghosts.some((ghost) => ghost.square === square);
  withinCrop(pen, geometry, () => {
    paintUnderUnits(pen, geometry, scene);
    paintUnits(pen, geometry, scene, motion, progress);
    paintOverUnits(pen, geometry, {
      ...scene,
      marks: { ...marks, target: marks.target?.filter(isBare), move: marks.move?.filter(isBare) },
    });
    for (const shape of shapes) paintShape(pen, geometry, shape);
    for (const inscription of inscriptions) {
      const isOnUnit = units.some(({ square }) => square === inscription.square);
      paintInscription(pen, geometry, inscription, isOnUnit);
    }
    for (const ghost of ghosts)
      paintUnitAt(pen, geometry, ghost, geometry.centre(ghost.square), scene.faded ? 0.95 : 0.6);
  });
}
