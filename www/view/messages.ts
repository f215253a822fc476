import { Notifier } from "../common/notifier.ts";

/** The log keeps this many entries, for a screen reader that falls behind the computer. */
const LOG_LENGTH = 8;
const NOTICE_MS = 4500;

/** What a view tells its player: a passing notice on the board, and a log for screen readers. */
export class Messages extends Notifier {
  notice: { text: string; isRefusal: boolean } | undefined;
  /** Entries are objects, so that a repeated text is a new entry and is read out again. */
  log: readonly { text: string }[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Replaces the notice or, without a text, takes it away. */
  show(text: string, isRefusal = false): void {
    this.clearNotice();
    if (text) {
      this.notice = { text, isRefusal };
      this.#timer = setTimeout(() => this.show(""), NOTICE_MS);
    }
    this.notify();
  }

  /** A refusal is about one position. Other news stays for its time, whatever is played meanwhile. */
  clearRefusal(): void {
    if (this.notice?.isRefusal) this.clearNotice();
  }

  clearNotice(): void {
    clearTimeout(this.#timer);
    this.notice = undefined;
  }

  announce(text: string): void {
    this.log = [...this.log, { text }].slice(-LOG_LENGTH);
  }
}
