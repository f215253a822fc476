import { Notifier } from "../common/notifier.ts";
import { perLanguage } from "../text/index.ts";

/** The log keeps this many entries, for a screen reader that falls behind the computer. */
const LOG_LENGTH = 8;
const NOTICE_MS = 4500;

/** What a timer or a worker tells is worded once it is drawn, in the language of its own board. */
export type Words = string | (() => string);

function entryOf(words: Words): { text: string } {
  if (typeof words === "string") return { text: words };
  const text = perLanguage(words);
  return {
    get text() {
      return text();
    },
  };
}

/** What a view tells its player: a passing notice on the board, and a log for screen readers. */
export class Messages extends Notifier {
  notice: { text: string; isRefusal: boolean } | undefined;
  /** Entries are objects, so that a repeated text is a new entry and is read out again. */
  log: readonly { text: string }[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Replaces the notice or, without a text, takes it away. */
  show(words: Words, isRefusal = false): void {
    this.clearNotice();
    if (words) {
      this.notice = Object.assign(entryOf(words), { isRefusal });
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

  announce(words: Words): void {
    this.log = [...this.log, entryOf(words)].slice(-LOG_LENGTH);
  }
}
