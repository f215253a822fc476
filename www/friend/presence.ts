// Whether the friend is there. Every time is of this device's own clock.

import type { Pairing } from "./pairing.ts";
import type { Carrier, SyncMessage } from "./sync-message.ts";

/** A direct connection on which nothing is confirmed for so long is lost. */
export const SILENCE_MS = 5000;
/** When a player leaves a timed game, the clocks run on for so long. Then the other may claim it. */
export const GRACE_MS = 120_000;
/** In a timed game without a direct connection, a friend who says nothing for so long is asked. */
const PROBE_AFTER_MS = 45_000;
/** An open page answers a letter within this time, even if it has just used up its events. */
const ANSWER_MS = 65_000;

export class Presence {
  /** Whether each side hears the other directly. */
  isConnected = false;
  /** Whether this page has the game on show, and whether it is reading a relay. */
  isAtBoard = false;
  isOnline = false;
  /** How the friend was last heard, if they have been on this visit. */
  carrier: Carrier | undefined;
  /** How often the friend has been asked whether they are there. Each time counts as news. */
  probes = 0;
  #isProbeOpen = false;
  #pairing: Pairing;
  #direct: { message: SyncMessage; at: number } | undefined;
  #connectedAt = -Infinity;
  /** A message that confirms a later serial was written during this visit. */
  #firstSerial: number;
  /** Since when a relay has had a probe that the friend has not answered. */
  #unansweredSince: number | undefined;

  constructor(pairing: Pairing) {
    this.#pairing = pairing;
    this.#firstSerial = pairing.serial;
  }

  /** The serial of the latest message on the present direct connection. */
  get directSerial(): number {
    return this.#direct?.message.serial ?? 0;
  }

  get isHeardDirectly(): boolean {
    if (!this.#direct) return false;
    const { message, at } = this.#direct;
    const now = Date.now();
    const isConfirmed = message.heard <= this.#pairing.serial && now - message.heard < SILENCE_MS;
    return isConfirmed && now - at < SILENCE_MS;
  }

  /** Whether the two have been at the board together, and this side has not left since. */
  get hasMet(): boolean {
    return Date.now() - this.#pairing.stayedUntil < GRACE_MS;
  }

  /** When the grace period ends of whichever side was last known to be there. */
  get graceEnd(): number {
    return Math.min(this.#pairing.heardAt, this.#pairing.stayedUntil) + GRACE_MS;
  }

  /** Whether the friend seems to have left this side waiting. */
  get isFriendSilent(): boolean {
    const silence = Date.now() - this.#pairing.heardAt;
    // A page that closes posts a last letter.
    const wasDirect =
      this.carrier === "direct" || this.#pairing.heardAt - this.#connectedAt < SILENCE_MS;
    const isOverdue = wasDirect || silence > PROBE_AFTER_MS + 3 * SILENCE_MS;
    return this.hasMet && !this.isConnected && isOverdue;
  }

  /** Whether it is the friend who has gone, and not this side's network. */
  get hasFriendLeft(): boolean {
    const now = Date.now();
    const isUnanswered = now - (this.#unansweredSince ?? now) >= ANSWER_MS;
    return this.hasMet && isUnanswered && now - this.#pairing.heardAt >= GRACE_MS;
  }

  get word(): SyncMessage["presence"] {
    if (this.hasMet) return "met";
    return this.isAtBoard ? "here" : undefined;
  }

  forgetDirect(): void {
    this.#direct = undefined;
  }

  probe(): void {
    this.probes++;
    this.#isProbeOpen = true;
  }

  noteProbeStored(): void {
    if (this.#isProbeOpen) this.#unansweredSince ??= Date.now();
  }

  /** Of a message that is later than any before it. */
  hear(message: SyncMessage, carrier: Carrier, isTimed: boolean): void {
    const now = Date.now();
    if (carrier === "direct") this.#direct = { message, at: now };
    this.carrier = carrier;
    this.#pairing.heardAt = now;
    this.#isProbeOpen = false;
    this.#unansweredSince = undefined;
    const isFresh =
      carrier !== "link" && message.heard > this.#firstSerial && now - message.heard < ANSWER_MS;
    // The first release has no word for it, and connects only from the board.
    const theirs = message.revision === 0 ? "here" : message.presence;
    const meets = theirs === "met" || (theirs === "here" && this.isAtBoard);
    if (isTimed && isFresh && meets && !this.#pairing.isRefused) this.#pairing.stayedUntil = now;
  }

  /** `isTimed` is whether a clock is at stake. */
  update(isTimed: boolean): void {
    const pairing = this.#pairing;
    const now = Date.now();
    this.isConnected = this.isHeardDirectly && this.#direct?.message.isHeard === true;
    if (this.isConnected) this.#connectedAt = now;
    if (!this.isOnline) this.#unansweredSince = undefined;
    // No clock runs for a browser that does not have the seat.
    if (pairing.isRefused) pairing.stayedUntil = 0;
    if (!isTimed || !this.hasMet) return;
    if (this.isConnected || this.isOnline) pairing.stayedUntil = now;
    if (!this.#isProbeOpen && now - pairing.heardAt >= PROBE_AFTER_MS) this.probe();
  }
}
