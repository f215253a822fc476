// A kind's moves as shapes on a grid of squares 1 wide, with the unit at 0,0 and forward up.

import { type PathStyle, rectangle } from "../art/pen.ts";
import type { MovePath } from "../engine/index.ts";
import { t } from "../text/index.ts";

type Point = readonly [number, number];

/** The farthest that a diagram shows, and that a line goes on the largest board. */
const WIDEST = 4;
const UNLIMITED = 18;

const extent = ([x, y]: Point): number => Math.max(Math.abs(x), Math.abs(y));

const dot = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const box = (x: number, y: number, r: number): string =>
  `M${x - r} ${y - r}h${2 * r}v${2 * r}h${-2 * r}z`;

/** Each mark has a shape of its own, so that none depends on colour alone. */
const MARKS = {
  step: (x, y) => dot(x, y, 0.33),
  slide: (x, y) => dot(x, y, 0.25),
  jump: (x, y) => dot(x, y, 0.27),
  "two-legs": (x, y) => `M${x - 0.42} ${y}l.42 -.42 .42 .42 -.42 .42z`,
  screen: (x, y) => box(x, y, 0.36),
  hop: (x, y) => `M${x} ${y - 0.4}l.42 .74h-.84z`,
  "move-only": (x, y) => box(x, y, 0.26),
  "capture-only": (x, y) => `M${x - 0.27} ${y - 0.27}l.54 .54m0 -.54l-.54 .54`,
} satisfies Record<string, (x: number, y: number) => string>;

type Mark = keyof typeof MARKS;

const MARK_OF: Record<MovePath["manner"], Mark> = {
  step: "step",
  "move-only": "step",
  "capture-only": "step",
  slide: "slide",
  jump: "jump",
  ride: "jump",
  "two-legs": "two-legs",
  lame: "two-legs",
  hop: "hop",
  "short-hop": "hop",
};

function markOf({ manner, moves, captures }: MovePath): Mark {
  if (moves && captures) return MARK_OF[manner];
  return moves ? "move-only" : "capture-only";
}

const isUnlimited = ({ to }: MovePath): boolean => extent(to) >= UNLIMITED;

const isHop = ({ manner }: MovePath): boolean => MARK_OF[manner] === "hop";

/** Paths of one manner that go the same way from the same square. */
interface Line {
  from: Point;
  /** The shortest way on. */
  stride: Point;
  /** The nearest first. */
  paths: MovePath[];
  last: MovePath;
}

function linesOf(paths: readonly MovePath[]): Line[] {
  const gcd = (a: number, b: number): number => (b === 0 ? Math.abs(a) : gcd(b, a % b));
  const lines = new Map<string, Line>();
  for (const path of paths.toSorted((first, second) => extent(first.to) - extent(second.to))) {
    const from = path.via ?? [0, 0];
    const x = path.to[0] - from[0];
    const y = path.to[1] - from[1];
    const stride = [x / gcd(x, y), y / gcd(x, y)] as const;
    const key = [path.manner, markOf(path), from, stride].join();
    lines.set(key, { from, stride, paths: [...(lines.get(key)?.paths ?? []), path], last: path });
  }
  return [...lines.values()];
}

/** Where a hopper is shown the unit that it needs. */
function screenOf({ stride, last }: Line): Point {
  const distance = Math.min(2, extent(last.to) - 1);
  return [distance * stride[0], distance * stride[1]];
}

/** A line's stroke. Where it leaves the diagram it ends in an arrow or, if it is limited, a bar. */
function rayOf({ from, stride, last }: Line, radius: number): string {
  const start = `M0 0L${from[0]} ${-from[1]}`;
  if (extent(last.to) <= radius) return `${start}L${last.to[0]} ${-last.to[1]}`;
  const edge = (axis: 0 | 1): number =>
    (radius + 0.25 - Math.sign(stride[axis]) * from[axis]) / Math.abs(stride[axis]);
  const strides = Math.min(edge(0), edge(1));
  const tip = `${from[0] + strides * stride[0]} ${-from[1] - strides * stride[1]}`;
  const dx = stride[0] / Math.hypot(...stride);
  const dy = -stride[1] / Math.hypot(...stride);
  const sweep = isUnlimited(last) ? 0.5 : 0;
  const barb = (turn: number): string =>
    `M${tip}l${turn * dy - sweep * dx} ${-turn * dx - sweep * dy}`;
  return `${start}L${tip}${barb(0.4)}${barb(-0.4)}`;
}

const GREEN = "#12703c";
const BLUE = "#1c5bbd";
const ORANGE = "#c25a00";
const GREY = "#6f675b";
const PALE = "#fffdf7";

