import type { Color, Game, State } from "../engine/index.ts";
import { Adviser } from "./adviser.ts";
import { Autopilot } from "./autopilot.ts";
import { Hand } from "./hand.ts";
import { Notifier } from "./notifier.ts";
import type { Shape } from "./scene.ts";
import type { Seats } from "./seats.ts";
import { isComputer, nearSide } from "./seats.ts";
import { Session } from "./session.ts";
import { COLORS, capitalized, messageOf, opposite } from "./words.ts";

/** Something to be confirmed before it is done. */
export interface Question {
  text: string;
  yes: string;
  no: string;
  action: string;
}

export type Tab = "moves" | "pieces";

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
  #noticeTimer: ReturnType<typeof setTimeout> | undefined;
  #seen: { state: State; revision: number };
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
    this.#seen = { state: this.session.state, revision: 0 };

    this.session.subscribe(() => this.#follow());
    for (const part of [this.hand, this.autopilot, this.adviser])
      part.subscribe(() => this.notify());
  }

  get isPlayable(): boolean {
    const { state, isLive } = this.session;
    return (
      !this.readOnly &&
      isLive &&
      !state.outcome &&
      !this.question &&
      !this.autopilot.plays(state.turn)
    );
  }

  get hasHuman(): boolean {
    return COLORS.some((color) => !isComputer(this.seats[color]));
  }

  /** The codes of the pieces that the side to move can build now. */
  get buildable(): ReadonlySet<string> {
    if (!this.isPlayable || !this.session.state.canCombine) return new Set();
    this.#buildable ??= new Set(this.session.game.buildable());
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
  }

  /** Changes what is on show, not the game. */
  set(
    changes: Partial<
      Pick<Table, "orientation" | "tab" | "inspected" | "question" | "showsResult" | "guides">
    >,
  ): void {
    Object.assign(this, changes);
    this.notify();
  }

  say(message: string): void {
    clearTimeout(this.#noticeTimer);
    if (message) this.#noticeTimer = setTimeout(() => this.say(""), NOTICE_MS);
    this.notice = message;
    this.notify();
  }

  play(action: string): void {
    try {
      this.session.play(action);
    } catch (refusal) {
      this.say(messageOf(refusal));
    }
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
    if (byHuman >= 0) this.rewind(byHuman);
  }

  get canUndo(): boolean {
    return this.session.history.some(
      ({ color }) => !this.hasHuman || !isComputer(this.seats[color]),
    );
  }

  /** Goes on from an earlier moment. The later actions can be redone until another is played. */
  rewind(length: number): void {
    this.autopilot.standIns = {};
    this.autopilot.paused = !this.hasHuman;
    this.session.undoTo(length);
  }

  redo(): void {
    const { session } = this;
    session.show(session.history.length);
    do session.redo();
    while (this.hasHuman && session.canRedo && isComputer(this.seats[session.game.turn]));
  }

  #ask(question: Question): void {
    this.set({ question });
    this.hand.reset();
  }

  #tabForPhase(): Tab {
    return this.session.state.phase === "combine" && !this.readOnly ? "pieces" : "moves";
  }

  #follow(): void {
    const { state, revision, isLive } = this.session;
    const before = this.#seen;
    this.#seen = { state, revision };
    if (state !== before.state) {
      if (isLive && revision !== before.revision && state.phase !== before.state.phase)
        this.tab = this.#tabForPhase();
      this.#buildable = undefined;
      this.question = undefined;
      this.inspected = undefined;
      this.notice = "";
      this.adviser.restart();
      if (revision !== before.revision) {
        this.showsResult = true;
        this.autopilot.restart();
      }
      this.hand.reset();
    }
    this.notify();
  }
}
