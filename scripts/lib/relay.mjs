// For tests and benchmarks: a real Nostr relay on this machine, and browsers that can reach nothing else.

import { once } from "node:events";
import { EventRepository, EventUtils } from "@nostr-relay/common";
import { NostrRelay } from "@nostr-relay/core";
import { WebSocketServer } from "ws";

/** @import { BrowserContext } from "@playwright/test" */

/** @import { Event, Filter } from "@nostr-relay/common" */

/** Keeps the latest event at each address, as a relay does with addressable events. */
class Memory extends EventRepository {
  /** @type {Map<string, Event>} */
  events = new Map();
  isSearchSupported = () => false;
  destroy = async () => {};
  find = (/** @type {Filter} */ filter) =>
    [...this.events.values()].filter((event) => EventUtils.isMatchingFilter(event, filter));

  upsert = (/** @type {Event} */ event) => {
    const address = `${event.kind} ${event.pubkey} ${EventUtils.extractDTagValue(event)}`;
    const isDuplicate = event.created_at <= (this.events.get(address)?.created_at ?? 0);
    if (!isDuplicate) this.events.set(address, event);
    return { isDuplicate };
  };
}

export class Relay {
  /** @type {string[]} All that browsers have sent it. */
  heard = [];
  /** @type {string | undefined} While this is set, every event is refused with it as the reason. */
  refusal;
  #memory = new Memory();
  #port = 0;
  /** @type {WebSocketServer | undefined} */
  #server;

  get url() {
    return `ws://127.0.0.1:${this.#port}/`;
  }

  get connections() {
    return this.#server?.clients.size;
  }

  /** After a stop it comes back on the same port, with all that it had stored. */
  async start() {
    const relay = new NostrRelay(this.#memory, {
      filterResultCacheTtl: 0,
      eventHandlingResultCacheTtl: 0,
    });
    this.#server = new WebSocketServer({ host: "127.0.0.1", port: this.#port });
    this.#server.on("connection", (socket) => {
      relay.handleConnection(socket);
      socket.on("close", () => relay.handleDisconnect(socket));
      socket.on("message", (data) => {
        this.heard.push(String(data));
        const message = JSON.parse(String(data));
        if (this.refusal && message[0] === "EVENT")
          socket.send(JSON.stringify(["OK", message[1].id, false, this.refusal]));
        else relay.handleMessage(socket, message);
      });
    });
    await once(this.#server, "listening");
    this.#port = /** @type {import("node:net").AddressInfo} */ (this.#server.address()).port;
    return this;
  }

  stop() {
    for (const socket of this.#server?.clients ?? []) socket.terminate();
    this.#server?.close();
  }
}

/**
 * Stops every page of a context from asking for another relay or any STUN server, and returns the
 * list of its attempts. The page's data channels are kept in `channels`.
 * @param {BrowserContext} context
 * @param {Relay} relay
 */
export async function confine(context, relay) {
  /** @type {string[]} */
  const faults = [];
  await context.exposeFunction("reportHost", (/** @type {string} */ host) => faults.push(host));
  await context.addInitScript((allowed) => {
    const refuse = (/** @type {string} */ host) => {
      Reflect.get(window, "reportHost")(host);
      throw new Error(`A test may not reach ${host}.`);
    };
    /** @type {RTCDataChannel[]} */
    const channels = [];
    class Socket extends WebSocket {
      constructor(/** @type {string} */ url) {
        if (url !== allowed) refuse(url);
        super(url);
      }
    }
    class Connection extends RTCPeerConnection {
      constructor(/** @type {RTCConfiguration} */ config) {
        if (config?.iceServers?.length) refuse(JSON.stringify(config.iceServers));
        super(config);
        this.addEventListener("datachannel", ({ channel }) => channels.push(channel));
      }

      /** @override @type {RTCPeerConnection["createDataChannel"]} */
      createDataChannel(...options) {
        const channel = super.createDataChannel(...options);
        channels.push(channel);
        return channel;
      }
    }
    Object.assign(window, { channels, WebSocket: Socket, RTCPeerConnection: Connection });
  }, relay.url);
  return faults;
}

/**
 * Sets the servers as Settings would.
 * @param {BrowserContext} context
 * @param {Relay} relay
 */
export function useRelay(context, relay) {
  return context.addInitScript((relays) => {
    if (location.protocol !== "about:")
      localStorage["gochess.settings.page"] ??= JSON.stringify({ version: 1, relays, ice: "none" });
  }, relay.url);
}
