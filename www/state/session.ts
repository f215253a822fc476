import type { CatalogueEntry, Game, Played, State, Unit, Variation } from "../engine/index.ts";
import { catalogue, describeRules } from "../engine/index.ts";
import type { Line, Trail } from "./lines.ts";
import { lineThrough, sharedLength, switchLine } from "./lines.ts";
import { Notifier } from "./notifier.ts";

/** A game with its variations, the moment of it that is on show, and the actions that can be redone. */
export class Session extends Notifier {
  readonly game: Game;
  readonly catalogue: readonly CatalogueEntry[];
  history: Line;
  comments: readonly string[];
  variations: readonly Variation[];
  /** The line on show: `history` itself, unless the cursor is in a variation. */
  line: Line;
  /** How many actions of `line` lead to the position on show. */
  cursor: number;
  state: State;
  /** Goes up whenever `history` changes. */
  revision = 0;
  /** The action last played here, in the game or in a variation. */
  latest: Played | undefined;
  #options: ReadonlyMap<string, string>;
  /** A copy of the game that follows the cursor, while that is not at the game's end. */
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
    this.line = this.history = game.history();
    this.comments = game.comments;
    this.variations = game.variations();
    this.cursor = this.history.length;
    this.state = game.state();
  }

  /** The game as it stands at the cursor. */
  get shown(): Game {
    return this.#past ?? this.game;
  }

  get isAside(): boolean {
    return this.line !== this.history;
  }

  get isLive(): boolean {
    return !this.isAside && this.cursor === this.history.length;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /** The last turn before the cursor: one action, or both stones of a pair. */
  get lastTurn(): readonly Played[] {
    const [first, second] = [this.line[this.cursor - 2], this.line[this.cursor - 1]];
    if (!second) return [];
    return first && isPair(first, second) ? [first, second] : [second];
  }

  option(key: string): string | undefined {
    return this.#options.get(key);
  }

  unitAt(square: string): Unit | undefined {
    return this.state.units.find((unit) => unit.square === square);
  }

  /** Plays at the end of the game. Someone who is looking elsewhere stays there. */
  play(action: string): Played {
    const wasLive = this.isLive;
    const played = this.game.play(action);
    const redone = this.#undone.pop();
    if (redone?.action !== played.action) this.#undone = [];
    else if (redone.comment) this.game.setComment(this.history.length + 1, redone.comment);
    this.latest = played;
    this.#setHistory([...this.history, played], wasLive ? undefined : this.#path);
    return played;
  }

  /** Plays from the position on show, as a variation. The game's own line stays as it is. */
  explore(action: string): void {
    const played = this.shown.play(action);
    this.shown.undo();
    const wanted = [...this.#path, played];
    const isKnown = sharedLength(this.#find(wanted).line, wanted) === wanted.length;
    if (!isKnown) this.#editTree(wanted, () => {});
    this.latest = played;
    this.showPath(wanted);
  }

  /** Makes the position on show the end of the game. */
  adopt(): void {
    const path = this.#path;
    switchLine(this.game, this.history, path);
    this.#undone = [];
    this.#setHistory(path);
  }

  /** Deletes the variation that the cursor is in. */
  prune(): void {
    const doomed = this.#find(this.#path).variation;
    if (!doomed) return;
    const stem = this.line.slice(0, doomed.at);
    this.#editTree(stem, () => {
      const isIt = ({ at, actions }: Variation): boolean =>
        at === doomed.at && actions[0]?.action === doomed.actions[0]?.action;
      this.game.removeVariation(this.game.variations().findIndex(isIt));
    });
    this.showPath(stem);
  }

  /** Takes actions back until only `length` remain. */
  undoTo(length: number): void {
    for (let index = this.history.length; index > Math.max(length, 0); index--) {
      const action = this.game.undo()?.action ?? "";
      this.#undone.push({ action, comment: this.comments[index] ?? "" });
    }
    this.#setHistory(this.history.slice(0, Math.max(length, 0)));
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

  /** The comment on the position on show. */
  get comment(): string {
    const { variation } = this.#find(this.#path);
    const { comments, cursor } = this;
    return (variation ? variation.comments[cursor - variation.at - 1] : comments[cursor]) ?? "";
  }

  set comment(text: string) {
    const write = (): void => this.game.setComment(this.cursor, text);
    if (!this.isAside) {
      this.annotate(write);
      return;
    }
    this.#editTree(this.line, write);
    this.showPath(this.#path);
  }

  /** Shows the position after so many actions of the line on show. */
  show(wanted: number): void {
    const cursor = Math.min(Math.max(wanted, 0), this.line.length);
    if (cursor !== this.cursor) this.showPath(this.line.slice(0, cursor));
  }

  /** Shows the position after so many actions of the game itself. */
  showInGame(wanted: number): void {
    if (this.isAside) this.showPath(this.history.slice(0, wanted));
    else this.show(wanted);
  }

  showLatest(): void {
    this.showInGame(Infinity);
  }

  /** Shows the position that some actions lead to, in the game or in one of its variations. */
  showPath(path: Line): void {
    const before = this.#path;
    this.line = this.#find(path).line;
    this.cursor = path.length;
    if (this.isLive) {
      this.#forgetPast();
    } else {
      const from = this.#past ? before : this.history;
      const shared = sharedLength(from, path);
      this.#past ??= this.game.clone();
      for (let index = from.length; index > shared; index--) this.#past.undo();
      for (const { action } of path.slice(shared)) this.#past.play(action);
    }
    this.state = this.shown.state();
    this.notify();
  }

  dispose(): void {
    this.#forgetPast();
    this.game.free();
  }

  get #path(): Line {
    return this.line.slice(0, this.cursor);
  }

  #find(path: Line): Trail {
    return lineThrough(this.history, this.variations, path);
  }

  /**
   * The engine edits a tree only along its line, so this goes there. It comes back by way of each
   * parent, so that none becomes a variation of its own variation.
   */
  #editTree(along: Line, edit: () => void): void {
    const { line, parents } = this.#find(along);
    // A result that the actions do not show, such as a loss on time, lapses when the line changes.
    const { Result } = this.game.tags;
    try {
      switchLine(this.game, this.history, along);
      edit();
    } finally {
      for (const kept of [line, ...parents.toReversed()])
        switchLine(this.game, this.game.history(), kept);
      if (Result) this.game.setTag("Result", Result);
      this.#reread();
    }
  }

  #reread(): void {
    this.comments = this.game.comments;
    this.variations = this.game.variations();
  }

  #forgetPast(): void {
    this.#past?.free();
    this.#past = undefined;
  }

  #setHistory(history: Line, staying = history): void {
    this.history = history;
    this.revision++;
    this.#reread();
    this.showPath(staying);
  }
}

/** Whether two successive actions belong to one turn. */
export function isPair(first: Played, second: Played): boolean {
  return first.kind === "drop" && first.color === second.color && first.phase === second.phase;
}
