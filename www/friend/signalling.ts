// Carries Trystero's offers and answers over one relay, as ephemeral events.
//
// The events are those of Trystero's own Nostr strategy, which the first release uses. Unlike that,
// this asks for no events "since now", so a device whose clock is wrong is found all the same.

import { type StrategyMessage, strToNum } from "@trystero-p2p/core";
import { finalizeEvent, generateSecretKey } from "nostr-tools/pure";
import { newSecret } from "./identity.ts";
import type { Relay } from "./relay.ts";
import { relayAt } from "./relay.ts";
import { unixTime } from "./unix-time.ts";

/** Trystero announces five times on joining. Two are enough, as it waits for the subscription. */
const ANNOUNCE_GAP_MS = 5000;

const kindOf = (topic: string): number => 20_000 + strToNum(topic, 10_000);

export class Signalling {
  #relay: Relay;
  #key = generateSecretKey();
  #announcement: { topic: string; content: string; at: number } | undefined;
  #closers: (() => void)[] = [];
  #isClosed = false;

  constructor(url: string) {
    this.#relay = relayAt(url);
  }

  /** Resolves, to the function that unsubscribes, once the relay is listening. */
  subscribe(topic: string, onMessage: (topic: string, text: string) => void): Promise<() => void> {
    return new Promise((resolve) => {
      if (this.#isClosed) return;
      let isListening = false;
      const close = this.#relay.listen({
        filter: { kinds: [kindOf(topic)], "#x": [topic], limit: 1 },
        // Some relays keep even these events for minutes, and those are of browsers that have gone.
        onEvent: ({ content }) => isListening && onMessage(topic, content),
        onReady: (isReady) => {
          isListening = isReady;
          if (!isReady) return;
          resolve(close);
          const missed = this.#announcement;
          if (missed?.topic === topic) this.#announce(topic, missed.content);
        },
      });
      this.#closers.push(close);
    });
  }

  publish(topic: string, message: StrategyMessage, isAnnouncement: boolean): void {
    const content = typeof message === "string" ? message : JSON.stringify(message);
    const sinceLast = Math.abs(Date.now() - (this.#announcement?.at ?? 0));
    if (!isAnnouncement) this.#send(topic, content);
    else if (sinceLast >= ANNOUNCE_GAP_MS) this.#announce(topic, content);
  }

  close(): void {
    this.#isClosed = true;
    for (const close of this.#closers) close();
  }

  #announce(topic: string, content: string): void {
    this.#announcement = { topic, content, at: Date.now() };
    // Without something new in it, a relay would drop it as a duplicate.
    this.#send(topic, JSON.stringify({ ...JSON.parse(content), nonce: newSecret() }));
  }

  #send(topic: string, content: string): void {
    if (this.#isClosed) return;
    const event = { kind: kindOf(topic), tags: [["x", topic]], created_at: unixTime(), content };
    this.#relay.signal(finalizeEvent(event, this.#key));
  }
}
