// The keyboard's place on the board, and what a screen reader says about it.

import { enumerated, t } from "../text/index.ts";
import { keyOf } from "./keys.ts";
import type { MarkKind, Piece, Scene } from "./scene.ts";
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

const SPOKEN_MARKS: readonly MarkKind[] = [
  "selected",
  "move",
  "capture",
  "candidate",
  "target",
  "catalyst",
  "check",
  "checker",
  "threatened",
  "hanging",
  "atari",
  "hint",
];

/** A point is said to be a side's if it leans to it this much. */
const LIKELY = 0.5;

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

/** The likely owner of a point, unless a stone of that side stands there. */
function ownerInWords(owner = 0, unit: Piece | undefined): string {
  const side = owner > 0 ? "white" : "black";
  return Math.abs(owner) >= LIKELY && unit?.color !== side ? t("board-likely-owner", { side }) : "";
}

export function squareInWords(scene: Scene, square: string): string {
  const { units, marks, label, ghosts, owners } = scene;
  const [unit, ghost] = [units, ghosts].map((list) => list?.find((one) => one.square === square));
  const marked = SPOKEN_MARKS.filter((kind) => marks[kind]?.includes(square));
  const cue = label?.square === square ? label.cue : "";
  const isPlacing = ghost && !marks.move?.includes(square);
  const facts = [
    square,
    unit ? unit.name : t("board-empty"),
    ...marked.map((kind) => t(`board-mark-${kind}`)),
    cue || (isPlacing ? t("board-for-piece", { piece: ghost.name }) : ""),
    ownerInWords(owners?.[square], unit),
  ];
  return enumerated(...facts);
}
