// Numbers a session's messages, and decides when each carrier is to take one.

import type { Pairing } from "./pairing.ts";
import type { SyncMessage } from "./sync-message.ts";

const HEARTBEAT_MS = 1000;
/** How long a letter waits. Most are then overtaken, which keeps within the relays' limit. */
const WAIT_MS = {
  /** The direct connection may still deliver it. */
  unconfirmed: 1500,
  /** The friend has it, so it is only for this seat's other devices. */
  confirmed: 60_000,
  /** The friend need not act on it. */
  routine: 4000,
};
/** After so long without a letter, even a mere answer is urgent: it shows that this side is there. */
const QUIET_MS = 30_000;

export type Numbers = Pick<SyncMessage, "serial" | "edition" | "heard">;

export interface Circumstances {
  isConnected: boolean;
  isHeardDirectly: boolean;
  needsFriend: boolean;
}

export class Outbox {
  /** The serial at which there was last news, here and at the friend's. */
  edition = 0;
  friendEdition = 0;
  /** The latest edition that a relay has stored. */
  stored = 0;
  #pairing: Pairing;
  #write: (numbers: Numbers) => SyncMessage;
  #post: (isUrgent: boolean) => void;
  #news = { text: "", at: 0 };
  #direct: { send(text: string): void; key: string; at: number } | undefined;
  #posted = { edition: 0, friendEdition: 0, at: Date.now() };
  #dueSince: number | undefined;
  #letter: { message: SyncMessage; at: number } | undefined;

  constructor(
    pairing: Pairing,
    write: (numbers: Numbers) => SyncMessage,
    post: (isUrgent: boolean) => void,
  ) {
    this.#pairing = pairing;
    this.#write = write;
    this.#post = post;
  }

  /** Sends through a new direct connection from now on or, without one, through none. */
  connect(send: ((text: string) => void) | undefined): void {
    this.#direct = send && { send, key: "", at: 0 };
  }

  /** Makes the next direct message due at once. */
  repeat(): void {
    if (this.#direct) this.#direct.key = "";
  }

  /** Makes a new edition due, as if there were news. */
  renew(): void {
    this.#news.text = "";
  }

  /** `text` stands for all that the friend must learn of. */
  noteNews(text: string): void {
    const pairing = this.#pairing;
    if (text !== this.#news.text) {
      // A visit begins by saying again what was said before.
      if (this.edition > 0) pairing.hasUnsent = true;
      this.#news = { text, at: Date.now() };
      this.edition = this.#nextSerial();
    }
    if (Math.max(this.stored, pairing.confirmed) >= this.edition) pairing.hasUnsent = false;
  }

  send(circumstances: Circumstances): void {
    this.#sendDirectly(circumstances.isHeardDirectly);
    this.#postIfDue(circumstances);
  }

  /** Posts at once whatever is waiting, as the page may be about to close. */
  flush(): void {
    if (this.#dueSince !== undefined) this.#postNow(true);
  }

  /** The message for a relay or a link. Relays that ask together are given the same. */
  letter(): SyncMessage {
    const { edition } = this;
    const now = Date.now();
    const last = this.#letter;
    const isCurrent =
      last?.message.edition === edition && last.message.heard === this.#pairing.heard;
    const message =
      isCurrent && Math.abs(now - last.at) < HEARTBEAT_MS ? last.message : this.#message();
    if (message !== last?.message) this.#letter = { message, at: now };
    return message;
  }

  #nextSerial(): number {
    this.#pairing.serial = Math.max(Date.now(), this.#pairing.serial + 1);
    return this.#pairing.serial;
  }

  #message(): SyncMessage {
    const { edition } = this;
    return this.#write({ serial: this.#nextSerial(), edition, heard: this.#pairing.heard });
  }

  #sendDirectly(isHeard: boolean): void {
    const direct = this.#direct;
    const key = `${this.edition} ${isHeard}`;
    const now = Date.now();
    if (!direct || (key === direct.key && Math.abs(now - direct.at) < HEARTBEAT_MS)) return;
    direct.key = key;
    direct.at = now;
    direct.send(JSON.stringify(this.#message()));
  }

  #postIfDue({ isConnected, needsFriend }: Circumstances): void {
    const posted = this.#posted;
    const now = Date.now();
    // The mailbox publishes a visit's first edition by itself, once it has read a relay.
    posted.edition ||= this.edition;
    const hasNews = this.edition > posted.edition;
    const owesAnswer = this.friendEdition > posted.friendEdition && !isConnected;
    if (!hasNews && !owesAnswer) return;
    this.#dueSince ??= now;
    const waited = Math.abs(now - this.#dueSince);
    const isUnconfirmed = hasNews && this.#pairing.hasUnsent;
    if (isConnected && isUnconfirmed) {
      if (Math.abs(now - this.#news.at) >= WAIT_MS.unconfirmed) this.#postNow(true);
    } else if (isConnected) {
      if (waited >= WAIT_MS.confirmed) this.#postNow(false);
    } else if (isUnconfirmed && needsFriend) {
      this.#postNow(true);
    } else if (waited >= WAIT_MS.routine) {
      this.#postNow(now - posted.at > QUIET_MS);
    }
  }

  #postNow(isUrgent: boolean): void {
    const { edition, friendEdition } = this;
    this.#posted = { edition, friendEdition, at: Date.now() };
    this.#dueSince = undefined;
    this.#post(isUrgent);
  }
}
