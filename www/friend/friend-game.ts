// A game with a friend, with its three carriers. It decides whose messages the session hears.

import { Notifier } from "../common/notifier.ts";
import type { Match } from "../match/match.ts";
import type { Players } from "../match/players.ts";
import { writeBroadcast } from "./broadcast.ts";
import { Direct } from "./direct.ts";
import { idOf } from "./identity.ts";
import type { SessionEvent } from "./inbox.ts";
import type { Letter } from "./letter.ts";
import { sealForLink } from "./letter.ts";
import { Mailbox } from "./mailbox.ts";
import type { Pairing } from "./pairing.ts";
import type { Peer } from "./room.ts";
import { Session } from "./session.ts";
import type { Carrier, SyncMessage } from "./sync-message.ts";
import { readSyncMessage } from "./sync-message.ts";

/** What a direct peer is told who does not have the seat. */
const SEAT_IS_TAKEN = "taken";
const MAX_REFUSED = 20;
const BROADCAST_MS = 2000;

export class FriendGame extends Notifier<SessionEvent> {
  readonly pairing: Pairing;
  /** It is replaced whenever the match is: at a rematch, and as the game comes to the board or leaves it. */
  session: Session;
  readonly mailbox: Mailbox | undefined;
  direct: Direct | undefined;
  #id: string;
  /** The direct peer to which the session speaks. */
  #peer: Peer | undefined;
  /** The latest from this seat's other devices, from the friend and from the applicant. */
  #latest: { own?: SyncMessage; friend?: SyncMessage; applicant?: Letter } = {};
  #forLink: { key: string; sealed: string } | undefined;
  #timer = setInterval(() => this.#broadcast(), BROADCAST_MS);
  #unsubscribe = (): void => {};

  constructor(pairing: Pairing, players: Players) {
    super();
    this.pairing = pairing;
    this.#id = idOf(pairing.key);
    this.session = this.#begin(players);
    if (!pairing.usesMailbox) return;
    this.mailbox = new Mailbox(pairing, {
      compose: () => this.session.letter(),
      onLetter: (letter) => this.receive(letter, "relay"),
      onStored: (message) => this.session.noteStored(message),
      onChange: () => this.#followMailbox(),
    });
  }

