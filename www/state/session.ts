import type { CatalogueEntry, Game, Played, State, Unit } from "../engine/index.ts";
import { catalogue, describeRules } from "../engine/index.ts";
import { Notifier } from "./notifier.ts";

/** A game, the moment of it that is on show, and the actions that can be redone. */
export class Session extends Notifier {
  readonly game: Game;
  readonly catalogue: readonly CatalogueEntry[];
  history: readonly Played[];
  comments: readonly string[];
  /** How many actions lead to the position on show. */
  cursor: number;
  state: State;
  /** Goes up whenever the game itself changes, not just the moment on show. */
  revision = 0;
  #options: ReadonlyMap<string, string>;
  #past: Game | undefined;
  #undone: { action: string; comment: string }[] = [];

  /** Takes the game over, and frees it when disposed of. */
  constructor(game: Game) {
    super();
    this.game = game;
    this.catalogue = catalogue(game.rules);
    this.#options = new Map(
      describeRules(game.rules).options.map(({ key, value }) => [key, value]),
    );
    this.history = game.history();
    this.comments = game.comments;
    this.cursor = this.history.length;
    this.state = game.state();
  }

  /** The game as it stood at the cursor. */
  get shown(): Game {
    return this.#past ?? this.game;
  }

  get isLive(): boolean {
    return this.cursor === this.history.length;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /** The last turn before the cursor: one action, or both stones of a pair. */
  get lastTurn(): readonly Played[] {
    const [first, second] = [this.history[this.cursor - 2], this.history[this.cursor - 1]];
    if (!second) return [];
    return first && isPair(first, second) ? [first, second] : [second];
  }

  option(key: string): string | undefined {
    return this.#options.get(key);
  }

  unitAt(square: string): Unit | undefined {
    return this.state.units.find((unit) => unit.square === square);
  }

  /** Plays at the end of the game. Someone who is looking at an earlier moment stays there. */
  play(action: string): Played {
    const wasLive = this.isLive;
    const played = this.game.play(action);
    const redone = this.#undone.pop();
    if (redone?.action !== played.action) this.#undone = [];
    else if (redone.comment) this.game.setComment(this.history.length + 1, redone.comment);
    this.history = [...this.history, played];
    this.#changed(wasLive ? this.history.length : this.cursor);
    return played;
  }

  /** Takes actions back until only `length` remain. */
  undoTo(length: number): void {
    for (let index = this.history.length; index > Math.max(length, 0); index--) {
      const action = this.game.undo()?.action ?? "";
      this.#undone.push({ action, comment: this.comments[index] ?? "" });
    }
    this.history = this.history.slice(0, Math.max(length, 0));
    this.#forgetPast();
    this.#changed(this.history.length);
  }

  redo(): void {
    const next = this.#undone.at(-1);
    if (next) this.play(next.action);
  }

  annotate(edit: (game: Game) => void): void {
    edit(this.game);
    this.comments = this.game.comments;
    this.notify();
  }

  /** Shows the position after so many actions. */
  show(wanted: number): void {
    const cursor = Math.min(Math.max(wanted, 0), this.history.length);
    if (cursor === this.cursor) return;
    if (cursor === this.history.length) {
      this.#forgetPast();
    } else {
      this.#past ??= this.game.clone();
      for (let index = this.cursor; index > cursor; index--) this.#past.undo();
      for (const { action } of this.history.slice(this.cursor, cursor)) this.#past.play(action);
    }
    this.#moveCursor(cursor);
  }

  dispose(): void {
    this.#forgetPast();
    this.game.free();
  }

  #forgetPast(): void {
    this.#past?.free();
    this.#past = undefined;
  }

  #changed(cursor: number): void {
    this.revision++;
    this.comments = this.game.comments;
    this.#moveCursor(cursor);
  }

  #moveCursor(cursor: number): void {
    this.cursor = cursor;
    this.state = this.shown.state();
    this.notify();
  }
}

/** Whether two successive actions belong to one turn. */
export function isPair(first: Played, second: Played): boolean {
  return first.kind === "drop" && first.color === second.color && first.phase === second.phase;
}
