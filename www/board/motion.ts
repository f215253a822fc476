// Animation, derived from the units before and after.

import type { Piece, Placed, Scene } from "./scene.ts";
import { stepsBetween } from "./squares.ts";

/** A stretch of a motion, in milliseconds from its start. */
export type Span = readonly [start: number, end: number];

/** A unit of the old scene that fades, drawn towards what it becomes. */
interface Vanishing {
  unit: Piece;
  into: string;
  travel: Span;
  fade: Span;
}

export interface Motion {
  /** Units of the new scene that glide in, each with the squares that it passes on its way. */
  gliding: Map<string, readonly string[]>;
  /** Units of the new scene that swell into place. */
  appearing: Set<string>;
  /** When each of those glides or appears. */
  spans: Map<string, Span>;
  vanishing: Vanishing[];
}

/** The time for a unit to appear, and for each leg of a move. */
const STEP_MS = 220;
const AT_ONCE: Span = [0, STEP_MS];

/** The line-up shows one thing at a time. */
const LINE_UP = {
  piecesGlide: [200, 1200],
  stonesGlide: [1350, 2050],
  stonesTurn: [2050, 2500],
  undone: [0, 600],
} as const satisfies Record<string, Span>;

/** Territory fills after the last stone has landed, in a wave outward from each side's stones. */
const TERRITORY = { waveStart: 350, waveMs: 900, stoneMs: 400 };

const identity = ({ square, color, code, wazirs, ferzes }: Placed): string =>
  [square, color, code, wazirs, ferzes].join();

function without<Unit extends Placed>(units: readonly Unit[], others: readonly Placed[]): Unit[] {
  const known = new Set(others.map(identity));
  return units.filter((unit) => !known.has(identity(unit)));
}

function among<Unit extends Placed>(units: readonly Unit[], others: readonly Placed[]): Unit[] {
  return without(units, without(units, others));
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
  return among(back, after.units);
}

/** Each pawn comes from the nearest leftover stone of its side. The other stones fade. */
function turnIntoPawns(motion: Motion, stones: readonly Piece[], pawns: readonly Piece[]): void {
  const { stonesGlide: travel, stonesTurn } = LINE_UP;
  const pairs = pawns.flatMap((pawn) =>
    stones
      .filter(({ color }) => color === pawn.color)
      .map((stone) => ({ stone, pawn, steps: stepsBetween(stone.square, pawn.square) })),
  );
  const targets = new Map<Piece, string>();
  const served = new Set<Piece>();
  for (const { stone, pawn } of pairs.sort((first, second) => first.steps - second.steps)) {
    if (targets.has(stone) || served.has(pawn)) continue;
    targets.set(stone, pawn.square);
    served.add(pawn);
  }
  for (const unit of stones) {
    const into = targets.get(unit);
    motion.vanishing.push({
      unit,
      into: into ?? unit.square,
      travel,
      fade: into ? stonesTurn : travel,
    });
  }
  for (const { square } of pawns) {
    motion.appearing.add(square);
    motion.spans.set(square, stonesTurn);
  }
}

function fillTerritory(motion: Motion, filled: readonly Piece[], stones: readonly Piece[]): void {
  const depths = filled.map(({ square, color }) => {
    const own = stones.filter((stone) => stone.color === color);
    const steps = own.map((stone) => stepsBetween(stone.square, square));
    return own.length > 0 ? Math.min(...steps) : 1;
  });
  const deepest = Math.max(...depths);
  for (const [index, { square }] of filled.entries()) {
    const start = TERRITORY.waveStart + (TERRITORY.waveMs * ((depths[index] ?? 1) - 1)) / deepest;
    motion.appearing.add(square);
    motion.spans.set(square, [start, start + TERRITORY.stoneMs]);
  }
}

/** Moves, drops, captures and builds: a unit that has gone and come again has moved. */
function exchange(motion: Motion, gone: Piece[], come: Piece[], before: Scene, after: Scene): void {
  const placed: Piece[] = [];
  for (const unit of come) {
    const index = gone.findIndex(
      ({ color, code }) => color === unit.color && code === unit.code && code !== "pile",
    );
    const [origin] = index < 0 ? [] : gone.splice(index, 1);
    if (!origin) placed.push(unit);
    // A unit that was carried by hand has already arrived.
    else if (origin.square !== before.carried) {
      const path = pathOf(origin.square, unit.square, [after, before]);
      motion.gliding.set(unit.square, path);
      motion.spans.set(unit.square, [0, STEP_MS * (path.length - 1)]);
    }
  }
  for (const { square } of placed) {
    motion.appearing.add(square);
    motion.spans.set(square, AT_ONCE);
  }
  const result = placed.length === 1 ? placed[0] : undefined;
  const span: Span = [0, STEP_MS * Math.max(1, ...[...motion.gliding.values()].map(legsOf))];
  for (const unit of gone) {
    const into = result?.color === unit.color ? result.square : unit.square;
    motion.vanishing.push({ unit, into, travel: span, fade: span });
  }
}

function legsOf(path: readonly string[]): number {
  return path.length - 1;
}

export function motionBetween(before: Scene, after: Scene): Motion | undefined {
  const arrived = lineUpBetween(before, after);
  const departed = arrived.map((unit) => ({ ...unit, square: unit.from }));
  const old = without(before.units, departed);
  const now = without(after.units, arrived);
  const gone = without(old, now);
  const come = without(now, old);
  if (gone.length + come.length + arrived.length === 0) return undefined;

  const linesUp = before.awaitsLineUp && arrived.length > 0;
  const leftovers = linesUp ? among(gone, after.cleared ?? []) : [];
  const pawns = linesUp ? come : [];
  const filled = among(come, after.filled ?? []);
  const motion: Motion = {
    gliding: new Map(),
    appearing: new Set(),
    spans: new Map(),
    vanishing: [],
  };
  exchange(motion, without(gone, leftovers), without(come, [...pawns, ...filled]), before, after);
  fillTerritory(motion, filled, without(after.units, filled));
  turnIntoPawns(motion, leftovers, pawns);
  for (const { from, square } of arrived) {
    motion.gliding.set(square, [from, square]);
    motion.spans.set(square, linesUp ? LINE_UP.piecesGlide : LINE_UP.undone);
  }
  return motion;
}

export function durationOf({ spans, vanishing }: Motion): number {
  const all = [...spans.values(), ...vanishing.map(({ fade }) => fade)];
  return Math.max(0, ...all.map(([, end]) => end));
}

/** How much of a span has passed, from 0 to 1. */
export function progressOf([start, end]: Span, elapsed: number): number {
  return Math.min(1, Math.max(0, (elapsed - start) / (end - start)));
}
