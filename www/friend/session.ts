import { attempt } from "../common/attempt.ts";
import { Notifier } from "../common/notifier.ts";
import type { Color } from "../engine/index.ts";
import { opposite } from "../engine/words.ts";
import type { Line } from "../match/lines.ts";
import type { Players } from "../match/players.ts";
import { nearSide, SIDE_TAGS } from "../match/seats.ts";
import { catchUp, macOfState } from "./catch-up.ts";
import { Chat } from "./chat.ts";
import { idOf } from "./identity.ts";
import type { Numbers } from "./outbox.ts";
import { Outbox } from "./outbox.ts";
import type { Pairing } from "./pairing.ts";
import { beginRound } from "./pairing.ts";
import { Presence } from "./presence.ts";
import { lineOf, reconcile } from "./reconcile.ts";
import type { RequestKind } from "./requests.ts";
import { Requests } from "./requests.ts";
import { SharedClock } from "./shared-clock.ts";
import type { Carrier, SeatState, SyncMessage } from "./sync-message.ts";
import { checksumOf, MAX_ACTIONS, MAX_LENGTH, REVISION } from "./sync-message.ts";
import { TokenBucket } from "./token-bucket.ts";

const TICK_MS = 200;
/** While a clock runs, the pairing is saved this often, so that a crash counts as leaving. */
const SAVE_MS = 5000;
/** A receipt repeats the link. With one longer than this, the two might not fit into a message. */
const MAX_RECEIPTED_LINK = 12_000;

/** What is worth a sound or a word, beyond what the session shows. */
export interface SessionEvent {
  hasChat?: boolean;
  hasPlayed?: boolean;
  hasAsked?: boolean;
  hasArrived?: boolean;
  declined?: RequestKind | undefined;
}

/**
 * One game with a friend, whatever carries its messages. It changes the pairing, and tells its
 * listeners, who save it. Once the pairing's round has passed its own, it has done its work.
 */
export class Session extends Notifier<SessionEvent> {
  readonly players: Players;
  readonly pairing: Pairing;
  readonly side: Color;
  readonly presence: Presence;
  /** Set while the friend has seen this line and keeps to another. */
  differs = false;
  isDisposed = false;
  #round: number;
  #id: string;
  /** This seat's side in a later round, if another of its devices has begun that. */
  #laterSide: Color | undefined;
  #requests: Requests;
  #chat: Chat;
  #clock: SharedClock;
  #outbox: Outbox;
  #theirs: SyncMessage | undefined;
  #lastLetter: SyncMessage | undefined;
  #line: { history: Line; link: string };
  /** So that a friend cannot make the page save without end. */
  #detailQuota = new TokenBucket(3, 0.5);
  #isBusy = false;
  #snapshot = "";
  #event: SessionEvent = {};
  #timer = setInterval(() => this.#work(), TICK_MS);
  #unsubscribe: () => void;

  /** `post` asks the relays to take `letter()`. */
  constructor(players: Players, pairing: Pairing, post: (isUrgent: boolean) => void) {
    super();
    const { match } = players;
    this.players = players;
    this.pairing = pairing;
    this.side = nearSide(match.seats);
    this.presence = new Presence(pairing);
    this.#round = pairing.round;
    this.#id = idOf(pairing.key);
    this.#requests = new Requests(players, pairing, this.side);
    this.#chat = new Chat(pairing);
    this.#clock = new SharedClock(match, this.side, this.presence);
    this.#outbox = new Outbox(pairing, (numbers) => this.#write(numbers), post);
    this.#line = { history: match.history, link: match.game.link() };
    this.#unsubscribe = match.subscribe(() => this.#followMatch());
    this.#requests.follow(false);
  }

  get asked(): RequestKind | undefined {
    return this.#requests.asked?.kind;
  }

  get isSpent(): boolean {
    return this.pairing.round !== this.#round;
  }

  /** Whether the friend has the first release, with which the game is played as it was then. */
  get isFriendOutdated(): boolean {
    return this.pairing.revision === 0;
  }

