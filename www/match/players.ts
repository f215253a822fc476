import { Notifier } from "../common/notifier.ts";
import type { RefusalData } from "../common/refusal.mjs";
import type { Color, Played } from "../engine/index.ts";
import { preview } from "../engine/preview.ts";
import { COLORS, isBeforeChess, opposite } from "../engine/words.ts";
import { t } from "../text/index.ts";
import { Autopilot } from "./autopilot.ts";
import type { Timing } from "./clock.ts";
import { hasStarted, held, isOnPause, readingAfter, running, stopped } from "./clock.ts";
import { ComputerPlayer } from "./computer-player.ts";
import { isAgreed } from "./consent.ts";
import type { Line } from "./lines.ts";
import { sharedLength } from "./lines.ts";
import { LinkPlayer } from "./link-player.ts";
import { LivePlayer } from "./live-player.ts";
import type { Change, Match } from "./match.ts";
import type { Player, PlayerHost, Source } from "./player.ts";
import type { Delegation } from "./screen-player.ts";
import { ScreenPlayer } from "./screen-player.ts";
import { hasRemotePlayer, hasSeat, isComputer } from "./seats.ts";
import { isInDays } from "./time-control.ts";

/** The tab that made the last change has the computer's turn. Others step in if it stays silent. */
const OTHER_TAB_WAIT_MS = 3000;
/** They wait longer where a phase has ended, as a person may be reading there how it did. */
const OTHER_TAB_HOLD_MS = 60_000;

