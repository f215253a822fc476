import type { Brush, Shape } from "./scene.ts";

/** The arrows and rings that a player draws with the right button. */
export class Sketch {
  #kept: Shape[] = [];
  #draft: Shape | undefined;

  get shapes(): readonly Shape[] {
    const draft = this.#draft;
    return draft ? [...this.#kept.filter((kept) => !overlap(kept, draft)), draft] : this.#kept;
  }

  begin(square: string, keys: MouseEvent): void {
    this.#draft = { from: square, to: square, brush: brushFor(keys) };
  }

  stretch(square: string): void {
    if (this.#draft) this.#draft.to = square;
  }

  finish(): void {
    if (this.#draft) this.#kept = toggled(this.#kept, this.#draft);
    this.#draft = undefined;
  }

  /** A shape that is being drawn survives, as the computer may move meanwhile. */
  clear(): void {
    this.#kept = [];
  }
}

/** Drawing a shape again in the same colour rubs it out. */
export function toggled(shapes: readonly Shape[], shape: Shape): Shape[] {
  const others = shapes.filter((other) => !overlap(other, shape));
  const isRepeat = shapes.some((other) => overlap(other, shape) && other.brush === shape.brush);
  return isRepeat ? others : [...others, shape];
}

export function overlap(first: Shape, second: Shape): boolean {
  return first.from === second.from && first.to === second.to;
}

/**
 * Shift draws in red, Alt in blue and both in yellow, as players know from Lichess. Ctrl and Meta
 * stand in for them, since Firefox keeps Shift with the right button, and some desktops keep Alt.
 */
function brushFor(event: MouseEvent): Brush {
  // With the left button, Ctrl only asks to draw.
  const hasCtrl = event.ctrlKey && event.button === 2;
  if (event.altKey || event.metaKey) return event.shiftKey || hasCtrl ? "yellow" : "blue";
  return event.shiftKey || hasCtrl ? "red" : "green";
}
