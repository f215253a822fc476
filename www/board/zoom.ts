import type { Point } from "./geometry.ts";
import { along, distance } from "./geometry.ts";
import { localPoint } from "./local-point.ts";

/** Zooming in stops when a square is this many CSS pixels wide. */
const MAX_SQUARE_PIXELS = 48;
/** A pinch that ends this close to the whole board shows the whole board. */
const SNAP = 1.12;

/** How much of the board its frame shows. Lengths are fractions of the frame. */
export class Zoom {
  scale = 1;
  /** Where the board's top left corner lies. */
  origin: Point = { x: 0, y: 0 };
  /** The scale at which the canvas is drawn. During a pinch it is only stretched. */
  #drawn = 1;
  #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get isZoomed(): boolean {
    return this.scale > 1;
  }

  /** Where in the frame a point of the board is, given as fractions of the board. */
  project({ x, y }: Point): Point {
    return { x: this.origin.x + x * this.scale, y: this.origin.y + y * this.scale };
  }

  place({ style }: HTMLElement): void {
    style.width = `${100 * this.#drawn}%`;
    style.height = `${100 * this.#drawn}%`;
    style.left = `${100 * this.origin.x}%`;
    style.top = `${100 * this.origin.y}%`;
    style.scale = this.scale === this.#drawn ? "" : String(this.scale / this.#drawn);
  }

  /** Takes what lies under `from` to `to`, at a new scale. */
  move(from: Point, to: Point, scale = this.scale): void {
    const axis = (name: keyof Point): number => {
      const wanted = to[name] - ((from[name] - this.origin[name]) * scale) / this.scale;
      return Math.min(0, Math.max(1 - scale, wanted));
    };
    this.origin = { x: axis("x"), y: axis("y") };
    this.scale = scale;
    this.#changed();
  }

  /** Pans no further than it takes to bring a point of the board well into the frame. */
  reveal(point: Point): void {
    const at = this.project(point);
    this.move(at, intoFrame(at, 0.15));
  }

  settle(): void {
    if (this.scale < SNAP) this.reset();
    this.#drawn = this.scale;
    this.#changed();
  }

  reset(): void {
    this.scale = 1;
    this.#drawn = 1;
    this.origin = { x: 0, y: 0 };
    this.#changed();
  }
}

export function intoFrame({ x, y }: Point, inset: number): Point {
  const clamp = (value: number): number => Math.min(1 - inset, Math.max(inset, value));
  return { x: clamp(x), y: clamp(y) };
}

/** Lets two fingers zoom and pan, until `signal` aborts. `squares` is the board's size. */
export function watchPinch(
  frame: HTMLElement,
  zoom: Zoom,
  squares: () => number,
  signal: AbortSignal,
): void {
  let before: { middle: Point; span: number } | undefined;

  const follow = (event: TouchEvent): void => {
    const [first, second] = [...event.touches].map((touch) => localPoint(frame, touch));
    if (!first || !second) {
      if (before) zoom.settle();
      before = undefined;
      return;
    }
    if (event.cancelable) event.preventDefault();
    const now = { middle: along(first, second, 0.5), span: distance(first, second) };
    if (before?.span && event.type === "touchmove") {
      const max = Math.max(1, (MAX_SQUARE_PIXELS * squares()) / frame.offsetWidth);
      const scale = Math.min(max, Math.max(1, (zoom.scale * now.span) / before.span));
      zoom.move(before.middle, now.middle, scale);
    }
    before = now;
  };
  for (const name of ["touchstart", "touchmove", "touchend", "touchcancel"] as const)
    frame.addEventListener(name, follow, { signal, passive: false });
}