export const LAYER_STYLES = {
  ground: { fill: PALE },
  squares: { fill: "#ece4d2" },
  hops: { stroke: GREY, width: 0.09 },
  rays: { stroke: GREEN, width: 0.17 },
  rides: { stroke: BLUE, width: 0.09 },
  legs: { stroke: ORANGE, width: 0.08 },
  step: { fill: GREEN },
  slide: { fill: GREEN },
  jump: { fill: PALE, stroke: BLUE, width: 0.17 },
  "two-legs": { fill: ORANGE },
  screen: { fill: GREY },
  hop: { fill: "#7a2fd0" },
  "move-only": { fill: PALE, stroke: GREEN, width: 0.17 },
  "capture-only": { stroke: "#c81e14", width: 0.17 },
  unit: { fill: "#2a241c" },
} satisfies Record<string, PathStyle>;

export type Layer = [name: keyof typeof LAYER_STYLES, path: string];

/** `range` is the limit of its slides, if they have one that the grid is too small to show. */
export function moveShapes(paths: readonly MovePath[]): {
  side: number;
  layers: Layer[];
  range: string;
} {
  const lines = linesOf(paths);
  const hoppers = lines.filter(({ last }) => isHop(last));
  const isLong = ({ last }: Line): boolean => extent(last.to) > WIDEST;
  const room = (line: Line): number => {
    if (!isLong(line)) return extent(line.last.to);
    return line.last.manner === "slide" ? 3 : WIDEST;
  };
  const radius = Math.max(2, ...lines.map(room));
  const side = 2 * radius + 1;
  const corner = -radius - 0.5;

  let squares = "";
  for (let index = 1; index < side * side; index += 2) {
    squares += `M${corner + (index % side)} ${corner + Math.floor(index / side)}h1v1h-1z`;
  }
  const screens = hoppers.map(screenOf);
  /** A cannon's quiet slide is shown as far as the unit that it hops over. */
  const screenOn = ({ stride, last }: Line): Point | undefined => {
    const hopper = hoppers.find((other) => other.stride.join() === stride.join());
    return hopper && last.manner === "slide" && !last.captures ? screenOf(hopper) : undefined;
  };
  const shownOf = (line: Line): MovePath[] => {
    if (isHop(line.last)) {
      const beyond = line.paths.filter(({ to }) => extent(to) > extent(screenOf(line)));
      return line.last.manner === "hop" ? beyond : beyond.slice(0, 1);
    }
    const screen = screenOn(line);
    if (screen) return line.paths.filter(({ to }) => extent(to) < extent(screen));
    // The last square is left to the arrow.
    return line.paths.filter(({ to }) => !isLong(line) || extent(to) < radius);
  };
  const shown = lines
    .flatMap(shownOf)
    .filter(({ to }) => extent(to) <= radius && !screens.some((at) => at.join() === to.join()));
  const marks = (Object.keys(MARKS) as Mark[]).flatMap((mark): Layer[] => {
    const points =
      mark === "screen"
        ? screens
        : shown.filter((path) => markOf(path) === mark).map(({ to }) => to);
    const shapes = new Set(points.map(([x, y]) => MARKS[mark](x, -y)));
    return shapes.size > 0 ? [[mark, [...shapes].join("")]] : [];
  });

  const strokes = (name: Layer[0], isOne: (line: Line) => boolean): Layer => {
    const rays = lines.filter(isOne).map((line) => rayOf(line, radius));
    return [name, rays.join("")];
  };
  const isBent = ({ last }: Line): boolean => MARK_OF[last.manner] === "two-legs";
  const hops = screens.map(([x, y]) => `M0 0L${x} ${-y}`);
  const limits = new Set(
    lines
      .filter((line) => isLong(line) && line.last.manner === "slide" && !isUnlimited(line.last))
      .map(({ last }) => extent(last.to)),
  );
  const [range = ""] = limits.size === 1 ? limits : [];

  const layers: Layer[] = [
    ["ground", rectangle(corner, corner, side)],
    ["squares", squares],
    ["hops", hops.join("")],
    strokes("rays", (line) => line.last.manner === "slide" && !screenOn(line)),
    strokes("rides", ({ last }) => last.manner === "ride"),
    strokes("legs", (line) => isBent(line) && (isLong(line) || paths.length <= 8)),
    ...marks,
    ["unit", dot(0, 0, range ? 0.85 : 0.4)],
  ];
  return { side, layers, range: String(range) };
}

/** The marks that the diagrams of these paths have, each with its meaning. */
export function legendOf(paths: readonly MovePath[]): [Layer, meaning: string][] {
  const used = new Set(paths.map(markOf));
  if (used.delete("slide")) used.add("step");
  if (paths.some(isHop)) used.add("screen");
  const keys = (Object.keys(MARKS) as Mark[])
    .filter((mark) => used.has(mark))
    .map((mark): [Layer, string] => [[mark, MARKS[mark](0, 0)], t(`legend-${mark}`)]);
  const rides = paths.some(({ manner }) => manner === "ride");
  return rides ? [...keys, [["rides", "M-.45 .45L.45 -.45"], t("legend-ride")]] : keys;
}
