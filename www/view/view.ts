import type { Scene, Shape } from "../board/scene.ts";
import { Sketch } from "../board/sketch.ts";
import { Notifier } from "../common/notifier.ts";
import type { Color, Played } from "../engine/index.ts";
import { preview } from "../engine/preview.ts";
import type { Line } from "../match/lines.ts";
import type { Change, Match } from "../match/match.ts";
import { Players } from "../match/players.ts";
import { hasRemotePlayer, nearSide } from "../match/seats.ts";
import { stepOf } from "../match/tree.ts";
import { messageOf, t } from "../text/index.ts";
import { Adviser } from "./adviser.ts";
import { Briefing, type GoalLog } from "./briefing.ts";
import { Cursor } from "./cursor.ts";
import { Forecaster } from "./forecaster.ts";
import { InputController } from "./input-controller.ts";
import { Messages } from "./messages.ts";
import { shortName } from "./names.ts";
import { actionInWords } from "./narration.ts";
import { Planner } from "./planner.ts";
import type { Question } from "./questions.ts";
import { handoverQuestion } from "./questions.ts";
import type { ReplyDraft } from "./reply-draft.ts";
import { UndoRedo } from "./undo-redo.ts";

export type Tab = "moves" | "pieces" | "position";

/** What a page proposes after a game. */
export interface NextStep {
  label: string;
  take(): void;
}

/** How a game bears on its player's rating: in a word or a number, and in a sentence. */
export interface Standing {
  label: string;
  sentence: string;
}

/** What the page around a board can do, for the board's buttons and keys to offer. */
export interface PageActions {
  rematch?(): void;
  review?(): void;
  mute?(): void;
  editPlayers?(): void;
  nextStep?(): NextStep | undefined;
  standing?(): Standing | undefined;
  goalLog?: GoalLog;
  replies?: ReplyDraft;
}

type DisplayState = Pick<
  View,
  | "orientation"
  | "tab"
  | "question"
  | "guides"
  | "analysed"
  | "flagged"
  | "showsResult"
  | "showsSheet"
  | "showsKeys"
  | "focusWanted"
>;

/** What one screen shows of a match, kept in step with it. None of it is saved. */
export class View extends Notifier {
  readonly match: Match;
  readonly players: Players;
  readonly cursor: Cursor;
  readonly input: InputController;
  readonly undoRedo: UndoRedo;
  readonly adviser: Adviser;
  readonly briefing: Briefing;
  readonly forecaster: Forecaster;
  readonly planner: Planner;
  readonly messages = new Messages();
  readonly sketch = new Sketch();
  /** A game to look at, not to play. */
  readonly readOnly: boolean;
  /** A lesson shows only the board and the workshop, and speaks in place of the panels. */
  readonly isGuided: boolean = false;
  /** The side whose edge is at the bottom. */
  orientation: Color;
  tab: Tab = "moves";
  /** Arrows and rings that point something out. */
  guides: readonly Shape[] = [];
  /** What an analysis draws, in place of the guides and the forecast. */
  analysed: Pick<Scene, "shapes" | "inscriptions" | "owners"> | undefined;
  /** While it is set, it gets the player's actions, and the match does not. */
  trial: ((played: Played) => void) | undefined;
  question: Question | undefined;
  showsResult = true;
  /** A guided view draws the territory as it stands, unless it would only distract. */
  showsTerritory = true;
  /** The squares of the action that led to the first position, where that is known. */
  ledHere: readonly string[] = [];
  /** An embed's author may keep the catalogue back. */
  listsPieces = true;
  /** Whether the view asks before an action that begins chess in danger. */
  warnsOfChess = false;
  /** Whether the player has asked for the lists, which otherwise take only what room is left. */
  showsSheet = false;
  showsKeys = false;
  focusWanted: "board" | "typing" | "list" | undefined;
  /** The numbers of the actions that a review has found fault with. */
  flagged: readonly number[] = [];
  pageActions: PageActions = {};
  isRunning = false;
  isDisposed = false;
  #seen: Pick<Cursor, "state"> & Pick<Match, "history" | "seats">;
  #unsubscribe: () => void;

