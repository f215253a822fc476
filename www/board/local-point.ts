import type { Point } from "./geometry.ts";

/** Where a point of the window lies on an element, in fractions of it, under any CSS transform. */
export function localPoint(
  element: HTMLElement,
  { clientX, clientY }: Pick<MouseEvent, "clientX" | "clientY">,
): Point {
  // Only an event's offset undoes transforms. It is read while the event is at its target.
  let offset = { x: NaN, y: NaN };
  const read = (event: Event): void => {
    offset = { x: (event as MouseEvent).offsetX, y: (event as MouseEvent).offsetY };
  };
  element.addEventListener("gochess-probe", read, { once: true });
  element.dispatchEvent(new PointerEvent("gochess-probe", { clientX, clientY }));
  const zoom = element.currentCSSZoom || 1;
  return { x: offset.x / zoom / element.offsetWidth, y: offset.y / zoom / element.offsetHeight };
}
