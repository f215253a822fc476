// One gesture has one effect. A press counts only on the control on which it began, and the rest
// of a double click counts only on a control that is meant to be pressed again and again.

import { DOUBLE_TAP_MS } from "../board/pointer.ts";

const CONTROLS = "button, a, summary, input, select, textarea, gochess-board";
/** A backdrop counts as a control only where nothing lies on it. */
const BACKDROPS = "dialog, .backdrop";
const REPEATERS =
  "[data-repeats], gochess-board, select, textarea, input:not([type=checkbox], [type=file])";

/** In CSS pixels: how far a finger strays within a double tap, and a pointer within a click. */
const DOUBLE_TAP_REACH = 28;
const CLICK_REACH = 6;
/** A click later than this after its press came from elsewhere, such as a screen reader. */
const CLICK_DELAY_MS = 700;
/** The `keyCode` of any key that an input method has taken. */
const INPUT_METHOD_KEY = 229;

interface Target {
  control: HTMLElement | undefined;
  /** A button with another label is another button, though the element is the same. */
  label: string;
}

interface Press extends Target {
  x: number;
  y: number;
  isFinger: boolean;
  ended?: number;
  /** Set if the press is to do nothing, like the second half of a double click. */
  isIgnored?: boolean;
  hasClicked?: boolean;
}

function labelOf(control: HTMLElement | undefined): string {
  return control?.matches("button") ? (control.ariaLabel ?? control.textContent ?? "") : "";
}

function targetAlong(path: readonly (EventTarget | null)[]): Target {
  const elements = path.filter((node) => node instanceof HTMLElement);
  const control =
    elements.find((element) => element.matches("label:has([type=checkbox], [type=file])")) ??
    elements.find((element) => element.matches(CONTROLS)) ??
    (elements[0]?.matches(BACKDROPS) ? elements[0] : undefined);
  return { control, label: labelOf(control) };
}

function buttonAt(x: number, y: number): HTMLElement | undefined {
  let element = document.elementFromPoint(x, y);
  while (element?.shadowRoot) {
    const inner = element.shadowRoot.elementFromPoint(x, y);
    if (!inner || inner === element) break;
    element = inner;
  }
  return element?.closest("button") ?? undefined;
}

const isSame = (first: Target, second: Target): boolean =>
  first.control === second.control && first.label === second.label;

function mayRepeat(first: Press, second: Target): boolean {
  return !first.isIgnored && isSame(first, second) && (second.control?.matches(REPEATERS) ?? true);
}

/** Shows assistive software that the button under a finger is not to be pressed just now. */
function restButtonUnder(press: Press): void {
  const control = buttonAt(press.x, press.y);
  if (!control || mayRepeat(press, { control, label: labelOf(control) })) return;
  control.ariaDisabled = "true";
  setTimeout(() => control.removeAttribute("aria-disabled"), DOUBLE_TAP_MS);
}

/** Guards everything inside `root`, shadow roots included. */
export function guardPresses(root: HTMLElement): void {
  let press: Press | undefined;
  let previous: Press | undefined;
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ): void => root.addEventListener(name, listener, { capture: true });
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const distance = ({ x, y }: Press, { clientX, clientY }: MouseEvent): number =>
    Math.hypot(clientX - x, clientY - y);

  on("pointerdown", (event) => {
    if (!event.isPrimary) return;
    const { clientX: x, clientY: y } = event;
    const isFinger = event.pointerType === "touch";
    previous = press;
    press = { ...targetAlong(event.composedPath()), x, y, isFinger };
    const isDoubleTap =
      isFinger &&
      previous?.ended !== undefined &&
      event.timeStamp - previous.ended < DOUBLE_TAP_MS &&
      distance(previous, event) < DOUBLE_TAP_REACH;
    if (isDoubleTap && previous) press.isIgnored = !mayRepeat(previous, press);
    // A disabled button hears no mouse event, and may be enabled before the press ends.
    press.isIgnored ||= press.control?.matches(":disabled");
    if (press.isIgnored) event.stopPropagation();
  });

  // Only a mouse event tells of a double click, at the speed that its owner has set.
  on("mousedown", (event) => {
    if (!press) return;
    if (!press.isFinger && event.detail > 1 && previous)
      press.isIgnored = !mayRepeat(previous, press);
    if (press.isIgnored || (press.isFinger && !isSame(press, targetAlong(event.composedPath()))))
      swallow(event);
  });

  on("pointerup", (event) => {
    const ending = press;
    if (!ending || !event.isPrimary) return;
    ending.ended = event.timeStamp;
    if (ending.isIgnored) event.stopPropagation();
    if (ending.isFinger) requestAnimationFrame(() => restButtonUnder(ending));
  });

  on("click", (event) => {
    const ending = press;
    const isPressed = event.timeStamp - (ending?.ended ?? -Infinity) < CLICK_DELAY_MS;
    if (!ending || ending.hasClicked || !isPressed || event.detail === 0) return;
    ending.hasClicked = true;
    if (ending.isFinger) requestAnimationFrame(() => restButtonUnder(ending));
    const target = targetAlong(event.composedPath());
    // A finger that lands just beside a control is given to it by the browser.
    const isNudged = ending.isFinger && !ending.control;
    if (!ending.isIgnored && (isSame(ending, target) || isNudged)) return;
    swallow(event);

    // Leaving a field may shift the page, and take the control from under a pointer that is still.
    const { control, label, isIgnored } = ending;
    const isIntact =
      control?.isConnected && control.matches("button, label") && labelOf(control) === label;
    if (!isIgnored && isIntact && distance(ending, event) < CLICK_REACH) control.click();
  });

  // Keys that work an input method are its own. Safari sends the last one after the composition.
  on("keydown", (event) => {
    if (!event.isComposing && event.keyCode !== INPUT_METHOD_KEY) return;
    event.stopImmediatePropagation();
    const isInLine = event.composedPath()[0] instanceof HTMLInputElement;
    // The browser itself would close a dialog, or submit a form.
    if (event.key === "Escape" || (event.key === "Enter" && isInLine)) event.preventDefault();
  });

  // A key that is held down presses a button once.
  on("keydown", (event) => {
    const { control } = targetAlong(event.composedPath());
    const isHeld = event.repeat && event.key === "Enter" && control?.matches("button");
    if (isHeld && !control?.matches(REPEATERS)) swallow(event);
  });
}
