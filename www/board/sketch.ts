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

  /** Drawing a shape again in the same colour rubs it out. */
  finish(): void {
    const draft = this.#draft;
    const isRepeat = (kept: Shape): boolean =>
      draft !== undefined && overlap(kept, draft) && kept.brush === draft.brush;
    this.#kept = this.#kept.some(isRepeat)
      ? this.#kept.filter((kept) => !isRepeat(kept))
      : [...this.shapes];
    this.#draft = undefined;
  }

  /** A shape that is being drawn survives, as the computer may move meanwhile. */
  clear(): void {
    this.#kept = [];
  }
}

function overlap(first: Shape, second: Shape): boolean {
  return first.from === second.from && first.to === second.to;
}

function brushFor({ shiftKey, ctrlKey, altKey, metaKey, button }: MouseEvent): Brush {
  const [red, blue] = [shiftKey || (ctrlKey && button === 2), altKey || metaKey];
  if (red) return blue ? "yellow" : "red";
  return blue ? "blue" : "green";
}
