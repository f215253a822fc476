// The connections to Nostr relays. All games share them, and so share the limit on events.

import { AbstractRelay } from "nostr-tools/abstract-relay";
import type { Filter } from "nostr-tools/filter";
import { makeAuthEvent } from "nostr-tools/nip42";
import { type Event, type EventTemplate, finalizeEvent, verifyEvent } from "nostr-tools/pure";
import { attempt } from "../common/attempt.ts";
import { Notifier } from "../common/notifier.ts";
import type { Trouble } from "./backoff.ts";
import { Backoff } from "./backoff.ts";
import { correctClock, unixTime } from "./unix-time.ts";

/** What common relays allow. Events that can wait leave half of that to those that cannot. */
export const EVENTS_A_MINUTE = 8;
const ROUTINE_EVENTS_A_MINUTE = 4;
/** What one meeting of two browsers takes. More than that must not hold up a player's action. */
const SIGNALS_COUNTED = 3;
const MINUTE_MS = 60_000;
const CONNECT_TIMEOUT_MS = 10_000;
export interface Subscriber {
  filter: Filter;
  /** The private key to authenticate with (NIP-42), if the relay asks. */
  key?: Uint8Array;
  onEvent(event: Event): void;
  /** Called with true once the stored events have come, and with false when the relay is lost. */
  onReady(isReady: boolean): void;
}

export interface Publication {
  isUrgent: boolean;
  /** Called at the moment of sending, so that what has had to wait is up to date. */
  make(): Event;
  onAnswer(isStored: boolean): void;
}

/** A relay's reason begins with a word for programs (NIP-01). An invalid event is mostly one of a wrong time. */
function troubleOf(reason: string): Trouble {
  if (/^(invalid|auth-required)/.test(reason)) void correctClock();
  return { kind: reason.startsWith("rate-limited") ? "limited" : "refused", reason };
}

/** The library authenticates one key, once, and each game has its own. So this hands challenges on. */
class Socket extends AbstractRelay {
  onchallenge: ((challenge: string) => void) | undefined;

  override _onmessage(event: MessageEvent<string>): void {
    const message: unknown = attempt(() => JSON.parse(event.data));
    if (Array.isArray(message) && message[0] === "AUTH") this.onchallenge?.(String(message[1]));
    else super._onmessage(event);
  }
}

