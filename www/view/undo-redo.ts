import type { Line } from "../match/lines.ts";
import type { Players } from "../match/players.ts";
import type { Cursor } from "./cursor.ts";

/** What was taken out of the match's variations. */
interface Removal {
  /** A whole variation was deleted, or one action of it was undone. */
  kind: "variation" | "action";
  /** The removed actions, as a record that `Match.merge` puts back. */
  record: string;
  /** Where the cursor was. */
  path: Line;
}

/** What Undo and Redo mean at the cursor. They change the game only while its end is on show. */
export class UndoRedo {
  /** Asks the opponent for a takeback that this screen may not make alone. */
  askTakeback: (() => void) | undefined;
  #players: Players;
  #cursor: Cursor;
  #removals: Removal[] = [];

  constructor(players: Players, cursor: Cursor) {
    this.#players = players;
    this.#cursor = cursor;
  }

  /** Whether Undo would bring back a deleted variation. */
  get canRestoreVariation(): boolean {
    return this.#removals.at(-1)?.kind === "variation";
  }

  get canUndo(): boolean {
    const { isInVariation, isAtEnd } = this.#cursor;
    const mayTakeBack = this.#players.canTakeBack || this.askTakeback !== undefined;
    return this.canRestoreVariation || isInVariation || (isAtEnd && mayTakeBack);
  }

  get canRedo(): boolean {
    return this.#canRestoreAction || this.#players.canRedo;
  }

  undo(): void {
    const cursor = this.#cursor;
    if (cursor.draftAt !== undefined) cursor.show(cursor.index - 1);
    else if (this.canRestoreVariation) this.#restore();
    else if (cursor.isInVariation) this.#undoInVariation();
    else if (cursor.isAtEnd && this.askTakeback) this.askTakeback();
    else if (cursor.isAtEnd) this.#players.takeBack();
  }

  redo(): void {
    if (this.#canRestoreAction) {
      this.#restore();
    } else {
      this.#cursor.showLatest();
      this.#players.redo();
    }
  }

  /** Deletes the variation that the cursor is in. */
  deleteVariation(): void {
    const variation = this.#cursor.entered.at(-1);
    if (variation) this.#remove("variation", variation.at + 1);
  }

  /** Once something else has been played, Undo and Redo are about that. */
  clear(): void {
    this.#removals = [];
  }

  get #canRestoreAction(): boolean {
    return this.#removals.at(-1)?.kind === "action";
  }

  /** Steps back, and removes the action if no other action or comment depends on it. */
  #undoInVariation(): void {
    const { index, line, comment } = this.#cursor;
    if (index === line.length && !comment) this.#remove("action", index);
    else this.#cursor.show(index - 1);
  }

  #remove(kind: Removal["kind"], length: number): void {
    const { line, path } = this.#cursor;
    const record = this.#players.match.cutLine(line.slice(0, length));
    this.#removals.push({ kind, record, path });
  }

  #restore(): void {
    const removal = this.#removals.at(-1);
    if (!removal) return;
    this.#players.match.merge(removal.record);
    this.#removals.pop();
    this.#cursor.showPath(removal.path);
  }
}