  /** What goes into a link that is sent by hand. It stays the same while there is no news. */
  get letterForLink(): string {
    const key = this.session.editions;
    if (this.#forLink?.key !== key)
      this.#forLink = { key, sealed: sealForLink(this.pairing, this.session.letter()) };
    return this.#forLink.sealed;
  }

  /** The match of the pairing's round, if that has passed the session's. */
  nextMatch(id: string): Match | undefined {
    const { isSpent, players, rematchSwapsColors } = this.session;
    return isSpent ? players.match.rematch(id, rematchSwapsColors) : undefined;
  }

  /** Goes on with another copy of the match, or with that of the next round. */
  attach(players: Players): void {
    const { isAtBoard } = this.session.presence;
    this.detach();
    this.session = this.#begin(players);
    this.session.presence.isAtBoard = isAtBoard;
    this.#peer = undefined;
    this.#followMailbox();
    this.#hearAgain();
    this.#followPeers();
    this.mailbox?.post(this.pairing.hasUnsent);
  }

  /** Lets go of the match, before its owner does. */
  detach(): void {
    this.#unsubscribe();
    this.session.dispose();
  }

  setAtBoard(isAtBoard: boolean): void {
    const { presence } = this.session;
    if (isAtBoard !== presence.isAtBoard)
      this.session.update(() => (presence.isAtBoard = isAtBoard));
  }

  /** Looks for the friend's browser, in place of any earlier search or connection. */
  openDirect(iceServers: RTCIceServer[] | undefined): void {
    this.closeDirect();
    this.direct = new Direct(this.pairing, iceServers, {
      onPeers: () => {
        this.#followPeers();
        this.#broadcast();
        this.notify({});
      },
      onMessage: (peer, text) => this.#hearPeer(peer, text),
    });
  }

  closeDirect(): void {
    this.direct?.close();
    this.direct = undefined;
    this.#followPeers();
  }

  receive({ sender, message }: Letter, carrier: Carrier): void {
    const { pairing } = this;
    const id = idOf(sender);
    if (id === this.#id) {
      this.#keepLatest("own", message);
      if (carrier !== "direct") this.session.receiveOwn(message);
      return;
    }
    // Somebody else who has opened the invitation to this very seat is the friend's to judge.
    if ((message.isHost ?? false) === (pairing.role === "host") && id !== pairing.friend) return;
    // The first to accept takes the seat, and it stays with their key.
    pairing.friend ??= id;
    if (id === pairing.friend) {
      pairing.friendKey = sender;
      this.#keepLatest("friend", message);
      this.#followPeers();
      this.session.receive(message, carrier);
    } else if (!pairing.refused.includes(id) && (pairing.applicant?.id ?? id) === id) {
      this.#latest.applicant = { sender, message };
      this.session.update(() => (pairing.applicant = { id, name: message.name.trim() }));
    }
  }

  /** Gives the friend's seat to the browser that asks for it, or does not. */
  answerApplicant(accepts: boolean): void {
    const { pairing } = this;
    const { applicant, friend = "" } = pairing;
    if (!applicant) return;
    this.session.update(() => {
      pairing.applicant = undefined;
      pairing.refused = [...pairing.refused, accepts ? friend : applicant.id].slice(-MAX_REFUSED);
      if (!accepts) return;
      const unheard = { friendKey: undefined, receipt: undefined, heard: 0, confirmed: 0 };
      Object.assign(pairing, { friend: applicant.id, ...unheard });
      delete this.#latest.friend;
    });
    this.#followPeers();
    if (accepts && this.#latest.applicant) this.receive(this.#latest.applicant, "relay");
  }

  mute(isMuted: boolean): void {
    this.session.update(() => (this.pairing.isMuted = isMuted));
    this.#hearAgain();
  }

  close(): void {
    clearInterval(this.#timer);
    this.detach();
    this.direct?.close();
    this.mailbox?.close();
  }

  #begin(players: Players): Session {
    const session = new Session(players, this.pairing, (isUrgent) => this.mailbox?.post(isUrgent));
    this.#unsubscribe = session.subscribe((event) => {
      this.#broadcast();
      this.notify(event);
    });
    return session;
  }

  #keepLatest(from: "own" | "friend", message: SyncMessage): void {
    if (message.serial >= (this.#latest[from]?.serial ?? 0)) this.#latest[from] = message;
  }

  /** Nobody repeats a letter, so what could not be taken in at first is heard again from memory. */
  #hearAgain(): void {
    const { own, friend } = this.#latest;
    if (own) this.session.receiveOwn(own);
    if (friend) this.session.receive(friend, "relay");
  }

  #followMailbox(): void {
    const { session } = this;
    session.update(() => (session.presence.isOnline = this.mailbox?.isOpen ?? false));
    this.notify({});
  }

  #followPeers(): void {
    const peer = this.direct?.friend;
    if (peer === this.#peer) return;
    this.#peer = peer;
    this.session.connect(peer?.send);
  }

  #hearPeer(peer: Peer, text: string): void {
    const { pairing } = this;
    if (text === SEAT_IS_TAKEN) {
      if (peer === this.#peer)
        this.session.update(() => Object.assign(pairing, { isRefused: true, isNew: true }));
      return;
    }
    const message = readSyncMessage(text);
    const id = idOf(peer.key);
    // Another of the friend's devices is heard as its letter would be.
    const carrier = id === pairing.friend && peer !== this.#peer ? "relay" : "direct";
    if (message) this.receive({ sender: peer.key, message }, carrier);
    if (id !== pairing.friend && id !== this.#id) peer.send(SEAT_IS_TAKEN);
  }

  #broadcast(): void {
    const { direct, session } = this;
    if (!direct?.spectators.size || session.isDisposed) return;
    const text = writeBroadcast(session.players.match, this.pairing.round);
    for (const spectator of direct.spectators) spectator.send(text);
  }
}