/** One relay. It tells its listeners when it has failed or recovered. */
export class Relay extends Notifier {
  readonly url: string;
  /** Of connecting and subscribing, and of publishing. A relay may allow the one without the other. */
  readonly reading = new Backoff(() => this.#retry());
  readonly writing = new Backoff(() => this.#retry());
  #socket: AbstractRelay | undefined;
  /** What the relay wants signed by whoever authenticates. */
  #challenge: EventTemplate | undefined;
  /** Each with the function that ends its subscription, while it has one. */
  #subscribers = new Map<Subscriber, (() => void) | undefined>();
  /** Each subscriber's latest publication that is not stored yet. */
  #waiting = new Map<Subscriber, Publication>();
  /** The events of the last minute. */
  #sent: { at: number; isSignal: boolean }[] = [];
  #quotaTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(url: string) {
    super();
    this.url = url;
  }

  /** Returns the function that ends the subscription. The connection ends with the last one. */
  listen(subscriber: Subscriber): () => void {
    this.#subscribers.set(subscriber, undefined);
    this.#authenticate(subscriber);
    this.#resume();
    return () => {
      const close = this.#subscribers.get(subscriber);
      this.#subscribers.delete(subscriber);
      this.#waiting.delete(subscriber);
      close?.();
      // The library sends in a later microtask, and a last event may be on its way.
      setTimeout(() => this.#subscribers.size === 0 && this.#disconnect());
    };
  }

  /** Sends an event as soon as the limit allows, in place of any of the subscriber's that waits. */
  publish(subscriber: Subscriber, publication: Publication): void {
    const isUrgent = publication.isUrgent || Boolean(this.#waiting.get(subscriber)?.isUrgent);
    this.#waiting.set(subscriber, { ...publication, isUrgent });
    this.#sendWaiting();
  }

  /** Sends an event that is of use only now. It counts towards the limit, but does not wait for it. */
  signal(event: Event): void {
    if (!this.#socket?.connected || this.writing.isLimited) return;
    this.#sent.push({ at: Date.now(), isSignal: true });
    this.#socket.publish(event).catch((error: Error) => {
      const trouble = troubleOf(error.message);
      if (trouble.kind === "limited") this.#fail(this.writing, trouble);
    });
  }

  /** Tries at once to reach a relay that could not be reached. */
  wake(): void {
    if (!this.#socket) this.reading.retryNow();
  }

  #resume(): void {
    if (this.#subscribers.size === 0) return;
    if (!this.#socket && !this.reading.isWaiting) this.#connect();
    if (!this.#socket?.connected) return;
    for (const [subscriber, close] of this.#subscribers)
      if (!close && !this.reading.isLimited) this.#request(this.#socket, subscriber);
    this.#sendWaiting();
  }

  #connect(): void {
    const socket = new Socket(this.url, { verifyEvent, enablePing: true });
    const lose = (): void => {
      if (socket !== this.#socket) return;
      this.#disconnect();
      this.#fail(this.reading, { kind: "unreachable", reason: "" });
    };
    this.#socket = socket;
    socket.onclose = lose;
    socket.onnotice = () => {};
    socket.onchallenge = (challenge) => {
      this.#challenge = makeAuthEvent(this.url, challenge);
      for (const subscriber of this.#subscribers.keys()) this.#authenticate(subscriber);
    };
    socket.connect({ timeout: CONNECT_TIMEOUT_MS }).then(() => this.#resume(), lose);
  }

  #disconnect(): void {
    const socket = this.#socket;
    this.#socket = undefined;
    this.#challenge = undefined;
    socket?.close();
  }

  #authenticate({ key }: Subscriber): void {
    if (!key || !this.#challenge) return;
    const event = finalizeEvent({ ...this.#challenge, created_at: unixTime() }, key);
    void this.#socket?.send(JSON.stringify(["AUTH", event]));
  }

  #request(socket: AbstractRelay, subscriber: Subscriber): void {
    const subscription = socket.subscribe([subscriber.filter], {
      // The library would otherwise pretend, after a few seconds, that all stored events have come.
      eoseTimeout: 1440 * MINUTE_MS,
      onevent: (event) => subscriber.onEvent(event),
      oneose: () => {
        if (this.#subscribers.get(subscriber) !== close) return;
        this.reading.succeed();
        subscriber.onReady(true);
      },
      onclose: (reason) => {
        if (this.#subscribers.get(subscriber) !== close) return;
        this.#subscribers.set(subscriber, undefined);
        this.#waiting.delete(subscriber);
        subscriber.onReady(false);
        if (socket === this.#socket) this.#fail(this.reading, troubleOf(reason));
      },
    });
    const close = (): void => subscription.close();
    this.#subscribers.set(subscriber, close);
  }

  #sendWaiting(): void {
    const socket = this.#socket;
    if (!socket?.connected || this.writing.isWaiting) return;
    const now = Date.now();
    this.#sent = this.#sent.filter(({ at }) => Math.abs(now - at) < MINUTE_MS);
    const urgentFirst = [...this.#waiting].sort(([, a], [, b]) => +b.isUrgent - +a.isUrgent);
    for (const [subscriber, publication] of urgentFirst)
      if (this.#hasRoomFor(publication)) this.#send(socket, subscriber, publication);
    clearTimeout(this.#quotaTimer);
    if (this.#waiting.size === 0) return;
    const wait = (this.#sent[0]?.at ?? now) + MINUTE_MS - now;
    this.#quotaTimer = setTimeout(() => this.#sendWaiting(), wait);
  }

  #hasRoomFor({ isUrgent }: Publication): boolean {
    if (!isUrgent) return this.#sent.length < ROUTINE_EVENTS_A_MINUTE;
    const signals = this.#sent.filter(({ isSignal }) => isSignal).length;
    return this.#sent.length - Math.max(0, signals - SIGNALS_COUNTED) < EVENTS_A_MINUTE;
  }

  #send(socket: AbstractRelay, subscriber: Subscriber, publication: Publication): void {
    this.#waiting.delete(subscriber);
    this.#sent.push({ at: Date.now(), isSignal: false });
    socket.publish(publication.make()).then(
      () => {
        this.writing.succeed();
        publication.onAnswer(true);
        this.notify();
      },
      (error: Error) => {
        publication.onAnswer(false);
        if (socket !== this.#socket || !this.#subscribers.get(subscriber)) return;
        this.#fail(this.writing, troubleOf(error.message));
        this.publish(subscriber, publication);
      },
    );
  }

  #fail(backoff: Backoff, trouble: Trouble): void {
    backoff.fail(trouble);
    this.notify();
  }

  #retry(): void {
    // Authentication may be what has failed, by the device's clock.
    for (const subscriber of this.#subscribers.keys()) this.#authenticate(subscriber);
    this.#resume();
  }
}

const relays = new Map<string, Relay>();

/** It connects only while something listens to it. */
export function relayAt(url: string): Relay {
  const relay = relays.get(url) ?? new Relay(url);
  relays.set(url, relay);
  return relay;
}