  /** Both pages must seat a rematch alike, and the first release always changes the colours. */
  get rematchSwapsColors(): boolean {
    if (this.#laterSide) return this.#laterSide !== this.side;
    return this.isFriendOutdated || !this.players.match.hasHandicap;
  }

  /** Whether the friend's page has had the game as it is now. */
  get isSeen(): boolean {
    return this.pairing.confirmed >= this.pairing.line.serial;
  }

  /** Whether the friend has a turn to play, a result to learn, a request to answer or a line to read. */
  get needsFriend(): boolean {
    const { game } = this.players.match;
    const hasRequest = Object.values(this.pairing.wishes).some(Boolean);
    const hasChat = this.#chat.unconfirmed.length > 0;
    return game.turn !== this.side || Boolean(game.outcome) || hasRequest || hasChat;
  }

  /** It changes whenever either side has had news. */
  get editions(): string {
    return `${this.#outbox.edition} ${this.#outbox.friendEdition}`;
  }

  /** A claim waits until the relays have been read, as the friend's action may lie there. */
  get mayClaim(): boolean {
    const { isOnline, isConnected } = this.presence;
    const isInformed = isConnected || (isOnline && this.#outbox.stored > 0);
    const isRefused = this.pairing.isRefused || this.isFriendOutdated;
    return isInformed && !isRefused && this.#clock.isFriendOverdue;
  }

  /** The friend's line, if it differs and is a legal one of this game. */
  get theirLine(): Line | undefined {
    const link = this.differs ? this.#theirs?.link : undefined;
    return link && this.players.match.game.compareLink(link) ? lineOf(link) : undefined;
  }

  mayAsk(kind: RequestKind): boolean {
    return this.#requests.mayAsk(kind);
  }

  /** Speaks through a new direct connection from now on or, without one, through none. */
  connect(send: ((text: string) => void) | undefined): void {
    this.#work(() => {
      this.#outbox.connect(send);
      this.presence.forgetDirect();
    });
  }

  /** Changes the pairing or the presence, and tells whoever must know. */
  update(change: () => unknown): void {
    this.#work(change);
  }

  letter(): SyncMessage {
    this.#work();
    return this.#lastLetter ?? this.#outbox.letter();
  }

