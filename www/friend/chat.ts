import type { Pairing } from "./pairing.ts";
import { nextId } from "./pairing.ts";
import type { Carrier, SyncMessage } from "./sync-message.ts";
import { MAX_CHAT_LINES, MAX_LENGTH } from "./sync-message.ts";
import { TokenBucket } from "./token-bucket.ts";

const KEPT_LINES = 50;

export class Chat {
  #pairing: Pairing;
  #quota = new TokenBucket(MAX_CHAT_LINES, 1);

  constructor(pairing: Pairing) {
    this.#pairing = pairing;
  }

  get unconfirmed(): SyncMessage["chat"] {
    const { chat, delivered } = this.#pairing;
    const own = chat.filter(({ isOwn, id }) => isOwn && id > delivered);
    return own.slice(0, MAX_CHAT_LINES).map(({ id, text }) => ({ id, text }));
  }

  say(typed: string): void {
    const text = typed.trim().slice(0, MAX_LENGTH.chat);
    if (text) this.#add({ id: nextId(this.#pairing), text, isOwn: true });
  }

  /**
   * Returns whether there is something new to read. A line that is not taken, as the chat is muted
   * or it has come too fast, is not confirmed either, and so is sent again.
   */
  hear({ chat, read }: SyncMessage, carrier: Carrier): boolean {
    const pairing = this.#pairing;
    const before = pairing.read;
    pairing.delivered = Math.max(pairing.delivered, read);
    pairing.lastId = Math.max(pairing.lastId, read);
    for (const line of pairing.isMuted ? [] : chat) {
      if (line.id <= pairing.read) continue;
      if (carrier === "direct" && !this.#quota.take()) break;
      pairing.read = line.id;
      this.#add({ ...line, isOwn: false });
    }
    return pairing.read > before;
  }

  #add(line: Pairing["chat"][number]): void {
    this.#pairing.chat = [...this.#pairing.chat, line].slice(-KEPT_LINES);
  }
}
