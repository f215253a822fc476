// The relays as a carrier. They keep each seat's latest letter, as an addressable event (NIP-78).
//
// NIP-78 lets a relay serve such events to their author alone. So both seats publish under one key,
// which comes from the game's secret, and each signs its letter inside the event.

import { type Event, finalizeEvent, getPublicKey } from "nostr-tools/pure";
import { DAY_SECONDS } from "../match/time-control.ts";
import type { Trouble } from "./backoff.ts";
import { macOf } from "./identity.ts";
import type { Letter } from "./letter.ts";
import { keyFor, seal, unseal } from "./letter.ts";
import type { Pairing } from "./pairing.ts";
import type { Relay, Subscriber } from "./relay.ts";
import { relayAt } from "./relay.ts";
import type { SyncMessage } from "./sync-message.ts";
import { unixTime } from "./unix-time.ts";

const APPLICATION_DATA = 30078;
/** Relays are asked to delete a letter after so long (NIP-40). */
export const KEPT_DAYS = 60;
/** The same letter comes from every relay, and is opened once. */
const REMEMBERED_LETTERS = 20;

export interface MailboxListener {
  /** The message to publish now. */
  compose(): SyncMessage;
  onLetter(letter: Letter): void;
  onStored(message: SyncMessage): void;
  /** A relay has been reached or lost, or has begun or ceased to refuse. */
  onChange(): void;
}

/** The mailbox on one relay. */
interface Box extends Subscriber {
  relay: Relay;
  isRead: boolean;
  /** The times of this seat's latest events, stored and sent. The next must be later to replace them. */
  storedAt: number;
  sentAt: number;
}

export class Mailbox {
  #pairing: Pairing;
  #listener: MailboxListener;
  #key: Uint8Array;
  /** The `d` tag of this seat's events. */
  #address: string;
  #boxes: Box[];
  #known: string[] = [];
  #sealed: { message: SyncMessage; text: string } | undefined;
  #closers: (() => void)[];

  constructor(pairing: Pairing, listener: MailboxListener) {
    this.#pairing = pairing;
    this.#listener = listener;
    this.#key = keyFor("mailbox", pairing.secret);
    this.#address = macOf(pairing.key, "address");
    this.#boxes = pairing.relays.map((url) => this.#boxOn(relayAt(url)));
    this.#closers = this.#boxes.flatMap((box) => [
      box.relay.listen(box),
      box.relay.subscribe(() => listener.onChange()),
    ]);
  }

  /** Whether some relay has been read, and passes on what comes to it. */
  get isOpen(): boolean {
    return this.#boxes.some(({ isRead }) => isRead);
  }

  /** What is wrong, if something is wrong with every relay. A relay's own word is the most telling. */
  get trouble(): (Trouble & { url: string }) | undefined {
    const all = this.#boxes.flatMap(({ relay, isRead }) => {
      const { trouble } = isRead ? relay.writing : relay.reading;
      return trouble ? { ...trouble, url: relay.url } : [];
    });
    if (all.length < this.#boxes.length) return undefined;
    return all.find(({ kind }) => kind === "limited") ?? all.find(({ reason }) => reason) ?? all[0];
  }

  post(isUrgent: boolean): void {
    for (const box of this.#boxes) if (box.isRead) this.#publish(box, isUrgent);
  }

  close(): void {
    for (const close of this.#closers) close();
  }

  #boxOn(relay: Relay): Box {
    const box: Box = {
      relay,
      isRead: false,
      storedAt: 0,
      sentAt: 0,
      key: this.#key,
      filter: { kinds: [APPLICATION_DATA], authors: [getPublicKey(this.#key)] },
      onEvent: (event) => this.#read(box, event),
      onReady: (isReady) => {
        box.isRead = isReady;
        this.#listener.onChange();
        // Relays may forget. What another device of this seat has left there was read first.
        if (isReady) this.#publish(box, this.#pairing.hasUnsent);
      },
    };
    return box;
  }

  #read(box: Box, { tags, content, created_at }: Event): void {
    const isOwn = tags.some(([name, value]) => name === "d" && value === this.#address);
    if (isOwn) box.storedAt = Math.max(box.storedAt, created_at);
    if (this.#known.includes(content)) return;
    this.#remember(content);
    const letter = unseal(this.#pairing, content);
    if (letter) this.#listener.onLetter(letter);
  }

  #remember(content: string): void {
    this.#known = [...this.#known, content].slice(-REMEMBERED_LETTERS);
  }

  #publish(box: Box, isUrgent: boolean): void {
    let message: SyncMessage;
    let createdAt: number;
    const make = (): Event => {
      message = this.#listener.compose();
      createdAt = Math.max(unixTime(), box.storedAt + 1, box.sentAt + 1);
      box.sentAt = createdAt;
      const expiry = createdAt + KEPT_DAYS * DAY_SECONDS;
      const tags = [
        ["d", this.#address],
        ["expiration", String(expiry)],
      ];
      const content = this.#seal(message);
      const event = { kind: APPLICATION_DATA, created_at: createdAt, tags, content };
      return finalizeEvent(event, this.#key);
    };
    const onAnswer = (isStored: boolean): void => {
      if (isStored) {
        box.storedAt = Math.max(box.storedAt, createdAt);
        this.#listener.onStored(message);
      } else {
        // The time may be what was refused, so it must not bind the next event.
        box.sentAt = 0;
      }
    };
    box.relay.publish(box, { isUrgent, make, onAnswer });
  }

  #seal(message: SyncMessage): string {
    if (this.#sealed?.message !== message) {
      this.#sealed = { message, text: seal(this.#pairing, message) };
      this.#remember(this.#sealed.text);
    }
    return this.#sealed.text;
  }
}
