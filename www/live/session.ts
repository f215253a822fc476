import { attempt } from "../common/attempt.ts";
import { Notifier } from "../common/notifier.ts";
import type { Color } from "../engine/index.ts";
import { opposite } from "../engine/words.ts";
import type { Line } from "../match/lines.ts";
import type { Players } from "../match/players.ts";
import { nearSide, SIDE_TAGS } from "../match/seats.ts";
import { Chat } from "./chat.ts";
import { LiveClock } from "./live-clock.ts";
import type { Meeting } from "./meeting.ts";
import { lineOf, reconcile } from "./reconcile.ts";
import type { RequestKind } from "./requests.ts";
import { Requests } from "./requests.ts";
import type { SyncMessage } from "./sync-message.ts";
import { MAX_ACTIONS, MAX_LENGTH, REVISION, readSyncMessage } from "./sync-message.ts";
import { TokenBucket } from "./token-bucket.ts";

/** A friend who has confirmed nothing for so long is gone. */
export const SILENCE_MS = 5000;
const HEARTBEAT_MS = 1000;
const TICK_MS = 100;

/** What is worth a sound or a word, beyond what the session shows. */
export interface SessionEvent {
  hasChat?: boolean;
  declined?: RequestKind | undefined;
}

/**
 * One game with a friend, over any channel that carries text. It changes the meeting, and tells
 * its listeners, who save it. Once the meeting's round has passed its own, it has done its work.
 */
export class Session extends Notifier<SessionEvent> {
  readonly players: Players;
  readonly meeting: Meeting;
  readonly side: Color;
  /** Whether each side hears the other. */
  isConnected = false;
  /** Set while the friend has seen this line and keeps to another. */
  differs = false;
  /** The revision of the friend's page, once it has been heard. It never falls. */
  #revision: number | undefined;
  #round: number;
  #requests: Requests;
  #chat: Chat;
  #clock: LiveClock;
  #send: ((text: string) => void) | undefined;
  #theirs: SyncMessage | undefined;
  #heardAt = 0;
  #sent = { serial: 0, at: 0, content: "" };
  /** The line, and the first message that carried it. */
  #line: { history: Line; serial: number };
  #quotas = { messages: new TokenBucket(100, 50), names: new TokenBucket(3, 0.5) };
  #isBusy = false;
  #snapshot = "";
  #timer = setInterval(() => this.#work(() => this.#clock.check()), TICK_MS);
  #unsubscribe: () => void;

  constructor(players: Players, meeting: Meeting) {
    super();
    const { match } = players;
    this.players = players;
    this.meeting = meeting;
    this.side = nearSide(match.seats);
    this.#round = meeting.round;
    this.#requests = new Requests(players, meeting, this.side);
    this.#chat = new Chat(meeting);
    this.#clock = new LiveClock(match, this.side);
    this.#line = { history: match.history, serial: Infinity };
    this.#unsubscribe = match.subscribe(() => this.#followMatch());
    this.#requests.follow(false);
  }

  get asked(): RequestKind | undefined {
    return this.#requests.asked?.kind;
  }

  get isSpent(): boolean {
    return this.meeting.round !== this.#round;
  }

  /** Whether the friend has the first release, with which the game is played as it was then. */
  get isFriendOutdated(): boolean {
    return this.#revision === 0;
  }

  /** Both pages must seat a rematch alike, and the first release always changes the colours. */
  get rematchSwapsColors(): boolean {
    return this.isFriendOutdated || !this.players.match.hasHandicap;
  }

  /** The friend's line, if it differs and is a legal one of this game. */
  get theirLine(): Line | undefined {
    const link = this.differs ? this.#theirs?.link : undefined;
    return link && this.players.match.game.compareLink(link) ? lineOf(link) : undefined;
  }

  mayAsk(kind: RequestKind): boolean {
    return this.#requests.mayAsk(kind);
  }