  constructor(match: Match, readOnly = false) {
    super();
    this.match = match;
    this.readOnly = readOnly;
    this.cursor = new Cursor(match);
    this.#unsubscribe = match.subscribe((change) => this.#followMatch(change));
    this.players = new Players(match);
    this.input = new InputController(this.cursor, this);
    this.undoRedo = new UndoRedo(this.players, this.cursor);
    this.adviser = new Adviser(this.cursor, (words) => this.messages.show(words, true));
    this.briefing = new Briefing(this.players);
    this.forecaster = new Forecaster(this.cursor, this.players);
    this.planner = new Planner(this.cursor, this.players);
    this.orientation = nearSide(match.seats);
    this.#seen = { state: this.cursor.state, history: match.history, seats: match.seats };

    this.cursor.subscribe(() => this.#followCursor());
    this.input.subscribe(() => this.#followSelection());
    for (const part of [
      this.input,
      this.players,
      this.adviser,
      this.forecaster,
      this.planner,
      this.messages,
    ])
      part.subscribe(() => this.notify());
  }

  /** Away from the game's end, a person plays both sides, and what they play is a variation. */
  get isPlayable(): boolean {
    const { state, isAtEnd } = this.cursor;
    const { players } = this;
    const isOurs = players.mayAct("screen", state.turn) && !players.delegation(state.turn);
    return !this.readOnly && !state.outcome && !this.question && (isOurs || !isAtEnd);
  }

  /** The side for which this screen resigns or offers a draw, if it can. */
  get ownSide(): Color | undefined {
    const { state, isAtEnd } = this.cursor;
    const { atScreen } = this.players;
    if (this.readOnly || state.outcome || !isAtEnd) return undefined;
    return atScreen.includes(state.turn) ? state.turn : atScreen[0];
  }

  /** The action that ended a phase, while the game waits on its result. */
  get handover(): Played | undefined {
    return this.cursor.isAtEnd ? this.briefing.handover : undefined;
  }

  /** Whether the result and the story of a finished game are on show. */
  get tellsStory(): boolean {
    const { state, isAtEnd } = this.cursor;
    return Boolean(state.outcome) && isAtEnd && this.showsResult && !this.readOnly;
  }

  /** Lets the computer think. */
  start(): void {
    const { goalLog } = this.pageActions;
    // Only the full page keeps a log, and no program plays there.
    if (goalLog) this.briefing.isAttended = true;
    if (!this.readOnly && !this.isGuided) this.briefing.start(goalLog);
    this.players.start();
    this.adviser.start();
    this.forecaster.start();
    this.planner.start();
    this.isRunning = true;
    this.notify();
  }

  /** Ends all timers and workers. `start` takes the match up again. */
  stop(): void {
    this.players.stop();
    this.adviser.stop();
    this.forecaster.stop();
    this.planner.stop();
    this.messages.clearNotice();
    this.isRunning = false;
    this.notify();
  }

  /** The match is not the view's, and stays. */
  dispose(): void {
    this.stop();
    this.#unsubscribe();
    this.players.dispose();
    this.cursor.dispose();
    this.isDisposed = true;
  }

  set(changes: Partial<DisplayState>): void {
    Object.assign(this, changes);
    this.notify();
  }

  askForHint(): void {
    this.match.noteAid("hint");
    this.adviser.askForHint();
  }

  /** Leaves the result of a phase. */
  goOn(): void {
    this.briefing.goOn();
    this.notify();
  }

  toggleLists(): void {
    this.set({ showsSheet: !this.showsSheet });
    this.input.reset();
  }

  /** Says why something cannot be done or, without a message, takes that back. */
  refuse(message: string): void {
    this.messages.show(message, true);
  }

  /** Plays an action in the game if its end is on show, and otherwise in a variation. */
  play(action: string): void {
    this.attempt(() => {
      const { cursor } = this;
      if (this.trial) return this.trial(preview(cursor.shown, action));
      const isAsked = this.warnsOfChess && cursor.isAtEnd && cursor.state.truce && !this.question;
      const question = isAsked && handoverQuestion(cursor, action);
      if (question) return this.ask(question);
      if (cursor.isAtEnd) return this.players.act("screen", action);
      const played = preview(cursor.shown, action);
      // A draft's own next action is only a step along it. Any other is the player's, and is kept.
      const isDrafted =
        cursor.draftAt !== undefined && cursor.line[cursor.index]?.action === played.action;
      if (isDrafted) cursor.show(cursor.index + 1);
      else this.addVariation([...cursor.path, stepOf(played)]);
      this.messages.announce(() => actionInWords(played, this.match.catalogue));
    });
  }

  /** Puts a question over the board, and lets go of the selection. */
  ask(question: Question): void {
    this.set({ question });
    this.input.reset();
  }

  /** Keeps a line as a variation, and shows the position after `shown`. */
  addVariation(line: Line, shown = line): void {
    this.undoRedo.clear();
    this.match.addLine(line);
    this.cursor.showPath(shown);
  }

  /** Runs a task, and shows what it throws as a refusal. Returns whether it has succeeded. */
  attempt(task: () => void): boolean {
    try {
      task();
      this.notify();
      return true;
    } catch (refusal) {
      this.refuse(messageOf(refusal, this.match.catalogue));
      return false;
    }
  }

  #followMatch({ played, declinedBy }: Change): void {
    const before = { ...this.#seen };
    const { history, seats } = this.match;
    Object.assign(this.#seen, { history, seats });
    // A line that is being played for the queue outlasts changes to the clock or the names.
    if (!this.pageActions.replies?.isOpen || history !== before.history) this.cursor.follow();
    if (history !== before.history) this.#followLine(before.history, played);
    if (played) this.messages.announce(() => actionInWords(played, this.match.catalogue));
    if (nearSide(seats) !== nearSide(before.seats) && this.players.atScreen.length > 0)
      this.orientation = nearSide(seats);
    if (seats.white !== before.seats.white || seats.black !== before.seats.black)
      this.input.reset();
    // Nobody is told of their own answer to a friend.
    if (declinedBy && !(hasRemotePlayer(seats) && seats[declinedBy] === "human"))
      this.messages.show(() =>
        t("request-draw-declined", { name: shortName(this.match, declinedBy) }),
      );
    this.notify();
  }

  #followLine(before: Line, played: Played | undefined): void {
    const count = before.length - this.match.history.length;
    if (count > 0) this.messages.announce(() => t("spoken-taken-back", { count }));
    this.briefing.follow(played);
    this.showsResult = true;
    if (played?.newPhase) this.showsSheet = false;
    if (this.cursor.isAtEnd) this.undoRedo.clear();
  }

  /** A player who takes up a piece has read enough. */
  #followSelection(): void {
    if (this.handover && this.input.selection.kind !== "empty") this.briefing.goOn();
  }

  #followCursor(): void {
    const { state } = this.cursor;
    if (state !== this.#seen.state) {
      this.#seen.state = state;
      this.messages.clearRefusal();
      // Someone who is about to resign is not interrupted by the opponent's action.
      if (!this.question?.outlastsTurn || !this.ownSide) this.question = undefined;
      this.adviser.forget();
      this.input.reset();
    }
    this.notify();
  }
}
