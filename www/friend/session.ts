import { Notifier } from "../common/notifier.ts";
import type { Color } from "../engine/index.ts";
import type { Line } from "../match/lines.ts";
import type { Players } from "../match/players.ts";
import { nearSide } from "../match/seats.ts";
import { Chat } from "./chat.ts";
import { compose, newsOf } from "./compose.ts";
import type { SessionEvent } from "./inbox.ts";
import { Inbox } from "./inbox.ts";
import { Outbox } from "./outbox.ts";
import type { Pairing } from "./pairing.ts";
import type { Parts } from "./parts.ts";
import { isLineSeen, markOf } from "./parts.ts";
import { Presence } from "./presence.ts";
import { lineOf } from "./reconcile.ts";
import type { RequestKind } from "./requests.ts";
import { Requests } from "./requests.ts";
import { SharedClock } from "./shared-clock.ts";
import type { Carrier, SyncMessage } from "./sync-message.ts";

const TICK_MS = 200;
/** While a clock runs, the pairing is saved this often, so that a crash counts as leaving. */
const SAVE_MS = 5000;

/**
 * One game with a friend, whatever carries its messages. It changes the pairing, and tells its
 * listeners, who save it. Once the pairing's round has passed its own, it has done its work.
 */
export class Session extends Notifier<SessionEvent> {
  readonly players: Players;
  readonly pairing: Pairing;
  readonly side: Color;
  readonly presence: Presence;
  isDisposed = false;
  #parts: Parts;
  #inbox: Inbox;
  #outbox: Outbox;
  #history: Line;
  /** The latest probe, and the edition that it came with. */
  #probe = { count: 0, edition: Infinity };
  #lastLetter: SyncMessage | undefined;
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
    const { side, presence } = this;
    this.#parts = {
      players,
      pairing,
      side,
      presence,
      round: pairing.round,
      requests: new Requests(players, pairing, side),
      chat: new Chat(pairing),
      clock: new SharedClock(match, side, presence),
      link: match.game.link(),
    };
    this.#outbox = new Outbox(pairing, (numbers) => compose(this.#parts, numbers), post);
    this.#inbox = new Inbox(this.#parts, this.#outbox);
    this.#history = match.history;
    this.#unsubscribe = match.subscribe(() => this.#followMatch());
    // The game may have been played on while no session was there.
    this.#parts.requests.follow(pairing.line.mark !== markOf(this.#parts));
  }

  get asked(): RequestKind | undefined {
    return this.#parts.requests.asked?.kind;
  }

  get differs(): boolean {
    return this.#inbox.differs;
  }

  get isSpent(): boolean {
    return this.pairing.round !== this.#parts.round;
  }

  /** Whether the friend has the first release, with which the game is played as it was then. */
  get isFriendOutdated(): boolean {
    return this.pairing.revision === 0;
  }

  /** Both pages must seat a rematch alike, and the first release always changes the colours. */
  get rematchSwapsColors(): boolean {
    const { laterSide } = this.#inbox;
    if (laterSide) return laterSide !== this.side;
    return this.isFriendOutdated || !this.players.match.hasHandicap;
  }

  /** Whether the friend's page has had the game as it is now. */
  get isSeen(): boolean {
    return isLineSeen(this.#parts);
  }

  /** Whether the friend has a turn to play, a result to learn, a request to answer or a line to read. */
  get needsFriend(): boolean {
    const { game } = this.players.match;
    const hasRequest = Object.values(this.pairing.wishes).some(Boolean);
    const hasChat = this.#parts.chat.unconfirmed.length > 0;
    return game.turn !== this.side || Boolean(game.outcome) || hasRequest || hasChat;
  }

  /** It changes whenever either side has had news. */
  get editions(): string {
    return `${this.#outbox.edition} ${this.#outbox.friendEdition}`;
  }

  /** A claim waits until a relay has taken a probe. That shows that no action of the friend's lies unread there. */
  get mayClaim(): boolean {
    const { isOnline, isConnected } = this.presence;
    const isInformed = isConnected || (isOnline && this.#outbox.stored >= this.#probe.edition);
    const wouldCount = !this.pairing.isRefused && !this.isFriendOutdated;
    return isInformed && wouldCount && this.#parts.clock.isFriendOverdue;
  }

  /** The friend's line, if it differs and is a legal one of this game. */
  get theirLine(): Line | undefined {
    const link = this.differs ? this.#inbox.latest?.link : undefined;
    return link && this.players.match.game.compareLink(link) ? lineOf(link) : undefined;
  }

  mayAsk(kind: RequestKind): boolean {
    return this.#parts.requests.mayAsk(kind);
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
      if (edition >= this.#probe.edition) this.presence.noteProbeStored();
      if (edition >= this.pairing.line.serial) this.#parts.clock.noteSent();
    });
  }

  flush(): void {
    if (!this.isSpent && !this.isDisposed) this.#outbox.flush();
  }

  /** Takes in a message from the friend. */
  receive(message: SyncMessage, carrier: Carrier): void {
    if (carrier === "direct" && message.serial <= this.presence.directSerial) return;
    this.#work(() => {
      this.#event = this.#inbox.hearFriend(message, carrier);
    });
  }

  /** Takes in a letter from another device of this seat. */
  receiveOwn(message: SyncMessage): void {
    this.#work(() => this.#inbox.hearOwn(message));
  }

  ask(kind: RequestKind): void {
    this.#work(() => {
      if (this.asked === "rematch" && kind === "rematch") this.#parts.requests.answer(true);
      else if (this.mayAsk(kind)) this.#parts.requests.ask(kind);
    });
  }

  answer(accepts: boolean): void {
    this.#work(() => this.#parts.requests.answer(accepts));
  }

  say(text: string): void {
    this.#work(() => this.#parts.chat.say(text));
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
    const takebacks = this.#inbox.latest?.takebacks;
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
      this.#parts.clock.update();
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
    const hasLineChanged = history !== this.#history;
    if (hasLineChanged) {
      this.#history = history;
      this.#parts.link = game.link();
      this.#inbox.differs = false;
      this.#parts.clock.followLine();
    }
    this.#parts.requests.follow(hasLineChanged);
    this.#work();
  }

  #noteNews(): void {
    const { pairing } = this;
    const { probes } = this.presence;
    pairing.endedAt = this.players.match.game.outcome ? (pairing.endedAt ?? Date.now()) : undefined;
    // With nobody to differ, a result stands at once.
    if (!pairing.friend) pairing.settledAt = pairing.endedAt;
    const isNewLine = pairing.line.mark !== markOf(this.#parts);
    if (isNewLine) pairing.hasUnsent = true;
    this.#outbox.noteNews(JSON.stringify([newsOf(this.#parts), probes]));
    if (probes > this.#probe.count) this.#probe = { count: probes, edition: this.#outbox.edition };
    if (isNewLine) pairing.line = { mark: markOf(this.#parts), serial: this.#outbox.edition };
  }
}