  /** Speaks through a new channel from now on or, without one, through none. */
  connect(send: ((text: string) => void) | undefined): void {
    this.#work(() => {
      [this.#send, this.#theirs, this.#sent.content] = [send, undefined, ""];
      this.#checkContact();
    });
  }

  receive(text: string): void {
    const message = this.#quotas.messages.take() ? readSyncMessage(text) : undefined;
    if (!message || message.serial <= (this.#theirs?.serial ?? 0)) return;
    this.#work(() => this.#hear(message));
  }

  ask(kind: RequestKind): void {
    this.#work(() => {
      if (this.asked === "rematch" && kind === "rematch") this.#requests.answer(true);
      else if (this.mayAsk(kind)) this.#requests.ask(kind);
    });
  }

  answer(accepts: boolean): void {
    this.#work(() => this.#requests.answer(accepts));
  }

  say(text: string): void {
    this.#work(() => this.#chat.say(text));
  }

  /** Settles a difference in the friend's favour. This side's line stays as a variation. */
  giveWay(): void {
    const [line, theirs] = [this.theirLine, this.#theirs];
    if (!line || !theirs) return;
    this.#work(() => {
      Object.assign(this.meeting, {
        takebacks: theirs.takebacks,
        wishes: {},
        settledAt: undefined,
      });
      this.players.match.follow(line);
    });
  }

  /** Stops the clocks too, unless they are now another tab's to keep. */
  dispose(stopsClock = true): void {
    clearInterval(this.#timer);
    this.#unsubscribe();
    if (stopsClock) this.#clock.stop(this.#isHeard ? Date.now() : this.#heardAt);
  }

  get #isHeard(): boolean {
    const heard = this.#theirs?.heard ?? 0;
    const now = Date.now();
    return (
      heard <= this.#sent.serial && now - heard < SILENCE_MS && now - this.#heardAt < SILENCE_MS
    );
  }

  /** Does something, then tells the listeners if anything has changed, and only then the friend. */
  #work(task: () => unknown): void {
    if (this.#isBusy || this.isSpent) return;
    this.#isBusy = true;
    let event: SessionEvent;
    try {
      // After a sleep this must come first, or the time slept would be charged.
      this.#checkContact();
      event = { ...(task() as SessionEvent | undefined) };
    } finally {
      this.#isBusy = false;
    }
    const snapshot = JSON.stringify([
      this.meeting,
      this.isConnected,
      this.differs,
      this.asked,
      this.#revision,
    ]);
    const hasChanged = snapshot !== this.#snapshot;
    this.#snapshot = snapshot;
    if (hasChanged) this.notify(event);
    if (!this.isSpent) this.#tell();
  }

  #followMatch(): void {
    const { history } = this.players.match;
    const hasLineChanged = history !== this.#line.history;
    if (hasLineChanged) {
      [this.#line, this.differs] = [{ history, serial: Infinity }, false];
      this.#clock.followLine();
    }
    this.#requests.follow(hasLineChanged);
    this.#work(() => {});
  }

  #checkContact(): void {
    const isConnected = this.#isHeard && this.#theirs?.isHeard === true;
    if (isConnected === this.isConnected) return;
    this.isConnected = isConnected;
    if (isConnected) this.#clock.start();
    else this.#clock.stop(this.#heardAt);
  }

  #hear(message: SyncMessage): SessionEvent {
    const { meeting, players } = this;
    const { match } = players;
    [this.#theirs, this.#heardAt] = [message, Date.now()];
    // Until the friend knows that they are heard, every message deserves an answer.
    if (!message.isHeard) this.#sent.content = "";
    this.#revision = Math.max(this.#revision ?? 0, message.revision);
    const hasChat = this.#chat.hear(message);
    this.#requests.hearGrants(message);
    if (this.isSpent || message.round !== meeting.round) {
      this.differs = !this.isSpent && message.round > meeting.round;
      return { hasChat };
    }

    this.#clock.setPhaseDelay(!this.isFriendOutdated);
    const isInStep = message.takebacks === meeting.takebacks;
    if (isInStep)
      reconcile(players, message, {
        friend: opposite(this.side),
        offeredAt: meeting.wishes.draw?.at,
        isSettled: meeting.settledAt !== undefined,
        minSpent: this.#clock.minSpent,
      });
    this.#checkContact();
    const isSame = message.link === match.game.link();
    this.differs = !isSame && message.heard >= this.#line.serial;
    if (isSame && match.game.outcome) meeting.settledAt ??= Date.now();
    if (isSame) this.#clock.hear(message.spent);
    this.#hearName(message.name.trim());
    this.#requests.hearForecast(message);
    return { hasChat, declined: isInStep ? this.#requests.hear(message) : undefined };
  }

  #hearName(name: string): void {
    const [{ match }, tag] = [this.players, SIDE_TAGS[opposite(this.side)]];
    if (name && name !== match.game.tags[tag] && this.#quotas.names.take())
      attempt(() => match.setTag(tag, name));
  }

  /** Sends a message if there is news, or to show that this side is still there. */
  #tell(): void {
    if (!this.#send) return;
    const [{ meeting }, { game, clock, forecast }, now] = [this, this.players.match, Date.now()];
    const news = {
      isHeard: this.#isHeard,
      round: meeting.round,
      takebacks: meeting.takebacks,
      link: game.link(),
      readings: clock?.readings.slice(-MAX_ACTIONS).map(Math.round) ?? [],
      wishes: meeting.wishes,
      answered: this.#requests.answered,
      forecast: forecast[this.side],
      name: (game.tags[SIDE_TAGS[this.side]] ?? "").slice(0, MAX_LENGTH.name),
      chat: this.#chat.unconfirmed,
      read: meeting.read,
    };
    const content = JSON.stringify(news);
    if (content === this.#sent.content && Math.abs(now - this.#sent.at) < HEARTBEAT_MS) return;
    const serial = Math.max(now, this.#sent.serial + 1);
    this.#sent = { serial, at: now, content };
    this.#line.serial = Math.min(this.#line.serial, serial);
    const heard = this.#theirs?.serial ?? 0;
    const message: SyncMessage = {
      version: 1,
      revision: REVISION,
      serial,
      heard,
      spent: this.#clock.spent,
      ...news,
    };
    this.#send(JSON.stringify(message));
  }
}
