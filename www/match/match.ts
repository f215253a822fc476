import { Notifier } from "../common/notifier.ts";
import { Catalogue } from "../engine/catalogue.ts";
import { credited, creditOf } from "../engine/credit.ts";
import type { Color, Played } from "../engine/index.ts";
import { Game } from "../engine/index.ts";
import { isEnding, sideName } from "../engine/words.ts";
import { t } from "../text/index.ts";
import type { Clock, Timing } from "./clock.ts";
import {
  afterTurn,
  clockForLine,
  clockWithTimes,
  delayFor,
  hasStarted,
  held,
  newClock,
  readingAfter,
  spentAt,
  stopped,
  timesOf,
} from "./clock.ts";
import { type Consent, consentAfter } from "./consent.ts";
import type { Line } from "./lines.ts";
import { lineThrough, pathOf, sharedLength } from "./lines.ts";
import { aboutLevel } from "./opponents.ts";
import { keyAfter, keysOf } from "./places.ts";
import { changedQueue, NOTHING_QUEUED, type Queue, queueAlong } from "./queue.ts";
import type { Seats } from "./seats.ts";
import {
  hasRemotePlayer,
  hasSeat,
  haveSameRoles,
  isComputer,
  opponentIn,
  SIDE_TAGS,
  soloOf,
} from "./seats.ts";
import type { SetAside } from "./set-aside.ts";
import { isInDays } from "./time-control.ts";
import type { Variation } from "./tree.ts";
import { stepOf, treeOf } from "./tree.ts";
import type { Unrated } from "./unrated.ts";

/** What a match keeps from its dealings with other versions of itself. */
interface Kept {
  setAside: readonly SetAside[];
  /** The keys of the drawings that may go into a link to a friend, or have come in one. */
  shared: readonly string[];
}

/** A match as it is saved. */
export interface MatchData extends Kept {
  /** The game, with its names, comments and variations. */
  record: string;
  /** Lets a link be matched with its game without replaying any. */
  link: string;
  seats: Seats;
  /** Who offers a draw or, once it is agreed, who offered it. */
  drawOffer?: Color | undefined;
  /** Who has turned a draw down since the last action. */
  declinedBy?: Color | undefined;
  /** The actions that can be redone, the next one last. */
  undone: readonly string[];
  clock?: Clock | undefined;
  /** Who wants the forecast of the drops to be shown. */
  forecast: Consent;
  unrated: Unrated | null;
  /** For this browser and its backups only: a friend must never see it. */
  queue?: Queue | undefined;
}

export interface Change {
  /** The action that has joined the game. */
  played?: Played;
  /** The side that has turned a draw down. */
  declinedBy?: Color;
  /** Set when the change was made in another tab, and is saved already. */
  isFromOtherTab?: boolean;
}

export function newId(): string {
  return String(crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36));
}

/** Both friends of a game by link come to the same id, so there is one rematch whoever asks for it. */
export function idOfRematch(id: string): string {
  const [, first = id, round = "0"] = /^(.+)_(\d+)$/.exec(id) ?? [];
  return `${first}_${Number(round) + 1}`;
}

export function playerName(color: Color, seats: Seats, tags: Record<string, string>): string {
  const seat = seats[color];
  const name = tags[SIDE_TAGS[color]];
  if (isComputer(seat)) {
    const { level } = opponentIn(seat);
    return t("computer-name", { name: aboutLevel(level).name, level });
  }
  return name && name !== "?" ? name : sideName(color);
}

export function dated(game: Game): Game {
  const today = new Date();
  const parts = [today.getFullYear(), today.getMonth() + 1, today.getDate()];
  game.setTag("Date", parts.map((part) => String(part).padStart(2, "0")).join("."));
  return game;
}

/**
 * One game and all that belongs to it, under an id that never changes. It does whatever the engine
 * allows: who may ask for what is for `Players` to say.
 */
export class Match extends Notifier<Change> {
  readonly id: string;
  readonly catalogue: Catalogue;
  #game: Game;
  #history: Line;
  #seats: Seats;
  #drawOffer: Color | undefined;
  #declinedBy: Color | undefined;
  #undone: readonly string[] = [];
  #clock: Clock | undefined;
  #forecast: Consent = {};
  #unrated: Unrated | null;
  #queue: Queue | undefined;
  #kept: Kept = { setAside: [], shared: [] };
  /** Read from the engine when first wanted after a change, as a tree may be large. */
  #variations: readonly Variation[] | undefined;
  #comments: readonly string[] | undefined;

