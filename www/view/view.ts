import type { Shape } from "../board/scene.ts";
import { Sketch } from "../board/sketch.ts";
import { Notifier } from "../common/notifier.ts";
import { capitalized, counted, messageOf } from "../common/text.ts";
import type { Color } from "../engine/index.ts";
import { preview } from "../engine/preview.ts";
import { opposite } from "../engine/words.ts";
import type { Line } from "../match/lines.ts";
import type { Change, Match } from "../match/match.ts";
import { Players } from "../match/players.ts";
import { isComputer, nearSide } from "../match/seats.ts";
import { stepOf } from "../match/tree.ts";
import { Adviser } from "./adviser.ts";
import { Cursor } from "./cursor.ts";
import { InputController } from "./input-controller.ts";
import { actionInWords } from "./narration.ts";
import { Pruner } from "./pruner.ts";
import type { Question } from "./questions.ts";
import { handoverQuestion, passQuestion, resignQuestion } from "./questions.ts";
import { repeatOf } from "./repeat.ts";

export type Tab = "moves" | "pieces" | "position";

/** What the page around a board can do, for the board's buttons and keys to offer. */
export interface Extras {
  rematch?(): void;
  review?(): void;
  mute?(): void;
  editPlayers?(): void;
  formations?(): void;
  /** Asks the opponent for a takeback that this screen may not make alone. */
  askTakeback?: (() => void) | undefined;
}

type Showing = Pick<
  View,
  | "orientation"
  | "tab"
  | "inspected"
  | "question"
  | "guides"
  | "flagged"
  | "showsResult"
  | "showsSheet"
  | "showsKeys"
  | "focusWanted"
>;

/** Enough for a screen reader that falls behind the computer. */
const LOG_LENGTH = 8;

const NOTICE_MS = 4500;

/** How one screen looks at a match, and what its buttons ask of the players. None of it is saved. */
export class View extends Notifier {
  readonly match: Match;
  readonly players: Players;
  readonly cursor: Cursor;
  readonly input: InputController;
  readonly pruner: Pruner;
  readonly adviser: Adviser;
  readonly sketch = new Sketch();
  /** A game to look at, not to play. */
  readonly readOnly: boolean;
  /** A lesson shows only the board and the workshop, and speaks in place of the panels. */
  readonly isGuided: boolean = false;
  /** The side whose edge is at the bottom. */
  orientation: Color;
  tab: Tab;
  /** The catalogue entry whose description is open. */
  inspected: string | undefined;
  /** Arrows and rings that point something out. */
  guides: readonly Shape[] = [];
  notice: { text: string; isRefusal: boolean } | undefined;
  question: Question | undefined;
  showsResult = true;
  /** An embed's author may keep the catalogue back. */
  listsPieces = true;
  /** Whether it asks before an action that begins chess in danger. */
  warnsOfChess = false;
  /** On a phone, whether the lists are raised. */
  showsSheet = false;
  showsKeys = false;
  focusWanted: "board" | "typing" | "list" | undefined;
  /** The numbers of the actions that a review has found fault with. */
  flagged: readonly number[] = [];
  /** The latest events, for a screen reader. */
  log: readonly { text: string }[] = [];
  extras: Extras = {};
  isDisposed = false;
  #noticeTimer: ReturnType<typeof setTimeout> | undefined;
  #seen: Pick<Cursor, "state"> & Pick<Match, "history" | "seats">;
  #buildable: ReadonlySet<string> | undefined;
  #unsubscribe: () => void;

