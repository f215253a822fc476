import * as v from "valibot";
import type { Envelope } from "../match/envelope.ts";
import { SeatsSchema } from "../match/saved-match.ts";

const OwnSchema = v.object({ id: v.string(), seats: SeatsSchema });

/** Safari throws at the 100th rewrite of the address in 30 seconds. */
const REWRITES = 90;
const WINDOW_MS = 30_000;
const RESERVE = 40;

/** The address bar, and this tab's history. */
export class Address {
  #rewrites: number[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #pending: (() => void) | undefined;

  /** `follow` runs when the address has been changed from outside: by Back, or by typing. */
  constructor(follow: () => void) {
    addEventListener("popstate", () => {
      this.#cancel();
      follow();
    });
  }

  /** What this tab noted when it wrote the address. One that came from elsewhere has nothing. */
  get own(): Envelope | undefined {
    return v.is(v.object({ id: v.string() }), history.state)
      ? v.parse(OwnSchema, history.state)
      : undefined;
  }

  /** Adds a step to the history, so that Back returns to the address before. */
  push(url: string, own?: Envelope): void {
    this.#pending?.();
    if (url !== location.href) history.pushState(own, "", url);
  }

  replace(url: string, own?: Envelope): void {
    this.#cancel();
    const now = performance.now();
    this.#rewrites = this.#rewrites.filter((time) => now - time < WINDOW_MS);
    this.#pending = () => {
      this.#cancel();
      this.#rewrites.push(performance.now());
      history.replaceState(own, "", url);
    };
    // Only the computer plays fast enough to use up the allowance; the last rewrites are spaced out.
    const due = (this.#rewrites.at(-1) ?? 0) + WINDOW_MS / RESERVE;
    if (this.#rewrites.length < REWRITES - RESERVE) this.#pending();
    else this.#timer = setTimeout(this.#pending, due - now);
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    this.#pending = undefined;
  }
}
