import type { Geometry, Point } from "./geometry.ts";
import { along, distance } from "./geometry.ts";
import { localPoint } from "./local-point.ts";
import type { Scene } from "./scene.ts";
import type { Sketch } from "./sketch.ts";
import type { Zoom } from "./zoom.ts";

/** Receives a board's gestures. `imprecise` is a finger on squares smaller than its tip. */
export interface BoardInput {
  hover(square: string | undefined): void;
  /** A long press, which stands for hovering where there is no mouse. */
  preview?(square: string): void;
  click(square: string, imprecise: boolean): void;
  canDrag(square: string): boolean;
  startDrag(square: string): void;
  dragThrough?(square: string): void;
  endDrag(square: string | undefined, imprecise: boolean): void;
  /** The drag has become a pinch, or the browser has taken it over. */
  cancelDrag(): void;
}

export interface PointerHost {
  readonly input: BoardInput | undefined;
  readonly scene: Scene | undefined;
  readonly geometry: Geometry | undefined;
  readonly sketch: Sketch;
  readonly zoom: Zoom;
  /** Where the pointer is during a drag. */
  carry(point: Point | undefined): void;
  requestUpdate(): void;
}

interface Press {
  id: number;
  square: string;
  start: Point;
  last: Point;
  /** What it has turned out to be. It stays a click until it wanders or lingers. */
  kind: "click" | "drag" | "pan" | "preview" | "sketch";
  /** The position at which it was aimed. */
  units: Scene["units"] | undefined;
}

const FINGERTIP_CSS_PIXELS = 30;
const FINGER_SLACK_CSS_PIXELS = 10;
const LONG_PRESS_MS = 450;
/** The longest gap within a double tap. A mouse counts its clicks itself. */
export const DOUBLE_TAP_MS = 350;
/** In squares: how far a press may wander and still be a click, and the middle that a sweep must hit. */
const CLICK_SLACK = 0.3;
const CORE_RADIUS = 0.4;

/** Reports what a mouse or one finger does on a canvas, until `signal` aborts. */
export function watchPointer(
  canvas: HTMLCanvasElement,
  host: PointerHost,
  signal: AbortSignal,
): void {
  let press: Press | undefined;
  let previous: (Press & { ended: number }) | undefined;
  let hovered: string | undefined;
  let longPress: ReturnType<typeof setTimeout> | undefined;

  // Measured at each event, because the page around the board may have moved.
  const pointOf = (event: PointerEvent): Point => {
    const { x, y } = localPoint(canvas, event);
    return { x: x * canvas.width, y: y * canvas.height };
  };
  const hover = (square: string | undefined): void => {
    if (square !== hovered) host.input?.hover(square);
    hovered = square;
  };
  const preview = (held: Press, square: string): void => {
    Object.assign(held, { kind: "preview", square });
    if (host.input?.preview) host.input.preview(square);
    else host.input?.hover(square);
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
  const inFrame = ({ x, y }: Point): Point =>
    host.zoom.project({ x: x / canvas.width, y: y / canvas.height });
  const release = (square?: string): void => {
    clearTimeout(longPress);
    if (press?.kind === "sketch") host.sketch.finish();
    press = undefined;
    hovered = square;
    host.carry(undefined);
    host.requestUpdate();
  };
  const cancel = (): void => {
    if (press?.kind === "drag") host.input?.cancelDrag();
    release();
  };
  /** The rest of a double click is aimed at the position that its first half saw. */
  const aimAsBefore = (): void => {
    if (press && press.square === previous?.square) press.units = previous.units;
  };
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ): void => canvas.addEventListener(name, listener, { signal, passive: false });

  on("pointerdown", (event) => {
    const start = pointOf(event);
    const square = host.geometry?.squareAt(start);
    if (!event.isPrimary) return cancel();
    if (!square || (event.button !== 0 && event.button !== 2)) return;
    // On a Mac, Ctrl and the only button are the right button.
    const kind = event.button === 2 || event.ctrlKey ? "sketch" : "click";
    const units = host.scene?.units;
    const held: Press = { id: event.pointerId, square, start, last: start, kind, units };
    press = held;
    canvas.setPointerCapture(event.pointerId);
    if (kind === "sketch") host.sketch.begin(square, event);
    else host.sketch.clear();
    host.requestUpdate();
    if (event.pointerType === "touch" && host.input)
      longPress = setTimeout(() => preview(held, square), LONG_PRESS_MS);
    if (event.pointerType === "touch" && event.timeStamp - (previous?.ended ?? 0) < DOUBLE_TAP_MS)
      aimAsBefore();
  });
  on("mousedown", ({ detail }) => detail > 1 && aimAsBefore());

  // A finger scrolls the page, unless it has something to do on the board.
  on("touchstart", (event) => {
    if (press && (host.zoom.isZoomed || host.input?.canDrag(press.square))) event.preventDefault();
  });
  on("touchmove", (event) => press?.kind === "preview" && event.preventDefault());
  on("contextmenu", (event) => host.input && event.preventDefault());

  on("pointermove", (event) => {
    const { geometry, input } = host;
    if (!geometry) return;
    const point = pointOf(event);
    const isFinger = event.pointerType === "touch";
    const square = geometry.squareAt(point);
    if (press?.id !== event.pointerId) return isFinger ? undefined : hover(square);

    const slack = Math.max(
      CLICK_SLACK * geometry.cell,
      isFinger ? FINGER_SLACK_CSS_PIXELS * devicePixelRatio : 0,
    );
    if (press.kind === "click" && distance(press.start, point) > slack) {
      clearTimeout(longPress);
      if (input?.canDrag(press.square)) {
        press.kind = "drag";
        input.startDrag(press.square);
      } else if (host.zoom.isZoomed) press.kind = "pan";
    }
    if (press.kind === "drag") {
      sweep(geometry, press.last, point);
      press.last = point;
      host.carry(point);
    } else if (press.kind === "pan") {
      host.zoom.move(inFrame(press.start), inFrame(point));
    } else if (press.kind === "preview" && square && square !== press.square) {
      preview(press, square);
    } else if (press.kind === "sketch" && square) {
      host.sketch.stretch(square);
      host.requestUpdate();
    }
  });

  on("pointerup", (event) => {
    const { geometry, input } = host;
    if (press?.id !== event.pointerId || !geometry) return;
    const square = geometry.squareAt(pointOf(event));
    const cssCell = (geometry.cell * canvas.clientWidth) / canvas.width;
    const isFinger = event.pointerType === "touch";
    const imprecise = isFinger && cssCell < FINGERTIP_CSS_PIXELS;
    const isOnTarget = (isFinger || square === press.square) && press.units === host.scene?.units;
    previous = { ...press, ended: event.timeStamp };
    if (press.kind === "drag") input?.endDrag(square, imprecise);
    else if (press.kind === "click" && isOnTarget) input?.click(press.square, imprecise);
    release(press.kind === "sketch" ? hovered : square);
  });

  on("pointercancel", cancel);
  // The page may keep a press's end from the board.
  on("lostpointercapture", ({ pointerId }) => press?.id === pointerId && cancel());
  on("pointerleave", (event) => {
    if (event.pointerType !== "touch") hover(undefined);
  });
}