  constructor(match: Match, readOnly = false) {
    super();
    this.match = match;
    this.readOnly = readOnly;
    this.cursor = new Cursor(match);
    this.#unsubscribe = match.subscribe((change) => this.#followMatch(change));
    this.players = new Players(match);
    this.input = new InputController(this.cursor, this);
    this.pruner = new Pruner(match, this.cursor);
    this.adviser = new Adviser(this.cursor, (message) => this.refuse(message));
    this.orientation = nearSide(match.seats);
    this.tab = this.#tabForPhase();
    this.#seen = { state: this.cursor.state, history: match.history, seats: match.seats };

    this.cursor.subscribe(() => this.#followCursor());
    for (const part of [this.input, this.players, this.adviser])
      part.subscribe(() => this.notify());
  }

  /** Away from the game's end, a person plays both sides, and what they play is a variation. */
  get isPlayable(): boolean {
    const [{ state, isLive }, { players }] = [this.cursor, this];
    const isOurs = players.mayAct("screen", state.turn) && !players.standIn(state.turn);
    return !this.readOnly && !state.outcome && !this.question && (isOurs || !isLive);
  }

  /** The side for which this screen resigns or offers a draw, if it can. */
  get ownSide(): Color | undefined {
    const [{ state, isLive }, { atScreen }] = [this.cursor, this.players];
    if (this.readOnly || state.outcome || !isLive) return undefined;
    return atScreen.includes(state.turn) ? state.turn : atScreen[0];
  }

  /** The codes of the pieces that the side to move can build now. */
  get buildable(): ReadonlySet<string> {
    if (!this.isPlayable || !this.cursor.state.canCombine) return new Set();
    this.#buildable ??= new Set(this.cursor.shown.buildable());
    return this.#buildable;
  }

  /** Lets the computer think. */
  start(): void {
    this.players.start();
    this.adviser.start();
  }

  /** Ends all timers and workers. `start` takes the match up again. */
  stop(): void {
    this.players.stop();
    this.adviser.stop();
    clearTimeout(this.#noticeTimer);
    this.notice = undefined;
  }

  /** The match is not the view's, and stays. */
  dispose(): void {
    this.stop();
    this.#unsubscribe();
    this.players.dispose();
    this.cursor.dispose();
    this.isDisposed = true;
  }

  set(changes: Partial<Showing>): void {
    Object.assign(this, changes);
    this.notify();
  }

  toggleSheet(): void {
    this.set({ showsSheet: !this.showsSheet, inspected: undefined });
    this.input.reset();
  }

  /** Says why something cannot be done or, without a message, takes that back. */
  refuse(message: string): void {
    this.#say(message, true);
  }

  play(action: string): void {
    this.#attempt(() => {
      const { cursor } = this;
      const isAsked = this.warnsOfChess && cursor.isLive && cursor.state.truce && !this.question;
      const question = isAsked && handoverQuestion(cursor, action);
      if (question) return this.#ask(question);
      if (cursor.isLive) return this.players.act("screen", action);
      const played = preview(cursor.shown, action);
      const path = [...cursor.path, stepOf(played)];
      if (cursor.draftAt === undefined) this.#keep(path, path);
      else cursor.showDraft(path, cursor.draftAt);
      this.#announce(actionInWords(played, this.match.catalogue));
    });
  }

  /** Plays what `repeatOf` offers. */
  repeat(): void {
    if (!this.isPlayable) return;
    for (const action of repeatOf(this.cursor)?.actions ?? []) this.play(action);
  }

  /** Makes the draft on show a variation of the game. */
  keepDraft(): void {
    this.#attempt(() => this.#keep(this.cursor.line, this.cursor.path));
  }

