// Animation, derived from the units before and after.

import type { Unit } from "../engine/index.ts";

export interface Motion {
  /** Units of the new scene that glide in from another square. */
  gliding: ReadonlyMap<string, string>;
  /** Units of the new scene that swell into place. */
  appearing: ReadonlySet<string>;
  /** Units of the old scene that fade, drawn towards what they become. */
  vanishing: readonly { unit: Unit; into: string }[];
}

const identity = ({ square, color, code, wazirs, ferzes }: Unit): string =>
  [square, color, code, wazirs, ferzes].join();

function without(units: readonly Unit[], others: readonly Unit[]): Unit[] {
  const known = new Set(others.map(identity));
  return units.filter((unit) => !known.has(identity(unit)));
}

/** `dropped` is the square of a unit that was carried by hand, and so has already arrived. */
export function motionBetween(
  before: readonly Unit[],
  after: readonly Unit[],
  dropped?: string,
): Motion | undefined {
  const [gone, come] = [without(before, after), without(after, before)];
  if (gone.length + come.length === 0) return undefined;
  const gliding = new Map<string, string>();
  const appearing = new Set<string>();

  for (const unit of come) {
    const index = gone.findIndex(
      ({ color, code }) => color === unit.color && code === unit.code && code !== "pile",
    );
    const [origin] = index < 0 ? [] : gone.splice(index, 1);
    if (!origin) appearing.add(unit.square);
    else if (origin.square !== dropped) gliding.set(unit.square, origin.square);
  }
  const built = come.filter(({ square }) => appearing.has(square));
  const result = built.length === 1 ? built[0] : undefined;
  const vanishing = gone.map((unit) => ({
    unit,
    into: result?.color === unit.color ? result.square : unit.square,
  }));
  return { gliding, appearing, vanishing };
}