  /** Takes the game over, and frees it when disposed of. */
  constructor(game: Game, seats: Seats, id = newId(), clock?: Clock) {
    super();
    this.id = id;
    this.catalogue = Catalogue.of(game.rules);
    this.#game = game;
    const tree = treeOf(game);
    this.#history = tree.steps;
    this.#variations = tree.variations;
    this.#seats = seats;
    this.#clock = clock;
    this.#unrated = tree.steps.length > 0 ? "elsewhere" : null;
  }

  static fromData(id: string, data: MatchData): Match {
    const { record, seats, drawOffer, undone, clock, forecast, setAside, shared } = data;
    const match = new Match(Game.fromRecord(record), seats, id, clock);
    match.#drawOffer = drawOffer;
    match.#declinedBy = data.declinedBy;
    match.#undone = undone;
    match.#forecast = forecast;
    match.#unrated = data.unrated;
    match.#queue = data.queue;
    match.#kept = { setAside, shared };
    return match;
  }

  /** The game, for reading. Change it only through the match. */
  get game(): Game {
    return this.#game;
  }

  /** The same array for as long as the game's own line is the same. */
  get history(): Line {
    return this.#history;
  }

  get seats(): Seats {
    return this.#seats;
  }

  get drawOffer(): Color | undefined {
    return this.#drawOffer;
  }

  get declinedBy(): Color | undefined {
    return this.#declinedBy;
  }

  get clock(): Clock | undefined {
    return this.#clock;
  }

  get forecast(): Consent {
    return this.#forecast;
  }

  /** The first thing that has happened to keep it from being rated, if any has. */
  get unrated(): Unrated | null {
    return this.#unrated;
  }

  /** Whether the rules favour Black, for a weaker player. They name only what is not the default. */
  get hasHandicap(): boolean {
    return this.#game.rules.split(",").some((option) => option.startsWith("extra-"));
  }

  get queue(): Queue | undefined {
    return this.#queue;
  }

  get setAside(): Kept["setAside"] {
    return this.#kept.setAside;
  }

  get shared(): Kept["shared"] {
    return this.#kept.shared;
  }

  /** Whether the time of the side to move is running. */
  get isTicking(): boolean {
    return this.#clock?.since !== undefined && !this.#game.outcome && hasStarted(this.#history);
  }

  /** How long the side to move may take over its next action before that costs it time. */
  get delay(): number {
    const { turn, phase } = this.#game;
    return this.#clock ? delayFor(this.#clock, this.#history, turn, phase) : 0;
  }

  /** How much of the delay is left. */
  get delayLeft(): number {
    return this.#clock ? Math.max(0, this.delay - spentAt(this.#clock, Date.now())) : 0;
  }

