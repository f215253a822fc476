// WebRTC as a carrier: the players' room, and the spectators'.

import { idOf } from "./identity.ts";
import type { Pairing } from "./pairing.ts";
import type { Peer, RoomOptions } from "./room.ts";
import { openRoom } from "./room.ts";
import { TokenBucket } from "./token-bucket.ts";

export const MAX_SPECTATORS = 20;

export interface DirectListener {
  /** Somebody has come or gone. */
  onPeers(): void;
  onMessage(peer: Peer, text: string): void;
}

export class Direct {
  readonly spectators = new Set<Peer>();
  #pairing: Pairing;
  #iceServers: RTCIceServer[] | undefined;
  #listener: DirectListener;
  #peers = new Map<Peer, { id: string; quota: TokenBucket }>();
  /** The function that leaves each room, by its secret. */
  #rooms = new Map<string, () => void>();

  constructor(pairing: Pairing, iceServers: RTCIceServer[] | undefined, listener: DirectListener) {
    this.#pairing = pairing;
    this.#iceServers = iceServers;
    this.#listener = listener;
    this.#open(pairing.secret, {
      onJoin: (peer) => {
        this.#peers.set(peer, { id: idOf(peer.key), quota: new TokenBucket(100, 50) });
        listener.onPeers();
      },
      onLeave: (peer) => this.#peers.delete(peer) && listener.onPeers(),
      onMessage: (peer, text) =>
        this.#peers.get(peer)?.quota.take() && listener.onMessage(peer, text),
    });
    this.openGallery();
  }

  /** Of the friend's devices, the last to come. */
  get friend(): Peer | undefined {
    return [...this.#peers].findLast(([, { id }]) => id === this.#pairing.friend)?.[0];
  }

  /** Spectators have a room of their own, in which nothing is read. */
  openGallery(): void {
    const { gallery } = this.#pairing;
    if (!gallery || this.#rooms.has(gallery)) return;
    this.#open(gallery, {
      onJoin: (peer) => {
        if (this.spectators.size < MAX_SPECTATORS) this.spectators.add(peer);
        this.#listener.onPeers();
      },
      onLeave: (peer) => this.spectators.delete(peer) && this.#listener.onPeers(),
      onMessage: () => {},
    });
  }

  close(): void {
    for (const leave of this.#rooms.values()) leave();
    this.#rooms.clear();
  }

  #open(secret: string, events: Pick<RoomOptions, "onJoin" | "onLeave" | "onMessage">): void {
    const { key, relays } = this.#pairing;
    const options = { secret, key, relays, iceServers: this.#iceServers, ...events };
    this.#rooms.set(secret, openRoom(options));
  }
}
