// Chooses the motifs of an own piece from the squares that it reaches.

import type { Accent } from "./palette.ts";

/** Files to the right, and ranks forward. */
export type Offset = readonly [number, number];

/** As much of the engine's `MovePath` as a picture needs. */
export interface Path {
  to: Offset;
  via: Offset | null;
  manner: string;
  captures: boolean;
}

export type Bust =
  "cannon" | "grasshopper" | "griffon" | "camel" | "zebra" | "horse" | "lameHorse" | "helm";

/** A step or a jump along a line. */
export interface Spoke {
  to: Offset;
  captures: boolean;
}

export interface Emblem {
  /** What is most unusual about the move. */
  bust: Bust | undefined;
  slides: Accent | undefined;
  hasShortSlides: boolean;
  rides: boolean;
  wheels: boolean;
  tusks: boolean;
  spokes: readonly Spoke[];
  /** The way that it goes, if it cannot come back, in degrees clockwise from forward. */
  heading: number | undefined;
  accent: Accent;
}

const UNLIMITED = 18;

export const lengthOf = ([x, y]: Offset): number => Math.max(Math.abs(x), Math.abs(y));

export function accentOf(offsets: readonly Offset[]): Accent {
  const orthogonal = offsets.some(([x, y]) => x === 0 || y === 0);
  const diagonal = offsets.some(([x, y]) => Math.abs(x) === Math.abs(y));
  if (orthogonal) return diagonal ? "both" : "orthogonal";
  return diagonal ? "diagonal" : "oblique";
}

const targets = (paths: readonly Path[]): Offset[] => paths.map(({ to }) => to);

function bustOf(paths: readonly Path[]): Bust | undefined {
  const has = (manner: string): boolean => paths.some((path) => path.manner === manner);
  const spans = ({ to: [x, y] }: Path, short: number, long: number): boolean =>
    Math.min(Math.abs(x), Math.abs(y)) === short && lengthOf([x, y]) === long;
  const leaps = (short: number, long: number): boolean =>
    paths.some((path) => !path.via && spans(path, short, long));
  const bent = paths.filter(({ manner }) => manner === "two-legs" || manner === "lame");

  if (has("hop")) return "cannon";
  if (has("short-hop")) return "grasshopper";
  if (bent.some(({ to }) => lengthOf(to) > UNLIMITED / 2)) return "griffon";
  if (leaps(2, 3)) return "zebra";
  if (leaps(1, 3)) return "camel";
  if (leaps(1, 2)) return "horse";
  if (bent.length === 0) return undefined;
  return bent.every((path) => spans(path, 1, 2)) ? "lameHorse" : "helm";
}

/** Whether each has its opposite among them. */
export function areBalanced(offsets: readonly Offset[]): boolean {
  return offsets.every(([x, y]) => offsets.some((other) => other[0] === -x && other[1] === -y));
}

function headingOf(offsets: readonly Offset[]): number | undefined {
  const [x, y] = offsets.reduce((sum, to) => [sum[0] + to[0], sum[1] + to[1]], [0, 0]);
  const goesBack = offsets.some((to) => to[0] * x + to[1] * y < 0);
  if (goesBack || (x === 0 && y === 0)) return undefined;
  return 45 * Math.round((4 * Math.atan2(x, y)) / Math.PI);
}

export function emblemOf(paths: readonly Path[]): Emblem {
  const bust = bustOf(paths);
  // A cannon's quiet slide is part of being a cannon.
  const slides = paths.filter(
    ({ manner, captures }) => manner === "slide" && (captures || bust !== "cannon"),
  );
  const near = paths.filter(
    ({ to, via, manner }) =>
      !via && !/slide|hop/.test(manner) && lengthOf(to) <= 3 && accentOf([to]) !== "oblique",
  );
  // No crown tells which ways a lopsided slide goes.
  const starts = areBalanced(targets(slides)) ? [] : slides.filter(({ to }) => lengthOf(to) === 1);
  const jumps = (accent: Accent): boolean =>
    near.some(
      ({ to, manner }) => manner !== "lame" && lengthOf(to) > 1 && accentOf([to]) === accent,
    );
  return {
    bust,
    slides: slides.length > 0 ? accentOf(targets(slides)) : undefined,
    hasShortSlides: slides.every(({ to }) => lengthOf(to) < UNLIMITED),
    rides: paths.some(({ manner }) => manner === "ride"),
    wheels: jumps("orthogonal"),
    tusks: jumps("diagonal"),
    spokes: [...near, ...starts].map(({ to, captures }) => ({ to, captures })),
    heading: headingOf(targets(paths)),
    accent: accentOf(targets(paths)),
  };
}