  /** A side's time in milliseconds: below zero once it has run out, and endless without a clock. */
  timeLeft(color: Color): number {
    if (!this.#clock) return Infinity;
    const isCharged = color === this.#game.turn && !this.#game.outcome && hasStarted(this.#history);
    const charge = isCharged ? Math.max(0, spentAt(this.#clock, Date.now()) - this.delay) : 0;
    return readingAfter(this.#clock, this.#history, color) - charge;
  }

  /** The action that Redo would play. */
  get nextUndone(): string | undefined {
    return this.#undone.at(-1);
  }

  /** Whether an action was once played from the game's end, and has been undone or left. */
  hasLeft(action: string | undefined): boolean {
    const at = this.#history.length;
    return (
      action === this.nextUndone ||
      this.variations.some((other) => other.at === at && other.steps[0]?.action === action)
    );
  }

  get variations(): readonly Variation[] {
    this.#variations ??= treeOf(this.#game).variations;
    return this.#variations;
  }

  get comments(): readonly string[] {
    this.#comments ??= this.#game.comments;
    return this.#comments;
  }

  commentAfter(line: Line): string {
    const { entered, line: known } = lineThrough(this.#history, this.variations, line);
    const variation = entered.at(-1);
    const { length } = line;
    if (sharedLength(line, known) < length) return "";
    if (!variation) return this.comments[length] ?? "";
    return variation.comments[length - variation.at - 1] ?? "";
  }

  nameOf(color: Color): string {
    return playerName(color, this.#seats, this.#game.tags);
  }

  play(action: string, timing?: Timing): Played {
    const { turn } = this.#game;
    const played = this.#game.play(action);
    const clock = this.#clock;
    const before = this.#history;
    this.#undone = played.action === this.nextUndone ? this.#undone.slice(0, -1) : [];
    // An offer outlasts its maker's own turn, and the other side declines it by playing on.
    const keepsOffer = played.outcome ? played.kind === "draw" : played.color === this.#drawOffer;
    if (!keepsOffer) this.#drawOffer = undefined;
    this.#declinedBy = undefined;
    const entersVariation = this.#variations?.at(-1)?.at === this.#history.length;
    if (entersVariation) this.#variations = undefined;
    this.#history = [...this.#history, stepOf(played)];
    this.#queue = queueAlong(this.#queue, before, this.#history);
    this.#comments = undefined;
    if (clock) {
      // An action out of turn, such as a resignation, costs its side no time.
      const charged = played.color === turn ? timing : { spent: 0 };
      const reading = this.#readingFor(played, clock, before, charged);
      this.#clock = clockForLine(clock, this.#history, before.length, reading);
      // The computer may act from another tab, while a person is still reading in this one.
      const isStillRead = isComputer(this.#seats[played.color]) && hasSeat(this.#seats, "human");
      if (clock.isHeld && isStillRead) this.#clock = held(this.#clock);
    }
    this.notify({ played });
    return played;
  }

  /** Plays the action that was last undone, in the time that it took then. */
  redo(): void {
    const action = this.nextUndone ?? "";
    const reading = this.#clock?.times?.[keyAfter(keysOf(this.#history).at(-1) ?? "", action)];
    this.play(action, reading === undefined ? undefined : { spent: 0, reading });
  }

  /** Takes actions back until `length` remain. One that has a comment stays as a variation. */
  takeBack(length: number): void {
    const { comments } = this;
    for (let index = this.#history.length; index > length; index--) {
      if (comments[index]) this.#game.branch(index - 1);
      else this.#game.undo();
    }
    this.#undone = [...this.#undone, ...pathOf(this.#history.slice(length)).reverse()];
    this.#unrated ??= "takeback";
    this.#setLine(this.#history.slice(0, length));
  }

  /** Makes a line the game's own. What was played instead is kept as a variation. */
  follow(line: Line, reason: Unrated = "takeback"): void {
    this.#unrated ??= reason;
    this.#game.followLine(pathOf(line));
    this.#undone = [];
    this.#setLine([...line]);
  }

  /** Keeps a line as a variation unless it is there already, and sets the comment at its end. */
  addLine(line: Line, comment?: string): void {
    this.#game.addLine(pathOf(line), comment);
    this.#changeTree();
  }

  /** Deletes a variation from the last action of `line` on. `merge` puts the result back. */
  cutLine(line: Line): string {
    const cutting = this.#game.cutLine(pathOf(line));
    this.#changeTree();
    return cutting;
  }

  /** Puts back what `cutLine` took. */
  merge(record: string): void {
    this.#game.merge(record);
    this.#changeTree();
  }

  setTag(name: string, value: string): void {
    this.#game.setTag(name, value.trim() || null);
    this.notify({});
  }

  /** Notes that a person has had help, if that matters: in a game that goes on, against the computer. */
  noteAid(aid: Unrated): void {
    if (this.#unrated || this.#game.outcome || !soloOf(this.#seats)) return;
    this.#unrated = aid;
    this.notify({});
  }

  reseat(seats: Seats): void {
    if (this.#history.length > 0) this.#unrated ??= "seats";
    this.#forecast = consentAfter(this.#forecast, this.#seats, seats);
    if (this.#queue && !haveSameRoles(this.#seats, seats))
      this.#queue = changedQueue(this.#queue, NOTHING_QUEUED);
    this.#seats = seats;
    if (this.#clock && hasRemotePlayer(seats)) this.#clock = stopped(this.#clock);
    if (this.#clock?.hasPhaseDelay && !hasSeat(seats, "live"))
      this.#clock = { ...this.#clock, hasPhaseDelay: undefined };
    this.notify({});
  }

  setClock(clock: Clock | undefined): void {
    this.#clock = clock;
    this.notify({});
  }

  /** Notes what some sides have said of the forecast. */
  consentToForecast(words: Consent): void {
    this.#forecast = { ...this.#forecast, ...words };
    this.notify({});
  }

  changeQueue(changes: Partial<Queue>): void {
    this.#queue = changedQueue(this.#queue, changes);
    this.notify({});
  }

  keep(changes: Partial<Kept>): void {
    this.#kept = { ...this.#kept, ...changes };
    this.notify({});
  }

  offerDraw(color: Color): void {
    this.#drawOffer = color;
    if (this.#declinedBy === color) this.#declinedBy = undefined;
    this.notify({});
  }

  declineDraw(color: Color): void {
    this.#drawOffer = undefined;
    this.#declinedBy = color;
    this.notify({ declinedBy: color });
  }

  /**
   * A new match from the same start. Each player keeps their own time, and they change colours
   * unless that would give a handicap to the other player.
   */
  rematch(id?: string, swapsColors = !this.hasHandicap): Match {
    const seated = <Sides extends Partial<Record<Color, unknown>>>(sides: Sides): Sides =>
      swapsColors ? { ...sides, white: sides.black, black: sides.white } : sides;
    const game = credited(dated(this.#game.at([])), creditOf(this.#game));
    const { White, Black, Event } = this.#game.tags;
    const names = seated({ white: White, black: Black });
    for (const [name, value] of Object.entries({ White: names.white, Black: names.black, Event }))
      game.setTag(name, value ?? null);
    const clock = this.#clock && newClock(seated(this.#clock.control), this.#seats);
    const match = new Match(game, seated(this.#seats), id, clock);
    match.#forecast = seated(this.#forecast);
    return match;
  }

  toData(): MatchData {
    const record = this.#game.record();
    const link = this.#game.link();
    const { seats, drawOffer, clock, forecast, unrated, queue } = this;
    const undone = this.#undone;
    const draw = { drawOffer, declinedBy: this.#declinedBy };
    return { record, link, seats, ...draw, undone, clock, forecast, unrated, queue, ...this.#kept };
  }

  /** Becomes what another tab, or a merge, has made of it. */
  load(data: MatchData, change: Change): void {
    const { record, seats, drawOffer, undone, clock, forecast, setAside, shared } = data;
    const game = Game.fromRecord(record);
    if (game.link() !== this.#game.link()) this.#history = treeOf(game).steps;
    this.#game.free();
    this.#game = game;
    this.#seats = seats;
    this.#drawOffer = drawOffer;
    this.#declinedBy = data.declinedBy;
    this.#undone = undone;
    this.#clock = clock;
    this.#forecast = forecast;
    this.#unrated = data.unrated;
    this.#queue = data.queue;
    this.#kept = { setAside, shared };
    this.#changeTree(change);
  }

  dispose(): void {
    this.#game.free();
  }

  /** The clock's reading for an action that has just been played after the line `before`. */
  #readingFor(played: Played, clock: Clock, before: Line, timing?: Timing): number {
    const { kind, color, phase, newPhase } = played;
    const had = readingAfter(clock, before, color);
    if (kind === "timeout") return 0;
    if (!hasStarted(before)) return had;
    const spent = timing?.spent ?? spentAt(clock, Date.now());
    const left = Math.max(1, had - Math.max(0, spent - delayFor(clock, before, color, phase)));
    const isMidTurn = kind === "drop" && !newPhase && this.#game.turn === color;
    // By link nothing is timed, so nothing is earned. But every turn has its days afresh.
    const isRenewed = !hasSeat(this.#seats, "link") || isInDays(clock.control);
    const earns = !isMidTurn && !isEnding(played) && isRenewed;
    return Math.min(
      earns ? afterTurn(clock.control[color], left) : left,
      timing?.reading ?? Infinity,
    );
  }

  #setLine(history: Line): void {
    const clock = this.#clock;
    // The line that is left keeps its times, and one that is taken up again has its own.
    if (clock)
      this.#clock = clockWithTimes(
        clockForLine(clock, [], 0),
        history,
        timesOf(clock, this.#history),
      );
    this.#queue = queueAlong(this.#queue, this.#history, history);
    this.#history = history;
    this.#drawOffer = undefined;
    this.#changeTree();
  }

  #changeTree(change: Change = {}): void {
    this.#variations = undefined;
    this.#comments = undefined;
    this.notify(change);
  }
}
