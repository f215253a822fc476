import { Notifier } from "../common/notifier.ts";
import type { RefusalData } from "../common/refusal.mjs";
import { capitalized } from "../common/text.ts";
import type { Color, Played } from "../engine/index.ts";
import { preview } from "../engine/preview.ts";
import { COLORS, isBeforeChess, opposite } from "../engine/words.ts";
import { Autopilot } from "./autopilot.ts";
import type { Timing } from "./clock.ts";
import { hasStarted, readingAfter, running, stopped } from "./clock.ts";
import { ComputerPlayer } from "./computer-player.ts";
import type { Line } from "./lines.ts";
import { sharedLength } from "./lines.ts";
import { LinkPlayer } from "./link-player.ts";
import { LivePlayer } from "./live-player.ts";
import type { Change, Match } from "./match.ts";
import type { Player, PlayerHost, Source } from "./player.ts";
import type { Delegation } from "./screen-player.ts";
import { ScreenPlayer } from "./screen-player.ts";
import { hasRemotePlayer, hasSeat, isComputer } from "./seats.ts";

/** The tab that made the last change has the computer's turn. Others step in if it stays silent. */
const OTHER_TAB_WAIT_MS = 3000;

type Snapshot = Pick<Match, "history" | "seats" | "drawOffer"> & { isPaused: boolean };

/** The two players of a match. Whatever is done in a side's name passes its `Player` here. */
export class Players extends Notifier implements PlayerHost {
  readonly match: Match;
  readonly autopilot: Autopilot;
  /** Why the computer has stopped. `start` tries again. */
  failure: RefusalData | undefined;
  #players: Record<Color, Player>;
  #seen: Snapshot;
  #isPaused = false;
  #isRunning = false;
  #isHeld = false;
  #agreesToForecast = false;
  #unsubscribe: () => void;

  constructor(match: Match) {
    super();
    this.match = match;
    this.autopilot = new Autopilot(
      (failure) => {
        this.failure = failure;
        this.notify();
      },
      () => this.notify(),
    );
    this.#players = { white: this.#seat("white"), black: this.#seat("black") };
    this.#seen = this.#snapshot();
    this.#unsubscribe = match.subscribe((change) => this.#follow(change));
  }

  /** The sides that are played at this screen. */
  get atScreen(): Color[] {
    return COLORS.filter((color) => this.mayAct("screen", color));
  }

  /** Whether there is a clock, and it is this screen's to stop. */
  get keepsTime(): boolean {
    return this.match.clock !== undefined && !hasRemotePlayer(this.match.seats);
  }

  get isPaused(): boolean {
    return this.#isPaused || (this.keepsTime && this.match.clock?.since === undefined);
  }

  /** The computer helps nobody against a friend who is playing live. */
  get allowsAdvice(): boolean {
    const { seats, game } = this.match;
    return !hasSeat(seats, "live") || !hasSeat(seats, "human") || Boolean(game.outcome);
  }

  /** Whether the page may tell who is ahead in the drops. Between people, both must agree. */
  get showsForecast(): boolean {
    const { seats, game } = this.match;
    const isBetweenPeople = !isComputer(seats.white) && !isComputer(seats.black);
    return !isBetweenPeople || this.#agreesToForecast || Boolean(game.outcome);
  }

  get mayAskForForecast(): boolean {
    return !this.showsForecast && this.atScreen.length === 2;
  }

  /** Asks the other person. Two at one screen have agreed by pressing the button. */
  askForForecast(): void {
    this.#agreesToForecast = this.mayAskForForecast;
    this.notify();
  }

  /** Keeps the computer and the clocks waiting while a person reads how a phase has ended. */
  hold(isHeld: boolean): void {
    this.#isHeld = isHeld;
    this.#restart();
  }

  get isHurried(): boolean {
    if (!COLORS.some((color) => this.delegation(color))) return false;
    return isBeforeChess(this.match.game.state());
  }

  /** Whether a friend is waiting for the game's link. */
  get owesLink(): boolean {
    return Object.values(this.#players).some(
      (player) => player instanceof LinkPlayer && player.awaitsLink,
    );
  }

  mayAct(source: Source, color: Color): boolean {
    return this.#players[color].mayAct(source);
  }

  /**
   * Plays an action, unless it is that of a side for which the source may not act. One that is
   * made here too late loses on time instead.
   */
  act(source: Source, action: string, timing?: Timing): void {
    const { match } = this;
    const { clock, history } = match;
    const { turn } = match.game;
    if (!this.mayPlay(source, preview(match.game, action)))
      throw new Error("That is for your opponent to do.");
    const left =
      clock && timing ? readingAfter(clock, history, turn) - timing.spent : match.timeLeft(turn);
    const isLate =
      left <= 0 && hasStarted(history) && source !== "live" && this.mayAct(source, turn);
    if (this.keepsTime && this.isPaused) this.setPaused(false);
    match.play(isLate ? match.game.timeout : action, timing);
  }

  /** Whether an action, as the next of the game, may come from this source. */
  mayPlay(source: Source, { kind, color }: Pick<Played, "kind" | "color">): boolean {
    const { drawOffer } = this.match;
    if (kind !== "draw") return this.mayAct(source, color);
    return drawOffer !== undefined && this.mayAct(source, opposite(drawOffer));
  }

  /** An offer that crosses the other side's is an agreement. */
  offerDraw(source: Source, color: Color): void {
    this.#require(source, color);
    if (this.match.drawOffer === opposite(color)) this.match.play("draw");
    else this.match.offerDraw(color);
  }

  answerDraw(source: Source, color: Color, accepts: boolean): void {
    this.#require(source, color);
    if (this.match.drawOffer !== opposite(color)) return;
    if (accepts) this.match.play("draw");
    else this.match.declineDraw(color);
  }

