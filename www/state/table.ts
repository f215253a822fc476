import type { Color, Game, State } from "../engine/index.ts";
import { Adviser } from "./adviser.ts";
import { Autopilot } from "./autopilot.ts";
import { Hand } from "./hand.ts";
import { actionInWords } from "./narration.ts";
import { Notifier } from "./notifier.ts";
import type { Shape } from "./scene.ts";
import type { Seats } from "./seats.ts";
import { isComputer, nearSide } from "./seats.ts";
import { Session } from "./session.ts";
import { COLORS, capitalized, counted, messageOf, opposite } from "./words.ts";

/** Something to be confirmed before it is done. */
export interface Question {
  text: string;
  yes: string;
  no: string;
  action: string;
}

export type Tab = "moves" | "pieces" | "position";

/** What the page around a table can do, for the table's buttons and keys to offer. */
export interface Offers {
  rematch?(): void;
  review?(): void;
  mute?(): void;
}

type Showing = Pick<
  Table,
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

const PASS_WARNINGS: Record<NonNullable<State["passRisk"]>, string> = {
  loses: "If you pass now, the phase ends and you lose: you cannot show a king.",
  draws: "If you pass now, the phase ends with no king on either side, and the game is drawn.",
  "at-opponents-mercy":
    "If you pass and your opponent passes too, the phase ends before you can have a king.",
};

/** One game in front of its players: everything that a board and its panels show, and no DOM. */
export class Table extends Notifier {
  readonly session: Session;
  readonly seats: Seats;
  readonly hand: Hand;
  readonly autopilot: Autopilot;
  readonly adviser: Adviser;
  /** A game to look at, not to play. */
  readonly readOnly: boolean;
  /** The side whose edge is at the bottom. */
  orientation: Color;
  tab: Tab;
  /** The catalogue entry whose description is open. */
  inspected: string | undefined;
  /** Arrows and rings that point something out. */
  guides: readonly Shape[] = [];
  notice = "";
  question: Question | undefined;
  showsResult = true;
  /** On a phone, whether the lists are raised. */
  showsSheet = false;
  showsKeys = false;
  focusWanted: "board" | "typing" | "list" | undefined;
  /** The numbers of the actions that a review has found fault with. */
  flagged: readonly number[] = [];
  /** The latest events, for a screen reader. */
  log: readonly { text: string }[] = [];
  offers: Offers = {};
  /** A lesson's table shows only the board and the workshop, and the lesson speaks in its place. */
  readonly isGuided: boolean = false;
  isDisposed = false;
  #noticeTimer: ReturnType<typeof setTimeout> | undefined;
  #seen: Pick<Session, "state" | "revision" | "history" | "latest">;
  #buildable: ReadonlySet<string> | undefined;

