// The engine's units as the board takes them.

import type { Piece, Scene } from "../board/scene.ts";
import type { Catalogue } from "../engine/catalogue.ts";
import type { Diagram, Unit } from "../engine/index.ts";
import { positionInWords } from "./narration.ts";

type Picture = Pick<Scene, "size" | "units" | "description" | "isRuled">;

/** The board tells a new position by a new array, so one position always gives the same. */
const known = new WeakMap<readonly Unit[], Picture>();

export function named(unit: Unit, catalogue: Catalogue): Piece {
  return { ...unit, ...catalogue.artOf(unit.code), name: catalogue.unitName(unit) };
}

export function pictureOf(
  position: Pick<Diagram, "size" | "units" | "hands">,
  catalogue: Catalogue,
): Picture {
  const { size, units } = position;
  const picture = known.get(units) ?? {
    size,
    isRuled: catalogue.isShogi,
    units: units.map((unit) => named(unit, catalogue)),
    description: positionInWords(position, catalogue),
  };
  known.set(units, picture);
  return picture;
}