  /** A relay has stored this letter. */
  noteStored({ edition }: SyncMessage): void {
    this.#work(() => {
      this.#outbox.stored = Math.max(this.#outbox.stored, edition);
      this.presence.noteStored();
      if (edition >= this.pairing.line.serial) this.#clock.noteSent();
    });
  }

  flush(): void {
    if (!this.isSpent && !this.isDisposed) this.#outbox.flush();
  }

  /** Takes in a message from the friend. */
  receive(message: SyncMessage, carrier: Carrier): void {
    if (carrier === "direct" && message.serial <= this.presence.directSerial) return;
    this.#work(() => {
      this.#event = this.#hear(message, carrier);
    });
  }

  /** Takes in a letter from another device of this seat. */
  receiveOwn(message: SyncMessage): void {
    this.#work(() => {
      const { pairing } = this;
      pairing.friend ??= message.friend;
      // The page may have been closed before a relay could confirm it.
      if (message.link === this.#line.link && message.round === this.#round)
        this.#clock.noteSent(Math.max(message.serial, pairing.line.serial));
      this.#passSerial(message.serial);
      this.#catchUp(message, false);
    });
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

  /** Ends the game as lost on time by the friend. */
  claim(): void {
    const { match } = this.players;
    this.#work(() => {
      if (this.mayClaim) match.play(match.game.timeout);
    });
  }

  /** Settles a difference in the friend's favour. This side's line stays as a variation. */
  giveWay(): void {
    const line = this.theirLine;
    const takebacks = this.#theirs?.takebacks;
    if (!line) return;
    this.#work(() => {
      Object.assign(this.pairing, { takebacks, wishes: {}, settledAt: undefined });
      this.players.match.follow(line);
    });
  }

  dispose(): void {
    // A relay may yet ask for a letter, when the match is gone.
    this.#lastLetter ??= this.#outbox.letter();
    this.isDisposed = true;
    clearInterval(this.#timer);
    this.#unsubscribe();
  }

  /** Does something, then tells the listeners if anything has changed, and only then the friend. */
  #work(task?: () => unknown): void {
    if (this.#isBusy || this.isSpent || this.isDisposed) return;
    this.#isBusy = true;
    try {
      // After a sleep this must come first, or the time slept would be charged.
      this.#keepTime();
      task?.();
      if (!this.isSpent) this.#noteNews();
    } finally {
      this.#isBusy = false;
    }
    const snapshot = this.#takeSnapshot();
    const hasChanged = snapshot !== this.#snapshot;
    this.#snapshot = snapshot;
    const event = this.#event;
    this.#event = {};
    if (hasChanged) this.notify(event);
    if (this.isSpent || this.isDisposed) return;
    const { isConnected, isHeardDirectly } = this.presence;
    this.#outbox.send({ isConnected, isHeardDirectly, needsFriend: this.needsFriend });
  }

  #keepTime(): void {
    this.presence.update(this.#clock.isInMinutes);
    this.#clock.update();
  }

  /** All that the listeners save or show, without what changes at every heartbeat. */
  #takeSnapshot(): string {
    const { serial, heard, confirmed, heardAt, stayedUntil, ...lasting } = this.pairing;
    const { isConnected, isFriendSilent, carrier } = this.presence;
    const shown = [this.differs, this.asked, this.isSeen, this.mayClaim];
    const present = [isConnected, isFriendSilent, carrier, Math.floor(stayedUntil / SAVE_MS)];
    return JSON.stringify([lasting, shown, present]);
  }

  #followMatch(): void {
    const { history, game } = this.players.match;
    const hasLineChanged = history !== this.#line.history;
    if (hasLineChanged) {
      this.#line = { history, link: game.link() };
      this.differs = false;
      this.#clock.followLine();
    }
    this.#requests.follow(hasLineChanged);
    this.#work();
  }

  #hear(message: SyncMessage, carrier: Carrier): SessionEvent {
    const { pairing } = this;
    const { match } = this.players;
    // An older message may still add to the game, if it is from another of the friend's devices.
    const isLatest = carrier === "direct" || message.serial >= pairing.heard;
    const { heard } = pairing;
    if (isLatest) this.#hearNumbers(message, carrier);
    if (pairing.isRefused) return {};
    const before = { history: match.history, asked: this.asked, offer: match.drawOffer };
    const wasConnected = this.presence.isConnected;
    const hasChat = this.#chat.hear(message, carrier);
    this.#hearOfOwnSeat(message);
    if (!this.isSpent) this.#requests.hearGrants(message);
    if (this.isSpent || message.round !== pairing.round) {
      // What it says of the next round is for the next session to hear, and to confirm.
      if (this.isSpent) pairing.heard = heard;
      else if (isLatest) this.differs = message.round > pairing.round;
      return { hasChat };
    }

    const isInStep = message.takebacks === pairing.takebacks;
    if (isInStep) this.#hearLine(message);
    this.#keepTime();
    if (isLatest) this.#hearDetails(message, carrier);
    const declined = isInStep ? this.#requests.hear(message) : undefined;
    const isOffered = match.drawOffer === opposite(this.side) && !before.offer;
    const hasAsked = isOffered || (this.asked !== undefined && !before.asked);
    const hasPlayed = match.history !== before.history;
    const hasArrived = this.presence.isConnected && !wasConnected;
    return { hasChat, hasAsked, hasPlayed, hasArrived, declined };
  }

  #hearNumbers(message: SyncMessage, carrier: Carrier): void {
    const { pairing } = this;
    const isNew = carrier === "direct" || message.serial > pairing.heard;
    if (isNew) this.presence.hear(message, carrier, this.#clock.isInMinutes);
    if (isNew) pairing.isByHand = carrier === "link";
    // Until the friend knows that they are heard, every direct message deserves an answer.
    if (carrier === "direct" && !message.isHeard) this.#outbox.repeat();
    this.#theirs = message;
    this.#outbox.friendEdition = message.edition;
    pairing.heard = message.serial;
    pairing.revision = Math.max(pairing.revision ?? 0, message.revision);
    pairing.isRefused = message.friend !== undefined && message.friend !== this.#id;
    pairing.isNew ||= pairing.isRefused;
    if (pairing.isRefused) return;
    if (message.heard > pairing.serial) this.#passSerial(message.heard);
    else pairing.confirmed = message.heard;
  }

  /** Another device of this seat has used this serial, so all is said again with a later one. */
  #passSerial(serial: number): void {
    if (serial <= this.pairing.serial) return;
    this.pairing.serial = serial;
    this.pairing.line.mark = "";
    this.#outbox.renew();
  }

  /** What the friend knows of this seat's doings in other browsers. */
  #hearOfOwnSeat(message: SyncMessage): void {
    const { pairing } = this;
    const { receipt, friend, side } = message;
    if (pairing.isNew && friend === this.#id) {
      // The seat comes with the game as it stands, as an invitation does.
      pairing.isNew = false;
      const { answered } = pairing;
      this.#catchUp({ ...message, side: side && opposite(side), wishes: {}, answered }, true);
    }
    if (!this.isSpent && receipt && receipt.mac === macOfState(pairing.key, receipt))
      this.#catchUp(receipt, true);
  }

  #catchUp(state: SeatState, isConfirmed: boolean): void {
    if (state.round === this.#round) {
      catchUp(this.players.match, this.pairing, this.side, state, isConfirmed);
    } else if (state.round > this.#round) {
      this.#laterSide = state.side;
      beginRound(this.pairing, state.round);
    }
  }

  #hearLine(message: SyncMessage): void {
    const { pairing, players } = this;
    this.#clock.setPhaseDelay(!this.isFriendOutdated);
    reconcile(players, message, {
      friend: opposite(this.side),
      offeredAt: pairing.wishes.draw?.at,
      isSettled: pairing.settledAt !== undefined,
      minSpent: this.#clock.minSpent,
      acceptsClaim: this.#clock.acceptsClaim,
    });
    const { game } = players.match;
    if (message.link === this.#line.link && game.outcome) pairing.settledAt ??= Date.now();
    const { side, round, takebacks, link, readings, wishes, answered, mac } = message;
    const comparison = game.compareLink(link);
    const isTakenIn = comparison && comparison.shared === comparison.length;
    if (mac && isTakenIn && link.length <= MAX_RECEIPTED_LINK && message.serial >= pairing.heard)
      pairing.receipt = { side, round, takebacks, link, readings, wishes, answered, mac };
  }

  /** What only the latest message can tell. */
  #hearDetails(message: SyncMessage, carrier: Carrier): void {
    const { pairing } = this;
    const { match } = this.players;
    const friend = opposite(this.side);
    const isSame = message.link === this.#line.link;
    const hasLineGone = pairing.line.mark === this.#mark;
    this.differs = !isSame && hasLineGone && this.isSeen;
    if (isSame) this.#clock.noteSent();
    if (isSame) this.#clock.hear(message);
    pairing.isFriendMuted = message.isMuted;

    const name = message.name.trim();
    const hasNewName = name !== "" && name !== match.game.tags[SIDE_TAGS[friend]];
    const hasNewWord = message.forecast !== match.forecast[friend];
    if (!hasNewName && !hasNewWord) return;
    if (carrier === "direct" && !this.#detailQuota.take()) return;
    if (hasNewName) attempt(() => match.setTag(SIDE_TAGS[friend], name));
    if (hasNewWord) match.consentToForecast({ [friend]: message.forecast });
  }

  get #mark(): string {
    return `${this.#round} ${this.pairing.takebacks} ${checksumOf(this.#line.link)}`;
  }

  #noteNews(): void {
    const { pairing } = this;
    // With nobody to differ, a result stands at once.
    if (!pairing.friend && this.players.match.game.outcome) pairing.settledAt ??= Date.now();
    const isNewLine = pairing.line.mark !== this.#mark;
    if (isNewLine) pairing.hasUnsent = true;
    this.#outbox.noteNews(JSON.stringify([this.#news(), this.presence.probedAt]));
    if (isNewLine) pairing.line = { mark: this.#mark, serial: this.#outbox.edition };
  }

  /** All of a message that the friend must learn of whenever it changes. */
  #news(): Omit<SyncMessage, keyof Numbers | "version" | "revision" | "isHeard" | "spent"> {
    const { pairing, side } = this;
    const { game, clock, forecast, history } = this.players.match;
    // The friend lacks at most the readings since their own last action.
    const from = history.findLastIndex(({ color }) => color !== side);
    const readings = clock?.readings.slice(Math.max(0, from - 1)).slice(-MAX_ACTIONS) ?? [];
    return {
      side,
      round: this.#round,
      takebacks: pairing.takebacks,
      link: this.#line.link,
      readings: readings.map(Math.round),
      wishes: pairing.wishes,
      answered: this.#requests.answered,
      isHost: pairing.role === "host",
      friend: pairing.friend,
      presence: this.#clock.isInMinutes ? this.presence.word : undefined,
      forecast: forecast[side],
      name: (game.tags[SIDE_TAGS[side]] ?? "").slice(0, MAX_LENGTH.name),
      chat: this.#chat.unconfirmed,
      read: pairing.read,
      isMuted: pairing.isMuted,
    };
  }

  #write(numbers: Numbers): SyncMessage {
    const news = structuredClone(this.#news());
    return {
      version: 1,
      revision: REVISION,
      ...numbers,
      ...news,
      mac: macOfState(this.pairing.key, news),
      receipt: this.pairing.receipt,
      isHeard: this.presence.isHeardDirectly,
      spent: this.#clock.spent,
    };
  }
}
