import type { Geometry, Point } from "./geometry.ts";
import { along, distance } from "./geometry.ts";

/** Whoever gives meaning to the pointer. */
export interface BoardInput {
  hover(square: string | undefined): void;
  /** `imprecise` is a finger on squares smaller than a fingertip. */
  click(square: string, imprecise: boolean): void;
  canDrag(square: string): boolean;
  startDrag(square: string): void;
  dragThrough?(square: string): void;
  endDrag(square: string | undefined): void;
}

export interface PointerHost {
  readonly input: BoardInput | undefined;
  readonly geometry: Geometry | undefined;
  /** Where the pointer is during a drag. */
  carry(point: Point | undefined): void;
}

const FINGERTIP_CSS_PIXELS = 30;
/** In squares: how far a press may wander and still be a click, and the middle that a sweep must hit. */
const CLICK_SLACK = 0.3;
const CORE_RADIUS = 0.4;

/** Reports clicks, hovers and drags on a canvas until `signal` aborts. */
export function watchPointer(
  canvas: HTMLCanvasElement,
  host: PointerHost,
  signal: AbortSignal,
): void {
  let press:
    | { id: number; square: string; start: Point; last: Point; dragging: boolean }
    | undefined;
  let hovered: string | undefined;

  // Measured at each event, because the page around the board may have moved.
  const pointOf = ({ clientX, clientY }: { clientX: number; clientY: number }): Point => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return {
      x: ((clientX - left) * canvas.width) / width,
      y: ((clientY - top) * canvas.height) / height,
    };
  };
  const hover = (square: string | undefined): void => {
    if (square !== hovered) host.input?.hover(square);
    hovered = square;
  };
  const sweep = (geometry: Geometry, from: Point, to: Point): void => {
    const steps = Math.ceil((4 * distance(from, to)) / geometry.cell);
    for (let step = 1; step <= steps; step++) {
      const point = along(from, to, step / steps);
      const square = geometry.squareAt(point);
      if (square && distance(point, geometry.centre(square)) < CORE_RADIUS * geometry.cell)
        host.input?.dragThrough?.(square);
    }
  };
  const release = (square: string | undefined): void => {
    if (press?.dragging) host.input?.endDrag(square);
    press = undefined;
    hovered = square;
    host.carry(undefined);
  };
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ): void => canvas.addEventListener(name, listener, { signal, passive: false });

  on("pointerdown", (event) => {
    const start = pointOf(event);
    const square = host.geometry?.squareAt(start);
    if (event.button !== 0 || !event.isPrimary || !square) return;
    press = { id: event.pointerId, square, start, last: start, dragging: false };
    canvas.setPointerCapture(event.pointerId);
  });

  // A finger scrolls the page, unless it comes down on a unit that it may drag.
  on("touchstart", (event) => {
    if (press && event.touches.length === 1 && host.input?.canDrag(press.square))
      event.preventDefault();
  });

  on("pointermove", (event) => {
    const { geometry, input } = host;
    const point = pointOf(event);
    if (!geometry || !input) return;
    if (press?.id !== event.pointerId) {
      if (event.pointerType !== "touch") hover(geometry.squareAt(point));
      return;
    }
    const slack = Math.max(
      CLICK_SLACK * geometry.cell,
      event.pointerType === "touch" ? 10 * devicePixelRatio : 0,
    );
    if (!press.dragging && distance(press.start, point) > slack && input.canDrag(press.square)) {
      press.dragging = true;
      input.startDrag(press.square);
    }
    if (!press.dragging) return;
    sweep(geometry, press.last, point);
    press.last = point;
    host.carry(point);
  });

  on("pointerup", (event) => {
    const { geometry, input } = host;
    if (press?.id !== event.pointerId || !geometry) return;
    const square = geometry.squareAt(pointOf(event));
    const cssCell = (geometry.cell * canvas.clientWidth) / canvas.width;
    const isFinger = event.pointerType === "touch";
    if (!press.dragging && (isFinger || square === press.square)) {
      input?.click(press.square, isFinger && cssCell < FINGERTIP_CSS_PIXELS);
    }
    release(square);
  });

  on("pointercancel", () => release(undefined));
  on("pointerleave", (event) => {
    if (event.pointerType !== "touch") hover(undefined);
  });
}
