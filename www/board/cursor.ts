// The keyboard's place on the board, and what a screen reader says about it.

import { keyOf } from "./keys.ts";
import type { MarkKind, Scene } from "./scene.ts";
import { compareSquares, coordinates, squareAt } from "./squares.ts";

/** Files and ranks, as White sees them. */
const ARROWS: Record<string, readonly [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** What N goes through: the first of these that the scene has. */
const WORTH_A_VISIT: readonly (readonly MarkKind[])[] = [
  ["target"],
  ["move", "capture", "candidate"],
];

const MARK_WORDS: Partial<Record<MarkKind, string>> = {
  selected: "selected",
  move: "can move here",
  capture: "can be captured",
  candidate: "can be combined",
  target: "can be placed here",
  catalyst: "catalyst",
  check: "in check",
  checker: "attacking",
  threatened: "attacked",
  hanging: "hanging",
  atari: "in atari",
  hint: "hint",
};

export function middleOf({ size }: Scene): string {
  return squareAt(size >> 1, size >> 1);
}

/** Where a key takes the cursor, if it is a key for that. */
export function cursorAfter(
  scene: Scene,
  cursor: string,
  event: KeyboardEvent,
): string | undefined {
  const { key, shiftKey } = event;
  if (keyOf(event) === "n") return nextOfInterest(scene, cursor, shiftKey ? -1 : 1);
  const arrow = ARROWS[key];
  if (!arrow) return undefined;
  const sign = scene.orientation === "white" ? 1 : -1;
  const occupied = new Set(scene.units.map(({ square }) => square));
  let square = cursor;
  do {
    const [file, rank] = coordinates(square);
    const next = [file + sign * arrow[0], rank + sign * arrow[1]] as const;
    if (next.some((index) => index < 0 || index >= scene.size)) break;
    square = squareAt(...next);
  } while (shiftKey && !occupied.has(square));
  return square;
}

function nextOfInterest({ marks, units, turn }: Scene, cursor: string, direction: 1 | -1): string {
  const marked = WORTH_A_VISIT.map((kinds) => kinds.flatMap((kind) => marks[kind] ?? []));
  const own = units.filter(({ color }) => color === (turn ?? color)).map(({ square }) => square);
  const order = (first: string, second: string): number =>
    direction * compareSquares(first, second);
  const stops = (marked.find((squares) => squares.length > 0) ?? own).toSorted(order);
  return stops.find((square) => order(square, cursor) > 0) ?? stops[0] ?? cursor;
}

export function squareInWords({ units, marks, label, ghosts }: Scene, square: string): string {
  const [unit, ghost] = [units, ghosts].map((list) => list?.find((one) => one.square === square));
  const marked = Object.entries(MARK_WORDS)
    .filter(([kind]) => marks[kind as MarkKind]?.includes(square))
    .map(([, words]) => words);
  const cue = label?.square === square ? label.cue : "";
  const outcome = cue || (ghost && !marks.move?.includes(square) ? `for a ${ghost.name}` : "");
  return [square, unit ? unit.name : "empty", ...marked, outcome].filter(Boolean).join(", ");
}
