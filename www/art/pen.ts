// All art is painted through a pen, so that a canvas and an SVG file show the same.

export type Matrix = readonly [number, number, number, number, number, number];

/** Between two points, or with radii between two circles. Its colours are evenly spaced. */
export interface Gradient {
  from: readonly [x: number, y: number, radius?: number];
  to: readonly [x: number, y: number, radius?: number];
  colors: readonly string[];
}

/** Lines have round ends and corners. A fill lies over the stroke. */
export interface PathStyle {
  fill?: string | Gradient;
  stroke?: string;
  width?: number;
  dash?: readonly number[];
  hasFlatEnds?: boolean;
  isEvenOdd?: boolean;
}

/** A text is centred on its point, unless it `starts` there. */
export interface TextStyle {
  size: number;
  fill: string;
  isBold?: boolean;
  starts?: boolean;
}

export interface Group {
  matrix?: Matrix;
  /** A path, placed by the matrix. */
  clip?: string;
  opacity?: number;
  /** With what lies under the group. In SVG that ends at any clipped group around it. */
  blend?: "soft-light" | "multiply";
}

export interface Pen {
  /** Leaves out shading and fine lines, to keep a file small. */
  readonly isPlain?: boolean;
  /** SVG path data. Several paths are painted as one, so that they do not build up. */
  path(path: string | readonly string[], ink: PathStyle): void;
  text(text: string, x: number, y: number, type: TextStyle): void;
  within(frame: Group, paint: () => void): void;
}

export function placed(x: number, y: number, scale = 1): Group {
  return { matrix: [scale, 0, 0, scale, x, y] };
}

export function oval(x: number, y: number, across: number, down = across): string {
  const half = `a${across} ${down} 0 1 1`;
  return `M${x + across} ${y}${half} ${-2 * across} 0${half} ${2 * across} 0z`;
}

export function rectangle(x: number, y: number, width: number, height = width, round = 0): string {
  if (round === 0) return `M${x} ${y}h${width}v${height}h${-width}z`;
  const across = width - 2 * round;
  const down = height - 2 * round;
  const corner = (dx: number, dy: number): string =>
    `a${round} ${round} 0 0 1 ${dx * round} ${dy * round}`;
  return `M${x + round} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
}
