// Who will probably own each point when the drops end, and the marks that territory would get.

import { plus, saltire } from "../art/geometry.ts";
import { palettes } from "../art/palette.ts";
import { oval, type Pen, placed, rectangle } from "../art/pen.ts";
import type { Geometry } from "./geometry.ts";
import type { Owners, Scene } from "./scene.ts";

/** A point that leans less than this to either side is left bare. */
const OPEN = 0.15;

/** Each side's wash on a point that is sure to be its own. */
const SHADES = {
  white: { fill: "#ffffff", opacity: 0.42 },
  black: { fill: "#1b1d2b", opacity: 0.28 },
};

/** The shading `progress` of the way from one forecast to the next. */
export function ownersBetween(old: Owners = {}, next: Owners = {}, progress: number): Owners {
  const mixed = (square: string): [string, number] => [
    square,
    (old[square] ?? 0) * (1 - progress) + (next[square] ?? 0) * progress,
  ];
  return Object.fromEntries(Object.keys({ ...old, ...next }).map(mixed));
}

export function paintOwners(pen: Pen, geometry: Geometry, { owners = {} }: Scene): void {
  for (const [square, owner] of Object.entries(owners)) {
    const strength = (Math.abs(owner) - OPEN) / (1 - OPEN);
    if (strength <= 0) continue;
    const { fill, opacity } = SHADES[owner > 0 ? "white" : "black"];
    const { x, y } = geometry.corner(square);
    pen.within({ opacity: opacity * strength }, () =>
      pen.path(rectangle(x, y, geometry.cell), { fill }),
    );
  }
}

/** A stone to come is a small flat disc with its mark. */
export function paintTerritory(pen: Pen, geometry: Geometry, { territory = [] }: Scene): void {
  for (const { square, color, code } of territory) {
    const { body, orthogonal, diagonal } = palettes[color];
    const { x, y } = geometry.centre(square);
    const isWazir = code === "W";
    pen.within({ ...placed(x, y, geometry.cell / 100), opacity: 0.9 }, () => {
      pen.path(oval(0, 0, 20), { fill: body });
      pen.path((isWazir ? plus : saltire)(0, 0, 10), {
        stroke: isWazir ? orthogonal : diagonal,
        width: 5,
      });
    });
  }
}