  /** Plays a typed action, asking first where a button would. Returns whether it was taken. */
  type(typed: string): boolean {
    const plain = typed.normalize("NFKC").trim();
    const { stone, truce } = this.cursor.state;
    // In chess a bare square is a pawn's move.
    const text = stone || truce ? plain.replace(/^[a-z]\d+$/i, "@$&") : plain;
    if (!text) return false;
    return this.#attempt(() => {
      const { kind } = preview(this.cursor.shown, text);
      if ((kind === "resign" || kind === "timeout") && this.ownSide) this.resign();
      else if (kind === "draw" && this.ownSide) this.offerDraw();
      else if (!this.isPlayable) throw new Error("It is not your turn.");
      else if (kind === "pass") this.pass();
      else this.play(text);
    });
  }

  pass(): void {
    const { passRisk } = this.cursor.state;
    if (passRisk) this.#ask(passQuestion(passRisk));
    else this.play("pass");
  }

  resign(): void {
    const side = this.ownSide;
    if (side) this.#ask(resignQuestion(side, this.players.mayAct("screen", opposite(side))));
  }

  offerDraw(): void {
    const side = this.ownSide;
    if (side) this.#attempt(() => this.players.offerDraw("screen", side));
  }

  answerDraw(color: Color, accepts: boolean): void {
    this.#attempt(() => this.players.answerDraw("screen", color, accepts));
  }

  get canUndo(): boolean {
    const { isAside, isLive } = this.cursor;
    const mayTakeBack = this.players.canTakeBack || this.extras.askTakeback !== undefined;
    return this.pruner.last === "deletion" || isAside || (isLive && mayTakeBack);
  }

  /** It changes the game itself only while the game's end is on show. */
  undo(): void {
    this.#attempt(() => {
      if (this.cursor.draftAt !== undefined) this.cursor.show(this.cursor.index - 1);
      else if (this.pruner.last === "deletion") this.pruner.restore();
      else if (this.cursor.isAside) this.pruner.undoAction();
      else if (this.cursor.isLive) (this.extras.askTakeback ?? (() => this.players.takeBack()))();
    });
  }

  get canRedo(): boolean {
    return this.pruner.last === "action" || this.players.canRedo;
  }

  redo(): void {
    this.#attempt(() => {
      if (this.pruner.last === "action") return this.pruner.restore();
      this.cursor.showLatest();
      this.players.redo();
    });
  }

  deleteVariation(): void {
    this.#attempt(() => this.pruner.deleteVariation());
  }

  /** Makes the position on show the game's end. What was played instead is kept as a variation. */
  playOnFromHere(): void {
    this.#attempt(() => this.players.follow(this.cursor.path));
  }

  #keep(line: Line, shown: Line): void {
    this.pruner.clear();
    this.match.addLine(line);
    this.cursor.showPath(shown);
  }

  #attempt(task: () => void): boolean {
    try {
      task();
      this.notify();
      return true;
    } catch (refusal) {
      this.refuse(messageOf(refusal));
      return false;
    }
  }

  #say(text: string, isRefusal: boolean): void {
    clearTimeout(this.#noticeTimer);
    if (text) this.#noticeTimer = setTimeout(() => this.#say("", false), NOTICE_MS);
    this.notice = text ? { text: this.match.catalogue.worded(text), isRefusal } : undefined;
    this.notify();
  }

  #announce(text: string): void {
    this.log = [...this.log, { text }].slice(-LOG_LENGTH);
  }

  #ask(question: Question): void {
    this.set({ question });
    this.input.reset();
  }

  #tabForPhase(): Tab {
    return this.cursor.state.phase === "combine" && !this.readOnly ? "pieces" : "moves";
  }

  #followMatch({ played, declinedBy }: Change): void {
    const [before, { history, seats }] = [{ ...this.#seen }, this.match];
    Object.assign(this.#seen, { history, seats });
    this.cursor.follow();
    if (history !== before.history) this.#followLine(before.history, before.state.phase);
    if (played) this.#announce(actionInWords(played, this.match.catalogue));
    if (nearSide(seats) !== nearSide(before.seats) && this.players.atScreen.length > 0)
      this.orientation = nearSide(seats);
    if (seats.white !== before.seats.white || seats.black !== before.seats.black)
      this.input.reset();
    if (declinedBy) {
      const who = isComputer(seats[declinedBy]) ? "The computer" : capitalized(declinedBy);
      this.#say(`${who} would rather play on.`, false);
    }
    this.notify();
  }

  #followLine(before: Line, phaseBefore: string): void {
    const takenBack = before.length - this.match.history.length;
    if (takenBack > 0) this.#announce(`${counted(takenBack, "action")} taken back.`);
    this.showsResult = true;
    if (!this.cursor.isLive) return;
    this.pruner.clear();
    this.showsSheet &&= this.tab !== "pieces";
    if (this.cursor.state.phase !== phaseBefore) this.tab = this.#tabForPhase();
  }

  #followCursor(): void {
    const { state } = this.cursor;
    if (state !== this.#seen.state) {
      this.#seen.state = state;
      this.#buildable = this.inspected = this.notice = undefined;
      // Someone who is about to resign is not interrupted by the opponent's action.
      if (!this.question?.outlastsTurn || !this.ownSide) this.question = undefined;
      this.adviser.restart();
      this.input.reset();
    }
    this.notify();
  }
}
