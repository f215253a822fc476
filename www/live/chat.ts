import type { Meeting } from "./meeting.ts";
import type { SyncMessage } from "./sync-message.ts";
import { MAX_CHAT_LINES, MAX_LENGTH } from "./sync-message.ts";
import { TokenBucket } from "./token-bucket.ts";

const KEPT_LINES = 50;

export class Chat {
  #meeting: Meeting;
  #quota = new TokenBucket(MAX_CHAT_LINES, 1);

  constructor(meeting: Meeting) {
    this.#meeting = meeting;
  }

  get unconfirmed(): SyncMessage["chat"] {
    const { chat, delivered } = this.#meeting;
    const own = chat.filter(({ isOwn, id }) => isOwn && id > delivered);
    return own.slice(0, MAX_CHAT_LINES).map(({ id, text }) => ({ id, text }));
  }

  say(typed: string): void {
    const text = typed.trim().slice(0, MAX_LENGTH.chat);
    if (text) this.#add({ id: ++this.#meeting.lastId, text, isOwn: true });
  }

  /** Returns whether there is something new to read. Lines that come too fast are sent again. */
  hear({ chat, read }: SyncMessage): boolean {
    const meeting = this.#meeting;
    const before = meeting.read;
    meeting.delivered = Math.max(meeting.delivered, Math.min(read, meeting.lastId));
    for (const line of chat) {
      if (line.id <= meeting.read) continue;
      if (!this.#quota.take()) break;
      meeting.read = line.id;
      if (!meeting.isMuted) this.#add({ ...line, isOwn: false });
    }
    return meeting.read > before && !meeting.isMuted;
  }

  #add(line: Meeting["chat"][number]): void {
    this.#meeting.chat = [...this.#meeting.chat, line].slice(-KEPT_LINES);
  }
}