  delegation(color: Color): Delegation | undefined {
    const player = this.#players[color];
    return player instanceof ScreenPlayer ? player.delegation : undefined;
  }

  /** The plan of a side that has stopped, until chess begins. */
  halted(color: Color): ScreenPlayer["halted"] {
    const player = this.#players[color];
    const { phase, outcome } = this.match.game;
    return player instanceof ScreenPlayer && phase !== "chess" && !outcome
      ? player.halted
      : undefined;
  }

  delegate(color: Color, delegation: Delegation | undefined): void {
    const player = this.#players[color];
    if (player instanceof ScreenPlayer) player.delegation = delegation;
    this.#restart();
  }

  setPaused(isPaused: boolean): void {
    this.#pause(isPaused);
    this.#restart();
  }

  /** Stops the computer as a pause does, but changes nothing that is saved. */
  suspend(isSuspended: boolean): void {
    this.#isPaused = isSuspended;
    this.#restart();
  }

  get canTakeBack(): boolean {
    return this.#takebackLength() !== undefined;
  }

  /** Takes back the last action that a person played here, and whatever came after it. */
  takeBack(): void {
    const length = this.#takebackLength();
    if (length === undefined) return;
    this.#cancelDelegations();
    this.match.takeBack(length);
  }

  get canRedo(): boolean {
    const { nextUndone, game } = this.match;
    if (nextUndone === undefined || game.whyIllegal(nextUndone)) return false;
    return this.#grant([preview(game, nextUndone)]);
  }

  /** Plays again what one takeback took. */
  redo(): void {
    const { match, atScreen } = this;
    while (this.canRedo) {
      match.redo();
      if (atScreen.length === 0 || atScreen.includes(match.game.turn)) return;
    }
  }

  /** Whether a line may become the game's own without anyone being asked. */
  mayFollow(line: Line): boolean {
    const { history } = this.match;
    const shared = sharedLength(history, line);
    return this.#grant(history.slice(shared)) && this.#grant(line.slice(shared));
  }

  follow(line: Line): void {
    if (!this.mayFollow(line)) throw new Error("That would change what your opponent has played.");
    this.#cancelDelegations();
    this.match.follow(line);
  }

  /** Lets the computer think. */
  start(): void {
    this.#isRunning = true;
    this.#restart();
  }

  /** Ends all timers and the worker. `start` takes the match up again. */
  stop(): void {
    this.#isRunning = false;
    this.autopilot.stop();
  }

  dispose(): void {
    this.stop();
    this.#unsubscribe();
  }

  #seat(color: Color): Player {
    const seat = this.match.seats[color];
    if (seat === "human") return new ScreenPlayer(this, color);
    if (seat === "link") return new LinkPlayer(this.match, color);
    if (seat === "live") return new LivePlayer();
    return new ComputerPlayer(this, color, seat);
  }

  #require(source: Source, color: Color): void {
    if (!this.mayAct(source, color)) throw new Error(`You do not play ${capitalized(color)}.`);
  }

  /** Whether those who played these actions let this screen do with them as it likes. */
  #grant(actions: readonly Pick<Played, "kind" | "color">[]): boolean {
    return actions.every(({ kind, color }) =>
      (kind === "draw" ? COLORS : [color]).every((side) => this.#players[side].grantsTakebacks),
    );
  }

  #takebackLength(): number | undefined {
    const { history } = this.match;
    const { atScreen } = this;
    const inPerson = atScreen.filter((color) => !this.delegation(color));
    const lastBy = (sides: readonly Color[]): number =>
      history.findLastIndex(({ color }) => sides.includes(color));
    let length = lastBy(inPerson);
    if (length < 0) length = lastBy(atScreen.length > 0 ? atScreen : COLORS);
    return length >= 0 && this.#grant(history.slice(length)) ? length : undefined;
  }

  /** A person who changes the past wants to look at it, so the computer stops playing for them. */
  #cancelDelegations(): void {
    for (const player of Object.values(this.#players))
      if (player instanceof ScreenPlayer) player.delegation = undefined;
    this.#pause(this.atScreen.length === 0);
  }

  #pause(isPaused: boolean): void {
    const { clock } = this.match;
    this.#isPaused = isPaused && !this.keepsTime;
    if (clock && this.keepsTime && isPaused !== this.isPaused)
      this.match.setClock(isPaused ? stopped(clock) : running(clock));
  }

  #snapshot(): Snapshot {
    const { history, seats, drawOffer } = this.match;
    return { history, seats, drawOffer, isPaused: this.isPaused };
  }

  #follow({ isFromOtherTab }: Change): void {
    const before = this.#seen;
    const now = this.#snapshot();
    const reseated = COLORS.filter((color) => before.seats[color] !== now.seats[color]);
    this.#seen = now;
    for (const color of reseated) this.#players[color] = this.#seat(color);
    const hasChanged = (["history", "drawOffer", "isPaused"] as const).some(
      (key) => before[key] !== now[key],
    );
    if (reseated.length > 0 || hasChanged) this.#restart(isFromOtherTab);
  }

  #restart(waitsForOtherTab = false): void {
    const { autopilot, match } = this;
    autopilot.cancel();
    this.#seen.isPaused = this.isPaused;
    this.failure = undefined;
    if (this.#isRunning && !this.#isHeld && !this.isPaused && !match.game.outcome) {
      // The players share one autopilot, and an answer to an offer comes before the next action.
      const order = match.drawOffer ? [match.drawOffer, opposite(match.drawOffer)] : COLORS;
      if (waitsForOtherTab) autopilot.after(OTHER_TAB_WAIT_MS, () => this.#restart());
      else for (const color of order) this.#players[color].follow();
    }
    this.notify();
  }
}
