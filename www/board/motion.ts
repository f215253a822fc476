// Animation, derived from the units before and after.

import type { Piece, Scene } from "./scene.ts";

export interface Motion {
  /** Units of the new scene that glide in, each with the squares that it passes on its way. */
  gliding: ReadonlyMap<string, readonly string[]>;
  /** Units of the new scene that swell into place. */
  appearing: ReadonlySet<string>;
  /** Units of the old scene that fade, drawn towards what they become. */
  vanishing: readonly { unit: Piece; into: string }[];
}

const identity = ({ square, color, code, wazirs, ferzes }: Piece): string =>
  [square, color, code, wazirs, ferzes].join();

function without(units: readonly Piece[], others: readonly Piece[]): Piece[] {
  const known = new Set(others.map(identity));
  return units.filter((unit) => !known.has(identity(unit)));
}

/** A two-leg move bends where its first leg ends, also when it is taken back. */
function pathOf(from: string, to: string, scenes: readonly Scene[]): string[] {
  const ends = [from, to];
  const via = scenes
    .map(({ moved }) => moved)
    .find((moved) => moved && ends.includes(moved.from) && ends.includes(moved.to ?? ""))?.via;
  return via ? [from, via, to] : ends;
}

export function motionBetween(before: Scene, after: Scene): Motion | undefined {
  const gone = without(before.units, after.units);
  const come = without(after.units, before.units);
  if (gone.length + come.length === 0) return undefined;
  const gliding = new Map<string, string[]>();
  const appearing = new Set<string>();

  for (const unit of come) {
    const index = gone.findIndex(
      ({ color, code }) => color === unit.color && code === unit.code && code !== "pile",
    );
    const [origin] = index < 0 ? [] : gone.splice(index, 1);
    if (!origin) appearing.add(unit.square);
    // A unit that was carried by hand has already arrived.
    else if (origin.square !== before.carried)
      gliding.set(unit.square, pathOf(origin.square, unit.square, [after, before]));
  }
  const built = come.filter(({ square }) => appearing.has(square));
  const result = built.length === 1 ? built[0] : undefined;
  const vanishing = gone.map((unit) => ({
    unit,
    into: result?.color === unit.color ? result.square : unit.square,
  }));
  return { gliding, appearing, vanishing };
}