type Snapshot = Pick<Match, "history" | "seats" | "drawOffer"> & {
  isPaused: boolean;
  queuedAt: number | undefined;
};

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
  /** The line at which a hold began, for as long as that lasts. */
  #heldAt: Line | undefined;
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
    const { clock } = this.match;
    return this.#isPaused || (clock !== undefined && this.keepsTime && isOnPause(clock));
  }

  get isRunning(): boolean {
    return this.#isRunning;
  }

  get isHeld(): boolean {
    return this.#heldAt !== undefined;
  }

  /** The computer helps nobody against a friend who is playing live, not even with an army. */
  get allowsAdvice(): boolean {
    const { seats, game } = this.match;
    return !hasSeat(seats, "live") || !hasSeat(seats, "human") || Boolean(game.outcome);
  }

  /** Whether the page may tell who is ahead in the drops. Between people, both must agree. */
  get showsForecast(): boolean {
    return !this.#needsConsent || isAgreed(this.match.forecast);
  }

  /** How a wish for the forecast stands that only one of two friends has. */
  get forecastRequest(): "sent" | "refused" | "received" | undefined {
    const { forecast } = this.match;
    const [own, other] = this.atScreen;
    if (this.showsForecast || !own || other) return undefined;
    const theirs = forecast[opposite(own)];
    if (forecast[own]) return theirs === false ? "refused" : "sent";
    return theirs ? "received" : undefined;
  }

  get mayAskForForecast(): boolean {
    return !this.showsForecast && this.atScreen.some((color) => !this.match.forecast[color]);
  }

  /** Whether this screen has agreed to the forecast, and taking that back would hide it. */
  get mayRefuseForecast(): boolean {
    return this.#needsConsent && this.atScreen.some((color) => this.match.forecast[color]);
  }

  /** Asks a friend, or agrees to what they have asked. At one screen it speaks for both. */
  askForForecast(): void {
    this.#answerForecast(true);
  }

  refuseForecast(): void {
    this.#answerForecast(false);
  }

  /**
   * Keeps the computer and a local game's clocks waiting while a person reads how a phase has
   * ended. A held clock is saved as such, and if no tab lets it go, the person's next action does.
   */
  hold(isHeld: boolean): void {
    const { history, game } = this.match;
    const heldAt = isHeld && !game.outcome ? history : undefined;
    if (heldAt === this.#heldAt) return;
    this.#heldAt = heldAt;
    if (!this.isPaused) this.#runClock();
    this.#restart();
  }

  get isHurried(): boolean {
    if (!COLORS.some((color) => this.delegation(color))) return false;
    return isBeforeChess(this.match.game.state());
  }

  /** Whether a friend is waiting for the game's link. */
  get owesLink(): boolean {
    return this.#linkPlayer?.awaitsLink ?? false;
  }

  /** The game's link has been taken for sending, so what is in it can no longer be undone. */
  noteLinkSent(): void {
    if (this.#linkPlayer) this.#linkPlayer.sentLength = this.match.history.length;
    this.notify();
  }

  /** Whether a person here is waiting for a friend to play. */
  get awaitsFriend(): boolean {
    const { seats, game } = this.match;
    const isWaiting = seats[opposite(game.turn)] === "human" && !game.outcome;
    return isWaiting && hasRemotePlayer(seats);
  }

  mayAct(source: Source, color: Color): boolean {
    return this.#players[color].mayAct(source);
  }

  /**
   * Plays an action, unless it is that of a side for which the source may not act. One that is
   * made here too late loses on time instead. Days that have run out are for the friend to claim.
   */
  act(source: Source, action: string, timing?: Timing): void {
    const { match } = this;
    const { clock, history } = match;
    const { turn } = match.game;
    if (!this.mayPlay(source, preview(match.game, action)))
      throw new Error(t("players-opponents-action"));
    const left =
      clock && timing
        ? readingAfter(clock, history, turn) + match.delay - timing.spent
        : match.timeLeft(turn);
    const mustBeClaimed = isInDays(clock?.control) && hasRemotePlayer(match.seats);
    const isOverdue = left <= 0 && hasStarted(history) && !mustBeClaimed;
    const isLate = isOverdue && source !== "live" && this.mayAct(source, turn);
    if (this.keepsTime && this.isPaused) this.setPaused(false);
    const player = this.#players[turn];
    if (source === "screen" && player instanceof ScreenPlayer) player.takeOver();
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
    if (delegation?.task === "play") this.match.noteAid("delegation");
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
    const { history, seats } = this.match;
    const shared = sharedLength(history, line);
    if (hasSeat(seats, "live") || shared < this.#fixedLength) return false;
    return this.#grant(history.slice(shared)) && this.#grant(line.slice(shared));
  }

  /** Whether a line that has come in a link or a file may take the game's place. */
  get mayAdopt(): boolean {
    return !hasSeat(this.match.seats, "live");
  }

  /** By link, this is how two copies that have parted become one again. */
  adopt(line: Line): void {
    if (!this.mayAdopt) throw new Error(t("players-opponents-past"));
    this.#cancelDelegations();
    this.match.follow(line);
    this.noteLinkSent();
  }

  follow(line: Line): void {
    if (!this.mayFollow(line)) throw new Error(t("players-opponents-past"));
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

  get #linkPlayer(): LinkPlayer | undefined {
    return Object.values(this.#players).find((player) => player instanceof LinkPlayer);
  }

  /** How many actions a friend elsewhere may know of. Nobody takes those back alone, nor a result. */
  get #fixedLength(): number {
    const { seats, game, history } = this.match;
    if (!hasRemotePlayer(seats)) return 0;
    return game.outcome ? history.length : (this.#linkPlayer?.sentLength ?? history.length);
  }

  get #needsConsent(): boolean {
    const { seats, game } = this.match;
    const isBetweenPeople = !isComputer(seats.white) && !isComputer(seats.black);
    return isBetweenPeople && hasSeat(seats, "human") && !game.outcome;
  }

  get #otherTabWaitMs(): number {
    return this.match.history.at(-1)?.played.newPhase ? OTHER_TAB_HOLD_MS : OTHER_TAB_WAIT_MS;
  }

  #answerForecast(agrees: boolean): void {
    this.match.consentToForecast(Object.fromEntries(this.atScreen.map((color) => [color, agrees])));
    this.notify();
  }

  #seat(color: Color): Player {
    const seat = this.match.seats[color];
    if (seat === "human") return new ScreenPlayer(this, color);
    if (seat === "link") return new LinkPlayer(this.match, color);
    if (seat === "live") return new LivePlayer();
    return new ComputerPlayer(this, color, seat);
  }

  #require(source: Source, color: Color): void {
    if (!this.mayAct(source, color)) throw new Error(t("players-opponents-side", { side: color }));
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
    return length >= this.#fixedLength && this.#grant(history.slice(length)) ? length : undefined;
  }

  /** A person who changes the past wants to look at it, so the computer stops playing for them. */
  #cancelDelegations(): void {
    for (const player of Object.values(this.#players))
      if (player instanceof ScreenPlayer) player.delegation = undefined;
    if (this.atScreen.length === 0) this.#pause(true);
  }

  /** The computer may have been playing for a person when the game became a live one. */
  #dismissComputer(): void {
    for (const player of Object.values(this.#players))
      if (player instanceof ScreenPlayer && player.delegation?.task === "play")
        player.delegation = undefined;
  }

  #pause(isPaused: boolean): void {
    const { clock } = this.match;
    this.#isPaused = isPaused && !this.keepsTime;
    if (!clock || !this.keepsTime || isPaused === this.isPaused) return;
    if (isPaused) this.match.setClock(stopped(clock));
    else this.#runClock();
  }

  /** Sets a local game's clock going or, during a hold, ready to go. */
  #runClock(): void {
    const { clock } = this.match;
    if (!clock || !this.keepsTime) return;
    const isSet = this.isHeld ? clock.isHeld : clock.since !== undefined;
    if (!isSet) this.match.setClock(this.isHeld ? held(clock) : running(clock));
  }

  /** A hold outlasts only what the other side plays. */
  #outlasts(heldAt: Line): boolean {
    const { history, game } = this.match;
    const { atScreen } = this;
    if (game.outcome || sharedLength(history, heldAt) < heldAt.length) return false;
    return history.slice(heldAt.length).every(({ color }) => !atScreen.includes(color));
  }

  #snapshot(): Snapshot {
    const { history, seats, drawOffer, queue } = this.match;
    return { history, seats, drawOffer, isPaused: this.isPaused, queuedAt: queue?.updated };
  }

  #follow({ isFromOtherTab }: Change): void {
    const before = this.#seen;
    const now = this.#snapshot();
    const reseated = COLORS.filter((color) => before.seats[color] !== now.seats[color]);
    this.#seen = now;
    for (const color of reseated) this.#players[color] = this.#seat(color);
    for (const player of Object.values(this.#players))
      if (player instanceof ScreenPlayer) player.loadPlan();
    if (!this.allowsAdvice) this.#dismissComputer();
    if (this.#heldAt && !this.#outlasts(this.#heldAt)) this.#heldAt = undefined;
    const hasChanged = (["history", "drawOffer", "isPaused", "queuedAt"] as const).some(
      (key) => before[key] !== now[key],
    );
    if (reseated.length > 0 || hasChanged) this.#restart(isFromOtherTab);
  }

  #restart(waitsForOtherTab = false): void {
    const { autopilot, match } = this;
    autopilot.cancel();
    this.#seen.isPaused = this.isPaused;
    this.failure = undefined;
    // A friend is not kept waiting for what is queued, as there may be nobody here to read.
    const isHeld = this.isHeld && !hasRemotePlayer(match.seats);
    if (this.#isRunning && !isHeld && !this.isPaused && !match.game.outcome) {
      // The players share one autopilot, and an answer to an offer comes before the next action.
      const order = match.drawOffer ? [match.drawOffer, opposite(match.drawOffer)] : COLORS;
      if (waitsForOtherTab) autopilot.after(this.#otherTabWaitMs, () => this.#restart());
      else for (const color of order) this.#players[color].follow();
    }
    this.notify();
  }
}
