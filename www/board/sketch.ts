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

function overlap(first: Shape, second: Shape): boolean {
  return first.from === second.from && first.to === second.to;
}

function brushFor({ shiftKey, ctrlKey, altKey, metaKey, button }: MouseEvent): Brush {
  const red = shiftKey || (ctrlKey && button === 2);
  const blue = altKey || metaKey;
  if (red) return blue ? "yellow" : "red";
  return blue ? "blue" : "green";
}
