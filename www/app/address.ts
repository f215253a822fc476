import * as v from "valibot";
import type { Envelope } from "../match/envelope.ts";
import { newId } from "../match/match.ts";
import { SeatsSchema } from "../match/saved-match.ts";

const OwnSchema = v.object({ id: v.string(), seats: SeatsSchema });

/** The two entries of a doubled address have the same name, as `under` and as `over`. */
const PairSchema = v.fallback(
  v.object({ under: v.optional(v.string()), over: v.optional(v.string()) }),
  {},
);

/** Safari throws at the 100th rewrite of the address in 30 seconds. */
const REWRITES = 90;
const WINDOW_MS = 30_000;
const RESERVE = 40;

export interface AddressListener {
  /** The address has been changed from outside: by Back, or by typing. */
  follow(): void;
  hasDialog(): boolean;
  /** Back has been pressed while a dialog is open. */
  closeDialog(): void;
}

/**
 * The address bar, and this tab's history.
 *
 * For Back to close a dialog, the history has the address twice, and the page stays on the upper
 * entry. The lower one is left there when the dialog closes, and Back passes over it: taking it
 * away would be a journey through the history, which races with whatever the player does next.
 */
export class Address {
  #listener: AddressListener;
  /** What the address is to be, though a rewrite may be waiting. */
  #latest: { url: string; own: Envelope | undefined } = { url: "", own: undefined };
  /** The name of the pair whose upper entry the page is on. */
  #over: string | undefined;
  /** Set on the way back up from the lower entry. */
  #isReturning = false;
  #rewrites: number[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(listener: AddressListener) {
    this.#listener = listener;
    this.#adopt();
    addEventListener("popstate", () => this.#arrive());
  }

  /** What this tab noted when it wrote the address. One that came from elsewhere has nothing. */
  get own(): Envelope | undefined {
    return v.is(v.object({ id: v.string() }), history.state)
      ? v.parse(OwnSchema, history.state)
      : undefined;
  }

  /** Adds a step to the history, so that Back returns to the address before. */
  push(url: string, own?: Envelope): void {
    if (this.#timer !== undefined) this.#write();
    if (url === location.href) return;
    history.pushState(own, "", url);
    this.#adopt();
  }

  replace(url: string, own?: Envelope): void {
    this.#latest = { url, own };
    if (this.#isReturning) return;
    this.#cancel();
    const now = performance.now();
    this.#rewrites = this.#rewrites.filter((time) => now - time < WINDOW_MS);
    // Only the computer plays fast enough to use up the allowance; the last rewrites are spaced out.
    const due = (this.#rewrites.at(-1) ?? 0) + WINDOW_MS / RESERVE;
    if (this.#rewrites.length < REWRITES - RESERVE) this.#write();
    else this.#timer = setTimeout(() => this.#write(), due - now);
  }

  /** Doubles the address, unless it is doubled already, so that the page hears of the next Back. */
  catchBack(): void {
    if (this.#over) return;
    const { url, own } = this.#latest;
    this.#over = newId();
    history.replaceState({ ...own, under: this.#over }, "", url);
    history.pushState({ ...own, over: this.#over }, "", url);
  }

  #arrive(): void {
    this.#cancel();
    const { under, over } = v.parse(PairSchema, history.state);
    const hasReturned = this.#isReturning && over === this.#over;
    const hasSteppedDown = under !== undefined && under === this.#over;
    this.#isReturning = hasSteppedDown && this.#listener.hasDialog();
    if (this.#isReturning) {
      // Pushing a new upper entry would not do: Chrome's Back skips what was pushed without a click.
      history.forward();
    } else if (hasReturned) {
      this.#write();
      this.#listener.closeDialog();
    } else if (hasSteppedDown) {
      // The page stays here if the history has nothing earlier.
      this.#over = undefined;
      this.#write();
      history.back();
    } else {
      this.#adopt();
      this.#listener.follow();
    }
  }

  /** Takes the entry that the tab is on as the page's. A lower entry becomes an ordinary one. */
  #adopt(): void {
    const { under, over } = v.parse(PairSchema, history.state);
    this.#latest = { url: location.href, own: this.own };
    this.#over = over;
    this.#isReturning = false;
    if (under) this.#write();
  }

  #write(): void {
    const { url, own } = this.#latest;
    this.#cancel();
    this.#rewrites.push(performance.now());
    history.replaceState({ ...own, over: this.#over }, "", url);
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
