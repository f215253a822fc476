// The engine's units as the board takes them.

import { lookAlikes } from "../art/index.ts";
import type { Piece, Scene } from "../board/scene.ts";
import type { Catalogue } from "../engine/catalogue.ts";
import type { Diagram, Unit } from "../engine/index.ts";
import { type Language, language } from "../text/index.ts";
import { positionInWords } from "./narration.ts";

type Picture = Pick<Scene, "size" | "units" | "description" | "isRuled">;

/** The board tells a new position by a new array, so one position always gives the same. */
const known = new WeakMap<
  readonly Unit[],
  { picture: Picture; hasTags: boolean; language: Language }
>();

export function named(unit: Unit, catalogue: Catalogue): Piece {
  return { ...unit, ...catalogue.artOf(unit.code), name: catalogue.unitName(unit) };
}

/** With `hasTags`, pieces that could be taken for one another bear their codes. */
export function pictureOf(
  position: Pick<Diagram, "size" | "units" | "hands">,
  catalogue: Catalogue,
  hasTags = true,
): Picture {
  const { size, units } = position;
  const kept = known.get(units);
  if (kept?.hasTags === hasTags && kept.language === language) return kept.picture;

  const tagged = hasTags ? lookAlikes(units.map(({ code }) => code)) : [];
  const picture = {
    size,
    isRuled: catalogue.isShogi,
    units: units.map((unit) => ({ ...named(unit, catalogue), hasTag: tagged.includes(unit.code) })),
    description: positionInWords(position, catalogue),
  };
  known.set(units, { picture, hasTags, language });
  return picture;
}
