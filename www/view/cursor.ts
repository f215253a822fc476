import { Notifier } from "../common/notifier.ts";
import type { Catalogue } from "../engine/catalogue.ts";
import type { Game, Played, State, Unit } from "../engine/index.ts";
import type { Line } from "../match/lines.ts";
import { lineThrough, pathOf, sharedLength, turnBefore } from "../match/lines.ts";
import type { Match } from "../match/match.ts";
import type { Variation } from "../match/tree.ts";

/** The moment of a match that is on show, in the game or in one of its variations. */
export class Cursor extends Notifier {
  /** The line on show: the match's history itself, unless the cursor is in a variation. */
  line: Line;
  /** How many actions of `line` lead to the position on show. */
  index: number;
  /** The variations that the cursor is in, the outermost first. */
  entered: readonly Variation[] = [];
  /** While `line` is a draft, which the match does not hold: the index of its first own action. */
  draftAt: number | undefined;
  /** The same object for as long as the same position is on show. */
  state: State;
  /** The comment on the position on show. */
  comment: string;
  #match: Match;
  /** A game that stands at the cursor, while that is not at the match's end. */
  #past: Game | undefined;

  constructor(match: Match) {
    super();
    this.#match = match;
    this.line = match.history;
    this.index = this.line.length;
    this.state = match.game.state();
    this.comment = match.commentAfter(this.line);
  }

  /** The game as it stands at the cursor. */
  get shown(): Game {
    return this.#past ?? this.#match.game;
  }

  get catalogue(): Catalogue {
    return this.#match.catalogue;
  }

  get isInVariation(): boolean {
    return this.entered.length > 0 || this.draftAt !== undefined;
  }

  get isAtEnd(): boolean {
    return this.#past === undefined;
  }

  /** The actions that lead to the position on show. */
  get path(): Line {
    return this.line.slice(0, this.index);
  }

  get lastTurn(): readonly Played[] {
    return turnBefore(this.line, this.index);
  }

  unitAt(square: string): Unit | undefined {
    return this.state.units.find((unit) => unit.square === square);
  }

  /** Shows the position after so many actions of the line on show. */
  show(wanted: number): void {
    const { line, draftAt } = this;
    if (draftAt !== undefined && wanted >= draftAt) this.showDraft(line, draftAt, wanted);
    else this.showPath(line.slice(0, Math.max(wanted, 0)));
  }

  /** Shows a line that leaves the game after `at` actions, without adding it to the match. */
  showDraft(line: Line, at: number, index = line.length): void {
    this.entered = [];
    this.draftAt = at;
    this.#move(line, Math.min(index, line.length));
  }

  /** Goes back to where the draft on show begins. */
  leaveDraft(): void {
    this.showPath(this.line.slice(0, this.draftAt));
  }

  /** Shows the position after so many actions of the game itself. */
  showInGame(wanted: number): void {
    this.showPath(this.#match.history.slice(0, Math.max(wanted, 0)));
  }

  showLatest(): void {
    this.showPath(this.#match.history);
  }

  /** Shows the position that some actions lead to, or as many of them as the match has. */
  showPath(path: Line): void {
    const { history, variations } = this.#match;
    const { line, entered } = lineThrough(history, variations, path);
    this.entered = entered;
    this.draftAt = undefined;
    this.#move(line, sharedLength(path, line));
  }

  /** Follows a change of the match. A cursor at the end stays at the end, and any other in place. */
  follow(): void {
    if (this.isAtEnd) this.showLatest();
    else this.showPath(this.path);
  }

  dispose(): void {
    this.#past?.free();
  }

  #move(line: Line, index: number): void {
    const { history, game } = this.#match;
    const stays = index === this.index && sharedLength(this.line, line) >= index;
    this.line = line;
    this.index = index;
    this.comment = this.#match.commentAfter(this.path);

    const isAtEnd = line === history && index === history.length;
    if (!stays || isAtEnd !== this.isAtEnd) {
      this.#past?.free();
      this.#past = isAtEnd ? undefined : game.at(pathOf(this.path));
      this.state = this.shown.state();
    }
    this.notify();
  }
}
