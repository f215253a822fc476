import { messageOf } from "../text/index.ts";
import type { Meeting } from "./meeting.ts";
import type { Peer } from "./room.ts";
import { openRoom } from "./room.ts";
import { TokenBucket } from "./token-bucket.ts";

const SEAT_IS_TAKEN = "taken";
export const MAX_SPECTATORS = 20;

export interface Listener {
  /** The friend has come, through a new channel, or gone. */
  onFriend(): void;
  onMessage(text: string): void;
  /** Anything else about the connection has changed. */
  onChange(): void;
}

/** The rooms of one meeting, and who in them is listened to. It lasts through rematches. */
export class Connection {
  readonly meeting: Meeting;
  friend: Peer | undefined;
  readonly spectators = new Set<Peer>();
  isRefused = false;
  failure: string | undefined;
  #iceServers: RTCIceServer[] | undefined;
  #listener: Listener;
  #rooms = new Map<string, () => void>();
  #quota = new TokenBucket(200, 100);

  constructor(meeting: Meeting, iceServers: RTCIceServer[] | undefined, listener: Listener) {
    this.meeting = meeting;
    this.#iceServers = iceServers;
    this.#listener = listener;
    this.#open(meeting.secret, {
      onJoin: (peer) => this.#greet(peer),
      onLeave: (peer) => peer === this.friend && this.#seat(undefined),
      onMessage: (peer, text) => peer === this.friend && this.#quota.take() && this.#hear(text),
    });
    this.openGallery();
  }

  /** Spectators have a room of their own, in which nothing is read. */
  openGallery(): void {
    const { gallery } = this.meeting;
    if (!gallery || this.#rooms.has(gallery)) return;
    this.#open(gallery, {
      onJoin: (peer) => {
        if (this.spectators.size < MAX_SPECTATORS) this.spectators.add(peer);
        this.#listener.onChange();
      },
      onLeave: (peer) => this.spectators.delete(peer) && this.#listener.onChange(),
      onMessage: () => {},
    });
  }

  close(): void {
    for (const leave of this.#rooms.values()) leave();
    this.#rooms.clear();
  }

  #open(
    secret: string,
    events: Pick<Parameters<typeof openRoom>[0], "onJoin" | "onLeave" | "onMessage">,
  ): void {
    const { key, relays } = this.meeting;
    const fail = (error: unknown): void => {
      this.failure = messageOf(error);
      this.#listener.onChange();
    };
    this.#rooms.set(
      secret,
      openRoom({ secret, key, relays, iceServers: this.#iceServers, ...events }, fail),
    );
  }

  /** The first to accept takes the seat, and it stays with their key. */
  #greet(peer: Peer): void {
    const { meeting } = this;
    // A second tab of the host's own browser is nobody's friend.
    if (meeting.role === "host" && peer.id === meeting.host) return;
    meeting.friend ??= peer.id;
    if (peer.id === meeting.friend) this.#seat(peer);
    else if (meeting.role === "host") this.#refuse(peer);
  }

  /** It is said twice, as the first may arrive before the peer has checked who says it. */
  #refuse(peer: Peer): void {
    for (const delay of [100, 2000]) setTimeout(() => peer.send(SEAT_IS_TAKEN), delay);
  }

  #seat(peer: Peer | undefined): void {
    this.friend = peer;
    this.#listener.onFriend();
  }

  #hear(text: string): void {
    if (text !== SEAT_IS_TAKEN || this.meeting.role !== "guest") {
      this.#listener.onMessage(text);
      return;
    }
    this.isRefused = true;
    this.close();
    this.#seat(undefined);
  }
}