  constructor(game: Game, seats: Seats, readOnly = false) {
    super();
    this.session = new Session(game);
    this.seats = seats;
    this.readOnly = readOnly;
    this.hand = new Hand(this.session, this);
    this.autopilot = new Autopilot(this.session, seats);
    this.adviser = new Adviser(this.session, (message) => this.say(message));
    this.orientation = nearSide(seats);
    this.tab = this.#tabForPhase();
    this.#seen = { ...this.session };

    this.session.subscribe(() => this.#follow());
    for (const part of [this.hand, this.autopilot, this.adviser])
      part.subscribe(() => this.notify());
  }

  /** Away from the game's end, a person plays both sides, and what they play is a variation. */
  get isPlayable(): boolean {
    const { state, isLive } = this.session;
    const isTheComputers = isLive && this.autopilot.plays(state.turn);
    return !this.readOnly && !state.outcome && !this.question && !isTheComputers;
  }

  get hasHuman(): boolean {
    return COLORS.some((color) => !isComputer(this.seats[color]));
  }

  /** The codes of the pieces that the side to move can build now. */
  get buildable(): ReadonlySet<string> {
    if (!this.isPlayable || !this.session.state.canCombine) return new Set();
    this.#buildable ??= new Set(this.session.shown.buildable());
    return this.#buildable;
  }

  /** Lets the computer think. */
  start(): void {
    this.autopilot.restart();
    this.adviser.restart();
  }

  /** Ends all timers and workers. The game stays, and `start` takes it up again. */
  stop(): void {
    this.autopilot.stop();
    this.adviser.stop();
    clearTimeout(this.#noticeTimer);
  }

  dispose(): void {
    this.stop();
    this.session.dispose();
    this.isDisposed = true;
  }

  /** Changes what is on show, not the game. */
  set(changes: Partial<Showing>): void {
    Object.assign(this, changes);
    this.notify();
  }

  toggleSheet(): void {
    this.set({ showsSheet: !this.showsSheet, inspected: undefined });
    this.hand.reset();
  }

  say(message: string): void {
    clearTimeout(this.#noticeTimer);
    if (message) this.#noticeTimer = setTimeout(() => this.say(""), NOTICE_MS);
    this.notice = message;
    this.notify();
  }

  play(action: string): void {
    try {
      if (this.session.isLive) this.session.play(action);
      else this.session.explore(action);
    } catch (refusal) {
      this.say(messageOf(refusal));
    }
  }

  /** Plays a typed action, asking first where a button would. Returns whether it was taken. */
  type(typed: string): boolean {
    const { shown, isLive } = this.session;
    const text = typed
      .normalize("NFKC")
      .trim()
      .toLowerCase()
      .replace(/^[a-z]\d+$/, "@$&");
    if (!text) return false;
    const refusal =
      shown.whyIllegal(text)?.message ?? (this.isPlayable ? "" : "It is not your turn.");
    if (refusal) this.say(refusal);
    else if (text === "pass") this.pass();
    else if (text === "resign" && isLive) this.resign();
    else if (text === "draw" && isLive) this.offerDraw();
    else this.play(text);
    return !refusal;
  }

  pass(): void {
    const { passRisk } = this.session.state;
    if (!passRisk) this.play("pass");
    else
      this.#ask({
        text: PASS_WARNINGS[passRisk],
        yes: "Pass anyway",
        no: "Keep playing",
        action: "pass",
      });
  }

  resign(): void {
    const text = `Resign this game for ${capitalized(this.session.state.turn)}?`;
    this.#ask({ text, yes: "Resign", no: "Keep playing", action: "resign" });
  }

  offerDraw(): void {
    const { turn, phase } = this.session.state;
    const other = opposite(turn);
    if (!isComputer(this.seats[other])) {
      const text = `${capitalized(turn)} offers a draw. Does ${capitalized(other)} agree?`;
      this.#ask({ text, yes: "Agree a draw", no: "Play on", action: "draw" });
      return;
    }
    this.adviser.consult(300, ({ score }) => {
      if (score >= 0 && phase !== "drop" && phase !== "combine") this.play("draw");
      else this.say("The computer would rather play on.");
    });
  }

  /** Takes back the last action that a person played, and whatever the computer played after it. */
  undo(): void {
    const { history } = this.session;
    const last = history.findLastIndex(
      ({ color }) => !this.hasHuman || !this.autopilot.plays(color),
    );
    const byHuman =
      last >= 0 ? last : history.findLastIndex(({ color }) => !isComputer(this.seats[color]));
    if (byHuman < 0) return;
    this.#takeOver();
    this.session.undoTo(byHuman);
  }

  get canUndo(): boolean {
    return this.session.history.some(
      ({ color }) => !this.hasHuman || !isComputer(this.seats[color]),
    );
  }

  /** Makes the position on show the game's end. What was played instead is kept as a variation. */
  playOnFromHere(): void {
    this.#takeOver();
    this.session.adopt();
  }

  redo(): void {
    const { session } = this;
    session.showLatest();
    do session.redo();
    while (this.hasHuman && session.canRedo && isComputer(this.seats[session.game.turn]));
  }

  #takeOver(): void {
    this.autopilot.standIns = {};
    this.autopilot.paused = !this.hasHuman;
  }

  #announce(text: string): void {
    this.log = [...this.log, { text }].slice(-LOG_LENGTH);
  }

  #ask(question: Question): void {
    this.set({ question });
    this.hand.reset();
  }

  #tabForPhase(): Tab {
    return this.session.state.phase === "combine" && !this.readOnly ? "pieces" : "moves";
  }

  #follow(): void {
    const { state, revision, history, latest, isLive } = this.session;
    const before = this.#seen;
    this.#seen = { state, revision, history, latest };
    const takenBack = before.history.length - history.length;
    if (latest && latest !== before.latest) this.#announce(actionInWords(latest));
    else if (takenBack > 0) this.#announce(`${counted(takenBack, "action")} taken back.`);
    if (revision !== before.revision) {
      this.showsResult = true;
      if (isLive) this.showsSheet &&= this.tab !== "pieces";
      this.autopilot.restart();
    }
    if (state !== before.state) {
      if (isLive && revision !== before.revision && state.phase !== before.state.phase)
        this.tab = this.#tabForPhase();
      this.#buildable = undefined;
      this.question = undefined;
      this.inspected = undefined;
      this.notice = "";
      this.adviser.restart();
      this.hand.reset();
    }
    this.notify();
  }
}
