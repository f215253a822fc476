import type { Line } from "../match/lines.ts";
import type { Match } from "../match/match.ts";
import type { Cursor } from "./cursor.ts";

interface Cutting {
  /** What was taken out, as `Match.merge` takes it back. */
  record: string;
  /** Where the cursor was. */
  path: Line;
  /** A whole variation was deleted, or else one action of it was undone. */
  isDeletion: boolean;
}

/** Takes variations or their last actions out of a match, and can put them back. */
export class Pruner {
  #match: Match;
  #cursor: Cursor;
  #cuttings: Cutting[] = [];

  constructor(match: Match, cursor: Cursor) {
    this.#match = match;
    this.#cursor = cursor;
  }

  /** What `restore` would put back. */
  get last(): "deletion" | "action" | undefined {
    const cutting = this.#cuttings.at(-1);
    return cutting && (cutting.isDeletion ? "deletion" : "action");
  }

  /** Deletes the variation that the cursor is in. */
  deleteVariation(): void {
    const variation = this.#cursor.entered.at(-1);
    if (variation) this.#cut(variation.at + 1, true);
  }

  /** Steps back in a variation. The action left is removed if nothing depends on it. */
  undoAction(): void {
    const { index, line, comment } = this.#cursor;
    if (index === line.length && !comment) this.#cut(index, false);
    else this.#cursor.show(index - 1);
  }

  restore(): void {
    const cutting = this.#cuttings.at(-1);
    if (!cutting) return;
    this.#match.merge(cutting.record);
    this.#cuttings.pop();
    this.#cursor.showPath(cutting.path);
  }

  /** Once something else has been played, Undo and Redo are about that. */
  clear(): void {
    this.#cuttings = [];
  }

  #cut(length: number, isDeletion: boolean): void {
    const { line, path } = this.#cursor;
    this.#cuttings.push({ record: this.#match.cutLine(line.slice(0, length)), path, isDeletion });
  }
}
