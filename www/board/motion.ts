// Animation, derived from the units before and after.

import type { Piece, Placed, Scene } from "./scene.ts";

export interface Motion {
  /** Units of the new scene that glide in, each with the squares that it passes on its way. */
  gliding: ReadonlyMap<string, readonly string[]>;
  /** Units of the new scene that swell into place. */
  appearing: ReadonlySet<string>;
  /** Units of the old scene that fade, drawn towards what they become. */
  vanishing: readonly { unit: Piece; into: string }[];
  /** Whether whole armies move, so that the eye needs longer. */
  isLineUp: boolean;
}

const identity = ({ square, color, code, wazirs, ferzes }: Placed): string =>
  [square, color, code, wazirs, ferzes].join();

function without<Unit extends Placed>(units: readonly Unit[], others: readonly Placed[]): Unit[] {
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

/** The ways of a line-up, forward or back. Two rooks look alike, so they cannot be guessed. */
function lineUpBetween(before: Scene, after: Scene): NonNullable<Scene["linedUp"]> {
  if (before.awaitsLineUp) return after.linedUp ?? [];
  const undone = after.awaitsLineUp ? (before.linedUp ?? []) : [];
  const back = undone.map((unit) => ({ ...unit, square: unit.from, from: unit.square }));
  // A piece has nowhere to go back to if its building is undone too.
  return without(back, without(back, after.units));
}

export function motionBetween(before: Scene, after: Scene): Motion | undefined {
  const arrived = lineUpBetween(before, after);
  const departed = arrived.map((unit) => ({ ...unit, square: unit.from }));
  const old = without(before.units, departed);
  const now = without(after.units, arrived);
  const gone = without(old, now);
  const come = without(now, old);
  if (gone.length + come.length + arrived.length === 0) return undefined;
  const gliding = new Map(arrived.map(({ from, square }) => [square, [from, square]]));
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
  return { gliding, appearing, vanishing, isLineUp: arrived.length > 0 };
}
